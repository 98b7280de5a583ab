"""A distribution over 0, 1, 2 and so on, as an array."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Chances: TypeAlias = NDArray[np.float64]
"""The chance of each count, along the last axis."""

NEGLIGIBLE = 1e-18
"""Too small to change a float near 1. Rerolled tens have no end, so their tail is cut here."""


def certain(count: int, most: int) -> Chances:
    chances = np.zeros(most + 1)
    chances[count] = 1
    return chances


def sum_of(one: Chances, times: int) -> Chances:
    """The sum of so many independent copies."""
    total = np.ones(1)
    for bit in f"{times:b}":
        total = np.convolve(total, total)
        total = trimmed(np.convolve(total, one) if bit == "1" else total)
    return total


def shifted(chances: Chances, by: int) -> Chances:
    """With a number added, and never below 0."""
    if by >= 0:
        return np.concatenate((np.zeros(by), chances))
    return np.concatenate(([chances[: 1 - by].sum()], chances[1 - by :]))


def capped(chances: Chances, most: int) -> Chances:
    """Over exactly 0 to `most`, with anything more counted as `most`."""
    kept = np.zeros((*chances.shape[:-1], most + 1))
    kept[..., : chances.shape[-1]] = chances[..., : most + 1]
    if chances.shape[-1] > most + 1:
        kept[..., most] = chances[..., most:].sum(axis=-1)
    return kept


def trimmed(chances: Chances) -> Chances:
    return chances[: np.flatnonzero(chances > NEGLIGIBLE)[-1] + 1]


def mean(chances: Chances) -> float:
    return float(chances @ np.arange(len(chances)))


def share(chance: float) -> float:
    """A plain float, with any rounding error past 0 or 1 removed."""
    return min(1.0, max(0.0, float(chance)))


def shares(chances: Chances) -> tuple[float, ...]:
    return tuple(np.clip(chances, 0, 1).tolist())
