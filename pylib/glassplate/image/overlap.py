"""Whether two things found in a picture are at the same place."""

from glassplate.arrays import Corners


def overlap(a: Corners, b: Corners) -> float:
    """The area that two quadrilaterals' upright boxes share, over the area that they cover."""
    shared = area_a = area_b = 1.0
    for along_a, along_b in zip(a.T.tolist(), b.T.tolist(), strict=True):
        shared *= max(0, min(max(along_a), max(along_b)) - max(min(along_a), min(along_b)))
        area_a *= max(along_a) - min(along_a)
        area_b *= max(along_b) - min(along_b)
    return shared / (area_a + area_b - shared) if shared else 0.0
