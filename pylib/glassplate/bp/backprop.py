"""The backward pass: how much each unit and each weight is to blame for the error."""

from typing import Literal, TypeAlias

from glassplate.arrays import Floats, dot_rows
from glassplate.bp.activations import ACTIVATIONS
from glassplate.bp.network import Layer, Network, Signals

# The textbook's loss is the squared error. Cross-entropy is for logistic outputs: it cancels
# their f′(s), so that a unit which is sure and wrong still learns quickly.
Loss: TypeAlias = Literal["squared", "cross-entropy"]


def squared_error(y: Floats, t: Floats) -> Floats:
    """E = ½ Σ (t − y)², for each sample."""
    return 0.5 * ((t - y) ** 2).sum(axis=1)


def slope(layer: Layer, signals: Signals) -> Floats:
    """f′(s) for each unit of a layer."""
    return ACTIVATIONS[layer.activation].slope(signals.sums, signals.outputs)


def backward(
    network: Network, signals: tuple[Signals, ...], t: Floats, loss: Loss = "squared"
) -> tuple[Floats, ...]:
    """Each layer's local gradients δ = −∂E/∂s, found from the last layer back to the first.

    An output unit has δ = (t − y) f′(s). A hidden unit has δ = f′(s) Σ δₖ wₖ, over the units k
    that it feeds.
    """
    layers = network.layers
    delta = t - signals[-1].outputs
    if loss == "squared":
        delta = delta * slope(layers[-1], signals[-1])
    deltas = [delta]
    for depth in reversed(range(len(layers) - 1)):
        blame = dot_rows(delta, layers[depth + 1].weights.T)
        delta = blame * slope(layers[depth], signals[depth])
        deltas.insert(0, delta)
    return tuple(deltas)


def downhill(x: Floats, delta: Floats) -> tuple[Floats, Floats]:
    """−∂E/∂w = δ x and −∂E/∂b = δ for one layer, summed over the samples."""
    return dot_rows(delta.T, x.T), delta.sum(axis=0)
