from itertools import groupby, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glassplate.plates.grammar import FORMS, Form, is_legal
from glassplate.plates.layouts import ONE_ROW
from glassplate.plates.neural.ctc import SYMBOLS, decode


def columns(*choices):
    """Probabilities from one {symbol: probability} a column; a bare symbol is certain."""
    table = np.zeros((len(choices), len(SYMBOLS)))
    for row, choice in zip(table, choices, strict=True):
        for symbol, probability in ({choice: 1} if isinstance(choice, str) else choice).items():
            row[SYMBOLS.index(symbol)] = probability
    return table


def spelt(path):
    return "".join(symbol for symbol, _ in groupby(path)).replace("·", "")


def test_repeats_merge_unless_a_blank_parts_them():
    (spelling,) = decode(columns(*"京京·A·88·8·8·88·8"), FORMS)
    assert (spelling.text, spelling.probability) == ("京A88888", 1)
    assert "".join(SYMBOLS[symbol] for symbol in spelling.path) == "京京·A·88·8·8·88·8"


def test_the_grammar_overrules_a_likelier_illegal_symbol():
    (spelling,) = decode(columns("京", {"8": 0.7, "B": 0.3}, *"12345"), FORMS)
    assert spelling.text == "京B12345"
    assert spelling.probability == pytest.approx(0.3)


def test_a_zero_in_second_place_is_the_letter():
    assert decode(columns(*"京0·01020"), FORMS)[0].text == "京O01020"


@pytest.mark.parametrize("text", ["20140512", "京A1234", "京A123456", "京A1234港"])
def test_what_no_plate_can_say_gives_nothing(text):
    assert decode(columns(*text), FORMS) == []


def test_without_pruning_probabilities_match_a_sum_over_every_path(monkeypatch):
    monkeypatch.setattr("glassplate.plates.neural.ctc.NEGLIGIBLE", 0)
    monkeypatch.setattr("glassplate.plates.neural.ctc.BEAM_WIDTH", 1000)
    symbols, toy = "·12", Form("toy", "blue", ONE_ROW, ("12", "12"))
    table = np.random.default_rng(0).dirichlet(np.full(3, 5), size=5)
    totals = dict.fromkeys(["11", "12", "21", "22"], 0)
    for path in product(range(3), repeat=5):
        text = spelt(symbols[index] for index in path)
        if text in totals:
            totals[text] += table[range(5), path].prod()
    spellings = decode(columns(*(dict(zip(symbols, row, strict=True)) for row in table)), (toy,))
    assert {each.text: each.probability for each in spellings} == pytest.approx(totals)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 10**6))
def test_a_disturbed_reading_is_legal_and_its_path_spells_it(seed):
    noise = np.random.default_rng(seed).dirichlet(np.full(len(SYMBOLS), 0.02), size=16)
    spellings = decode(0.8 * columns(*"·粤·B·D·1·2·3·4·5") + 0.2 * noise, FORMS)
    assert spellings
    for spelling in spellings:
        assert is_legal(spelling.text)
        assert spelt(SYMBOLS[symbol] for symbol in spelling.path) == spelling.text.replace("O", "0")
