"""Takes the README's pictures, in English and in Chinese: python3 build.py screenshot."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.app import App, launch
from tooling.folders import ROOT

WIDTH, MARGIN = 1180, 12  # CSS pixels


def answer_beside_steps(page):
    """The top of the page on the left, and its first two rows of steps on the right."""
    steps = [page.locator("#read-steps .step").nth(place).bounding_box() for place in (0, 5)]
    top, bottom = round(steps[0]["y"]) - MARGIN, round(steps[1]["y"] + steps[1]["height"]) + MARGIN
    whole = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
    both = Image.new("RGB", (2 * WIDTH, max(top, bottom - top)), whole.getpixel((1, top)))
    both.paste(whole.crop((0, 0, WIDTH, top)))
    both.paste(whole.crop((0, top, WIDTH, bottom)), (WIDTH, (both.height - bottom + top) // 2))
    return both


with sync_playwright() as playwright, TemporaryDirectory() as folder:
    browser = launch(playwright, Path(folder))
    window = {"viewport": {"width": WIDTH, "height": 1000}, "reduced_motion": "reduce"}
    for locale, name in (("en-GB", "screenshot.webp"), ("zh-CN", "screenshot-zh.webp")):
        app = App(browser, "sample=tilted", locale=locale, **window)
        answer_beside_steps(app.page).save(ROOT / "docs" / name, quality=90)
        print(f"Saved docs/{name}")
        app.close()
