"""Every string is there in both languages. tsc checks that the page asks for no other keys."""

import ast
import json
import re
from collections import Counter

import pytest

from glassplate.problem import messages
from tooling.folders import ROOT, WEB

PACKAGE = ROOT / "pylib" / "glassplate"
FOLDERS = [folder for folder in WEB.iterdir() if folder.is_dir() and folder.name != "node_modules"]
MESSAGES = sorted(PACKAGE.glob("messages/*.json"))
FILES = MESSAGES + sorted(path for folder in FOLDERS for path in folder.rglob("*strings.json"))


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def faults(wordings):
    english, chinese = wordings.get("en", ""), wordings.get("zh", "")
    if not english.strip() or not chinese.strip():
        yield "a language is missing"
    elif placeholders(english) != placeholders(chinese):
        yield "the placeholders differ"
    if re.search(r"\b[a-z]{3,} [a-z]{3,} [a-z]{3,}\b", chinese):
        yield "the Chinese is English"
    if re.search(r"\{\w+[:!]", english + chinese):
        yield "only Python knows format specifications"


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_each_string_is_in_both_languages(path):
    assert [(key, fault) for key, entry in load(path).items() for fault in faults(entry)] == []


@pytest.mark.parametrize(
    "wordings",
    [
        {"en": "Run"},
        {"zh": "运行"},
        {"en": "{n} runs", "zh": "次"},
        {"en": "x", "zh": "run the code"},
    ],
)
def test_that_check_notices_a_gap(wordings):
    assert list(faults(wordings))


def test_no_code_has_two_messages():
    counts = Counter(code for path in MESSAGES for code in load(path))
    assert [code for code, count in counts.items() if count > 1] == []


def test_each_problem_that_python_raises_has_its_words_and_their_details():
    raised = [
        (node.args[0].value, {keyword.arg for keyword in node.keywords})
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Problem"
        if isinstance(node.args[0], ast.Constant)
    ]
    assert raised
    for code, details in raised:
        assert None in details or placeholders(messages()[code]["en"]) <= details, code


def test_each_problem_that_the_page_raises_has_its_words():
    scripts = [path for folder in FOLDERS for path in folder.rglob("*.js*")]
    text = "".join(path.read_text(encoding="utf-8") for path in scripts)
    codes = set(re.findall(r'new Problem\(\s*"([\w-]+)"', text))
    assert codes
    assert codes <= messages().keys()
