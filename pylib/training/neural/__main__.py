"""Train the neural reader, going on from the last checkpoint, and put it into weights/."""

import argparse

import cv2
import numpy as np
import torch

from training.data import ROOT
from training.neural import finder_lesson, recogniser_lesson, refiner_lesson
from training.neural.calibrate import calibration
from training.neural.fit import RUNS, fit

# The refiner comes first, since it finds the corners of the crops that the others learn from.
LESSONS = {
    module.LESSON.name: module.LESSON
    for module in (refiner_lesson, finder_lesson, recogniser_lesson)
}
STAGES = [*LESSONS, "ship"]


def ship() -> None:
    for name in LESSONS:
        with np.load(RUNS / f"neural-{name}.npz") as arrays:
            np.savez_compressed(ROOT / "weights" / f"neural-{name}.npz", **arrays)
    np.savez(ROOT / "weights" / "neural-calibration.npz", allow_pickle=False, **calibration())


parser = argparse.ArgumentParser(prog="python -m training.neural", description=__doc__)
parser.add_argument("--only", nargs="+", choices=STAGES, default=STAGES, help="default: all")
cv2.setNumThreads(1)  # two stages side by side use two cores better than one stage on both
torch.set_num_threads(1)
for stage in parser.parse_args().only:
    if stage in LESSONS:
        fit(LESSONS[stage])
    else:
        ship()
