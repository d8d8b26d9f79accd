"""Ordinary files read as a clean one does, and bad ones get their cause, in window.glassplate."""

import numpy as np
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import Error

from glassplate.photo import open_picture
from glassplate.plates.classic.maps import make_maps
from tests.ordinary_files import ORDINARY, png_claiming, saved
from tests.samples import TRUTH, sample, text_of
from tooling.folders import ROOT

SCENE = Image.open(sample("tilted")).convert("RGB")
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100)
EDGE_MAP = """async ([picture]) => {
    const asked = { picture, plates: [], network: "binary" };
    return [...(await glassplate.call("classic_steps.search", asked)).edges.data];
}"""


def test_the_answer_has_the_form_that_the_command_prints(app):
    [plate] = app.read(sample("tilted"))["plates"]
    assert (plate["text"], plate["kind"]) == (text_of("tilted"), "blue")
    assert 0.5 < plate["confidence"] <= 1
    np.testing.assert_allclose(plate["corners"], TRUTH["tilted"][plate["text"]], atol=10)


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_file_reads_as_a_clean_one(app, name):
    plates = app.read((name, ORDINARY[name](SCENE)))["plates"]
    assert [plate["text"] for plate in plates] == [text_of("tilted")]
    assert app.python_heap() < 200e6


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b"<html>a page</html>", "not a picture"),
        (saved(SCENE, "JPEG")[:2000], "damaged or cut short"),
        (saved(SCENE, "JPEG")[:30000], "damaged or cut short"),
        (saved(SCENE, "PNG", compress_level=1)[:99000], "damaged or cut short"),
        (saved(SCENE.reduce(8), "TIFF"), "Save it as JPEG or PNG"),
        (HEIC, "HEIC pictures cannot be read here. Save it as JPEG or PNG"),
        (png_claiming(30000, 30000), "limit of 120 megapixels"),
    ],
    ids=["empty", "text", "jpeg-start", "jpeg-half", "png-half", "tiff", "heic", "huge"],
)
def test_a_bad_file_is_rejected_with_its_cause(app, content, words):
    with pytest.raises(Error, match=words):
        app.read(("photo.jpg", content))


@pytest.mark.parametrize("size", [(1, 1), (9000, 2), (2, 9000), (640, 480)])
def test_noise_of_any_shape_has_no_plate(app, size):
    noise = np.random.default_rng(0).integers(0, 256, (size[1], size[0], 3), np.uint8)
    assert app.read(("noise.png", saved(Image.fromarray(noise), "PNG"))) == {"plates": []}


def test_what_is_not_a_file_is_rejected(app):
    with pytest.raises(Error, match="takes a picture as a Blob"):
        app.page.evaluate("glassplate.read('car.jpg')")


@pytest.mark.parametrize("ink", ["black", "white"])
def test_a_letter_drawn_on_transparency_keeps_its_ink(app, ink):
    layer = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(layer).line([(80, 40), (80, 250), (220, 250)], ink, width=14)
    app.visit("memory")
    app.drop(("letter.png", saved(layer, "PNG")))
    app.idle()
    assert app.page.locator("#memory-hybrid-answer b").inner_text() == "L"


def test_the_manuals_script_runs(app):
    manual = (ROOT / "docs" / "page.md").read_text(encoding="utf-8")
    script = manual.split("```js")[1].split("```")[0]
    with app.page.expect_console_message(lambda message: text_of("night") in message.text):
        app.page.evaluate(f"async ([blob]) => {{{script}}}", app.files(sample("night")))


def test_the_page_and_the_library_halve_a_picture_alike(app):
    large = saved(SCENE.resize((2000, 1334)), "PNG", compress_level=1)
    seen = app.page.evaluate(EDGE_MAP, app.files(("large.png", large)))
    np.testing.assert_allclose(seen, make_maps(open_picture(large)).edges.ravel(), atol=1e-5)
