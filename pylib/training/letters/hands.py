"""Many hands from a few: real and printed capitals, bent and re-inked at random."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from glassplate.arrays import Grey, Ink
from glassplate.image.components import bounds
from glassplate.image.filters import box_mean
from glassplate.image.resize import crop
from glassplate.image.warp import sample
from glassplate.letters.font import ALPHABET, SHEETS, font
from glassplate.letters.normalise import pen_width
from training import fonts
from training.data import Labelled

SIDE = 96  # pixels: the sheet on which a letter is bent
LETTER = 60  # pixels: a letter's height on it, which leaves room to turn
BOLD = 5  # pixels: a pen wider than this
TURN = 0.11  # radians; this and the next three are standard deviations
SHEAR = 0.17
STRETCH = 0.17  # logarithm of the change in width
WOBBLES = {3: 4.5, 5: 1.8, 12: 0.45}  # pixels moved, by knots a side: proportions, bends, tremor


def written(row: Labelled) -> Grey:
    return centred(Image.fromarray(row.pixels()[..., 0] < 128))


def printed(letter: str) -> list[Grey]:
    """The letter in each training typeface, and in the project's own two fonts."""
    index = ALPHABET.index(letter)
    own = [Image.fromarray(font(grid)[index].reshape(grid[::-1]) > 0) for grid in SHEETS]
    return [
        centred(glyph) for glyph in own + [fonts.glyph(letter, f) for f in fonts.LATIN_TRAINING]
    ]


def centred(glyph: Image.Image) -> Grey:
    """White ink on black, as shares of ink in the middle of a sheet."""
    pixels = np.asarray(glyph.convert("L"))
    letter = Image.fromarray(crop(pixels, bounds(pixels > 0)))
    width, height = (max(1, round(side * LETTER / max(letter.size))) for side in letter.size)
    sheet = Image.new("L", (SIDE, SIDE))
    smooth = letter.resize((width, height), Image.Resampling.BICUBIC)
    sheet.paste(smooth, ((SIDE - width) // 2, (SIDE - height) // 2))
    return np.asarray(sheet, dtype=np.float32) / 255


def in_another_hand(sheet: Grey, random: Generator) -> Ink:
    """Turn, shear, stretch and bend a letter, and make a bold pen thinner or a fine one thicker."""
    turn, shear, stretch = random.normal(0, (TURN, SHEAR, STRETCH)).tolist()
    y, x = np.indices((SIDE, SIDE), dtype=np.float32) - SIDE / 2
    across = (x + (shear + turn) * y) * np.float32(np.exp(stretch)) + wobble(random)
    down = y - turn * x + wobble(random)
    bent = sample(sheet, across + SIDE / 2, down + SIDE / 2)
    pen = int(random.choice([3, 3, 3, 5, 9]))
    spread = box_mean(bent, (pen, pen))
    edge = (0.4, 0.8) if pen_width(bent > 0.5) > BOLD else (0.1, 0.5)
    return spread > random.uniform(*edge) * spread.max()


def wobble(random: Generator) -> Grey:
    """A smooth random displacement for every pixel."""
    total = np.zeros((SIDE, SIDE), dtype=np.float32)
    for knots, pixels in WOBBLES.items():
        coarse = Image.fromarray(random.normal(0, pixels, (knots, knots)).astype(np.float32))
        total += np.asarray(coarse.resize((SIDE, SIDE), Image.Resampling.BICUBIC))
    return total
