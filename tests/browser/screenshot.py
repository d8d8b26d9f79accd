"""Takes the README's pictures, in English and in Chinese: python3 build.py screenshot."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.app import App, launch
from tooling.folders import ROOT

WINDOW = {"viewport": {"width": 1440, "height": 1180}, "device_scale_factor": 1.5}

with sync_playwright() as playwright, TemporaryDirectory() as folder:
    browser = launch(playwright, Path(folder))
    for locale, name in (("en-GB", "screenshot.webp"), ("zh-CN", "screenshot-zh.webp")):
        app = App(browser, "sample=tilted", locale=locale, reduced_motion="reduce", **WINDOW)
        Image.open(io.BytesIO(app.page.screenshot())).save(ROOT / "docs" / name, quality=88)
        print(f"Saved docs/{name}")
        app.close()
