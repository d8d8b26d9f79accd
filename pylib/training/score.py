"""Score a plate reader end to end on labelled pictures: `python -m training.score --help`."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

import glassplate
from glassplate.image.overlap import overlap
from glassplate.plates.grammar import TWINS
from glassplate.plates.plate import TRUSTED, Plate, agrees
from glassplate.plates.readers import READERS
from training.data import Labelled, labelled

CHINESE_SETS = ("check/street", "check/parking", "check/provinces")
LATIN_SETS = ("check/latin-eu", "check/latin-us", "check/latin-br")
CHECK_SETS = (*CHINESE_SETS, *LATIN_SETS, "check/no-plates")
SAME_PLACE = 0.2  # overlap; loose, since some labels' corners are approximate


def without_twins(text: str) -> str:
    """Many typefaces have one shape for O and 0, and for I and 1, so each pair scores as one."""
    return text.translate(str.maketrans({letter: digit for digit, letter in TWINS.items()}))


@dataclass(frozen=True)
class Outcome:
    """A label and its answer. A missed plate has no answer, and a stray answer has no label."""

    path: Path
    label: str | None
    answer: Plate | None

    @property
    def texts(self) -> tuple[str, str]:
        """As read, and as labelled."""
        return without_twins(self.answer.text if self.answer else ""), without_twins(
            self.label or ""
        )

    @property
    def exact(self) -> bool:
        return self.answer is not None and str.__eq__(*self.texts)

    @property
    def characters_right(self) -> int:
        """Place by place, so a missed plate has none."""
        return sum(map(str.__eq__, *self.texts))


@dataclass(frozen=True)
class Score:
    plates: int
    exact: int
    characters: int
    characters_right: int
    answers: int
    strays: int  # answers at no labelled plate
    confident: int  # answers at labelled plates
    confident_wrong: int  # in a character that was read, or in their number
    with_chinese: int  # pictures with a Chinese character in any answer

    def __str__(self) -> str:
        return (
            f"{self.exact} of {self.plates} plates ({self.exact / max(self.plates, 1):.1%}), "
            f"{self.characters_right / max(self.characters, 1):.1%} of characters; "
            f"{self.strays} of {self.answers} answers match no label; "
            f"{self.confident} of the others have confidence ≥ {TRUSTED}, "
            f"{self.confident_wrong} of them wrong; "
            f"{self.with_chinese} pictures give a Chinese character"
        )


def outcomes(read: Callable[[Path], Sequence[Plate]], rows: list[Labelled]) -> list[Outcome]:
    by_file = defaultdict(list)
    for row in rows:
        by_file[row.path].append(row)
    return [one for path, labels in by_file.items() for one in pair(labels, read(path))]


def pair(labels: list[Labelled], answers: Sequence[Plate]) -> list[Outcome]:
    """Give each label the surest answer at its place. Without corners, that is the picture."""
    unused = sorted(answers, key=lambda plate: -plate.confidence)
    paired = []
    for label in (label for label in labels if label.text):
        answer = next((plate for plate in unused if lies_on(plate, label)), None)
        unused = [plate for plate in unused if plate is not answer]
        paired.append(Outcome(label.path, label.text, answer))
    return paired + [Outcome(labels[0].path, None, plate) for plate in unused]


def lies_on(plate: Plate, label: Labelled) -> bool:
    if label.corners is None or plate.text == label.text:
        return True
    return overlap(np.array(plate.corners), label.corners) > SAME_PLACE


def tally(results: list[Outcome]) -> Score:
    labels = [one.label for one in results if one.label]
    confident = [
        one for one in results if one.label and one.answer and one.answer.confidence >= TRUSTED
    ]
    return Score(
        plates=len(labels),
        exact=sum(one.exact for one in results),
        characters=sum(map(len, labels)),
        characters_right=sum(one.characters_right for one in results),
        answers=sum(one.answer is not None for one in results),
        strays=len(results) - len(labels),
        confident=len(confident),
        confident_wrong=sum(not agrees(*one.texts) for one in confident),
        with_chinese=len({one.path for one in results if not one.texts[0].isascii()}),
    )


def score(folder: str, read: Callable[[Path], Sequence[Plate]]) -> Score:
    return tally(outcomes(read, labelled(folder)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folders", nargs="*", default=CHECK_SETS, help="of a train/ folder, the held-out slice")
    add("--reader", choices=READERS)
    add("--coding", help="classic reader: binary or one-hot")
    add("--weights", help="classic reader: the folder of another BP network")
    add("--mistakes", action="store_true", help="list every wrong, missed and stray answer")
    given = parser.parse_args()
    read = partial(glassplate.read, reader=given.reader, coding=given.coding, weights=given.weights)
    for folder in given.folders:
        rows = [row for row in labelled(folder) if row.held_out or not folder.startswith("train")]
        results = outcomes(read, rows)
        print(f"{folder}: {tally(results)}")
        for one in results:
            if given.mistakes and not one.exact:
                answer = f"{one.answer.text} {one.answer.confidence:.2f}" if one.answer else "-"
                print(f"  {one.path.name}  {one.label or '-'}  read as {answer}")


if __name__ == "__main__":
    main()
