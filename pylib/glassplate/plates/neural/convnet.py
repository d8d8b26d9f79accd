"""A stack of convolutions, run forwards. Maps are (height, width, channels), in float32."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Colour, Floats, dot_rows

FLAT_CONTRAST = 4  # grey levels; keeps a blank picture's noise from being stretched into a pattern


@dataclass(frozen=True)
class Convolution:
    """Batch normalisation is already folded into the kernels and biases. Pairs are (y, x)."""

    kernels: Floats  # (outputs, height, width, inputs)
    biases: Floats
    stride: tuple[int, int]
    padding: tuple[int, int]
    dilation: tuple[int, int]
    residual: bool  # whether the layer's input is added to its output


Network = tuple[Convolution, ...]


def convolve(maps: Floats, layer: Convolution) -> Floats:
    """Lay every window out as a row, and the convolution is one matrix product."""
    windows = windows_of(padded(maps, *layer.padding), layer)
    rows, columns = windows.shape[:2]
    kernels = layer.kernels.reshape(len(layer.biases), -1)
    sums = dot_rows(windows.reshape(rows * columns, -1), kernels)
    sums += layer.biases
    return sums.reshape(rows, columns, -1)


def padded(maps: Floats, y: int, x: int) -> Floats:
    height, width, channels = maps.shape
    framed = np.zeros((height + 2 * y, width + 2 * x, channels), np.float32)
    framed[y : y + height, x : x + width] = maps
    return framed


def windows_of(maps: Floats, layer: Convolution) -> Floats:
    """A view (rows, columns, height, width, channels) of what each output looks at."""
    _, height, width, channels = layer.kernels.shape
    (stride_y, stride_x), (gap_y, gap_x) = layer.stride, layer.dilation
    rows = (maps.shape[0] - gap_y * (height - 1) - 1) // stride_y + 1
    columns = (maps.shape[1] - gap_x * (width - 1) - 1) // stride_x + 1
    down, across, deep = maps.strides
    strides = (down * stride_y, across * stride_x, down * gap_y, across * gap_x, deep)
    return np.ndarray((rows, columns, height, width, channels), np.float32, maps, 0, strides)


def forward(layers: Network, maps: Floats) -> list[Floats]:
    """Every layer's output. All but the last pass through ReLU: max(sum, 0)."""
    outputs = []
    for layer in layers[:-1]:
        sums = convolve(maps, layer)
        if layer.residual:
            sums += maps
        maps = np.maximum(sums, 0, out=sums)
        outputs.append(maps)
    return [*outputs, convolve(maps, layers[-1])]


def standardise(pixels: Colour) -> Floats:
    """Mean 0 and spread about 1, so that night and noon look alike."""
    values = pixels.astype(np.float32)
    values -= values.mean()
    return values / (np.sqrt(np.square(values).mean()) + np.float32(FLAT_CONTRAST))


def softmax(scores: Floats) -> Floats:
    """Scores to probabilities, along the last axis."""
    raised: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return raised / raised.sum(axis=-1, keepdims=True)


def layers_from(arrays: dict[str, Floats]) -> Network:
    return tuple(
        Convolution(
            arrays[f"kernels{index}"].astype(np.float32),
            arrays[f"biases{index}"].astype(np.float32),
            (row[0], row[1]),
            (row[2], row[3]),
            (row[4], row[5]),
            bool(row[6]),
        )
        for index, row in enumerate(arrays["geometry"].tolist())
    )
