"""The share of characters read rightly, on lines and on plates that training never saw."""

from collections.abc import Iterable

import numpy as np

from glassplate.characters.classifier import Classifier
from glassplate.photo import open_picture
from glassplate.plates.grammar import FORMS
from glassplate.plates.readers import read_plates
from glassplate.text.reading import read_line
from glassplate.text.scoring import characters_right
from training.samples.flat import random_text
from training.text.lines import SCRIPTS, random_line
from training.text.pictures import photographed

SEED = 2
ONE_ROW_FORMS = [form for form in FORMS if form.name in ("blue", "yellow", "green-car")]


def share_right(pairs: Iterable[tuple[str, str]]) -> float:
    right, total = np.sum([(characters_right(read, true), len(true)) for read, true in pairs], 0)
    return float(right / total)


def on_lines(script: str, count: int) -> float:
    rng = np.random.default_rng(SEED)
    lines = (random_line(*SCRIPTS[script], rng) for _ in range(count))
    return share_right((read_line(open_picture(image)).text, text) for image, text in lines)


def on_plates(classifier: Classifier, count: int) -> float:
    rng, pairs = np.random.default_rng(SEED), []
    for number in range(count):
        form = ONE_ROW_FORMS[number % len(ONE_ROW_FORMS)]
        text = random_text(form, rng)
        plates = read_plates(
            open_picture(photographed(text, form.name, rng)), "classic", classifier
        )
        pairs.append((plates[0].text if plates else "", text))
    return share_right(pairs)


def report() -> None:
    for script in SCRIPTS:
        print(f"{script}: {on_lines(script, 200):.1%} of the characters in 200 lines")
