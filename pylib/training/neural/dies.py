"""Made-up typefaces like those that plates are stamped in, which no open font is close to.

A shape is strokes, parted by semicolons. A stroke is points on a 9×9 grid, each two digits for x
and y, with an r where the stroke rounds that corner.
"""

from functools import cache

import cv2
import numpy as np

from glassplate.arrays import Floats
from training.neural.numbers import pick
from training.neural.planes import Pixels

TYPEFACES = 600
HEIGHT = 48  # pixels
RING, BOWL = "40 80r 88r 08r 00r 40", "08 00 80r 84r 04"
SHAPES = {
    "0": [RING] * 6 + [f"{RING};62 26", "50 00r 08r 88r 83"],
    "1": ["40 48", "40 48", "12 50 58", "12 50 58", "12 40 48;18 78", "20 40 48", "20 40 48;18 78"],
    "2": ["02 00r 80r 83r 07 08 88", "02 00r 80r 84r 04r 08 88", "02 00r 80r 84r 05r 08 88"],
    "3": [
        "01 00r 80r 84r 34;34 84r 88r 08r 07",
        "02 00r 80r 84r 44;44 84r 88r 08r 06",
        "00 80 33 83r 88r 08r 07",
        "00 80r 84r 24;24 84r 88r 08",
    ],
    "4": ["68 60 06 86", "68 60 05 06 86", "40 06 86;63 68", "50 05 06 86;64 68"],
    "5": ["80 00 04 13 83r 88r 08r 07", "70 00 03 83r 88r 08", "70 10 04 33r 83r 88r 08r 06"],
    "6": ["81 80r 00r 08r 88r 83r 03", "50 04r 08r 88r 83r 23", "60 00r 08r 88r 83r 03r 05"],
    "7": ["00 80 38", "01 00 80 38", "00 80 44r 48", "00 80 81 28"],
    "8": [
        "40 80r 84r 04r 00r 40;44 84r 88r 08r 04r 44",
        "40 70r 74r 14r 10r 40;44 84r 88r 08r 04r 44",
    ],
    "9": ["07 08r 88r 80r 00r 05r 85", "38 84r 80r 00r 05r 65", "28 88r 80r 00r 05r 85r 83"],
    "A": ["08 40 88;16 76", "08 40 88;16 76", "08 30 50 88;16 76", "08 00r 80r 88;05 85"],
    "B": [
        f"{BOWL};04 84r 88r 08",
        "08 00 70r 74r 04;04 84r 88r 08",
        "00 80r 84r 24 84r 88r 08;20 28",
    ],
    "C": ["82 80r 00r 08r 88r 86", "81 80r 00r 08r 88r 87", "80 00r 08r 88"],
    "D": ["00 80r 88r 08 00", "00 80r 88r 08 00", "00 80r 88r 08;20 28"],
    "E": ["80 00 08 88;04 64", "80 00 08 88;04 54", "80 00 08 88;04 74"],
    "F": ["80 00 08;04 64", "80 00 08;04 54"],
    "G": ["82 80r 00r 08r 88r 84 44", "81 80r 00r 08r 88r 85 55", "70 00r 08r 88 84 54"],
    "H": ["00 08;80 88;04 84"],
    "I": ["40 48", "40 48;20 60;28 68", "40 48;10 70;18 78"],
    "J": ["80 88r 08r 06", "70 78r 08r 07", "30 80 88r 08r 06"],
    "K": ["00 08;80 05;33 88", "00 08;80 14 88", "00 08;80 34 88;04 34"],
    "L": ["00 08 88"],
    "M": ["08 00 45 80 88", "08 00 44 80 88", "08 00 47 80 88", "08 00 43 80 88"],
    "N": ["08 00 88 80", "08 00;01 87;88 80"],
    "O": [RING],
    "P": [BOWL, "08 00 80r 85r 05"],
    "Q": [
        f"{RING};45 88",
        f"{RING};56 88",
        "40 80r 87r 07r 00r 40;45 78",
        "40 70r 78r 08r 00r 40;46 88",
    ],
    "R": [f"{BOWL};44 88", f"{BOWL};44 84r 88", f"{BOWL};34 88"],
    "S": [
        "81 80r 00r 04r 84r 88r 08r 07",
        "82 80r 00r 03r 85r 88r 08r 06",
        "70 00r 04r 84r 88r 18",
    ],
    "T": ["00 80;40 48"],
    "U": ["00 08r 88r 80"],
    "V": ["00 48 80", "00 48 80", "00 03 48 83 80"],
    "W": ["00 28 42 68 80", "00 28 40 68 80", "00 08 43 88 80", "00 18 44 78 80"],
    "X": ["00 88;80 08"],
    "Y": ["00 44 80;44 48", "00 45 80;45 48"],
    "Z": ["00 80 08 88", "00 80 81 07 08 88"],
}


def traced(stroke: str, box: Floats, radius: float, steps: int) -> Floats:
    """The stroke's points in a box of this size, with a Bézier curve at each rounded corner."""
    marks = stroke.split()
    points = np.array([(int(mark[0]), int(mark[1])) for mark in marks]) / 8 * box
    t = np.linspace(0, 1, steps)[:, None]

    def towards(corner: int, other: int) -> Floats:
        way = points[other] - points[corner]
        room = 0.5 if marks[other].endswith("r") else 1
        return points[corner] + way * min(room, radius / np.hypot(*way))

    pieces = [
        (1 - t) ** 2 * towards(at, at - 1) + 2 * t * (1 - t) * point + t**2 * towards(at, at + 1)
        if mark.endswith("r")
        else point
        for at, (mark, point) in enumerate(zip(marks, points, strict=True))
    ]
    return np.vstack(pieces)


@cache
def die(character: str, typeface: int) -> Pixels:
    """A character's mask, 255 on ink. All of one typeface share a size, a weight and a curve."""
    style = np.random.default_rng(typeface)
    width, weight = round(HEIGHT * style.uniform(0.42, 0.66)), style.uniform(0.08, 0.175) * HEIGHT
    radius, steps = width * style.uniform(0.22, 0.8), 2 if style.random() < 0.06 else 7
    shape = pick(np.random.default_rng([typeface, ord(character)]), SHAPES[character])
    box = np.array([width, HEIGHT]) - weight
    fine = np.zeros((4 * HEIGHT, 4 * width), np.uint8)
    for stroke in shape.split(";"):
        points = (4 * (traced(stroke, box, radius, steps) + weight / 2)).round().astype(np.int32)
        cv2.polylines(fine, [points], False, (255,), round(4 * weight))
    if style.random() < 0.6:  # square ends
        square = np.ones((round(2.4 * weight),) * 2, np.uint8)
        fine = np.maximum(fine, cv2.dilate(cv2.erode(fine, square[2:, 2:]), square))
    return cv2.resize(fine, (width, HEIGHT), interpolation=cv2.INTER_AREA)
