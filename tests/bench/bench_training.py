"""Training, lines of text and features: in the library, the command and the page."""

from dataclasses import asdict
from time import perf_counter

from PIL import Image

from glassplate.features.families import FAMILIES
from glassplate.lab.lesson import prepared
from glassplate.lab.run import begin, go_on
from glassplate.lab.samples import built_in
from glassplate.lab.settings import preset
from glassplate.photo import open_picture
from glassplate.text.reading import read_line
from tests.lines import PATHS, SHEET, TEXTS

EPOCHS = 10
ALL_READ = """() => document.querySelector("#train-stats")?.textContent.includes("57/57")"""


def ten_lines(path, folder):
    with Image.open(path) as line:
        page = Image.new("RGB", (line.width, 10 * line.height))
        for row in range(10):
            page.paste(line, (0, row * line.height))
    page.save(folder / "ten-lines.png")
    return folder / "ten-lines.png"


def run(bench):
    bench.app.idle()  # so that no measurement includes the start of Python
    line, lines = PATHS["digits"], ten_lines(PATHS["digits"], bench.folder)
    readers = {
        "library": lambda path: read_line(open_picture(path)),
        "command": lambda path: bench.command("text", path),
        "page": lambda path: bench.call("training.line", {"picture": path}),
    }
    for way, read in readers.items():
        bench.time(f"A line of ten digits, {way}", lambda r=read: r(line), lambda r=read: r(lines))

    settings = preset(epochs=EPOCHS, goal=0)
    small, large = (prepared(built_in("textbook") * n, settings) for n in (1, 10))
    bench.time(
        f"{EPOCHS} BP epochs of 57 samples, library",
        lambda: list(go_on(begin(small, settings), small)),
        lambda: list(go_on(begin(large, settings), large)),
    )
    samples = bench.call("training.built_in_set", {"name": "textbook", "fonts": 1})
    tenfold = samples.evaluate_handle("(samples) => Array(10).fill(samples).flat()")
    bench.time(
        f"{EPOCHS} BP epochs of 57 samples, page",
        lambda: bench.call("training.train", {"samples": samples, "settings": asdict(settings)}),
        lambda: bench.call("training.train", {"samples": tenfold, "settings": asdict(settings)}),
    )
    words = ("train", PATHS[SHEET], "--text", TEXTS[SHEET], "--out", bench.folder, "--overwrite")
    bench.time("A 15×25 network from the sample sheet, command", lambda: bench.command(*words))

    bench.time(
        "Every feature family of 57 grids, library",
        lambda: [family(small.originals.grids) for family in FAMILIES.values()],
        lambda: [family(large.originals.grids) for family in FAMILIES.values()],
    )
    pose = {"turn": 30, "scale": 1, "angle": 45, "terms": 12}
    drawing = built_in("letters")[17].ink
    bench.time(
        "Every feature of one character, page",
        lambda: bench.call("shapes.portrait", {"drawing": drawing, **pose}),
    )

    with bench.long_tasks("training"):
        started = perf_counter()
        bench.app.visit("train", wait=False)
        bench.app.page.wait_for_function(ALL_READ)
        seconds = perf_counter() - started
        bench.report("From opening the view to reading all 57, page", seconds, "s", at_most=5)
        bench.app.page.get_by_text("Goal met at").wait_for()
