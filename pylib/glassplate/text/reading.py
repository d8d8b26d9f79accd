"""Read the characters in a picture, with the shipped network or the user's own."""

from dataclasses import dataclass

from glassplate.characters.archive import shipped
from glassplate.characters.classifier import Classifier, Preparation, Verdict, classify, likeliest
from glassplate.image.picture import Picture
from glassplate.problem import Problem
from glassplate.text import digitrec
from glassplate.text.cutting import Cutting, cut, look

MOST_CHARACTERS = 1000  # in one picture


@dataclass(frozen=True)
class LineReading:
    cutting: Cutting
    alphabet: str
    verdicts: tuple[Verdict, ...]
    text: str
    confidences: tuple[float, ...]


def read_line(picture: Picture, classifier: Classifier | None = None) -> LineReading:
    """The shipped network also weighs a character's neighbours; a user's speaks for itself."""
    network = classifier or shipped("text")
    cutting = cut_for(picture, network.preparation)
    verdicts = classify(network, [character.ink for character in cutting.characters])
    allowed = [network.alphabet] * len(verdicts) if classifier else cutting.guess
    answers = [likeliest(network, *pair) for pair in zip(verdicts, allowed, strict=True)]
    text = "".join(character for character, _ in answers)
    confidences = tuple(likelihood for _, likelihood in answers)
    return LineReading(cutting, network.alphabet, tuple(verdicts), text, confidences)


def cut_for(picture: Picture, preparation: Preparation = "glassplate") -> Cutting:
    """Cut a picture in the way that a network expects."""
    if preparation == "digitrec" and digitrec.suits(colour := look(picture, (0, 0, *picture.size))):
        cutting = digitrec.cut(colour)
    else:
        cutting = cut(picture)
    if len(cutting.characters) > MOST_CHARACTERS:
        raise Problem("text-too-long", limit=MOST_CHARACTERS)
    return cutting
