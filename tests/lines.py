"""The rendered pictures of the view "Train a network", which tests can use without any font."""

import json

from training.data import ROOT

FOLDER = ROOT / "web" / "train" / "pictures"
TEXTS = json.loads((FOLDER / "texts.json").read_bytes())
PATHS = {name: next(FOLDER.glob(f"{name}.*")) for name in TEXTS}
PLATES = [name for name in TEXTS if name.startswith("plate")]
SHEET = "sample-characters"
