"""Calls from the page, run a slice at a time so that others get through and any can be stopped."""

from collections.abc import Generator, Sequence
from contextlib import nullcontext, redirect_stdout
from importlib import import_module
from io import StringIO
from time import perf_counter
from types import GeneratorType
from typing import Any

from glassplate.bridge import edits, wire
from glassplate.problem import Problem

PRINTED_LIMIT = 4000  # characters of an edit's output that the page shows


class Job:
    """One call. `request` encodes its name, its arguments and the student's edits."""

    def __init__(self, request: str, attachments: Sequence[Any]) -> None:
        call = wire.decode(request, attachments)
        self.edits: dict[str, str] = call["edits"]
        self.steps = run(call["name"], call["arguments"])
        self.output = StringIO()

    def advance(self, seconds: float) -> tuple[str, list[bytes]]:
        """Work for about this long, or until the first yield after it, and say what came of it."""
        try:
            capture = redirect_stdout(self.output) if self.edits else nullcontext()
            with capture, edits.applied(self.edits):
                return self.reply(**self.work_until(perf_counter() + seconds))
        except Problem as problem:
            return self.reply(kind="problem", code=problem.code, details=problem.details)
        except BaseException as error:  # noqa: BLE001 - the page shows the traceback
            details = {"error": f"{type(error).__name__}: {error}"}
            trace = edits.explain(error)
            return self.reply(kind="problem", code="python-error", details=details, traceback=trace)

    def work_until(self, deadline: float) -> dict[str, object]:
        try:
            progress = next(self.steps)
            while perf_counter() < deadline:
                progress = next(self.steps)
        except StopIteration as end:
            return {"kind": "result", "value": end.value}
        return {"kind": "progress", "value": progress}

    def reply(self, **content: object) -> tuple[str, list[bytes]]:
        return wire.encode(content | {"printed": self.output.getvalue()[-PRINTED_LIMIT:]})


def run(name: str, arguments: dict[str, Any]) -> Generator[object, None, object]:
    module, _, function_name = name.rpartition(".")
    function = getattr(import_module(f"glassplate.bridge.{module}"), function_name)
    outcome = function(**wire.as_arguments(arguments, function))
    return (yield from outcome) if isinstance(outcome, GeneratorType) else outcome
