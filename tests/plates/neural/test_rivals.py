import pytest

from glassplate.plates.grammar import FORMS
from glassplate.plates.neural.rivals import as_seen, share_of, weighed

ONE_ROW = [form for form in FORMS if form.layout.rows == 1]
BLUE = {"blue": 1.0}


def best(texts, kinds=BLUE):
    return weighed(texts, kinds, ONE_ROW)[0]


@pytest.mark.parametrize(
    ("odd", "usual", "kind"),
    [
        ("京812345", "京B12345", "blue"),
        ("京AUED22", "京AUE022", "blue"),
        ("京AD12B45", "京AD12845", "green"),
        ("京A12S45D", "京A12545D", "green"),
    ],
)
def test_the_grammar_tips_a_doubtful_reading_and_never_a_clear_one(odd, usual, kind):
    assert best({odd: 0.6, usual: 0.4}, {kind: 1.0}).text == usual
    assert best({odd: 0.999, usual: 0.001}, {kind: 1.0}).text == odd


def test_a_green_plate_is_not_called_yellow_to_fit_a_form():
    rival = best({"沪AD6805": 1.0}, {"green": 0.95, "yellow": 0.05})
    assert (rival.text, rival.kind) == ("沪AD6805?", "green")


@pytest.mark.parametrize(
    ("seen", "kind", "text"),
    [("A72145", "blue", "?A72145"), ("鄂A721", "blue", "鄂A721??"), ("A72145", "latin", "A72145")],
)
def test_the_form_says_where_characters_are_missing(seen, kind, text):
    assert best({seen: 1.0}, {kind: 1.0}).text == text


def test_a_plate_with_a_province_is_not_latin():
    assert best({"京A12345": 1.0}, {"latin": 0.9, "blue": 0.1}).kind == "blue"


def test_a_zero_in_second_place_is_the_letter():
    assert best({"京001020": 1.0}).form.spelt("京001020") == "京O01020"


def test_a_character_without_a_majority_is_unknown_and_costs_the_others_nothing():
    rivals = weighed({"京A12345": 0.4, "津A12345": 0.3, "沪A12345": 0.3}, BLUE, ONE_ROW)
    assert as_seen(rivals) == "?A12345"
    assert share_of("?A12345", rivals) == pytest.approx(1)
    assert share_of("京A12345", rivals) == pytest.approx(0.4)


def test_doubt_about_one_more_character_leaves_those_after_it_known():
    rivals = weighed({"AB123": 0.4, "1AB123": 0.3, "AB1123": 0.3}, {"latin": 1.0}, ONE_ROW)
    assert as_seen(rivals) == "AB123"
