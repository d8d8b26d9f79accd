"""What every view owes its users, whatever it shows."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tooling.folders import NODE_MODULES
from tooling.page import VIEWS

AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary].join()))"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
WATCH_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => { shifted += value }))
    .observe({ type: "layout-shift", buffered: true });"""
SWITCHES = "#train-tabs > .field input, #read-method input"
MOST_SHIFT = 0.05  # half of what the Web Vitals still call good


def states(app, view):
    """Show the view, and then each of its tabs or methods."""
    app.visit(view)
    yield
    for choice in app.page.locator(f"[data-view={view}] :is({SWITCHES})").all()[1:]:
        choice.check()
        app.idle()
        yield


@pytest.fixture
def phone_in_the_dark(app):
    """The other end of every choice: narrow, dark and Chinese."""
    size = app.page.viewport_size
    app.page.set_viewport_size({"width": 390, "height": 844})
    app.page.emulate_media(color_scheme="dark")
    app.page.locator("#language").click()
    yield app
    app.page.locator("#language").click()
    app.page.emulate_media(color_scheme="light")
    app.page.set_viewport_size(size)


def serious_findings(app):
    if not app.page.evaluate("'axe' in window"):
        app.page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    return app.page.evaluate(AXE)


@pytest.mark.parametrize("view", VIEWS)
def test_axe_finds_nothing_serious(app, view):
    assert [finding for _ in states(app, view) for finding in serious_findings(app)] == []


def test_nor_in_the_editor_a_formula_or_the_tour(app):
    app.visit("read")
    step = app.page.locator("#read-binarise")
    openers = [step.get_by_role("button", name=name, exact=True) for name in ("Code", "Formula")]
    for opener in [*openers, app.page.get_by_role("button", name="Guided tour")]:
        opener.click()
    expect(step.locator(".editor")).to_be_visible()
    assert serious_findings(app) == []
    app.page.get_by_role("dialog").press("Escape")
    for opener in openers:
        opener.click()


@pytest.mark.parametrize("view", VIEWS)
def test_on_a_phone_nothing_scrolls_sideways_in_either_language(phone_in_the_dark, view):
    app = phone_in_the_dark
    app.visit(view)
    assert serious_findings(app) == []
    for _ in states(app, view):
        for _ in range(2):
            app.page.locator("#language").dispatch_event("click")
            assert app.page.evaluate(OVERFLOW) == 0


@pytest.mark.parametrize("view", VIEWS)
def test_nothing_jumps_as_results_arrive_and_nothing_plays_unwanted(open_app, view):
    app = open_app(fragment=f"view={view}", init_script=WATCH_SHIFTS, reduced_motion="reduce")
    app.page.wait_for_timeout(500)  # a view may begin its work after a pause
    app.idle()
    assert app.page.evaluate("shifted") < MOST_SHIFT
    expect(app.page.locator(".player").get_by_label("Pause")).to_have_count(0)
    expect(app.page.locator(".message.bad")).to_have_count(0)


def test_the_keyboard_skips_the_header_and_reaches_the_tour(app):
    app.visit("memory")
    app.page.get_by_role("button", name="Skip to the content").press("Enter")
    for key in ("Tab", "Enter"):
        app.page.keyboard.press(key)
    expect(app.page.get_by_role("dialog")).to_be_focused()
    app.page.keyboard.press("Escape")
    expect(app.page.get_by_role("button", name="Guided tour")).to_be_focused()


def test_a_chart_is_saved_at_three_times_its_size_with_its_line_in_it(app):
    app.visit("memory")
    step = app.page.locator("[data-view=memory] .step:has(.chart)").first
    width = step.locator(".step-figure").bounding_box()["width"]
    name, content = app.download(step.get_by_label("Save as a picture"))
    picture = Image.open(io.BytesIO(content)).convert("RGB")
    assert name.endswith(".png")
    assert picture.width == pytest.approx(3 * width, abs=3)
    assert (0x1F, 0x6F, 0xE0) in {colour for _, colour in picture.getcolors(1 << 24)}
