"""Three ways to spoil a letter. Each takes one letter's pixels, or many letters as rows."""

from __future__ import annotations  # naming numpy.random must not load it

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from glassplate.arrays import Floats, Size

Part: TypeAlias = Literal["top", "bottom", "left", "right"]


@dataclass(frozen=True)
class Noise:
    sigma: float = 0
    flipped: float = 0  # a share of the pixels
    hidden: float = 0  # a share of the letter, from the side of `part`
    part: Part = "bottom"
    seed: int = 0


def spoil(pixels: Floats, grid: Size, noise: Noise) -> Floats:
    """All three at once. No pixel ends darker than ink or lighter than paper."""
    random = np.random.default_rng(noise.seed)
    noisy = add_gaussian(flip(pixels, noise.flipped, random), noise.sigma, random)
    return blank(np.clip(noisy, -1, 1), grid, noise.part, noise.hidden)


def add_gaussian(pixels: Floats, sigma: float, random: np.random.Generator) -> Floats:
    """σ is on the usual scale of 0 for paper and 1 for ink, so on ours it counts twice."""
    return pixels + 2 * sigma * random.standard_normal(pixels.shape)


def flip(pixels: Floats, share: float, random: np.random.Generator) -> Floats:
    """Turn ink to paper and paper to ink, in exactly this share of each letter's pixels."""
    ranks = random.random(pixels.shape).argsort(axis=-1)
    return np.where(ranks < round(share * pixels.shape[-1]), -pixels, pixels)


def blank(pixels: Floats, grid: Size, part: Part, share: float) -> Floats:
    """Hide a share of the letter from one side. A hidden pixel is 0: neither ink nor paper."""
    width, height = grid
    down, across = (np.indices((height, width)).reshape(2, -1) + 0.5) / [[height], [width]]
    depth = {"top": down, "bottom": 1 - down, "left": across, "right": 1 - across}[part]
    return np.where(depth < share, 0, pixels)
