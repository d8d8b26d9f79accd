"""A plate seen straight on, lettered from open fonts."""

from functools import cache
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from glassplate.plates.grammar import FORMS, Form, Kind
from glassplate.plates.layouts import Cell
from training import fonts
from training.fonts import Font

FINE = 4  # pixels a millimetre while drawing, for smooth edges
STROKE = 10 / 45  # of a cell's width: the whole of the 1, which is a plain bar
GROUND: dict[Kind, str] = {
    "blue": "#1441a8",
    "yellow": "#f2b705",
    "green": "#52d273",
    "white": "#f4f4f0",
    "black": "#16171a",
}
RED, TRACTOR_GREEN = "#c81e1e", "#146b45"


def flat_plate(
    text: str,
    form: str | None = None,
    scale: float = 1,
    latin: Font = fonts.PLATE_LATIN,
    chinese: Font = fonts.PLATE_CHINESE,
) -> Image.Image:
    """An RGB plate at `scale` pixels a millimetre, of the named form or the first that fits."""
    chosen = next(f for f in FORMS if f.allows(text) and form in (None, f.name))
    ink = "#f7f8fa" if chosen.kind in ("blue", "black") or chosen.name == "tractor" else "#141414"
    plate = blank(chosen, ink)
    for character, cell in zip(text, chosen.layout.cells, strict=True):
        shape = lettering(character, cell, latin if character.isascii() else chinese)
        left = round((cell.x + cell.width / 2) * FINE - shape.width / 2)
        plate.paste(RED if character == "警" else ink, (left, round(cell.y * FINE)), shape)
    width, height = chosen.layout.size
    return plate.resize((round(width * scale), round(height * scale)), Image.Resampling.LANCZOS)


def random_text(form: Form, random: np.random.Generator) -> str:
    return "".join(allowed[random.integers(len(allowed))] for allowed in form.pattern)


@cache
def lettering(character: str, cell: Cell, font: Font) -> Image.Image:
    """As on real plates, a character is stretched to fill its cell."""
    width, height = round(cell.width * FINE), round(cell.height * FINE)
    if character == "1":
        return Image.new("L", (round(width * STROKE), height), 255)
    shape = fonts.glyph(character, font, size=400, bolder=0 if character.isascii() else 7)
    return shape.resize((width, height), Image.Resampling.LANCZOS)


def blank(form: Form, ink: str) -> Image.Image:
    """The ground, its border line, the rivets and the dot."""
    width, height = form.layout.size
    plate = Image.new(
        "RGB",
        (width * FINE, height * FINE),
        TRACTOR_GREEN if form.name == "tractor" else GROUND[form.kind],
    )
    if form.name == "green-car":
        fade = Image.linear_gradient("L").point(lambda v: max(0, 255 - 2 * v)).resize(plate.size)
        plate.paste(GROUND["white"], mask=fade)
    if form.name == "green-large":
        plate.paste(GROUND["yellow"], (0, 0, 135 * FINE, plate.height))
    draw = ImageDraw.Draw(plate)
    border = (2 * FINE, 2 * FINE, (width - 2) * FINE, (height - 2) * FINE)
    draw.rounded_rectangle(border, radius=9 * FINE, outline=ink, width=3 * FINE)
    for x in (0.235 * width, 0.765 * width) if form.layout.rows == 1 else (22, width - 22):
        for y in (13, height - 13) if form.layout.rows == 1 else (24,):
            draw.circle((x * FINE, y * FINE), 5.5 * FINE, "#b9bec6", "#666b73", FINE)
    centre = [FINE * millimetres for millimetres in dot(form)]
    draw.circle(centre, 5 * FINE, "#2e9e57" if form.layout.name == "new-energy" else ink)
    return plate


def dot(form: Form) -> tuple[float, float]:
    """The middle of the widest gap between two characters."""
    cells = form.layout.cells
    before, after = max(pairwise(cells), key=lambda pair: pair[1].x - pair[0].x - pair[0].width)
    return (before.x + before.width + after.x) / 2, before.y + before.height / 2
