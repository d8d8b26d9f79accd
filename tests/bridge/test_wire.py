import json
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis.extra.numpy import array_shapes, arrays

from glassplate.arrays import Floats
from glassplate.bridge.wire import as_type, decode, encode


class Point(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Shape:
    name: str
    points: tuple[Point, ...]
    weights: Floats | None = None
    file: bytes = b""


@dataclass(frozen=True)
class Circle:
    radius: float


def there_and_back(value, hint=None):
    return as_type(decode(*encode(value)), hint)


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int32", "float32", "float64"])
def test_arrays_keep_their_values_shape_and_type(dtype):
    @settings(max_examples=15, deadline=None, derandomize=True)
    @given(arrays(dtype, array_shapes(min_dims=0, min_side=0)))
    def check(array):
        np.testing.assert_array_equal(there_and_back(array.T), array.T, strict=True)

    check()


def test_types_that_javascript_lacks_are_widened_without_loss():
    assert there_and_back(np.array([2**40])).tolist() == [2**40]
    assert there_and_back(np.float16([0.5])).dtype == np.float32


def test_numbers_that_json_lacks_survive_as_strict_json():
    text, _ = encode([math.nan, np.float32("inf"), -math.inf])
    json.loads(text, parse_constant=pytest.fail)
    np.testing.assert_array_equal(decode(text, []), [math.nan, math.inf, -math.inf])


def test_a_result_handed_back_becomes_the_same_dataclass():
    shape = Shape("鄂", (Point(1, 2), Point(3, 4)), np.eye(2), b"\x00\xff")
    back = there_and_back(shape, Shape)
    assert (back.name, back.points, back.file) == (shape.name, shape.points, shape.file)
    assert isinstance(back.points[0], Point)
    np.testing.assert_array_equal(back.weights, shape.weights)


def test_annotations_say_what_plain_json_becomes():
    assert as_type({"name": "a", "points": []}, Shape) == Shape("a", ())
    assert as_type([[1, 2]], Floats | None).shape == (1, 2)
    assert as_type({"radius": 1}, Shape | Circle) == Circle(1.0)
    assert type(as_type(1, float)) is float
    assert as_type({"a": [1, 2]}, dict[str, tuple[int, int]]) == {"a": (1, 2)}
