"""Made-up plate numbers, with all provinces equally likely, and text that is no plate's."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from numpy.random import Generator

from glassplate.characters.alphabet import DIGITS, LETTERS
from glassplate.plates.grammar import OFFICES, PROVINCES, SERIAL, SERIAL_LETTERS, Form

T = TypeVar("T")

# Offices are lettered from A, so a small province seldom gets far into the alphabet.
LAST_OFFICE = dict(zip(PROVINCES, "QRTMMPKRNNLSKMYVSNZRFHZJSJKPHES", strict=True))
LOOKALIKES = "0DQ0DQ8B8BG6C1T7PRFE5S2Z"
# Characters outside the alphabet, whose right reading is ?.
STRANGERS = (
    "台临试超民航应急消边通森金水电军海空北沈兰济南广成农林场内厂机特挖装载德国风龙福乐东西华"
)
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
        if allowed == OFFICES and text in LAST_OFFICE and rng.random() < 0.7:
            allowed = SERIAL_LETTERS[: SERIAL_LETTERS.index(LAST_OFFICE[text]) + 1]
        elif allowed == SERIAL and place > 2 and rng.random() < repeat_share:
            allowed = text[-1]
        elif allowed == SERIAL:
            is_letter = rng.random() < letter_share * (1.4 - 0.13 * place)
            allowed = SERIAL_LETTERS if is_letter else DIGITS
        text += pick(rng, allowed)
    return text


def strange_number(rng: Generator, form: Form) -> str:
    """With a character at one end that no plate has."""
    text, stranger = plate_number(rng, form), pick(rng, STRANGERS)
    return stranger + text[1:] if rng.random() < 0.75 else text[:-1] + stranger


def latin_number(rng: Generator, shape: str) -> str:
    """In the shape, A is a letter, 9 a digit and X either. Other marks stay as they are."""
    pools = {"A": LETTERS, "9": DIGITS, "X": LETTERS + DIGITS}
    if rng.random() < 0.2:
        pools = {"A": "ODQBGCMNWHKXVYUIJTEFPRSZ", "9": "0086153724", "X": LOOKALIKES + "MNWHVY"}
    repeat_share, text = pick(rng, [0, 0, 0, 0.15, 0.5]), ""
    for mark in shape:
        pool = pools.get(mark, mark)
        repeats = text and text[-1] in pool and rng.random() < repeat_share
        text += text[-1] if repeats else pick(rng, pool)
    return text


def word(rng: Generator) -> str:
    """Letters that could be said aloud, as most lettering that is no plate's can."""
    starts = [*"bcdfghklmnprsttvwz", "st", "ch", "tr", "br", "sh", "pl", "gr"]
    sounds = [pick(rng, starts) + pick(rng, "aaeeeiioouy") for _ in range(rng.integers(1, 5))]
    letters = "".join(sounds)[pick(rng, [0, 0, 1]) :] + pick(
        rng, ["", "n", "s", "r", "t", "l", "x"]
    )
    return pick(rng, [str.upper, str.upper, str.upper, str.title, str.lower])(
        letters + "a" * (len(letters) < 2)
    )


def slogan(rng: Generator) -> str:
    return " ".join(word(rng) for _ in range(pick(rng, [1, 2, 2, 3])))


def drill(rng: Generator, form: Form) -> str:
    """No legal number, but crowded with the hard cases, which a legal one has few of."""
    pools = [pick(rng, [PROVINCES, PROVINCES, LOOKALIKES]) for _ in form.pattern[1:]]
    return "".join(pick(rng, pool) for pool in (PROVINCES, *pools))


def sign_text(rng: Generator) -> str:
    """A timestamp, a telephone number, a word or a notice."""
    if rng.random() < 0.5:
        return word(rng) + pick(
            rng, ["", "", "", f" {word(rng)}", f" {rng.integers(10 ** rng.integers(2, 7))}", ".com"]
        )
    pools = {"9": DIGITS, "A": LETTERS, "a": "abcdehiklmnorstuy"}
    pools["字"] = COMMON_CHARACTERS
    shapes = "2099-19-99 99:99:99 2099/9/99 99-99-99 9999999 9999999"
    shapes += " 99999999 99999999 139999999 999-9999 99.999"
    shapes += " 99 999 9999 $9.99 99% 9:99 A-99 No.99 AAA AAAA Aaaaaaa 999ml 99km/h"
    shapes += " 字字字字 字字字字字 字字字字字字 字字:9999"
    shapes += " 字字999字 2099年9月 99字99字99 字字字AAA"
    return "".join(pick(rng, pools.get(mark, mark)) for mark in pick(rng, shapes.split()))
