"""Choosing the grey level that separates ink from paper."""

import numpy as np

from glassplate.arrays import Grey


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
