"""From a plate that has been cut to its text, and whether that is a plate's text at all."""

import math
import re
from dataclasses import dataclass

from glassplate.characters.alphabet import UNKNOWN
from glassplate.characters.classifier import Classifier, classify
from glassplate.plates.classic.cutting import TEXT_AREA, CutPlate
from glassplate.plates.classic.decode import Character, ground_kind, spell, spell_latin
from glassplate.plates.classic.maps import plate_colours
from glassplate.plates.grammar import FORMS
from glassplate.plates.plate import MAJORITY, Plate, as_points

LEAST_SURENESS = 0.7  # the characters' mean confidence; rubbish seldom gets half
LEAST_PROVINCE = 0.01  # share; a timestamp's characters are clear, but none is a province
LEAST_COLOUR = 0.3  # of the ground, on a colour map, to pass for Chinese with no province
LEAST_LATIN = 5.1  # characters read surely; five may be the lower of two rows
FAINTEST = 0.2  # confidence, of a plate that no comb vouches for
CUTS_WEIGHT = 1  # characters, for each unit of the logarithm of the cuts' sureness
CHINESE_BONUS = 5  # characters, on a ground fully of a Chinese plate's colour


@dataclass(frozen=True)
class Reading:
    """One plate, from its corners on."""

    cut: CutPlate
    characters: tuple[Character, ...]
    plate: Plate

    @property
    def read(self) -> float:
        """How many of its characters are likely to be right."""
        return sum(character.share for character in self.characters)

    @property
    def merit(self) -> float:
        """The right characters less the wrong, with what the cuts and the colour say."""
        colour = CHINESE_BONUS * ground_colour(self.cut) if self.cut.comb else 0
        cuts = CUTS_WEIGHT * math.log(self.cut.segments.sureness + 0.01)
        return 2 * self.read - len(self.characters) + cuts + colour


def read_cut(cut: CutPlate, classifier: Classifier) -> Reading:
    """Name each character, and spell the plate under the grammar."""
    verdicts, kind = classify(classifier, cut.segments.inks), ground_kind(cut)
    if cut.comb:
        forms = [form for form in FORMS if (form.kind, form.layout) == (kind, cut.comb.layout)]
        characters = spell(verdicts, classifier, forms)
    else:
        characters = spell_latin(verdicts, classifier, cut.segments.boxes)
    text = "".join(character.text for character in characters)
    confidences = tuple(0 if each.text == UNKNOWN else each.share for each in characters)
    confidence = (
        cut.segments.sureness * math.prod(filter(None, confidences)) if any(confidences) else 0
    )
    head = cut.comb.layout.head if cut.comb else 0
    return Reading(
        cut, characters, Plate(text, confidence, kind, as_points(cut.corners), confidences, 1, head)
    )


def ground_colour(cut: CutPlate) -> float:
    """How blue it is under light ink, or green under dark. Yellow plates are common everywhere."""
    blue, _, green = plate_colours(cut.straight[TEXT_AREA].mean(axis=(0, 1)))
    return float(blue if cut.binary.light_ink else green)


def is_plate(reading: Reading) -> bool:
    if reading.read < LEAST_SURENESS * len(reading.characters):
        return False
    if reading.cut.comb:
        first = reading.characters[0]
        is_hidden = first.verdict.likelihoods.max() < MAJORITY
        return first.share >= LEAST_PROVINCE or (
            is_hidden and ground_colour(reading.cut) > LEAST_COLOUR
        )
    # A word has no digit, a timestamp no letter, and a fence nothing but ones.
    text = reading.plate.text
    is_mixed = re.search("[A-HJ-NP-Z]", text) and re.search("[0-9]|[OI]{2}", text)
    return bool(is_mixed) and reading.read >= LEAST_LATIN and reading.plate.confidence >= FAINTEST
