"""Labelled pictures: folders with a `labels.csv` of `file,text,corners`, a row a plate."""

import csv
import os
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from glassplate.arrays import Colour, Corners

ROOT = Path(__file__).resolve().parents[2]
DATA = Path(os.environ.get("GLASSPLATE_DATA", ROOT.parent / "shared" / "data"))
HELD_OUT_EVERY = 12  # one plate in twelve is kept from training, to choose settings on


@dataclass(frozen=True)
class Labelled:
    path: Path
    text: str
    corners: Corners | None

    @property
    def held_out(self) -> bool:
        """Decided by a plate's number, so that it falls on one side in every folder."""
        key = self.text if len(self.text) > 1 else self.path.name
        return zlib.crc32(key.encode()) % HELD_OUT_EVERY == 0

    def pixels(self) -> Colour:
        with Image.open(self.path) as image:
            return np.asarray(image.convert("RGB"))


def labelled(folder: str) -> list[Labelled]:
    """The rows of one folder, such as "train/web-crops"."""
    with (DATA / folder / "labels.csv").open(encoding="utf-8", newline="") as file:
        return [
            Labelled(DATA / folder / row["file"], row["text"], parse_corners(row["corners"]))
            for row in csv.DictReader(file)
        ]


def parse_corners(field: str) -> Corners | None:
    return np.array(field.split(), dtype=float).reshape(4, 2) if field else None
