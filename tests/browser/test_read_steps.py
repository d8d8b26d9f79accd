"""Studying the steps, and interfering with them."""

import io
import re
from contextlib import contextmanager

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.reading import ANSWER, STEPS_READING, button, pixels_of, text_on
from tests.samples import text_of


def verdict(app):
    return app.page.locator("#read-verdict")


@contextmanager
def edited(app, step, function, source):
    within = f"#read-{step}"
    button(app, "Code", within).click()
    app.page.locator(within).get_by_role("radio", name=function).check()
    expect(app.page.locator(f"{within} .editor")).to_contain_text(f"def {function}")
    app.page.locator(f"{within} .editor").fill(source)
    button(app, "Run", within).click()
    try:
        yield
    finally:
        button(app, "Reset", within).click()
        button(app, "Code", within).click()


def test_pointing_at_a_character_lights_it_in_every_step(app):
    app.visit("read")
    button(app, "Character 7: 5", ANSWER).hover()
    expect(app.page.locator("#read-outcome")).to_contain_text("class 5")
    for step in "edges", "colours", "candidates", "straighten", "binarise", "segment":
        expect(app.page.locator(f"#read-{step} .read-place").nth(6)).to_contain_class("lit")
    expect(app.page.locator("#read-grids [aria-pressed=true] svg")).to_have_accessible_name(
        "The grid of character 7"
    )


def test_a_unit_picked_by_keyboard_shows_its_arithmetic(app):
    app.visit("read")
    app.page.get_by_role("application", name="7 outputs").press("ArrowRight")
    expect(app.page.locator("#read-unit caption")).to_have_text("Output unit 1")
    app.idle()
    cells = app.page.locator("#read-unit td").all_inner_texts()
    total, bias, weighted_sum, output = (float(cell.replace("−", "-")) for cell in cells)
    assert total + bias == pytest.approx(weighted_sum, abs=0.02)
    assert output == float(app.page.locator(".read-bits .output td").first.inner_text())


def test_the_steps_can_be_stepped_through_and_played(app):
    app.visit("read")
    current = app.page.locator("#read-steps [aria-current=step]")
    slider = app.page.get_by_role("slider", name="Play the steps")
    slider.press("Home")
    expect(current).to_have_id("read-edges")
    expect(app.page.locator("#read-steps .step.dim")).to_have_count(8)
    button(app, "Play", "#read-bar").click()
    expect(current).to_have_id("read-colours")
    slider.press("End")
    expect(current).to_have_count(0)


def test_the_threshold_changes_later_steps_and_not_the_answer_and_back_undoes_it(app):
    app.visit("read")
    edges, grids = pixels_of(app, "edges"), pixels_of(app, "grids")
    app.page.get_by_role("slider", name="Threshold").press("Home")
    expect(verdict(app)).to_contain_text("Trust the answer above")
    expect(app.page.locator("#read-bar [data-differs]").first).to_be_visible()
    assert pixels_of(app, "edges") == edges and pixels_of(app, "grids") != grids
    assert text_on(app, ANSWER) == text_of("clean")
    assert "threshold=0" in app.page.url
    app.page.go_back()
    assert pixels_of(app, "grids") == grids


@pytest.mark.parametrize(("method", "step"), [("classic", "grids"), ("neural", "strip")])
def test_a_corner_moved_by_mouse_or_keys_changes_later_steps_until_reset(app, method, step):
    app.visit("read", method=method)
    before = pixels_of(app, step)
    corner = app.page.get_by_role("application", name="Top-left corner")
    corner.press("Shift+ArrowRight")
    nudged = pixels_of(app, step)
    corner.hover(force=True)
    box = corner.bounding_box()
    app.page.mouse.down()
    app.page.mouse.move(box["x"] + 70, box["y"] + 20)
    app.page.mouse.up()
    assert before != nudged != pixels_of(app, step)
    button(app, "Reset corners").click()
    assert pixels_of(app, step) == before


def test_crossed_corners_get_a_message_and_can_be_reset(app):
    app.visit("read", corners="700_500_500_500_700_560_500_560")
    expect(verdict(app).get_by_role("alert")).to_contain_text("corners")
    button(app, "Reset corners").click()
    assert text_on(app, STEPS_READING) == text_of("clean")


def test_where_the_locator_loses_the_plate_the_steps_say_so_and_go_on(app):
    app.visit("read")
    with edited(app, "candidates", "locate", "def locate(*arguments): return ()"):
        expect(verdict(app)).to_contain_text("lost the plate at step 3")
        expect(verdict(app)).to_contain_text("The later steps go on")
        expect(app.page.locator("#read-candidates .read-lost")).to_be_visible()
        assert text_on(app, STEPS_READING) == text_of("clean")


def test_one_unit_a_class_replaces_the_bits(app):
    app.visit("read")
    app.page.get_by_role("radio", name="One unit a class").check()
    expect(app.page.locator("#read-outcome")).to_contain_text("the strongest output")
    assert text_on(app, STEPS_READING) == text_of("clean")


def test_blur_defeats_the_cuts_and_not_the_neural_reader(app):
    app.visit("read")
    button(app, "Blur defeats the cuts").click()
    assert text_on(app, STEPS_READING) != text_on(app, ANSWER) == text_of("blurred")
    app.page.get_by_role("radio", name="Neural reader").press("Space")
    assert text_on(app, STEPS_READING) == text_of("blurred")
    assert "".join(app.page.locator("#read-collapse b").all_inner_texts()) == text_of("blurred")
    expect(app.page.locator("#read-heat .read-heat").first).to_be_attached()
    expect(app.page.locator("#read-features canvas")).to_have_count(12)
    expect(app.page.locator("#read-columns td.taken")).to_have_count(40)
    app.page.get_by_role("dialog").press("Escape")


@pytest.mark.parametrize("title", ["A bad threshold", "Skip the straightening", "One wrong bit"])
def test_each_other_experiment_shows_a_misreading_to_explore(app, title):
    app.visit("read")
    button(app, title).click()
    assert text_on(app, STEPS_READING) != text_on(app, ANSWER)
    expect(app.page.locator("[data-guided]")).to_be_in_viewport()
    app.page.get_by_role("dialog").press("Escape")


def test_every_stop_of_the_tour_points_at_something(app):
    app.visit("read", method="neural")
    button(app, "Guided tour").click()
    for target in "answer", "sources", "edges", "binarise", "network", "method":
        expect(app.page.locator("[data-guided]")).to_have_id(f"read-{target}")
        app.page.get_by_role("dialog").get_by_role("button", name=re.compile("Next|Done")).click()
    expect(app.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("method", ["classic", "neural"])
def test_every_step_shows_its_formula_and_all_of_its_functions(app, method):
    app.visit("read", method=method)
    for step in app.page.locator("#read-steps .step").all():
        toggles = [step.get_by_role("button", name=name) for name in ("Formula", "Code")]
        for toggle in toggles:
            toggle.dispatch_event("click")
        expect(step.locator(".step-formula math")).to_be_attached()
        expect(step.locator(".editor")).to_contain_text("def ")
        for choice in step.locator(".code-panel .segmented label").all():
            choice.locator("input").dispatch_event("change")
            name = choice.inner_text().split(".")[-1]
            expect(step.locator(".editor")).to_contain_text(f"def {name}(")
        for toggle in toggles:
            toggle.dispatch_event("click")


def test_edited_code_changes_the_later_steps_and_never_the_answer(app):
    app.visit("read")
    grids = pixels_of(app, "grids")
    with edited(app, "binarise", "otsu", "def otsu(grey): return 0"):
        expect(verdict(app)).to_contain_text("Your changes apply to these steps only")
        assert pixels_of(app, "grids") != grids
        assert text_on(app, STEPS_READING) != text_on(app, ANSWER) == text_of("clean")
    assert pixels_of(app, "grids") == grids


def test_a_figure_is_saved_as_a_picture(app):
    app.visit("read")
    name, content = app.download(app.page.locator("#read-candidates .step-tools button").last)
    picture = Image.open(io.BytesIO(content)).convert("RGB")
    red, green, _ = picture.getpixel((picture.width // 2, picture.height * 42 // 100))
    assert name == "Candidates.png"
    assert red > green + 20, "the red car is in it"
