"""Values on their way to and from the page: JSON, with arrays and pictures attached beside it.

In the JSON, an object with the key "$" stands for what JSON cannot hold. The other end is
web/runtime/wire.js.
"""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import numpy as np

from glassplate.bridge.canvas import CanvasPicture

# JavaScript has no float16, and its 64-bit integers do not mix with other numbers.
PAGE_DTYPES = {"float16": "float32", "int64": "float64", "uint64": "float64"}


def encode(value: object) -> tuple[str, list[bytes]]:
    attachments: list[bytes] = []

    def attach(kind: str, content: bytes) -> dict[str, object]:
        attachments.append(content)
        return {"$": kind, "index": len(attachments) - 1}

    def plain(value: Any) -> object:
        if value is None or type(value) in (str, int, bool):
            return value
        if isinstance(value, float):
            return value if math.isfinite(value) else {"$": "number", "text": json.dumps(value)}
        if isinstance(value, np.generic):
            return plain(value.item())
        if isinstance(value, np.ndarray):
            dtype = PAGE_DTYPES.get(value.dtype.name, value.dtype.name)
            content = value.astype(dtype, copy=False).tobytes()
            return attach("array", content) | {"dtype": dtype, "shape": value.shape}
        if isinstance(value, bytes):
            return attach("bytes", value)
        if isinstance(value, Enum):
            return plain(value.value)
        if is_dataclass(value):
            return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
        if hasattr(value, "_asdict"):
            return plain(value._asdict())
        if isinstance(value, Mapping):
            return {key: plain(item) for key, item in value.items()}
        return [plain(item) for item in value]

    return json.dumps(plain(value)), attachments


def decode(text: str, attachments: Sequence[Any]) -> Any:
    def revive(value: dict[str, Any]) -> object:
        match value:
            case {"$": "number", "text": number}:
                return float(number)
            case {"$": "bytes", "index": index}:
                return bytes(attachments[index])
            case {"$": "array", "index": index, "dtype": dtype, "shape": shape}:
                return np.frombuffer(attachments[index], dtype).reshape(shape).copy()
            case {"$": "picture", "index": index}:
                return CanvasPicture(attachments[index])
        return value

    return json.loads(text, object_hook=revive)


def as_arguments(values: dict[str, Any], target: Any) -> dict[str, Any]:
    """Decoded values as the types with which a function or a class annotates them."""
    hints = get_type_hints(target)
    return {name: as_type(value, hints.get(name)) for name, value in values.items()}


def as_type(value: Any, hint: Any) -> Any:
    kind, parts = origin(hint), get_args(hint)
    if value is None:
        return None
    if kind in (Union, UnionType):
        return as_type(value, next((part for part in parts if suits(value, part)), None))
    if kind is np.ndarray:
        return np.asarray(value)
    if kind is float or (isinstance(kind, type) and issubclass(kind, Enum)):
        return kind(value)
    if isinstance(value, dict) and is_record(kind):
        return kind(**as_arguments(value, kind))
    if isinstance(value, dict) and kind in (dict, Mapping) and parts:
        return {key: as_type(item, parts[1]) for key, item in value.items()}
    if isinstance(value, list) and kind in (list, tuple, Sequence) and parts:
        hints = parts if kind is tuple and ... not in parts else [parts[0]] * len(value)
        items = [as_type(item, hint) for item, hint in zip(value, hints, strict=True)]
        return tuple(items) if kind is tuple else items
    return value


def origin(hint: Any) -> Any:
    """The class behind a hint: `list` for `list[int]`, `ndarray` for the alias `NDArray[…]`."""
    kind = get_origin(hint) or hint
    return origin(kind.__value__) if hasattr(kind, "__value__") else kind


def is_record(kind: Any) -> bool:
    return is_dataclass(kind) or hasattr(kind, "_fields")


def suits(value: object, hint: Any) -> bool:
    """Whether a decoded value is to become this member of a union."""
    kind = origin(hint)
    if isinstance(value, dict) and is_record(kind):
        return value.keys() <= get_type_hints(kind).keys()
    if isinstance(value, dict):
        return kind in (dict, Mapping)
    return isinstance(value, list) and kind in (list, tuple, Sequence, np.ndarray)
