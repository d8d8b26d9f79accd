"""Recall: let a state fall until it rests, keep the way there, and name where it ended."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glassplate.arrays import Floats, Integers, dot_rows
from glassplate.hopfield.networks import Network, SignNetwork

Outcome: TypeAlias = Literal["stored", "inverted", "spurious", "cycle", "unsettled"]

MAX_CHANGES = 1000  # one at a time; sound weights need far fewer, but edited ones may never rest
MAX_STEPS = 300  # all at once; `newhop` may creep along a ridge for over a hundred
REST = 1e-4  # a state is at rest when no unit moves further than this in a step
MATCH = 0.1  # how far a unit may lie from its pattern; a modern network never quite arrives
NO_PATTERN = -1


@dataclass(frozen=True)
class Run:
    """One recall. Row t of each array belongs to state t, and state 0 is the start."""

    states: Floats  # (states, n)
    signals: Floats  # (states, signals): what the weights multiply
    sums: Floats  # (states, n)
    updates: Floats  # (states, n): what each unit would become, were it updated now
    energies: Floats  # (states,)
    overlaps: Floats  # (states, count): +1 at a pattern, −1 at its inverse
    movers: Integers  # (states − 1,): the unit that moves furthest on the way to the next state
    outcome: Outcome
    nearest: int  # the pattern that the last state is, inverts, or else is most like


def recall(network: Network, start: Floats, *, asynchronous: bool = False, seed: int = 0) -> Run:
    """Run from a state. Sign units can take turns, in an order that the seed decides."""
    start = np.clip(start, -1, 1)  # the energy is sure to fall only inside this cube
    if asynchronous and isinstance(network, SignNetwork):
        states = one_at_a_time(network, start, seed)
    else:
        states = all_at_once(network, start)
    outcome, pattern = name_outcome(network, states)
    sums = network.sums(states)
    return Run(
        states=states,
        signals=network.signals(states),
        sums=sums,
        updates=network.activate(sums, states),
        energies=network.energy(states),
        overlaps=overlaps(states, network.patterns),
        movers=np.abs(states[1:] - states[:-1]).argmax(axis=1),
        outcome=outcome,
        nearest=pattern,
    )


def all_at_once(network: Network, start: Floats) -> Floats:
    """Synchronous updates, until the state rests or returns to where it was two steps ago."""
    states = [start]
    for _ in range(MAX_STEPS):
        following = network.step(states[-1][None])[0]
        if same(following, states[-1]):
            break
        states.append(following)
        if len(states) > 2 and same(following, states[-3]):
            break
    return np.array(states)


def one_at_a_time(network: SignNetwork, start: Floats, seed: int) -> Floats:
    """Asynchronous updates, in sweeps of random order, until a whole sweep changes nothing."""
    random = np.random.default_rng(seed)
    states = [start]
    wanted = network.step(start[None])[0]
    while (wanted != states[-1]).any() and len(states) <= MAX_CHANGES:
        for unit in random.permutation(len(start)):
            if wanted[unit] != states[-1][unit]:
                state = states[-1].copy()
                state[unit] = wanted[unit]
                states.append(state)
                wanted = network.step(state[None])[0]
    return np.array(states)


def name_outcome(network: Network, states: Floats) -> tuple[Outcome, int]:
    """What became of a run, and which pattern that concerns."""
    last = states[-1:]
    likeness = overlaps(last, network.patterns)[0]
    best, worst = int(likeness.argmax()), int(likeness.argmin())
    if not same(network.step(last), last).all():
        returned = len(states) > 2 and same(states[-1], states[-3])
        return "cycle" if returned else "unsettled", best
    if same(last[0], network.patterns[best], MATCH):
        return "stored", best
    if same(last[0], -network.patterns[worst], MATCH):
        return "inverted", worst
    return "spurious", best


def settle(step: Callable[[Floats], Floats], starts: Floats, steps: int) -> Floats:
    """Where many states are after some steps or sweeps. Those at rest cost nothing more."""
    states = starts.copy()
    moving, current = np.arange(len(states)), starts
    for _ in range(steps):
        following = step(current)
        resting = (following == current).all(axis=1)
        states[moving[resting]] = following[resting]
        moving, current = moving[~resting], following[~resting]
        if not len(moving):
            break
    states[moving] = current
    return states


def restless(network: Network) -> NDArray[np.bool_]:
    """The units of each stored pattern that one step would change. A stable pattern has none."""
    return np.abs(network.step(network.patterns) - network.patterns) > MATCH


def exactly(states: Floats, patterns: Floats) -> Integers:
    """The pattern that each state is, or NO_PATTERN."""
    found = nearest(states, patterns)
    return np.where(same(states, patterns[found], MATCH), found, NO_PATTERN)


def nearest(states: Floats, patterns: Floats) -> Integers:
    """Template matching: the pattern that each state overlaps most."""
    return overlaps(states, patterns).argmax(axis=1)


def overlaps(states: Floats, patterns: Floats) -> Floats:
    """m = x·ξ / n, for every state x and pattern ξ."""
    return dot_rows(states, patterns) / patterns.shape[1]


def same(a: Floats, b: Floats, tolerance: float = REST) -> NDArray[np.bool_]:
    return np.abs(a - b).max(axis=-1) <= tolerance
