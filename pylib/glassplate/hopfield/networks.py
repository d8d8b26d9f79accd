"""Three kinds of network behind one interface. In each, a step is x ← activate(W s + b)."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

import numpy as np

from glassplate.arrays import Floats, dot_rows
from glassplate.hopfield.rules import hebb, newhop, pseudo_inverse, storkey
from glassplate.problem import Problem

Rule: TypeAlias = Literal["hebb", "storkey", "pseudo-inverse", "newhop", "modern"]
RULES: tuple[Rule, ...] = get_args(Rule)

TIE = 1e-9  # a sum this near to zero is zero, but for rounding
SHARPNESS = 80  # β n of a modern network: enough to part two 5×7 letters one pixel apart


@dataclass(frozen=True)
class Network:
    """What the kinds share. `store` builds one."""

    patterns: Floats  # (count, n)
    weights: Floats  # (n, signals)
    biases: Floats  # (n,)

    def signals(self, states: Floats) -> Floats:
        """s: what the weights multiply. In a classical network, that is the state itself."""
        return states

    def sums(self, states: Floats) -> Floats:
        """h = W s + b"""
        return dot_rows(self.signals(states), self.weights) + self.biases

    def activate(self, sums: Floats, states: Floats) -> Floats:
        raise NotImplementedError

    def energy(self, states: Floats) -> Floats:
        raise NotImplementedError

    def step(self, states: Floats) -> Floats:
        """Update every unit at once."""
        return self.activate(self.sums(states), states)


class SignNetwork(Network):
    """Hopfield's network of 1982, whose units are +1 or −1."""

    def activate(self, sums: Floats, states: Floats) -> Floats:
        """The sign of the sum. On a tie a unit keeps its side."""
        return np.where(np.where(np.abs(sums) > TIE, sums, states) > 0, 1.0, -1.0)

    def energy(self, states: Floats) -> Floats:
        """E = −½ xᵀW x"""
        return -0.5 * (states * self.sums(states)).sum(axis=1)

    def sweep(self, states: Floats) -> Floats:
        """Update the units in turn, so that each sees what those before it did."""
        states = states.copy()
        for unit, weights in enumerate(self.weights):
            states[:, unit] = self.activate(dot_rows(states, weights[None])[:, 0], states[:, unit])
        return states


class SaturatingNetwork(Network):
    """The `newhop` design, whose units glide between −1 and +1."""

    def activate(self, sums: Floats, states: Floats) -> Floats:
        """The sum, held within −1 and +1."""
        return np.clip(sums, -1, 1)

    def energy(self, states: Floats) -> Floats:
        """E = ½ xᵀ(I − W) x − bᵀx"""
        return 0.5 * (states * (states - self.sums(states) - self.biases)).sum(axis=1)


@dataclass(frozen=True)
class ModernNetwork(Network):
    """The network of Ramsauer and others, 2020: x ← Xᵀ softmax(β X x + f)."""

    beta: float
    field: Floats  # f, (count,) or (states, count): a head start for some of the patterns

    def scores(self, states: Floats) -> Floats:
        """β X x + f: how strongly each pattern attracts the state."""
        return self.beta * dot_rows(states, self.patterns) + self.field

    def signals(self, states: Floats) -> Floats:
        """The softmax of the scores: the share of attention that each pattern gets."""
        return softmax(self.scores(states))

    def activate(self, sums: Floats, states: Floats) -> Floats:
        """The sum as it is: a blend of the patterns."""
        return sums

    def energy(self, states: Floats) -> Floats:
        """E = ½ xᵀx − log Σ exp(β X x + f) / β"""
        attraction = np.logaddexp.reduce(self.scores(states), axis=1) / self.beta
        return 0.5 * (states * states).sum(axis=1) - attraction


def softmax(scores: Floats) -> Floats:
    strengths = np.exp(scores - scores.max(axis=1, keepdims=True))
    return strengths / strengths.sum(axis=1, keepdims=True)


def modern(patterns: Floats, field: Floats, sharpness: float = SHARPNESS) -> ModernNetwork:
    """A modern network learns nothing: its weights are the patterns themselves."""
    weights, beta = np.ascontiguousarray(patterns.T), sharpness / patterns.shape[1]
    return ModernNetwork(patterns, weights, np.zeros_like(patterns[0]), beta, field)


def store(patterns: Floats, rule: Rule) -> Network:
    """The network in which a rule stores the patterns."""
    if len(patterns) == 0:
        raise Problem("patterns-none")
    patterns = np.asarray(patterns, dtype=float)
    count, n = patterns.shape
    if rule == "newhop":
        return SaturatingNetwork(patterns, *newhop(patterns))
    if rule == "modern":
        return modern(patterns, np.zeros(count))
    learn = {"hebb": hebb, "storkey": storkey, "pseudo-inverse": pseudo_inverse}[rule]
    return SignNetwork(patterns, learn(patterns), np.zeros(n))
