import pytest

from glassplate.image.overlap import overlap
from glassplate.image.warp import rectangle


@pytest.mark.parametrize(("shift", "share"), [(0, 1), (2, 1 / 3), (4, 0), (9, 0)])
def test_overlap_is_the_shared_area_over_the_covered_area(shift, share):
    assert overlap(rectangle(0, 0, 4, 2), rectangle(shift, 0, shift + 4, 2)) == pytest.approx(share)
