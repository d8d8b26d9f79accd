import csv
from functools import cache

import pytest

import glassplate
from glassplate.plates.grammar import FORMS
from training import fonts, trials
from training.data import DATA, labelled
from training.score import CHINESE_SETS, LATIN_SETS, score

pytestmark = pytest.mark.skipif(not (DATA / "check").exists(), reason="needs the labelled pictures")


@cache
def scored(folder):
    return score(folder, glassplate.read)


@pytest.mark.parametrize(("folder", "least"), [*zip(CHINESE_SETS, (0.94, 0.97, 0.94), strict=True)])
def test_chinese_plates_read_exactly(folder, least):
    assert scored(folder).exact >= least * scored(folder).plates


def test_latin_plates_are_read_exactly_and_get_no_province():
    scores = [scored(folder) for folder in LATIN_SETS]
    plates = sum(each.plates for each in scores)
    assert sum(each.exact for each in scores) >= 0.855 * plates
    assert sum(each.with_chinese for each in scores) <= 0.01 * plates


def test_few_answers_match_no_label():
    assert scored("check/street").strays <= 8
    assert scored("check/no-plates").answers <= 4


@pytest.mark.parametrize("folders", [*zip(CHINESE_SETS), LATIN_SETS])
def test_most_readings_are_confident_and_those_are_seldom_wrong(folders):
    scores = [scored(folder) for folder in folders]
    confident = sum(each.confident for each in scores)
    assert confident >= 0.65 * sum(each.plates for each in scores)
    assert sum(each.confident_wrong for each in scores) <= 0.02 * confident


@pytest.mark.parametrize("cut", [False, True])
def test_a_hidden_character_is_unknown_and_seldom_makes_another_plate(cut):
    shares = trials.hidden(glassplate.read, labelled("check/parking"), cut)
    assert shares.right >= 0.85
    assert shares.whole <= 0.04
    assert shares.whole_and_trusted <= 0.01


@pytest.mark.parametrize(("count", "near"), [(20, True), (60, False)])
def test_distant_plates_are_read_in_twelve_megapixels(count, near):
    assert trials.share_of_distant(glassplate.read, labelled("check/parking"), count, near) >= 0.95


def test_readings_survive_a_turn():
    kept = trials.share_kept_when_turned(
        glassplate.read, labelled("check/street")[::2], (25, 90, 180)
    )
    assert kept[0] >= 0.85
    assert min(kept[1:]) >= 0.96


def cases():
    if (file := DATA / "cases" / "cases.csv").exists():
        rows = csv.DictReader(file.read_text(encoding="utf-8").splitlines())
        yield from ((row["file"], row["expected"]) for row in rows if row["command"] == "read")


@pytest.mark.parametrize(("file", "expected"), [*cases()])
def test_the_drawn_cases(file, expected):
    assert {plate.text for plate in glassplate.read(DATA / "cases" / file)} == {*expected.split()}


@pytest.mark.skipif(bool(fonts.missing(*fonts.ALL)), reason="the fonts are absent")
def test_the_kinds_that_real_photos_lack_are_read_in_rendered_scenes():
    measure = pytest.importorskip("training.neural.score", reason="needs the train extra")
    assert sum(measure.share_read(form, 12) for form in FORMS) >= 0.9 * len(FORMS)
