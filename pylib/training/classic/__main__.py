"""Train the classic reader's networks in weights/plates-*.npz, in about 20 minutes on a core."""

import numpy as np

from glassplate.bp import storage
from glassplate.bp.coding import Coding
from glassplate.characters.archive import to_npz
from training.classic import grids, latin
from training.classic.lesson import teach, teach_sentry, well_cut
from training.data import ROOT

BINARY = Coding("binary", len(grids.ALPHABET), low=0.1, high=0.9)
ONE_HOT = Coding("one-hot", len(grids.ALPHABET), low=0, high=1)
# Coding, hidden units, epochs. A bit of the binary code lumps together characters that look
# nothing alike, which takes more of both.
NETWORKS = ((BINARY, 576, 50), (ONE_HOT, 288, 25))
SYNTHETIC_PLATES = 9000
LATIN_PLATES = 15000
COVERED_PLATES = 4000
SCENES_OF_RUBBISH = 200


def main() -> None:
    rng = np.random.default_rng(0)
    synthetic = list(grids.synthetic(rng, SYNTHETIC_PLATES))
    singles = list(grids.single_characters())
    scout = teach(rng, synthetic + singles, ONE_HOT, hidden=128, epochs=4)
    real = well_cut(scout, grids.real(rng, list(grids.real_plates())))
    samples = [*real, *well_cut(scout, synthetic), *singles, *grids.not_plates(SCENES_OF_RUBBISH)]
    samples += grids.covered(rng, COVERED_PLATES)

    # The first scout knows one typeface. What it can follow of the others teaches a second.
    first = [match.sample for match in latin.matches(rng, scout, LATIN_PLATES // 5)]
    scout = teach(rng, samples[::4] + first, ONE_HOT, hidden=128, epochs=8)
    matches = list(latin.matches(rng, scout, LATIN_PLATES))
    samples += first + [match.sample for match in matches]
    clutter = latin.clutter(rng, LATIN_PLATES // 10)
    sights = np.vstack([*(match.sights for match in matches), clutter])
    wanted = np.hstack([*(match.is_character for match in matches), np.zeros(len(clutter), bool)])
    sentry = storage.to_arrays(teach_sentry(rng, sights, wanted), np.float16)
    np.savez_compressed(ROOT / "weights" / "plates-sentry.npz", **sentry)

    for coding, hidden, epochs in NETWORKS:
        classifier = teach(rng, samples, coding, hidden, epochs)
        path = ROOT / "weights" / f"plates-{coding.scheme}.npz"
        path.write_bytes(to_npz(classifier, np.float16))


if __name__ == "__main__":
    main()
