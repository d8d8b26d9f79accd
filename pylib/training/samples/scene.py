"""Vehicles on the street, and the camera that photographs them."""

import base64
import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image, ImageDraw, ImageFilter

from glassplate.arrays import Corners
from glassplate.image.warp import homography, project, rectangle
from training.samples.flat import flat_plate
from training.samples.latin import LATIN_PLATES, latin_plate
from training.samples.street import STAGE, street

DRAWINGS = Path(__file__).parent / "drawings"
SIZE = (1200, 800)  # pixels of a sample
FINE = 2  # the stage is drawn this much larger, so that turning it leaves edges smooth
PLATE_HEIGHT = {"car": 440, "lorry": 600}  # millimetres from the ground to the plate's middle
STRAIGHT_ON = ((200, 180), (1400, 180), (1400, 980), (200, 980))


@dataclass(frozen=True)
class Vehicle:
    text: str
    paint: str
    at: tuple[float, float] = (800, 900)  # stage pixels: the ground between its wheels
    scale: float = 0.42  # stage pixels a millimetre
    form: str | None = None
    drawing: str = "car"
    mud: int = 0  # splashes on the plate

    def plate(self, scale: float) -> Image.Image:
        if self.form in LATIN_PLATES:
            return latin_plate(self.text, self.form, scale)
        return flat_plate(self.text, self.form, scale)


@dataclass(frozen=True)
class Scene:
    name: str
    vehicles: tuple[Vehicle, ...]
    camera: tuple[tuple[int, int], ...] = STRAIGHT_ON  # the part of the stage that it sees
    night: bool = False
    blur: float = 0.5  # pixels, the standard deviation
    shake: int = 1  # pixels that the camera moves sideways while the shutter is open


def photograph(scene: Scene) -> tuple[Image.Image, list[Corners]]:
    """The picture, and the corners of each vehicle's plate in it."""
    random = np.random.default_rng(list(scene.name.encode()))
    parts = [street(random, scene.night), *(place(v, random) for v in scene.vehicles)]
    if scene.night:
        parts += [darkness(scene.vehicles[0]), *map(headlights, scene.vehicles)]
    camera, frame = np.array(scene.camera, dtype=float), rectangle(0, 0, *SIZE)
    seen = render("".join(parts)).transform(
        (SIZE[0] * FINE, SIZE[1] * FINE),
        Image.Transform.PERSPECTIVE,
        homography(frame * FINE, camera * FINE).ravel()[:8].tolist(),
        Image.Resampling.BICUBIC,
    )
    picture = seen.reduce(FINE).filter(ImageFilter.GaussianBlur(scene.blur))
    picture = picture.filter(ImageFilter.BoxBlur((scene.shake // 2, 0)))
    on_stage = [plate_corners(v) * v.scale + v.at for v in scene.vehicles]
    return picture, [project(homography(camera, frame), corners) for corners in on_stage]


def render(markup: str) -> Image.Image:
    drawings = "".join(definitions(path) for path in sorted(DRAWINGS.glob("*.svg")))
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {STAGE[0]} {STAGE[1]}"
      width="{STAGE[0] * FINE}" height="{STAGE[1] * FINE}">{drawings}{markup}</svg>"""
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=svg))).convert("RGB")


def definitions(drawing: Path) -> str:
    text = drawing.read_text(encoding="utf-8")
    return text[text.index("<defs>") : text.index("</defs>")] + "</defs>"


def plate_corners(vehicle: Vehicle) -> Corners:
    """In the millimetres of the vehicle's drawing."""
    width, height = vehicle.plate(1).size
    return rectangle(-width, -height, width, height) / 2 - (0, PLATE_HEIGHT[vehicle.drawing])


def place(vehicle: Vehicle, random: np.random.Generator) -> str:
    (left, top), _, (right, bottom), _ = plate_corners(vehicle)
    box = f'x="{left}" y="{top}" width="{right - left}" height="{bottom - top}"'
    file = io.BytesIO()
    muddied(vehicle.plate(2), vehicle.mud, random).save(file, "PNG")
    return f"""
      <g transform="{position(vehicle)}">
        <use href="#{vehicle.drawing}" color="{vehicle.paint}"/>
        <rect {box} rx="6" stroke="#15171b" stroke-width="16"/>
        <image {box} href="data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"/>
      </g>"""


def position(vehicle: Vehicle) -> str:
    return f"translate({vehicle.at[0]} {vehicle.at[1]}) scale({vehicle.scale})"


def muddied(plate: Image.Image, splashes: int, random: np.random.Generator) -> Image.Image:
    """Mostly small splashes, thicker towards the road."""
    mud = Image.new("L", plate.size)
    draw = ImageDraw.Draw(mud, "L")
    for _ in range(splashes):
        centre = random.uniform(0, plate.width), plate.height * random.power(2)
        draw.circle(centre, 3 + random.exponential(5), int(random.integers(120, 240)))
    dried = Image.new("RGB", plate.size, "#b9a688")
    return Image.composite(dried, plate, mud.filter(ImageFilter.GaussianBlur(3)))


def darkness(lit: Vehicle) -> str:
    """Night everywhere, less a pool of light that falls on one end of the plate."""
    x, y = plate_corners(lit)[0] * lit.scale + lit.at
    return f"""
      <radialGradient id="dark" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="520">
        <stop stop-color="#d8d0c0"/><stop offset=".45" stop-color="#666a80"/>
        <stop offset="1" stop-color="#262c4a"/>
      </radialGradient>
      <radialGradient id="glow">
        <stop offset=".12" stop-color="#fff"/>
        <stop offset=".3" stop-color="#fff3d0" stop-opacity=".45"/>
        <stop offset="1" stop-color="#ffe9b0" stop-opacity="0"/>
      </radialGradient>
      <rect width="100%" height="100%" fill="url(#dark)" style="mix-blend-mode:multiply"/>"""


def headlights(vehicle: Vehicle) -> str:
    lamps = "".join(
        f'<circle cx="{x}" cy="-735" r="480" fill="url(#glow)"/>'
        f'<ellipse cx="{x}" cy="-735" rx="700" ry="26" fill="url(#glow)"/>'
        f'<ellipse cx="{x}" cy="150" rx="700" ry="130" fill="url(#glow)" opacity=".4"/>'
        for x in (-710, 710)
    )
    return f'<g transform="{position(vehicle)}">{lamps}</g>'
