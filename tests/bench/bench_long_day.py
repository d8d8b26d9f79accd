"""2,000 photos through one page. Memory may grow by the table's rows, and by nothing else."""

import subprocess
from time import sleep

from tests.browser.app import DELIVER

ROUNDS = 10  # the first one fills every cache, and the others are compared with it
IN_A_BATCH, ONE_BY_ONE = 190, 10  # photos a round; those dropped singly have their steps drawn
COPIES = """([files, first, count]) => Array.from({ length: count }, (_, index) =>
    new File([files[(first + index) % files.length]], `${first + index}.jpg`))"""
PYTHON_OBJECTS = "pyodide.runPython('import gc; gc.collect(); len(gc.get_objects())')"


def run(bench):
    app = bench.app
    files, devtools = app.files(*bench.photos), app.context.new_cdp_session(app.page)

    def drop(first, count):
        copies = app.page.evaluate_handle(COPIES, [files, first, count])
        app.page.evaluate(DELIVER, ["drop", copies])
        copies.dispose()
        app.idle()

    def memory():
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")
        return {
            ("JavaScript's heap and buffers", "MB", 5): (
                (heap["usedSize"] + heap["backingStorageSize"]) / 1e6
            ),
            ("document nodes", "", 200): devtools.send("Memory.getDOMCounters")["nodes"],
            ("Python's heap", "MB", 1): app.python_heap() / 1e6,
            ("Python's objects", "", 2000): app.page.workers[-1].evaluate(PYTHON_OBJECTS),
            ("the browser's processes", "MB", 150): resident_megabytes(bench.browser),
        }

    readings = []
    for first in range(0, ROUNDS * IN_A_BATCH, IN_A_BATCH):
        drop(first, IN_A_BATCH)
        for single in range(ONE_BY_ONE):
            drop(single, 1)
        readings.append(memory())

    rows = app.page.locator("#read-batch progress").evaluate("(bar) => bar.value")
    bench.report("Share of the batch that was read", 100 * rows, "%", at_least=100)
    for (name, unit, most), start in readings[0].items():
        growth = readings[-1][name, unit, most] - start
        bench.report(f"After 200 photos, {name}", start, unit)
        bench.report("  its growth by the 2,000th", growth, unit, at_most=most)


def resident_megabytes(browser):
    """Decoded pictures are in neither heap, and show only here. Each is some megabytes."""
    devtools = browser.new_browser_cdp_session()
    # Chromium keeps hundreds of megabytes of shown pictures, for as long as memory is plentiful.
    devtools.send("Memory.simulatePressureNotification", {"level": "critical"})
    sleep(2)
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    ids = ",".join(str(process["id"]) for process in processes)
    kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", ids]).split()
    return sum(map(int, kilobytes)) / 1000
