"""Synthetic plates in Latin letters, with all that is printed on them and is not the number."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from glassplate.arrays import Box, Size
from glassplate.characters.alphabet import UNKNOWN
from training import fonts
from training.neural.archive import backdrops
from training.neural.dies import HEIGHT, TYPEFACES, die
from training.neural.faces import (
    DARK_INK,
    LIGHT_INK,
    PAPERS,
    RED_INK,
    Face,
    add_rivets,
    flat,
    in_holder,
    near,
    painted,
    soiled,
    worn,
)
from training.neural.lettering import line_of
from training.neural.numbers import latin_number, pick, pick_weighted, slogan
from training.neural.planes import Pixels


class Style(NamedTuple):
    sizes: list[Size]  # pixels
    numbers: str  # in the notation of `latin_number`; a slash starts the second row


STYLES = {
    "european": Style(
        [(260, 56), (260, 56), (250, 60), (220, 66)],
        "AA-999AA AA_999AA 9A9_9999 9AA_9999 AA_99999 AAA_9999 AAA_99AA AA99_AAA A999_AAA AA-999-AA"
        " 9999_AAA A*AA_9999 AA*A_999 AAA*AA_99 AA*AA_9999 AA*999AA 99-AAA-9 99-AA-AA 9-AAA-999"
        " AAA-999 AAA_999 AA_99_AAA AA*999999 99_AA_9999 99-A-99999 A*99999A AA_9999_AA A999AA_99"
        " AA99AA9999 AA_99_AA_9999 9999_AA_99 XXXXXXX XXX_XXXX AA_999 A_99",
    ),
    "american": Style(
        [(176, 88)],
        "9AAA999 AAA-9999 AAA_9999 AAA*9999 AAA_999 999_AAA AAA*999 999*AAA AA9_A9A A99_AAA 9AA_999"
        " AA-99999 99999A9 9AA9999 999999 999-999 9A_99999 AAAA_999 XXXXXX XXXXXXX XXX_XXX XXX*XXX"
        " AAAAAAA AAAAAA AAAAA AAAA XXXXX XX_XX XXX AAAAAAAA",
    ),
    "titled": Style(
        [(220, 72), (220, 72), (208, 76)],
        "AAA-9999 AAA-9999 AAA_9999 AAA9A99 AA_999_AA AAA-999 AAA*99A AA-AA-99 9AA-9AA A_9999_AAA"
        " AAA_999 9999-AA XXXXXXX",
    ),
    "square": Style(
        [(160, 112), (176, 104), (144, 112)],
        "AA/9999 AA99/AAA AAA/9999 AAA/999 99-A9/999.99 99A/999.99 A*/AA_999 AA-/999-AA AA99/AA9999"
        " 9999/AAA AAA_9/9999 AA/99999 9A9/9999 XXX/XXXX A999/AAA AAA/AA_99",
    ),
}
STYLE_SHARES = {"european": 36, "american": 35, "titled": 18, "square": 11}
FOREIGN = "БГДЖЗИЛПФЦЧШЩЭЮЯΔΛΣΨΩΞ"  # letters outside the alphabet
FOREIGN_FONTS = [font for font in fonts.LATIN_TRAINING if "Sans" in font.file[:14]]
BAND_BLUE, FADED_BLUE = (15, 55, 170), (85, 135, 205)


def latin_face(rng: Generator, style: str) -> Face:
    width, height = pick(rng, STYLES[style].sizes)
    paper_colour, ink_colour = colours(rng, style)
    ink = np.zeros((height, width), np.uint8)
    paper = flat(paper_colour, ink)
    number = latin_number(rng, pick(rng, STYLES[style].numbers.split()))
    if rng.random() < 0.02:
        number = number.replace(pick(rng, [*filter(str.isalnum, number)]), pick(rng, FOREIGN), 1)

    left, top, right, bottom = DECORATIONS[style](rng, paper, ink)
    rows, typeface = number.split("/"), pick_typeface(rng)
    edges = np.linspace(top, bottom + (6 if len(rows) > 1 else 0), len(rows) + 1).astype(int)
    boxes = []
    for row, start, end in zip(rows, edges, edges[1:] - (6 if len(rows) > 1 else 0), strict=False):
        boxes += stamp(rng, paper, ink, row, typeface, (left, start, right, end))
    if rng.random() < 0.7:
        inset = int(rng.integers(0, 4))
        cv2.rectangle(
            ink, (inset, inset), (width - 1 - inset, height - 1 - inset), (255,), 1 + inset % 2
        )

    ink = worn(rng, ink)
    if rng.random() < 0.3:  # raised characters have a lit edge and a shaded one
        relief = np.roll(ink, tuple(rng.integers(-2, 3, 2)), (0, 1)) // 2
        paper = painted(paper, flat([pick(rng, [30, 250])] * 3, ink), relief)
    face = painted(paper, flat(ink_colour, ink), ink)
    add_rivets(rng, face, rows=1, largest=4)
    text = "".join(UNKNOWN if mark in FOREIGN else mark for mark in number if mark.isalnum())
    sheet = in_holder(
        rng, soiled(rng, face), overlap=pick(rng, [0, 0, 5, 11]) * (style == "american")
    )
    return Face(sheet, text, np.divide(boxes, (width, height) * 2), len(rows))


def colours(rng: Generator, style: str) -> tuple[list[float], list[float]]:
    """The paper's and the ink's."""
    chance = rng.random()
    if chance < 0.13:
        dark = pick(rng, [(20, 20, 22), (20, 20, 22), (170, 25, 25), (15, 90, 55), (20, 45, 130)])
        return near(rng, dark), near(rng, pick(rng, [LIGHT_INK, LIGHT_INK, (240, 200, 40)]))
    light = pick(rng, PAPERS["yellow"] if chance < 0.26 else [*PAPERS["white"], (165, 168, 170)])
    coloured = rng.random() < (0.65 if style == "american" else 0.12)
    inks = [(20, 35, 110), (20, 35, 110), (25, 65, 160), (165, 25, 35), (15, 95, 60)]
    return near(rng, light, 7), near(rng, pick(rng, inks) if coloured else DARK_INK)


def pick_typeface(rng: Generator) -> int | fonts.Font:
    family = pick_weighted(rng, {None: 64, fonts.SIGN_TRAINING: 22, fonts.LATIN_TRAINING: 14})
    return pick(rng, family) if family else int(rng.integers(TYPEFACES))


@cache
def glyph(character: str, typeface: int | fonts.Font) -> Pixels:
    if character in FOREIGN:
        font = FOREIGN_FONTS[ord(character) % len(FOREIGN_FONTS)]
        return cv2.resize(
            np.asarray(fonts.glyph(character, font, 64)), glyph("H", typeface).shape[::-1]
        )
    if isinstance(typeface, int):
        return die(character, typeface)
    mask = np.asarray(fonts.glyph(character, typeface, 96))
    size = (round(mask.shape[1] * HEIGHT / mask.shape[0]), HEIGHT)
    mask = cv2.resize(mask, size, interpolation=cv2.INTER_AREA)
    return np.pad(mask, ((0, 0), (3, 3))) if character in "1I" else mask


def stamp(
    rng: Generator, paper: Pixels, ink: Pixels, row: str, typeface: int | fonts.Font, room: Box
) -> list[Box]:
    """Set one row of a number in the room given, and say where each character went."""
    left, top, right, bottom = room
    gap, space = int(rng.integers(2, 9)), int(rng.integers(7, 26))
    narrow_ones = rng.random() < 0.35
    pieces = []
    for mark in row:
        piece = np.zeros((HEIGHT, space + 12 * (mark == "*")), np.uint8)
        if mark.isalnum():
            piece = glyph(mark, typeface)
            if narrow_ones and mark in "1I":
                columns = np.flatnonzero(piece.any(axis=0))
                piece = piece[:, max(columns[0] - 2, 0) : columns[-1] + 3]
        elif mark in "-.":
            y, reach = (
                HEIGHT // 2 if mark == "-" else HEIGHT - 4,
                min(space // 2, pick(rng, [3, 7])),
            )
            piece[y - 3 : y + 3, space // 2 - reach : space // 2 + reach] = 255
        pieces += [piece, np.zeros((HEIGHT, gap), np.uint8)]
    line = np.hstack(pieces[:-1])
    natural = line.shape[1] * (bottom - top) / HEIGHT * rng.uniform(0.85, 1.3)
    width = round(min(natural, right - left))
    left += round((right - left - width) * pick(rng, [0.5, 0.5, 0.5, rng.random()]))
    ink[top:bottom, left : left + width] = cv2.resize(
        line, (width, bottom - top), interpolation=cv2.INTER_AREA
    )
    edges = left + np.cumsum([0, *(piece.shape[1] for piece in pieces)]) * width // line.shape[1]
    boxes = [(start, top, end, bottom) for start, end in zip(edges[::2], edges[1::2], strict=False)]
    for mark, box in zip(row, boxes, strict=True):
        if mark == "*":
            add_emblem(rng, paper, box)
    return [box for mark, box in zip(row, boxes, strict=True) if mark.isalnum()]


def any_colour(rng: Generator) -> list[float]:
    return list(rng.uniform(10, 250, 3).tolist())


def add_emblem(rng: Generator, paper: Pixels, box: Box) -> None:
    """Two seals, or a coat of arms or a state's outline."""
    left, top, right, bottom = map(int, box)
    x, radius, height = (left + right) // 2, min((right - left) // 2, 10), bottom - top
    if rng.random() < 0.4:
        for y in (top + height // 4, bottom - height // 4):
            cv2.circle(
                paper, (x, y), radius, near(rng, pick(rng, [(170,) * 3, (200, 140, 70)]), 45), -1
            )
        return
    for _ in range(3):
        points = (x, top + height / 2) + rng.uniform(-1, 1, (7, 2)) * (radius, height * 0.33)
        cv2.fillConvexPoly(paper, cv2.convexHull(points.astype(np.int32)), any_colour(rng))


def write(rng: Generator, paper: Pixels, text: str, box: Box, colour: list[float]) -> None:
    left, top, right, bottom = box
    place = paper[top:bottom, left:right]
    words = cv2.resize(line_of(rng, text), place.shape[1::-1], interpolation=cv2.INTER_AREA)
    place[:] = painted(place, flat(colour, place), words)


def add_band(rng: Generator, paper: Pixels, left: int, width: int, bottom: int) -> None:
    """A ring of stars over a country's letters."""
    paper[:bottom, left : left + width] = near(
        rng, pick(rng, [BAND_BLUE, BAND_BLUE, FADED_BLUE]), 22
    )
    cv2.circle(
        paper, (left + width // 2, bottom // 3), width // 3, near(rng, (190, 180, 80), 30), 1
    )
    letters = latin_number(rng, pick(rng, ["A", "AA", "AA", "99"]))
    write(rng, paper, letters, (left + 3, bottom * 5 // 9, left + width - 2, bottom - 2), [235] * 3)


def european(rng: Generator, paper: Pixels, ink: Pixels) -> Box:
    height, width = ink.shape
    left, right = int(rng.integers(5, 16)), width - int(rng.integers(5, 16))
    if rng.random() < 0.62:
        band = int(rng.integers(17, 26))
        add_band(rng, paper, 0, band, height)
        left += band - 2
        if rng.random() < 0.15:
            add_band(rng, paper, width - band, band, height)
            right -= band - 2
    elif rng.random() < 0.7:  # a flag or a coat of arms, over the country's letters
        add_emblem(rng, paper, (4, 0, 26, height * 3 // 5))
        letters = latin_number(rng, pick(rng, ["A", "AA"]))
        write(rng, paper, letters, (5, height * 5 // 9, 25, height - 2), near(rng, DARK_INK))
        left += 22
    margin = round(height * rng.uniform(0.11, 0.2))
    return left, margin, right, height - margin


def american(rng: Generator, paper: Pixels, ink: Pixels) -> Box:
    height, width = ink.shape
    if rng.random() < 0.5:  # a landscape, in pale colours
        scene = pick(rng, backdrops()).sheet.levels[-1]
        scene = cv2.resize(scene[..., rng.permutation(3)], (width, height))
        paper[:] = cv2.addWeighted(paper, 1, scene, share := rng.uniform(0.15, 0.6), -150 * share)
    if rng.random() < 0.4:
        sky = rng.uniform(60, 255, (3, 1, 3)).astype(np.uint8)
        sky[1] = paper[height // 2, 0]
        paper[:] = cv2.addWeighted(paper, 0.5, cv2.resize(sky, (width, height)), 0.5, 0)
    if rng.random() < 0.25:
        shape = rng.uniform(0.1, 0.9, (6, 2)) * (width * 0.4, height) + (width * 0.3, 0)
        colour = near(rng, tuple(paper[height // 2, 0].tolist()), 45)
        cv2.fillPoly(paper, [shape.astype(np.int32)], colour)
    top = round(height * rng.uniform(0.24, 0.35))
    bottom = min(top + round(height * rng.uniform(0.42, 0.56)), height - 9)
    for start, end in ((3, top - 1), (bottom + 2, height - 2)):
        if rng.random() < 0.15:
            paper[max(start - 3, 0) : end] = any_colour(rng)
        if rng.random() < 0.9:
            inset = int(rng.integers(14, 55))
            colour = pick(
                rng, [near(rng, RED_INK, 25), near(rng, (25, 40, 110), 25), any_colour(rng)]
            )
            write(rng, paper, slogan(rng), (inset, start, width - inset, end), colour)
    for x in (5, width - 29):
        if rng.random() < 0.55:
            y = pick(rng, [4, 4, height - 19])
            paper[y : y + 15, x : x + 24] = any_colour(rng)
            year = latin_number(rng, pick(rng, ["99", "AAA", "9999"]))
            write(rng, paper, year, (x + 1, y, x + 23, y + 15), [pick(rng, [20, 240])] * 3)
    left = int(rng.integers(5, 14))
    if rng.random() < 0.12:  # a picture, or small stacked letters, before the number
        if rng.random() < 0.6:
            add_emblem(rng, paper, (6, top, 30, bottom))
        else:
            for y in (top + 2, (top + bottom) // 2):
                write(rng, paper, latin_number(rng, "A"), (12, y, 22, y + 17), near(rng, DARK_INK))
        left = 30
    return left, top, width - int(rng.integers(5, 14)), bottom


def titled(rng: Generator, paper: Pixels, ink: Pixels) -> Box:
    """A town or a country in small letters, above the number or below it."""
    height, width = ink.shape
    title, inset = round(height * rng.uniform(0.22, 0.32)), int(rng.integers(35, 80))
    above, colour = rng.random() < 0.75, near(rng, (255 * int(paper.mean() < 110),) * 3, 25)
    start = 3 if above else height - title
    if above and rng.random() < 0.25:
        paper[:title], colour = near(rng, BAND_BLUE, 20), [235] * 3
    elif rng.random() < 0.4:
        cv2.rectangle(
            paper,
            (inset - 14, start + 1),
            (width - inset + 14, start + title - 4),
            near(rng, (110,) * 3),
        )
    write(rng, paper, slogan(rng).upper(), (inset, start, width - inset, start + title - 3), colour)
    side, edge = int(rng.integers(7, 20)), int(rng.integers(5, 12))
    top, bottom = (title + 2, height - edge) if above else (edge, height - title - 1)
    return side, top, width - side, bottom


def square(rng: Generator, paper: Pixels, ink: Pixels) -> Box:
    height, width = ink.shape
    side, edge = int(rng.integers(7, 18)), int(rng.integers(6, 12))
    top = edge
    if rng.random() < 0.3:
        add_band(rng, paper, 0, 20, pick(rng, [height // 2, height]))
        return 24, top, width - side, height - edge
    if rng.random() < 0.2:
        write(rng, paper, slogan(rng).upper(), (35, 2, width - 35, 16), near(rng, (70,) * 3))
        top = 17
    return side, top, width - side, height - edge


DECORATIONS = {draw.__name__: draw for draw in (european, american, titled, square)}
