"""The page's samples and the plates that they truly show."""

import json
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).parents[1] / "web" / "read" / "samples"
TRUTH = {
    name: {text: np.array(corners.split(), float).reshape(4, 2) for text, corners in plates.items()}
    for name, plates in json.loads((FOLDER / "samples.json").read_text(encoding="utf-8")).items()
}


def sample(name):
    return FOLDER / f"{name}.webp"


def text_of(name):
    """The number on a sample's first plate."""
    return next(iter(TRUTH[name]))
