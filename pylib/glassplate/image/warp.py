"""Perspective: from four corners in a picture to an upright rectangle."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from glassplate.arrays import Colour, Corners, Floats, Ink, Size
from glassplate.image.picture import Picture, reduced


def rectangle(left: float, top: float, right: float, bottom: float) -> Corners:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], dtype=float)


def sides(corners: Corners) -> tuple[float, float]:
    """A quadrilateral's width and height, each the mean of two opposite sides."""
    top, right, bottom, left = np.hypot(*(corners[[1, 2, 3, 0]] - corners).T)
    return float(top + bottom) / 2, float(left + right) / 2


def is_convex(corners: Corners) -> bool:
    """Whether the corners turn clockwise throughout, as those of any plate seen from the front."""
    dx, dy = (corners[[1, 2, 3, 0]] - corners).T
    return bool(np.all(dx * dy[[1, 2, 3, 0]] > dy * dx[[1, 2, 3, 0]]))


def contains(corners: Corners, points: Floats) -> Ink:
    """Whether points (…, 2) lie inside convex quadrilaterals (…, 4, 2): right of every side."""
    along, to = corners[..., [1, 2, 3, 0], :] - corners, points[..., None, :] - corners
    return np.asarray((along[..., 0] * to[..., 1] > along[..., 1] * to[..., 0]).all(axis=-1))


def coincide(corners: Corners, others: Sequence[Corners] | Floats) -> Ink:
    """For each of the others, whether it holds this quadrilateral's centre or this holds its."""
    if not len(others):
        return np.zeros(0, bool)
    stack = np.asarray(others)
    return contains(corners, stack.sum(axis=1) / 4) | contains(stack, corners.sum(axis=0) / 4)


def turned_back(points: Floats, quarters: int) -> Floats:
    """Where points of the unit square were before `np.rot90` turned it by so many quarters."""
    for _ in range(quarters):
        points = np.stack([1 - points[..., 1], points[..., 0]], axis=-1)
    return points


def plane_of(corners: Corners) -> Floats:
    """The 3×3 matrix H with (x, y, 1) ∝ H (u, v, 1) that takes the unit square to the corners."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners.tolist()
    skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3  # both 0 for a parallelogram
    area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    g = (skew_x * (y3 - y2) - skew_y * (x3 - x2)) / area
    h = (skew_y * (x1 - x2) - skew_x * (y1 - y2)) / area
    return np.array(
        [
            [x1 - x0 + g * x1, x3 - x0 + h * x3, x0],
            [y1 - y0 + g * y1, y3 - y0 + h * y3, y0],
            [g, h, 1],
        ]
    )


def homography(source: Corners, target: Corners) -> Floats:
    """The matrix that takes four points to four others, by way of the unit square."""
    matrix = plane_of(target) @ np.linalg.inv(plane_of(source))
    return matrix / matrix[2, 2]


def project(matrix: Floats, points: Floats) -> Floats:
    """Where a homography takes points of shape (count, 2)."""
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return moved[:, :2] / moved[:, 2:]


def within(corners: Corners, left: float, top: float, right: float, bottom: float) -> Corners:
    """A rectangle in the quadrilateral's own plane, where it runs from 0 to 1 both ways."""
    return project(plane_of(corners), rectangle(left, top, right, bottom))


def warp(image: NDArray[np.generic], corners: Corners, size: Size) -> Floats:
    """What lies between the corners of a grey or colour image, as a rectangle of `size`."""
    width, height = size
    matrix = (plane_of(corners) / (width, height, 1)).astype(np.float32)
    across = np.arange(width, dtype=np.float32) + 0.5
    down = np.arange(height, dtype=np.float32)[:, None] + 0.5
    x, y, depth = (row[0] * across + (row[1] * down + row[2]) for row in matrix)
    return sample(image, x / depth, y / depth)


def sample(image: NDArray[np.generic], x: Floats, y: Floats) -> Floats:
    """Bilinear interpolation at the points (x, y). Beyond the image, its edge goes on."""
    height, width = image.shape[:2]
    x, y = np.clip(x - 0.5, 0, width - 1), np.clip(y - 0.5, 0, height - 1)
    left, top = x.astype(np.intp), y.astype(np.intp)
    across, down = np.subtract(x, left, dtype=np.float32), np.subtract(y, top, dtype=np.float32)
    # Channels first, since numpy is quick along long rows.
    planes = image.reshape(height * width, -1).T.astype(np.float32, order="C")
    places = top * width + left

    def at(step: int) -> Floats:
        """The pixels so many places on. One beyond the edge is any other, with a share of 0."""
        return planes.take(places + step, axis=1, mode="clip")

    def blend(near: Floats, far: Floats, share: Floats) -> Floats:
        return near + (far - near) * share

    upper = blend(at(0), at(1), across)
    lower = blend(at(width), at(width + 1), across)
    return np.moveaxis(blend(upper, lower, down), 0, -1).reshape(x.shape + image.shape[2:])


def rectify(picture: Picture, corners: Corners, size: Size) -> Colour:
    """Warp part of a picture, after the decoder has shrunk that part enough not to alias."""
    limit = np.array(picture.size)
    start = np.clip(np.floor(corners.min(axis=0)) - 1, 0, limit - 1).astype(int)
    end = np.clip(np.ceil(corners.max(axis=0)) + 1, start + 1, limit).astype(int)
    width, height = sides(corners)
    shrinkage = min(width / size[0], height / size[1])
    region, (left, top, right, bottom) = reduced(
        picture, (*start.tolist(), *end.tolist()), shrinkage
    )
    local_corners = (corners - (left, top)) * region.shape[1::-1] / (right - left, bottom - top)
    return (warp(region, local_corners, size) + 0.5).astype(np.uint8, order="C")
