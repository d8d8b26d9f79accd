from pathlib import Path

from glassplate.image.warp import rectangle
from glassplate.plates.plate import Plate, as_points
from training.data import Labelled
from training.score import Score, outcomes, pair, tally


def test_right_wrong_missed_and_stray_answers_are_counted_by_place():
    places = [rectangle(0, y, 90, y + 30) for y in (0, 100, 200, 300)]
    texts = ["京A11111", "京A22222", "京A33333"]
    labels = [Labelled(Path("a.jpg"), *each) for each in zip(texts, places, strict=False)]
    answers = [
        Plate(text, confidence, "blue", as_points(places[place]), ())
        for text, confidence, place in [
            ("京A11111", 0.5, 0),
            ("津A22222", 0.95, 1),
            ("京A33330", 1, 3),
        ]
    ]
    assert tally(outcomes(lambda _: answers, labels)) == Score(
        plates=3,
        exact=1,
        characters=21,
        characters_right=13,
        answers=3,
        strays=1,
        confident=1,
        confident_wrong=1,
        with_chinese=1,
    )


def test_o_scores_as_0_and_an_unknown_character_is_neither_right_nor_wrong():
    rows = [Labelled(Path("a"), "AB0I23", None)]
    answers = [Plate(text, 1, "latin", (), ()) for text in ("ABO123", "AB?123")]
    read = [tally(pair(rows, [answer])) for answer in answers]
    assert [(each.exact, each.confident_wrong) for each in read] == [(1, 0), (0, 0)]
