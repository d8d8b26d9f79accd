from dataclasses import replace

import numpy as np
import pytest

from glassplate.bp.activations import ACTIVATIONS
from glassplate.bp.backprop import backward, downhill, squared_error
from glassplate.bp.network import Layer, Network, forward, predict

NUDGE = 1e-6
SMOOTH_ENOUGH = [name for name in ACTIVATIONS if "hard-limit" not in name]


def cross_entropy(y, t):
    return -(t * np.log(y) + (1 - t) * np.log(1 - y))


def small_network(hidden, rng):
    shapes = [(4, 5, hidden), (3, 4, hidden), (2, 3, "logistic")]
    return Network(
        tuple(
            Layer(rng.normal(0, 0.4, (units, inputs)), rng.normal(0, 0.2, units), activation)
            for units, inputs, activation in shapes
        )
    )


def nudged(network, depth, part, index, amount):
    layers = list(network.layers)
    values = getattr(layers[depth], part).copy()
    values[index] += amount
    layers[depth] = replace(layers[depth], **{part: values})
    return Network(tuple(layers))


@pytest.mark.parametrize("hidden", SMOOTH_ENOUGH)
@pytest.mark.parametrize(
    ("loss", "error"), [("squared", squared_error), ("cross-entropy", cross_entropy)]
)
def test_gradient_matches_finite_differences(hidden, loss, error):
    rng = np.random.default_rng(0)
    network = small_network(hidden, rng)
    x, t = rng.normal(size=(6, 5)), rng.uniform(size=(6, 2))
    signals = forward(network, x)
    for depth, delta in enumerate(backward(network, signals, t, loss)):
        slopes = downhill(signals[depth].inputs, delta)
        for part, found in zip(["weights", "biases"], slopes, strict=True):
            assert found.any()
            for index in np.ndindex(found.shape):
                below, above = (
                    error(predict(nudged(network, depth, part, index, amount), x), t).sum()
                    for amount in (-NUDGE, NUDGE)
                )
                assert found[index] == pytest.approx((below - above) / (2 * NUDGE), abs=1e-6)


def test_one_unit_worked_by_hand():
    network = Network((Layer(np.array([[1.0, -2.0]]), np.array([1.0])),))
    signals = forward(network, np.array([[1.0, 1.0]]))
    assert (signals[0].sums.item(), signals[0].outputs.item()) == (0, 0.5)
    (delta,) = backward(network, signals, np.array([[0.9]]))
    assert delta.item() == pytest.approx((0.9 - 0.5) * 0.5 * (1 - 0.5))


@pytest.mark.parametrize("hidden", ["hard-limit", "symmetric-hard-limit"])
def test_no_blame_passes_a_hard_limit(hidden):
    rng = np.random.default_rng(0)
    network = small_network(hidden, rng)
    *inner, last = backward(network, forward(network, rng.normal(size=(6, 5))), np.ones((6, 2)))
    assert last.all()
    assert not any(delta.any() for delta in inner)


@pytest.mark.parametrize("name", ACTIVATIONS)
def test_activations_keep_float32_and_survive_huge_sums(name):
    s = np.array([-1e4, -0.5, 0, 0.5, 1e4], np.float32)
    with np.errstate(over="raise"):
        y = ACTIVATIONS[name].f(s)
        slopes = ACTIVATIONS[name].slope(s, y)
    assert y.dtype == slopes.dtype == np.float32
    assert np.isfinite([y, slopes]).all()
