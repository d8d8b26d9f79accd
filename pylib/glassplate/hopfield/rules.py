"""Learning rules: from the patterns to be stored, the weights that make them stable."""

import numpy as np

from glassplate.arrays import Floats

STEP = 0.15  # h: the time by which one step of `newhop` advances its differential equation
DECAY = 10  # τ: how much faster a state decays outside the patterns' span than it grows inside


def hebb(patterns: Floats) -> Floats:
    """W = XᵀX / n with an empty diagonal: units that agree in the patterns excite each other."""
    weights = patterns.T @ patterns / patterns.shape[1]
    np.fill_diagonal(weights, 0)
    return weights


def storkey(patterns: Floats) -> Floats:
    """Hebb's rule a pattern at a time, less what the weights so far already say of it.

    Δwᵢⱼ = (xᵢxⱼ − xᵢhⱼᵢ − hᵢⱼxⱼ) / n, where hᵢⱼ is the sum at unit i without unit j's share.
    """
    n = patterns.shape[1]
    weights = np.zeros((n, n))
    for x in patterns:
        known = ((weights @ x)[:, None] - weights * x) * x  # hᵢⱼxⱼ
        weights += (np.outer(x, x) - known - known.T) / n
        np.fill_diagonal(weights, 0)
    return weights


def pseudo_inverse(patterns: Floats) -> Floats:
    """W = X⁺X with an empty diagonal: it maps each pattern to itself, however alike they are."""
    weights = projector(patterns)
    np.fill_diagonal(weights, 0)
    return weights


def newhop(patterns: Floats) -> tuple[Floats, Floats]:
    """Li, Michel and Porod's weights and biases, as in MATLAB's function of this name.

    A state grows along the plane through the patterns, and shrinks towards it from elsewhere.
    """
    z = patterns[-1]
    along = projector(patterns - z)  # P
    across = np.eye(len(z)) - along  # Q
    shrink = np.exp(-DECAY * STEP)
    weights = np.exp(STEP) * along + shrink * across
    biases = (1 + DECAY) * (1 - shrink) / DECAY * across @ z
    return weights, biases


def projector(vectors: Floats) -> Floats:
    """The matrix that projects onto the span of the rows, which may repeat or depend on others."""
    return np.linalg.pinv(vectors, rcond=1e-9) @ vectors
