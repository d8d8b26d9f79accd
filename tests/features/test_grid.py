import numpy as np

from glassplate.features.grid import normalise

ELL = np.zeros((25, 15), dtype=bool)
ELL[:, :3] = ELL[-3:] = True


def test_size_and_place_make_no_difference():
    large = np.pad(np.kron(ELL, np.ones((3, 4), dtype=bool)), ((5, 40), (17, 2)))
    np.testing.assert_array_equal(normalise(large), ELL)


def test_a_narrow_one_stays_a_stroke_in_the_middle():
    grid = normalise(np.ones((50, 4), dtype=bool))
    assert np.flatnonzero(grid.any(axis=0)).tolist() == [6, 7, 8]


def test_a_thin_pen_still_marks_the_grid():
    outline = np.pad(np.zeros((498, 298), dtype=bool), 1, constant_values=True)
    grid = normalise(outline)
    assert grid[:, [0, -1]].all()
    assert grid[[0, -1]].all()
    assert not grid[1:-1, 1:-1].any()


def test_no_ink_gives_a_blank_grid_of_the_asked_size():
    np.testing.assert_array_equal(normalise(np.zeros((4, 4), bool), (8, 16)), np.zeros((16, 8)))
