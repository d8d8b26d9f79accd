import numpy as np
import pytest
from scipy import ndimage

from glassplate.image.components import bounds, components, drop_specks, runs


@pytest.mark.parametrize("connectivity", [4, 8])
@pytest.mark.parametrize("density", [0, 0.2, 0.45, 0.6, 1])
@pytest.mark.parametrize("shape", [(1, 1), (1, 30), (30, 1), (60, 80)])
def test_components_match_scipy(shape, density, connectivity):
    ink = np.random.default_rng(1).random(shape) < density
    labels, _ = ndimage.label(ink, ndimage.generate_binary_structure(2, connectivity // 4))
    boxes = [[x.start, y.start, x.stop, y.stop] for y, x in ndimage.find_objects(labels)]

    found = components(ink, connectivity)

    np.testing.assert_array_equal(found.labels, labels)
    assert found.boxes.tolist() == boxes
    assert found.areas.tolist() == np.bincount(labels.ravel())[1:].tolist()


def test_runs_reach_both_ends():
    assert runs(np.array([1, 1, 0, 0, 1], dtype=bool)).tolist() == [[0, 2], [4, 5]]


def test_dropping_specks_shrinks_the_bounds():
    ink = np.zeros((8, 9), dtype=bool)
    ink[2:5, 1:3] = ink[7, 7] = True
    assert bounds(ink) == (1, 2, 8, 8)
    assert bounds(drop_specks(ink, 2)) == (1, 2, 3, 5)
