"""Render web/train/pictures: the sample characters, some lines, and the textbook's four tests."""

import json
from dataclasses import replace

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageFilter

from glassplate.characters.alphabet import DIGITS, LETTERS, TEXTBOOK_CHINESE
from glassplate.plates.grammar import FORMS, PROVINCES, SERIAL_LETTERS
from glassplate.plates.layouts import ONE_ROW
from training import fonts
from training.data import ROOT
from training.samples.flat import flat_plate, lettering, random_text
from training.text.glyphs import BY_FILE
from training.text.lines import render, speckled

FOLDER = ROOT / "web" / "train" / "pictures"
SAMPLE_TEXT = DIGITS + SERIAL_LETTERS + PROVINCES
A_ROW = 13
CELL, PITCH = (32, 64), (52, 88)  # pixels
TEST_PLATES = 8


def sample_characters() -> Image.Image:
    """Every character of an ordinary plate once, in the lettering of the rendered plates."""
    rows = -(-len(SAMPLE_TEXT) // A_ROW)
    sheet = Image.new("L", (A_ROW * PITCH[0] + 20, rows * PITCH[1] + 24), "white")
    for index, sign in enumerate(SAMPLE_TEXT):
        font = fonts.PLATE_LATIN if sign.isascii() else fonts.PLATE_CHINESE
        shape = lettering(sign, ONE_ROW.cells[0], font)
        shape = shape.resize((shape.width * CELL[1] // shape.height, CELL[1]), Image.Resampling.BOX)
        row, column = divmod(index, A_ROW)
        sheet.paste(
            0, (20 + column * PITCH[0] + (CELL[0] - shape.width) // 2, 24 + row * PITCH[1]), shape
        )
    return sheet


def photographed(text: str, form: str, rng: Generator) -> Image.Image:
    """A plate as a camera might see it: small, a little turned and a little soft."""
    plate = flat_plate(text, form)
    scene = Image.new("RGB", (plate.width + 120, plate.height + 100), "#6d7076")
    scene.paste(plate, (60, 50))
    scene = scene.rotate(rng.uniform(-5, 5), Image.Resampling.BICUBIC, fillcolor="#6d7076")
    scene = scene.filter(ImageFilter.GaussianBlur(rng.uniform(0.5, 1.6)))
    scale = rng.uniform(0.35, 0.5)
    return scene.resize((round(scene.width * scale), round(scene.height * scale)))


def pictures(rng: Generator) -> dict[str, tuple[Image.Image, str]]:
    sans, serif = BY_FILE["Roboto-Regular.ttf"], BY_FILE["Caladea-Bold.ttf"]
    hei, kai = BY_FILE["wqy-zenhei.ttc"], BY_FILE["LXGWWenKai-Regular.ttf"]
    found = {
        "sample-characters": (sample_characters(), SAMPLE_TEXT),
        "digits": (render(DIGITS, sans), DIGITS),
        "letters": (render(LETTERS, sans, 36), LETTERS),
        "chinese": (render(TEXTBOOK_CHINESE, hei, 40), TEXTBOOK_CHINESE),
        "speckled": (
            speckled(render("31415926", serif, 48, "#a3321f", "#fbf3dc", 7), 0.02, rng),
            "31415926",
        ),
        "light-on-dark": (render("NETWORK", serif, 48, "#ffe9a8", "#1d3557", -9), "NETWORK"),
        "brush": (render("川沪浙湘赣", kai, 56, "#14532d", "#f4f1ea"), "川沪浙湘赣"),
    }
    blue = FORMS[0]
    known = "".join(sign for sign in PROVINCES if sign in TEXTBOOK_CHINESE)
    form = replace(blue, pattern=(known, SERIAL_LETTERS, *blue.pattern[2:]))
    for number in range(1, TEST_PLATES + 1):
        text = random_text(form, rng)
        found[f"plate-{number}"] = photographed(text, "blue" if number % 4 else "yellow", rng), text
    return found


def write() -> None:
    FOLDER.mkdir(exist_ok=True)
    texts = {}
    for name, (image, texts[name]) in pictures(np.random.default_rng(0)).items():
        if name.startswith("plate"):
            image.save(FOLDER / f"{name}.webp", quality=70)
        else:
            image.quantize(16, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)
    listing = json.dumps(texts, ensure_ascii=False, indent=2) + "\n"
    (FOLDER / "texts.json").write_text(listing, encoding="utf-8")
