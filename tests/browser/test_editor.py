"""The running Python, edited in the step that binarises a plate."""

import pytest
from playwright.sync_api import expect

from tests.browser.reading import ANSWER, button, pixels_of, text_on
from tests.samples import sample, text_of

STEP = "#read-binarise"


@pytest.fixture
def run(app):
    """Opens the source of `otsu`, and gives a function that runs another in its place."""
    app.visit("read")
    button(app, "Code", STEP).click()
    app.page.locator(STEP).get_by_role("radio", name="otsu").check()
    editor = app.page.locator(f"{STEP} .editor")
    expect(editor).to_contain_text("def otsu(grey: Grey)")

    def run_source(source):
        editor.press("ControlOrMeta+a")
        app.page.keyboard.insert_text(source)
        editor.press("ControlOrMeta+Enter")

    yield run_source
    if button(app, "Reset", STEP).is_enabled():
        button(app, "Reset", STEP).click()
    button(app, "Code", STEP).click()
    app.idle()


def test_an_edit_is_marked_changes_later_steps_alone_and_can_be_reset(app, run):
    before = pixels_of(app, "segment")
    run("def otsu(grey):\n    print('<b>hello</b>')\n    return 250\n")
    assert pixels_of(app, "segment") != before
    expect(app.page.locator(STEP).get_by_text("Edited")).to_be_visible()
    expect(app.page.get_by_text("Running your edited code: otsu")).to_be_visible()
    expect(app.page.locator(f"{STEP} .code-output")).to_contain_text("<b>hello</b>")
    assert "250" not in app.page.url
    assert [plate["text"] for plate in app.read(sample("clean"))["plates"]] == [text_of("clean")]

    button(app, "Reset", STEP).click()
    assert pixels_of(app, "segment") == before
    expect(app.page.get_by_text("Running your edited code")).to_be_hidden()


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def otsu(grey):\n    return 1 / 0\n", "line 2, in otsu"),
        ("def otsu(grey)\n", "SyntaxError"),
        ("def otsu(grey):\n    return otsu(grey)\n", "RecursionError"),
    ],
)
def test_a_traceback_appears_in_place(app, run, source, words):
    run(source)
    expect(app.page.locator(f"{STEP} .code-output")).to_contain_text(words)
    assert text_on(app, ANSWER) == text_of("clean")


def test_an_endless_loop_is_stopped_and_the_picture_and_the_edit_stay(app, run):
    app.drop(sample("night"))
    before = pixels_of(app, "segment")
    run("def otsu(grey):\n    while True: pass\n")
    app.page.get_by_role("button", name="Stop the code").click()
    assert pixels_of(app, "segment") == before
    assert text_on(app, ANSWER) == text_of("night")
    expect(app.page.locator(f"{STEP} .editor")).to_contain_text("while True")
    expect(app.page.locator(STEP).get_by_text("Not run yet")).to_be_visible()


def test_escape_leaves_the_editor_where_tab_indents(app, run):
    app.page.locator(f"{STEP} .editor").press("Escape")
    expect(button(app, "Run", STEP)).to_be_focused()
