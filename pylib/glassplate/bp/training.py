"""Learning: small random weights, then small steps downhill until every sample is learned."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from glassplate.arrays import Floats
from glassplate.bp.backprop import Loss, backward, downhill, squared_error
from glassplate.bp.network import Layer, Network, Signals, forward

Change: TypeAlias = tuple[Floats, Floats]  # Δw and Δb of one layer
Outcome: TypeAlias = Literal["learning", "goal", "limit", "diverged"]


@dataclass(frozen=True)
class Descent:
    """How to go downhill."""

    step: float = 0.3  # η
    momentum: float = 0.0  # α: the share of the last change that is made again
    goal: float = 0.0  # a sample whose error is no more than this is learned
    epochs: int = 1000  # the limit; an epoch shows every sample once
    batch: int = 1  # samples averaged for each change; the textbook takes them one by one
    loss: Loss = "squared"
    anneal: bool = False  # whether η shrinks evenly towards 0 over the epochs


@dataclass(frozen=True)
class Update:
    """One pass forward and back, with all that it computed."""

    signals: tuple[Signals, ...]
    errors: Floats
    deltas: tuple[Floats, ...]
    changes: tuple[Change, ...]
    network: Network  # with the changes made


@dataclass(frozen=True)
class Epoch:
    number: int  # from 1
    network: Network
    error: float  # the mean of the samples' errors, each taken as it was shown
    outcome: Outcome


Rule: TypeAlias = Callable[[Network, Floats, Floats, Descent, Sequence[Change]], Update]


def random_network(
    sizes: Sequence[int],
    rng: Generator,
    hidden: str = "logistic",
    output: str = "logistic",
    spread: float = 1.0,
) -> Network:
    """Weights with a deviation of spread / √inputs, so that the sums start about that size."""
    activations = [hidden] * (len(sizes) - 2) + [output]
    layers = []
    for (inputs, units), activation in zip(pairwise(sizes), activations, strict=True):
        weights = rng.normal(0, spread / inputs**0.5, (units, inputs)).astype(np.float32)
        layers.append(Layer(weights, np.zeros(units, np.float32), activation))
    return Network(tuple(layers))


@np.errstate(all="ignore")  # overflow is an outcome, which `judge` names
def learn(
    network: Network, x: Floats, t: Floats, descent: Descent, last: Sequence[Change] = ()
) -> Update:
    """Show the network some samples, and change each weight by Δw = η δ x + α (last Δw)."""
    signals = forward(network, x)
    errors = squared_error(signals[-1].outputs, t)
    if errors.max() <= descent.goal:
        return Update(signals, errors, (), (), network)
    deltas = backward(network, signals, t, descent.loss)
    eta, alpha = descent.step / len(x), descent.momentum
    changes, layers = [], []
    for depth, layer in enumerate(network.layers):
        dw, db = downhill(signals[depth].inputs, eta * deltas[depth])
        if last and alpha:
            dw, db = dw + alpha * last[depth][0], db + alpha * last[depth][1]
        changes.append((dw, db))
        layers.append(Layer(layer.weights + dw, layer.biases + db, layer.activation))
    return Update(signals, errors, deltas, tuple(changes), Network(tuple(layers)))


def teach(
    network: Network,
    inputs: NDArray[Any],
    targets: Floats,
    descent: Descent,
    rng: Generator,
    disturb: Callable[[Floats], Floats] = lambda x: x,
    rule: Rule = learn,
) -> Iterator[Update | Epoch]:
    """Learn from the samples in random order. Yields each update, and each epoch as it ends.

    `inputs` may be stored as booleans or bytes. `disturb` adds fresh noise to each batch.
    """
    changes: Sequence[Change] = ()
    for number in range(1, descent.epochs + 1):
        left = 1 - (number - 1) / descent.epochs
        today = replace(descent, step=descent.step * left) if descent.anneal else descent
        order, errors = rng.permutation(len(inputs)), []
        for start in range(0, len(order), descent.batch):
            batch = order[start : start + descent.batch]
            x = disturb(inputs[batch].astype(np.float32))
            update = rule(network, x, targets[batch], today, changes)
            network, changes = update.network, update.changes
            errors.append(update.errors)
            yield update
        each = np.concatenate(errors, dtype=float)
        outcome = judge(each, number, descent)
        yield Epoch(number, network, float(each.mean()), outcome)
        if outcome != "learning":
            return


def train(
    network: Network,
    inputs: NDArray[Any],
    targets: Floats,
    descent: Descent,
    rng: Generator,
    disturb: Callable[[Floats], Floats] = lambda x: x,
) -> Iterator[Epoch]:
    """Backpropagation, seen an epoch at a time."""
    events = teach(network, inputs, targets, descent, rng, disturb)
    return (event for event in events if isinstance(event, Epoch))


def judge(errors: Floats, number: int, descent: Descent) -> Outcome:
    """Whether to stop, given every sample's error in the epoch just ended."""
    if not np.isfinite(errors).all():
        return "diverged"
    if errors.max() <= descent.goal:
        return "goal"
    return "limit" if number == descent.epochs else "learning"
