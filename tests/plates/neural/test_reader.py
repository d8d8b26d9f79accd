import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

import glassplate
from glassplate.image.warp import rectangle
from glassplate.photo import open_picture
from glassplate.plates.grammar import FORMS, PROVINCES
from glassplate.plates.neural.finder import Guess
from glassplate.plates.neural.reader import read_photo, tiles, try_guesses
from tests.samples import TRUTH, sample, text_of
from training import fonts
from training.samples.flat import flat_plate, random_text

needs_fonts = pytest.mark.skipif(
    bool(fonts.missing(fonts.PLATE_LATIN, fonts.PLATE_CHINESE)), reason="the plate fonts are absent"
)


def texts(picture, **options):
    return sorted(plate.text for plate in glassplate.read(picture, "neural", **options))


def scene(name):
    with Image.open(sample(name)) as image:
        return image.convert("RGB")


def car(name, plate_width):
    """The middle of a sample, scaled until its plate is so many pixels wide."""
    corners = TRUTH[name][text_of(name)]
    (x, y), width = corners.mean(axis=0), np.ptp(corners[:, 0])
    box = (x - 1.5 * width, y - width, x + 1.5 * width, y + width)
    return scene(name).resize((3 * plate_width, 2 * plate_width), box=box)


@pytest.mark.parametrize("degrees", [-30, -15, 15, 30])
def test_a_turned_photo_is_read(degrees):
    assert texts(scene("clean").rotate(degrees, Image.Resampling.BICUBIC)) == [text_of("clean")]


@pytest.mark.parametrize("share", [1 / 25, 1 / 10, 1 / 4, 1 / 2, 0.9])
def test_a_plate_of_any_share_of_the_picture_is_found_in_one_pass(share):
    photo, cut_out = Image.new("RGB", (2000, 1500), "grey"), car("clean", round(2000 * share))
    photo.paste(cut_out, (1000 - cut_out.width // 2, 750 - cut_out.height // 2))
    found = read_photo(open_picture(photo))
    assert [plate.text for plate in found.plates] == [text_of("clean")]
    assert not found.tiled


def test_a_small_plate_in_a_large_photo_is_found_when_alone_or_when_asked_for():
    photo = Image.new("RGB", (5000, 3000), "grey")
    photo.paste(car("clean", 64), (3300, 700))
    assert texts(photo) == [text_of("clean")]
    photo.paste(car("green", 500), (200, 1500))
    assert texts(photo) == [text_of("green")]
    assert texts(photo, thorough=True) == sorted([text_of("clean"), text_of("green")])


def test_a_grey_photo_is_read():
    assert texts(ImageOps.grayscale(scene("tilted"))) == [text_of("tilted")]


@needs_fonts
@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_every_form_is_read_alone_and_its_kind_told_on_a_car(form):
    text = random_text(form, np.random.default_rng(1))
    alone = flat_plate(text, form.name)
    assert texts(alone) == [text]
    [plate] = glassplate.read(ImageOps.expand(alone, 300, "firebrick"), "neural")
    assert (plate.text, plate.kind, plate.rows) == (text, form.kind, form.layout.rows)


@needs_fonts
@pytest.mark.parametrize(
    ("text", "form", "right"), [("鲁NRY14TK", "green-large", 630), ("鲁NRY14T", "blue", 740)]
)
def test_a_guess_at_part_of_a_large_plate_gives_all_of_it_and_no_more(text, form, right):
    picture = open_picture(ImageOps.expand(flat_plate(text, form), 300, "firebrick"))
    part = Guess(rectangle(325, 302, right, 446), heat=0.7, maybe_partial=True)
    assert [each.text for each in try_guesses(picture, [part], [])] == [text]


@needs_fonts
def test_all_provinces_are_known():
    plates = [f"{province}A2B468" for province in PROVINCES]
    assert [texts(flat_plate(text)) for text in plates] == [[text] for text in plates]


@needs_fonts
def test_stacked_plates_are_both_read():
    photo = Image.new("RGB", (900, 600), "silver")
    photo.paste(flat_plate("粤B4K207", scale=0.5), (340, 220))
    photo.paste(flat_plate("粤Z5X82港", "cross-border", scale=0.5), (340, 296))
    assert texts(photo) == ["粤B4K207", "粤Z5X82港"]


@needs_fonts
@pytest.mark.parametrize("words", ["2016-05-12 08:31", "8812345", "停车场入口", "TAXI 96103"])
@pytest.mark.parametrize("ground", ["#1446b4", "#f0b90a", "black"])
def test_timestamps_and_signs_are_not_plates(words, ground):
    photo = scene("clean")
    pen, font = ImageDraw.Draw(photo), fonts.load(fonts.PLATE_CHINESE, 44)
    left, top, right, bottom = pen.textbbox((80, 90), words, font)
    pen.rectangle((left - 10, top - 10, right + 10, bottom + 10), ground)
    pen.text((80, 90), words, "black" if ground == "#f0b90a" else "white", font)
    assert texts(photo) == [text_of("clean")]


@pytest.mark.parametrize("shape", [(1, 1), (2, 9000), (9000, 2), (40, 128), (600, 800)])
def test_noise_holds_no_plate(shape):
    assert texts(np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)) == []


def test_a_doubtful_plate_gets_more_looks_than_a_clear_one():
    smeared = scene("blurred").filter(ImageFilter.GaussianBlur(2))
    clear, doubtful = (read_photo(open_picture(photo)) for photo in (scene("green"), smeared))
    assert len(clear.attempts[0].reading.looks) == 1
    assert len(doubtful.attempts[0].reading.looks) > 1
    assert doubtful.attempts[0].confidence < clear.attempts[0].confidence


@pytest.mark.parametrize("size", [(640, 480), (4000, 3000), (9000, 700)])
def test_tiles_cover_the_picture_and_stay_inside_it(size):
    covered = np.zeros(size, bool)
    for left, top, right, bottom in tiles(size):
        assert 0 <= left < right <= size[0] and 0 <= top < bottom <= size[1]
        covered[left:right, top:bottom] = True
    assert covered.all()
