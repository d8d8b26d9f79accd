import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from glassplate.characters import files
from glassplate.lab import samples
from glassplate.photo import open_picture
from glassplate.problem import Problem
from glassplate.text.level import level
from glassplate.text.reading import read_line
from glassplate.text.scoring import characters_right
from tests.lines import PATHS, TEXTS
from training import fonts
from training.data import DATA, labelled
from training.text import measure
from training.text.lines import SCRIPTS, speckled

needs_data = pytest.mark.skipif(not DATA.exists(), reason="needs the labelled pictures")
LINES = ["digits", "letters", "chinese", "speckled", "light-on-dark", "brush"]


def read(source, classifier=None):
    return read_line(open_picture(source), classifier).text


def written(*rows, gap=6, scales=(1,)):
    """Rows of text in a held-out built-in font, the characters at each scale in turn."""
    font, tallest = samples.fonts()[samples.TRAINING_FONTS], int(40 * max(scales))
    image = Image.new(
        "L", ((tallest + gap) * max(map(len, rows)) + 60, (tallest + 20) * len(rows) + 20), 255
    )
    for row, text in enumerate(rows):
        left = 20
        for place, sign in enumerate(text):
            glyph = ImageOps.scale(
                Image.fromarray(font[sign]).convert("L"), scales[place % len(scales)]
            )
            image.paste(0, (left, 20 + row * (tallest + 20) + (tallest - glyph.height) // 2), glyph)
            left += glyph.width + gap
    return image.convert("RGB")


def on_a_large_page(image):
    page = Image.new("RGB", (3000, 2000), "white")
    page.paste(image, (700, 400))
    return page


def underlined(image):
    ImageDraw.Draw(image).line((5, image.height - 8, image.width - 5, image.height - 8), "black", 2)
    return image


def sheared(image, across, down):
    image = ImageOps.expand(image, 150, "white")
    matrix = (1, across, -across * image.height / 2, down, 1, -down * image.width / 2)
    return image.transform(image.size, Image.Transform.AFFINE, matrix, fillcolor="white")


CHANGES = {
    "light on dark": ImageOps.invert,
    "yellow on white": lambda image: ImageOps.colorize(image.convert("L"), "yellow", "white"),
    "a third the size": lambda image: ImageOps.scale(image, 0.4),
    "six times the size": lambda image: ImageOps.scale(image, 6),
    "turned": lambda image: image.rotate(25, Image.Resampling.BILINEAR, True, fillcolor="white"),
    "sloped": lambda image: sheared(image, 0, 0.2),
    "italic": lambda image: sheared(image, 0.3, 0),
    "speckled": lambda image: speckled(image, 0.08, np.random.default_rng(0)),
    "unevenly lit": lambda image: (image * np.linspace(0.35, 1, image.width)[:, None]).astype("u1"),
    "cropped tight": lambda image: image.crop(ImageOps.invert(image).getbbox()),
    "framed": lambda image: ImageOps.expand(image, 3, "black"),
    "in a dark window": lambda image: ImageOps.expand(image, 80, "#222"),
    "underlined": underlined,
    "on a large page": on_a_large_page,
}


@pytest.mark.parametrize("name", LINES)
def test_the_page_s_sample_lines_are_read(name):
    assert read(PATHS[name]) == TEXTS[name]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("text", ["2748105396", "WHIZKNOT", "川沪京浙湘吉"])
def test_a_line_reads_the_same_however_it_is_printed(text, change):
    assert read(CHANGES[change](written(text))) == text


@pytest.mark.parametrize("text", ["8", "吉", "川", "111", "2004", "MOON", "京A12345"])
def test_pieces_are_grouped_and_lookalikes_follow_their_neighbours(text):
    assert read(written(text)) == text


def test_characters_that_touch_are_cut_apart():
    assert read(written("2345678", gap=-1)) == "2345678"


def test_characters_of_different_sizes_and_several_rows_are_read_in_order():
    assert read(written("24680357", scales=(1, 0.6, 2))) == "24680357"
    assert read(written("2468", "ABCDE", "京津沪")) == "2468ABCDE京津沪"


@pytest.mark.parametrize("shape", [(1, 1), (2, 9000), (300, 400)])
def test_blank_paper_and_pure_noise_have_no_text(shape):
    assert read(np.full(shape, 255, np.uint8)) == ""
    assert read(np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)) == ""


def test_a_tall_strip_of_blots_is_not_turned_into_a_huge_picture():
    blots = np.random.default_rng(0).random((400, 6)) < 0.25
    ink = blots.repeat(9, axis=0).repeat(9, axis=1)
    assert level(ink, height=9).ink.size <= 4 * ink.size


def test_a_picture_with_too_many_marks_is_refused():
    bars = np.tile(np.pad(np.zeros((12, 4), bool), 3, constant_values=True), (50, 80))
    with pytest.raises(Problem, match="separate marks"):
        read(bars)


@pytest.mark.parametrize(
    ("reading", "right"),
    [("2004", 4), ("2O04", 3), ("004", 3), ("20014", 3), ("", 0), ("x" * 9, 0)],
)
def test_a_wrong_missing_or_extra_character_costs_one(reading, right):
    assert characters_right(reading, "2004") == right


@pytest.mark.skipif(bool(fonts.missing(*fonts.ALL)), reason="needs the fonts")
@pytest.mark.parametrize("script", SCRIPTS)
def test_over_90_percent_in_fonts_that_training_never_saw(script):
    assert measure.on_lines(script, 20) > 0.9


@needs_data
def test_over_90_percent_of_the_digit_lines():
    pairs = [(read(line.path), line.text) for line in labelled("check/digit-lines")]
    assert measure.share_right(pairs) > 0.9


@needs_data
def test_digitrec_s_own_weights_read_their_training_picture():
    classifier = files.load(DATA / "digitrec")
    assert read(DATA / "digitrec" / "training.bmp", classifier) == "0123456789" * 4
    assert read(DATA / "check" / "digit-lines" / "sizes.bmp", classifier) == "0123456789"
