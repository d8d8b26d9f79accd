"""`glassplate.read`, the library's one call."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from glassplate.photo import Source, open_picture
from glassplate.plates.plate import Plate
from glassplate.plates.readers import read_plates
from glassplate.problem import Problem

if TYPE_CHECKING:
    from glassplate.characters.classifier import Classifier

__all__ = ["Plate", "read"]

Weights: TypeAlias = "str | os.PathLike[str] | Classifier"


def read(
    picture: Source,
    reader: str | None = None,
    *,
    weights: "Weights | None" = None,
    coding: str | None = None,
    thorough: bool = False,
) -> list[Plate]:
    """Every plate in a photo or a tight crop, the best reading first.

    picture: a path, a file's bytes, a Pillow image, or an array in RGB order.
    reader: "neural" or "classic". Giving `weights` or `coding` means the classic one.
    weights: your own BP network, as its folder or as a loaded `Classifier`.
    coding: which of the two shipped BP networks to use, "binary" or "one-hot".
    thorough: have the neural reader look for small plates even when it has found others.

    Raises `Problem`, a ValueError whose text names the cause, when the input cannot be used.
    """
    classifier = choose_network(weights, coding)
    return list(read_plates(open_picture(picture), reader, classifier, thorough))


def choose_network(weights: "Weights | None", coding: str | None) -> "Classifier | None":
    """The BP network that was asked for, if any. The neural reader need not import their code."""
    if weights is not None and coding is not None:
        raise Problem("coding-with-weights")
    if coding is not None:
        from glassplate.plates.classic.reader import shipped_classifier

        return shipped_classifier(coding)
    if isinstance(weights, str | os.PathLike):
        from glassplate.characters.files import load

        return load(Path(weights))
    return weights
