"""What weights alone do not say about a network, as a small versioned JSON text."""

import json
from typing import Any, get_args

import numpy as np

from glassplate.bp.coding import Coding, Scheme
from glassplate.bp.network import Network
from glassplate.characters.classifier import Classifier, Preparation
from glassplate.features.families import FAMILIES
from glassplate.problem import Problem

VERSION = 1
GRID_SIDES = range(2, 65)  # cells; the textbook's largest grid is 15×25
MOST_CLASSES = 500


def describe(classifier: Classifier) -> str:
    coding = classifier.coding
    fields = {
        "version": VERSION,
        "alphabet": classifier.alphabet,
        "grid": classifier.grid,
        "features": classifier.features,
        "preparation": classifier.preparation,
        "coding": coding.scheme,
        "targets": (coding.low, coding.high),
        "activations": [layer.activation for layer in classifier.network.layers],
    }
    return json.dumps(fields, ensure_ascii=False) + "\n"


def is_pair(value: Any, *kinds: type) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(type(v) in kinds for v in value)


def parse(text: str | bytes) -> dict[str, Any]:
    """The fields of a description, each of them checked."""
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Problem("description-not-json", cause=str(error)) from error
    if not isinstance(fields, dict) or type(fields.get("version")) is not int:
        raise Problem("description-field", field="version")
    if fields["version"] != VERSION:
        raise Problem("network-version", version=fields["version"], known=VERSION)
    checks = {
        "alphabet": lambda v: (
            isinstance(v, str) and v.isprintable() and 0 < len(v) == len(set(v)) <= MOST_CLASSES
        ),
        "grid": lambda v: is_pair(v, int) and all(side in GRID_SIDES for side in v),
        "features": lambda v: v in list(FAMILIES),
        "preparation": lambda v: v in get_args(Preparation),
        "coding": lambda v: v in get_args(Scheme),
        "targets": lambda v: is_pair(v, int, float) and 0 <= v[0] < 0.5 < v[1] <= 1,
        "activations": lambda v: isinstance(v, list) and all(isinstance(a, str) for a in v),
    }
    for field, is_sound in checks.items():
        if not is_sound(fields.get(field)):  # type: ignore[no-untyped-call]
            raise Problem("description-field", field=field)
    return fields


def described(network: Network, fields: dict[str, Any]) -> Classifier:
    """A network joined with its parsed description, if the two fit."""
    alphabet, (width, height), features = fields["alphabet"], fields["grid"], fields["features"]
    coding = Coding(fields["coding"], len(alphabet), *fields["targets"])
    inputs = FAMILIES[features](np.zeros((1, height, width), bool)).shape[1]
    if (inputs, coding.outputs) != (network.sizes[0], network.sizes[-1]):
        sizes = "-".join(map(str, network.sizes))
        raise Problem("description-mismatch", inputs=inputs, outputs=coding.outputs, sizes=sizes)
    return Classifier(network, alphabet, coding, (width, height), features, fields["preparation"])
