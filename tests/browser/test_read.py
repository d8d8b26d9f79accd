"""From a picture to its answer."""

import re

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.browser.reading import ANSWER, STEPS_READING, button, pixels_of, text_on, wall
from tests.ordinary_files import saved
from tests.samples import TRUTH, sample, text_of

STEPS = ["edges", "colours", "straighten", "binarise", "segment", "grids", "network"]
ANSWERS_SHOWN = """() => {
    window.shown = [];
    const text = (selector) => document.querySelector(selector)?.dataset.text ?? null;
    window.watcher = new MutationObserver(() => shown.push([
        document.querySelector("#read-photo figcaption span").textContent,
        text("#read-answer .read-plate"),
        text("#read-bar .read-plate"),
    ]));
    watcher.observe(document.querySelector("[data-view=read]"), {
        subtree: true, childList: true, attributes: true, characterData: true,
    });
}"""


def test_a_picture_dropped_on_the_offline_file_gets_its_answer_and_its_steps(app):
    app.visit("read")
    assert app.page.url.startswith("file:") and not app.page.evaluate("navigator.onLine")
    assert text_on(app, ANSWER) == text_of("clean")
    before = [pixels_of(app, step) for step in STEPS]

    app.drop(("停车场 1.JPG", saved(Image.open(sample("tilted")), "JPEG", quality=92)))
    expect(app.page.locator("#read-photo")).to_contain_text("停车场 1.JPG")
    assert text_on(app, ANSWER) == text_on(app, STEPS_READING) == text_of("tilted")
    expect(app.page.locator("#read-answer")).to_contain_text("% confident")
    for step, old in zip(STEPS, before, strict=True):
        assert pixels_of(app, step) not in ([], old), step
    expect(app.page.locator("#read-candidates .read-outline.found")).to_have_count(1)
    expect(app.page.locator("#read-grids canvas")).to_have_count(7)
    expect(app.page.locator("#read-outcome")).to_have_text("4 + 1 = class 5→5")


def test_a_picture_can_be_pasted_or_picked_and_a_sample_chosen(app):
    app.visit("read")
    app.paste(sample("green"))
    expect(app.page.locator(ANSWER)).to_have_attribute("data-text", text_of("green"))
    with app.page.expect_file_chooser() as chooser:
        button(app, "Choose photos").click()
    chooser.value.set_files(sample("night"))
    expect(app.page.locator(ANSWER)).to_have_attribute("data-text", text_of("night"))
    button(app, "Two rows").press("Enter")
    assert text_on(app, ANSWER) == text_of("two-rows")
    expect(app.page.locator("#read-photo")).to_contain_text("our own drawing, from open fonts")


@pytest.mark.parametrize("name", ["european", "american"])
def test_a_latin_plate_is_drawn_as_one_and_goes_through_the_textbook_steps(app, name):
    app.visit("read", sample=name)
    assert text_on(app, ANSWER) == text_on(app, STEPS_READING) == text_of(name)
    expect(app.page.locator(ANSWER)).to_have_attribute("data-kind", "latin")
    expect(app.page.locator(f"{ANSWER} i")).to_have_count(0)
    expect(app.page.locator("#read-segment")).to_contain_text("blank columns")
    expect(app.page.locator("#read-grids canvas")).to_have_count(7)


def test_corners_around_nothing_to_cut_end_the_steps_there(app):
    app.visit("read", sample="european", corners="500_100_700_100_700_140_500_140")
    expect(app.page.locator("#read-grids")).to_contain_text("No plate got this far")
    assert text_on(app, ANSWER) == text_of("european")


def test_a_plate_with_a_hidden_character_is_doubtful_alone_and_in_a_batch(open_app):
    app = open_app()
    photo = Image.open(sample("green")).convert("RGB")
    photo.paste("#5a5046", (631, 510, 653, 561))
    covered = ("covered.png", saved(photo, "PNG"))
    app.visit("read")
    app.drop(covered)
    expect(app.page.locator(ANSWER)).to_have_attribute("data-text", "沪AD68?52")
    expect(app.page.locator("#read-answer")).to_contain_text("Doubtful: 1 unread")
    app.drop(covered, sample("clean"))
    expect(app.page.locator("#read-batch")).to_contain_text("Only the doubtful (1)")


def test_an_untagged_photo_on_its_side_is_read_and_its_heat_map_turned(app):
    turned = Image.open(sample("european")).rotate(90, expand=True)
    app.visit("read", method="neural")
    app.drop(("side.png", saved(turned, "PNG")))
    expect(app.page.locator("#read-heat")).to_contain_text("the finder turned it")
    assert text_on(app, ANSWER) == text_on(app, STEPS_READING) == text_of("european")


def test_each_of_several_plates_has_its_own_steps(app):
    app.visit("read", sample="several")
    for text in TRUTH["several"]:
        app.page.get_by_role("radio", name=text).check()
        assert text_on(app, ANSWER) == text_on(app, STEPS_READING) == text


def test_a_photo_on_its_side_is_shown_and_read_upright(app):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    turned = Image.open(sample("night")).rotate(90, expand=True)
    app.visit("read")
    app.drop(("phone.png", saved(turned, "JPEG", quality=92, exif=exif)))
    expect(app.page.locator(ANSWER)).to_have_attribute("data-text", text_of("night"))
    expect(app.page.locator("#read-photo")).to_contain_text("1200 × 800")


@pytest.mark.parametrize("content", [b"", b"not a picture", sample("clean").read_bytes()[:20]])
def test_a_bad_file_gets_a_message_and_the_last_result_stays(app, content):
    app.visit("read", sample="night", threshold=140)
    name, before = f"<img src=x>{len(content)}.jpg", pixels_of(app, "binarise")
    app.drop((name, content))
    expect(app.page.get_by_role("alert").last).to_contain_text(f"{name}: ")
    assert text_on(app, ANSWER) == text_of("night")
    assert pixels_of(app, "binarise") == before


@pytest.mark.parametrize("size", [(320, 240), (1, 1), (9000, 2)])
def test_a_picture_without_a_plate_says_so_and_marks_the_step_that_lost_it(app, size):
    app.visit("read")
    app.drop(("wall.png", wall(size)))
    expect(app.page.locator("#read-answer")).to_contain_text("No plate was found")
    expect(app.page.locator("#read-verdict")).to_contain_text("lost the plate at step")
    expect(app.page.locator(".read-lost").first).to_be_attached()
    expect(app.page.locator("#read-decode")).to_contain_text("No plate got this far")


def test_pictures_dropped_faster_than_they_are_read_never_show_anothers_result(app):
    names = ["night", "green", "tilted", "green", "night"]
    app.visit("read")
    app.page.evaluate(ANSWERS_SHOWN)
    for pause, name in enumerate(names):
        app.drop(sample(name))
        app.page.wait_for_timeout(60 * pause)
    expect(app.page.locator(STEPS_READING)).to_have_attribute("data-text", text_of("night"))
    shown = app.page.evaluate("watcher.disconnect(), shown")
    states = [state for state in shown if state[0].endswith(".webp")]
    for name, answer, steps in states:
        assert {answer, steps} <= {None, text_of(name.removesuffix(".webp"))}
    assert ["night.webp", text_of("night"), None] in states, "the answer comes before the steps"


def test_the_users_own_network_gives_the_answer_until_it_is_put_away(app):
    app.visit("train", data="digits", epochs=3)
    button(app, "Use this network", "[data-view=train]").click()
    app.visit("read")
    try:
        expect(app.page.locator("#read-answer")).to_contain_text("Your network")
        assert text_on(app, ANSWER) == text_on(app, STEPS_READING)
        assert re.fullmatch(r"\?.{6}", text_on(app, ANSWER)), "it knows no province"
        expect(app.page.locator("#read-network")).to_contain_text("128 inputs")
        assert app.read(sample("clean"))["plates"][0]["text"] == text_of("clean")
    finally:
        button(app, "Use the built-in network again").click()
    assert text_on(app, ANSWER) == text_of("clean")


def test_the_view_speaks_chinese(app):
    app.visit("read", sample="two-rows")
    app.page.locator("#language").click()
    app.idle()
    words = app.page.locator("[data-view=read]").inner_text()
    app.page.locator("#language").click()
    assert "请以上方的识别结果为准" in words and "黄牌" in words
    assert set(re.findall("[a-z]{4,}", words.lower())) <= {"python"}
