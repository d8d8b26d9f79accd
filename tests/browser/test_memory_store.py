"""The view "Hopfield memory": what is stored, and the experiments that take seconds."""

import csv
import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from glassplate.letters.experiment import Point, Settings, experiment
from glassplate.letters.font import COARSE, to_rows
from glassplate.letters.patterns import Pattern, from_file, to_file


@pytest.fixture
def own(app):
    """The panel of the user's patterns, which is left empty again."""
    app.visit("memory", grid="5x7", sets=1)  # which keeps the charts beside it quick
    panel = app.page.locator("#memory-own")
    yield panel
    panel.get_by_role("button", name="Remove all").click()


def test_hebb_s_rule_breaks_as_letters_are_added_and_other_rules_mend_it(app):
    app.visit("memory")
    app.page.get_by_role("button", name="Overload Hebb's rule").click()
    app.page.keyboard.press("Escape")
    shelf = app.page.locator("#memory-shelf")
    stable = shelf.locator(".stat b")
    expect(stable).to_have_text("3 / 3")
    shelf.get_by_role("checkbox", name="D: not stored").check()
    expect(shelf.get_by_role("checkbox", name="D: unstable")).to_be_checked()
    shelf.get_by_role("slider").press("End")
    expect(stable).to_have_text("0 / 26")
    shelf.get_by_role("radio", name="Storkey").check()
    expect(stable).to_have_text("13 / 26")
    shelf.get_by_role("radio", name="Pseudo-inverse").check()
    expect(stable).to_have_text("26 / 26")


def test_a_pattern_is_added_saved_removed_and_loaded_again(app, own):
    own.get_by_role("textbox", name="Name").fill("<i>甲</i>")
    own.get_by_role("button", name="Add the cue").click()
    expect(app.page.locator("#memory-shelf")).to_contain_text("<i>甲</i> has the same pixels as A")
    name, content = app.download(own.get_by_role("button", name="Save", exact=True))
    assert [pattern.name for pattern in from_file(content)] == ["<i>甲</i>"]
    own.get_by_role("button", name="Remove <i>").click()
    expect(own).to_contain_text("None yet")
    own.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "", "buffer": content}
    )
    expect(own).to_contain_text("<i>甲</i>")
    own.get_by_role("button", name="Undo the removal").click()
    expect(own.get_by_role("listitem")).to_have_count(1)


def test_more_patterns_than_units_get_a_warning_and_the_modern_network_holds_them(app, own):
    shapes = np.random.default_rng(1).normal(size=(40, 35))
    patterns = [Pattern(f"p{n}", to_rows(shape, COARSE)) for n, shape in enumerate(shapes)]
    app.drop(("many.json", to_file(patterns).encode("utf-16")))
    expect(app.page.locator("#memory-shelf")).to_contain_text("66 patterns are more than the 35")
    app.page.locator("#memory-settings").get_by_role("radio", name="Modern").check()
    app.page.get_by_role("radio", name="p7", exact=True).check()
    expect(app.page.locator("#memory-outcome b")).to_have_text("p7")
    expect(app.page.locator("#memory-hybrid-answer b")).to_have_text("p7")


def test_the_experiment_stops_runs_and_exports_what_the_library_finds(app):
    app.visit("memory", sets=1, grid="5x7")
    section = app.page.locator("#memory-experiment")
    section.locator("#memory-run").scroll_into_view_if_needed()
    expect(section).to_contain_text("Finished")
    section.get_by_label("Alphabets at each σ").fill("1000")
    app.page.keyboard.press("Enter")
    section.get_by_role("button", name="Stop").click()
    expect(section).to_contain_text("Stopped at")
    section.get_by_label("Alphabets at each σ").fill("5")
    app.page.keyboard.press("Enter")
    expect(section).to_contain_text("Finished: 154 points")
    expect(section.locator(".memory-claims li")).to_have_count(4)

    _, content = app.download(section.get_by_role("button", name="CSV"))
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    expected = [event for event in experiment(Settings(sets=5)) if isinstance(event, Point)]
    assert [row["method"] for row in rows] == [point.method for point in expected]
    errors = [float(row["error"]) for row in rows]
    assert errors == pytest.approx([point.error for point in expected], abs=0.02)

    _, picture = app.download(section.locator("#memory-like").get_by_role("button", name="picture"))
    assert len(Image.open(io.BytesIO(picture)).getcolors(10**6)) > 100


def test_capacity_is_plotted_beside_the_limit_of_theory(app):
    app.visit("memory", grid="5x7", sets=1)
    step = app.page.locator("#memory-capacity")
    step.scroll_into_view_if_needed()
    expect(step).to_contain_text("0.138 n: 5 patterns for these 35 units")
    app.idle()
    step.locator(".u-over").hover()
    expect(step.locator(".chart-reading")).to_contain_text("100%")
