"""A closer look at a guess: is it a plate, of how many rows, and where exactly are its corners?"""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Colour, Corners
from glassplate.image.picture import Picture
from glassplate.image.warp import is_convex, plane_of, project, rectangle, rectify, within
from glassplate.plates.neural.convnet import Network, forward, softmax, standardise
from glassplate.plates.neural.geometry import REFINER_REACH, SURROUNDINGS

SETTLED = 0.1  # of the plate's width and height; after a smaller move, another look gains nothing
MIN_PLATENESS = 0.12  # generous, since the recogniser has a say too
MAX_LOOKS = 2


@dataclass(frozen=True)
class Outline:
    corners: Corners  # in the picture's pixels
    rows: int
    plateness: float  # the probability that this is a plate at all
    surroundings: Colour  # what the network saw last


def refine(picture: Picture, guess: Corners, network: Network) -> Outline:
    """Straighten the guess with some of its surroundings, and move each corner as told."""
    unit = rectangle(0, 0, 1, 1)
    for _ in range(MAX_LOOKS):
        surroundings = rectify(picture, within(guess, *SURROUNDINGS.part), SURROUNDINGS.size)
        output = forward(network, standardise(surroundings))[-1].ravel()
        no_plate, one_row, two_rows = softmax(output[:3]).tolist()
        moves = output[3:].reshape(4, 2) * REFINER_REACH
        moved = project(plane_of(guess), unit + moves)
        if not is_convex(moved):
            return Outline(guess, 1, 0, surroundings)
        guess = moved
        if np.abs(moves).mean() < SETTLED or 1 - no_plate < MIN_PLATENESS:
            break
    return Outline(guess, 1 if one_row > two_rows else 2, 1 - no_plate, surroundings)
