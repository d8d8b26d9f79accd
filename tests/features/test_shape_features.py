import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from skimage import draw, measure, morphology

from glassplate.features import chain, fourier, moments, region
from glassplate.features.families import FAMILIES
from glassplate.features.projections import column_projection, projection, row_projection

shapes = arrays(bool, st.tuples(st.integers(1, 12), st.integers(1, 12))).filter(np.any)
quickly = settings(max_examples=60, deadline=None, derandomize=True)
FLAG = np.array(
    [(-30, -50), (45, -50), (45, -25), (-8, -20), (-8, 0), (25, 5), (-5, 50), (-30, 50)]
)


def polygon(corners, degrees=0, scale=1.0):
    z = (np.asarray(corners) @ [1, 1j]) * scale * np.exp(1j * np.radians(degrees)) + 150.3 + 150.2j
    return draw.polygon2mask((300, 300), np.stack([z.imag, z.real], axis=1))


def regular(sides, degrees=0):
    angles = 2 * np.pi * np.arange(sides) / sides
    return polygon(130 * np.stack([np.cos(angles), np.sin(angles)], axis=1), degrees)


@quickly
@given(shapes)
def test_moments_match_scikit_image(ink):
    image = ink.T.astype(float)  # its tables are indexed [row power, column power]
    central = measure.moments_central(image)
    wanted = np.add.outer(range(4), range(4)) <= 3
    assert moments.raw_moments(ink, (0.5, 0.5)) == pytest.approx(measure.moments(image))
    assert moments.central_moments(ink)[wanted] == pytest.approx(central[wanted], abs=1e-6)
    assert moments.centroid(ink) == pytest.approx(measure.centroid(image) + 0.5)
    hu = measure.moments_hu(measure.moments_normalized(central))
    assert moments.hu_moments(ink) == pytest.approx(hu, abs=1e-9)


@quickly
@given(shapes)
def test_euler_number_and_hull_match_scikit_image(ink):
    assert region.euler_number(ink) == measure.euler_number(ink, connectivity=2)
    assert (region.hull_region(ink) == morphology.convex_hull_image(ink)).all()
    assert region.convexity(ink) == pytest.approx(measure.regionprops(ink * 1)[0].solidity)


def test_axes_match_scikit_image():
    ink = polygon([(-90, -20), (90, -20), (90, 20), (-90, 20)], degrees=30)
    ellipse, (theirs,) = moments.axes(ink), measure.regionprops(ink * 1)
    assert ellipse.degrees == pytest.approx(30, abs=0.2)
    assert 2 * ellipse.major == pytest.approx(theirs.axis_major_length, rel=1e-3)
    assert moments.elongation(ink) == pytest.approx(4.5, rel=0.01)


@quickly
@given(shapes, st.integers(0, 3), st.integers(0, 9))
def test_quarter_turns_and_shifts_change_no_hu_moment_and_a_mirror_only_the_last(ink, turns, shift):
    hu = moments.hu_moments(ink)
    moved = np.pad(np.rot90(ink, turns), ((shift, 0), (2 * shift, 1)))
    assert moments.hu_moments(moved) == pytest.approx(hu, abs=1e-9)
    assert moments.hu_moments(ink[::-1]) == pytest.approx(hu * [1, 1, 1, 1, 1, 1, -1], abs=1e-9)


@settings(quickly, max_examples=15)
@given(st.floats(0, 360), st.floats(0.8, 2))
def test_turning_and_scaling_leave_hu_moments_and_fourier_descriptors(degrees, scale):
    inks = polygon(FLAG, 7, 1.5), polygon(FLAG, degrees, scale)
    before, after = (moments.hu_roots(ink) for ink in inks)
    assert after == pytest.approx(before, abs=0.01)
    outlines = [fourier.outline(chain.chain_code(ink)) for ink in inks]
    for describe, tolerance in (
        (fourier.complex_descriptors, 0.03),
        (fourier.angle_descriptors, 0.08),
    ):
        assert describe(outlines[1]) == pytest.approx(describe(outlines[0]), abs=tolerance)


@pytest.mark.parametrize("degrees", [0, 20, 45])
@pytest.mark.parametrize(("sides", "known"), [(200, 1), (4, 0.79), (3, 0.60)])
def test_circularity_has_the_textbook_values(sides, known, degrees):
    assert region.circularity(regular(sides, degrees)) == pytest.approx(known, abs=0.02)


def test_the_textbook_chain_code_is_traced_from_its_own_shape():
    codes = [int(digit) for digit in "556570700122333"]
    x, y = chain.points(chain.Chain((4, 1), np.array(codes))).T.astype(int)
    walk = chain.chain_code(draw.polygon2mask((9, 9), np.stack([y, x], axis=1)))
    assert walk.codes.tolist() == codes
    assert chain.length(walk) == pytest.approx(6 + 9 * 2**0.5)
    assert chain.size(walk) == (6, 6)


def test_a_rectangle_s_chain_code_worked_by_hand():
    walk = chain.chain_code(np.ones((3, 4), bool))
    assert "".join(map(str, walk.codes)) == "6600022444"
    assert (chain.length(walk), chain.size(walk), chain.area(walk)) == (10, (3, 2), 6)


@quickly
@given(shapes)
def test_a_chain_code_closes_and_visits_the_whole_outer_boundary(ink):
    part = measure.label(ink) == 1
    x, y = chain.points(chain.trace(part)).T.astype(int)
    assert (x[0], y[0]) == (x[-1], y[-1])
    filled = np.pad(part | region.holes(part), 1)
    edge = (filled & ~morphology.erosion(filled, morphology.diamond(1)))[1:-1, 1:-1]
    assert set(zip(y, x, strict=True)) == set(zip(*np.nonzero(edge), strict=True))


def test_more_fourier_terms_rebuild_an_outline_better_and_all_of_them_exactly():
    z = fourier.outline(chain.chain_code(polygon(FLAG)))
    misses = [abs(fourier.rebuild(z, terms) - z).mean() for terms in (2, 8, 32, 127)]
    assert misses == sorted(misses, reverse=True)
    assert misses[-1] < 1e-9


def test_a_circle_has_no_angle_descriptors_and_a_square_has_the_fourth():
    circle, square = (
        fourier.angle_descriptors(fourier.outline(chain.chain_code(regular(sides))))
        for sides in (200, 4)
    )
    assert circle.max() < 0.02
    assert square.argmax() + 1 == 4


@quickly
@given(shapes, st.floats(0, 180))
def test_a_projection_keeps_all_the_ink_and_agrees_with_rows_and_columns(ink, degrees):
    assert projection(ink, degrees).sum() == pytest.approx(ink.sum())
    assert projection(ink, 0) == pytest.approx(column_projection(ink), abs=1e-9)
    assert projection(ink, 90) == pytest.approx(row_projection(ink), abs=1e-9)


@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_is_finite_on_blank_full_single_and_noisy_grids(family):
    grids = np.zeros((4, 16, 8), bool)
    grids[1], grids[2, 3, 3] = True, True
    grids[3] = np.random.default_rng(0).random((16, 8)) < 0.5
    features = FAMILIES[family](grids)
    assert features.dtype == np.float32
    assert np.isfinite(features).all()
    assert (features[1] != features[3]).any()
