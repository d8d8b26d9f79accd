"""What the check sets do not show of the neural reader: `python -m training.neural.score`."""

import numpy as np
from PIL import Image

import glassplate
from glassplate.photo import Source
from glassplate.plates.grammar import FORMS, Form
from training.data import labelled
from training.neural.scenes import rendered
from training.score import CHECK_SETS, outcomes

SCENES_A_FORM = 100
TURN = 25  # degrees
CONFIDENCE_BANDS = (0, 0.5, 0.9, 0.99, 1)


def share_read(form: Form, count: int = SCENES_A_FORM) -> float:
    """Of rendered scenes, the share whose plate is read exactly."""
    scenes = rendered(form, count, seed=1)
    return sum(text in texts_in(pixels) for pixels, text in scenes) / count


def texts_in(picture: Source) -> set[str]:
    return {plate.text for plate in glassplate.read(picture)}


def share_kept_when_turned(every: int = 1) -> list[float]:
    """Of the right readings in check/street, the share left after a turn to each side."""
    rows = labelled("check/street")
    labels = {row.text for row in rows}
    upright, kept = 0, np.zeros(2)
    for path in sorted({row.path for row in rows})[::every]:
        with Image.open(path) as photo:
            right = texts_in(photo) & labels
            turned = [photo.rotate(by, Image.Resampling.BILINEAR, True) for by in (TURN, -TURN)]
        upright += len(right)
        kept += [len(right & texts_in(each)) for each in turned]
    return list((kept / upright).tolist())


def print_calibration(name: str, observed: list[tuple[float, bool]]) -> None:
    confidences, right = np.array(observed).T
    bands = np.digitize(confidences, CONFIDENCE_BANDS[1:-1])
    for band in np.unique(bands):
        inside = bands == band
        print(
            f"{name} from {CONFIDENCE_BANDS[band]}: {inside.sum()}, with a mean confidence of "
            f"{confidences[inside].mean():.1%}; {right[inside].mean():.1%} are right"
        )


def main() -> None:
    for form in FORMS:
        print(f"{form.name}: {share_read(form):.0%}")
    print(f"Kept at ±{TURN}°:", *(f"{share:.1%}" for share in share_kept_when_turned()))
    results = [one for folder in CHECK_SETS for one in outcomes(glassplate.read, labelled(folder))]
    pairs = [(one.answer, one.label) for one in results if one.answer and one.label]
    print_calibration("Plates", [(plate.confidence, plate.text == text) for plate, text in pairs])
    characters = [
        (confidence, read == true)
        for plate, text in pairs
        for confidence, read, true in zip(
            plate.character_confidences, plate.text, text, strict=False
        )
    ]
    print_calibration("Characters", characters)


if __name__ == "__main__":
    main()
