"""The page's pure JavaScript has its tests beside it, for Node's own runner."""

import subprocess

import pytest

from tooling.folders import WEB
from tooling.programs import node


@pytest.mark.parametrize("path", sorted(WEB.glob("*/*.test.js")), ids=lambda path: path.name)
def test_passes_under_node(path):
    done = subprocess.run([node(), "--test", path], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout
