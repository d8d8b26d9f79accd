"""The setting, as SVG: a road that runs towards a town."""

import numpy as np

STAGE = (1600, 1100)  # pixels; larger than a sample, so that the camera can turn
HORIZON = 480  # pixels from the top
MIDDLE = STAGE[0] / 2
WALLS = ("#c9b8a4", "#aab6c2", "#d8cfc2", "#b59f92", "#98a7b5")
LEAVES = ("#3f6b3c", "#4f7f45", "#669653")


def street(random: np.random.Generator, night: bool) -> str:
    """Everything behind the vehicles, from far to near."""
    roadside = "".join(
        tree(MIDDLE + side * 1500 * near, HORIZON + 250 * near, near, random)
        for near in (0.1, 0.14, 0.2, 0.28, 0.4)
        for side in (-1, 1)
    )
    return sky() + town(random, night) + road() + roadside


def sky() -> str:
    clouds = "".join(
        f'<ellipse cx="{x}" cy="{y}" rx="{width}" ry="20" fill="#fff" filter="url(#cloud)"/>'
        for x, y, width in ((330, 190, 150), (760, 110, 190), (1230, 210, 170))
    )
    return f"""
      <filter id="cloud" y="-200%" height="500%"><feGaussianBlur stdDeviation="16"/></filter>
      <linearGradient id="sky" x2="0" y2="1">
        <stop stop-color="#86b6e2"/><stop offset="1" stop-color="#f1efe6"/>
      </linearGradient>
      <rect width="{STAGE[0]}" height="{HORIZON}" fill="url(#sky)"/>{clouds}"""


def town(random: np.random.Generator, night: bool) -> str:
    far = "".join(
        f'<rect x="{x}" y="{HORIZON - height}" width="64" height="{height}" fill="#c3d1df"/>'
        for x, height in zip(range(0, STAGE[0], 50), random.integers(90, 250, 32), strict=True)
    )
    return far + "".join(building(x, random, night) for x in range(-20, STAGE[0], 128))


def building(left: int, random: np.random.Generator, night: bool) -> str:
    top = HORIZON - int(random.integers(70, 120) + 0.26 * abs(left + 55 - MIDDLE))
    windows = "".join(
        f'<rect x="{x}" y="{y}" width="18" height="13" fill="{pane(random, night)}"/>'
        for x in range(left + 11, left + 90, 27)
        for y in range(top + 16, HORIZON - 20, 28)
    )
    return f"""
      <path d="M{left} {top}h112V{HORIZON}h-112Z" fill="{random.choice(WALLS)}"/>
      <path d="M{left + 94} {top}h18V{HORIZON}h-18Z" opacity=".13"/>{windows}"""


def pane(random: np.random.Generator, night: bool) -> str:
    return "#fff0a0" if night and random.random() < 0.4 else "#8799ab"


def road() -> str:
    def wedge(left: float, right: float, fill: str, far: float = 0, near: float = 1) -> str:
        """A strip along the road, given by its edges at the foot of the stage."""
        depth = STAGE[1] - HORIZON
        corners = ((left, far), (right, far), (right, near), (left, near))
        points = " ".join(f"{MIDDLE + x * t},{HORIZON + depth * t}" for x, t in corners)
        return f'<polygon points="{points}" fill="{fill}"/>'

    dashes = "".join(
        wedge(x - 16, x + 16, "#e6e4dc", far, far * 1.35)
        for x in (-760, 760)
        for far in (0.05, 0.09, 0.16, 0.28, 0.47, 0.8)
    )
    return f"""
      <linearGradient id="asphalt" x2="0" y2="1">
        <stop stop-color="#92969b"/><stop offset="1" stop-color="#4b4e54"/>
      </linearGradient>
      <rect y="{HORIZON}" width="{STAGE[0]}" height="{STAGE[1]}" fill="#7f9b62"/>
      {wedge(-3200, 3200, "#c4bfb4")}{wedge(-2500, 2500, "url(#asphalt)")}{dashes}"""


def tree(x: float, y: float, scale: float, random: np.random.Generator) -> str:
    crown = "".join(
        f'<circle cx="{dx - 22 * layer}" cy="{dy - 470 - 34 * layer}" r="{105 - 24 * layer}" '
        f'fill="{colour}"/>'
        for layer, colour in enumerate(LEAVES)
        for dx, dy in random.uniform(-125, 125, (12, 2)) * (1 - 0.15 * layer)
    )
    return f"""
      <g transform="translate({x} {y}) scale({scale})">
        <ellipse rx="190" ry="22" opacity=".2"/>
        <path d="M-20 0L-12-400H12L20 0Z" fill="#5b4636"/>{crown}
      </g>"""
