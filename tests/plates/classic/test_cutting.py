import numpy as np
import pytest

from glassplate.image.warp import homography, project, rectangle, warp
from glassplate.photo import open_picture
from glassplate.plates.classic.comb import Trials, fit_comb
from glassplate.plates.classic.cutting import cut_plate
from glassplate.plates.classic.straighten import straighten
from glassplate.plates.layouts import NEW_ENERGY, ONE_ROW


def cut(pixels, threshold=None):
    picture = open_picture(pixels)
    return cut_plate(picture, rectangle(0, 0, *picture.size), threshold)


def misplacement(plate, layout, places=slice(None)):
    """How far, in millimetres, any character's box lies from its cell."""
    boxes = np.array(plate.segments.boxes) * np.tile(np.divide(layout.size, (220, 70)), 2)
    cells = [(x, y, x + width, y + height) for x, y, width, height in layout.cells]
    return abs(boxes - cells)[places].max()


def test_the_comb_finds_cells_at_any_place_and_width():
    teeth = np.array([(cell.x, cell.x + cell.width) for cell in ONE_ROW.cells]) * 0.3 + 41
    columns = np.arange(200)[:, None] + 0.5
    projection = ((columns > teeth[:, 0]) & (columns < teeth[:, 1])).any(axis=1)
    comb = fit_comb(projection, ONE_ROW, Trials(120, 66, 190))
    assert np.allclose(comb.teeth, teeth, atol=1.5)
    assert comb.fit > 0.8


def test_the_comb_does_not_fit_a_flat_projection():
    assert fit_comb(np.ones(200), ONE_ROW, Trials(120, 66, 190)).fit < 0.1


@pytest.mark.parametrize(
    ("text", "kind", "layout"),
    [
        ("川A85KM2", "blue", ONE_ROW),
        ("沪B90327", "yellow", ONE_ROW),
        ("湘CD23456", "green", NEW_ENERGY),
    ],
)
def test_each_character_is_cut_whole_and_without_frame_rivet_or_dot(draw_plate, text, kind, layout):
    plate = cut(draw_plate(text, kind))
    assert (plate.comb.layout, plate.binary.light_ink) == (layout, kind == "blue")
    assert misplacement(plate, layout) < 5


def test_narrow_ones_keep_their_own_cells(draw_plate):
    boxes = np.array(cut(draw_plate("京A11811")).segments.boxes) * 2
    centres = [cell.x + cell.width / 2 for cell in ONE_ROW.cells]
    assert np.allclose(boxes[:, [0, 2]].mean(axis=1), centres, atol=3)


def test_touching_characters_are_parted(draw_plate):
    pixels = draw_plate("京A88888")
    pixels[85:95, 190:215] = pixels[40:50, 305:330] = 245
    assert misplacement(cut(pixels), ONE_ROW) < 10


def test_uneven_light_leaves_the_ink_as_it_was(draw_plate):
    pixels = draw_plate("京A23456")
    shaded = (pixels * np.linspace(0.4, 1, 440)[:, None]).astype(np.uint8)
    assert (cut(shaded).binary.ink != cut(pixels).binary.ink).mean() < 0.02


def test_a_higher_threshold_gives_less_ink(draw_plate):
    amounts = [cut(draw_plate("京A23456"), level).binary.ink.sum() for level in (0, 60, 200, 256)]
    assert amounts[0] > amounts[1] > amounts[2] > amounts[3] == 0


@pytest.mark.parametrize(("tilt", "slant"), [(0, 0), (0.1, 0), (-0.08, 0.3), (0, -0.35)])
def test_straightening_recovers_the_corners_from_a_rough_box(draw_plate, tilt, slant):
    corners = rectangle(-88, -28, 88, 28) @ [[1, tilt], [slant, 1]] + (200, 100)
    flat = np.pad(draw_plate("京A23456"), ((1, 1), (1, 1), (0, 0)), constant_values=90)
    to_flat = homography(corners, rectangle(1, 1, 441, 141))
    scene = warp(flat, project(to_flat, rectangle(0, 0, 400, 200)), (400, 200))
    found = straighten(open_picture(scene), rectangle(125, 70, 300, 135))
    assert np.allclose(found.corners, corners, atol=5)
