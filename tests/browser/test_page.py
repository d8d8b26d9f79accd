"""The file itself: where it opens, what it may reach, and what it tells a browser that cannot."""

import shutil

import pytest
from playwright.sync_api import expect

from glassplate.plates.grammar import ALPHABET
from tests.browser.app import BUILT
from tests.browser.reading import ANSWER, text_on
from tests.browser.server import serving
from tests.samples import text_of
from tooling.folders import WEB

FETCH = """(url) => (self.WorkerGlobalScope?.prototype ?? self).fetch.call(self, url)
    .then(() => "fetched", () => "refused")"""
BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}"""
NOTE_STORING = """window.stored = new Promise((done) => {
    new BroadcastChannel("glassplate").onmessage = () => done(); // how the page tells other tabs
})"""
FILL_STORAGE = """() => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""
IMPORT_EVERYTHING = """
import importlib, pkgutil, sys, warnings, glassplate, numpy
HOST_ONLY = {"glassplate.photo", "glassplate.library", "glassplate.__main__"}
failures = []
for package in (glassplate, numpy):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        try:
            if module.name not in HOST_ONLY:
                importlib.import_module(module.name)
        except ImportError as error:
            failures.append(f"{module.name}: {error}")
import bisect, cmath, csv, fractions, heapq, itertools, pprint, random, statistics  # for students
"\\n".join(failures)
"""


def test_a_hosted_copy_asks_for_nothing_may_ask_for_nothing_and_saves_itself(open_app, tmp_path):
    (tmp_path / "school" / "plates").mkdir(parents=True)
    shutil.copy(BUILT, tmp_path / "school" / "plates" / "index.html")
    with serving(tmp_path) as (address, requested):
        hosted = open_app(url=f"{address}/school/plates/")
        assert text_on(hosted, ANSWER) == text_of("clean")
        hosted.page.locator("#language").click()
        name, content = hosted.download(hosted.page.get_by_label("保存离线文件"))
        assert hosted.faults == []

        assert hosted.page.evaluate(FETCH, f"{address}/page") == "refused"
        assert hosted.page.workers[0].evaluate(FETCH, f"{address}/worker") == "refused"
        assert requested == ["/school/plates/"]
        hosted.faults.clear()  # of those two refusals

    (tmp_path / name).write_bytes(content)
    saved = open_app(url=(tmp_path / name).as_uri(), offline=True)
    assert text_on(saved, ANSWER) == text_of("clean")
    expect(saved.page.get_by_role("heading", level=1)).to_have_count(1)
    assert saved.download(saved.page.get_by_label("Save the offline file")) == (name, content)


def test_the_unbuilt_page_says_what_to_run(open_app):
    page = open_app(url=(WEB / "index.html").as_uri(), wait=False).page
    expect(page.get_by_text("python3 build.py").first).to_be_visible()
    expect(page.locator("#too-old")).to_be_hidden()


@pytest.mark.parametrize("length", [3_000_000, 10_000_000])
def test_a_copy_that_was_cut_short_says_so(open_app, tmp_path, length):
    (tmp_path / "half.html").write_bytes(BUILT.read_bytes()[:length])
    page = open_app(url=(tmp_path / "half.html").as_uri(), wait=False).page
    page.wait_for_timeout(1500)  # in which the part that is there would start
    expect(page.locator(".notices")).to_contain_text("This copy of the page is cut short")


def test_a_browser_that_is_too_old_is_told_so_and_no_other_is(app, open_app):
    expect(app.page.locator("#too-old")).to_be_hidden()
    old = open_app(init_script="delete window.OffscreenCanvasRenderingContext2D", wait=False)
    expect(old.page.get_by_text("This browser is too old")).to_be_visible()


def test_the_page_follows_the_browsers_language_and_works_with_storage_blocked(open_app):
    app = open_app(locale="zh-CN", init_script=BLOCK_STORAGE)
    expect(app.page.locator("html")).to_have_attribute("lang", "zh-Hans")
    assert text_on(app, ANSWER) == text_of("clean")
    app.drop(("empty.jpg", b""))
    expect(app.page.get_by_text("文件是空的")).to_be_visible()
    app.page.locator("#language").click()
    expect(app.page.get_by_role("link", name="Read a plate")).to_be_visible()
    expect(app.page.get_by_text("storage is blocked or full")).to_be_visible()


def test_choices_outlast_a_reload_and_full_storage_stops_nothing(open_app):
    page = open_app(wait=False, init_script=NOTE_STORING).page
    page.get_by_label("Switch to dark colours").click()
    page.evaluate("stored")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.evaluate(FILL_STORAGE)
    page.get_by_label("Switch to light colours").click()
    expect(page.get_by_text("storage is blocked or full")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_the_page_carries_the_licences_of_what_it_bundles(app):
    app.page.get_by_text("Licences", exact=True).click()
    for words in ("Mozilla Public", "PYTHON SOFTWARE", "NumPy Developers", "preact", "Open Font"):
        expect(app.page.locator("footer pre")).to_contain_text(words)
    app.page.get_by_text("Licences", exact=True).click()


def test_trimming_left_all_that_glassplate_and_numpy_import(app):
    run = "(code) => pyodide.runPython(code)"
    assert app.page.workers[-1].evaluate(run, IMPORT_EVERYTHING) == ""


def test_province_characters_come_from_the_pages_own_font(app):
    missing = app.page.evaluate(
        """async (characters) => {
            await document.fonts.load("bold 40px Plate");
            const context = new OffscreenCanvas(48, 48).getContext("2d");
            const draw = (font, character) => {
                context.reset();
                context.font = `40px ${font}`;
                context.fillText(character, 2, 40);
                return context.getImageData(0, 0, 48, 48).data.join();
            };
            return [...characters].filter((c) => draw("Plate, serif", c) === draw("serif", c));
        }""",
        ALPHABET + "森",
    )
    assert missing == ["森"]
