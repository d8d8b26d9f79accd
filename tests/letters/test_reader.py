import numpy as np
import pytest
from PIL import Image

from glassplate.image.components import bounds
from glassplate.image.resize import crop, resize
from glassplate.letters.font import ALPHABET, COARSE, FINE, font
from glassplate.letters.normalise import normalise
from glassplate.letters.reader import read_letter
from glassplate.photo import open_picture
from glassplate.problem import Problem
from tests.letters.pen import STROKES, painted, written
from training.data import DATA, labelled


def grain(shape):
    return np.random.default_rng(1).random(shape)


def photographed(letter, *, shadow=False, table=False):
    pixels = painted(
        written(letter, (400, 300), (150, 90, 100, 120), 4), (50, 60, 130), (215, 208, 195)
    )
    y, x = np.indices((300, 400))
    if table:
        outside = (abs(x - 200 + (y - 150) / 8) > 130) | (abs(y - 150 - (x - 200) / 8) > 120)
        pixels[outside] = (90, 60, 40)
    light = (1 - x / 1000) * (np.where(x / 2 + y > 250, 0.55, 1) if shadow else 1)
    return (pixels * light[..., None] + 16 * grain(pixels.shape)).astype(np.uint8)


def framed(letter):
    shares = written(letter)
    shares[4:-4, [4, 5, -6, -5]] = shares[[4, 5, -6, -5], 4:-4] = 1
    return painted(shares)


def on_transparency(letter, ink):
    return Image.fromarray(
        np.dstack([painted(written(letter), ink, ink), painted(1 - written(letter))[..., 0]])
    )


PICTURES = {
    "plain": lambda c: painted(written(c)),
    "light on dark": lambda c: painted(written(c), (240, 240, 230), (20, 50, 30)),
    "bold, light on dark": lambda c: painted(written(c, pen=17), (255, 255, 255), (0, 0, 0)),
    "yellow on white": lambda c: painted(written(c), (250, 235, 0)),
    "red on equally bright green": lambda c: painted(written(c), (220, 30, 30), (20, 133, 40)),
    "leaning": lambda c: painted(written(c, lean=0.3)),
    "hairline": lambda c: painted(written(c, (500, 500), (50, 40, 380, 420), 1)),
    "small in a corner": lambda c: painted(written(c, (900, 600), (820, 20, 44, 50), 3)),
    "twenty pixels": lambda c: painted(resize(written(c, pen=9), (20, 20))),
    "cropped tight": lambda c: painted(crop(written(c), bounds(written(c) > 0))),
    "in a frame": framed,
    "a fifth flipped": lambda c: painted(abs(written(c) - (grain((128, 128)) < 0.2))),
    "photo": photographed,
    "photo with a shadow": lambda c: photographed(c, shadow=True),
    "photo on a table": lambda c: photographed(c, table=True),
    "black on transparency": lambda c: on_transparency(c, (0, 0, 0)),
    "white on transparency": lambda c: on_transparency(c, (255, 255, 255)),
}


def read(pixels):
    return read_letter(open_picture(pixels)).text


@pytest.mark.parametrize("kind", PICTURES)
def test_a_letter_is_read_however_it_is_pictured(kind):
    assert [read(PICTURES[kind](letter)) for letter in STROKES] == list(STROKES)


@pytest.mark.parametrize("grid", [COARSE, FINE])
def test_bitmaps_of_the_fonts_are_read(grid):
    bitmaps = [np.pad(letter.reshape(grid[::-1]) > 0, 1) for letter in font(grid)]
    assert "".join(read(painted(bitmap)) for bitmap in bitmaps) == ALPHABET


@pytest.mark.parametrize(
    "shares",
    [
        np.zeros((50, 50)),
        np.ones((1, 1)),
        np.zeros((2, 9000)),
        grain((200, 200)),
        grain((300, 300)) / 10,
    ],
    ids=["blank", "one pixel", "a thread", "noise", "blank and grainy"],
)
def test_a_picture_without_a_letter_says_so(shares):
    with pytest.raises(Problem, match="No letter was found"):
        read(painted(shares))


def test_size_place_lean_and_pen_hardly_change_the_normalised_pixels():
    usual = normalise(written("R") > 0, FINE)
    other = normalise(written("R", (300, 200), (200, 20, 40, 60), 1, lean=0.25) > 0, FINE)
    assert np.corrcoef(usual, other)[0, 1] > 0.85


def test_a_plain_bar_stays_narrow():
    pixels = normalise(np.ones((60, 3), dtype=bool), FINE).reshape(16, 12)
    assert (pixels[:, 5:7] > 0).all()
    assert (pixels[:, [0, 1, 2, -3, -2, -1]] < 0).all()


@pytest.mark.skipif(not DATA.exists(), reason="needs the labelled pictures")
def test_at_least_95_percent_of_other_writers_capitals_are_read():
    assert np.mean([read(row.path) == row.text for row in labelled("check/handwriting")]) >= 0.95
