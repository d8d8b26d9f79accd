"""One steady answer from the frames of a camera, each of which may misread or miss a plate."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from glassplate.image.warp import sides
from glassplate.plates.plate import Plate, agrees

MEMORY = 9  # sightings that vote; about a second of video
CONFIRMATIONS = 2  # sightings before a plate is shown, so that a one-frame phantom never is
PATIENCE = 4  # frames that a plate may go unseen before it is forgotten
REACH = 0.5  # plate widths that a plate may move between frames and be known by its place


@dataclass(frozen=True)
class Track:
    """One plate, followed from frame to frame."""

    sightings: tuple[Plate, ...]  # the newest last
    unseen: int = 0  # frames since the last of them


def follow(tracks: Sequence[Track], plates: Sequence[Plate]) -> list[Track]:
    """The tracks after one more frame, in which these plates were read."""
    unclaimed, followed = list(plates), []
    for track in tracks:
        last = track.sightings[-1]
        nearest = min(unclaimed, key=lambda plate: distance(last, plate), default=None)
        if nearest and distance(last, nearest) <= REACH:
            unclaimed.remove(nearest)
            followed.append(Track((*track.sightings, nearest)[-MEMORY:]))
        elif track.unseen < PATIENCE:
            followed.append(replace(track, unseen=track.unseen + 1))
    return followed + [Track((plate,)) for plate in unclaimed]


def distance(before: Plate, now: Plate) -> float:
    """How far a plate has moved, in plate widths. The same text is the same plate anywhere."""
    if before.text == now.text:
        return 0
    old, new = np.array(before.corners), np.array(now.corners)
    return float(np.hypot(*(new - old).mean(axis=0))) / max(1, sides(old)[0])


def steadied(tracks: Sequence[Track]) -> list[Plate]:
    return [vote(track.sightings) for track in tracks if len(track.sightings) >= CONFIRMATIONS]


def vote(sightings: Sequence[Plate]) -> Plate:
    """The text with the most confidence behind it, where the plate was last seen.

    Whole texts vote, since a mixture of their characters might be no plate that was seen. One with
    a ? votes for every text that it agrees with. Frames that disagree lower the confidence.
    """

    def support(plate: Plate) -> float:
        return sum(other.confidence for other in sightings if agrees(other.text, plate.text))

    best = max(sightings, key=lambda plate: (support(plate), plate.confidence))
    share = support(best) / (sum(plate.confidence for plate in sightings) or 1)
    return replace(best, confidence=best.confidence * share, corners=sightings[-1].corners)
