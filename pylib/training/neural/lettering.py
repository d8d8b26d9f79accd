"""Characters as masks, 255 on ink: the plate typeface, open fonts, and cuts from real plates."""

from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

from glassplate.arrays import Size
from glassplate.plates.grammar import PROVINCES
from glassplate.plates.layouts import Cell, Layout
from training import fonts
from training.data import labelled
from training.neural.archive import slice_of
from training.neural.numbers import STRANGERS, pick
from training.neural.planes import Pixels

PIXELS_PER_MM = 0.5
SANS_CHINESE = [
    font for font in fonts.CHINESE_TRAINING if "Sans" in font.file or "hei" in font.file
]
OPEN_FONT_SHARE = 0.12  # of plates, and half as many again of provinces
REAL_CUT_SHARE = 0.1  # of provinces: makers' dies differ, and dirt and rivets come with them


@cache
def typeface() -> dict[tuple[str, str], Pixels]:
    """The plate typeface, by series ("140", "green", "220", "220_up", "220_down") and character."""
    return {
        (row.path.stem.rpartition("_")[0], row.text): 255 - row.pixels()[..., 1]
        for row in labelled("train/glyphs")
    }


@cache
def real_cuts() -> dict[str, list[Pixels]]:
    cuts: dict[str, list[Pixels]] = {province: [] for province in PROVINCES}
    for row in slice_of("characters", held_out=False):
        if row.text in cuts:
            grey = cv2.normalize(row.pixels()[..., 1], np.empty(0), 0, 255, cv2.NORM_MINMAX)
            left, top, width, height = cv2.boundingRect((grey > 110).astype(np.uint8))
            cuts[row.text].append(grey[top : top + height, left : left + width])
    return cuts


@cache
def in_typeface(character: str, series: str, size: Size) -> Pixels:
    character = character.replace("O", "0")  # one die stamps both
    nearest = [series, series.partition("_")[0], "140", "220"]
    name = next(name for name in nearest if (name, character) in typeface())
    return cv2.resize(typeface()[name, character], size, interpolation=cv2.INTER_AREA)


@cache
def in_font(character: str, font: fonts.Font, size: Size) -> Pixels:
    """Stretched to fill the cell, unless it is narrow like 1."""
    glyph = np.asarray(fonts.glyph(character, font, size=64))
    spare = round(glyph.shape[0] * 0.55 - glyph.shape[1]) // 2 if character == "1" else 0
    glyph = np.pad(glyph, ((0, 0), (max(spare, 0),) * 2))
    return cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)


def bent(rng: Generator, glyph: Pixels) -> Pixels:
    """The strokes moved by about a pixel, as from another maker's die."""
    height, width = glyph.shape
    shifts = cv2.resize(rng.normal(0, 0.7, (4, 3, 2)).astype(np.float32), (width, height))
    return cv2.remap(glyph, shifts, np.empty(0), cv2.INTER_LINEAR | cv2.WARP_RELATIVE_MAP)


def series_of(layout: Layout, cell: Cell) -> str:
    if layout.name == "two-rows":
        return "220_up" if cell.width > cell.height else "220_down"
    return "green" if layout.name == "new-energy" else "140"


def lettering(rng: Generator, text: str, layout: Layout, varied: bool) -> Pixels:
    """The ink of a whole plate. Unless it is `varied`, all is in the plate typeface."""
    scale = PIXELS_PER_MM * 440 / min(layout.size[0], 440)  # a motorcycle's is drawn as large
    ink = np.zeros((round(layout.size[1] * scale), round(layout.size[0] * scale)), np.uint8)
    uses_open_fonts = varied and rng.random() < OPEN_FONT_SHARE
    latin, chinese = pick(rng, fonts.SIGN_TRAINING), pick(rng, SANS_CHINESE)
    for character, cell in zip(text, layout.cells, strict=True):
        left, top, width, height = (round(length * scale) for length in cell)
        left, width = left + int(rng.integers(-1, 2)), width + int(rng.integers(-1, 2))
        may_differ = varied and character in PROVINCES
        if (
            uses_open_fonts
            or character in STRANGERS
            or (may_differ and rng.random() < 1.5 * OPEN_FONT_SHARE)
        ):
            glyph = in_font(character, latin if character.isascii() else chinese, (width, height))
        elif may_differ and rng.random() < REAL_CUT_SHARE:
            glyph = cv2.resize(pick(rng, real_cuts()[character]), (width, height))
        else:
            glyph = in_typeface(character, series_of(layout, cell), (width, height))
        if (may_differ or character in STRANGERS) and rng.random() < 0.5:
            glyph = bent(rng, glyph)
        ink[top : top + height, left : left + width] = glyph
    return ink


@cache
def typed(character: str, font: fonts.Font) -> Pixels:
    """A character with its own width and place on the line, 40 pixels high."""
    face = fonts.load(font, 36)
    mask, (left, top) = face.getmask2(character, "L", anchor="lm")
    line = np.zeros((120, 80), np.uint8)
    width, height = mask.size
    ink = np.array(mask, np.uint8).reshape(height, width)
    line[60 + top : 60 + top + height, 10 + left : 10 + left + width] = ink
    return line[40:80, 10 : 10 + round(face.getlength(character))]


def line_of(rng: Generator, text: str) -> Pixels:
    """Ordinary typesetting, as on a sign."""
    chinese = pick(rng, fonts.CHINESE_TRAINING)
    latin = pick(rng, fonts.LATIN_TRAINING + fonts.DISPLAY_TRAINING + (chinese,) * 8)
    return np.hstack([typed(mark, latin if mark.isascii() else chinese) for mark in text])
