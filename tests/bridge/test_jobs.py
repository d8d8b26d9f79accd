"""Calls, slices and edits, with a small module standing in for a view's."""

import sys

import pytest

import glassplate.bridge
from glassplate.bridge import edits, wire
from glassplate.bridge.jobs import Job

LESSON = '''
from functools import cache
from glassplate.problem import Problem

FACTOR = 2


def double(x: int) -> int:
    """Twice x."""
    return FACTOR * x


twice = double  # as another module would hold it, after importing it by name


@cache
def remembered() -> int:
    return twice(5)


def count(last: int):
    for number in range(last):
        yield twice(number)
    return "done"


def refuse():
    raise Problem("file-too-large", limit=3)
'''
DOUBLE = "glassplate.bridge.lesson:double"
TRIPLE = {DOUBLE: "def double(x):\n    return 3 * x\n"}


@pytest.fixture(autouse=True)
def lesson(tmp_path, monkeypatch):
    (tmp_path / "lesson.py").write_text(LESSON)
    monkeypatch.setattr(glassplate.bridge, "__path__", [str(tmp_path), *glassplate.bridge.__path__])
    yield
    sys.modules.pop("glassplate.bridge.lesson", None)


def job(name, changes=None, **arguments):
    request = {"name": f"lesson.{name}", "arguments": arguments, "edits": changes or {}}
    return Job(*wire.encode(request))


def advance(job, seconds=0):
    return wire.decode(*job.advance(seconds))


def test_a_generator_reports_each_slice_and_then_its_result():
    counting = job("count", last=2)
    replies = [advance(counting) for _ in range(3)]
    assert [(reply["kind"], reply["value"]) for reply in replies] == [
        ("progress", 0),
        ("progress", 2),
        ("result", "done"),
    ]


def test_a_long_slice_runs_through_many_yields():
    assert advance(job("count", last=100), seconds=60)["value"] == "done"


def test_a_problem_travels_as_its_code_and_details():
    reply = advance(job("refuse"))
    assert (reply["code"], reply["details"]) == ("file-too-large", {"limit": 3})


def test_the_source_shown_is_the_function_that_runs():
    assert edits.source(DOUBLE) == LESSON[LESSON.index("def double") : LESSON.index("\n\ntwice")]


def test_an_edit_reaches_only_its_own_call_even_between_slices():
    edited, pristine = job("count", TRIPLE, last=3), job("count", last=3)
    turns = [(advance(edited)["value"], advance(pristine)["value"]) for _ in range(3)]
    assert turns == [(0, 0), (3, 2), (6, 4)]


def test_what_was_cached_under_an_edit_does_not_outlive_it():
    answers = [advance(job("remembered", changes))["value"] for changes in ({}, TRIPLE, {})]
    assert answers == [10, 15, 10]


def test_an_edit_may_bring_its_own_names_and_they_leave_with_it():
    source = "import math\nFACTOR = 9\n"
    source += "def double(x):\n    print('x is', x)\n    return math.sqrt(FACTOR)"
    reply = advance(job("double", {DOUBLE: source}, x=1))
    assert (reply["value"], reply["printed"]) == (3, "x is 1\n")
    assert advance(job("double", x=1))["value"] == 2
    assert not hasattr(sys.modules["glassplate.bridge.lesson"], "math")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def double(x):\n    return x / 0\n", "line 2, in double\n    return x / 0"),
        ("def double(x)\n    return x\n", "SyntaxError"),
        ("def other(x): pass", "must still define double"),
        ("double = 3", "must still define double"),
        ("def double(x):\n    raise SystemExit\n", "SystemExit"),
        ("def double(x):\n    raise KeyboardInterrupt\n", "KeyboardInterrupt"),
        ("def double(x):\n    return double(x)\n", "RecursionError"),
    ],
)
def test_a_faulty_edit_gives_a_traceback_and_leaves_the_package_whole(source, words):
    assert words in advance(job("double", {DOUBLE: source}, x=1))["traceback"]
    assert advance(job("double", x=1))["value"] == 2
