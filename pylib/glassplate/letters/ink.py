"""Finding one letter's ink in a picture: any colours, uneven light, grain, specks and frames."""

import numpy as np

from glassplate.arrays import Box, Colour, Grey, Ink
from glassplate.image.components import bounds, components
from glassplate.image.filters import box_mean
from glassplate.image.morphology import closing, erode
from glassplate.image.picture import Picture, scaled
from glassplate.image.resize import crop
from glassplate.problem import Problem

VIEW = 160  # pixels along the longer side of each look at the picture
SMALL = 0.4  # of the view: a letter smaller than this gets a second, closer look
ICON = 24  # pixels: a picture this small is a bitmap of a letter, and no photo
RIDGES = (2, 4, 8, 16, 24)  # pixels: half the widths of the strokes that are looked for
BROADEST = 65  # pixels: anything wider both ways is a shadow or a table, and no stroke
GRAIN = 8  # grey levels between neighbours that are put up with; more is blurred away
FAINTEST = 8  # grey levels between ink and paper
CLEAR = 4  # times the paper's own roughness by which ink stands out
SHEET = 31  # pixels: in a photo, anything light and this wide both ways is paper
SPECK = 0.05  # of the area of the letter's largest piece

# How much clearer light strokes must be than dark ones, to be taken for the letter.
DARK_ODDS = 1.4  # most letters are dark
DARK_RIM_ODDS = 0.6  # but not those of a drawing that is dark all the way round


def find_ink(picture: Picture) -> Ink:
    """The letter, with some paper around it."""
    ink = ink_in(picture, (0, 0, *picture.size))
    left, top, right, bottom = bounds(ink)
    side = max(right - left, bottom - top)
    if side >= SMALL * VIEW:
        return ink
    centre, reach = np.array([left + right, top + bottom]) / 2, side + 2
    corners = np.array([centre - reach, centre + reach]) * max(picture.size) / VIEW
    start, end = np.clip([np.floor(corners[0]), np.ceil(corners[1])], 0, picture.size).astype(int)
    return ink_in(picture, tuple(np.append(start, end).tolist()))


def ink_in(picture: Picture, box: Box) -> Ink:
    """One look at a part of the picture."""
    size = (box[2] - box[0], box[3] - box[1])
    zoom = VIEW / max(size)
    grey = calm(sharpest_channel(picture.region(box, scaled(size, zoom))), zoom)
    if np.ptp(grey) < FAINTEST:
        raise Problem("letter-empty")
    drawn = max(size) <= ICON or has_two_tones(grey)
    grey = dark_on_light(grey, drawn)
    ink = strokes(grey)
    return letter_pieces(whole_strokes(ink, dark(grey)) if drawn else ink)


def sharpest_channel(colour: Colour) -> Grey:
    """Red, green or blue: yellow on white shows in blue alone, and red on green not in grey."""
    channels = np.moveaxis(colour, 2, 0).astype(np.float32, order="C")
    edges = [(np.diff(channels, axis=axis) ** 2).sum(axis=(1, 2)) for axis in (1, 2)]
    return channels[np.argmax(edges[0] + edges[1])]


def calm(grey: Grey, zoom: float) -> Grey:
    """Blur as much as the grain calls for. Grain differs from pixel to pixel both ways."""
    step = min(max(1, round(zoom)), 3)
    differences = np.abs(grey[:, step:] - grey[:, :-step])
    grain = level(np.minimum(differences[step:], differences[:-step]), 0.7)
    side = 1 + 2 * min(2, int(grain / GRAIN))
    return box_mean(box_mean(grey, (side, side)), (side, side))


def has_two_tones(grey: Grey) -> bool:
    """Whether most of the image is of its darkest or its lightest tone, as a drawing is."""
    from_either = np.minimum(grey - grey.min(), grey.max() - grey)
    return bool((from_either < 0.1 * np.ptp(grey)).mean() > 0.7)


def dark(grey: Grey) -> Ink:
    return grey < (grey.min() + grey.max()) / 2


def dark_on_light(grey: Grey, drawn: bool) -> Grey:
    """The image or its negative, whichever has the clearer dark strokes."""
    tones = dark(grey)
    if not drawn and erode(~tones, (SHEET, SHEET)).any():
        return grey
    dark_rim = np.concatenate([tones[0], tones[-1], tones[:, 0], tones[:, -1]]).mean() > 0.97
    odds = DARK_RIM_ODDS if drawn and dark_rim else DARK_ODDS
    return grey if odds * valleys(grey) >= valleys(-grey) else 255 - grey


def valleys(grey: Grey) -> float:
    """How much of the image is darker than what lies on both sides of it, as a stroke is."""
    total = 0.0
    for reach in RIDGES:
        for image in grey, grey.T:
            depths = np.minimum(image[2 * reach :], image[: -2 * reach]) - image[reach:-reach]
            total += float((np.maximum(depths, 0) ** 2).sum()) / reach
    return total


def strokes(grey: Grey) -> Ink:
    """What is clearly darker than the paper around it, which a closing shows without its ink."""
    margin = BROADEST // 2  # a table or a shadow goes on beyond the picture, and so is broad
    paper = closing(np.pad(grey, margin, mode="edge"), (BROADEST, BROADEST))
    paper = paper[margin:-margin, margin:-margin]
    # A shadow dims ink and paper alike, so compare them by ratio. The 50 tames dark, noisy parts.
    darkness = (paper - grey) * (paper.max() + 50) / (paper + 50)
    blank = level(darkness, 0.3)
    roughness = blank - level(darkness, 0.05)
    contrast = level(darkness[darkness >= (blank + darkness.max()) / 2], 0.5) - blank
    if contrast < max(FAINTEST, CLEAR * roughness):
        return np.zeros(grey.shape, dtype=bool)
    return darkness > blank + 0.45 * contrast


def whole_strokes(ink: Ink, tones: Ink) -> Ink:
    """With the dark parts that they join: those of a tight crop, which run along its edge."""
    if not ink.any():
        return tones
    pieces = components(tones)
    shared = np.bincount(pieces.labels[ink], minlength=len(pieces.areas) + 1)[1:]
    return ink | pieces.only(shared > SPECK * pieces.areas)


def letter_pieces(ink: Ink) -> Ink:
    """The largest piece and those that belong with it: the smaller a piece, the nearer it lies."""
    pieces = components(ink)
    if not len(pieces.areas):
        raise Problem("letter-empty")
    shares, starts, ends = pieces.areas / pieces.areas.max(), *np.hsplit(pieces.boxes, 2)
    sides = (ends - starts).max(axis=1)
    widest, largest = sides.argmax(), shares.argmax()
    within = ((starts > starts[widest]) & (ends < ends[widest])).all(axis=1)
    if (shares[within] > SPECK).any() and is_frame(pieces.labels == widest + 1):
        return letter_pieces(pieces.only(within))
    gaps = np.maximum(starts - ends[largest], starts[largest] - ends).max(axis=1)
    return pieces.only((shares > SPECK) & (gaps <= shares * sides[largest]))


def is_frame(piece: Ink) -> bool:
    """Whether a piece keeps to the edges of its box, as the square on a worksheet does."""
    piece = crop(piece, bounds(piece))
    margin = 1 + min(piece.shape) // 10
    return not piece[margin:-margin, margin:-margin].any()


def level(values: Grey, share: float) -> float:
    """The value below which this share of the values lie; 0 if there are none."""
    rank = int(share * values.size)
    return float(np.partition(values, rank, axis=None)[rank]) if values.size else 0.0
