"""The running code, shown and changed. A function's name has the form "package.module:function".

An edit is in force only while a call that asked for it is running, so other calls never see it.
"""

import inspect
import linecache
import sys
import textwrap
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from operator import attrgetter
from types import FunctionType
from typing import Any

BEHAVIOUR = ("__code__", "__defaults__", "__kwdefaults__")
ABSENT = object()
last_applied: dict[str, str] = {}


def source(name: str) -> str:
    return textwrap.dedent(inspect.getsource(find(name)))


def check() -> None:
    """Nothing: a call is enough to find out whether its edits can be applied."""


def find(name: str) -> FunctionType:
    module, path = name.split(":")
    return undecorated(attrgetter(path)(import_module(module)))


def undecorated(value: Any) -> FunctionType:
    for inner in ("fget", "func", "__func__"):  # of a property, a cached one and a class method
        value = getattr(value, inner, value)
    function: FunctionType = inspect.unwrap(value)
    return function


@contextmanager
def applied(edits: dict[str, str]) -> Iterator[None]:
    """Give the named functions these sources for a while."""
    if edits != last_applied:
        clear_caches()
        last_applied.clear()
        last_applied.update(edits)
    with ExitStack() as undo:
        for name, text in edits.items():
            apply(find(name), text, undo)
        yield


def apply(function: FunctionType, text: str, undo: ExitStack) -> None:
    """Swap the function's code, which also reaches the callers that imported it by name."""
    name, module = function.__name__, sys.modules[function.__module__]
    file = f"edited {function.__qualname__}"
    linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
    names = {key: value for key, value in vars(module).items() if key != name}
    exec(compile(text, file, "exec"), names)
    edited = undecorated(names.pop(name, None))
    if not isinstance(edited, FunctionType):
        raise NameError(f"the code must still define {name} as a function")
    for attribute in BEHAVIOUR:
        replace(function, attribute, getattr(edited, attribute), undo)
    for key, value in names.items():  # the edit's own imports, constants and functions
        if getattr(module, key, ABSENT) is not value:
            replace(module, key, value, undo)


def replace(owner: object, attribute: str, value: object, undo: ExitStack) -> None:
    before = getattr(owner, attribute, ABSENT)
    setattr(owner, attribute, value)
    if before is ABSENT:
        undo.callback(delattr, owner, attribute)
    else:
        undo.callback(setattr, owner, attribute, before)


def clear_caches() -> None:
    """Forget what was worked out under other edits."""
    for name, module in list(sys.modules.items()):
        if name.startswith("glassplate"):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def explain(error: BaseException) -> str:
    """A traceback, from the first edited function on if it passes through one."""
    start = error.__traceback__
    while start and not start.tb_frame.f_code.co_filename.startswith("edited "):
        start = start.tb_next
    if start is None and not isinstance(error, SyntaxError):
        start = error.__traceback__
    return "".join(traceback.format_exception(type(error), error, start))
