"""The openly licensed fonts that training and the samples are rendered from.

Each is found by its file name under /usr/share/fonts, or under $GLASSPLATE_FONTS. A held-out
family shares no outlines with a training family, so it measures fonts that training never saw.
"""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FOLDER = Path(os.environ.get("GLASSPLATE_FONTS", "/usr/share/fonts"))


@dataclass(frozen=True)
class Font:
    file: str
    package: str  # Debian's
    index: int = 0  # which face of a collection


def family(package: str, files: str, index: int = 0) -> tuple[Font, ...]:
    return tuple(Font(file, package, index) for file in files.split())


# The closest to the lettering of real plates.
PLATE_LATIN = Font("RG2014C.ttf", "fonts-roadgeek")
PLATE_CHINESE = Font("NotoSansCJK-Regular.ttc", "fonts-noto-cjk", index=2)

# Narrow sign lettering: digits and capitals that suit a plate's cells.
SIGN_TRAINING = (
    *family("fonts-roadgeek", "RG2014B.ttf RG2014C.ttf RG2014D.ttf"),
    *family("fonts-opendin", "OSP-DIN.ttf"),
    *family("fonts-osifont", "osifont.ttf"),
    *family("fonts-routed-gothic", "routed-gothic.ttf routed-gothic-narrow.ttf"),
    *family("fonts-bebas-neue", "BebasNeue-Regular.otf"),
)
SIGN_HELD_OUT = family("fonts-national-park", "NationalPark-Regular.otf")

LATIN_TRAINING = (
    *SIGN_TRAINING,
    *family("fonts-dejavu-core", "DejaVuSans.ttf DejaVuSans-Bold.ttf DejaVuSansMono.ttf"),
    *family("fonts-dejavu-core", "DejaVuSerif.ttf DejaVuSerif-Bold.ttf"),
    *family("fonts-liberation", "LiberationSans-Regular.ttf LiberationSans-Bold.ttf"),
    *family("fonts-liberation", "LiberationSerif-Regular.ttf LiberationSerif-Bold.ttf"),
    *family("fonts-liberation", "LiberationMono-Regular.ttf LiberationMono-Bold.ttf"),
    *family("fonts-open-sans", "OpenSans-Light.ttf OpenSans-Regular.ttf OpenSans-ExtraBold.ttf"),
    *family("fonts-urw-base35", "C059-Roman.otf URWGothic-Book.otf URWBookman-Demi.otf"),
    *family("fonts-urw-base35", "NimbusMonoPS-Regular.otf NimbusSansNarrow-Bold.otf"),
)
# Slanted, heavy and written letters, for shop fronts and slogans.
DISPLAY_TRAINING = (
    *family("fonts-urw-base35", "Z003-MediumItalic.otf P052-BoldItalic.otf C059-Bold.otf"),
    *family("fonts-urw-base35", "NimbusSans-BoldItalic.otf NimbusSans-Bold.otf URWGothic-Demi.otf"),
    *family("fonts-open-sans", "OpenSans-ExtraBoldItalic.ttf OpenSans-CondBold.ttf"),
    *family("fonts-roadgeek", "RG2014EM.ttf"),
)
LATIN_HELD_OUT = (
    *SIGN_HELD_OUT,
    *family("fonts-crosextra-carlito", "Carlito-Regular.ttf Carlito-Bold.ttf"),
    *family("fonts-crosextra-caladea", "Caladea-Regular.ttf Caladea-Bold.ttf"),
    *family("fonts-roboto-unhinted", "Roboto-Regular.ttf RobotoCondensed-Bold.ttf"),
)

# Both sets have the three common styles: Hei (sans serif), Song (serif) and Kai (brush).
CHINESE_TRAINING = (
    *family("fonts-noto-cjk", "NotoSansCJK-Regular.ttc NotoSansCJK-Bold.ttc", index=2),
    *family("fonts-noto-cjk", "NotoSerifCJK-Regular.ttc NotoSerifCJK-Bold.ttc", index=2),
    *family("fonts-wqy-microhei", "wqy-microhei.ttc"),
    *family("fonts-arphic-ukai", "ukai.ttc"),
)
CHINESE_HELD_OUT = (
    *family("fonts-wqy-zenhei", "wqy-zenhei.ttc"),
    *family("fonts-arphic-uming", "uming.ttc"),
    *family("fonts-lxgw-wenkai", "LXGWWenKai-Regular.ttf"),
)

ALL = (*LATIN_TRAINING, *DISPLAY_TRAINING, *LATIN_HELD_OUT, *CHINESE_TRAINING, *CHINESE_HELD_OUT)


@cache
def installed() -> dict[str, Path]:
    return {path.name: path for path in FOLDER.rglob("*")}


def missing(*fonts: Font) -> list[str]:
    """The packages still to install for these fonts."""
    return sorted({font.package for font in fonts if font.file not in installed()})


@cache
def load(font: Font, size: int) -> ImageFont.FreeTypeFont:
    if missing(font):
        raise FileNotFoundError(f"No {font.file}. Run: apt-get install {' '.join(missing(*ALL))}")
    return ImageFont.truetype(installed()[font.file], size, index=font.index)


def glyph(character: str, font: Font, size: int = 200, bolder: float = 0) -> Image.Image:
    """A character, white on black and cropped to its ink. `bolder` grows strokes, in pixels."""
    sheet = Image.new("L", (2 * size, 2 * size))
    ImageDraw.Draw(sheet).text(
        (size, size), character, 255, load(font, size), anchor="mm", stroke_width=bolder
    )
    return sheet.crop(sheet.getbbox())
