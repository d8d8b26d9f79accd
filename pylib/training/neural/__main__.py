"""Train the neural reader, going on from the last checkpoint, and put it into weights/."""

import argparse
import shutil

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


def copy_shipped() -> None:
    """Put the shipped networks where a stage without a checkpoint starts from."""
    RUNS.mkdir(parents=True, exist_ok=True)
    for name in LESSONS:
        if not (RUNS / f"{name}.pt").exists():
            shutil.copy(ROOT / "weights" / f"neural-{name}.npz", RUNS)


def ship() -> None:
    for name in LESSONS:
        shutil.copy(RUNS / f"neural-{name}.npz", ROOT / "weights")
    np.savez(ROOT / "weights" / "neural-calibration.npz", allow_pickle=False, **calibration())


parser = argparse.ArgumentParser(prog="python -m training.neural", description=__doc__)
parser.add_argument("--only", nargs="+", choices=STAGES, default=STAGES, help="default: all")
parser.add_argument("--from-shipped", action="store_true", help="start from weights/, not afresh")
parser.add_argument("--seed", type=int, default=0, help="another one draws other examples")
options = parser.parse_args()
if options.from_shipped:
    copy_shipped()
cv2.setNumThreads(1)  # two stages side by side use two cores better than one stage on both
torch.set_num_threads(1)
for stage in options.only:
    if stage in LESSONS:
        fit(LESSONS[stage], options.seed)
    else:
        ship()
