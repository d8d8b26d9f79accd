"""A network as named arrays, for an .npz file."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from glassplate.bp.activations import ACTIVATIONS
from glassplate.bp.network import Layer, Network
from glassplate.problem import Problem

VERSION = 1


def to_arrays(network: Network, dtype: DTypeLike = np.float32) -> dict[str, Any]:
    arrays: dict[str, Any] = {
        "version": np.array(VERSION),
        "activations": np.array([layer.activation for layer in network.layers]),
    }
    for depth, layer in enumerate(network.layers):
        arrays[f"weights{depth}"] = layer.weights.astype(dtype)
        arrays[f"biases{depth}"] = layer.biases.astype(dtype)
    return arrays


def from_arrays(arrays: Mapping[str, NDArray[Any]]) -> Network:
    def stored(name: str, kinds: str, dimensions: int) -> NDArray[Any]:
        array = arrays.get(name)
        if array is None or array.dtype.kind not in kinds or array.ndim != dimensions:
            raise Problem("network-part-missing", part=name)
        return array

    version = int(stored("version", "iu", 0))
    if version != VERSION:
        raise Problem("network-version", version=version, known=VERSION)
    return checked(
        [
            Layer(stored(f"weights{depth}", "f", 2), stored(f"biases{depth}", "f", 1), str(name))
            for depth, name in enumerate(stored("activations", "U", 1))
        ]
    )


def checked(layers: list[Layer]) -> Network:
    """A float32 network from layers that came out of a file, and so may hold anything."""
    if not layers:
        raise Problem("network-part-missing", part="weights0")
    inputs, sound = layers[0].weights.shape[1], []
    for number, layer in enumerate(layers, 1):
        if layer.activation not in ACTIVATIONS:
            raise Problem("network-activation", name=layer.activation)
        if layer.weights.shape != (len(layer.biases), inputs) or layer.weights.size == 0:
            raise Problem("network-layers-mismatch", layer=number)
        with np.errstate(all="ignore"):  # what float32 cannot hold becomes infinite
            weights = layer.weights.astype(np.float32, order="C")
            biases = layer.biases.astype(np.float32)
        if not (np.isfinite(weights).all() and np.isfinite(biases).all()):
            raise Problem("network-not-finite", layer=number)
        sound.append(Layer(weights, biases, layer.activation))
        inputs = len(biases)
    return Network(tuple(sound))
