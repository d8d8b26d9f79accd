"""Batches and the camera."""

import csv
import io
import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.reading import ANSWER, STEPS_READING, button, text_on, wall
from tests.samples import TRUTH, sample, text_of

KEEP_STREAM = """() => {
    const open = MediaDevices.prototype.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => (window.stream = await open(wanted));
}"""


@pytest.fixture
def batch(app):
    """The table, which is cleared afterwards."""
    yield app.page.locator("#read-batch")
    app.page.once("dialog", lambda dialog: dialog.accept())
    button(app, "Clear the table").click()
    expect(app.page.locator("#read-batch")).to_have_count(0)


def test_a_batch_fills_a_table_flags_the_doubtful_and_exports(app, batch):
    app.visit("read")
    night = ("=夜间<b>.webp", sample("night").read_bytes())
    app.drop(night, ("notes.txt", b"hello"), sample("several"), ("wall.png", wall()))
    expect(batch).to_contain_text("4 of 4 read")
    expect(batch.locator("tbody tr").first).to_contain_text(f"=夜间<b>.webp{text_of('night')}")
    expect(batch.locator("img")).to_have_count(3)

    _, content = app.download(button(app, "CSV"))
    assert content.startswith(b"\xef\xbb\xbf")
    lines = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert (lines[0]["file"], lines[0]["text"]) == ("'=夜间<b>.webp", text_of("night"))
    assert [bool(line["error"]) for line in lines] == [False, True, False, False, False, False]

    records = json.loads(app.download(button(app, "JSON"))[1])
    assert records[1].keys() == {"file", "error"}
    assert {plate["text"] for plate in records[2]["plates"]} == TRUTH["several"].keys()
    assert records[3] == {"file": "wall.png", "plates": []}

    button(app, "=夜间<b>.webp").click()
    expect(app.page.locator(STEPS_READING)).to_have_attribute("data-text", text_of("night"))
    batch.get_by_label("Only the doubtful").check()
    expect(batch.locator("tbody")).not_to_contain_text("夜间")
    expect(batch.locator("tbody")).to_contain_text("wall.png")


def test_a_folder_means_its_pictures_in_the_order_of_their_numbers(app, batch, tmp_path):
    folder = tmp_path / "gate"
    (folder / "day 2").mkdir(parents=True)
    for name in "10.WEBP", "9.webp", "day 2/1.webp", "._9.webp", "labels.csv":
        shutil.copy(sample("green"), folder / name)
    app.visit("read")
    with app.page.expect_file_chooser() as chooser:
        button(app, "Folder").click()
    chooser.value.set_files(folder)
    expect(batch).to_contain_text("3 of 3 read")
    names = ["gate/9.webp", "gate/10.WEBP", "gate/day 2/1.webp"]
    expect(batch.locator("tbody th")).to_have_text(names)


def test_a_long_batch_can_be_cancelled_and_go_on_and_shows_a_page_at_a_time(app, batch):
    app.visit("read")
    app.drop(*[(f"{number}.png", wall((40, 40))) for number in range(1000)])
    progress = batch.locator("progress")
    button(app, "Cancel").press("Enter")
    app.idle()
    stopped_at = progress.evaluate("(bar) => bar.value")
    assert stopped_at < 1
    button(app, "Go on").press("Enter")
    expect(progress).not_to_have_js_property("value", stopped_at)
    button(app, "Cancel").press("Enter")
    button(app, "Next page").click()
    expect(batch.locator("tbody th")).to_have_text([f"{n}.png" for n in range(50, 100)])


def test_the_camera_reads_live_and_a_frozen_frame_gets_its_steps(app):
    app.visit("read", sample="night")
    app.context.grant_permissions(["camera"])
    app.page.evaluate(KEEP_STREAM)
    button(app, "Camera").click()
    expect(app.page.locator(ANSWER)).to_have_attribute("data-text", text_of("clean"))
    expect(app.page.locator("#read-camera .read-outline")).to_have_count(1)
    expect(app.page.locator(STEPS_READING)).to_have_count(0)
    button(app, "Freeze this frame").click()
    expect(app.page.locator("#read-photo")).to_contain_text("Camera frame")
    assert text_on(app, STEPS_READING) == text_of("clean")
    assert not app.page.evaluate("stream.active")

    button(app, "Camera").click()
    app.page.wait_for_function("stream.active")
    app.page.get_by_role("link", name="Hopfield memory").click()
    app.page.wait_for_function("!stream.active")


def test_refused_permission_gets_a_message_and_the_picture_stays(app):
    app.visit("read", sample="night")
    app.context.clear_permissions()
    app.context.grant_permissions([])
    button(app, "Camera").click()
    expect(app.page.get_by_role("alert").last).to_contain_text("camera was refused")
    assert text_on(app, ANSWER) == text_of("night")
