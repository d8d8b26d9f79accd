from glassplate.plates.plate import Plate
from glassplate.plates.steady import MEMORY, PATIENCE, follow, steadied, vote


def seen(text, confidence=0.9, x=0):
    corners = ((x, 0), (x + 100, 0), (x + 100, 30), (x, 30))
    return Plate(text, confidence, "blue", corners, (confidence,) * len(text))


def watch(*frames):
    tracks = []
    for plates in frames:
        tracks = follow(tracks, plates)
    return tracks


def texts(*frames):
    return [plate.text for plate in steadied(watch(*frames))]


def test_one_misread_frame_lowers_the_confidence_and_keeps_the_text():
    right, wrong = [seen("京A12345")], [seen("京A12346", 0.9, x=10)]
    [plate] = steadied(watch(right, right, right, wrong))
    assert plate.text == "京A12345"
    assert round(plate.confidence, 3) == 0.675
    assert plate.corners == wrong[0].corners


def test_a_plate_seen_in_one_frame_only_is_never_shown():
    assert texts([seen("京A12345")]) == texts([seen("京A12345")], []) == []


def test_a_plate_outlasts_a_few_empty_frames_and_is_then_forgotten():
    twice = [[seen("京A12345")]] * 2
    assert texts(*twice, *[[]] * PATIENCE) == ["京A12345"]
    assert watch(*twice, *[[]] * (PATIENCE + 1)) == []


def test_two_plates_keep_their_order_however_each_frame_lists_them():
    left, right = seen("京A12345"), seen("沪B67890", x=400)
    assert texts([left, right], [right, left]) == ["京A12345", "沪B67890"]


def test_a_plate_that_jumps_across_the_frame_is_known_by_its_text():
    assert texts([seen("京A12345")], [seen("京A12345", x=900)]) == ["京A12345"]


def test_the_next_car_in_the_same_place_takes_over_and_memory_stays_bounded():
    frames = [[seen("京A12345")]] * 100 + [[seen("沪B67890")]] * (MEMORY // 2 + 1)
    assert texts(*frames) == ["沪B67890"]
    assert len(watch(*frames)[0].sightings) == MEMORY


def test_frames_with_an_unknown_character_vote_for_the_whole_text():
    plate = vote([seen("京A12?45"), seen("京A12?45"), seen("京A12345", 0.8)])
    assert (plate.text, plate.confidence) == ("京A12345", 0.8)
