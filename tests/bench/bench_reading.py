"""The view that reads plates: both readers beside the command, the steps, and a batch."""

import json
from statistics import median

from tests.bench.harness import milliseconds
from tests.browser.app import DELIVER
from tests.samples import sample

AGREEMENT = {"neural": 98, "classic": 95}  # per cent of photos, at least
READ = """async ([reader, [picture]]) => {
    const start = performance.now();
    const { plates } = reader === "neural"
        ? await glassplate.read(picture)
        : await glassplate.call("classic_steps.search", { picture, plates: [], network: "binary" });
    return [performance.now() - start, plates.map((plate) => plate.text)];
}"""


def run(bench):
    for reader in AGREEMENT:
        beside_the_command(bench, reader)
    with bench.long_tasks("reading and drawing the steps"):
        for method in "classic", "neural":
            bench.app.visit("read", method=method)
            times = [milliseconds(dropping(bench.app, path)) for path in bench.photos[:8]]
            bench.report(f"From a drop to the {method} steps, drawn", median(times), "ms")
    with bench.long_tasks("a batch"):
        few, many = (dropping(bench.app, *[sample("clean")] * count) for count in (5, 50))
        bench.time("A batch of 5", few, many)


def beside_the_command(bench, reader):
    page, photos = bench.app.page, bench.photos
    printed = bench.command("read", "--json", "--reader", reader, *photos).splitlines()
    wanted = [sorted(plate["text"] for plate in json.loads(line)["plates"]) for line in printed]
    outcomes = [page.evaluate(READ, [reader, bench.app.files(path)]) for path in photos]
    times, texts = zip(*outcomes, strict=True)
    same = sum(sorted(ours) == theirs for ours, theirs in zip(texts, wanted, strict=True))
    bench.report(f"The {reader} reader, median", median(times), "ms")
    bench.report(f"The {reader} reader, slowest", max(times), "ms", at_most=1000)
    name = f"The {reader} reader, photos with the command's text"
    bench.report(name, 100 * same / len(photos), "%", at_least=AGREEMENT[reader])


def dropping(app, *paths):
    """Work that drops these files, already in the page, and waits for all that follows."""
    files = app.files(*paths)

    def work():
        app.page.evaluate(DELIVER, ["drop", files])
        app.idle()

    return work
