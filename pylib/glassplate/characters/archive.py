"""A classifier of any depth as one .npz file, which is also how the shipped ones are kept."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from glassplate import weights
from glassplate.bp import storage
from glassplate.characters.classifier import Classifier
from glassplate.characters.description import describe, described, parse
from glassplate.problem import Problem

LARGEST_FILE = 64 * 2**20  # bytes, unpacked; a hundred times the largest shipped network


def to_npz(classifier: Classifier, dtype: DTypeLike = np.float32) -> bytes:
    file = io.BytesIO()
    arrays = storage.to_arrays(classifier.network, dtype)
    np.savez_compressed(file, description=np.array(describe(classifier)), **arrays)
    return file.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    """The files in a .zip, which is also what an .npz is, by their names without folders."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
                raise ValueError(f"more than {LARGEST_FILE // 2**20} MB unpacked")
            return {name.rpartition("/")[2]: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, OSError, RuntimeError) as error:
        raise Problem("network-not-archive", cause=str(error)) from error


def from_npz(content: bytes) -> Classifier:
    members = unzipped(content)
    try:
        arrays = {
            name.removesuffix(".npy"): np.lib.format.read_array(io.BytesIO(member))
            for name, member in members.items()
        }
    except (ValueError, MemoryError) as error:
        raise Problem("network-not-archive", cause=str(error)) from error
    return from_arrays(arrays)


def from_arrays(arrays: Mapping[str, NDArray[Any]]) -> Classifier:
    network = storage.from_arrays(arrays)
    if "description" not in arrays:
        raise Problem("network-part-missing", part="description")
    return described(network, parse(str(arrays["description"])))


@cache
def shipped(name: str) -> Classifier:
    """One of the networks in `glassplate.weights`."""
    return from_arrays(weights.arrays(name))
