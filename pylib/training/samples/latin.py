"""A European and an American plate, of no real country or state."""

import math

from PIL import Image, ImageDraw

from training import fonts
from training.samples.flat import FINE

NARROW = fonts.Font("RG2014B.ttf", "fonts-roadgeek")
WIDE = fonts.Font("RG2014D.ttf", "fonts-roadgeek")
SERIF = fonts.Font("LiberationSerif-Bold.ttf", "fonts-liberation")


def write(
    draw: ImageDraw.ImageDraw, text: str, font: fonts.Font, size: int, x: int, y: int, ink: str
) -> None:
    """Centred on x and standing on y. All lengths are millimetres."""
    draw.text((x * FINE, y * FINE), text, ink, fonts.load(font, size * FINE), anchor="ms")


def blank(width: int, height: int, ink: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    plate = Image.new("RGB", (width * FINE, height * FINE), "#f6f6f2")
    draw = ImageDraw.Draw(plate)
    border = (2 * FINE, 2 * FINE, (width - 2) * FINE, (height - 2) * FINE)
    draw.rounded_rectangle(border, radius=9 * FINE, outline=ink, width=2 * FINE)
    return plate, draw


def european(text: str) -> Image.Image:
    plate, draw = blank(520, 110, "#141414")
    draw.rectangle((4 * FINE, 4 * FINE, 46 * FINE, 106 * FINE), "#1441a8")
    for star in range(12):
        angle = star * math.tau / 12
        draw.circle(
            ((25 + 14 * math.cos(angle)) * FINE, (34 + 14 * math.sin(angle)) * FINE),
            2 * FINE,
            "#f2c705",
        )
    write(draw, "EU", WIDE, 30, 25, 94, "white")
    write(draw, f"{text[:2]}-{text[2:5]}-{text[5:]}", fonts.PLATE_LATIN, 124, 283, 92, "#141414")
    return plate


def american(text: str) -> Image.Image:
    plate, draw = blank(305, 152, "#16306e")
    write(draw, "Lake State", SERIF, 32, 152, 36, "#b3261e")
    write(draw, "DRIVE KINDLY", WIDE, 20, 152, 141, "#16306e")
    draw.rectangle((256 * FINE, 12 * FINE, 292 * FINE, 36 * FINE), "#f2b705")
    write(draw, "27", WIDE, 26, 274, 32, "#141414")
    write(draw, text, NARROW, 112, 152, 117, "#16306e")
    return plate


LATIN_PLATES = {"european": european, "american": american}


def latin_plate(text: str, style: str, scale: float = 1) -> Image.Image:
    """An RGB plate at `scale` pixels a millimetre."""
    plate = LATIN_PLATES[style](text)
    size = (round(plate.width * scale / FINE), round(plate.height * scale / FINE))
    return plate.resize(size, Image.Resampling.LANCZOS)
