import numpy as np
from numpy.testing import assert_allclose

from glassplate.hopfield.rules import hebb, newhop, pseudo_inverse, storkey


def test_hebb_matches_a_case_worked_by_hand():
    patterns = np.array([[1.0, 1, -1], [1, -1, 1]])
    assert_allclose(hebb(patterns), np.array([[0, 0, 0], [0, 0, -2], [0, -2, 0]]) / 3)


def test_storkey_matches_its_definition_written_as_loops():
    patterns = np.random.default_rng(1).choice([-1.0, 1.0], (4, 7))
    w = np.zeros((7, 7))
    for x in patterns:
        h = [
            [sum(w[i, k] * x[k] for k in range(7) if k not in (i, j)) for j in range(7)]
            for i in range(7)
        ]
        for i, j in np.ndindex(7, 7):
            w[i, j] += (i != j) * (x[i] * x[j] - x[i] * h[j][i] - h[i][j] * x[j]) / 7
    assert_allclose(storkey(patterns), w, atol=1e-12)


def test_pseudo_inverse_is_hebb_for_orthogonal_patterns():
    patterns = np.array([[1.0, 1, 1, 1], [1, -1, 1, -1]])
    assert_allclose(pseudo_inverse(patterns), hebb(patterns), atol=1e-12)


def test_newhop_gives_the_known_weights_for_two_patterns():
    weights, biases = newhop(np.array([[-1.0, -1, 1], [1, -1, 1]]))
    assert_allclose(weights, np.diag([1.161834, 0.223130, 0.223130]), atol=1e-6)
    assert_allclose(biases, [0, -0.854557, 0.854557], atol=1e-6)
