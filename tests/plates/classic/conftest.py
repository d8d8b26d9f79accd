import numpy as np
import pytest
from PIL import Image

from glassplate.lab.samples import fonts
from glassplate.plates.grammar import FORMS

COLOURS = {  # ink and ground
    "blue": ((245, 245, 245), (20, 65, 170)),
    "yellow": ((20, 20, 20), (240, 185, 10)),
    "green": ((20, 20, 20), (90, 210, 125)),
    "black": ((245, 245, 245), (20, 20, 22)),
}


@pytest.fixture(scope="session")
def draw_plate():
    """Draws a plate at a pixel a millimetre, with its frame, rivets and dot."""

    def draw(text, kind="blue"):
        layout = next(form.layout for form in FORMS if form.kind == kind)
        width, height = layout.size
        ink = np.pad(np.pad(np.zeros((height - 10, width - 10), bool), 3, constant_values=True), 2)
        ink[8:18, 95:110] = ink[8:18, 330:345] = ink[65:75, 130:140] = True
        for sign, cell in zip(text, layout.cells, strict=True):
            glyph = Image.fromarray(fonts()[3][sign]).resize((cell.width, cell.height))
            shape = abs(np.arange(cell.width) - cell.width / 2) < 5 if sign == "1" else glyph
            ink[25:115, int(cell.x) : int(cell.x) + cell.width] = shape
        return np.where(ink[..., None], *COLOURS[kind]).astype(np.uint8)

    return draw
