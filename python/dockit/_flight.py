"""Flying scenarios."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from typing import Any, TypeAlias, Unpack

import numpy as np

from dockit import _core
from dockit._options import Settings, Start, StrPath, strict
from dockit._picture import Picture
from dockit._policy import Pilot, ask, game_pilot, policy_name
from dockit._tables import Table, table

ScenarioLike: TypeAlias = StrPath | Mapping[str, Any]
"""A built-in scenario's name, a file's path, or a dictionary shaped like the file."""


class Flight(_core.Result):
    """A finished flight. Its trace, story and pictures are made on demand, by flying it again."""

    def __init__(self, scenario: _core.Scenario, result: _core.Result, policy: str = "") -> None:
        super().__init__(result)
        self._scenario = scenario
        self._policy = policy

    @property
    def name(self) -> str:
        return self._scenario.name

    @property
    def phase_ticks(self) -> dict[str, int]:
        return {phase: ticks for phase, ticks in zip(_core.PHASES, self._phase_ticks, strict=True) if ticks}

    @property
    def scenario(self) -> dict[str, Any]:
        """What was flown, with its full start. Edit it and give it to `fly`."""
        return dict(json.loads(self._scenario.json()))

    @property
    def last(self) -> dict[str, Any]:
        """The state after the last completed tick."""
        return dict(json.loads(self._last_json()))

    @cached_property
    def story(self) -> str:
        return self._scenario.story(self._policy)

    @cached_property
    def trace(self) -> Table:
        """A row for each completed tick, then one for the ending. Read it as in `trace["station"]["position"]`.

        The ending's row has its keys and outcome, and repeats the last state. A body that is absent is NaN.
        """
        return table({"tick": np.arange(self.ticks + 1, dtype=np.int32), **_core.trace(self._scenario)})

    def save_trace(self, path: StrPath, *, force: bool = False) -> None:
        """Writes the trace as JSON Lines, as `dockit fly --trace` does. `force` lets it replace any file."""
        self._scenario.save_trace(path, force)

    def save_scenario(self, path: StrPath, *, force: bool = False) -> None:
        """Writes a file for `dockit play` or the page. It holds a policy's keys, so it replays without the policy."""
        self._scenario.save(path, force)

    def save_gif(
        self,
        path: StrPath,
        view: str | None = None,
        size: tuple[int, int] | None = None,
        warp: int | None = None,
        *,
        force: bool = False,
    ) -> None:
        """Films the flight from the cockpit, at `warp` times the game's pace. By default it slows for the end."""
        pace = None if warp is None else _core.whole("warp", warp, 1, _core.MAX_TICKS_LIMIT)
        _core.save_gif(self._scenario, path, _core.Look(view, size), pace, force)

    def plot(self) -> Picture:
        """The path in the station's frame, above distance and speed."""
        return Picture(_core.flight_plot(self._scenario))

    def zone_plot(self) -> Picture:
        """The safe zone at the start."""
        return Picture(_core.zone_plot(self._scenario))

    def render(self, tick: int = 0, view: str | None = None, size: tuple[int, int] | None = None) -> Picture:
        """The cockpit after `tick` ticks. The view is front, rear, left, right or outside."""
        return Picture(
            _core.flight_view(self._scenario, _core.whole("tick", tick, high=2**31 - 1), _core.Look(view, size))
        )

    def __repr__(self) -> str:
        return f"<Flight {self.name!r}: {self.outcome} after {self.ticks} ticks>"

    def __reduce__(self) -> tuple[Callable[..., "Flight"], tuple[ScenarioLike], dict[str, str]]:
        return fly, (self.scenario,), {"_policy": self._policy}

    def _repr_svg_(self) -> str:
        return self.plot().svg()

    def _repr_png_(self) -> bytes:
        return self.plot().png()


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise _core.InputError(f"a scenario cannot hold a {type(value).__name__}")


def as_json(record: Mapping[str, Any]) -> str:
    return json.dumps(record, default=_plain)


def _source(path: StrPath) -> str:
    """Only a string can be a built-in's name."""
    return path if isinstance(path, str) else os.path.join(os.curdir, path)


def read_scenario(scenario: ScenarioLike | None, options: _core.Options) -> _core.Scenario:
    if isinstance(scenario, Mapping):
        return _core.parse_scenario(as_json(scenario), options)
    return _core.open_scenario(None if scenario is None else _source(scenario), options)


def piloted(starts: list[_core.Scenario], pilot: Pilot) -> list[_core.Scenario]:
    """If the pilot is a policy, it flies the starts, and each then holds its keys."""
    return _core.record(starts, partial(ask, pilot)) if callable(pilot) else starts


@strict
def fly(scenario: ScenarioLike | None = None, *, pilot: Pilot = None, **options: Unpack[Start]) -> Flight:
    """Flies one start, with the options of `dockit fly`.

    The start is one of these. With none, it is the built-in `approach`.

    - A scenario, or a trace, whose keys are flown.
    - A place: `distance`, `off_axis`, `around` and `slot_roll`, or else `altitude` and `planet_nose`; and
      `heading` and `speed`.
    - One `flight` of a survey: `population`, `seed` and the survey's ranges.

    `game`, `pilot`, `max_ticks` and `approach_cone` replace a scenario's own. `tuning` changes the game's constants, as
    in `{"docking_point": 24}`. The pilot may be a policy: a function from a batch of observations to keys. It flies
    alone, without the scenario's keys.
    """
    [start] = piloted([read_scenario(scenario, _core.Options(**options, pilot=game_pilot(pilot)))], pilot)
    return Flight(start, _core.fly(start), policy_name(pilot))


def _read_each(scenarios: Iterable[ScenarioLike], settings: _core.Options) -> list[_core.Scenario]:
    starts: list[_core.Scenario] = []
    for index, scenario in enumerate(scenarios):
        try:
            if isinstance(scenario, Mapping):
                starts.append(read_scenario(scenario, settings))
            else:
                starts += _core.open_scenarios(_source(scenario), settings)
        except _core.InputError as error:
            raise _core.InputError(f"scenarios[{index}]: {error}") from None
    return starts


@strict
def fly_many(
    scenarios: ScenarioLike | Iterable[ScenarioLike], *, pilot: Pilot = None, **settings: Unpack[Settings]
) -> list[Flight]:
    """Flies every scenario in a file, or in a list of names, files and dictionaries, on the SIMD lanes."""
    sources = [scenarios] if isinstance(scenarios, str | os.PathLike | Mapping) else scenarios
    starts = piloted(_read_each(sources, _core.Options(**settings, pilot=game_pilot(pilot))), pilot)
    policy = policy_name(pilot)
    return [Flight(start, result, policy) for start, result in zip(starts, _core.fly_all(starts), strict=True)]
