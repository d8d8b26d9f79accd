"""Pictures from files and arrays, decoded by Pillow. The page has the browser do this."""

import io
import os
import struct
import warnings
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from glassplate.arrays import Box, Colour, Size
from glassplate.image.picture import Picture, scaled
from glassplate.problem import Problem

Source: TypeAlias = str | os.PathLike[str] | bytes | NDArray[Any] | Image.Image

MAX_MEGAPIXELS = 120  # above a 108-megapixel phone's, and within 2 GB of memory
MAX_MEGABYTES = 200
PREVIEW_SIDE = 1400  # pixels; a JPEG of twice this or more is first decoded at 1/2, 1/4 or 1/8
SMOOTHING = Image.Resampling.HAMMING  # of Pillow's filters, the nearest to a browser's canvas
NEARLY_WHITE = 230  # of 255
FORMATS = ("JPEG", "PNG", "BMP", "GIF", "PPM", "WEBP", "AVIF", "TIFF")
HEIC_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1")  # four bytes into the file
ON_ITS_SIDE = (5, 6, 7, 8)  # the EXIF orientations that swap width and height
DECODER_ERRORS = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, struct.error)


@dataclass(frozen=True)
class Photo:
    """A `Picture` whose full detail is decoded only if the preview has too little."""

    size: Size
    preview: Image.Image
    encoded: bytes = b""

    @cached_property
    def full(self) -> Image.Image:
        return self.preview if self.preview.size == self.size else decode(self.encoded).preview

    def region(self, box: Box, size: Size) -> Colour:
        left, top, right, bottom = box
        detail = max(size[0] / (right - left), size[1] / (bottom - top))
        image = self.preview if detail <= self.preview.width / self.size[0] else self.full
        (width, height), (full_width, full_height) = image.size, self.size
        part = (
            left * width / full_width,
            top * height / full_height,
            right * width / full_width,
            bottom * height / full_height,
        )
        if (part[2] - part[0], part[3] - part[1]) == (2 * size[0], 2 * size[1]):
            # The mean of each four pixels, rounded down as a canvas does it.
            halved = image.transform(size, Image.Transform.EXTENT, part, Image.Resampling.BILINEAR)
            return np.asarray(halved)
        return np.asarray(image.resize(size, SMOOTHING, part, reducing_gap=1))


def open_picture(source: Source) -> Picture:
    """A picture from a path, a file's bytes, a Pillow image, or an array in RGB order."""
    if isinstance(source, np.ndarray):
        source = from_array(source)
    if isinstance(source, Image.Image):
        check_size(source.size)
        image = opaque_rgb(ImageOps.exif_transpose(source))
        return Photo(image.size, image)
    if isinstance(source, str | os.PathLike):
        source = read_file(Path(source))
    if not isinstance(source, bytes):
        raise Problem("source-unknown", type=type(source).__name__)
    return decode(source, PREVIEW_SIDE)


def read_file(path: Path) -> bytes:
    if path.is_dir():
        raise Problem("file-is-folder")
    try:
        if path.stat().st_size > MAX_MEGABYTES * 10**6:
            raise Problem("file-too-large", limit=MAX_MEGABYTES)
        return path.read_bytes()
    except FileNotFoundError as error:
        raise Problem("file-missing") from error
    except OSError as error:
        raise Problem("file-unreadable", cause=error.strerror or str(error)) from error


def decode(encoded: bytes, longer_side: int | None = None) -> Photo:
    """Decode a file. With `longer_side`, a JPEG's preview may be reduced down to that."""
    if not encoded:
        raise Problem("file-empty")
    try:
        # Pillow warns of odd metadata, and of sizes that check_size allows.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(encoded), formats=FORMATS)
            width, height = image.size
            check_size(image.size)
            if longer_side:
                image.draft(None, scaled(image.size, longer_side / max(image.size)))
            reduced = image.size != (width, height)
            on_its_side = image.getexif().get(ExifTags.Base.Orientation) in ON_ITS_SIDE
            ImageOps.exif_transpose(image, in_place=True)
            full_size = (height, width) if on_its_side else (width, height)
            return Photo(full_size if reduced else image.size, opaque_rgb(image), encoded)
    except Problem:
        raise
    except Image.DecompressionBombError as error:
        raise Problem("picture-too-large", limit=MAX_MEGAPIXELS) from error
    except UnidentifiedImageError as error:
        if encoded.startswith(HEIC_BRANDS, 4):
            raise Problem("picture-format", format="HEIC") from error
        raise Problem("not-a-picture") from error
    except DECODER_ERRORS as error:
        raise Problem("picture-damaged") from error


def check_size(size: Size) -> None:
    if not min(size):
        raise Problem("picture-empty")
    if size[0] * size[1] > MAX_MEGAPIXELS * 10**6:
        raise Problem("picture-too-large", limit=MAX_MEGAPIXELS)


def opaque_rgb(image: Image.Image) -> Image.Image:
    """Eight bits each of red, green and blue, with white behind whatever was transparent."""
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        layer = image if image.mode == "RGBA" else image.convert("RGBA")
        image = Image.new("RGB", layer.size, "white")
        image.paste(layer, mask=layer)
        if np.asarray(image.convert("L")).min() >= NEARLY_WHITE:  # a drawing in white would vanish
            image.paste("black", (0, 0, *image.size))
            image.paste(layer, mask=layer)
    return image if image.mode == "RGB" else image.convert("RGB")


def from_array(array: NDArray[Any]) -> Image.Image:
    """White is True, 65535 in 16 bits, 1.0 in floats that go no higher, and otherwise 255."""
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[..., 0]
    shaped = array.ndim == 2 or (array.ndim == 3 and array.shape[2] in (2, 3, 4))
    if not shaped or not array.size or array.dtype.kind not in "buif":
        raise Problem("array-not-a-picture", shape=str(array.shape), type=str(array.dtype))
    check_size((array.shape[1], array.shape[0]))
    if array.dtype != np.uint8:
        fractions = array.dtype.kind in "bf" and array.max() <= 1
        white = 1 if fractions else 65535 if array.dtype == np.uint16 else 255
        if not 0 <= array.min() <= array.max() <= white:
            raise Problem("array-out-of-range")
        array = np.rint(array * np.float32(255 / white)).astype(np.uint8)
    return Image.fromarray(array)
