"""Docking as a Gymnasium environment. Importing this module registers `dockit/Docking-v0`.

An action holds or releases each of the six `ACTIONS`. docs/python.md lists the observation and the reward.
"""

import json
from typing import Any, TypeAlias, Unpack

import gymnasium
import numpy as np
from gymnasium.spaces import Box, MultiBinary
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from dockit import _core
from dockit._core import whole
from dockit._options import Ranges, read_options
from dockit._tables import Table, table

__all__ = ["ACTIONS", "DockingEnv", "DockingVectorEnv", "Task", "baseline"]

ACTIONS = _core.KEYS[: _core.ACTION_SIZE]

Floats: TypeAlias = NDArray[np.float32]
Flags: TypeAlias = NDArray[np.bool_]
Info: TypeAlias = dict[str, Any]

_EPISODE_TICKS = 20_000  # Enough for ace from any start, and a fifth of a flight's usual limit.
_MOST_ENVS = 2**20
_METADATA = {"render_modes": ["rgb_array"], "render_fps": _core.TICKS_PER_SECOND}
_OUTCOMES = np.array(_core.OUTCOMES, dtype=object)
_DOCKED = _core.OUTCOMES.index("docked")


class Task(Ranges, total=False):
    """Which flights the episodes are, as for `dockit.survey`."""

    population: str | None


def _plan(task: Task, pilot: str = "manual", seed: int | None = None) -> _core.Plan:
    return read_options({"max_ticks": _EPISODE_TICKS, **task}, Task, pilot=pilot, seed=seed).plan()


def baseline(pilot: str, episodes: int = 100, *, seed: int | None = None, **task: Unpack[Task]) -> Table:
    """The return, outcome and ticks of `classic` or `ace` in each of the episodes that follow `reset(seed=seed)`."""
    return table(_core.baseline(_plan(task, pilot, seed), whole("episodes", episodes, 1)))


class _Episodes:
    """All that the two environments share, which is everything but the shapes of their results."""

    def __init__(self, size: int, render_mode: str | None, view: str | None, task: Task) -> None:
        if render_mode not in (None, "rgb_array"):
            raise _core.InputError(f"render_mode: {render_mode!r} is not None or 'rgb_array'")
        self.observation_space = Box(-1, 1, (_core.OBSERVATION_SIZE,), np.float32)
        self.action_space = MultiBinary(len(ACTIONS))
        self._arena = _core.Arena(_plan(task), size)
        self._look = _core.Look(view)
        self._seed: int | None = None

    @property
    def arena(self) -> _core.Arena:
        if self._seed is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._arena

    def reset(self, seed: int | None, options: Info | None, random: np.random.Generator) -> Floats:
        options = options or {}
        if options.keys() - {"flight"}:
            raise _core.InputError(f"options: {list(options)} were given, and only 'flight' is known")
        if seed is None and not options and self._seed is not None:
            self._arena.move_on()
            return self._arena.observations()

        first = whole("flight", options.get("flight", 0))
        if seed is not None:
            self._seed = whole("seed", seed)
        elif self._seed is None:
            self._seed = int(random.integers(2**63))
        self._arena.begin(self._seed, first)
        return self._arena.observations()

    def step(self, actions: ArrayLike, shape: tuple[int, ...]) -> tuple[Floats, Floats, Flags, Flags]:
        actions = np.asarray(actions)
        if actions.shape != shape:
            raise _core.InputError(f"the action's shape is {actions.shape}, and must be {shape}")
        if actions.dtype.kind not in "biuf":
            raise _core.InputError(f"the action's dtype is {actions.dtype}, and must be boolean, integer or floating")
        held = np.equal(actions, 1, order="C")
        if np.count_nonzero(held) != np.count_nonzero(actions):
            raise _core.InputError("each of the action's keys must be exactly 0 or 1")
        return self.arena.step(held.reshape(-1, len(ACTIONS)))

    def frame(self, index: int) -> NDArray[np.uint8]:
        return _core.arena_view(self.arena, index, self._look).rgb()


class DockingEnv(gymnasium.Env[Floats, NDArray[np.int8]]):
    """One ship, flown by its steering keys.

    After `reset(seed=s)` the episodes are flights 0, 1, 2, ... of the survey with seed s.
    `reset(options={"flight": n})` goes to flight n.
    """

    metadata = _METADATA

    def __init__(self, *, render_mode: str | None = None, view: str | None = None, **task: Unpack[Task]) -> None:
        self._episodes = _Episodes(1, render_mode, view, task)
        self._over = False
        self.render_mode = render_mode
        self.observation_space = self._episodes.observation_space
        self.action_space = self._episodes.action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        super().reset(seed=seed)
        observations = self._episodes.reset(seed, options, self.np_random)
        self._over = False
        return observations[0], {"flight": int(self._episodes.arena.flights()[0])}

    def step(self, action: ArrayLike) -> tuple[Floats, float, bool, bool, Info]:
        if self._over:
            raise gymnasium.error.ResetNeeded("the episode is over: call reset()")
        observations, rewards, terminated, truncated = self._episodes.step(action, (len(ACTIONS),))
        self._over = bool(terminated[0] or truncated[0])
        info: Info = {}
        if self._over:
            outcome = int(self._episodes.arena.outcomes()[0])
            info = {"outcome": _core.OUTCOMES[outcome], "is_success": outcome == _DOCKED}
        return observations[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), info

    def render(self) -> Any:
        return self._episodes.frame(0) if self.render_mode else None

    def ace_action(self) -> NDArray[np.int8]:
        """The keys that ace would hold now. It has a memory, so ask once for each step."""
        return self._episodes.arena.ace_actions().reshape(-1)

    def game_state(self) -> dict[str, Any]:
        """The game's exact state, as a scenario's `start`."""
        return dict(json.loads(self._episodes.arena.state_json(0)))


class DockingVectorEnv(VectorEnv[Floats, NDArray[np.int8], NDArray[Any]]):
    """Many ships on the SIMD lanes. One whose episode has ended starts its next on the following step.

    After `reset(seed=s)`, environment i flies flights i, i + num_envs, ... of the survey with seed s.
    """

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self, num_envs: int = 1, *, render_mode: str | None = None, view: str | None = None, **task: Unpack[Task]
    ) -> None:
        self.num_envs = whole("num_envs", num_envs, 1, _MOST_ENVS)
        self._episodes = _Episodes(self.num_envs, render_mode, view, task)
        self.render_mode = render_mode
        self.single_observation_space = self._episodes.observation_space
        self.single_action_space = self._episodes.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        super().reset(seed=seed)
        observations = self._episodes.reset(seed, options, self.np_random)
        return observations, {"flight": self._episodes.arena.flights(), "_flight": np.ones(self.num_envs, np.bool_)}

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, Info]:
        observations, rewards, terminated, truncated = self._episodes.step(actions, (self.num_envs, len(ACTIONS)))
        over = terminated | truncated
        info: Info = {}
        if over.any():
            arena = self._episodes.arena
            outcomes = arena.outcomes()
            info = {"outcome": _OUTCOMES.take(outcomes), "is_success": outcomes == _DOCKED, "flight": arena.flights()}
            info |= {f"_{key}": over for key in info}
        return observations, rewards, terminated, truncated, info

    def render(self) -> Any:
        return tuple(map(self._episodes.frame, range(self.num_envs))) if self.render_mode else None

    def ace_actions(self) -> NDArray[np.int8]:
        """The keys that ace would hold now in each environment. It has a memory, so ask once for each step."""
        return self._episodes.arena.ace_actions()


gymnasium.register("dockit/Docking-v0", "dockit.gym:DockingEnv", vector_entry_point="dockit.gym:DockingVectorEnv")
