"""Sets of files, in and out of archives. The same files always give the same bytes."""

import io
import tarfile
import zipfile
from fnmatch import fnmatchcase
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]


def without(files: Files, patterns: str) -> Files:
    """The files whose paths match none of these patterns, which white space separates."""
    unwanted = patterns.split()
    return {
        path: content
        for path, content in files.items()
        if not any(fnmatchcase(path, pattern) for pattern in unwanted)
    }


def from_zip(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as source:
        return {path: source.read(path) for path in source.namelist() if not path.endswith("/")}


def to_zip(files: Files) -> bytes:
    """Not compressed: the browser inflates a whole asset faster than Python would its parts."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as target:
        for path, content in sorted(files.items()):
            target.writestr(zipfile.ZipInfo(path), content)
    return archive.getvalue()


def to_tar(files: Files) -> bytes:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w", format=tarfile.GNU_FORMAT) as target:
        for path, content in sorted(files.items()):
            entry = tarfile.TarInfo(path)
            entry.size = len(content)
            target.addfile(entry, io.BytesIO(content))
    return archive.getvalue()
