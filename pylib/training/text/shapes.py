"""Characters as they come out of the cutter, and the mistakes of cutting that are no character."""

from functools import cache

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageFilter

from glassplate.arrays import Ink
from glassplate.characters.alphabet import DIGITS, LETTERS
from glassplate.image.components import drop_specks
from glassplate.plates.grammar import PROVINCES
from glassplate.text.pieces import joined, rows_of_pieces
from training import fonts
from training.fonts import Font

CHINESE = PROVINCES + "台"  # the textbook's table has 台 too
ALPHABET = DIGITS + LETTERS + CHINESE
ITALICS = (
    *fonts.family("fonts-liberation", "LiberationSerif-Italic.ttf LiberationSans-Italic.ttf"),
    *fonts.family("fonts-liberation", "LiberationSerif-BoldItalic.ttf"),
)
OTHER_STYLES = (
    *fonts.family("fonts-urw-base35", "P052-Roman.otf P052-Bold.otf NimbusRoman-Regular.otf"),
    *fonts.family("fonts-urw-base35", "URWGothic-Demi.otf URWBookman-Light.otf C059-Bold.otf"),
    *fonts.family("fonts-dejavu-core", "DejaVuSansMono-Bold.ttf"),
    *fonts.family("fonts-open-sans", "OpenSans-Semibold.ttf"),
    *fonts.family("fonts-b612", "B612-Regular.otf B612-Bold.otf"),  # for the flat-topped 3
)
LATIN_FONTS = (*fonts.LATIN_TRAINING, *ITALICS, *OTHER_STYLES)
HEIGHT = 48  # pixels, as in the cutter
MESH = 3  # a glyph is bent by moving the corners of MESH × MESH patches


def font_for(character: str, rng: Generator) -> Font:
    choice = LATIN_FONTS if character.isascii() else fonts.CHINESE_TRAINING
    return choice[rng.integers(len(choice))]


@cache
def master(character: str, font: Font, bolder: float) -> Image.Image:
    glyph = fonts.glyph(character, font, size=128, bolder=bolder)
    return glyph.resize(
        (max(2, glyph.width * HEIGHT // glyph.height), HEIGHT), Image.Resampling.BOX
    )


def bent(glyph: Image.Image, rng: Generator) -> Image.Image:
    """Turned, slanted and unevenly stretched, as another typeface might draw it."""
    width, height = glyph.width + 28, glyph.height + 16
    xs, ys = (np.linspace(0, side, MESH + 1).round().astype(int) for side in (width, height))
    points = np.stack(np.meshgrid(xs - width / 2, ys - height / 2), axis=-1)
    turn, slant = rng.normal(0, 0.04), rng.normal(0.02, 0.09)
    points = points @ np.array([[1, -turn], [turn + slant, 1]]) + np.array(glyph.size) / 2
    sway = np.array([min(glyph.width, HEIGHT), HEIGHT]) * rng.uniform(0, 0.05)
    points[..., 0] += rng.normal(0, sway[0], MESH + 1)
    points[..., 1] += rng.normal(0, sway[1], (MESH + 1, 1))
    points += rng.normal(0, 0.6 * sway, points.shape)
    patches = [
        (
            (xs[j], ys[i], xs[j + 1], ys[i + 1]),
            points[[i, i + 1, i + 1, i], [j, j, j + 1, j + 1]].ravel().tolist(),
        )
        for i, j in np.ndindex(MESH, MESH)
    ]
    return glyph.transform(
        (width, height), Image.Transform.MESH, patches, Image.Resampling.BILINEAR
    )


def printed(glyph: Image.Image, rng: Generator) -> Ink:
    """Blurred, lighter or heavier, and sometimes speckled."""
    image = bent(glyph, rng).filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 1.5)))
    grey = np.asarray(image)
    ink: Ink = grey > rng.uniform(0.25, 0.62) * grey.max()
    if rng.random() < 0.3:
        size = rng.integers(1, 4)
        specks = rng.random((ink.shape[0] // size + 1, ink.shape[1] // size + 1))
        specks = specks.repeat(size, 0).repeat(size, 1)[: ink.shape[0], : ink.shape[1]]
        ink = drop_specks(ink ^ (specks < rng.uniform(0, 0.07)), 40)
    return ink


def character_ink(character: str, rng: Generator) -> Ink:
    glyph = master(character, font_for(character, rng), rng.choice([0, 0, 1, 2.5]))
    if rng.random() < 0.25:  # condensed
        width = max(3, round(glyph.width * rng.uniform(0.4 if character.isascii() else 0.5, 0.9)))
        glyph = glyph.resize((width, HEIGHT), Image.Resampling.BOX)
    return printed(glyph, rng)


def miscuts(rng: Generator) -> list[Ink]:
    """Runs of pieces, from three neighbours, that are much more or much less than one of them."""
    script = (DIGITS, LETTERS, LETTERS, CHINESE, CHINESE)[rng.integers(5)]
    font = font_for(script[0], rng)
    glyphs = [master(script[n], font, 0) for n in rng.integers(len(script), size=3)]
    gap = int(rng.integers(-1, 8))
    starts = np.cumsum([0] + [glyph.width + gap for glyph in glyphs])
    line = Image.new("L", (starts[-1] + 2, HEIGHT))
    for glyph, start in zip(glyphs, starts.tolist(), strict=False):
        line.paste(255, (start, 0), glyph)
    grey = np.asarray(line.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 1.3))))
    pieces = max(rows_of_pieces(grey > rng.uniform(0.3, 0.5) * grey.max()), key=len)
    found = []
    for start in rng.integers(len(pieces), size=8):
        run = joined(pieces[start : start + rng.integers(1, 7)])
        left, _, right, _ = run.box
        misses = abs(starts[:-1] - left) + abs(starts[1:] - gap - right)
        is_bar = right - left < 0.42 * HEIGHT and script != CHINESE  # it would be a fair I
        if misses.min() > 0.22 * HEIGHT and right - left < 1.7 * HEIGHT and not is_bar:
            glyph = Image.fromarray(run.ink).convert("L")
            found.append(printed(glyph, rng) if rng.random() < 0.5 else run.ink)
    return found
