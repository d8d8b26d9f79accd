"""Rendered lines of text, to measure the reader on."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw

from glassplate.characters.alphabet import DIGITS, LETTERS
from glassplate.plates.grammar import PROVINCES
from training import fonts
from training.fonts import Font

SCRIPTS = {
    "digits": (DIGITS, fonts.LATIN_HELD_OUT),
    "letters": (LETTERS, fonts.LATIN_HELD_OUT),
    "provinces": (PROVINCES, fonts.CHINESE_HELD_OUT),
}


def render(
    text: str,
    font: Font,
    size: int = 48,
    ink: str | tuple[int, ...] = "black",
    paper: str | tuple[int, ...] = "white",
    slope: float = 0,
) -> Image.Image:
    """Text as the font itself spaces it, falling to the right by `slope` degrees."""
    face = fonts.load(font, size)
    left, top, right, bottom = ImageDraw.Draw(Image.new("L", (1, 1))).textbbox((0, 0), text, face)
    image = Image.new("RGB", (int(right - left) + size, int(bottom - top) + size), paper)
    ImageDraw.Draw(image).text((size // 2 - left, size // 2 - top), text, ink, face)
    return image.rotate(-slope, Image.Resampling.BICUBIC, expand=True, fillcolor=paper)


def speckled(image: Image.Image, share: float, rng: Generator) -> Image.Image:
    """With that share of its pixels turned black or white."""
    pixels = np.array(image)
    hit = rng.random(pixels.shape[:2]) < share
    pixels[hit] = 255 * rng.integers(2, size=(hit.sum(), 1))
    return Image.fromarray(pixels)


def random_line(alphabet: str, faces: Sequence[Font], rng: Generator) -> tuple[Image.Image, str]:
    """4 to 12 characters of 20 to 90 pixels, in any colours; half sloped, and half speckled."""
    text = "".join(rng.choice(list(alphabet), rng.integers(4, 13)))
    dark, light = tuple(rng.integers(0, 120, 3).tolist()), tuple(rng.integers(170, 256, 3).tolist())
    ink, paper = (dark, light) if rng.random() < 0.6 else (light, dark)
    slope = rng.uniform(-15, 15) * rng.integers(2)
    size = round(20 * 4.5 ** rng.random())
    image = render(text, faces[int(rng.integers(len(faces)))], size, ink, paper, slope)
    return speckled(image, rng.uniform(0, 0.04) * rng.integers(2), rng), text
