"""Made-up plate numbers, with all provinces equally likely, and text that is no plate's."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from numpy.random import Generator

from glassplate.plates.grammar import DIGITS, OFFICES, PROVINCES, SERIAL, SERIAL_LETTERS, Form

T = TypeVar("T")

# Offices are lettered from A, so a small province seldom gets far into the alphabet.
LAST_OFFICE = dict(zip(PROVINCES, "QRTMMPKRNNLSKMYVSNZRFHZJSJKPHES", strict=True))
LOOKALIKES = "0DQ0DQ8B8BG6C1T7PRFE5S2Z"
COMMON_CHARACTERS = (
    "停车场出入口禁止行路街区市中国电话公司店限速时间方向号牌地点大小东西南北安全服务汽修美食银"
)


def pick(rng: Generator, choices: Sequence[T]) -> T:
    return choices[int(rng.random() * len(choices))]


def pick_weighted(rng: Generator, weights: Mapping[T, float]) -> T:
    remainder = rng.random() * sum(weights.values())
    for choice, weight in weights.items():
        remainder -= weight
        if remainder <= 0:
            return choice
    raise ValueError("The weights must be positive.")


def plate_number(rng: Generator, form: Form) -> str:
    letter_share = pick(rng, [0.1, 0.25, 0.5])
    repeat_share = pick(rng, [0, 0, 0, 0.2, 0.75])  # people pay for 88888, and CTC must count it
    text = ""
    for place, allowed in enumerate(form.pattern):
        if allowed == OFFICES and rng.random() < 0.7:
            allowed = SERIAL_LETTERS[: SERIAL_LETTERS.index(LAST_OFFICE[text]) + 1]
        elif allowed == SERIAL and place > 2 and rng.random() < repeat_share:
            allowed = text[-1]
        elif allowed == SERIAL:
            is_letter = rng.random() < letter_share * (1.4 - 0.13 * place)
            allowed = SERIAL_LETTERS if is_letter else DIGITS
        text += pick(rng, allowed)
    return text


def drill(rng: Generator, form: Form) -> str:
    """No legal number, but crowded with the hard cases, which a legal one has few of."""
    pools = [pick(rng, [PROVINCES, PROVINCES, LOOKALIKES]) for _ in form.pattern[1:]]
    return "".join(pick(rng, pool) for pool in (PROVINCES, *pools))


def sign_text(rng: Generator) -> str:
    """A timestamp, a telephone number, a word or a notice."""
    pools = {"9": DIGITS, "A": SERIAL_LETTERS + "IO", "a": "abcdehiklmnorstuy"}
    pools["字"] = COMMON_CHARACTERS
    shapes = "2099-19-99 99:99:99 2099/9/99 99-99-99 9999999 99999999 139999999 999-9999 99.999"
    shapes += " AAAAAA AAAAAAAA Aaaaaaa AAA999 99km/h 字字字字 字字字字字 字字字字字字 字字:9999"
    shapes += " 字字999字 2099年9月 99字99字99 字字字AAA"
    return "".join(pick(rng, pools.get(mark, mark)) for mark in pick(rng, shapes.split()))
