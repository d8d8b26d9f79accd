"""Where the steps pick up a plate of the answer: at their own reader's corners, if it has any."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Box, Colour, Corners, Size
from glassplate.image.overlap import overlap
from glassplate.image.picture import Picture, scaled
from glassplate.image.warp import rectangle
from glassplate.plates.plate import Plate

SAME_PLATE = 0.3  # the overlap of two readers' boxes, as a share of their union
CLOSE_UP_SHAPE = 2.2  # width over height
CLOSE_UP_ROOM = 1.5  # times the plate's size, which leaves room to drag its corners
CLOSE_UP_SIDE = 560  # pixels, along the longer side


@dataclass(frozen=True)
class CloseUp:
    """The part of the picture in which a student can move the corners."""

    box: Box
    pixels: Colour


def first_at(plate: Plate, places: Iterable[Corners]) -> int | None:
    """The index of the first of these places that is the plate's."""
    corners = np.array(plate.corners)
    return next((i for i, place in enumerate(places) if overlap(place, corners) > SAME_PLATE), None)


def close_up(picture: Picture, corners: Corners | None) -> CloseUp:
    """Around the corners. Without any, the plate may be anywhere: the whole picture."""
    box = (0, 0, *picture.size) if corners is None else box_around(corners, picture.size)
    extent = (box[2] - box[0], box[3] - box[1])
    return CloseUp(box, picture.region(box, scaled(extent, CLOSE_UP_SIDE / max(extent))))


def box_around(corners: Corners, size: Size) -> Box:
    width, height = CLOSE_UP_ROOM * np.ptp(corners, axis=0)
    reach = np.array([CLOSE_UP_SHAPE, 1]) * max(width / CLOSE_UP_SHAPE, height) / 2
    centre, limit = corners.mean(axis=0), np.array(size)
    start = np.clip(centre - reach, 0, limit - 1).astype(int)
    end = np.clip(centre + reach, start + 1, limit).astype(int)
    (left, top), (right, bottom) = start.tolist(), end.tolist()
    return left, top, right, bottom


def middle_of(size: Size) -> Corners:
    """Corners to start from when nothing at all was found."""
    return rectangle(0.3, 0.4, 0.7, 0.6) * size
