"""The textbook's four tests: lines of digits, of letters and of Chinese characters, and plates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from glassplate.characters.classifier import Classifier
from glassplate.image.picture import Picture
from glassplate.plates.readers import read_plates
from glassplate.text.reading import read_line
from glassplate.text.scoring import characters_right


@dataclass(frozen=True)
class Question:
    picture: Picture
    text: str
    is_plate: bool


@dataclass(frozen=True)
class Mark:
    reading: str
    right: int
    out_of: int
    untaught: int  # how many of its characters the network has no class for


def marks(classifier: Classifier, questions: Sequence[Question]) -> Iterator[Mark]:
    for question in questions:
        if question.is_plate:
            plates = read_plates(question.picture, "classic", classifier)
            reading = plates[0].text if plates else ""
        else:
            reading = read_line(question.picture, classifier).text
        untaught = sum(sign not in classifier.alphabet for sign in question.text)
        yield Mark(reading, characters_right(reading, question.text), len(question.text), untaught)
