import numpy as np
import pytest
from scipy import ndimage
from skimage import data, filters

from glassplate.image.filters import box_mean, sobel
from glassplate.image.grey import to_grey
from glassplate.image.morphology import closing, dilate, erode, opening
from glassplate.image.threshold import otsu

GREY = np.random.default_rng(0).integers(0, 256, (23, 31)).astype(np.float32)


def test_grey_weighs_the_primaries_as_the_textbook_does():
    primaries = np.eye(3, dtype=np.uint8)[None] * 200
    np.testing.assert_allclose(to_grey(primaries), [[59.8, 117.4, 22.8]], rtol=1e-6)


@pytest.mark.parametrize("window", [(1, 1), (3, 1), (4, 6), (7, 13), (45, 45)])
def test_box_mean_matches_scipy(window):
    expected = ndimage.uniform_filter(GREY, window[::-1], mode="nearest")
    np.testing.assert_allclose(box_mean(GREY, window), expected, atol=1e-3)


def test_sobel_matches_scipy():
    for ours, axis in zip(sobel(GREY), (1, 0), strict=True):
        np.testing.assert_array_equal(ours, ndimage.sobel(GREY, axis, mode="nearest"))


@pytest.mark.parametrize("image", [GREY, GREY > 60, GREY > 200], ids=["grey", "dense", "sparse"])
@pytest.mark.parametrize("window", [(3, 3), (7, 1), (1, 5), (11, 5)])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (dilate, ndimage.grey_dilation),
        (erode, ndimage.grey_erosion),
        (opening, ndimage.grey_opening),
        (closing, ndimage.grey_closing),
    ],
)
def test_morphology_matches_scipy(image, window, ours, theirs):
    np.testing.assert_array_equal(ours(image, window), theirs(image, window[::-1], mode="nearest"))


def test_otsu_cuts_midway_between_two_levels():
    assert otsu(np.array([[40.0, 40, 200]])) == 120.5


def test_otsu_finds_nothing_darker_in_a_flat_image():
    assert otsu(np.full((3, 3), 90.0)) < 90


@pytest.mark.parametrize("picture", [data.page, data.camera])
def test_otsu_splits_as_scikit_image_does(picture):
    grey = picture()
    np.testing.assert_array_equal(grey < otsu(grey), grey <= filters.threshold_otsu(grey))
