"""What the check sets do not show of the neural reader: `python -m training.neural.score`."""

import numpy as np

import glassplate
from glassplate.characters.alphabet import UNKNOWN
from glassplate.plates.grammar import FORMS, Form
from glassplate.plates.plate import agrees
from training.data import labelled
from training.neural.latin import STYLES
from training.neural.scenes import rendered
from training.score import CHECK_SETS, outcomes, without_twins

SCENES_A_FORM = 100
CONFIDENCE_BANDS = (0, 0.5, 0.9, 0.99, 1)


def share_read(form: Form | str, count: int = SCENES_A_FORM) -> float:
    """Of rendered scenes, the share whose plate is read exactly."""
    scenes = rendered(form, count, seed=1)
    return (
        sum(
            without_twins(text) in {without_twins(plate.text) for plate in glassplate.read(pixels)}
            for pixels, text in scenes
        )
        / count
    )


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
    for style in STYLES:
        print(f"{style}: {share_read(style):.0%}")
    results = [one for folder in CHECK_SETS for one in outcomes(glassplate.read, labelled(folder))]
    pairs = [(one.answer, one.texts) for one in results if one.answer and one.label]
    print_calibration("Plates", [(plate.confidence, agrees(*texts)) for plate, texts in pairs])
    characters = [
        (confidence, read == true)
        for plate, texts in pairs
        for confidence, read, true in zip(plate.character_confidences, *texts, strict=False)
        if read != UNKNOWN
    ]
    print_calibration("Characters", characters)


if __name__ == "__main__":
    main()
