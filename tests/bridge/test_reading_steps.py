from dataclasses import replace

import numpy as np
import pytest

from glassplate.bridge import classic_steps, neural_steps, reading
from glassplate.photo import open_picture
from glassplate.plates.classic.reader import read_photo, shipped_classifier
from glassplate.problem import Problem
from tests.samples import TRUTH, sample, text_of

BLANK = open_picture(np.full((300, 400, 3), 128, np.uint8))


@pytest.fixture(scope="module")
def clean():
    return open_picture(sample("clean"))


@pytest.fixture(scope="module")
def steps(clean):
    return classic_steps.plate(clean, TRUTH["clean"][text_of("clean")], "comb", None, "binary")


def test_each_trail_leads_to_what_the_textbook_reader_itself_read_of_that_plate():
    picture = open_picture(sample("several"))
    own = read_photo(picture, shipped_classifier()).plates[::-1]
    trails = classic_steps.search(picture, list(own), "binary").trails
    again = [
        classic_steps.plate(picture, t.corners, t.knife, None, "binary").reading.plate
        for t in trails
    ]
    assert len(own) == 3
    assert again == list(own)


def test_a_plate_that_the_locator_missed_goes_on_from_the_answers_corners(steps):
    answer = replace(steps.reading.plate, corners=((10, 10), (110, 10), (110, 40), (10, 40)))
    [trail] = classic_steps.search(BLANK, [answer], "binary").trails
    assert (trail.origin, trail.lost_at) == ("answer", "candidates")
    assert trail.corners.tolist() == [list(corner) for corner in answer.corners]


def test_the_bits_add_up_to_the_class_that_was_decoded(steps):
    assert [steps.alphabet[code.number] for code in steps.codes] == [
        character.verdict.decoded for character in steps.reading.characters
    ]


@pytest.mark.parametrize("layer", [0, 1])
def test_a_units_arithmetic_gives_the_activation_that_is_shown(steps, layer):
    activations = steps.reading.characters[2].verdict.activations
    index = int(activations[layer + 1].argmax())
    unit = classic_steps.unit(activations[0], layer, index, "binary")
    assert unit.total + unit.bias == pytest.approx(unit.sum, abs=1e-4)
    assert unit.output == pytest.approx(activations[layer + 1][index], abs=1e-4)


def test_the_characters_places_run_from_left_to_right_within_the_plate(steps):
    (left, top), _, (right, bottom), _ = TRUTH["clean"][text_of("clean")]
    x, y = np.mean(steps.places, axis=1).T
    assert (np.diff([left, *x, right]) > 0).all()
    assert ((top < y) & (y < bottom)).all()


@pytest.mark.parametrize("name", ["european", "american"])
def test_the_steps_cut_a_latin_plate_by_its_ink_from_either_reader_s_corners(name):
    picture = open_picture(sample(name))
    [answer] = reading.read(picture)
    [trail] = classic_steps.search(picture, [answer], "binary").trails
    assert trail.knife == "blanks"
    for corners, knife in (trail.corners, trail.knife), (np.array(answer.corners), None):
        steps = classic_steps.plate(picture, corners, knife, None, "binary")
        assert steps.reading.plate.text == answer.text


def test_the_path_of_two_rows_spells_the_answer_and_starts_in_the_upper_row():
    picture = open_picture(sample("two-rows"))
    [answer] = reading.read(picture)
    [trail] = neural_steps.search(picture, [answer], thorough=False).trails
    steps = neural_steps.plate(picture, trail.corners, trail.rows)
    assert (steps.plate.text, steps.plate.corners) == (answer.text, answer.corners)
    assert "".join(steps.path[start] for start, _ in steps.spans) == answer.text
    assert set(steps.path) <= set(steps.symbols)
    upper = np.mean(steps.places, axis=1)[:, 1] < trail.corners[:, 1].mean()
    assert upper.tolist() == [True] * 2 + [False] * 5


@pytest.mark.parametrize("shape", [(1, 1), (2, 9000), (9000, 2), (300, 400)])
def test_a_picture_without_a_plate_has_a_step_that_lost_it_and_no_traceback(shape):
    picture = open_picture(np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8))
    [classic] = classic_steps.search(picture, [], "binary").trails
    [neural] = neural_steps.search(picture, [], thorough=False).trails
    assert classic.lost_at and neural.lost_at
    assert classic.close_up.box == neural.close_up.box == (0, 0, *picture.size)


def test_crossed_corners_are_refused_by_both_readers(clean):
    crossed = TRUTH["clean"][text_of("clean")][[1, 0, 2, 3]]
    with pytest.raises(Problem, match="corners"):
        classic_steps.plate(clean, crossed, None, None, "binary")
    with pytest.raises(Problem, match="corners"):
        neural_steps.plate(clean, crossed, 1)
