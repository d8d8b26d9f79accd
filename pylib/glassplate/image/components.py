"""Connected components, found by joining the runs of ink in neighbouring rows."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from glassplate.arrays import Box, Ink, Integers


@dataclass(frozen=True)
class Components:
    """Component i has the label i + 1, in the order of their first pixels. Paper has 0."""

    labels: Integers  # (height, width)
    boxes: Integers  # (count, 4): left, top, right, bottom
    areas: Integers  # (count,), in pixels

    def only(self, wanted: Ink) -> Ink:
        """The ink of the components for which `wanted`, of shape (count,), is true."""
        return np.append(False, wanted).take(self.labels)


def components(ink: Ink, connectivity: Literal[4, 8] = 8) -> Components:
    height, width = ink.shape
    stride = width + 1  # a blank column keeps a run from going on into the next row
    spaced = np.zeros((height, stride), dtype=bool)
    spaced[:, :width] = ink
    starts, ends = runs(spaced.ravel()).T
    owners = join(len(starts), *touching(starts, ends, stride, reach=int(connectivity == 8)))
    count = int(owners.max(initial=-1)) + 1

    labels = np.zeros(ink.shape, dtype=np.int32)
    labels[ink] = np.repeat(owners + 1, ends - starts)
    rows, lefts = np.divmod(starts, stride)
    left, top, right, bottom = np.repeat([[width], [height], [0], [0]], count, axis=1)
    np.minimum.at(left, owners, lefts)
    np.minimum.at(top, owners, rows)
    np.maximum.at(right, owners, lefts + ends - starts)
    np.maximum.at(bottom, owners, rows + 1)
    areas = np.bincount(owners, ends - starts, count).astype(np.intp)
    return Components(labels, np.stack([left, top, right, bottom], axis=1), areas)


def runs(line: Ink) -> Integers:
    """Where each stretch of true values starts and ends, as rows of (first, last + 1)."""
    padded = np.concatenate(([False], line, [False]))
    return np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2)


def touching(
    starts: Integers, ends: Integers, stride: int, reach: int
) -> tuple[Integers, Integers]:
    """Every pair of a run and one that it touches in the row above."""
    first = np.searchsorted(ends, starts - stride - reach, side="right")
    counts = np.searchsorted(starts, ends - stride + reach) - first
    lower = np.repeat(np.arange(len(starts)), counts)
    upper = np.arange(len(lower)) + np.repeat(first - (np.cumsum(counts) - counts), counts)
    return lower, upper


def join(count: int, a: Integers, b: Integers) -> Integers:
    """Union-find on all links a[i]–b[i] at once. Returns each item's group, numbered from 0."""
    root = np.arange(count)
    while (apart := root[a] != root[b]).any():
        a, b = root[a[apart]], root[b[apart]]
        np.minimum.at(root, np.maximum(a, b), np.minimum(a, b))
        while (root[root] != root).any():
            root = root[root]
    numbers = np.cumsum(root == np.arange(count)) - 1
    return numbers[root]


def drop_specks(ink: Ink, least_area: float) -> Ink:
    """The ink without its components of fewer than `least_area` pixels."""
    parts = components(ink)
    return parts.only(parts.areas >= least_area)


def bounds(ink: Ink) -> Box:
    """The smallest box around all the ink; the whole image if there is none."""
    rows, columns = ink.max(axis=1), ink.max(axis=0)
    height, width = ink.shape
    right, bottom = width - int(columns[::-1].argmax()), height - int(rows[::-1].argmax())
    return int(columns.argmax()), int(rows.argmax()), right, bottom
