"""Hard pictures made from labelled ones: `python -m training.trials --help`."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from PIL import Image, ImageDraw

import glassplate
from glassplate.characters.alphabet import UNKNOWN
from glassplate.image.warp import sides, within
from glassplate.plates.layouts import NEW_ENERGY, ONE_ROW
from glassplate.plates.plate import TRUSTED, Plate, agrees
from glassplate.plates.readers import READERS
from training.data import Labelled, labelled

Read: TypeAlias = Callable[[Image.Image], Sequence[Plate]]

TWELVE_MEGAPIXELS = (4000, 3000)
FAR = (70, 100)  # pixels, of a distant plate's width


class Hidden(NamedTuple):
    """Shares of the pictures."""

    right: float  # with one ? in the right place
    whole: float  # read as a plate with no ?, other than the true one
    whole_and_trusted: float
    wrong_of_trusted: float  # of the answers at 0.9 or more, those with a wrong character


def with_one_hidden(rows: Sequence[Labelled], cut: bool) -> Iterator[tuple[Image.Image, str, str]]:
    """Each photo with one character under a patch or past its edge; that text, and the true one."""
    rng = np.random.default_rng(0)
    for row in rows:
        assert row.corners is not None
        layout, last = NEW_ENERGY if len(row.text) == 8 else ONE_ROW, len(row.text) - 1
        place = int(rng.choice([0, last]) if cut else rng.integers(last + 1))
        (x, _, width, _), length = layout.cells[place], layout.size[0]
        cell = within(row.corners, (x - 4) / length, 0.05, (x + width + 4) / length, 0.95)
        photo = Image.fromarray(row.pixels())
        if cut:
            left, right = cell[[0, 3], 0].mean(), cell[[1, 2], 0].mean()
            photo = photo.crop((0, 0, left, photo.height) if place else (right, 0, *photo.size))
        else:
            ImageDraw.Draw(photo).polygon(cell.ravel().tolist(), tuple(rng.integers(0, 256, 3)))
        yield photo, row.text[:place] + UNKNOWN + row.text[place + 1 :], row.text


def hidden(read: Read, rows: Sequence[Labelled], cut: bool) -> Hidden:
    right = whole = whole_and_trusted = trusted = wrong = 0
    for photo, seen, true in with_one_hidden(rows, cut):
        for plate in read(photo)[:1]:
            is_another = UNKNOWN not in plate.text and plate.text != true
            is_trusted = plate.confidence >= TRUSTED
            right += plate.text == seen
            whole += is_another
            whole_and_trusted += is_another and is_trusted
            trusted += is_trusted
            wrong += is_trusted and not agrees(plate.text, true)
    count = len(rows)
    return Hidden(right / count, whole / count, whole_and_trusted / count, wrong / max(trusted, 1))


def car(row: Labelled, plate_width: float, size: tuple[int, int]) -> Image.Image:
    """The part of a photo around its plate, scaled until the plate is so wide."""
    assert row.corners is not None
    photo, scale = Image.fromarray(row.pixels()), plate_width / sides(row.corners)[0]
    photo = photo.resize((round(photo.width * scale), round(photo.height * scale)))
    left, top = row.corners.mean(axis=0) * scale - np.divide(size, 2)
    return photo.crop((round(left), round(top), round(left) + size[0], round(top) + size[1]))


def crowds(
    rows: Sequence[Labelled], count: int, near: bool
) -> Iterator[tuple[Image.Image, list[str]]]:
    """Pictures of so many distant cars, perhaps above a near one, each with its texts."""
    rng = np.random.default_rng(0)
    for first in range(0, len(rows) - count + 1, count):
        photo, far = Image.new("RGB", TWELVE_MEGAPIXELS, "grey"), rows[first : first + count]
        if near:
            photo.paste(car(rows[first - 1], 700, (2400, 1900)), (800, 1100))
        for number, row in enumerate(far):
            place = np.multiply(divmod(number, 10)[::-1], (400, 500)) + rng.integers(0, 40, 2)
            photo.paste(car(row, rng.uniform(*FAR), (360, 460)), tuple(place.tolist()))
        yield photo, [row.text for row in far]


def share_of_distant(read: Read, rows: Sequence[Labelled], count: int, near: bool) -> float:
    found: list[bool] = []
    for photo, texts in crowds(rows, count, near):
        answers = {plate.text for plate in read(photo)}
        found += [text in answers for text in texts]
    return float(np.mean(found))


def share_kept_when_turned(
    read: Read, rows: Sequence[Labelled], turns: Sequence[int]
) -> list[float]:
    """Of the right readings, the share left after each turn, in degrees."""
    labels = {row.text for row in rows}
    upright, kept = 0, np.zeros(len(turns))
    for row in {row.path: row for row in rows}.values():
        photo = Image.fromarray(row.pixels())
        right = {plate.text for plate in read(photo)} & labels
        turned = [photo.rotate(by, Image.Resampling.BILINEAR, expand=True) for by in turns]
        upright += len(right)
        kept += [len(right & {plate.text for plate in read(each)}) for each in turned]
    return list((kept / upright).tolist())


def report(read: Read, parking: Sequence[Labelled], street: Sequence[Labelled]) -> None:
    for name, cut in (("covered", False), ("cut off", True)):
        shares = hidden(read, parking, cut)._asdict().items()
        print(f"One character {name}:", *(f"{key} {share:.1%}" for key, share in shares))
    print(f"Twenty behind a near car: {share_of_distant(read, parking, 20, near=True):.1%}")
    print(f"A collage of sixty: {share_of_distant(read, parking, 60, near=False):.1%}")
    turns = (25, -25, 90, 180, 270)
    kept = zip(turns, share_kept_when_turned(read, street, turns), strict=True)
    print("Kept when turned:", *(f"{by}° {share:.1%}" for by, share in kept))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reader", choices=READERS)
    parser.add_argument("--held-out", action="store_true", help="use train/, and not check/")
    given = parser.parse_args()

    def read(photo: Image.Image) -> list[Plate]:
        return glassplate.read(photo, given.reader)

    if given.held_out:
        rows = [row for row in labelled("train/parking-scenes") if row.held_out]
        report(read, rows, rows[::3])
    else:
        report(read, labelled("check/parking"), labelled("check/street"))


if __name__ == "__main__":
    main()
