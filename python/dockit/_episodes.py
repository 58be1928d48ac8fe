"""All that the two Gymnasium environments share, which is everything but the shapes of their results."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete, MultiBinary
from numpy.typing import ArrayLike, NDArray

from dockit import _core
from dockit._core import InputError, whole
from dockit._flight import read_scenario
from dockit._options import Ranges, Settings, kept
from dockit._policy import ACTIONS, DISCRETE_ACTIONS, Flags, Floats, held_keys

Info: TypeAlias = dict[str, Any]
Seeds: TypeAlias = int | Sequence[int | None] | None

SUCCESS = "slot"
EPISODE_STEPS = 20_000  # Enough for ace from any start, and a fifth of a flight's usual limit.

_STARTS = ("flight", "scenario", "state")
_NAMES = {"outcome": np.array(_core.OUTCOMES, dtype=object), "cause": np.array(_core.CAUSES, dtype=object)}
_KEY_WEIGHTS = np.array([9, 18, 3, 6, 1, 2])  # What each key adds to a discrete action.


class Flights(Ranges, total=False):
    """Which flights the episodes are, as for `dockit.survey`."""

    population: str | None


class Task(Flights, total=False):
    """An environment's options. docs/training.md gives their meanings and defaults."""

    success: str
    actions: str
    max_episode_steps: int | None
    render_mode: str | None
    view: str | None


def _part(task: Mapping[str, Any], kind: type) -> dict[str, Any]:
    return {field: value for field, value in task.items() if field in kind.__annotations__}


def step_limit(task: Mapping[str, Any]) -> int:
    """`max_ticks` is the survey's name for `max_episode_steps`. If both differ from the default, the shorter counts.

    As for `gymnasium.make`, None asks for the default and -1 for no limit.
    """
    given = task.get("max_episode_steps")
    asked = {None: EPISODE_STEPS, -1: _core.MAX_TICKS_LIMIT}.get(given, given)
    steps = whole("max_episode_steps", asked, 1, _core.MAX_TICKS_LIMIT)
    if task.get("max_ticks") is None:
        return steps
    ticks = whole("max_ticks", task["max_ticks"], 1, _core.MAX_TICKS_LIMIT)
    return ticks if steps == EPISODE_STEPS else min(steps, ticks)


def plan(task: Mapping[str, Any], pilot: str | None = "manual", seed: int | None = None) -> _core.Plan:
    return _core.Options(**_part(task, Flights) | {"max_ticks": step_limit(task)}, pilot=pilot, seed=seed).plan()


class Episodes:
    def __init__(self, size: int, task: Mapping[str, Any]) -> None:
        self.render_mode = task.get("render_mode")
        if self.render_mode not in (None, "rgb_array"):
            raise InputError(f"render_mode: {self.render_mode!r} is not None or 'rgb_array'")
        actions = task.get("actions", "keys")
        if actions not in ("keys", "discrete"):
            raise InputError(f"actions: {actions!r} is not 'keys' or 'discrete'")
        self._size = size
        self._task = kept(task)
        self._discrete = actions == "discrete"
        self._environment = _core.Environment(plan(task), size, task.get("success", SUCCESS))
        self._look = _core.Look(task.get("view"))
        self._started = False
        self.observation_space = Box(-1, 1, (_core.OBSERVATION_SIZE,), np.float32)
        self.action_space: gymnasium.Space[Any] = (
            Discrete(len(DISCRETE_ACTIONS)) if self._discrete else MultiBinary(len(ACTIONS))
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Episodes, (self._size, self._task), self._environment.snapshot() if self._started else None

    def __setstate__(self, snapshot: bytes) -> None:
        self._environment.restore(snapshot)
        self._started = True

    @property
    def environment(self) -> _core.Environment:
        if not self._started:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._environment

    def reset(self, seed: Seeds, options: Info | None, random: np.random.Generator) -> tuple[Floats, Flags]:
        """Gives the observations, and which seats were reset."""
        options = {field: value for field, value in (options or {}).items() if value is not None}
        mask = self._mask(options.pop("reset_mask", None))
        if len(options) > 1 or options.keys() - set(_STARTS):
            raise InputError(f"options: {list(options)} were given. Give one of {list(_STARTS)}, or 'reset_mask'")
        seats: list[int] = np.flatnonzero(mask).tolist()
        first = whole("flight", options["flight"]) if "flight" in options else None
        starts = self._starts(options, seats)
        series = self._series(seed, first, seats, random)

        for seat, numbers in series.items():
            self._environment.set_series(seat, *numbers)
        for seat in seats:
            if starts:
                self._environment.start_at(seat, starts[seat])
            else:
                self._environment.start_next(seat)
        self._started = True
        return self._environment.observations(), mask

    def _mask(self, given: ArrayLike | None) -> Flags:
        if given is None:
            return np.ones(self._size, np.bool_)
        mask = np.array(given)
        if mask.dtype != np.bool_ or mask.shape != (self._size,):
            raise InputError(f"reset_mask: it must hold {self._size} booleans, one for each environment")
        if not self._started and not mask.all():
            raise gymnasium.error.ResetNeeded("reset every environment before giving a reset_mask")
        return mask

    def _for_each(self, field: str, given: object) -> Sequence[Any] | None:
        """A list with a value for each environment, or None if one value was given for them all."""
        if not isinstance(given, list | tuple | range | np.ndarray):
            return None
        if len(given) != self._size:
            raise InputError(f"{field}: {len(given)} were given for {self._size} environments")
        return list(given)

    def _starts(self, options: Info, seats: Iterable[int]) -> dict[int, _core.Scenario]:
        field = next((field for field in ("scenario", "state") if field in options), None)
        if field is None:
            return {}
        settings = _core.Options(**_part(self._task, Settings), pilot="manual")

        def read(given: Any) -> _core.Scenario:
            scenario = read_scenario({"start": given} if field == "state" else given, settings)
            if scenario.has_traffic:
                raise InputError(f"{field}: it has other ships, and an environment flies none")
            return scenario

        if each := self._for_each(field, options[field]):
            return {seat: read(each[seat]) for seat in seats}
        return dict.fromkeys(seats, read(options[field]))

    def _series(
        self, seed: Seeds, first: int | None, seats: Iterable[int], random: np.random.Generator
    ) -> dict[int, tuple[int, int, int]]:
        """The seed, first flight and stride of each seat that begins a new series of flights."""
        each = self._for_each("seed", seed)
        shared = None if each or seed is None else whole("seed", seed)
        if shared is None and not self._started:
            shared = int(random.integers(2**63))
        series = {}
        for seat in seats:
            if each and each[seat] is not None:
                series[seat] = (whole("seed", each[seat]), first or 0, 1)
            elif shared is not None or first is not None:
                seat_seed = self._environment.seed(seat) if shared is None else shared
                series[seat] = (seat_seed, ((first or 0) + seat) % 2**64, self._size)
        return series

    def step(self, actions: ArrayLike, batch: tuple[int, ...]) -> tuple[Floats, Floats, Flags, Flags]:
        actions = np.asarray(actions)
        shape = batch if self._discrete else (*batch, len(ACTIONS))
        if actions.shape != shape:
            raise InputError(f"the action's shape is {actions.shape}, and must be {shape}")
        return self.environment.step(held_keys(actions, self._discrete))

    def endings(self) -> dict[str, NDArray[Any]]:
        columns = self.environment.endings()
        return columns | {field: names.take(columns[field]) for field, names in _NAMES.items()}

    def ace_actions(self) -> NDArray[Any]:
        keys = self.environment.ace_actions()
        return keys @ _KEY_WEIGHTS if self._discrete else keys

    def frame(self, seat: int) -> NDArray[np.uint8]:
        return _core.environment_view(self.environment, seat, self._look).rgb()
