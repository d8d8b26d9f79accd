"""From opening the page to ready, beside stock Pyodide and an onnxruntime-web page."""

from statistics import median

from tests.bench import baselines
from tests.browser.app import BUILT

ROUNDS = 11  # single starts differ by a fifth
SETTLE = 1200  # milliseconds in which a new window gets over its own start
READY = "async () => { await (window.glassplate ?? window).ready; return performance.now() }"
# A frame's callbacks run before it is painted, and a timer set in one runs after.
NOTE_LAYOUT = """window.laidOut = new Promise(function look(done) {
    requestAnimationFrame(() => document.querySelector(".view")
        ? setTimeout(() => done(performance.now())) : look(done));
})"""


def cold_start(browser, url):
    """Milliseconds until ready and, for our page, until a view is laid out, with nothing cached."""
    with browser.new_context() as context:
        page = context.new_page()
        page.wait_for_timeout(SETTLE)
        ours = url.startswith("file:")
        if ours:
            page.add_init_script(NOTE_LAYOUT)
        page.goto(url)
        return page.evaluate(READY), page.evaluate("window.laidOut") if ours else None


def run(bench):
    with baselines.site() as site:
        urls = [BUILT.as_uri(), f"{site}/stock.html", f"{site}/onnx.html"]
        rounds = [[cold_start(bench.browser, url) for url in urls] for _ in range(ROUNDS)]
    ours, stock, onnx = (median(ready for ready, _ in page) for page in zip(*rounds, strict=True))
    bench.report("Size of the page", BUILT.stat().st_size / 1e6, "MB", at_most=16)
    bench.report("Layout visible", median(pages[0][1] for pages in rounds), "ms", at_most=300)
    bench.report("Ready", ours, "ms")
    bench.report("Stock Pyodide with numpy imported", stock, "ms")
    bench.report("onnxruntime-web with the baseline loaded", onnx, "ms")
    bench.report("Ready, times as fast as stock Pyodide", stock / ours, "×", at_least=2.2)
