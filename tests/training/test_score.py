from pathlib import Path

from glassplate.image.warp import rectangle
from glassplate.plates.plate import Plate, as_points
from training.data import Labelled
from training.score import Score, outcomes, tally


def test_right_wrong_missed_and_stray_answers_are_counted_by_place():
    places = [rectangle(0, y, 90, y + 30) for y in (0, 100, 200, 300)]
    texts = ["京A11111", "京A22222", "京A33333"]
    labels = [Labelled(Path("a.jpg"), *pair) for pair in zip(texts, places, strict=False)]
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
    )
