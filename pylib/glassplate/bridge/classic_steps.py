"""The textbook reader's steps, as the page draws them."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from glassplate.arrays import Colour, Corners, Floats, Grey, Integers
from glassplate.bp.coding import Coding, Scheme
from glassplate.bp.network import forward
from glassplate.bridge.trail import CloseUp, close_up, first_at, middle_of
from glassplate.characters.classifier import Classifier
from glassplate.image.picture import Picture
from glassplate.image.warp import within
from glassplate.plates.classic import reader
from glassplate.plates.classic.cutting import CutPlate, Knife
from glassplate.plates.classic.locate import Candidate
from glassplate.plates.classic.reader import LOST_AT, Attempt, PhotoReading, Step
from glassplate.plates.classic.reading import Reading
from glassplate.plates.plate import Plate
from glassplate.plates.readers import read_plates

# Of the colour maps. White is drawn dim, since it is everywhere.
TINTS = np.array([[60, 130, 255], [255, 205, 40], [60, 215, 110], [110, 110, 110]], np.float32)


@dataclass(frozen=True)
class Trail:
    """Where the later steps start from, for one plate."""

    corners: Corners
    origin: Literal["own", "answer", "none"]  # whose corners those are
    lost_at: Step | None
    close_up: CloseUp
    knife: Knife | None  # None where nothing says what sort of plate it is


@dataclass(frozen=True)
class Search:
    edges: Grey
    colours: Colour
    candidates: tuple[Candidate, ...]
    plates: tuple[Plate, ...]
    trails: list[Trail]  # one for each plate of the answer, or the nearest miss if it has none


@dataclass(frozen=True)
class Code:
    """A binary-coded network's outputs, on their way to a class number."""

    bits: Integers
    place_values: Integers
    number: int


@dataclass(frozen=True)
class PlateSteps:
    reading: Reading
    places: list[Corners]  # of each character, in the picture
    alphabet: str
    codes: list[Code] | None  # for each character; None with one unit a class


@dataclass(frozen=True)
class Unit:
    """The arithmetic of one unit."""

    weights: Floats
    products: Floats  # of each weight and its input
    total: float  # of the products
    bias: float
    sum: float
    activation: str
    output: float


def answer(picture: Picture, own: Classifier) -> tuple[Plate, ...]:
    """The plates, as read with the user's own network."""
    return read_plates(picture, classifier=own)


def search(picture: Picture, plates: list[Plate], network: Classifier | Scheme) -> Search:
    found = reader.read_photo(picture, classifier_of(network))
    maps = found.maps
    colours = np.dstack([maps.blue, maps.yellow, maps.green, maps.white]) @ TINTS
    trails = [trail_of(picture, plate, found) for plate in plates] or [nearest_miss(picture, found)]
    tinted = np.minimum(colours, 255).astype(np.uint8)
    return Search(found.maps.edges, tinted, found.candidates, found.plates, trails)


def classifier_of(network: Classifier | Scheme) -> Classifier:
    """The user's own network, or the shipped one with this coding."""
    return network if isinstance(network, Classifier) else reader.shipped_classifier(network)


def trail_of(picture: Picture, plate: Plate, found: PhotoReading) -> Trail:
    """This reader's best attempt at the plate. If it never got that far, the answer's corners."""
    knife: Knife = "blanks" if plate.kind == "latin" else "comb"
    read = [
        (each, each.reading.cut.knife)
        for each in found.attempts
        if each.reading and (each.reading.cut.knife == knife or not each.rejected)
    ]
    index = first_at(plate, (each.corners for each, _ in read))
    if index is not None:
        own, knife = read[index]
        return Trail(own.corners, "own", lost_at(own), close_up(picture, own.corners), knife)
    tried = first_at(plate, (each.candidate.corners for each in found.attempts)) is not None
    corners = np.array(plate.corners)
    lost: Step = "straighten" if tried else "candidates"
    return Trail(corners, "answer", lost, close_up(picture, corners), knife)


def lost_at(attempt: Attempt) -> Step | None:
    return LOST_AT.get(attempt.rejected) if attempt.rejected else None


def nearest_miss(picture: Picture, found: PhotoReading) -> Trail:
    reading = found.attempts[0].reading if found.attempts else None
    corners = reading.cut.corners if reading else middle_of(picture.size)
    return Trail(
        corners, "own" if reading else "none", found.lost_at, close_up(picture, None), None
    )


def plate(
    picture: Picture,
    corners: Corners,
    knife: Knife | None,
    threshold: float | None,
    network: Classifier | Scheme,
) -> PlateSteps:
    classifier = classifier_of(network)
    reading = reader.read_corners(picture, corners, classifier, knife, threshold)
    codes = None
    if classifier.coding.scheme == "binary":
        outputs = [character.verdict.activations[-1] for character in reading.characters]
        codes = [code_of(y, classifier.coding) for y in outputs]
    return PlateSteps(reading, places_of(reading.cut), classifier.alphabet, codes)


def code_of(outputs: Floats, coding: Coding) -> Code:
    bits = (outputs > 0.5).astype(int)
    return Code(bits, coding.place_values, int(bits @ coding.place_values))


def places_of(cut: CutPlate) -> list[Corners]:
    height, width = cut.straight.shape[:2]
    top, bottom = cut.binary.rows
    return [
        within(cut.corners, left / width, top / height, right / width, bottom / height)
        for left, right in cut.segments.cuts
    ]


def unit(inputs: Floats, layer: int, index: int, network: Classifier | Scheme) -> Unit:
    """One unit's part in the forward pass of these inputs to the network."""
    layers = classifier_of(network).network
    signals, chosen = forward(layers, inputs[None])[layer], layers.layers[layer]
    products = chosen.weights[index] * signals.inputs[0]
    return Unit(
        weights=chosen.weights[index],
        products=products,
        total=float(products.sum()),
        bias=float(chosen.biases[index]),
        sum=float(signals.sums[0, index]),
        activation=chosen.activation,
        output=float(signals.outputs[0, index]),
    )
