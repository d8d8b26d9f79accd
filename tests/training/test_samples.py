import numpy as np
import pytest

import glassplate
from glassplate.image.overlap import overlap
from glassplate.plates.grammar import FORMS
from tests.samples import FOLDER, TRUTH, sample
from training import fonts
from training.samples.flat import flat_plate, random_text

needs_fonts = pytest.mark.skipif(
    bool(fonts.missing(fonts.PLATE_LATIN, fonts.PLATE_CHINESE)), reason="the plate fonts are absent"
)


def texts(name, reader):
    return {plate.text for plate in glassplate.read(sample(name), reader=reader)}


def test_the_samples_are_small():
    assert {path.stem for path in FOLDER.glob("*.webp")} == TRUTH.keys()
    assert sum(sample(name).stat().st_size for name in TRUTH) <= 350_000


@pytest.mark.parametrize("name", TRUTH)
def test_the_neural_reader_reads_every_sample_where_it_was_drawn(name):
    plates = glassplate.read(sample(name), reader="neural")
    assert sorted(plate.text for plate in plates) == sorted(TRUTH[name])
    for plate in plates:
        assert overlap(np.array(plate.corners), TRUTH[name][plate.text]) > 0.7


def test_the_textbook_method_reads_the_easy_samples_and_at_least_two_defeat_it():
    misread = {name for name in TRUTH if texts(name, "classic") != TRUTH[name].keys()}
    assert {"blurred", "two-rows"} <= misread <= {"blurred", "two-rows", "dirty"}


def test_no_font_is_both_trained_on_and_held_out():
    training = {font.package for font in fonts.LATIN_TRAINING + fonts.CHINESE_TRAINING}
    held_out = {font.package for font in fonts.LATIN_HELD_OUT + fonts.CHINESE_HELD_OUT}
    assert training.isdisjoint(held_out)


@needs_fonts
@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_a_flat_plate_has_ink_in_each_cell_of_its_layout(form):
    text = random_text(form, np.random.default_rng(0))
    grey = np.asarray(flat_plate(text, form.name).convert("L"))
    assert grey.shape[::-1] == form.layout.size
    for x, y, width, height in np.array(form.layout.cells, int):
        assert grey[y : y + height, x : x + width].std() > 30
