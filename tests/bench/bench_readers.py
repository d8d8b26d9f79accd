"""Both plate readers through the library and the command, at the usual size and ten times it."""

from functools import partial

from PIL import Image

import glassplate
from glassplate.plates.readers import READERS
from tests.ordinary_files import enlarged
from tests.samples import sample


def run(bench):
    usual, tenfold = bench.folder / "1-megapixel.jpg", bench.folder / "10-megapixels.jpg"
    with Image.open(sample("several")) as scene:
        enlarged(scene, 1).save(usual, quality=90)
        enlarged(scene, 10).save(tenfold, quality=90)
    for reader in READERS:
        ways = {
            "library": partial(glassplate.read, reader=reader),
            "command": partial(bench.command, "read", "--reader", reader),
        }
        for way, read in ways.items():
            name = f"The {reader} reader, {way}"
            bench.time(name, partial(read, usual), partial(read, tenfold), limit_ms=1000)
