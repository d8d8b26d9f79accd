"""A copy of a picture with its plates outlined and labelled."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps

from glassplate.arrays import Ink
from glassplate.image.picture import Picture, scaled
from glassplate.image.resize import resize
from glassplate.lab.samples import fonts
from glassplate.plates.plate import Plate

LONGER_SIDE = (640, 2400)  # pixels: room for a label on a crop, and a modest file for a large photo
MARK = "#ffd400"
BOLD = 1  # which of the built-in fonts; they have the provinces, which a system's may lack


def annotated(picture: Picture, plates: Sequence[Plate]) -> Image.Image:
    side = min(max(*picture.size, LONGER_SIDE[0]), LONGER_SIDE[1])
    scale = side / max(picture.size)
    image = Image.fromarray(picture.region((0, 0, *picture.size), scaled(picture.size, scale)))
    for plate in plates:
        corners = np.array(plate.corners) * scale
        ImageDraw.Draw(image).polygon(corners.ravel().tolist(), outline=MARK, width=side // 300)
        tag = label(plate, max(18, side // 55))
        left, top = corners.min(axis=0).astype(int).tolist()
        left = max(0, min(left, image.width - tag.width))
        image.paste(tag, (left, max(0, top - tag.height - 2)))
    return image


def label(plate: Plate, height: int) -> Image.Image:
    """The text and its confidence, black on the colour of the mark."""
    font = fonts()[BOLD]
    line = np.hstack([np.pad(fitted(font, sign, height), ((0, 0), (2, 2))) for sign in plate.text])
    ink = ImageOps.expand(Image.fromarray(line), (4, 5, 3 * height, 5))
    place = (ink.width - 6, ink.height / 2)
    ImageDraw.Draw(ink).text(place, f"{plate.confidence:.0%}", 255, anchor="rm", font_size=height)
    return ImageOps.colorize(ink, black=MARK, white="black")


def fitted(font: dict[str, Ink], sign: str, height: int) -> NDArray[np.uint8]:
    """A character at this height; a block for one that only a user's own network knows."""
    ink = font.get(sign, np.ones((2, 1), dtype=bool))
    size = scaled((ink.shape[1], len(ink)), height / len(ink))
    return (255 * resize(ink, size)).astype(np.uint8)


def save_new(image: Image.Image, folder: Path, stem: str) -> Path:
    """As stem.jpg or, if that is taken, stem-2.jpg and so on. Nothing is ever replaced."""
    number = 1
    while True:
        path = folder / (f"{stem}.jpg" if number == 1 else f"{stem}-{number}.jpg")
        try:
            with path.open("xb") as file:
                image.save(file, "JPEG", quality=90)
        except FileExistsError:
            number += 1
        else:
            return path
