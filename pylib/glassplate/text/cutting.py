"""From a picture to its characters: contrast → ink → no specks → level → pieces → characters."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Box, Colour, Grey, Ink
from glassplate.characters.archive import shipped
from glassplate.image.components import bounds
from glassplate.image.morphology import dilate
from glassplate.image.picture import Picture, scaled
from glassplate.image.resize import crop, resize_nearest
from glassplate.text.grouping import group
from glassplate.text.ink import binarise, contrast
from glassplate.text.level import Levelled, level
from glassplate.text.pieces import Piece, rows_of_pieces
from glassplate.text.specks import LEAST_HEIGHT, despeckle, frames, panel, typical_height

MOST_PIXELS = 1_500_000  # a larger picture is looked at from further away
WORKING_HEIGHT = 48  # pixels of a typical character: two for each row of the finest grid


@dataclass(frozen=True)
class Cutting:
    """Each stage on the way from a picture to its characters."""

    colour: Colour  # the part with the writing, at working size
    contrast: Grey
    ink: Ink
    clean: Ink
    levelled: Levelled
    characters: tuple[Piece, ...]  # in reading order; their boxes are on the levelled ink
    guess: str  # what the shipped network took them for as it grouped the pieces


def cut(picture: Picture) -> Cutting:
    colour, ignored = close_up(picture)
    strength = contrast(colour)
    ink = binarise(strength)
    height = typical_height(ink & ~ignored)
    if height < LEAST_HEIGHT:
        blank = np.zeros_like(ink)
        return Cutting(colour, strength, ink, blank, Levelled(blank, 0, 0), (), "")
    clean = despeckle(ink & ~ignored, height)
    levelled = level(clean, height)
    rows = [group(row, height, shipped("text")) for row in rows_of_pieces(levelled.ink)]
    characters = tuple(character for row in rows for character in row.characters)
    guess = "".join(row.text for row in rows)
    return Cutting(colour, strength, ink, clean, levelled, characters, guess)


def look(picture: Picture, box: Box, scale: float = 1) -> Colour:
    """Part of a picture at that scale, or at as much of it as MOST_PIXELS allows."""
    width, height = box[2] - box[0], box[3] - box[1]
    most = (MOST_PIXELS / (width * height)) ** 0.5
    return picture.region(box, scaled((width, height), min(scale, most)))


def in_picture(box: Box, ink: Ink, view: Box) -> Box:
    """Where a box on the ink lies in the picture, given the view that the ink shows."""
    corner, size = np.array(view[:2]), np.subtract(view[2:], view[:2])
    near, far = corner + np.reshape(box, (2, 2)) * size / ink.shape[::-1]
    left, top, right, bottom = np.append(np.floor(near), np.ceil(far)).astype(int).tolist()
    return left, top, right, bottom


def close_up(picture: Picture) -> tuple[Colour, Ink]:
    """The part with the writing, scaled to the working height, and what in it is a frame."""
    view = (0, 0, *picture.size)
    ink = binarise(contrast(colour := look(picture, view)))
    if inside := panel(ink):
        view = in_picture(inside, ink, view)
        ink = binarise(contrast(colour := look(picture, view)))
    frame = frames(ink)
    height = typical_height(ink & ~frame)
    if height < LEAST_HEIGHT:
        return colour, frame
    margin = np.array([-height, -height, height, height]) // 2
    writing = bounds(despeckle(ink & ~frame, height)) + margin
    box = tuple(np.clip(writing, 0, ink.shape[::-1] * 2).tolist())
    scale = WORKING_HEIGHT / height * len(ink) / (view[3] - view[1])
    colour = look(picture, in_picture(box, ink, view), scale)
    size = colour.shape[1], colour.shape[0]
    return colour, resize_nearest(dilate(crop(frame, box), (3, 3)), size)
