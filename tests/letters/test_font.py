import numpy as np
import pytest

from glassplate.hopfield.networks import RULES, store
from glassplate.hopfield.recall import restless
from glassplate.letters.font import COARSE, FINE, font, from_rows, to_rows


@pytest.mark.parametrize("grid", [COARSE, FINE])
def test_the_letters_differ_and_survive_being_written_as_text(grid):
    assert np.unique(font(grid), axis=0).shape == (26, grid[0] * grid[1])
    assert all((from_rows(to_rows(letter, grid)) == letter).all() for letter in font(grid))


@pytest.mark.parametrize("grid", [COARSE, FINE])
def test_letters_are_too_alike_for_hebb_and_storkey(grid):
    stable = {rule: (~restless(store(font(grid), rule)).any(axis=1)).sum() for rule in RULES}
    assert stable["hebb"] <= 1 < stable["storkey"] < 20
    assert stable["pseudo-inverse"] == stable["newhop"] == stable["modern"] == 26
