"""What is wrong with a user's input: a code with parameters, put into words at the edge."""

import json
from functools import cache
from importlib.resources import files


class Problem(ValueError):
    """Input that cannot be used. `code` names a message in `glassplate/messages`."""

    def __init__(self, code: str, **details: str | float) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return messages()[self.code]["en"].format(**self.details)


@cache
def messages() -> dict[str, dict[str, str]]:
    """Every message, by code and then by language. The page reads the same files."""
    return {
        code: wordings
        for file in (files("glassplate") / "messages").iterdir()
        for code, wordings in json.loads(file.read_text(encoding="utf-8")).items()
    }
