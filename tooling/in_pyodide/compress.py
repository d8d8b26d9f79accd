"""Zstandard, which Pyodide's Python has built in and the host's may not."""

from pathlib import Path

from compression import zstd

Path("output").write_bytes(zstd.compress(Path("input").read_bytes(), level=19))
