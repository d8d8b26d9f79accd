import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

import glassplate
from glassplate.image.warp import homography, sides, within
from glassplate.photo import open_picture
from glassplate.plates.grammar import FORMS, PROVINCES
from glassplate.plates.neural.finder import NARROWEST, WIDEST, pyramid
from glassplate.plates.neural.model import shipped_model
from glassplate.plates.neural.reader import read_photo
from tests.samples import TRUTH, sample, text_of
from training import fonts
from training.samples.flat import flat_plate, random_text
from training.samples.latin import latin_plate

needs_fonts = pytest.mark.skipif(
    bool(fonts.missing(fonts.PLATE_LATIN, fonts.PLATE_CHINESE)), reason="the plate fonts are absent"
)


FORM_FAULTS = {"black": "it is called blue", "tractor": "alone, its lower row passes for Latin"}


def known_fault(value, reason):
    return pytest.param(value, marks=pytest.mark.xfail(reason=reason, strict=True))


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
def test_a_plate_of_any_share_of_the_picture_is_found(share):
    photo, cut_out = Image.new("RGB", (2000, 1500), "grey"), car("clean", round(2000 * share))
    photo.paste(cut_out, (1000 - cut_out.width // 2, 750 - cut_out.height // 2))
    assert texts(photo) == [text_of("clean")]


@pytest.mark.parametrize(("size", "width"), [((5000, 3000), 60), ((1000, 750), 40)])
def test_the_smallest_plate_is_found_beside_a_near_one(size, width):
    photo = Image.new("RGB", size, "grey")
    photo.paste(car("clean", width), (size[0] - 300, 70))
    photo.paste(car("green", size[0] // 6), (20, size[1] // 3))
    assert texts(photo) == sorted([text_of("clean"), text_of("green")])


def test_thorough_finds_a_plate_that_is_smaller_still():
    photo = Image.new("RGB", (3000, 2000), "grey")
    photo.paste(car("clean", 40), (2000, 700))
    assert texts(photo, thorough=True) == [text_of("clean")]


@pytest.mark.parametrize("size", [(90, 30), (640, 480), (1500, 1000), (4000, 3000), (9000, 700)])
def test_the_pyramid_has_a_level_for_every_width_of_plate(size):
    scales = [
        level.shape[1] / size[0] for level in pyramid(open_picture(Image.new("RGB", size)), False)
    ]
    for width in np.geomspace(40 if size[0] <= 1000 else 60, min(size[0], 5 * size[1]), 30):
        assert any(NARROWEST * 0.99 <= width * scale <= WIDEST for scale in scales)


@pytest.mark.parametrize("name", ["clean", "european", "american", "two-rows"])
@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_a_photo_on_its_side_or_upside_down_keeps_its_own_corners(name, quarters):
    marks = np.zeros((800, 1200))
    x, y = TRUTH[name][text_of(name)].astype(int).T
    marks[y, x] = 1, 2, 3, 4
    wanted = [np.argwhere(np.rot90(marks, quarters) == mark)[0][::-1] for mark in (1, 2, 3, 4)]
    [plate] = glassplate.read(np.rot90(np.asarray(scene(name)), quarters))
    assert plate.text == text_of(name)
    assert np.allclose(plate.corners, wanted, atol=15)


@pytest.mark.parametrize("name", ["clean", "green", "european"])
@pytest.mark.parametrize("near_end", ["left", "right"])
def test_a_close_up_with_one_end_twice_as_tall_is_read(name, near_end):
    corners = TRUTH[name][text_of(name)]
    tall = 800 / np.divide(*sides(corners))
    left, right = (tall, tall / 2) if near_end == "left" else (tall / 2, tall)
    seen = np.array([(50, 375 - left), (950, 375 - right), (950, 375 + right), (50, 375 + left)])
    terms = homography(seen, corners).ravel()[:8].tolist()
    photo = scene(name).transform(
        (1000, 750), Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC
    )
    assert texts(photo) == [text_of(name)]


def cell(name, place):
    """The box of one character of a sample's plate."""
    layout = next(form.layout for form in FORMS if form.allows(text_of(name)))
    (x, _, width, _), length = layout.cells[place], layout.size[0]
    box = within(TRUTH[name][text_of(name)], (x - 4) / length, 0.08, (x + width + 4) / length, 0.92)
    return tuple(box[[0, 2]].round().astype(int).ravel().tolist())


def unknown_at(name, place):
    return text_of(name)[:place] + "?" + text_of(name)[place + 1 :]


@pytest.mark.parametrize(("name", "kind"), [("clean", "blue"), ("green", "green")])
@pytest.mark.parametrize("place", range(7))
def test_a_covered_character_is_unknown_and_the_others_stand(name, kind, place):
    photo = scene(name)
    photo.paste("#5a5046", cell(name, place))
    [plate] = glassplate.read(photo)
    assert (plate.text, plate.kind) == (unknown_at(name, place), kind)
    assert plate.doubtful
    assert plate.character_confidences[place] == 0


@pytest.mark.parametrize("name", ["clean", "green"])
def test_a_character_past_the_edge_is_unknown(name):
    last = len(text_of(name)) - 1
    assert texts(scene(name).crop((cell(name, 0)[2], 0, 1200, 800))) == [unknown_at(name, 0)]
    assert texts(scene(name).crop((0, 0, cell(name, last)[0], 800))) == [unknown_at(name, last)]


def test_a_latin_plate_that_is_cut_short_ends_in_one_unknown():
    assert texts(scene("european").crop((0, 0, 664, 800))) == ["GP482?"]


def test_a_province_that_is_blurred_away_is_unknown():
    photo = scene("clean")
    photo.paste(photo.filter(ImageFilter.GaussianBlur(9)).crop(cell("clean", 0)), cell("clean", 0))
    assert texts(photo) == [unknown_at("clean", 0)]


@needs_fonts
@pytest.mark.parametrize("stranger", [known_fault("台", "it reads as 吉"), "港", "临"])
def test_a_character_that_is_no_province_is_unknown(stranger):
    photo, box = scene("clean"), cell("clean", 0)
    photo.paste("#1441a8", box)
    glyph = fonts.glyph(stranger, fonts.PLATE_CHINESE, bolder=3).resize((19, 38))
    photo.paste("#f7f8fa", (box[0] + 2, box[1] + 6), glyph)
    assert texts(photo) == [unknown_at("clean", 0)]


@needs_fonts
@pytest.mark.parametrize(("text", "style"), [("BO104IK", "european"), ("3MWH810", "american")])
def test_a_latin_plate_is_read_without_its_band_or_slogans(text, style):
    alone = latin_plate(text, style)
    for photo in alone, ImageOps.expand(alone, 300, "firebrick"):
        assert [(plate.text, plate.kind) for plate in glassplate.read(photo)] == [(text, "latin")]


def test_a_grey_photo_is_read():
    assert texts(ImageOps.grayscale(scene("tilted"))) == [text_of("tilted")]


@needs_fonts
@pytest.mark.parametrize(
    "form",
    [known_fault(f, FORM_FAULTS[f.name]) if f.name in FORM_FAULTS else f for f in FORMS],
    ids=lambda form: form.name,
)
def test_every_form_is_read_alone_and_its_kind_told_on_a_car(form):
    text = random_text(form, np.random.default_rng(1))
    alone = flat_plate(text, form.name)
    assert texts(alone) == [text]
    [plate] = glassplate.read(ImageOps.expand(alone, 300, "firebrick"), "neural")
    assert (plate.text, plate.kind, plate.rows) == (text, form.kind, form.layout.rows)
    assert plate.head == form.layout.head


@needs_fonts
@pytest.mark.parametrize("margin", [60, 150, 300, 450, 700])
def test_a_large_plate_is_read_whole_and_once(margin):
    assert texts(ImageOps.expand(flat_plate("鲁N28014F"), margin, "firebrick")) == ["鲁N28014F"]


@needs_fonts
def test_all_provinces_are_known():
    plates = [f"{province}A2B468" for province in PROVINCES]
    assert [texts(flat_plate(text)) for text in plates] == [[text] for text in plates]


@needs_fonts
@pytest.mark.parametrize("width", [known_fault(70, "the finder sees one"), 90, 110, 220, 400])
def test_stacked_plates_are_both_read(width):
    photo, scale = Image.new("RGB", (1600, 1200), "silver"), width / 440
    photo.paste(flat_plate("粤B4K207", scale=scale), (640, 420))
    photo.paste(flat_plate("粤Z5X82港", "cross-border", scale), (640, 420 + round(152 * scale)))
    assert texts(photo) == ["粤B4K207", "粤Z5X82港"]


@needs_fonts
@pytest.mark.parametrize(
    "words", ["2016-05-12 08:31", "8812345", "停车场入口", "TAXI 96103", "BAKERY"]
)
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
    clear, doubtful = (
        read_photo(open_picture(photo), shipped_model()) for photo in (scene("green"), smeared)
    )
    assert len(clear.attempts[0].reading.looks) == 1
    assert len(doubtful.attempts[0].reading.looks) > 1
    assert doubtful.attempts[0].plate.worth < clear.attempts[0].plate.worth
