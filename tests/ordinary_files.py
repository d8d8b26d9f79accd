"""One picture, saved in each of the ways that people save pictures, and files that are not."""

import io
import struct
import zlib

import numpy as np
from PIL import ExifTags, Image, ImageOps

# What a camera stores, for each EXIF orientation, so that a viewer shows it upright.
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    8: Image.Transpose.ROTATE_270,
}


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def oriented(image, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return saved(image.transpose(STORED_AS[orientation]), "JPEG", quality=92, exif=exif)


def with_clear_sky(image):
    layer = image.convert("RGBA")
    layer.paste((0, 0, 0, 0), (0, 0, image.width, image.height // 4))
    return layer


def sixteen_bits(image):
    return Image.fromarray(np.asarray(image.convert("L")).astype(np.uint16) * 257)


def enlarged(image, megapixels):
    scale = (megapixels * 1e6 / (image.width * image.height)) ** 0.5
    return ImageOps.scale(image, scale, Image.Resampling.BILINEAR)


def png_claiming(width, height):
    """A small file whose header promises a huge picture."""
    whole = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + whole[24:29]
    return whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:]


# File names, and how to make each file from an RGB image.
ORDINARY = {
    **{f"exif-{n}.jpg": lambda image, n=n: oriented(image, n) for n in STORED_AS},
    "progressive.jpg": lambda image: saved(image, "JPEG", quality=92, progressive=True),
    "cmyk.jpg": lambda image: saved(image.convert("CMYK"), "JPEG", quality=92),
    "grey.jpg": lambda image: saved(image.convert("L"), "JPEG", quality=92),
    "16-bit.png": lambda image: saved(sixteen_bits(image), "PNG", compress_level=1),
    "transparent.png": lambda image: saved(with_clear_sky(image), "PNG", compress_level=1),
    "palette.bmp": lambda image: saved(image.quantize(method=Image.Quantize.FASTOCTREE), "BMP"),
    "palette.gif": lambda image: saved(image.quantize(method=Image.Quantize.FASTOCTREE), "GIF"),
    "photo.webp": lambda image: saved(image, "WEBP", quality=90, method=0),
    "photo.avif": lambda image: saved(image, "AVIF", speed=10),
    "车牌 照片 is a png.JPG": lambda image: saved(image, "PNG", compress_level=1),
    "48-megapixels.jpg": lambda image: saved(enlarged(image, 48), "JPEG"),
    "screenshot.png": lambda image: saved(ImageOps.expand(image, 150), "PNG", compress_level=1),
}
