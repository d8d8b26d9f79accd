"""From a rough candidate to the plate's own corners: undo tilt, slant and perspective."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Corners, Floats, Grey, Ink
from glassplate.image.grey import to_grey
from glassplate.image.morphology import erode
from glassplate.image.picture import Picture
from glassplate.image.warp import homography, project, rectangle, sample, within
from glassplate.plates.classic.comb import Comb
from glassplate.plates.classic.lettering import best_comb, strokes, text_rows
from glassplate.plates.classic.view import view

PATCH = (192, 80)  # pixels of the candidate and its surroundings, in which the plate is sought
MARGIN = (0.3, 0.5)  # of the candidate's width and height, on each side
WIDTHS = (66, 190)  # of the plate in the patch, where the candidate is 120
STRIP = 8  # columns that move together when the patch is sheared
BAND_HEIGHT = 24  # pixels, to which the text is scaled
TILTS = np.linspace(-0.4, 0.4, 41)  # rise over run
SLANTS = np.linspace(-0.7, 0.7, 21)  # run over rise
TEXT_TOP, TEXT_BOTTOM = 25 / 140, 115 / 140  # of a plate's height


@dataclass(frozen=True)
class Straightened:
    corners: Corners
    fit: float  # of the comb: how much the text is spaced like a plate's


def straighten(picture: Picture, rough: Corners) -> Straightened:
    around = within(rough, -MARGIN[0], -MARGIN[1], 1 + MARGIN[0], 1 + MARGIN[1])
    colour, seen = view(picture, around, PATCH)
    patch = to_grey(colour)
    top, bottom = text_lines(patch, erode(seen, (3, 3)))
    x = np.arange(PATCH[0], dtype=np.float32) + 0.5
    down = (np.arange(BAND_HEIGHT, dtype=np.float32)[:, None] + 0.5) / BAND_HEIGHT
    y = np.polyval(top, x) * (1 - down) + np.polyval(bottom, x) * down
    band = sample(patch, x + 0 * y, y)
    slant, comb = max(
        (upright_comb(band, light_ink) for light_ink in (True, False)),
        key=lambda found: found[1].fit,
    )
    lean = slant * BAND_HEIGHT / 2
    left, right = comb.left, comb.left + comb.width
    xs = np.array([left - lean, right - lean, right + lean, left + lean])
    ys = np.append(np.polyval(top, xs[:2]), np.polyval(bottom, xs[2:]))
    text = project(homography(rectangle(0, 0, *PATCH), around), np.stack([xs, ys], axis=1))
    rim = TEXT_TOP / (TEXT_BOTTOM - TEXT_TOP)
    return Straightened(within(text, 0, -rim, 1, 1 + rim), comb.fit)


def text_lines(patch: Grey, seen: Ink) -> tuple[Floats, Floats]:
    """The lines along the top and bottom of the text, each as (slope, height at the left)."""
    down, across = np.gradient(patch)
    centres = np.arange(STRIP / 2, PATCH[0], STRIP) - PATCH[0] / 2
    weights = np.clip((70 - abs(centres)) / 30, 0, 1)

    def rows_by_tilt(image: Grey) -> Floats:
        strips = (image * seen).reshape(PATCH[1], -1, STRIP).sum(axis=2) * weights
        return sheared(strips.T, TILTS[:, None] * centres).sum(axis=1)

    edges = rows_by_tilt(np.maximum(abs(across) - 0.3 * abs(down), 0))
    steps = np.zeros_like(edges)
    steps[:, 2:-2] = edges[:, 3:-1] + edges[:, 4:] - edges[:, 1:-3] - edges[:, :-4]
    middling = np.hanning(PATCH[1])
    lines = rows_by_tilt(down) ** 2 @ middling
    sharpness = steps**2 @ middling
    level = int((lines / (lines.max() + 1) + sharpness / (sharpness.max() + 1)).argmax())
    top, bottom = text_rows(edges[level])

    def line(row: float, sign: int) -> Floats:
        near = np.arange(max(0, level - 3), min(len(TILTS), level + 4))
        rows = slice(max(0, round(row) - 2), round(row) + 2)
        strength = (sign * steps[near, rows]).max(axis=1)
        strength -= 0.01 * abs(strength).max() * (near - level) ** 2
        slope = TILTS[near[strength.argmax()]]
        return np.array([slope, row - slope * PATCH[0] / 2], dtype=np.float32)

    if bottom - top < 16:
        return (
            np.array([TILTS[level], r - TILTS[level] * PATCH[0] / 2])
            for r in (top - 0.5, bottom + 0.5)
        )
    return line(top, 1), line(bottom, -1)


def sheared(rows: Floats, shifts: Floats) -> Floats:
    """Copies of (count, length) with each row read further along, by shifts of (copies, count)."""
    steps = np.rint(shifts).astype(np.intp)
    reach = int(abs(steps).max())
    padded = np.pad(rows, ((0, 0), (reach, reach)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, rows.shape[1], axis=1)
    return windows[np.arange(len(rows)), steps + reach]


def upright_comb(band: Grey, light_ink: bool) -> tuple[float, Comb]:
    """Upright characters cast the narrowest shadow, with the clearest gaps between them."""
    ink = strokes(band, light_ink)
    heights = np.arange(BAND_HEIGHT) + 0.5 - BAND_HEIGHT / 2
    copies = sheared(ink, SLANTS[:, None] * heights)
    middling = np.hanning(PATCH[0])
    shadows = copies[:, 2:-2].max(axis=1) @ middling
    sharpness = np.diff(copies.sum(axis=1), prepend=0) ** 2 @ middling
    best = int((sharpness / (sharpness.max() + 1) * 0.1 - shadows / (shadows.max() + 1)).argmax())
    return float(SLANTS[best]), best_comb(copies[best, 1:-1], light_ink, WIDTHS)
