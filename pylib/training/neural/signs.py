"""Lettering that is no plate: signs, shop fronts, labels, badges and timestamps."""

import cv2
import numpy as np
from numpy.random import Generator

from glassplate.image.warp import rectangle
from training.neural.faces import DARK_INK, LIGHT_INK, PAPERS, RED_INK, flat, near, painted
from training.neural.lettering import line_of
from training.neural.numbers import pick, sign_text
from training.neural.planes import Pixels, Sheet, log_uniform

BOARDS = [
    *PAPERS["blue"][:3],
    *PAPERS["yellow"][:2],
    *PAPERS["white"] * 2,
    *PAPERS["black"],
    *(RED_INK, (10, 120, 70), (150, 110, 70), (140, 140, 140)),
]


def lines_of(rng: Generator) -> tuple[Pixels, int, int]:
    """A mask of one line or a few, and the top and bottom of what might pass for a plate."""
    lines = [line_of(rng, sign_text(rng)) for _ in range(pick(rng, [1, 1, 1, 2, 2, 3]))]
    width = lines[0].shape[1]
    lines[1:] = [cv2.resize(line, (width, int(rng.integers(14, 44)))) for line in lines[1:]]
    above = pick(rng, range(len(lines)))
    lines.insert(above, lines.pop(0))
    edges = np.cumsum([0, *map(len, lines)]).tolist()
    top, bottom = (0, edges[-1]) if rng.random() < 0.35 else edges[above : above + 2]
    return np.vstack(lines), top, bottom


def sign_face(rng: Generator) -> Sheet:
    """Text on a board, often of a plate's colour, or painted straight on what is behind it."""
    mask, top, bottom = lines_of(rng)
    width = mask.shape[1]
    is_snug = rng.random() < 0.4  # as a plate is around its number
    x, y = (
        round(log_uniform(rng, 4, 25 if is_snug else 90)),
        round(log_uniform(rng, 2, 12 if is_snug else 70)),
    )
    mask = cv2.copyMakeBorder(mask, y, y, x, x, cv2.BORDER_CONSTANT)
    if not is_snug and rng.random() < 0.5:
        ink = near(rng, pick(rng, [LIGHT_INK, LIGHT_INK, DARK_INK, RED_INK, (250, 230, 30)]), 25)
        pixels = cv2.merge([flat(ink, mask), mask])
    else:
        paper = near(rng, pick(rng, BOARDS), 15)
        ink = near(rng, LIGHT_INK if sum(paper) < 440 else DARK_INK, 35)
        if rng.random() < 0.25:
            cv2.rectangle(mask, (2, 2), (mask.shape[1] - 3, len(mask) - 3), (255,), 2)
        board = painted(flat(paper, mask), flat(ink, mask), mask)
        pixels = cv2.cvtColor(board, cv2.COLOR_RGB2RGBA)
    longest = (bottom - top) * rng.uniform(3.5, 6)  # of a longer line, a part passes for a plate
    left = x + rng.uniform(0, max(width - longest, 0))
    right = left + min(width, longest)
    side, edge = (x, y) if is_snug else (log_uniform(rng, 3, 25), 3)
    return Sheet((pixels,), rectangle(left - side, y + top - edge, right + side, y + bottom + edge))
