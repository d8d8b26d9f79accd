"""A network of any depth, and the forward pass."""

from dataclasses import dataclass

from glassplate.arrays import Floats, dot_rows
from glassplate.bp.activations import ACTIVATIONS


@dataclass(frozen=True)
class Layer:
    weights: Floats  # (units, inputs): a row holds what one unit listens for
    biases: Floats  # (units,)
    activation: str = "logistic"  # a key of ACTIVATIONS


@dataclass(frozen=True)
class Network:
    layers: tuple[Layer, ...]

    @property
    def sizes(self) -> tuple[int, ...]:
        """Inputs, then the units of each layer: (128, 10, 6) for the textbook's network."""
        return self.layers[0].weights.shape[1], *(len(layer.biases) for layer in self.layers)


@dataclass(frozen=True)
class Signals:
    """What passed through one layer."""

    inputs: Floats  # x
    sums: Floats  # s
    outputs: Floats  # y


def forward(network: Network, x: Floats) -> tuple[Signals, ...]:
    """s = W x + b and y = f(s), layer after layer, for inputs x of shape (samples, inputs)."""
    signals = []
    for layer in network.layers:
        s = dot_rows(x, layer.weights) + layer.biases
        y = ACTIVATIONS[layer.activation].f(s)
        signals.append(Signals(x, s, y))
        x = y
    return tuple(signals)


def predict(network: Network, x: Floats) -> Floats:
    """The last layer's outputs alone."""
    return forward(network, x)[-1].outputs
