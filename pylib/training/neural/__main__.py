"""Train the neural reader on from the last checkpoint or weights/, and put it into weights/."""

import argparse
import shutil

import cv2
import numpy as np
import torch

from glassplate import weights
from glassplate.plates.neural.model import VERSION, load_model
from training.data import ROOT
from training.neural import finder_lesson, recogniser_lesson, refiner_lesson
from training.neural.calibrate import UNCALIBRATED, calibration
from training.neural.fit import RUNS, fit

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
    file = ROOT / "weights" / "neural-calibration.npz"
    np.savez(file, allow_pickle=False, version=VERSION, **UNCALIBRATED._asdict())
    np.savez(file, allow_pickle=False, version=VERSION, **calibration(load_model(weights.arrays)))


parser = argparse.ArgumentParser(prog="python -m training.neural", description=__doc__)
parser.add_argument("--only", nargs="+", choices=STAGES, default=STAGES, help="default: all")
parser.add_argument("--seed", type=int, default=0, help="another one draws other examples")
options = parser.parse_args()
copy_shipped()
cv2.setNumThreads(1)  # two stages side by side use two cores better than one stage on both
torch.set_num_threads(1)
for stage in options.only:
    if stage in LESSONS:
        fit(LESSONS[stage], options.seed)
    else:
        ship()
