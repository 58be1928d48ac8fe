"""Python's values as the library's options. Names and ranges are the library's to check."""

from dataclasses import dataclass
from numbers import Integral, Real
from os import PathLike
from typing import TypeAlias

import numpy as np

from dockit import _core

StrPath: TypeAlias = str | PathLike[str]
Span: TypeAlias = float | tuple[float, float]
"""One value, or the lowest and the highest."""

LARGEST_INT = 2**31 - 1
LARGEST_INDEX = 2**64 - 1


def number(field: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise _core.InputError(f"{field}: {value!r} is not a number")
    return float(value)


def whole(field: str, value: object, low: int = 0, high: int = LARGEST_INDEX) -> int:
    """Takes 1e6 for a million, but never rounds."""
    real = number(field, value)
    if not real.is_integer():
        raise _core.InputError(f"{field}: {value} is not a whole number")
    exact = int(value if isinstance(value, Integral) else real)
    if not low <= exact <= high:
        raise _core.InputError(f"{field}: {exact} is out of range: it must be from {low} to {high}")
    return exact


def overrides(
    game: str | None, pilot: str | None, max_ticks: int | None, approach_cone: float | None
) -> _core.Overrides:
    return _core.Overrides(
        game,
        pilot,
        None if max_ticks is None else whole("max_ticks", max_ticks, high=_core.MAX_TICKS_LIMIT),
        None if approach_cone is None else number("approach_cone", approach_cone),
    )


def ends(field: str, span: Span | None) -> tuple[float, float] | None:
    if span is None:
        return None
    both = list(span) if isinstance(span, tuple | list | np.ndarray) else [span, span]
    if len(both) != 2:
        raise _core.InputError(f"{field}: give one number, or (low, high)")
    return number(field, both[0]), number(field, both[1])


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A population of flights and how they are flown, in a form that can be sent to another process."""

    population: str
    seed: int = 0
    game: str | None = None
    pilot: str | None = None
    max_ticks: int | None = None
    approach_cone: float | None = None
    distance: Span | None = None
    angle: Span | None = None
    speed: Span | None = None
    depth: Span | None = None

    def checked(self) -> _core.Plan:
        return _core.Plan(
            overrides(self.game, self.pilot, self.max_ticks, self.approach_cone),
            self.population,
            whole("seed", self.seed),
            ends("distance", self.distance),
            ends("angle", self.angle),
            ends("speed", self.speed),
            ends("depth", self.depth),
        )
