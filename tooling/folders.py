"""Where things are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLING = ROOT / "tooling"
WEB = ROOT / "web"
NODE_MODULES = WEB / "node_modules"
CACHE = ROOT / ".cache"
PAGE = ROOT / "dist" / "index.html"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
