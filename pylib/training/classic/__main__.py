"""Train weights/plates-binary.npz and weights/plates-one-hot.npz, in about 8 minutes on a core."""

import numpy as np

from glassplate.bp.coding import Coding
from glassplate.characters.archive import to_npz
from training.classic import grids
from training.classic.lesson import teach, well_cut
from training.data import ROOT

BINARY = Coding("binary", len(grids.ALPHABET), low=0.1, high=0.9)
ONE_HOT = Coding("one-hot", len(grids.ALPHABET), low=0, high=1)
# Coding, hidden units, epochs. A bit of the binary code lumps together characters that look
# nothing alike, which takes more of both.
NETWORKS = ((BINARY, 576, 50), (ONE_HOT, 288, 25))
SYNTHETIC_PLATES = 9000
SCENES_OF_RUBBISH = 200


def main() -> None:
    rng = np.random.default_rng(0)
    synthetic = list(grids.synthetic(rng, SYNTHETIC_PLATES))
    singles = list(grids.single_characters())
    scout = teach(rng, synthetic + singles, ONE_HOT, hidden=128, epochs=4)
    real = well_cut(scout, grids.real(rng, list(grids.real_plates())))
    samples = [*real, *well_cut(scout, synthetic), *singles, *grids.not_plates(SCENES_OF_RUBBISH)]
    for coding, hidden, epochs in NETWORKS:
        classifier = teach(rng, samples, coding, hidden, epochs)
        path = ROOT / "weights" / f"plates-{coding.scheme}.npz"
        path.write_bytes(to_npz(classifier, np.float16))


if __name__ == "__main__":
    main()
