"""The kinds of plate, and how usual a number is on each. It gives odds, and bans nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from glassplate.characters.alphabet import DIGITS, LETTERS, UNKNOWN
from glassplate.plates.layouts import (
    FOUR_THREE,
    MOTORCYCLE,
    NEW_ENERGY,
    ONE_ROW,
    POLICE,
    THREE_FOUR,
    TRACTOR,
    TWO_ROWS,
    Layout,
)

PROVINCES = "京津冀晋蒙辽吉黑沪苏浙皖闽赣鲁豫鄂湘粤桂琼渝川贵云藏陕甘青宁新"
SERIAL_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would pass for 1 and 0
SERIAL = DIGITS + SERIAL_LETTERS
OFFICES = SERIAL_LETTERS + "O"  # the second character names the issuing office
ENERGY_CODES = "DABCEFGHJK"  # five for electric vehicles, five for hybrids
SUFFIXES = "学挂警港澳使领"
ALPHABET = DIGITS + LETTERS + PROVINCES + SUFFIXES
TWINS = {"0": "O", "1": "I"}  # digits, and the letters that many plates stamp with the same die

# Odds against a usual number's 1. They tip a doubtful reading, and a clear one outweighs them.
MISFIT = 0.005  # fits no form of its kind
EXTRA_LETTER = 0.15  # for each letter where a serial seldom has one
LATIN_LENGTHS = {2: 0.1, 3: 0.2, 4: 0.5, **dict.fromkeys(range(5, 11), 1.0)}

Kind: TypeAlias = Literal["blue", "yellow", "green", "white", "black", "latin"]
KINDS: tuple[Kind, ...] = get_args(Kind)
CHINESE_KINDS = KINDS[:-1]


@dataclass(frozen=True)
class Form:
    """One legal sort of plate. `pattern` holds the characters allowed in each of its cells."""

    name: str
    kind: Kind
    layout: Layout
    pattern: tuple[str, ...]
    most_letters: tuple[tuple[int, int, int], ...] = ((2, 7, 2),)  # from, before, and how many

    def spelt(self, text: str) -> str:
        """With the letter for its twin, wherever only the letter may stand."""
        return "".join(
            TWINS[mark] if mark not in allowed and TWINS.get(mark, UNKNOWN) in allowed else mark
            for mark, allowed in zip(text, self.pattern, strict=True)
        )

    def allows(self, text: str) -> bool:
        return len(text) == len(self.pattern) and all(
            mark in allowed or mark == UNKNOWN
            for mark, allowed in zip(self.spelt(text), self.pattern, strict=True)
        )

    def odds(self, text: str) -> float:
        """For a text that it allows."""
        extra = sum(
            max(sum(mark in LETTERS for mark in text[start:end]) - most, 0)
            for start, end, most in self.most_letters
        )
        return max(EXTRA_LETTER**extra, 2 * MISFIT)


def serial(length: int) -> tuple[str, ...]:
    return (SERIAL,) * length


ISSUER = (PROVINCES, OFFICES)
FORMS = (
    Form("blue", "blue", ONE_ROW, (*ISSUER, *serial(5))),
    Form("yellow", "yellow", ONE_ROW, (*ISSUER, *serial(5))),
    Form("driving-school", "yellow", ONE_ROW, (*ISSUER, *serial(4), "学")),
    Form("green-car", "green", NEW_ENERGY, (*ISSUER, ENERGY_CODES, *serial(5)), ((4, 8, 0),)),
    Form("green-large", "green", NEW_ENERGY, (*ISSUER, *serial(5), ENERGY_CODES), ((2, 7, 0),)),
    Form("police", "white", POLICE, (*ISSUER, *serial(4), "警")),
    Form("black", "black", ONE_ROW, (*ISSUER, *serial(5))),
    Form("cross-border", "black", ONE_ROW, ("粤", "Z", *serial(4), "港澳")),
    Form("embassy", "black", THREE_FOUR, (*(DIGITS,) * 6, "使")),
    Form("embassy-2014", "black", FOUR_THREE, ("使", *(DIGITS,) * 6)),
    Form("consulate", "black", FOUR_THREE, (PROVINCES, *(DIGITS,) * 5, "领")),
    Form("consulate-2014", "black", ONE_ROW, (*ISSUER, *(DIGITS,) * 4, "领")),
    Form("military", "white", ONE_ROW, (SERIAL_LETTERS, OFFICES, *(DIGITS,) * 5)),
    Form("tractor", "green", TRACTOR, (PROVINCES, DIGITS, DIGITS, *serial(5))),
    Form("yellow-two-rows", "yellow", TWO_ROWS, (*ISSUER, *serial(5))),
    Form("trailer", "yellow", TWO_ROWS, (*ISSUER, *serial(4), "挂")),
    Form("motorcycle", "yellow", MOTORCYCLE, (*ISSUER, *serial(5))),
    Form("light-motorcycle", "blue", MOTORCYCLE, (*ISSUER, *serial(5))),
)


def best_form(text: str, kind: Kind, forms: Sequence[Form]) -> tuple[Form | None, float]:
    """The form of this kind that suits a text best, if any does, and the odds of that text."""
    if kind == "latin":  # of any country, so there is no form
        return None, LATIN_LENGTHS.get(len(text), MISFIT) if text.isascii() else 0
    fits = [(form, form.odds(text)) for form in forms if form.kind == kind and form.allows(text)]
    return max(fits, key=lambda fit: fit[1], default=(None, MISFIT))
