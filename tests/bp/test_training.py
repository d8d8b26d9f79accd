import numpy as np
import pytest

from glassplate.bp.backprop import squared_error
from glassplate.bp.network import predict
from glassplate.bp.training import Descent, learn, random_network, train

XOR = np.array([[0, 0], [0, 1], [1, 0], [1, 1]], np.float32)
TARGETS = np.array([[0.1], [0.9], [0.9], [0.1]], np.float32)
BRISK = Descent(step=0.8, momentum=0.8, goal=0.005, epochs=2000)


def last_epoch(sizes, descent=BRISK, seed=0, **start):
    rng = np.random.default_rng(seed)
    *_, last = train(random_network(sizes, rng, **start), XOR, TARGETS, descent, rng)
    return last


def test_a_hidden_layer_learns_xor_and_every_sample_meets_the_goal():
    last = last_epoch((2, 4, 1))
    assert last.outcome == "goal"
    assert squared_error(predict(last.network, XOR), TARGETS).max() <= BRISK.goal


def test_one_layer_cannot_learn_xor():
    last = last_epoch((2, 1), Descent(step=0.8, goal=0.005, epochs=300))
    assert (last.outcome, last.number) == ("limit", 300)


def test_minibatches_with_cross_entropy_learn_xor_in_float32():
    descent = Descent(
        step=0.5, momentum=0.9, epochs=400, batch=4, loss="cross-entropy", anneal=True
    )
    last = last_epoch((2, 6, 1), descent, hidden="tanh")
    assert last.error < 1e-4
    assert last.network.layers[0].weights.dtype == np.float32


def test_hidden_units_that_start_at_zero_stay_alike():
    weights = last_epoch((2, 4, 1), Descent(epochs=50), spread=0).network.layers[0].weights
    assert weights.any()
    assert np.allclose(weights, weights[0])


def test_too_large_a_step_is_named_divergence():
    last = last_epoch((2, 4, 1), Descent(step=50), hidden="linear", output="linear")
    assert last.outcome == "diverged"


def test_the_seed_decides_the_run():
    errors = [last_epoch((2, 4, 1), Descent(epochs=5), seed).error for seed in (1, 1, 2)]
    assert errors[0] == errors[1] != errors[2]


def test_momentum_repeats_a_share_of_the_last_change():
    network = random_network((2, 3, 1), np.random.default_rng(0))
    plain = learn(network, XOR, TARGETS, Descent())
    pushed = learn(network, XOR, TARGETS, Descent(momentum=0.5), plain.changes)
    assert pushed.changes[0][0] == pytest.approx(1.5 * plain.changes[0][0])
