"""Work that is done once. Nothing counts as done until it is whole, so a build can be cut short."""

import hashlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path

from tooling.folders import CACHE


def digest(parts: Iterable[bytes | Path]) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(part.read_bytes() if isinstance(part, Path) else part)
    return total.hexdigest()[:16]


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)


def cached(name: str, inputs: Iterable[bytes | Path], make: Callable[[], bytes]) -> bytes:
    """What `make` returns, made again only when the inputs change."""
    path, key = CACHE / name, digest(inputs).encode()
    if path.exists() and (content := path.read_bytes()).startswith(key):
        return content.removeprefix(key)
    content = make()
    write_whole(path, key + content)
    return content


def once(stamp: Path, inputs: Iterable[bytes | Path], install: Callable[[], object]) -> None:
    """Run `install` unless `stamp` says that it has finished with these inputs."""
    key = digest(inputs).encode()
    if not stamp.exists() or stamp.read_bytes() != key:
        stamp.unlink(missing_ok=True)
        install()
        write_whole(stamp, key)
