"""One training run, with its record epoch by epoch."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter

import numpy as np

from glassplate.arrays import Floats, Integers
from glassplate.bp.backprop import squared_error
from glassplate.bp.hebb import hebb
from glassplate.bp.network import predict
from glassplate.bp.training import Descent, Epoch, Outcome, learn, teach
from glassplate.characters.classifier import Classifier
from glassplate.lab.lesson import Examples, Lesson, untrained
from glassplate.lab.settings import Settings

COLUMNS = (
    "seconds",
    "training_error",
    "held_out_error",
    "training_accuracy",
    "other_fonts_accuracy",
    "noisy_accuracy",
)
PATIENCE = 20  # epochs; if most of them end with more error than at the start, it has diverged
POOR = 0.1  # below this error nothing has diverged, even from a network that began well trained
LONGEST_SILENCE = 0.15  # seconds; a longer epoch gives chances to stop on its way


@dataclass(frozen=True)
class Run:
    settings: Settings
    classifier: Classifier
    history: Floats  # (epochs + 1, COLUMNS); row 0 is before any learning
    outcome: Outcome = "learning"


@np.errstate(all="ignore")  # a diverged network's outputs are not numbers
def marked(classifier: Classifier, examples: Examples) -> tuple[Floats, Integers]:
    """Each example's error, and the class that it is read as."""
    y = predict(classifier.network, examples.inputs)
    errors = squared_error(y, classifier.coding.targets(examples.labels))
    return errors, classifier.coding.decode(y)


def record(classifier: Classifier, lesson: Lesson, seconds: float) -> list[float]:
    """A row of COLUMNS. An accuracy with no examples behind it is not a number."""
    errors, accuracies = [], []
    for examples in lesson.originals, lesson.other_fonts, lesson.noisy:
        error, read = marked(classifier, examples)
        errors.append(error.astype(float))
        accuracies.append((read == examples.labels).mean() if len(read) else np.nan)
    return [seconds, errors[0].mean(), np.concatenate(errors[1:]).mean(), *accuracies]


def begin(lesson: Lesson, settings: Settings, classifier: Classifier | None = None) -> Run:
    classifier = classifier or untrained(lesson, settings)
    return Run(settings, classifier, np.array([record(classifier, lesson, 0)]))


def descent_of(settings: Settings) -> Descent:
    s = settings
    return Descent(s.step, s.momentum, s.goal, s.epochs, s.batch, s.loss)


def go_on(run: Run, lesson: Lesson) -> Iterator[Run]:
    """Train for up to the epoch limit from where the run stands, and yield it as it grows.

    Its seconds count the learning alone: not the marking, and not the pauses.
    """
    settings, training, done = run.settings, lesson.training, len(run.history) - 1
    history = np.pad(run.history, ((0, settings.epochs), (0, 0)))
    targets = run.classifier.coding.targets(training.labels)
    rng = np.random.default_rng([settings.seed, done])
    rule = hebb if settings.rule == "hebb" else learn
    network, descent = run.classifier.network, descent_of(settings)
    run, seconds = replace(run, outcome="learning"), history[done, 0]
    yield run
    since = perf_counter()
    for event in teach(network, training.inputs, targets, descent, rng, rule=rule):
        spent = perf_counter() - since
        if isinstance(event, Epoch):
            epoch, classifier = done + event.number, replace(run.classifier, network=event.network)
            history[epoch] = record(classifier, lesson, seconds + spent)
            lost = settings.rule != "hebb" and has_diverged(history[: epoch + 1, 1])
            run = Run(
                settings, classifier, history[: epoch + 1], "diverged" if lost else event.outcome
            )
        elif spent < LONGEST_SILENCE:
            continue
        seconds += spent
        yield run
        if run.outcome != "learning":
            return
        since = perf_counter()


def has_diverged(errors: Floats) -> bool:
    """Bounded units cannot overflow. Thrown too far, they stick at an error above their first."""
    worse = errors[-PATIENCE:] > max(1.05 * errors[0], POOR)
    return not np.isfinite(errors[-1]) or (len(errors) > PATIENCE and bool(worse.mean() > 0.6))
