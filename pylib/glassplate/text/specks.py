"""Telling writing from dirt, frames and rules, by size alone."""

import numpy as np

from glassplate.arrays import Box, Ink, Integers
from glassplate.image.components import Components, components
from glassplate.image.morphology import dilate
from glassplate.image.resize import crop

# Lengths are in character heights, and areas in their squares.
SPECK = 0.002  # smaller than the lightest dot of a Chinese character
SMUDGE = 0.025  # anything larger is writing, however dirty the paper
REACH = 0.16  # how far a character's dot lies from the rest of it
BODY = 0.24  # a piece this long is a stroke or a small character
LEAST_HEIGHT = 5  # pixels; nothing lower can be read
RIM = 2  # pixels of a panel's edge, which may be blurred
SLIMNESS = 25  # a rule is this many times longer than it is thick


def extents(parts: Components) -> tuple[Integers, Integers]:
    """The width and the height of each component."""
    left, top, right, bottom = parts.boxes.T
    return right - left, bottom - top


def typical_height(ink: Ink) -> int:
    """The usual height among the large components, however many specks there are."""
    parts = components(ink)
    if len(parts.areas) == 0:
        return 0
    order = np.argsort(extents(parts)[1])
    heights = extents(parts)[1][order]
    votes = np.cumsum(parts.areas[order] ** 1.5)
    large = heights[heights > 0.4 * heights[np.searchsorted(votes, votes[-1] / 2)]]
    return int(large[len(large) * 2 // 3])


def panel(ink: Ink) -> Box | None:
    """The inside of a label or a window, if its surroundings were mistaken for the paper."""
    parts = components(ink)
    if len(parts.areas) == 0:
        return None
    left, top, right, bottom = parts.boxes[parts.areas.argmax()].tolist()
    box = left + RIM, top + RIM, right - RIM, bottom - RIM
    if bottom - top < 2 * RIM + LEAST_HEIGHT or right - left < bottom - top:
        return None
    inside = crop(ink, box)
    rim = np.concatenate([inside[0], inside[-1], inside[:, 0], inside[:, -1]])
    return box if rim.mean() > 0.95 and 0.6 < inside.mean() < 1 else None


def frames(ink: Ink) -> Ink:
    """Borders and rules: they run across the picture, and around or along the writing."""
    parts = components(ink)
    widths, heights = extents(parts)
    writing = parts.boxes[heights >= LEAST_HEIGHT]
    found = np.zeros(len(widths), bool)
    for index in np.flatnonzero(widths > ink.shape[1] / 2):
        box, width, height = parts.boxes[index], widths[index], heights[index]
        own = crop(parts.labels, tuple(box)) == index + 1
        hollow = not own[height // 3 : -height // 3, width // 4 : -width // 4].any()
        enclosed = ((writing[:, :2] > box[:2]) & (writing[:, 2:] < box[2:])).all(axis=1)
        thickness = own.sum(axis=0)
        is_rule = width > SLIMNESS * thickness.max() and thickness.mean() > thickness.max() / 2
        found[index] = is_rule or (hollow and enclosed.sum() >= 2)
    return parts.only(found)


def despeckle(ink: Ink, height: float) -> Ink:
    """Drop small components, but for dots that lie close to a stroke.

    What lies far from every stroke is dirt, and shows how large this picture's dirt gets.
    """
    parts = components(ink)
    areas = parts.areas / height**2
    lengths = np.maximum(*extents(parts)) / height
    body = (areas > SMUDGE) | ((lengths > BODY) & (areas > SMUDGE / 2))
    side = 2 * round(REACH * height) + 1
    around = dilate(parts.only(body), (side, side))
    near = np.bincount(parts.labels[around], minlength=len(areas) + 1)[1:] > 0
    dirt = np.sort(areas[~near])
    largest_dirt = 1.3 * dirt[-2] if len(dirt) > 4 else 0  # a few strays may be punctuation
    return parts.only(body | (near & (areas > max(SPECK, largest_dirt))))
