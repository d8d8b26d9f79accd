from dataclasses import replace

import numpy as np
import pytest

from glassplate.bp.hebb import hebb
from glassplate.bp.network import forward
from glassplate.bp.training import Descent, random_network
from glassplate.features.families import FAMILIES
from glassplate.lab import report, sweep
from glassplate.lab.inspection import inspect
from glassplate.lab.lesson import prepared, untrained
from glassplate.lab.run import COLUMNS, begin, go_on
from glassplate.lab.samples import Sample, built_in
from glassplate.lab.settings import preset
from glassplate.lab.walk import walk
from glassplate.problem import Problem

DIGITS = built_in("digits")


def trained(samples=DIGITS, name="textbook", **changes):
    settings = preset(name, **changes)
    lesson = prepared(samples, settings)
    *_, run = go_on(begin(lesson, settings), lesson)
    return run, lesson


def last(run, column):
    return run.history[-1, COLUMNS.index(column)]


@pytest.mark.parametrize(
    ("name", "sizes"), [("textbook", (128, 10, 6)), ("30-hidden", (128, 30, 6))]
)
def test_the_textbook_s_networks_meet_the_goal_and_read_all_57(name, sizes):
    run, lesson = trained(built_in("textbook"), name)
    mistakes = inspect(run.classifier, lesson).training
    assert (run.classifier.network.sizes, run.outcome) == (sizes, "goal")
    assert (mistakes.total, mistakes.wrong) == (57, 0)


def test_every_sample_is_learned_from_and_nothing_held_out_is():
    lesson = prepared(DIGITS, preset(grid=(15, 25), noise=0.05, copies=2))
    learned = {grid.tobytes() for grid in lesson.training.grids}
    assert len(lesson.training.labels) == 10 * (1 + 3 + 2)
    assert all(grid.tobytes() in learned for grid in lesson.originals.grids)
    for held_out in lesson.other_fonts, lesson.noisy:
        assert set(held_out.labels) == set(range(10))
        assert not any(grid.tobytes() in learned for grid in held_out.grids)


def test_characters_that_no_built_in_font_has_are_tested_on_noisy_copies_alone():
    run, _ = trained([Sample(np.eye(9, dtype=bool), "丶"), Sample(np.tri(9, dtype=bool), "△")])
    assert np.isnan(last(run, "other_fonts_accuracy"))
    assert last(run, "noisy_accuracy") == 1


def test_a_run_goes_on_from_its_epoch_limit():
    first, lesson = trained(epochs=5)
    *_, second = go_on(first, lesson)
    assert (first.outcome, len(first.history), len(second.history)) == ("limit", 6, 11)
    assert (second.history[:6] == first.history).all()
    assert last(second, "training_error") < last(first, "training_error")


@pytest.mark.parametrize("changes", [{"step": 20}, {"activation": "linear"}])
def test_divergence_is_named_whether_units_saturate_or_overflow(changes):
    assert trained(built_in("textbook"), **changes)[0].outcome == "diverged"


def test_a_trained_network_that_goes_on_with_noise_has_not_diverged():
    first, _ = trained(goal=0, epochs=300)
    settings = preset(noise=0.2, epochs=25, goal=0)
    lesson = prepared(DIGITS, settings)
    *_, second = go_on(begin(lesson, settings, first.classifier), lesson)
    assert last(second, "training_error") > last(first, "training_error")
    assert second.outcome == "limit"


def test_a_hard_limit_moves_no_weight():
    run, lesson = trained(activation="hard-limit", epochs=3)
    start = untrained(lesson, run.settings).network
    for before, after in zip(start.layers, run.classifier.network.layers, strict=True):
        assert (before.weights == after.weights).all()
    assert inspect(run.classifier, lesson).flat == 1


def test_the_delta_rule_learns_what_hebb_s_cannot():
    runs = {
        rule: trained(built_in("letters"), rule=rule, epochs=60)[0] for rule in ("hebb", "delta")
    }
    assert runs["hebb"].classifier.network.sizes == (128, 5)
    assert last(runs["delta"], "training_accuracy") == 1 > last(runs["hebb"], "training_accuracy")


def test_hebb_s_rule_is_the_product_of_bipolar_inputs_and_targets():
    x, t = np.array([[1.0, 0, 1, 1]]), np.array([[0.9, 0.1]])
    blank = random_network((4, 2), np.random.default_rng(0), spread=0)
    network = hebb(blank, x, t, Descent(step=4)).network
    assert forward(network, x)[0].sums[0] == pytest.approx([5, -5])  # four inputs and the bias
    assert forward(network, 1 - x)[0].sums[0] == pytest.approx([-3, 3])


@pytest.mark.parametrize("features", FAMILIES)
def test_every_feature_family_can_be_learned_from(features):
    run, _ = trained(features=features, grid=(15, 25), coding="one-hot", hidden=(20,), epochs=200)
    assert last(run, "training_accuracy") >= 0.5  # chance is 0.1


def test_the_eight_steps_change_a_weight_by_eta_delta_x():
    settings = preset()
    lesson = prepared(DIGITS, settings)
    story = walk(untrained(lesson, settings), lesson, settings, turn=0, last=())
    moved = story.after.network.layers[0].weights - story.before.network.layers[0].weights
    expected = settings.step * np.outer(story.update.deltas[0], story.grid.ravel())
    assert moved == pytest.approx(expected, abs=1e-6)
    assert story.error_after < story.update.errors[0]


def test_the_sweep_tests_every_size_and_seed_at_every_noise(monkeypatch):
    monkeypatch.setattr(sweep, "HIDDEN", (2, 12))
    steps = sweep.sweep(DIGITS, preset(epochs=60))
    with pytest.raises(StopIteration) as end:
        while True:
            next(steps)
    result = end.value.value
    assert result.accuracies.shape == (2, 3, 5)
    assert result.means[1, 0] > result.means[0, 0]
    assert result.means[1, 0] > result.means[1, -1]
    assert result.errors.any()


def test_the_report_has_settings_every_epoch_and_the_confusions():
    run, lesson = trained(epochs=3, seed=7)
    confusion = inspect(run.classifier, lesson).held_out.confusion
    header, values, *rest = report.run_rows([run], [confusion], [4])
    summary = dict(zip(header, values, strict=True))
    assert [summary[key] for key in ("run", "network", "seed", "epochs_run")] == [
        4,
        "128×10×4",
        7,
        3,
    ]
    assert [row[1] for row in rest[2:6]] == [0, 1, 2, 3]
    assert sum(sum(row[2:]) for row in rest[-10:]) == 10 * (2 + 3)
    assert report.feature_rows(lesson)[1][3:] == lesson.originals.inputs[0].tolist()


@pytest.mark.parametrize(
    ("samples", "code"),
    [
        (DIGITS[:1], "too-few-classes"),
        ([*DIGITS, replace(DIGITS[0], label="")], "unlabelled"),
        (DIGITS * 101, "too-many-samples"),
    ],
)
def test_samples_that_cannot_be_learned_from_are_refused(samples, code):
    with pytest.raises(Problem) as raised:
        prepared(samples, preset())
    assert raised.value.code == code


@pytest.mark.parametrize(
    "changes", [{"hidden": (999,)}, {"step": float("nan")}, {"hidden": (2,) * 4}]
)
def test_settings_past_their_limits_are_refused(changes):
    with pytest.raises(Problem):
        preset(**changes)
