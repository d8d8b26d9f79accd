"""Freeman's chain code: a boundary as the direction of each step along it.

3 2 1
4 · 0      Direction 0 is east, and the numbers go round counter-clockwise.
5 6 7
"""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Floats, Ink, Integers
from glassplate.image.components import components

STEPS = np.array([(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)])  # x, y


@dataclass(frozen=True)
class Chain:
    start: tuple[int, int]  # column and row
    codes: Integers


def trace(ink: Ink) -> Chain:
    """Walk counter-clockwise around the part that holds the first ink pixel, hugging its edge."""
    padded = np.pad(ink, 1)
    stride, inked = padded.shape[1], padded.ravel().tolist()
    offsets = (STEPS @ [1, stride]).tolist()
    start = here = int(padded.argmax())
    codes: list[int] = []
    heading = 5
    while inked[start]:
        # Try the sharpest turn to the right first, which faces the paper, and then turn left.
        turns = ((heading + turn) % 8 for turn in range(-1 - heading % 2, 7))
        step = next((code for code in turns if inked[here + offsets[code]]), None)
        if step is None or (here == start and codes[:1] == [step]):
            break
        codes.append(step)
        here, heading = here + offsets[step], step
    return Chain((start % stride - 1, start // stride - 1), np.array(codes, np.intp))


def chain_code(ink: Ink) -> Chain:
    """The outer boundary of the largest part."""
    parts = components(ink)
    return trace(parts.labels == parts.areas.argmax() + 1 if ink.any() else ink)


def points(chain: Chain) -> Floats:
    """The centres (x, y) of the pixels on the way; the last is the first again."""
    return np.cumsum(np.vstack([np.add(chain.start, 0.5), STEPS[chain.codes]]), axis=0)


def length(chain: Chain) -> float:
    """Even steps are 1 long, and odd ones √2."""
    return float(np.where(chain.codes % 2, 2**0.5, 1).sum())


def size(chain: Chain) -> tuple[float, float]:
    """The width and height of the walk."""
    width, height = np.ptp(points(chain), axis=0).tolist()
    return width, height


def area(chain: Chain) -> float:
    """What the walk encloses: each step adds its width times its mean distance from the top."""
    x, y = points(chain).T
    return float(abs(np.diff(x) @ (y[1:] + y[:-1]) / 2))
