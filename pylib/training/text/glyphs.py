"""Render weights/glyphs.npz: the built-in sets of characters that the classroom trains on."""

import numpy as np
from PIL import Image

from glassplate.arrays import Ink
from glassplate.characters.alphabet import UNKNOWN
from glassplate.plates.grammar import SUFFIXES
from training import fonts
from training.data import ROOT
from training.fonts import Font
from training.text.shapes import ALPHABET

CHARACTERS = ALPHABET + SUFFIXES + UNKNOWN  # annotated pictures are lettered from these too
HEIGHT, WIDEST = 40, 64  # pixels
BY_FILE = {font.file: font for font in fonts.ALL}

# A Latin face, a Chinese face, and how much bolder to draw the Chinese one at 200 pixels.
TRAINING = (
    ("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", 3),
    ("LiberationSans-Bold.ttf", "NotoSansCJK-Bold.ttc", 0),
    ("LiberationSerif-Bold.ttf", "NotoSerifCJK-Bold.ttc", 2),
    ("RG2014C.ttf", "wqy-microhei.ttc", 2),
    ("OpenSans-Regular.ttf", "ukai.ttc", 3),
    ("DejaVuSerif.ttf", "NotoSerifCJK-Regular.ttc", 3),
)
HELD_OUT = (
    ("Roboto-Regular.ttf", "wqy-zenhei.ttc", 2),
    ("Carlito-Regular.ttf", "LXGWWenKai-Regular.ttf", 2),
)


def glyph(character: str, font: Font, bolder: int) -> Ink:
    drawn = fonts.glyph(character, font, bolder=bolder)
    width = min(WIDEST, round(drawn.width * HEIGHT / drawn.height))
    ink = np.asarray(drawn.resize((width, HEIGHT), Image.Resampling.BOX)) > 127
    return np.pad(ink, ((0, 0), (0, WIDEST - width)))


def write() -> None:
    sheets = [
        [
            glyph(sign, BY_FILE[latin], 0)
            if sign.isascii()
            else glyph(sign, BY_FILE[chinese], bolder)
            for sign in CHARACTERS
        ]
        for latin, chinese, bolder in TRAINING + HELD_OUT
    ]
    bits = np.packbits(np.array(sheets), axis=-1)
    np.savez_compressed(ROOT / "weights" / "glyphs.npz", version=1, alphabet=CHARACTERS, bits=bits)
