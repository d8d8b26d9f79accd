import csv
import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from glassplate.characters import files
from tests.browser.app import PATIENCE
from tests.lines import PATHS, SHEET, TEXTS

QUICK = {"data": "digits", "goal": 0.03}


def button(app, name):
    return app.page.locator("[data-view=train]").get_by_role("button", name=name, exact=True)


def tab(app, name):
    app.page.locator("#train-tabs").get_by_role("radio", name=name, exact=True).check()


def verdict(app, words):
    expect(app.page.locator("#train-verdict")).to_contain_text(words, timeout=PATIENCE)


def stat(app, label):
    return app.page.locator("#train-stats .stat", has_text=label).locator("b")


def trained(app, words="Goal met", **settings):
    """Follow a link, and train with its settings from the start."""
    app.visit("train", wait=False, **settings)
    button(app, "Start again from the first weights").click()
    verdict(app, words)
    app.idle()


def rows_of(app, name):
    _, content = app.download(button(app, name))
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


@pytest.fixture
def app(app):
    """Leaves the shared page with the built-in networks, and at rest."""
    yield app
    app.visit("train", wait=False, tab="runs", epochs=1, data="digits")
    if button(app, "Use the built-in one").count():
        button(app, "Use the built-in one").click()
    app.idle()


def test_it_opens_training_the_textbook_s_network_and_keeps_the_run_over_a_reload(open_app):
    app = open_app(fragment="view=train", wait=False)
    verdict(app, "Goal met")
    expect(stat(app, "Samples read")).to_have_text("57/57")
    expect(app.page.locator("#train-network")).to_contain_text(re.compile(r"128-10-6.*001001 →9"))
    expect(app.page.locator("#train-misread figure").first).to_be_visible()
    button(app, "Use this network").click()
    app.visit("train", wait=False, tab="runs", hidden=30)
    expect(app.page.locator("#train-runs tbody tr")).to_have_count(2, timeout=PATIENCE)
    expect(app.page.locator("#train-chart")).to_contain_text("Run 1: 128-10-6")
    app.page.reload()
    expect(app.page.locator("#train-weights")).to_contain_text("Run 1 · 128-10-6")
    button(app, "Run 1").click()
    expect(app.page.locator("#train-network h3")).to_have_text("128-10-6")
    header, *rows = rows_of(app, "Runs as CSV")
    assert [row[header.index("network")] for row in rows[:2]] == ["128×10×6", "128×30×6"]
    assert len(rows_of(app, "Feature vectors as CSV")) == 1 + 57 * (1 + 2 + 3)


def test_a_run_pauses_steps_stops_and_goes_on(app):
    app.visit("train", wait=False, data="digits", goal=0, epochs=20000)
    verdict(app, "no sample's error is above 0.")
    button(app, "Pause").click()
    app.idle()
    app.page.wait_for_timeout(300)  # the slice that was under way
    epoch = int(stat(app, "Epoch").inner_text())
    button(app, "One epoch").click()
    expect(stat(app, "Epoch")).to_have_text(str(epoch + 1))
    button(app, "Stop").click()
    verdict(app, "Stopped short")
    button(app, "Go on training").click()
    expect(stat(app, "Epoch")).not_to_have_text(str(epoch + 1))
    assert int(stat(app, "Epoch").inner_text()) > epoch + 1
    button(app, "Stop").click()


def test_failures_are_named(app):
    trained(app, "Diverged", step=20)
    expect(button(app, "Use this network")).to_be_disabled()
    trained(app, "not met in 4 epochs", data="digits", epochs=4, tab="theory")
    button(app, "Hard limit, 0/1").click()
    verdict(app, "f′(s) = 0")


def test_the_formulas_of_one_weight_hold_real_numbers_that_add_up(app):
    trained(app, **QUICK, tab="steps")
    story = app.page.locator("#train-weight")
    for layer in "Hidden layer 1", "Output layer":
        story.get_by_label("Layer", exact=True).select_option(label=layer)
        text = story.locator(".train-worked").last.text_content().replace("−", "-")
        eta, delta, x, change, old, _, new = map(float, re.findall(r"-?\d\.\d+", text))
        assert change != 0
        assert eta * delta * x == pytest.approx(change, abs=3e-4)
        assert old + change == pytest.approx(new, abs=2e-5)
    button(app, "Next sample").click()
    expect(app.page.locator("#train-steps")).to_contain_text("Samples taken since: 1.")


def test_own_samples_are_cut_checked_corrected_drawn_and_learned(app):
    trained(app, **QUICK, tab="samples")
    panel = app.page.locator("#train-samples")
    app.drop(("<b>x.png", PATHS["light-on-dark"].read_bytes()))
    expect(panel).to_contain_text("<b>x.png · 7")
    panel.get_by_label("The picture's text").fill("ｎe t w o r")
    expect(panel).to_contain_text("The picture has 7 characters, and the text has 6.")
    expect(button(app, "Train on these 7")).to_be_disabled()
    button(app, "Drop sample 7").click()
    expect(button(app, "Train on these 6")).to_be_enabled()
    panel.get_by_label("Label of sample 5").fill("0")
    panel.get_by_label("Its label").fill("v")
    app.page.locator("#train-draw .figure svg").click()
    button(app, "Add").click()
    button(app, "Train on these 7").click()
    expect(stat(app, "Samples read")).to_have_text("7/7")
    expect(panel.locator(".train-sample > span")).to_have_text(list("NETW0RV"))
    button(app, "Remove all").first.click()
    button(app, "Undo removal").click()
    expect(button(app, "Train on these 7")).to_be_visible()


def test_the_main_exercise_trains_saves_loads_and_reads_plates(app):
    app.visit("train", wait=False, data="sheet", tab="runs")
    app.page.get_by_role("radio", name="15×25").first.check()
    expect(app.page.locator("#train-network h3")).to_have_text("375-64-65", timeout=PATIENCE)
    expect(app.page.locator("#train-verdict")).to_contain_text("Goal met", timeout=3 * PATIENCE)
    name, content = app.download(button(app, "Save this network"))
    saved = zipfile.ZipFile(io.BytesIO(content))
    assert sorted(files.from_files({name: content}).alphabet) == sorted(TEXTS[SHEET])
    app.drop(
        ("win.dat", saved.read("win.dat")[:99]), *((n, saved.read(n)) for n in ("num", "whi.dat"))
    )
    expect(app.page.get_by_text("“win.dat” has 99 bytes")).to_be_visible()
    app.drop(*((n, saved.read(n)) for n in saved.namelist()))
    expect(app.page.locator("#train-weights")).to_contain_text("win.dat · 375-64-65")
    tab(app, "Tests")
    button(app, "Score the one in use").click()
    score = app.page.locator("[data-test=plates] .stat b")
    expect(score).to_contain_text("%", timeout=PATIENCE)
    assert int(score.inner_text().removesuffix("%")) > 90


def test_a_dropped_line_is_read_with_its_steps_by_the_network_in_use(app):
    trained(app, **QUICK)
    reading = app.page.locator("#train-reading")
    app.drop(PATHS["brush"])
    expect(reading).to_have_text(TEXTS["brush"])
    expect(app.page.locator(".train-grids .figure")).to_have_count(5)
    app.drop(("notes.png", b"not a picture"))
    expect(app.page.locator("#train-line [role=alert]")).to_be_visible()
    expect(reading).to_have_text(TEXTS["brush"])
    app.drop(PATHS["brush"])
    button(app, "Use this network").click()
    expect(reading).to_have_text(re.compile(r"^\d{5}$"))


def test_the_sweep_draws_a_line_for_each_size(app):
    trained(app, "not met", data="digits", epochs=3, tab="tests")
    button(app, "Run the sweep").click()
    expect(app.page.locator("#train-sweep .chart-legend")).to_contain_text("100 hidden")
    assert len(rows_of(app, "CSV")) == 1 + 4 * 3 * 5


def test_hu_moments_hold_still_as_the_shape_turns_and_a_family_becomes_the_input(app):
    trained(app, **QUICK, tab="features")
    explorer = app.page.locator("#train-features")
    axis = explorer.locator(".train-measures div", has_text="Major axis")
    upright = axis.inner_text()
    explorer.get_by_label("Turn", exact=True).fill("50")
    expect(axis).not_to_have_text(upright, use_inner_text=True)
    for row in app.page.locator("#train-hu tbody tr").all():
        _, turned, unturned = (
            float(n.replace("−", "-")) for n in row.locator("td").all_inner_texts()
        )
        assert turned == pytest.approx(unturned, abs=0.01)
    expect(app.page.locator("#train-region")).to_contain_text("Holes1Euler number0")
    button(app, "Train on: Hu moments").click()
    expect(app.page.locator("#train-network h3")).to_have_text("7-10-4")


def test_an_experiment_trains_its_runs_one_after_the_other(app):
    trained(app, **QUICK)
    button(app, "Hebb or delta?").click()
    verdict(app, "never looks at the error")
    verdict(app, "Learning, until")
    assert "rule=delta" in app.page.url
    expect(app.page.locator("#train-network h3")).to_have_text("128-6")
    app.page.get_by_role("dialog").press("Escape")


def test_every_code_control_names_a_function_of_the_running_package(app):
    trained(app, **QUICK)
    for choice in app.page.locator("#train-tabs > .field input").all():
        choice.check()
        app.idle()
        openers = app.page.locator("#train-tabs").get_by_role("button", name="Code", exact=True)
        openers.evaluate_all("(buttons) => buttons.forEach((button) => button.click())")
        expect(app.page.locator("#train-tabs .step.coding", has_text="def ")).to_have_count(
            openers.count()
        )
