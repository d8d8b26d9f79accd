"""The calls of the features explorer: every feature of one character."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Floats, Ink, Integers
from glassplate.features import chain, fourier, moments, projections, region
from glassplate.features.grid import normalise
from glassplate.image.components import bounds, components
from glassplate.image.resize import crop, resize
from glassplate.image.warp import sample
from glassplate.problem import Problem

SIDE = 96  # pixels of the square in which a character is shown
LONGER_SIDE = 60  # pixels of the character itself, which leaves it room to turn


@dataclass(frozen=True)
class Portrait:
    ink: Ink
    grid: Ink
    rows: Integers
    columns: Integers
    shadow: Floats
    centroid: tuple[float, float]
    axes: moments.Axes
    raw_moments: Floats
    central_moments: Floats
    hu: Floats
    hu_roots: Floats
    upright_hu_roots: Floats
    holes: Ink
    hull: Floats
    measures: dict[str, float]
    chain_codes: Integers  # on the grid, where there are few enough steps to follow
    chain_points: Floats
    chain_measures: dict[str, float]
    outline: Floats
    rebuilt: Floats
    tangent_angle: Floats
    rebuilt_angle: Floats


def posed(ink: Ink, degrees: float, scale: float) -> Ink:
    """The character in the middle of the square, turned clockwise and scaled."""
    character = crop(ink, bounds(ink))
    shrink = min(1, LONGER_SIDE / max(character.shape))
    height, width = (max(1, round(side * shrink)) for side in character.shape)
    source = np.pad(resize(character, (width, height)), 1)
    y, x = np.indices((SIDE, SIDE)) + (1 - SIDE) / 2
    z = (x + 1j * y) * np.exp(-1j * np.radians(degrees)) * max(width, height) / LONGER_SIDE / scale
    turned = sample(source, z.real + width / 2 + 1, z.imag + height / 2 + 1)
    return turned > 0.5 * float(source.max())


def as_points(z: fourier.Complex) -> Floats:
    return np.stack([z.real, z.imag], axis=1)


def portrait(drawing: Floats, turn: float, scale: float, angle: float, terms: int) -> Portrait:
    if not (drawing > 0.5).any():
        raise Problem("empty-drawing")
    ink = posed(drawing > 0.5, turn, scale)
    grid = normalise(ink)
    walk, outline = chain.chain_code(grid), fourier.outline(chain.chain_code(ink))
    holes, parts = region.holes(ink), len(components(ink).areas)
    tangent_angle = fourier.tangent_angle(outline)
    width, height = chain.size(walk)
    return Portrait(
        ink=ink,
        grid=grid,
        rows=projections.row_projection(ink),
        columns=projections.column_projection(ink),
        shadow=projections.projection(ink, angle),
        centroid=moments.centroid(ink),
        axes=moments.axes(ink),
        raw_moments=moments.raw_moments(ink),
        central_moments=moments.central_moments(ink),
        hu=moments.hu_moments(ink),
        hu_roots=moments.hu_roots(ink),
        upright_hu_roots=moments.hu_roots(posed(drawing > 0.5, 0, 1)),
        holes=holes,
        hull=region.convex_hull(ink),
        measures={
            "area": region.area(ink),
            "elongation": moments.elongation(ink),
            "parts": parts,
            "holes": parts - region.euler_number(ink),
            "euler": region.euler_number(ink),
            "perimeter": region.perimeter(ink),
            "circularity": region.circularity(ink),
            "convexity": region.convexity(ink),
        },
        chain_codes=walk.codes,
        chain_points=chain.points(walk),
        chain_measures={
            "length": chain.length(walk),
            "width": width,
            "height": height,
            "area": chain.area(walk),
        },
        outline=as_points(outline),
        rebuilt=as_points(fourier.rebuild(outline, terms)),
        tangent_angle=tangent_angle,
        rebuilt_angle=fourier.rebuild(tangent_angle, terms).real,
    )
