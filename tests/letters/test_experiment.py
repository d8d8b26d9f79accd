from dataclasses import replace

import pytest
from scipy.stats import binomtest

from glassplate.letters.claims import judge
from glassplate.letters.experiment import SIGMAS, Point, Settings, experiment
from glassplate.problem import Problem

# Percent, from an independent run of 10,400 trials a cell, at σ = 0.15, 0.2, 0.3 and 0.5.
REFERENCE = {
    10: (1.5, 12.7, 58.5, 96.4),
    20: (0.0, 1.5, 22.2, 74.5),
    40: (0.0, 0.5, 13.3, 64.0),
    50: (0.0, 0.5, 12.2, 62.4),
}


def measure(**settings):
    return [event for event in experiment(Settings(**settings)) if isinstance(event, Point)]


@pytest.fixture(scope="module")
def points():
    return measure()


def errors(points, method, steps=None):
    return {p.sigma: p.error for p in points if p.method == method and steps in (None, p.steps)}


@pytest.mark.parametrize("steps", REFERENCE)
def test_one_hot_curves_are_within_three_and_a_half_points_of_the_reference(points, steps):
    curve = errors(points, "one-hot", steps)
    found = [100 * curve[sigma] for sigma in (0.15, 0.2, 0.3, 0.5)]
    assert found == pytest.approx(REFERENCE[steps], abs=3.5)


@pytest.mark.parametrize("rival", ["bp", "hebb", "pseudo-inverse", "newhop", "newhop-nearest"])
def test_the_hybrid_beats_bp_and_the_classical_networks_from_sigma_0_3(points, rival):
    hybrid, other = errors(points, "hybrid"), errors(points, rival)
    assert all(hybrid[sigma] < other[sigma] for sigma in SIGMAS if sigma >= 0.3)


def test_the_hybrid_stays_within_two_points_of_template_matching(points):
    assert errors(points, "hybrid") == pytest.approx(errors(points, "template"), abs=0.02)


def test_the_number_of_points_is_known_beforehand(points):
    assert len(points) == Settings().points == 154


def test_intervals_match_scipy(points):
    for point in points[::7]:
        test = binomtest(round(point.error * point.trials), point.trials)
        assert (point.low, point.high) == pytest.approx(
            test.proportion_ci(method="wilson"), abs=1e-5
        )


def test_a_method_gives_the_same_alone_and_another_seed_does_not(points):
    among_all = [point for point in points if point.method == "template"]
    assert measure(methods=("template",)) == among_all
    assert measure(methods=("template",), seed=2) != among_all


def test_the_default_run_bears_out_all_four_claims(points):
    assert [claim.holds for claim in judge(points)] == [True] * 4


@pytest.mark.parametrize(
    ("claim", "changed", "error"),
    [
        (0, lambda p: (p.steps, p.sigma) == (10, 0.1), 0.05),
        (1, lambda p: p.steps == 10, 0),
        (2, lambda p: (p.steps, p.sigma) == (40, 0.5), 0.7),
        (3, lambda p: p.method == "bp", 0),
        (3, lambda p: p.method == "bp", 0.6),
    ],
)
def test_each_claim_fails_on_curves_that_contradict_it(points, claim, changed, error):
    claims = judge([replace(p, error=error) if changed(p) else p for p in points])
    assert [number for number, found in enumerate(claims) if not found.holds] == [claim]


def test_half_a_run_gets_no_verdict(points):
    assert judge(points[:60]) == ()


@pytest.mark.parametrize("setting", [{"sets": 0}, {"sets": 10**6}, {"seed": -1}, {"hidden": 0}])
def test_settings_out_of_range_are_refused(setting):
    with pytest.raises(Problem, match="must be from"):
        Settings(**setting)
