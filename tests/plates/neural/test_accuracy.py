from functools import cache

import pytest

import glassplate
from glassplate.plates.grammar import FORMS
from training import fonts
from training.data import DATA
from training.score import CHECK_SETS, score

pytestmark = pytest.mark.skipif(not (DATA / "check").exists(), reason="needs the labelled pictures")


@cache
def scored(folder):
    return score(folder, glassplate.read)


@pytest.mark.parametrize(("folder", "least"), [*zip(CHECK_SETS, (0.95, 0.94, 0.95), strict=True)])
def test_plates_read_exactly(folder, least):
    assert scored(folder).exact >= least * scored(folder).plates


def test_few_answers_in_street_photos_match_no_label():
    assert scored("check/street").strays <= 5


def test_most_readings_are_confident_and_those_are_seldom_wrong():
    scores = [scored(folder) for folder in CHECK_SETS]
    confident = sum(each.confident for each in scores)
    assert confident >= 0.75 * sum(each.answers for each in scores)
    assert sum(each.confident_wrong for each in scores) <= 0.015 * confident


def test_nine_tenths_of_readings_survive_a_turn():
    measure = pytest.importorskip("training.neural.score", reason="needs the train extra")
    assert min(measure.share_kept_when_turned(every=2)) >= 0.9


@pytest.mark.skipif(bool(fonts.missing(*fonts.ALL)), reason="the fonts are absent")
def test_the_kinds_that_real_photos_lack_are_read_in_rendered_scenes():
    measure = pytest.importorskip("training.neural.score", reason="needs the train extra")
    assert sum(measure.share_read(form, 20) for form in FORMS) >= 0.9 * len(FORMS)
