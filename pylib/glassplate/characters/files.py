"""Saving and loading a user's network, in whichever format holds it."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from glassplate.characters import archive, digitrec
from glassplate.characters.classifier import Classifier
from glassplate.problem import Problem

ARCHIVE = "network.npz"
NAMES = (*digitrec.FILES, digitrec.DESCRIPTION, ARCHIVE)


def to_files(classifier: Classifier) -> dict[str, bytes]:
    """DigitRec's files where they can hold the network, and otherwise one .npz."""
    if digitrec.fits(classifier):
        return digitrec.to_files(classifier)
    return {ARCHIVE: archive.to_npz(classifier)}


def zipped(files: Mapping[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, data in files.items():
            bundle.writestr(name, data)
    return content.getvalue()


def from_files(files: Mapping[str, bytes]) -> Classifier:
    """Names count in either case, since DigitRec's files come from Windows."""
    if len(files) == 1 and next(iter(files)).lower().endswith(".zip"):
        files = archive.unzipped(*files.values())
    files = {name.lower(): content for name, content in files.items() if not name.startswith(".")}
    archives = [name for name in files if name.endswith(".npz")]
    if not archives:
        return digitrec.from_files(files)
    networks = archives + [name for name in files if name == "win.dat"]
    if len(networks) > 1:
        raise Problem("several-networks", names=", ".join(sorted(networks)))
    return archive.from_npz(files[archives[0]])


def weight_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.name.lower() in NAMES)


def load(place: Path) -> Classifier:
    """The network in a folder, or in one .npz or .zip file."""
    if not place.exists():
        raise Problem("weights-not-found", path=str(place))
    is_archive = place.suffix.lower() in (".npz", ".zip") and place.is_file()
    paths = [place] if is_archive else weight_files(place if place.is_dir() else place.parent)
    try:
        for path in paths:
            if path.stat().st_size > archive.LARGEST_FILE:
                raise Problem("weights-too-large", name=path.name, most=archive.LARGEST_FILE >> 20)
        return from_files({path.name: path.read_bytes() for path in paths})
    except OSError as error:
        raise Problem("weights-unreadable", path=str(place), cause=str(error.strerror)) from error
