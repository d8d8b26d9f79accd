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
from glassplate.plates.classic.decode import Character, decode, ground_kind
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
LEAST_FIT = 0.22  # of the comb; a clear plate has 0.5, and most grilles and lamps under 0.2
LEAST_SURENESS = 0.7  # the characters' mean confidence; rubbish seldom gets half
LEAST_PROVINCE = 0.01  # confidence; a timestamp's characters are clear, but none is a province
LEAST_WIDTH = 30  # pixels; below this a stroke is thinner than one
SAME_PLATE = 0.2  # overlap


@dataclass(frozen=True)
class Reading:
    """One plate, from its corners on."""

    cut: CutPlate
    characters: tuple[Character, ...]
    plate: Plate

    @property
    def sureness(self) -> float:
        return sum(self.plate.character_confidences) / len(self.characters)


@dataclass(frozen=True)
class Attempt:
    """What became of one candidate. It has no reading if no line of text was found in it."""

    candidate: Candidate
    straightened: Straightened
    reading: Reading | None
    rejected: Rejection | None
    merit: float = 0  # how sure the networks were, to rank the attempts by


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
    """Every plate in a picture, with all that was tried on the way."""
    maps = make_maps(picture)
    candidates = locate(maps, picture.size)
    tried = [attempt(picture, one, classifier) for one in candidates if not one.rejected]
    attempts = one_for_each_place(tried)
    plates = tuple(one.reading.plate for one in attempts if one.reading and not one.rejected)
    return PhotoReading(maps, candidates, attempts, plates, lost_at(candidates, attempts))


def attempt(picture: Picture, candidate: Candidate, classifier: Classifier) -> Attempt:
    """The shipped network judges what is a plate, so that a student's own may misread it."""
    straightened = straighten(picture, candidate.corners)
    corners = straightened.corners
    if straightened.fit < LEAST_FIT or not has_room(corners, LEAST_WIDTH):
        return Attempt(candidate, straightened, None, "no-text")
    reading = read_corners(picture, corners, classifier)
    if reading.cut.comb.fit < LEAST_FIT:
        return Attempt(candidate, straightened, reading, "uneven")
    judge = shipped_classifier()
    judged = reading if classifier is judge else read_cut(reading.cut, judge)
    sure = judged.sureness >= LEAST_SURENESS and judged.characters[0].confidence >= LEAST_PROVINCE
    merit = judged.sureness + reading.sureness
    return Attempt(candidate, straightened, reading, None if sure else "unsure", merit)


def read_corners(
    picture: Picture, corners: Corners, classifier: Classifier, threshold: float | None = None
) -> Reading:
    """Read whatever lies between the corners, however little it looks like a plate."""
    if not has_room(corners, 1):
        raise Problem("corners-crossed")
    return read_cut(cut_plate(picture, corners, threshold), classifier)


def read_cut(cut: CutPlate, classifier: Classifier) -> Reading:
    """Name each character, and spell the plate under the grammar."""
    verdicts = classify(classifier, cut.segments.inks)
    form, characters = decode(verdicts, classifier, ground_kind(cut))
    confidences = tuple(character.confidence for character in characters)
    text = "".join(character.text for character in characters)
    plate = Plate(text, math.prod(confidences), form.kind, as_points(cut.corners), confidences)
    return Reading(cut, characters, plate)


def has_room(corners: Corners, least_width: float) -> bool:
    width, height = sides(corners)
    return is_convex(corners) and width >= least_width and height >= 1


def one_for_each_place(attempts: list[Attempt]) -> tuple[Attempt, ...]:
    """Several candidates may lead to one plate: the best reading of it stands."""
    kept: list[Attempt] = []
    others = []
    for one in sorted(attempts, key=lambda one: (one.merit, one.straightened.fit), reverse=True):
        corners = one.straightened.corners
        if one.rejected:
            others.append(one)
        elif any(overlap(corners, other.straightened.corners) > SAME_PLATE for other in kept):
            others.append(replace(one, rejected="duplicate"))
        else:
            kept.append(one)
    return (*kept, *others)


def lost_at(candidates: tuple[Candidate, ...], attempts: tuple[Attempt, ...]) -> Step | None:
    if not attempts:
        return "candidates" if candidates else "maps"
    return LOST_AT[attempts[0].rejected] if attempts[0].rejected else None
