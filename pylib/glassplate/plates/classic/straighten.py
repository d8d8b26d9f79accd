"""From a rough candidate to the plate's own corners: level the text, then stand it upright."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from glassplate.arrays import Corners, Floats, Grey, Ink
from glassplate.image.grey import to_grey
from glassplate.image.morphology import erode
from glassplate.image.picture import Picture
from glassplate.image.warp import homography, project, rectangle, sides, warp, within
from glassplate.plates.classic.blanks import cut_at_blanks
from glassplate.plates.classic.comb import Trials
from glassplate.plates.classic.lettering import fit_lettering, strokes, text_rows
from glassplate.plates.classic.view import view

WIDTH, HEIGHT = PATCH = (192, 80)  # pixels of a candidate and its surroundings
MARGIN = (0.3, 0.5)  # of the candidate's width and height, on each side: it is 120 by 40
COMBS = Trials(expected=120, narrowest=66, widest=190)  # a blob may be part of a plate, or more
STRIP = 8  # columns that move together when the patch is sheared
BAND_HEIGHT = 24  # pixels, to which the text is scaled
TILTS = np.linspace(-0.4, 0.4, 41)  # rise over run
SLANTS = np.linspace(-0.7, 0.7, 21)  # run over rise
RIM = 25 / 90  # the plate above and below the text, over the text's height
LINE_HEIGHT, LINE_RIM = 32, 9  # pixels of text, and above and below it, in which to seek its ends
LINE_LENGTH = 11  # heights of the text; twice a long number, as the candidate may be half of one
END_ROOM = 27  # pixels beyond the outermost characters
FEWEST = 3  # characters


@dataclass(frozen=True)
class Straightened:
    corners: Corners  # where the comb ends
    fit: float  # of the comb: about 0.5 on a clear plate, and 0 on a wall
    line: Corners  # the text's rows, upright, through the whole patch


def straighten(picture: Picture, rough: Corners) -> Straightened:
    """Find the tilt and the rows of the text, then its slant and its two ends."""
    around = within(rough, -MARGIN[0], -MARGIN[1], 1 + MARGIN[0], 1 + MARGIN[1])
    colour, seen = view(picture, around, PATCH)
    patch = to_grey(colour)
    line = text_line(patch, erode(seen, (3, 3)))
    band = warp(patch, line, (WIDTH, BAND_HEIGHT))
    ground = warp(colour, within(line, 0.3, 0, 0.7, 1), (16, 4)).mean(axis=(0, 1))
    guesses, slants = [], {}
    middle = band[:, WIDTH // 3 : -WIDTH // 3]
    skewed = bool(middle.mean() > np.median(middle))  # towards the ink, which covers less
    for light_ink in True, False:
        slants[light_ink], ink = upright(strokes(band, light_ink))
        guesses.append(fit_lettering(ink, light_ink, ground, COMBS))
    best = max(guesses, key=lambda lettering: lettering.merit)
    to_patch = homography(rectangle(0, 0, WIDTH, BAND_HEIGHT), line)
    to_picture = homography(rectangle(0, 0, *PATCH), around) @ to_patch

    def stretch(left: float, right: float, slant: float) -> Corners:
        text = rectangle(left, 0, right, BAND_HEIGHT)
        text[:, 0] += slant * (text[:, 1] - BAND_HEIGHT / 2)
        return project(to_picture, text)

    comb = best.comb
    text = stretch(comb.left, comb.left + comb.width, slants[best.light_ink])
    whole = stretch(0, WIDTH, slants[skewed])
    return Straightened(within(text, 0, -RIM, 1, 1 + RIM), comb.fit, whole)


def along_line(picture: Picture, line: Corners) -> tuple[Corners, Grey, tuple[int, int]]:
    """A long view of the line with its margins: its corners, its pixels and the text's rows."""
    width, height = sides(line)
    reach, rim = LINE_LENGTH * height / width / 2, LINE_RIM / LINE_HEIGHT
    around = within(line, 0.5 - reach, -rim, 0.5 + reach, 1 + rim)
    size = (LINE_LENGTH * LINE_HEIGHT, LINE_HEIGHT + 2 * LINE_RIM)
    return around, to_grey(view(picture, around, size)[0]), (LINE_RIM, LINE_RIM + LINE_HEIGHT)


def ends_by_ink(picture: Picture, line: Corners) -> Corners | None:
    """Corners around the characters on a line, if there are a few."""
    around, grey, rows = along_line(picture, line)
    cuts = next(cut_at_blanks(grey, rows))[1].cuts
    if len(cuts) < FEWEST:
        return None
    left, right = cuts[0][0] - END_ROOM, cuts[-1][1] + END_ROOM
    return within(around, left / grey.shape[1], 0, right / grey.shape[1], 1)


def text_line(patch: Grey, seen: Ink) -> Corners:
    """The strip that holds the text. At the right tilt, its rows and the frame are sharpest."""
    down, across = np.gradient(patch)
    edges = rows_by_tilt(np.maximum(abs(across) - 0.3 * abs(down), 0) * seen)
    text_steps = np.gradient(edges[:, 1:] + edges[:, :-1], axis=1)
    best = int((sharpness(text_steps) + sharpness(rows_by_tilt(down * seen))).argmax())
    top, bottom = text_rows(edges[best])
    line = rectangle(0, top, WIDTH, bottom)
    line[:, 1] += TILTS[best] * (line[:, 0] - WIDTH / 2)
    return line


def rows_by_tilt(image: Grey) -> Floats:
    """The sum along each row of the patch's middle, at every tilt: (tilts, rows)."""
    x = np.arange(STRIP / 2, WIDTH, STRIP) - WIDTH / 2
    middle = np.clip((70 - abs(x)) / 30, 0, 1)  # fades out around the candidate's ends
    strips = image.reshape(HEIGHT, -1, STRIP).sum(axis=2) * middle
    return sheared(strips.T, TILTS[:, None] * x).sum(axis=1)


def upright(ink: Grey) -> tuple[float, Grey]:
    """The slant at which the characters cast the narrowest shadow, and the ink without it."""
    y = np.arange(BAND_HEIGHT) + 0.5 - BAND_HEIGHT / 2
    copies = sheared(ink, SLANTS[:, None] * y)
    shadows = copies.max(axis=1) @ np.hanning(WIDTH)
    # Ties, as when every character is a 7, go to sharp strokes and to little slant.
    tie_break = 0.1 * (sharpness(np.diff(copies.sum(axis=1))) - SLANTS**2)
    best = int((tie_break - shadows / (shadows.max() + 1)).argmax())
    return float(SLANTS[best]), copies[best]


def sharpness(steps: Floats) -> Floats:
    """Each profile's squared steps, mostly those in its middle. The sharpest gets about 1."""
    energies = steps**2 @ np.hanning(steps.shape[1])
    return energies / (energies.max() + 1)


def sheared(rows: Floats, shifts: Floats) -> Floats:
    """Copies of (count, length) with each row read further along, by shifts of (copies, count)."""
    steps = np.rint(shifts).astype(np.intp)
    reach = int(abs(steps).max())
    windows = sliding_window_view(np.pad(rows, ((0, 0), (reach, reach))), rows.shape[1], axis=1)
    return windows[np.arange(len(rows)), steps + reach]
