from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import glassplate
from glassplate.bp.coding import Coding
from glassplate.bp.training import random_network
from glassplate.characters.classifier import Classifier
from glassplate.image.warp import rectangle
from glassplate.photo import open_picture
from glassplate.plates.classic.reader import read_corners, read_photo, shipped_classifier
from glassplate.plates.grammar import PROVINCES
from glassplate.problem import Problem
from tests.samples import TRUTH, sample
from training.data import DATA
from training.score import score

CODINGS = ("binary", "one-hot")


def read(source, coding="binary"):
    return read_photo(open_picture(source), shipped_classifier(coding))


@pytest.mark.parametrize("coding", CODINGS)
@pytest.mark.parametrize(
    "name", ["clean", "tilted", "green", "night", "several", "european", "american"]
)
def test_every_plate_of_a_scene_is_read_and_nothing_else(name, coding):
    assert sorted(plate.text for plate in read(sample(name), coding).plates) == sorted(TRUTH[name])


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("川A1K208", "blue"),
        ("京O23456", "blue"),
        ("鲁B7392学", "yellow"),
        ("沪AF62053", "green"),
        ("粤Z5X82港", "black"),
    ],
)
def test_a_picture_that_is_only_the_plate_is_read(draw_plate, text, kind):
    assert [(plate.text, plate.kind) for plate in read(draw_plate(text, kind)).plates] == [
        (text, kind)
    ]


@pytest.mark.parametrize("coding", CODINGS)
def test_all_provinces_are_known(draw_plate, coding):
    corners, network = rectangle(0, 0, 440, 140), shipped_classifier(coding)
    pictures = [open_picture(draw_plate(f"{province}A23456")) for province in PROVINCES]
    readings = [read_corners(picture, corners, network, "comb") for picture in pictures]
    assert "".join(reading.plate.text[0] for reading in readings) == PROVINCES


def test_a_row_of_digits_spaced_like_a_plate_is_not_one(draw_plate):
    found = read(draw_plate("2023456"))
    assert (found.plates, found.lost_at) == ((), "classify")


@pytest.mark.parametrize("coding", CODINGS)
@pytest.mark.parametrize(
    ("text", "kind", "x"), [("鄂A72?45", "blue", 265), ("沪AD68?52", "green", 317)]
)
def test_a_covered_character_is_unknown(draw_plate, coding, text, kind, x):
    pixels = draw_plate(text.replace("?", "0"), kind)
    pixels[15:125, x - 4 : x + 49] = (90, 80, 70)
    [plate] = read(pixels, coding).plates
    assert (plate.text, plate.kind, plate.doubtful) == (text, kind, True)


def test_a_latin_plate_is_cut_by_its_ink_and_without_band_or_hyphens():
    reading = read(sample("european")).attempts[0].reading
    assert (reading.cut.comb, reading.plate.kind, len(reading.cut.segments.cuts)) == (
        None,
        "latin",
        7,
    )


def test_the_lower_of_two_rows_does_not_pass_for_a_latin_plate():
    assert all(plate.doubtful for plate in read(sample("two-rows")).plates)


def test_a_threshold_that_leaves_no_ink_gives_no_characters():
    picture, corners = open_picture(sample("european")), TRUTH["european"]["GP482KT"]
    plate = read_corners(picture, corners, shipped_classifier(), "blanks", threshold=256).plate
    assert (plate.text, plate.confidence) == ("", 0)


@pytest.mark.parametrize("degrees", [-25, 25])
def test_a_turned_photo_is_read(degrees):
    with Image.open(sample("clean")) as scene:
        turned = scene.rotate(degrees, Image.Resampling.BICUBIC)
    assert [plate.text for plate in read(turned).plates] == list(TRUTH["clean"])


def test_reading_from_a_plate_s_corners_repeats_the_photo_s_reading():
    picture = open_picture(sample("tilted"))
    found = read_photo(picture, shipped_classifier())
    corners = found.attempts[0].corners
    assert read_corners(picture, corners, shipped_classifier()).plate == found.plates[0]


def test_crossed_corners_are_refused():
    crossed = rectangle(10, 10, 90, 40)[[1, 0, 2, 3]]
    with pytest.raises(Problem, match="without crossing"):
        read_corners(open_picture(sample("clean")), crossed, shipped_classifier())


def test_the_step_that_lost_the_plate_is_named(draw_plate):
    bare = np.full((200, 200, 3), 128, np.uint8)
    blue_board = bare.copy()
    blue_board[80:120, 40:160] = (20, 65, 170)
    grille = blue_board.copy()
    grille[80:120, 40:160:4] = 255
    pictures = [bare, blue_board, grille, draw_plate("2023456"), sample("clean")]
    steps = ["maps", "candidates", "straighten", "classify", None]
    assert [read(picture).lost_at for picture in pictures] == steps


def test_an_untrained_network_of_another_shape_still_gets_the_plate_to_misread():
    network = random_network((128, 10, 4), np.random.default_rng(0))
    untrained = Classifier(network, "0123456789", Coding("binary", 10), grid=(8, 16))
    [plate] = glassplate.read(sample("clean"), weights=untrained)
    assert plate.text[0] == "?"
    assert len(plate.text) == 7
    assert plate.confidence < 0.5


def test_the_user_s_network_gives_the_answer():
    shipped = shipped_classifier()
    swapped = replace(shipped, alphabet=shipped.alphabet.translate(str.maketrans("72", "27")))
    assert glassplate.read(sample("clean"), weights=swapped)[0].text == "鄂A27145"


@pytest.mark.skipif(not (DATA / "check").exists(), reason="needs the labelled pictures")
class TestAccuracy:
    def test_the_characters_of_european_plates(self):
        result = score("check/latin-eu", lambda path: read(path).plates)
        assert result.characters_right >= 0.72 * result.characters

    def test_nine_tenths_of_the_characters_in_tight_crops(self):
        result = score("check/provinces", lambda path: read(path).plates)
        assert result.characters_right > 0.9 * result.characters

    @pytest.mark.parametrize(("coding", "least"), [("binary", 0.62), ("one-hot", 0.72)])
    def test_whole_plates_in_street_photos(self, coding, least):
        result = score("check/street", lambda path: read(path, coding).plates)
        assert result.exact >= least * result.plates
