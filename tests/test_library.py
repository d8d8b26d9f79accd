from dataclasses import FrozenInstanceError

import numpy as np
import pytest
from PIL import Image

import glassplate
from glassplate.plates.readers import READERS
from tests.ordinary_files import ORDINARY
from tests.samples import sample

CLEAN = "鄂A72145"


@pytest.fixture(scope="module")
def car():
    with Image.open(sample("clean")) as scene:
        return scene.convert("RGB").crop((280, 280, 920, 720))


def texts(*arguments, **options):
    return [plate.text for plate in glassplate.read(*arguments, **options)]


def test_read_returns_frozen_plates():
    [plate] = glassplate.read(sample("clean"))
    assert isinstance(plate, glassplate.Plate)
    assert (plate.text, plate.kind) == (CLEAN, "blue")
    with pytest.raises(FrozenInstanceError):
        plate.text = ""


def test_a_path_its_bytes_and_its_pixels_read_alike():
    path = sample("clean")
    with Image.open(path) as image:
        sources = [str(path), path.read_bytes(), image, np.asarray(image)]
        assert [glassplate.read(source) for source in sources] == [glassplate.read(path)] * 4


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_file_reads_like_a_clean_jpeg(name, car, tmp_path):
    (tmp_path / name).write_bytes(ORDINARY[name](car))
    assert [texts(tmp_path / name, reader) for reader in READERS] == [[CLEAN]] * len(READERS)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    "shape", [(1, 1), (2, 9000), (9000, 2), (3, 5), (9, 30), (39, 128), (300, 400)]
)
def test_blank_and_noisy_pictures_of_any_shape_have_no_plate(shape, reader):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    assert texts(noise, reader) == texts(np.zeros_like(noise), reader) == []


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"reader": "best"}, "reader-unknown"),
        ({"coding": "octal"}, "coding-unknown"),
        ({"reader": "neural", "coding": "binary"}, "network-needs-classic"),
        ({"reader": "classic", "thorough": True}, "thorough-needs-neural"),
        ({"weights": "mine", "coding": "binary"}, "coding-with-weights"),
        ({"weights": "no/such/folder"}, "weights-not-found"),
    ],
)
def test_options_that_cannot_be_met_are_named(options, code):
    with pytest.raises(glassplate.Problem) as caught:
        glassplate.read(sample("clean"), **options)
    assert caught.value.code == code
