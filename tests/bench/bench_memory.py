"""Hopfield recall, drawn letters and the experiments, in the page, the command and the library."""

from dataclasses import asdict
from functools import partial

from PIL import Image

from glassplate.hopfield.capacity import capacity
from glassplate.hopfield.networks import RULES, store
from glassplate.hopfield.recall import recall
from glassplate.letters.experiment import Settings, experiment
from glassplate.letters.font import FINE, font
from glassplate.letters.noise import Noise, spoil
from glassplate.letters.reader import read_letter
from glassplate.photo import open_picture
from tests.letters.pen import painted, written

PAPER = ("one-hot", "bp")
RECALL_LIMIT, PAPER_LIMIT = 50, 5000  # milliseconds


def run(bench):
    recalls(bench)
    pictures(bench)
    experiments(bench)


def recalls(bench):
    letters = bench.call("memory.letters", {"grid": FINE})
    printed = {"image": font(FINE)[0].reshape(FINE[::-1]) > 0, "freehand": False}
    drawn = {"image": written("R", (96, 112), (20, 10, 50, 70), 9), "freehand": True}

    def in_page(rule, cue):
        question = {"grid": FINE, "noise": {"sigma": 0.2}, "stored": letters, "own": []}
        question |= {"rule": rule, "asynchronous": True}
        # Sent ahead, or the time would be that of carrying the cue from here to the page.
        sent = bench.app.page.evaluate_handle(
            "(value) => value", bench.for_page(question | {"cue": cue})
        )
        return partial(bench.call, "memory.recall", sent)

    for rule in RULES:
        bench.time(
            f"Recall and hybrid, {rule}, page", in_page(rule, printed), limit_ms=RECALL_LIMIT
        )
    bench.time("Recall and hybrid, freehand, page", in_page("newhop", drawn), limit_ms=RECALL_LIMIT)

    def in_library(count):
        patterns = spoil(font(FINE)[[n % 26 for n in range(count)]], FINE, Noise(flipped=0.1))
        return lambda: recall(store(patterns, "storkey"), patterns[0], asynchronous=True)

    bench.time("Store 26 patterns and recall, library", in_library(26), in_library(260))


def pictures(bench):
    usual, large = bench.folder / "letter.png", bench.folder / "large-letter.png"
    picture = Image.fromarray(painted(written("R")))
    picture.resize((400, 400)).save(usual)
    picture.resize((1265, 1265)).save(large)

    def sizes(work):
        return partial(work, usual), partial(work, large)

    bench.time(
        "A letter's picture, page", *sizes(lambda p: bench.call("memory.ink", {"picture": p}))
    )
    bench.time("A letter's picture, library", *sizes(lambda p: read_letter(open_picture(p))))
    bench.time("A letter's picture, command", *sizes(partial(bench.command, "letter")))


def experiments(bench):
    def in_page(**settings):
        return partial(
            bench.call, "memory.noise_curves", {"settings": asdict(Settings(**settings))}
        )

    def in_library(sets):
        return lambda: list(experiment(Settings(sets=sets)))

    bench.time("The paper's experiment, page", in_page(methods=PAPER), limit_ms=PAPER_LIMIT)
    bench.time("With the like-for-like comparison, page", in_page())
    bench.time("The experiment, 10 alphabets, library", in_library(10), in_library(100))
    bench.time("The experiment, command", partial(bench.command, "noise-curve"))
    bench.time(
        "Capacity, 192 units, page", partial(bench.call, "memory.capacities", {"units": 192})
    )
    bench.time("Capacity, 192 units, library", lambda: list(capacity(192)))

    bench.app.visit("memory")
    with bench.long_tasks("recall and the experiment"):
        bench.app.visit("memory", rule="pseudo-inverse", flipped=0.25)
        bench.app.page.locator("#memory-run").scroll_into_view_if_needed()
        bench.app.page.get_by_text("Finished: 154 points").wait_for()
