"""The manual's examples run, and its links lead somewhere.

A page's examples run in order, in a folder that holds the page's pictures at their places in the
checkout: each `python` block, and each `glassplate` line of an `sh` or `console` block.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tooling.folders import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("weights/*.md")])
PICTURES = ("web/read/samples", "web/train/pictures")
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def text_of(page):
    return page.read_text(encoding="utf-8")


def examples(page):
    """Commands for a shell, and then one for Python with all of the page's scripts."""
    script = ""
    for language, block in BLOCK.findall(text_of(page)):
        if language == "python":
            script += block
        elif language in ("sh", "console"):
            yield from re.findall(r"^(?:\$ )?(glassplate .*?)(?: +#.*)?$", block, re.MULTILINE)
    if script:
        yield [sys.executable, "-X", "utf8", "-c", script]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(examples(page))], ids=lambda p: p.name
)
def test_the_examples_run(page, tmp_path):
    for folder in PICTURES:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for example in examples(page):
        done = subprocess.run(
            example,
            shell=isinstance(example, str),
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            capture_output=True,
        )
        assert done.returncode == 0, f"{example}\n{(done.stdout + done.stderr).decode()}"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_the_links_lead_somewhere(page):
    def leads_somewhere(name, anchor):
        target = page.parent / name if name else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", text_of(page)))
    assert [link for link in links if not leads_somewhere(*link)] == []
