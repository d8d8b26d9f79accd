import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from glassplate import photo
from glassplate.image.picture import overview
from glassplate.photo import open_picture
from glassplate.problem import Problem
from tests.ordinary_files import STORED_AS, oriented, png_claiming, saved

QUARTERS = np.array([[[200, 0, 0], [0, 200, 0]], [[0, 0, 200], [90, 90, 90]]], np.uint8)
PIXELS = QUARTERS.repeat(32, axis=0).repeat(48, axis=1)
IMAGE = Image.fromarray(PIXELS)


def pixels(source):
    return overview(open_picture(source), 1000)


def refusal(source):
    with pytest.raises(Problem) as caught:
        open_picture(source)
    return caught.value.code


@pytest.mark.parametrize("preview_side", [1400, 24])
@pytest.mark.parametrize("orientation", STORED_AS)
def test_exif_orientation_is_applied_to_preview_and_detail(orientation, preview_side, monkeypatch):
    monkeypatch.setattr(photo, "PREVIEW_SIDE", preview_side)
    picture = open_picture(oriented(IMAGE, orientation))
    assert picture.size == IMAGE.size
    for size in (2, 2), (20, 10):
        assert np.allclose(picture.region((60, 8, 80, 18), size), QUARTERS[0, 1], atol=12)


def test_a_large_jpeg_gives_its_full_detail_only_on_demand():
    stripes = np.tile(np.array([0, 255], np.uint8), (40, 3000))
    picture = open_picture(saved(Image.fromarray(stripes), "JPEG", quality=95))
    assert picture.preview.size == (1500, 10)
    assert np.ptp(picture.region((100, 0, 110, 10), (10, 10))) > 200


def test_sixteen_bit_grey_is_scaled_and_not_clipped():
    assert (pixels(saved(Image.fromarray(np.full((4, 4), 0x4040, np.uint16)), "PNG")) == 64).all()


@pytest.mark.parametrize(("pen", "backdrop"), [(0, 255), (255, 0)])
def test_a_drawing_on_transparency_stays_visible(pen, backdrop):
    layer = Image.new("RGBA", (4, 4))
    layer.putpixel((0, 0), (pen, pen, pen, 255))
    assert pixels(saved(layer, "PNG"))[0, :2, 0].tolist() == [pen, backdrop]


@pytest.mark.parametrize(
    "source",
    [
        IMAGE,
        PIXELS.astype(int),
        PIXELS / 255,
        PIXELS.astype(np.float32),
        PIXELS.astype(np.uint16) * 257,
        np.asfortranarray(PIXELS),
        np.dstack([PIXELS, np.full(PIXELS.shape[:2], 255, np.uint8)]),
    ],
)
def test_arrays_of_every_usual_kind_give_the_same_pixels(source):
    np.testing.assert_array_equal(pixels(source), PIXELS)


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (b"", "file-empty"),
        (b"a shopping list", "not-a-picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "picture-format"),
        (saved(IMAGE, "JPEG")[:-200], "picture-damaged"),
        (saved(IMAGE, "PNG")[:-60], "picture-damaged"),
        (png_claiming(12_000, 11_000), "picture-too-large"),
        (png_claiming(60_000, 60_000), "picture-too-large"),
        ("no/such/file.jpg", "file-missing"),
        (".", "file-is-folder"),
        (np.zeros((3, 40, 60)), "array-not-a-picture"),
        (np.zeros((0, 0, 3)), "array-not-a-picture"),
        (np.full((4, 4), np.nan), "array-out-of-range"),
        (np.full((4, 4), -1), "array-out-of-range"),
        (None, "source-unknown"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_refused_with_its_cause(source, code):
    assert refusal(source) == code


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.truncate(photo.MAX_MEGABYTES * 10**6 + 1)
    assert refusal(tmp_path / "huge.jpg") == "file-too-large"


FILES = [saved(IMAGE, kind) for kind in photo.FORMATS] + [oriented(IMAGE, 6)]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.sampled_from(FILES), st.integers(0, 300), st.binary(max_size=2), st.booleans())
def test_a_damaged_file_gives_a_picture_or_a_message(file, place, junk, cut_short):
    damaged = file[:place] + junk + (b"" if cut_short else file[place + len(junk) :])
    try:
        assert pixels(damaged).shape[2] == 3
    except Problem as problem:
        assert str(problem).endswith(".")
