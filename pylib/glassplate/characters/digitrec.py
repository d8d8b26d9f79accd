"""The weight files of DigitRec, the Visual C++ program that the textbook's courses use.

`num` holds three int32 sizes. `win.dat` and `whi.dat` hold float64 tables with the biases in
row 0 and nothing in column 0. All are little-endian, and the grid's rows run from the bottom up.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from glassplate.bp.network import Layer, Network
from glassplate.bp.storage import checked
from glassplate.characters import description
from glassplate.characters.alphabet import DIGITS, TEXTBOOK
from glassplate.characters.classifier import Classifier
from glassplate.problem import Problem

FILES = ("num", "win.dat", "whi.dat")
DESCRIPTION = "network.json"  # ours: what those three leave unsaid
GRIDS = {128: [8, 16], 375: [15, 25]}  # by the number of inputs
ALPHABETS = {4: DIGITS, 6: TEXTBOOK}  # by the number of outputs


def fits(classifier: Classifier) -> bool:
    """DigitRec's files hold exactly one hidden layer."""
    return len(classifier.network.layers) == 2


def to_files(classifier: Classifier) -> dict[str, bytes]:
    hidden, output = upside_down(classifier).network.layers
    return {
        "num": np.array(classifier.network.sizes, "<i4").tobytes(),
        "win.dat": to_table(hidden),
        "whi.dat": to_table(output),
        DESCRIPTION: description.describe(classifier).encode(),
    }


def from_files(files: Mapping[str, bytes]) -> Classifier:
    for name in FILES:
        if name not in files:
            raise Problem("weights-file-missing", name=name)
    if len(files["num"]) != 12:
        raise Problem("num-length", length=len(files["num"]))
    inputs, hidden, outputs = sizes = np.frombuffer(files["num"], "<i4").tolist()
    if min(sizes) < 1:
        raise Problem("num-sizes", sizes=", ".join(map(str, sizes)))
    layers = [
        from_table(files, "win.dat", inputs, hidden),
        from_table(files, "whi.dat", hidden, outputs),
    ]
    if DESCRIPTION in files:
        fields = description.parse(files[DESCRIPTION])
    else:
        fields = conventions(inputs, outputs)
    if len(fields["activations"]) != len(layers):
        raise Problem("description-field", field="activations")
    pairs = zip(layers, fields["activations"], strict=True)
    network = checked([replace(layer, activation=name) for layer, name in pairs])
    return upside_down(description.described(network, fields))


def conventions(inputs: int, outputs: int) -> dict[str, Any]:
    """The description that DigitRec's own files go without."""
    if inputs not in GRIDS or outputs not in ALPHABETS:
        raise Problem("description-needed", inputs=inputs, outputs=outputs)
    return {
        "alphabet": ALPHABETS[outputs],
        "grid": GRIDS[inputs],
        "features": "pixels",
        "preparation": "digitrec",
        "coding": "binary",
        "targets": [0.1, 0.9],
        "activations": ["logistic", "logistic"],
    }


def to_table(layer: Layer) -> bytes:
    table = np.vstack([layer.biases, layer.weights.T])
    return np.pad(table, ((0, 0), (1, 0))).astype("<f8").tobytes()


def from_table(files: Mapping[str, bytes], name: str, inputs: int, units: int) -> Layer:
    expected = (inputs + 1) * (units + 1) * 8
    if len(files[name]) != expected:
        raise Problem("weights-length", name=name, length=len(files[name]), expected=expected)
    table = np.frombuffer(files[name], "<f8").reshape(inputs + 1, units + 1)[:, 1:]
    if not np.isfinite(table).all():
        raise Problem("weights-not-finite", name=name)
    return Layer(table[1:].T, table[0])


def upside_down(classifier: Classifier) -> Classifier:
    """The same network for a grid whose rows come in the opposite order."""
    if classifier.features != "pixels":
        return classifier
    first, *others = classifier.network.layers
    width, height = classifier.grid
    weights = first.weights.reshape(-1, height, width)[:, ::-1].reshape(first.weights.shape)
    return replace(classifier, network=Network((replace(first, weights=weights), *others)))
