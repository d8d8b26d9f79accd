"""Drawing things that lie in a plate's plane, where the plate runs from 0 to 1 both ways."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from glassplate.arrays import Corners, Floats, Size
from glassplate.image.warp import project, rectangle

Pixels = NDArray[Any]  # bytes, RGB or RGBA; OpenCV's annotations promise no more than this
UNIT = rectangle(0, 0, 1, 1)


def mapping(source: Corners, target: Corners) -> Floats:
    """The homography between two quadrilaterals, by OpenCV: training needs millions."""
    matrix = cv2.getPerspectiveTransform(source.astype(np.float32), target.astype(np.float32))
    return np.asarray(matrix, float)


def part_of(corners: Corners, part: tuple[float, float, float, float]) -> Corners:
    return project(mapping(UNIT, corners), cached_rectangle(*part))


cached_rectangle = lru_cache(maxsize=256)(rectangle)


def area(corners: Corners) -> float:
    return cv2.contourArea(corners.astype(np.float32))


@dataclass(frozen=True)
class Sheet:
    """An image, perhaps with its halvings at hand, and where the plate's corners are in it."""

    levels: tuple[Pixels, ...]
    corners: Corners

    def seen(self, corners: Corners, size: Size, border: int = cv2.BORDER_REPLICATE) -> Pixels:
        """The image in a view of `size`, in which the plate has these corners."""
        shrinkage = np.sqrt(area(self.corners) / (area(corners) + 1e-6))
        halvings = int(np.clip(np.log2(shrinkage) + 0.4, 0, 4))
        pixels = self.levels[min(halvings, len(self.levels) - 1)]
        for _ in range(len(self.levels) - 1, halvings):
            pixels = halved(pixels)
        scale = np.divide(pixels.shape[1::-1], self.levels[0].shape[1::-1])
        matrix = mapping(corners - 0.5, self.corners * scale - 0.5)  # OpenCV counts from centres
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(pixels, matrix, size, flags=flags, borderMode=border)


def halved(pixels: Pixels) -> Pixels:
    return cv2.resize(pixels, ((pixels.shape[1] + 1) // 2, (pixels.shape[0] + 1) // 2))


def overlay(below: Pixels, above: Pixels) -> Pixels:
    """An RGBA image over an RGB one."""
    cover = above[..., 3].astype(np.float32) / 255
    return cv2.blendLinear(cv2.cvtColor(above, cv2.COLOR_RGBA2RGB), below, cover, 1 - cover)


def posed(rng: Generator, aspect: float, turn: float, slant: float, keystone: float) -> Corners:
    """The unit square as a plate of this aspect turns. Each amount is a standard deviation."""
    x, y = (UNIT - 0.5).T
    depth = 1 + np.clip(rng.normal(0, keystone), -0.8, 0.8) * x + rng.normal(0, keystone / 4) * y
    x, y = x * aspect / depth, y / depth
    x = x + np.clip(rng.normal(0, slant), -0.8, 0.8) * y
    angle = np.clip(rng.normal(0, turn), -0.65, 0.65)
    cos, sin = np.cos(angle), np.sin(angle)
    return np.stack([(cos * x - sin * y) / aspect, sin * x + cos * y], axis=1) + 0.5


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(low * (high / low) ** rng.random())
