"""Capitals written with a pen, in shapes that neither the fonts nor the training data hold."""

import numpy as np
from PIL import Image, ImageDraw

# Each stroke is its points in a square of 10: "19" is x = 1, y = 9.
STROKES = {
    "A": "19 50 89, 26 76",
    "E": "80 20 19 89, 24 74",
    "K": "20 19, 80 25 89",
    "N": "19 20 79 80",
    "R": "19 20 60 82 64 25 89",
    "S": "81 50 21 23 76 78 49 18",
    "T": "01 90, 50 49",
    "W": "00 29 54 79 90",
}


def points(letter):
    return [[(int(x), int(y)) for x, y in part.split()] for part in STROKES[letter].split(",")]


def written(letter, size=(128, 128), box=(20, 16, 88, 96), pen=5, lean=0.0):
    """The share of ink in each pixel, for a letter in a box of (left, top, width, height)."""
    sheet = Image.new("L", size)
    left, top, width, height = box
    for stroke in points(letter):
        line = [
            (left + (x - lean * (y - 4.5)) * width / 9, top + y * height / 9) for x, y in stroke
        ]
        ImageDraw.Draw(sheet).line(line, 255, pen, joint="curve")
    return np.asarray(sheet) / 255


def painted(shares, ink=(0, 0, 0), paper=(255, 255, 255)):
    mixed = shares[..., None] * np.array(ink) + (1 - shares[..., None]) * np.array(paper)
    return mixed.clip(0, 255).astype(np.uint8)
