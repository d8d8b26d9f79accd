import numpy as np
import pytest
from scipy.ndimage import map_coordinates
from skimage.transform import ProjectiveTransform

from glassplate.image.warp import contains, homography, is_convex, rectangle, rectify, warp
from glassplate.photo import open_picture

SLANTED = np.array([[12.0, 8], [70, 15], [66, 40], [9, 52]])


def test_warping_the_whole_image_changes_nothing():
    image = np.arange(12).reshape(3, 4)
    np.testing.assert_allclose(warp(image, rectangle(0, 0, 4, 3), (4, 3)), image, atol=1e-4)


def test_warp_matches_scipy_inside_and_beyond_the_image():
    image = np.random.default_rng(0).uniform(0, 255, (45, 60))
    transform = ProjectiveTransform(homography(rectangle(0, 0, 30, 20), SLANTED))
    np.testing.assert_allclose(transform(rectangle(0, 0, 30, 20)), SLANTED)
    x, y = (transform(np.indices((30, 20)).reshape(2, -1).T + 0.5) - 0.5).T
    expected = map_coordinates(image, [y, x], order=1, mode="nearest").reshape(30, 20).T
    np.testing.assert_allclose(warp(image, SLANTED, (30, 20)), expected, atol=0.01)


def test_rectify_averages_detail_too_fine_for_its_size():
    stripes = np.zeros((400, 400, 3), np.uint8)
    stripes[:, ::2] = 200
    small = rectify(open_picture(stripes), SLANTED * 5, (20, 10))
    assert small == pytest.approx(100, abs=6)


def test_crossed_and_mirrored_corners_are_not_convex():
    assert is_convex(SLANTED)
    assert not is_convex(SLANTED[[0, 2, 1, 3]])
    assert not is_convex(SLANTED[::-1])


def test_a_corner_of_the_bounding_box_is_outside_a_slanted_shape():
    assert contains(SLANTED, np.array([40, 25]))
    assert not contains(SLANTED, np.array([68, 50]))
