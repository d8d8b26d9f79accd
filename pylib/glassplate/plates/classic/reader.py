"""The classic reader from end to end: search → straighten → cut → classify → decode."""

import math
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from glassplate.arrays import Corners
from glassplate.bp.coding import Scheme
from glassplate.characters.archive import shipped
from glassplate.characters.classifier import Classifier, classify
from glassplate.image.overlap import overlap
from glassplate.image.picture import Picture
from glassplate.image.warp import is_convex, sides
from glassplate.plates.classic.cutting import CutPlate, cut_plate
from glassplate.plates.classic.decode import Character, decode
from glassplate.plates.classic.locate import Candidate, locate
from glassplate.plates.classic.maps import Maps, make_maps
from glassplate.plates.classic.straighten import Straightened, straighten
from glassplate.plates.plate import Plate, as_points
from glassplate.problem import Problem

Rejection: TypeAlias = Literal["no-text", "uneven", "unsure", "duplicate"]
Step: TypeAlias = Literal["maps", "candidates", "straighten", "segment", "classify"]

LOST_AT: dict[Rejection, Step] = {
    "no-text": "straighten",
    "uneven": "segment",
    "unsure": "classify",
}
LEAST_FIT = 0.22
LEAST_CONFIDENCE = 0.6


@dataclass(frozen=True)
class Reading:
    """One plate, from its corners on."""

    cut: CutPlate
    characters: tuple[Character, ...]
    plate: Plate


@dataclass(frozen=True)
class Attempt:
    """What became of one candidate. It has no reading if no line of text was found in it."""

    candidate: Candidate
    straightened: Straightened
    reading: Reading | None
    rejected: Rejection | None


@dataclass(frozen=True)
class PhotoReading:
    maps: Maps
    candidates: tuple[Candidate, ...]  # every blob, with those that were rejected unread
    attempts: tuple[Attempt, ...]  # the plates first, in order, then those that came closest
    plates: tuple[Plate, ...]
    lost_at: Step | None  # when there is no plate, the step that the best attempt failed


def shipped_classifier(coding: str = "binary") -> Classifier:
    """The trained network with the textbook's "binary" code, or with "one-hot"."""
    if coding not in get_args(Scheme):
        raise Problem("coding-unknown", coding=coding)
    return shipped(f"plates-{coding}")


def read_photo(picture: Picture, classifier: Classifier) -> PhotoReading:
    maps = make_maps(picture)
    candidates = locate(maps, picture.size)
    tried = [attempt(picture, one, classifier) for one in candidates if not one.rejected]
    attempts = one_for_each_place(tried)
    plates = tuple(one.reading.plate for one in attempts if one.reading and not one.rejected)
    return PhotoReading(maps, candidates, attempts, plates, lost_at(candidates, attempts))


def attempt(picture: Picture, candidate: Candidate, classifier: Classifier) -> Attempt:
    straightened = straighten(picture, candidate.corners)
    if straightened.fit < LEAST_FIT or not is_convex(straightened.corners):
        return Attempt(candidate, straightened, None, "no-text")
    reading = read_corners(picture, straightened.corners, classifier)
    return Attempt(candidate, straightened, reading, doubt(reading))


def read_corners(
    picture: Picture, corners: Corners, classifier: Classifier, threshold: float | None = None
) -> Reading:
    """Read whatever lies between the corners, however little it looks like a plate."""
    if not is_convex(corners) or min(sides(corners)) < 1:
        raise Problem("corners-crossed")
    cut = cut_plate(picture, corners, threshold)
    verdicts = classify(classifier, cut.segments.inks)
    form, characters = decode(verdicts, classifier.alphabet, cut)
    confidences = tuple(character.confidence for character in characters)
    text = "".join(character.text for character in characters)
    plate = Plate(text, math.prod(confidences), form.kind, as_points(corners), confidences)
    return Reading(cut, characters, plate)


def doubt(reading: Reading) -> Rejection | None:
    if reading.cut.comb.fit < LEAST_FIT:
        return "uneven"
    return "unsure" if merit(reading) < LEAST_CONFIDENCE else None


def merit(reading: Reading | None) -> float:
    if not reading:
        return 0
    return sum(reading.plate.character_confidences) / len(reading.characters)


def one_for_each_place(attempts: list[Attempt]) -> tuple[Attempt, ...]:
    """Several candidates may lead to one plate: the surest reading of it stands."""
    kept: list[Attempt] = []
    others = []
    for one in sorted(attempts, key=lambda one: -merit(one.reading)):
        corners = one.straightened.corners
        if one.rejected:
            others.append(one)
        elif any(overlap(corners, other.straightened.corners) > 0.2 for other in kept):
            others.append(replace(one, rejected="duplicate"))
        else:
            kept.append(one)
    return (*kept, *others)


def lost_at(candidates: tuple[Candidate, ...], attempts: tuple[Attempt, ...]) -> Step | None:
    if not attempts:
        return "candidates" if candidates else "maps"
    return LOST_AT[attempts[0].rejected] if attempts[0].rejected else None
