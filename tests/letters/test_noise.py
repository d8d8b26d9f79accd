import numpy as np
import pytest

from glassplate.letters.font import COARSE, FINE, font
from glassplate.letters.noise import Noise, add_gaussian, blank, flip, spoil


def test_sigma_is_a_share_of_the_step_from_paper_to_ink():
    noisy = add_gaussian(font(FINE), 0.2, np.random.default_rng(1))
    assert ((noisy - font(FINE)) / 2).std() == pytest.approx(0.2, abs=0.01)


def test_each_letter_has_exactly_its_share_flipped():
    flipped = flip(font(COARSE), 0.2, np.random.default_rng(1)) != font(COARSE)
    assert flipped.sum(axis=1).tolist() == [7] * 26
    assert len(np.unique(flipped, axis=0)) == 26


@pytest.mark.parametrize(
    ("part", "place"),
    [("top", np.s_[:4]), ("bottom", np.s_[12:]), ("left", np.s_[:, :3]), ("right", np.s_[:, 9:])],
)
def test_a_blanked_part_is_neither_ink_nor_paper(part, place):
    expected = np.ones((16, 12))
    expected[place] = 0
    assert (blank(np.ones(192), FINE, part, 0.25) == expected.ravel()).all()


def test_the_seed_decides_the_noise():
    first, again, other = (spoil(font(FINE)[0], FINE, Noise(0.3, 0.1, seed=s)) for s in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()
