"""Changing the docking computer's constants: their table, sweeps over them, and the search for their best values."""

import json
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias, Unpack

from dockit import _core
from dockit._core import InputError, whole
from dockit._options import Ranges, strict
from dockit._picture import Picture
from dockit._survey import Survey, survey

Values: TypeAlias = tuple[int, int] | tuple[int, int, int] | None
"""The lowest and the highest, and perhaps a step. None is the constant's whole range."""


class Constant(NamedTuple):
    """Its values run from `low` to `high` by `step`. `routine` is the original's label, or empty for a rule of ours."""

    name: str
    value: int
    low: int
    high: int
    step: int
    unit: str
    meaning: str
    routine: str


def constants(game: str | None = None) -> dict[str, Constant]:
    """The constants that a `tuning` can change, with their values in this game."""
    rows = _core.constants(_core.Options(game=game).plan())
    return {row[0]: Constant(*row) for row in rows}


def pokes(tuning: Mapping[str, float]) -> dict[int, int]:
    """The byte to write at each address of the disc version's flight program, to give it this tuning."""
    return dict(_core.pokes(_core.Options(tuning=tuning).plan()))


def _variations(vary: Mapping[str, Values]) -> list[_core.Variation]:
    if not isinstance(vary, Mapping):
        raise InputError(f"vary: {vary!r} is not a dictionary such as {{'docking_point': (4, 40)}}")
    variations = []
    for name, values in vary.items():
        if values is not None and not (isinstance(values, tuple) and len(values) in (2, 3)):
            raise InputError(f"{name}: {values!r} is not (low, high), (low, high, step) or None")
        step = values[2] if values and len(values) == 3 else None
        variations.append(_core.Variation(name, values and values[:2], step))
    return variations


@dataclass(frozen=True)
class Sweep:
    """A survey for each tuning, all from the same starts. Of two constants, the second changes fastest."""

    vary: Mapping[str, Values]
    tunings: Sequence[dict[str, int]] = field(repr=False)
    surveys: Sequence[Survey] = field(repr=False)

    def plot(self) -> Picture:
        """Failures, scrapes and time: curves against one constant, or maps over two."""
        return Picture(_core.sweep_plot(_variations(self.vary), [one._surveyed() for one in self.surveys]))

    def __str__(self) -> str:
        return _core.sweep_text(_variations(self.vary), [one._surveyed() for one in self.surveys])

    def _repr_svg_(self) -> str:
        return self.plot().svg()

    def _repr_png_(self) -> bytes:
        return self.plot().png()


@strict
def sweep(
    vary: Mapping[str, Values],
    population: str | None = None,
    flights: int | None = None,
    *,
    seed: int | None = None,
    per_flight: bool = False,
    threads: int | None = None,
    executor: Executor | None = None,
    **ranges: Unpack[Ranges],
) -> Sweep:
    """Surveys each value of one constant, or each pair of values of two, as `dockit survey --vary` does.

    `vary` is such as `{"docking_point": (4, 40)}`. The other options are those of `survey`.
    """
    plan = _core.Options(**ranges, population=population, seed=seed).plan()
    tunings = _core.sweep_tunings(plan, _variations(vary))
    count = _core.default_sweep_flights(len(vary)) if flights is None else flights
    surveys = []
    for tuning in tunings:
        tuned: Ranges = {**ranges, "tuning": tuning}
        surveys.append(
            survey(population, count, seed=seed, per_flight=per_flight, threads=threads, executor=executor, **tuned)
        )
    return Sweep(dict(vary), tunings, surveys)


class Search(Ranges, total=False):
    changes: int | None
    effort: float | None
    failure_cost: float | None
    scrape_cost: float | None
    hull_cost: float | None
    threads: int | None
    target: str | None


@dataclass(frozen=True)
class Tuned:
    """What a search found. `summary` is what `dockit tune --json` prints, and `str` gives its table."""

    tuning: dict[str, int]
    summary: dict[str, Any] = field(repr=False)
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


@strict
def tune(
    population: str | None = None,
    flights: int = _core.DEFAULT_REPORT_FLIGHTS,
    *,
    seed: int | None = None,
    pokes: bool = False,
    progress: Callable[[float, dict[str, int]], object] | None = None,
    **options: Unpack[Search],
) -> Tuned:
    """Searches for the best tuning, with the options of `dockit tune`, and measures it on `flights` new starts.

    It changes at most `changes` constants besides those of `tuning`, which it keeps. `progress` is called a few times a
    second with the share of the work that is done, and the best tuning so far.
    """
    search = _core.Options(**options, population=population, seed=seed)
    tuning, summary, text = _core.tune(search, pokes, whole("flights", flights, 1, _core.MOST_FLIGHTS), progress)
    return Tuned(tuning, json.loads(summary), text)
