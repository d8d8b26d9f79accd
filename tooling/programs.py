"""Other programs. One that is missing or fails ends the build with a line, not a traceback."""

import os
import shutil
import subprocess
import sys
import webbrowser
from pathlib import Path

from tooling.folders import ROOT

OLDEST_NODE = 20
NEEDS_NODE = f"glassplate needs Node.js {OLDEST_NODE} or later, with npm: see https://nodejs.org"
CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def run(*command: str | Path, cwd: Path = ROOT, feed: bytes | None = None, **env: str) -> bytes:
    """Run a program. If it is fed some input, return its output rather than showing it."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | env,
        input=feed,
        stdout=None if feed is None else subprocess.PIPE,
    )
    if done.returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return done.stdout


def node(program: str = "node") -> str:
    """The path of node, npm or npx."""
    return shutil.which(program) or sys.exit(NEEDS_NODE)


def require_node() -> None:
    version = run(node(), "--version", feed=b"").decode()
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(NEEDS_NODE)


def open_in_browser(page: Path) -> None:
    """Not on Linux without a screen, where a text browser would take over the terminal."""
    if sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}:
        webbrowser.open(page.as_uri())


def chromium() -> str:
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else CHROMIUM_NAMES
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(
        "The browser tests need Chromium, Chrome or Edge: install one, or set CHROMIUM to its path."
    )
