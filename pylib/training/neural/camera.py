"""What light, lenses and compression do to a picture."""

import cv2
import numpy as np
from numpy.random import Generator

from training.neural.planes import Pixels, log_uniform

LEVELS = np.linspace(0, 1, 256, dtype=np.float32)[:, None, None]
GRAIN = np.random.default_rng(0).normal(size=1 << 22).astype(np.float32)  # drawn once: it is slow


def clouds(rng: Generator, like: Pixels, across: int) -> Pixels:
    """Smooth noise from 0 to 255, with about so many blotches from side to side."""
    coarse = rng.integers(0, 256, (max(2, across // 3), across), np.uint8)
    return cv2.resize(coarse, like.shape[1::-1])


def relit(rng: Generator, pixels: Pixels) -> Pixels:
    """Another exposure, tint and saturation, at times with a shadow or glare across it."""
    height, width = pixels.shape[:2]
    if rng.random() < 0.15:
        lit = np.full((height, width, 3), 255, np.uint8)
        shadow = (rng.uniform(-0.6, 1.4, (4, 2)) * (width, height)).astype(np.int32)
        cv2.fillConvexPoly(lit, cv2.convexHull(shadow), (rng.uniform(80, 200),) * 3)
        pixels = cv2.multiply(pixels, cv2.blur(lit, (3, 3)), scale=1 / 255)
    if rng.random() < 0.25:
        glow = cv2.cvtColor(clouds(rng, pixels, int(rng.integers(2, 6))), cv2.COLOR_GRAY2RGB)
        pixels = cv2.addWeighted(pixels, 0.8, glow, rng.uniform(-0.2, 0.6), 10)
    saturation = 0 if rng.random() < 0.07 else rng.uniform(0.45, 1.25)
    to_grey = np.tile([0.299, 0.587, 0.114], (3, 1))
    pixels = cv2.transform(pixels, saturation * np.eye(3) + (1 - saturation) * to_grey)
    gain = log_uniform(rng, 0.18, 1.9) if rng.random() < 0.35 else rng.uniform(0.7, 1.2)
    tint = np.exp(rng.normal(0, 0.09 if saturation else 0, 3))
    haze = rng.random() ** 3 * 0.45
    curve = haze * min(gain, 1) + (1 - haze) * gain * tint * LEVELS ** log_uniform(rng, 0.6, 1.6)
    return cv2.LUT(pixels, np.clip(curve * 255, 0, 255).astype(np.uint8))


def photographed(rng: Generator, pixels: Pixels, detail: float, blur: float) -> Pixels:
    """As if taken with `detail` times the pixels across, through a blur of up to `blur` of them."""
    height, width = pixels.shape[:2]
    if detail < 1:
        rows = min(height, round(height * detail * rng.uniform(1, 1.7)))
        pixels = cv2.resize(cv2.blur(pixels, (3, 1)), (round(width * detail), rows))
    if rng.random() < 0.6:
        radius = rng.uniform(0.3, max(blur, 0.3))
        pixels = cv2.GaussianBlur(pixels, (0, 0), radius, sigmaY=radius * rng.uniform(0.5, 1))
    elif rng.random() < 0.4:
        pixels = cv2.filter2D(pixels, -1, streak(rng, 1.6 * blur))
    if rng.random() < 0.2:  # cameras sharpen what they have blurred
        pixels = cv2.addWeighted(pixels, 2, cv2.GaussianBlur(pixels, (5, 5), 1.3), -1, 0)
    if rng.random() < 0.7:
        start = rng.integers(GRAIN.size - pixels.size)
        grain = GRAIN[start : start + pixels.size].reshape(pixels.shape)
        strength = log_uniform(rng, 0.02, 0.22) * (cv2.meanStdDev(pixels)[1].mean() + 5)
        pixels = cv2.addWeighted(pixels, 1, grain, float(strength), 0, dtype=cv2.CV_8U)
    if rng.random() < 0.5:
        pixels = compressed(pixels, int(rng.integers(25, 90)))
    return cv2.resize(pixels, (width, height))


def streak(rng: Generator, longest: float) -> Pixels:
    """The kernel of a camera that moved."""
    x, y = np.round(rng.uniform(-longest, longest, 2) * (1, 0.6)).astype(int).tolist()
    reach = max(abs(x), abs(y), 1)
    kernel: Pixels = np.zeros((2 * reach + 1,) * 2, np.float32)
    cv2.line(kernel, (reach - x, reach - y), (reach + x, reach + y), (1.0,))
    kernel /= kernel.sum()
    return kernel


def compressed(pixels: Pixels, quality: int) -> Pixels:
    _, data = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR_RGB))
