"""Flying populations of random starts, here or on an executor."""

import json
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Unpack

from dockit import _core
from dockit._core import whole
from dockit._flight import Flight
from dockit._options import Ranges, StrPath, kept, strict
from dockit._picture import Picture
from dockit._policy import Pilot, Policy, ask, checked_policy_name, game_pilot
from dockit._tables import Table, table

_MOST_ROWS = 10**8  # As `Survey.rows`, these take 20 GB.
_SMALLEST_PART = 4096  # In a smaller part, the lanes would spend most of their time waiting for its longest flight.
_MOST_PARTS = 4096


@dataclass(frozen=True)
class Plan:
    """A survey's arguments, in a form that can be sent to another process."""

    options: dict[str, Any]
    policy_name: str

    def checked(self) -> _core.Plan:
        plan = _core.Options(**self.options).plan()
        plan.policy = self.policy_name
        return plan


class Survey:
    """What a survey found. Two are equal if their totals and their rows are."""

    def __init__(self, plan: Plan, first_flight: int, findings: _core.Findings, per_flight: bool) -> None:
        self._plan = plan
        self._first_flight = first_flight
        self._findings = findings
        self._per_flight = per_flight

    @cached_property
    def summary(self) -> dict[str, Any]:
        """Everything that `dockit survey --json` prints."""
        return dict(json.loads(self._surveyed().json()))

    @property
    def flights(self) -> int:
        return int(self.summary["flights"])

    @property
    def outcomes(self) -> dict[str, int]:
        return dict(self.summary["outcomes"])

    @property
    def causes(self) -> dict[str, int]:
        return dict(self.summary["causes"])

    @cached_property
    def rows(self) -> Table:
        """A row for each flight: flight, distance, angle, speed, outcome, cause, ticks, scrapes and through_slot."""
        return table(self._surveyed().columns())

    def replay(self, flight: int) -> Flight:
        """Flies the flight with this number again, alone. A policy's flight is flown by the keys that it held."""
        start = self._surveyed().as_flown(whole("flight", flight))
        return Flight(start, _core.fly(start), self._plan.policy_name)

    def plot(self, kind: str = "crash_map") -> Picture:
        """The kind is crash_map, time_map, docking_times or causes."""
        return plot_surveys([self], kind)

    def save_csv(self, path: StrPath, *, force: bool = False) -> None:
        self._surveyed().save_csv(path, force)

    def save_report(self, path: StrPath, *, force: bool = False) -> None:
        """Writes one web page with the table, the maps and the charts."""
        self._surveyed().save_report(path, force)

    def _surveyed(self) -> _core.Surveyed:
        return _core.Surveyed(self._plan.checked(), self._first_flight, self._findings)

    def _preview(self) -> Picture:
        return self.plot("crash_map" if self._per_flight else "causes")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Survey) and self.summary == other.summary and self._findings == other._findings

    def __str__(self) -> str:
        return self._surveyed().text()

    def __repr__(self) -> str:
        return f"<Survey of {self.flights} flights: {self.outcomes}>"

    def _repr_svg_(self) -> str:
        return self._preview().svg()

    def _repr_png_(self) -> bytes:
        return self._preview().png()


def plot_surveys(surveys: Iterable[Survey], kind: str = "crash_map") -> Picture:
    """As `Survey.plot`, side by side. The surveys may differ only in game, pilot and tuning."""
    return Picture(_core.survey_plot([one._surveyed() for one in surveys], kind))


def _fly_part(
    plan: Plan, policy: Policy | None, per_flight: bool, speed: dict[str, Any], first: int, count: int
) -> _core.Findings:
    if policy is not None:
        return _core.survey_policy(
            plan.checked(), partial(ask, policy), first, count, per_flight, _core.Options(**speed)
        )
    return plan.checked().survey(first, count, per_flight, _core.Options(**speed))


def _spread(executor: Executor, fly_part: Callable[[int, int], _core.Findings], flights: range) -> _core.Findings:
    size = max(_SMALLEST_PART, -(-len(flights) // _MOST_PARTS))
    parts = deque(executor.submit(fly_part, first, min(size, flights.stop - first)) for first in flights[::size])
    findings = _core.Findings()
    try:
        while parts:
            findings.extend(parts[0].result())
            parts.popleft()
    finally:
        for part in parts:
            part.cancel()
    return findings


@strict
def survey(
    population: str | None = None,
    flights: int = _core.DEFAULT_FLIGHTS,
    *,
    seed: int | None = None,
    first_flight: int = 0,
    pilot: Pilot = None,
    per_flight: bool = True,
    threads: int | None = None,
    target: str | None = None,
    executor: Executor | None = None,
    **ranges: Unpack[Ranges],
) -> Survey:
    """Flies random starts and counts how they end, with the options of `dockit survey`.

    `distance`, `angle`, `speed` and `depth` narrow the population. `game`, `max_ticks`, `approach_cone` and `tuning`
    are as for `fly`. The pilot may be a policy: a function from a batch of observations to keys.

    `per_flight=False` keeps only the totals, so that memory does not grow. An `executor` is given ranges of flights.
    `threads` is then for each range, and is 1 unless given; otherwise every core is used. Neither of them, nor the SIMD
    `target`, changes the result.
    """
    policy = pilot if callable(pilot) else None
    options = {**kept(ranges), "population": population, "seed": seed, "pilot": game_pilot(pilot)}
    plan = Plan(options, checked_policy_name(pilot))
    speed = {"threads": 1 if threads is None and executor is not None else threads, "target": target}
    _core.Options(**options, **speed).plan()  # What is wrong is refused here, and not by each worker.
    first = whole("first_flight", first_flight, high=_core.MOST_FLIGHTS)
    count = whole("flights", flights, 1, _core.MOST_FLIGHTS)
    if per_flight and count > _MOST_ROWS:
        raise _core.InputError(f"flights: over {_MOST_ROWS} need per_flight=False")

    fly_part = partial(_fly_part, plan, policy, per_flight, speed)
    findings = fly_part(first, count) if executor is None else _spread(executor, fly_part, range(first, first + count))
    return Survey(plan, first, findings, per_flight)
