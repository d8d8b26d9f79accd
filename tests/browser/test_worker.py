"""The worker is disposable, and keeps nothing of the calls that it has answered."""

from playwright.sync_api import expect

from tests.browser.reading import ANSWER, text_on, wall
from tests.samples import sample, text_of

ABORT = "() => { setTimeout(() => pyodide.runPython('import os; os.abort()')) }"
CALL_OFTEN = """async ([file]) => {
    for (let count = 0; count < 100; count++) {
        await glassplate.call("reading.size_of", { picture: new Blob([file]) });
        await glassplate.call("reading.size_of", { picture: new Blob(["text"]) }).catch(() => {});
        await glassplate.call("reading.size_of", { wrong: new Uint8Array(9) }).catch(() => {});
    }
}"""
COUNT_OBJECTS = "pyodide.runPython('import gc, sys; gc.collect(); sys.getallocatedblocks()')"
NOTE_TICKS = """const every = setInterval;
window.ticks = [];
window.setInterval = (tick, time) => (ticks.push(tick), every(tick, time));"""
BREAK_WORKERS = """window.Worker = class extends Worker {
    constructor() { super("data:text/javascript,throw new RangeError('out of memory')") }
}"""


def test_a_worker_that_crashes_is_replaced_and_the_picture_stays(app):
    app.visit("read")
    app.drop(sample("night"))
    app.idle()
    with app.page.expect_worker():
        app.page.workers[-1].evaluate(ABORT)
    assert app.read(sample("tilted"))["plates"][0]["text"] == text_of("tilted")
    assert text_on(app, ANSWER) == text_of("night")


def test_a_worker_that_dies_without_a_word_is_replaced_and_its_call_answered(open_app):
    app = open_app(init_script=NOTE_TICKS)
    app.page.workers[-1].evaluate("setTimeout(close)")
    app.drop(sample("night"))
    app.page.locator("body[data-working]").wait_for()
    app.page.evaluate("for (let second = 0; second < 20; second++) ticks[0]()")
    assert text_on(app, ANSWER) == text_of("night")


def test_a_python_that_cannot_start_is_reported_and_not_tried_for_ever(open_app):
    app = open_app(init_script=BREAK_WORKERS, wait=False)
    expect(app.page.locator(".notices")).to_contain_text("Python could not start")
    assert "out of memory" in app.page.evaluate("glassplate.ready.catch((error) => error.message)")


def test_calls_leave_nothing_behind_in_python(app):
    app.visit("read")
    counts = []
    for _ in range(2):
        app.page.evaluate(CALL_OFTEN, app.files(("wall.png", wall((8, 8)))))
        counts.append(app.page.workers[-1].evaluate(COUNT_OBJECTS))
    assert counts[1] - counts[0] < 100  # under one block for each call of a kind


def test_garbage_is_collected_once_python_has_started(app):
    assert app.page.workers[-1].evaluate("pyodide.runPython('import gc; gc.isenabled()')")
