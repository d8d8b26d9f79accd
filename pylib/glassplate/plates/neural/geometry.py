"""What each network looks at. Training and reading share these numbers.

Parts of a plate are (left, top, right, bottom) in its own plane, where it runs from 0 to 1.
"""

from typing import NamedTuple

from glassplate.arrays import Size

FINDER_CELL = (16, 4)  # pixels to a cell of the heat map: wide, as plates are
FINDER_REACH = 32  # pixels from a cell's centre to a corner, for each unit of output


class Crop(NamedTuple):
    part: tuple[float, float, float, float]
    size: Size


SURROUNDINGS = Crop((-0.25, -0.5, 1.25, 1.5), (96, 48))  # room for the finder to have been wrong
REFINER_REACH = 0.25  # of the plate's width and height, for each unit of output

# The recogniser reads one strip, so two rows are laid side by side. They overlap, because the
# gap between rows is lower on some plates than on others.
STRIPS = {
    1: [Crop((-0.03, -0.03, 1.03, 1.03), (160, 32))],
    2: [Crop((-0.02, -0.03, 1.02, 0.57), (72, 32)), Crop((-0.02, 0.36, 1.02, 1.03), (88, 32))],
}
