"""Choosing the grey level that separates ink from paper."""

import numpy as np

from glassplate.arrays import Grey, Size
from glassplate.image.filters import box_mean


def otsu(grey: Grey) -> float:
    """The level t that maximises the variance between the pixels below t and the others.

    A flat image has no two classes, and its t lies just below it.
    """
    counts = np.bincount(np.clip(grey, 0, 255).astype(np.uint8).ravel(), minlength=256)
    share = np.cumsum(counts) / grey.size  # of the pixels, up to and including each level
    moment = np.cumsum(counts * np.arange(256)) / grey.size
    splits = np.flatnonzero((share > 0) & (share < 1))
    if not splits.size:
        return float(moment[-1]) - 0.5
    share = share[splits]
    between = (moment[-1] * share - moment[splits]) ** 2 / (share * (1 - share))
    best = splits[between == between.max()]  # unused levels tie, so cut midway through them
    return float(best[0] + best[-1]) / 2 + 1


def niblack(grey: Grey, window: Size, k: float = 0.2) -> Grey:
    """A threshold for every pixel, for uneven light: its window's mean less k deviations."""
    mean, deviation = local_statistics(grey, window)
    return mean - k * deviation


def local_statistics(grey: Grey, window: Size) -> tuple[Grey, Grey]:
    """The mean and the standard deviation of the window around each pixel."""
    mean = box_mean(grey, window)
    variance = box_mean(grey * grey, window) - mean * mean
    return mean, np.sqrt(np.maximum(variance, 0))
