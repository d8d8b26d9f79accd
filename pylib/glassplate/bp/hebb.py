"""Hebb's rule for a network of one layer, to compare backpropagation with.

The delta rule needs no code of its own: it is backpropagation without a hidden layer.
"""

from collections.abc import Sequence

import numpy as np

from glassplate.arrays import Floats
from glassplate.bp.backprop import downhill, squared_error
from glassplate.bp.network import Layer, Network, forward
from glassplate.bp.training import Change, Descent, Update


def hebb(
    network: Network, x: Floats, t: Floats, descent: Descent, last: Sequence[Change] = ()
) -> Update:
    """Δw = η t x / n, with t and x as ±1: what fires together is wired together.

    The error plays no part, so the rule cannot correct a mistake, and never settles.
    """
    (layer,) = network.layers
    signals = forward(network, x)
    wanted = np.sign(t - 0.5)
    dw, db = downhill(2 * x - 1, wanted * (descent.step / x.size))
    dw, db = 2 * dw, db - dw.sum(axis=1)  # the same sums, for inputs of 0 and 1
    changed = Network((Layer(layer.weights + dw, layer.biases + db, layer.activation),))
    return Update(signals, squared_error(signals[0].outputs, t), (wanted,), ((dw, db),), changed)
