import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tooling import cache, page
from tooling.folders import ROOT, TOOLING, WEB

PYTHON = Path(sys._base_executable)  # the one that built this environment, as a user runs it


def build(*arguments, **environment):
    command = [PYTHON, ROOT / "build.py", "--no-open", *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True)


def test_a_second_build_needs_no_network_and_takes_any_path(tmp_path):
    out = tmp_path / "车牌 page" / "index.html"
    offline = {"PIP_NO_INDEX": "1", "npm_config_offline": "true", "npm_config_cache": str(tmp_path)}
    done = build("--out", out, PYTHONIOENCODING="ascii", **offline)
    assert done.returncode == 0, done.stderr
    assert b"Fetching" not in done.stdout
    assert 'data-asset="numpy"' in out.read_text(encoding="utf-8")


def test_without_node_one_line_says_what_to_install(tmp_path):
    done = build(PATH=str(tmp_path))
    assert done.returncode == 1
    [line] = done.stderr.decode().splitlines()
    assert "Node.js 20" in line


def test_a_page_over_the_limit_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(page.runtime, "assets", lambda quick: {"large": "0" * 16_000_000})
    with pytest.raises(SystemExit, match="the limit is 16 MB"):
        page.build(tmp_path / "index.html")
    assert not list(tmp_path.iterdir())


def interrupt():
    raise KeyboardInterrupt


def test_an_interrupted_installation_is_done_again_and_a_finished_one_is_not(tmp_path):
    stamp, runs = tmp_path / "stamp", []
    cache.once(stamp, [b"old"], lambda: runs.append("first"))
    with pytest.raises(KeyboardInterrupt):
        cache.once(stamp, [b"new"], interrupt)
    cache.once(stamp, [b"old"], lambda: runs.append("repair"))
    cache.once(stamp, [b"old"], lambda: runs.append("needless"))
    assert runs == ["first", "repair"]


def test_cached_work_follows_its_inputs_and_outlasts_an_interruption(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    assert cache.cached("asset", [b"a"], lambda: b"from a") == b"from a"
    with pytest.raises(KeyboardInterrupt):
        cache.cached("asset", [b"b"], interrupt)
    assert cache.cached("asset", [b"a"], interrupt) == b"from a"
    assert cache.cached("asset", [b"b"], lambda: b"from b") == b"from b"


@pytest.mark.parametrize("folder", [WEB, ROOT / "tests/bench/baselines"], ids=lambda f: f.name)
def test_each_npm_package_is_pinned_by_hash_and_not_by_address(folder):
    _, *packages = json.loads((folder / "package-lock.json").read_bytes())["packages"].values()
    assert all("integrity" in package and "resolved" not in package for package in packages)


@pytest.mark.parametrize(
    "path", [*TOOLING.glob("*.txt"), ROOT / "tests/bench/baselines/requirements.txt"], ids=str
)
def test_each_python_package_is_pinned_by_hash(path):
    lines = path.read_text().replace("\\\n", "").splitlines()
    assert all("--hash=sha256:" in line for line in lines if not line.startswith("#"))
