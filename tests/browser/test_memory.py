"""The view "Hopfield memory": giving a cue, and watching the recall."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.letters.pen import painted, points, written


@pytest.fixture
def view(app):
    app.visit("memory")
    return app.page.locator("[data-view=memory]")


def draw(app, letter):
    """Small and in a corner of a clean pad."""
    pad = app.page.locator("#memory-cue .pad")
    pad.get_by_role("button", name="Clear").click()
    pad.locator(".figure").scroll_into_view_if_needed()
    box = pad.locator(".figure").bounding_box()
    for stroke in points(letter):
        for number, (x, y) in enumerate(stroke):
            across, down = 0.1 + x / 16, 0.1 + y / 15
            app.page.mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"])
            if number == 0:
                app.page.mouse.down()
        app.page.mouse.up()
    app.idle()


def png(pixels):
    Image.fromarray(pixels).save(file := io.BytesIO(), "PNG")
    return "letter.png", file.getvalue()


def expect_answers(view, hopfield, hybrid):
    expect(view.locator("#memory-outcome b")).to_have_text(hopfield)
    expect(view.locator("#memory-hybrid-answer b")).to_have_text(hybrid)


def numbers(text):
    return [float(found.replace("−", "-")) for found in re.findall(r"−?\d+\.\d+", text)]


def test_it_opens_on_a_noisy_a_that_converges_step_by_step(view):
    expect(view.locator("#memory-noise").get_by_role("slider", name="Noise σ")).to_have_value("0.2")
    expect_answers(view, "A", "A")
    state, overlap = view.locator("#memory-state"), view.locator("#memory-overlaps .memory-reading")
    state.get_by_role("button", name="The state at step 0").click()
    seen = []
    for step in range(3):
        expect(state.locator(".player-place")).to_contain_text(f"{step} /")
        seen += numbers(overlap.inner_text())
        state.get_by_role("button", name="Step forward").click()
    assert seen[0] < 0.9 < seen[1] < seen[2]
    state.get_by_role("slider").press("Home")
    state.get_by_role("button", name="Play").click()
    expect(overlap).to_have_text("Most like A, with 1.00")


def test_a_small_drawing_is_recalled_and_outlasts_every_mishap(app, view):
    view.get_by_role("radio", name="Draw", exact=True).check()
    draw(app, "R")
    expect_answers(view, "R", "R")
    app.drop(("broken.json", b'{"format": '))
    expect(app.page.get_by_text("damaged or cut short")).to_be_visible()
    app.drop(png(painted(0 * written("A"))))
    expect(app.page.get_by_text("No letter was found")).to_be_visible()
    app.visit("memory", source="draw", stored="", mine=False)
    expect(view.locator("#memory-state")).to_contain_text("Nothing is stored")
    expect_answers(view, "", "R")
    app.page.go_back()
    expect_answers(view, "R", "R")


def test_an_empty_drawing_asks_for_ink(app, view):
    app.visit("memory", source="draw")
    view.locator("#memory-cue").get_by_role("button", name="Clear").click()
    expect(view.locator("#memory-state")).to_contain_text("There is no ink yet")
    expect_answers(view, "", "")


def test_cells_turn_an_f_into_an_e(app, view):
    app.visit("memory", source="cells", grid="5x7", letter="F", sigma=0)
    expect_answers(view, "F", "F")
    pad = view.locator("#memory-cue .pad svg[role=application]")
    for key in ["ArrowDown"] * 4 + ["ArrowLeft"] * 3 + ["Shift+ArrowRight"] * 4:
        pad.press(key)
    expect_answers(view, "E", "E")


def test_a_dropped_picture_becomes_the_cue(app, view):
    app.drop(png(painted(written("K"), (255, 255, 0), (0, 0, 90))))
    expect(view.get_by_role("radio", name="Picture")).to_be_checked()
    expect_answers(view, "K", "K")


@pytest.mark.parametrize("rule", ["pseudo-inverse", "newhop", "modern"])
def test_a_chosen_unit_s_terms_add_up_to_its_sum(app, view, rule):
    app.visit("memory", rule=rule, grid="5x7")
    state = view.locator("#memory-state")
    state.get_by_role("button", name="The state at step 0").click()
    state.locator(".memory-state svg[role=application]").click(position={"x": 5, "y": 5})
    table = view.locator(".memory-terms")
    expect(table.locator("caption")).to_contain_text("row 1, column 1")
    *terms, total, _ = numbers(" ".join(table.locator("td:last-child").all_inner_texts()))
    assert sum(terms) == pytest.approx(total, abs=0.004)
    weight, signal, product = numbers(table.locator("tbody tr").first.inner_text())
    assert weight * signal == pytest.approx(product, abs=0.01)
    view.get_by_role("button", name="Follow the moving unit").click()


def test_pointing_at_a_weight_shows_its_two_pixels(app, view):
    app.visit("memory", rule="hebb", grid="5x7", stored="T", mine=False)
    matrix = view.locator("#memory-weights svg[role=application]")
    cell = matrix.bounding_box()["width"] / 35
    matrix.hover(position={"x": 5.5 * cell, "y": 1.5 * cell})
    pair = view.locator(".memory-pair")  # T has ink in the first and paper in the second: −1 / 35
    expect(pair).to_have_text(re.compile("w = −0.029.*row 1, column 2.*row 2, column 1"))
    expect(pair.locator(".memory-joined")).to_have_count(2)


@pytest.mark.parametrize(
    ("title", "outcome", "hybrid"),
    [
        ("Half a letter", "SStored pattern", None),
        ("One at a time", "RStored pattern", None),
        ("A false memory", "KInverted", None),
        ("The hybrid's rescue", "?Spurious state", "B"),
    ],
)
def test_each_experiment_shows_what_it_promises(app, view, title, outcome, hybrid):
    view.get_by_role("button", name=title).click()
    expect(view.locator("#memory-outcome")).to_contain_text(outcome)
    if hybrid:
        expect(view.locator("#memory-hybrid-answer b")).to_have_text(hybrid)
    app.page.keyboard.press("Escape")


def test_updating_all_at_once_can_cycle(app, view):
    app.visit(
        "memory", rule="pseudo-inverse", grid="5x7", letter="R", sigma=0, flipped=0.25, mine=False
    )
    expect(view.locator("#memory-outcome")).not_to_contain_text("Cycle")
    view.get_by_role("radio", name="All at once").check()
    expect(view.locator("#memory-outcome")).to_contain_text("Cycle")


def test_editing_the_learning_rule_changes_the_recall(app, view):
    app.visit("memory", rule="hebb", stored="AB", mine=False)
    step = view.locator("#memory-weights")
    step.get_by_role("button", name="Code").click()
    step.get_by_role("textbox").fill("def hebb(patterns):\n    return -np.eye(patterns.shape[1])")
    step.get_by_role("button", name="Run").click()
    expect(view.locator("#memory-shelf .stat b")).to_have_text("0 / 2")
    expect(view.locator("#memory-outcome")).not_to_contain_text("Stored pattern")
    step.get_by_role("button", name="Reset").click()
    expect_answers(view, "A", "A")
    step.get_by_role("button", name="Code").click()
