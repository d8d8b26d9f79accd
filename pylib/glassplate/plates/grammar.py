"""The kinds of plate, and the characters that each allows at each position."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from glassplate.plates.layouts import MOTORCYCLE, NEW_ENERGY, ONE_ROW, POLICE, TWO_ROWS, Layout

PROVINCES = "京津冀晋蒙辽吉黑沪苏浙皖闽赣鲁豫鄂湘粤桂琼渝川贵云藏陕甘青宁新"
DIGITS = "0123456789"
SERIAL_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would pass for 1 and 0
SERIAL = DIGITS + SERIAL_LETTERS
OFFICES = SERIAL_LETTERS + "O"  # the second character names the issuing office
ENERGY_CODES = "DABCEFGHJK"  # five for electric vehicles, five for hybrids
SUFFIXES = "学挂警港澳"
ALPHABET = DIGITS + OFFICES + PROVINCES + SUFFIXES

Kind: TypeAlias = Literal["blue", "yellow", "green", "white", "black"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True)
class Form:
    """One legal sort of plate. `pattern` holds the characters allowed in each of its cells."""

    name: str
    kind: Kind
    layout: Layout
    pattern: tuple[str, ...]

    def allows(self, text: str) -> bool:
        return len(text) == len(self.pattern) and all(map(str.__contains__, self.pattern, text))


def serial(length: int) -> tuple[str, ...]:
    return (SERIAL,) * length


ISSUER = (PROVINCES, OFFICES)
FORMS = (
    Form("blue", "blue", ONE_ROW, (*ISSUER, *serial(5))),
    Form("yellow", "yellow", ONE_ROW, (*ISSUER, *serial(5))),
    Form("driving-school", "yellow", ONE_ROW, (*ISSUER, *serial(4), "学")),
    Form("green-car", "green", NEW_ENERGY, (*ISSUER, ENERGY_CODES, *serial(5))),
    Form("green-large", "green", NEW_ENERGY, (*ISSUER, *serial(5), ENERGY_CODES)),
    Form("police", "white", POLICE, (*ISSUER, *serial(4), "警")),
    Form("black", "black", ONE_ROW, (*ISSUER, *serial(5))),
    Form("cross-border", "black", ONE_ROW, ("粤", "Z", *serial(4), "港澳")),
    Form("yellow-two-rows", "yellow", TWO_ROWS, (*ISSUER, *serial(5))),
    Form("trailer", "yellow", TWO_ROWS, (*ISSUER, *serial(4), "挂")),
    Form("motorcycle", "yellow", MOTORCYCLE, (*ISSUER, *serial(5))),
    Form("light-motorcycle", "blue", MOTORCYCLE, (*ISSUER, *serial(5))),
)


def is_legal(text: str) -> bool:
    return any(form.allows(text) for form in FORMS)
