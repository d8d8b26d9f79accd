"""Neighbourhood filters. Windows are (width, height); beyond the image, its edge goes on."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from glassplate.arrays import Grey, Ink, Size

Pixels = TypeVar("Pixels", bound=NDArray[Any])


def box_mean(image: Grey | Ink, window: Size) -> Grey:
    """The mean of the window around each pixel."""
    total = over_window(np.add, image.astype(np.float32, copy=False), window)
    return total / (window[0] * window[1])


def sobel(grey: Grey) -> tuple[Grey, Grey]:
    """How fast the image brightens to the right, and downwards. A step of 1 gives 4."""
    padded = extend(extend(grey, 3).T, 3).T
    across = padded[:, 2:] - padded[:, :-2]
    down = padded[2:] - padded[:-2]
    return (
        across[:-2] + 2 * across[1:-1] + across[2:],
        down[:, :-2] + 2 * down[:, 1:-1] + down[:, 2:],
    )


def over_window(combine: np.ufunc, image: Pixels, window: Size) -> Pixels:
    """The sum, maximum or minimum of each pixel's window: down the columns, then along the rows."""
    width, height = window
    columns = over_rows(combine, extend(image, height), height)
    return over_rows(combine, extend(columns.T, width), width).T


def over_rows(combine: np.ufunc, image: Pixels, count: int) -> Pixels:
    """Combine every `count` consecutive rows. Halving makes it log(count) passes, not count."""
    if count == 1:
        return image
    half = count // 2
    halves = over_rows(combine, image, half)
    whole: Pixels = combine(halves[:-half], halves[half:])
    if count % 2:
        whole = combine(whole[:-1], image[count - 1 :])
    return whole


def extend(image: Pixels, count: int) -> Pixels:
    """Repeat the first and last rows, so that `count` rows fit around every row."""
    if count == 1:
        return image
    before = count // 2
    longer = np.empty_like(image, shape=(len(image) + count - 1, image.shape[1]))
    longer[:before], longer[before:] = image[0], image[-1]
    longer[before : before + len(image)] = image
    return longer
