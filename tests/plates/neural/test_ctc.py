from collections import Counter
from itertools import groupby, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glassplate.plates.neural.ctc import beam_search, spans_of

SYMBOLS = "·京AB128"


def certain(path):
    return np.eye(len(SYMBOLS))[[*map(SYMBOLS.index, path)]]


def spelt(path):
    return "".join(SYMBOLS[symbol] for symbol, _ in groupby(path)).replace("·", "")


def test_repeats_merge_unless_a_blank_parts_them():
    (spelling,) = beam_search(certain("京京·A·88·8·8·88·8"), SYMBOLS)
    assert (spelling.text, spelling.probability) == ("京A88888", 1)
    assert spans_of(spelling.path)[:4] == [(0, 2), (3, 4), (5, 7), (8, 9)]


def test_without_pruning_probabilities_match_a_sum_over_every_path(monkeypatch):
    monkeypatch.setattr("glassplate.plates.neural.ctc.NEGLIGIBLE", 0)
    monkeypatch.setattr("glassplate.plates.neural.ctc.BEAM_WIDTH", 1000)
    table, totals = np.random.default_rng(0).dirichlet(np.full(3, 5), size=5), Counter()
    for path in product(range(3), repeat=5):
        totals[spelt(path)] += table[range(5), path].prod()
    spellings = beam_search(table, SYMBOLS)
    assert {each.text: each.probability for each in spellings} == pytest.approx(dict(totals))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 10**6))
def test_each_text_of_a_disturbed_reading_is_spelt_by_its_path(seed):
    noise = np.random.default_rng(seed).dirichlet(np.full(len(SYMBOLS), 0.05), size=12)
    spellings = beam_search(0.8 * certain("·京·B·1·2·8·8") + 0.2 * noise, SYMBOLS)
    assert spellings
    assert [spelt(each.path) for each in spellings] == [each.text for each in spellings]
