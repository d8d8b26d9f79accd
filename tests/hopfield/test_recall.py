import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose, assert_array_equal

from glassplate.hopfield.networks import RULES, SaturatingNetwork, SignNetwork, store
from glassplate.hopfield.recall import (
    MAX_CHANGES,
    MAX_STEPS,
    NO_PATTERN,
    exactly,
    recall,
    restless,
    settle,
)
from glassplate.problem import Problem

PATTERNS = np.random.default_rng(1).choice([-1.0, 1.0], (3, 100))
repeatably = settings(derandomize=True, deadline=None, max_examples=60)


@st.composite
def memories(draw):
    """Patterns, which may repeat and outnumber the units, and a state to start from."""
    count, n = draw(st.integers(1, 20)), draw(st.integers(1, 16))
    patterns = draw(arrays(float, (count, n), elements=st.sampled_from([-1, 1]), fill=st.nothing()))
    return patterns, draw(arrays(float, n, elements=st.floats(-2, 2)))


@pytest.mark.parametrize("rule", ["hebb", "storkey", "pseudo-inverse"])
@repeatably
@given(memories(), st.integers(0, 99))
def test_energy_never_rises_under_asynchronous_updates(rule, memory, seed):
    run = recall(store(memory[0], rule), memory[1], asynchronous=True, seed=seed)
    assert (np.diff(run.energies) <= 1e-8).all()
    assert ((np.diff(run.states, axis=0) != 0).sum(axis=1) == 1).all()
    assert run.outcome not in ("cycle", "unsettled")


@pytest.mark.parametrize("rule", ["newhop", "modern"])
@repeatably
@given(memories())
def test_energy_never_rises_in_the_continuous_networks(rule, memory):
    assert (np.diff(recall(store(memory[0], rule), memory[1]).energies) <= 1e-8).all()


@pytest.mark.parametrize("rule", ["pseudo-inverse", "newhop"])
@repeatably
@given(memories())
def test_stored_patterns_are_fixed_points(rule, memory):
    network = store(memory[0], rule)
    assert_allclose(network.step(memory[0]), memory[0], atol=1e-9)
    assert not restless(network).any()


@pytest.mark.parametrize("rule", RULES)
def test_a_damaged_pattern_is_mended(rule):
    cue = PATTERNS[1] * np.where(np.arange(100) < 15, -1, 1)
    run = recall(store(PATTERNS, rule), cue)
    assert (run.outcome, run.nearest) == ("stored", 1)
    assert_allclose(run.overlaps[[0, -1], 1], [0.7, 1])
    assert_allclose(run.updates[:-1], run.states[1:], atol=1e-9)


def test_a_negative_is_named_as_inverted():
    run = recall(store(PATTERNS, "hebb"), -PATTERNS[2])
    assert (run.outcome, run.nearest) == ("inverted", 2)


def test_the_majority_of_three_patterns_is_spurious():
    assert recall(store(PATTERNS, "hebb"), np.sign(PATTERNS.sum(axis=0))).outcome == "spurious"


def test_two_units_that_copy_each_other_cycle_unless_they_take_turns():
    network, start = store(np.ones((1, 2)), "hebb"), np.array([1.0, -1])
    assert recall(network, start).outcome == "cycle"
    assert recall(network, start, asynchronous=True).outcome in ("stored", "inverted")
    assert_array_equal(network.sweep(start[None]), [[-1, -1]])


def test_units_that_oppose_themselves_are_stopped_after_a_bounded_run():
    contrary = SignNetwork(PATTERNS, -np.eye(100), np.zeros(100))
    run = recall(contrary, PATTERNS[0], asynchronous=True)
    assert run.outcome == "unsettled"
    assert len(run.states) <= MAX_CHANGES + 100


def test_a_state_still_moving_at_the_limit_is_unsettled():
    creeping = SaturatingNetwork(np.ones((1, 1)), np.ones((1, 1)), np.array([0.001]))
    run = recall(creeping, np.zeros(1))
    assert (run.outcome, len(run.states)) == ("unsettled", MAX_STEPS + 1)


@pytest.mark.parametrize("rule", RULES)
def test_a_repeated_pattern_is_recalled_as_the_first(rule):
    run = recall(store(PATTERNS[[0, 1, 1]], rule), PATTERNS[1])
    assert (run.outcome, run.nearest) == ("stored", 1)


def test_nothing_to_store_is_a_problem():
    with pytest.raises(Problem, match="Nothing is stored"):
        store(np.zeros((0, 35)), "hebb")


@pytest.mark.parametrize("rule", RULES)
def test_settling_many_states_equals_stepping_them_all(rule):
    network = store(PATTERNS, rule)
    states = starts = np.random.default_rng(2).normal(size=(40, 100))
    for _ in range(12):
        states = network.step(states)
    assert_allclose(settle(network.step, starts, 12), states, atol=1e-9)


def test_only_the_pattern_itself_counts_as_exact():
    nearly = np.append(PATTERNS[0, :-1], 0)
    assert exactly(np.array([PATTERNS[2], nearly]), PATTERNS).tolist() == [2, NO_PATTERN]
