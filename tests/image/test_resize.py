import numpy as np
import pytest
from skimage import transform

from glassplate.image.resize import halve, resize, resize_nearest

GREY = np.random.default_rng(0).random((24, 36)) * 255


@pytest.mark.parametrize("size", [(36, 24), (15, 7), (50, 31), (1, 1)])
def test_resize_matches_scikit_image(size):
    expected = transform.resize_local_mean(GREY, size[::-1])
    np.testing.assert_allclose(resize(GREY, size), expected, atol=1e-2)


@pytest.mark.parametrize("size", [(12, 8), (72, 48)])
def test_nearest_matches_scikit_image(size):
    expected = transform.resize(GREY, size[::-1], order=0, anti_aliasing=False)
    np.testing.assert_array_equal(resize_nearest(GREY, size), expected)


def test_halving_averages_blocks_and_leaves_out_an_odd_edge():
    expected = transform.downscale_local_mean(GREY[:22, :34], 2)
    np.testing.assert_allclose(halve(GREY[:23, :35]), expected, atol=1e-3)
    assert halve(GREY[:1]).shape == (1, 18)
