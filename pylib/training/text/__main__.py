"""python -m training.text [network] [glyphs] [pictures] [measure]; all four if none is named."""

import sys

from training.text import glyphs, measure, network, pictures

JOBS = {
    "network": network.write,
    "glyphs": glyphs.write,
    "pictures": pictures.write,
    "measure": measure.report,
}

for name in sys.argv[1:] or JOBS:
    JOBS[name]()
