import numpy as np
import pytest

from glassplate.hopfield.recall import nearest
from glassplate.letters.font import COARSE, FINE, font
from glassplate.letters.hybrid import consult, shipped, with_patterns
from glassplate.letters.noise import add_gaussian

LETTERS = np.tile(np.arange(26), 20)


def test_the_shipped_memory_makes_up_for_bp_under_noise():
    noisy = add_gaussian(font(COARSE)[LETTERS], 0.3, np.random.default_rng(1))
    opinions = consult(shipped(COARSE), noisy)
    bp, both = ((part.argmax(axis=1) != LETTERS).mean() for part in (opinions.bp, opinions.both))
    assert both < bp
    assert both < (nearest(noisy, font(COARSE)) != LETTERS).mean() + 0.02


@pytest.mark.parametrize("grid", [COARSE, FINE])
def test_each_part_reads_the_font_and_shares_out_one_belief(grid):
    opinions = consult(shipped(grid), font(grid))
    for part in opinions.bp, opinions.hopfield, opinions.both:
        assert part.argmax(axis=1).tolist() == list(range(26))
        assert part.sum(axis=1) == pytest.approx(1)


def test_a_pattern_that_bp_never_saw_is_recalled_by_the_memory():
    stripes = np.tile([1.0, 1, -1], (1, 64))
    opinions = consult(with_patterns(shipped(FINE), stripes), stripes)
    assert opinions.both.argmax() == 26 != opinions.bp.argmax()
    assert opinions.recalled == pytest.approx(stripes, abs=0.01)
