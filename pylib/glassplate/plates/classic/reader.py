"""The classic reader from end to end: search → straighten → cut → classify → decode."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from glassplate.arrays import Corners
from glassplate.bp.coding import Scheme
from glassplate.characters.archive import shipped
from glassplate.characters.classifier import Classifier
from glassplate.image.overlap import overlap
from glassplate.image.picture import Picture
from glassplate.image.warp import is_convex, sides
from glassplate.plates.classic.cutting import CutPlate, Knife, cut_by_ink, cut_plate
from glassplate.plates.classic.locate import Candidate, locate
from glassplate.plates.classic.maps import Maps, make_maps
from glassplate.plates.classic.reading import Reading, is_plate, read_cut
from glassplate.plates.classic.straighten import ends_by_ink, straighten
from glassplate.plates.plate import Plate
from glassplate.problem import Problem

Rejection: TypeAlias = Literal["no-text", "uneven", "unsure", "duplicate"]
Step: TypeAlias = Literal["maps", "candidates", "straighten", "segment", "classify"]

LOST_AT: dict[Rejection, Step] = {
    "no-text": "straighten",
    "uneven": "segment",
    "unsure": "classify",
}
LEAST_FIT = 0.22  # of the comb; a clear plate has 0.5, and most grilles and lamps under 0.2
LEAST_WIDTH = 30  # pixels; below this a stroke is thinner than one
SAME_PLATE = 0.2  # overlap


@dataclass(frozen=True)
class Attempt:
    """What became of one candidate. It has no reading if no line of text was found in it."""

    candidate: Candidate
    corners: Corners
    reading: Reading | None
    rejected: Rejection | None
    merit: float  # how sure the networks were, or else how well the comb fits; to rank by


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
    tried = [
        each
        for one in candidates
        if not one.rejected
        for each in attempts_at(picture, one, classifier)
    ]
    attempts = one_for_each_place(tried)
    plates = tuple(one.reading.plate for one in attempts if one.reading and not one.rejected)
    return PhotoReading(maps, candidates, attempts, plates, lost_at(candidates, attempts))


def attempts_at(
    picture: Picture, candidate: Candidate, classifier: Classifier
) -> Iterator[Attempt]:
    """As a Chinese plate and, unless that is plainly right, as one in Latin letters."""
    straightened = straighten(picture, candidate.corners)
    if straightened.fit < LEAST_FIT or not has_room(straightened.corners, LEAST_WIDTH):
        yield Attempt(candidate, straightened.corners, None, "no-text", straightened.fit - 1)
    else:
        chinese = judged(candidate, cut_plate(picture, straightened.corners), classifier)
        yield chinese
        if is_settled(chinese):
            return
    for _ in range(2):  # a blob may be half of the text, or more; the text itself is a better start
        corners = (
            ends_by_ink(picture, straightened.line)
            if has_room(straightened.line, LEAST_WIDTH)
            else None
        )
        if corners is None or not has_room(corners, LEAST_WIDTH):
            return
        latin = judged(candidate, clearest(cut_by_ink(picture, corners)), classifier)
        yield latin
        if is_settled(latin):
            return
        straightened = straighten(picture, corners)


def is_settled(attempt: Attempt) -> bool:
    return bool(attempt.reading and not attempt.rejected and not attempt.reading.plate.doubtful)


def judged(candidate: Candidate, cut: CutPlate, classifier: Classifier) -> Attempt:
    """The shipped network judges what is a plate, so that a student's own may misread it."""
    reading = read_cut(cut, classifier)
    if cut.comb and cut.comb.fit < LEAST_FIT:
        return Attempt(candidate, cut.corners, reading, "uneven", cut.comb.fit - 1)
    judge = shipped_classifier()
    opinion = reading if classifier is judge else read_cut(cut, judge)
    merit = opinion.merit + reading.merit / 100
    return Attempt(candidate, cut.corners, reading, None if is_plate(opinion) else "unsure", merit)


def read_corners(
    picture: Picture,
    corners: Corners,
    classifier: Classifier,
    knife: Knife | None = None,
    threshold: float | None = None,
) -> Reading:
    """Read whatever lies between the corners, however little it looks like a plate.

    Without a knife, both are tried.
    """
    if not has_room(corners, 1):
        raise Problem("corners-crossed")
    cuts = [] if knife == "blanks" else [cut_plate(picture, corners, threshold)]
    cuts += [] if knife == "comb" else cut_by_ink(picture, corners, threshold)
    return read_cut(clearest(cuts), classifier)


def clearest(cuts: list[CutPlate]) -> CutPlate:
    """The way of cutting that the shipped network makes the most of."""
    if len(cuts) == 1:
        return cuts[0]
    return max(cuts, key=lambda cut: read_cut(cut, shipped_classifier()).merit)


def has_room(corners: Corners, least_width: float) -> bool:
    width, height = sides(corners)
    return is_convex(corners) and width >= least_width and height >= 1


def one_for_each_place(attempts: list[Attempt]) -> tuple[Attempt, ...]:
    """Several candidates may lead to one plate: the best reading of it stands."""
    kept: list[Attempt] = []
    others = []
    for one in sorted(attempts, key=lambda one: -one.merit):
        if one.rejected:
            others.append(one)
        elif any(overlap(one.corners, other.corners) > SAME_PLATE for other in kept):
            others.append(replace(one, rejected="duplicate"))
        else:
            kept.append(one)
    return (*kept, *others)


def lost_at(candidates: tuple[Candidate, ...], attempts: tuple[Attempt, ...]) -> Step | None:
    if not attempts:
        return "candidates" if candidates else "maps"
    return LOST_AT[attempts[0].rejected] if attempts[0].rejected else None
