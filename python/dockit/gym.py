"""Docking as a Gymnasium environment. Importing this module registers `dockit/Docking-v1`.

An action holds or releases each of the six `ACTIONS`. With `actions="discrete"` it is the number of a row of
`DISCRETE_ACTIONS`. docs/training.md lists the observation and the reward.
"""

import dataclasses
import json
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from dockit import _core
from dockit._core import whole
from dockit._episodes import EPISODE_STEPS, SUCCESS, Episodes, Info, Seeds, Task, plan, step_limit
from dockit._flight import piloted
from dockit._options import strict
from dockit._policy import ACTIONS, DISCRETE_ACTIONS, Flags, Floats, Policy, game_pilot
from dockit._tables import Table, table

__all__ = ["ACTIONS", "DISCRETE_ACTIONS", "DockingEnv", "DockingVectorEnv", "Task", "baseline"]

_MOST_ENVS = 2**20
_EPISODES_AT_ONCE = 1024
_METADATA = {"render_modes": ["rgb_array"], "render_fps": _core.TICKS_PER_SECOND}
_STILL_FLYING = {"outcome": "flying", "cause": "none", "through_slot": False, "is_success": False}


@strict
def baseline(pilot: str | Policy, episodes: int = 100, *, seed: int | None = None, **task: Unpack[Task]) -> Table:
    """How `classic`, `ace` or a policy does in each of the episodes that follow `reset(seed=seed)`.

    It takes the environment's options, of which `actions`, `render_mode` and `view` make no difference to a score.
    The fields are return, outcome, ticks, cause, through_slot and is_success.
    """
    starts = plan(task, game_pilot(pilot), seed)
    success = task.get("success", SUCCESS)
    flights = range(whole("episodes", episodes, 1, _core.MOST_FLIGHTS))
    parts = (flights[first : first + _EPISODES_AT_ONCE] for first in flights[::_EPISODES_AT_ONCE])
    return np.concatenate(
        [table(_core.scores(piloted(list(map(starts.draw, part)), pilot), success)) for part in parts]
    )


class DockingEnv(gymnasium.Env[Floats, Any]):
    """One ship, flown by its steering keys.

    After `reset(seed=s)` the episodes are flights 0, 1, 2, ... of the survey with seed s. `reset`'s options may give a
    `flight` to go to, or a `scenario` or `state` to start from.
    """

    metadata = _METADATA

    @strict
    def __init__(self, **task: Unpack[Task]) -> None:
        self._episodes = Episodes(1, task)
        self._over = False
        self.render_mode = self._episodes.render_mode
        self.observation_space = self._episodes.observation_space
        self.action_space = self._episodes.action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        super().reset(seed=None if seed is None else whole("seed", seed))
        observations, _ = self._episodes.reset(seed, options, self.np_random)
        self._over = False
        environment = self._episodes.environment
        return observations[0], {"flight": int(environment.flights()[0])} if environment.drawn()[0] else {}

    def step(self, action: ArrayLike) -> tuple[Floats, float, bool, bool, Info]:
        if self._over:
            raise gymnasium.error.ResetNeeded("the episode is over: call reset()")
        observations, rewards, terminated, truncated = self._episodes.step(action, ())
        self._over = bool(terminated[0] or truncated[0])
        # Every step has the whole info, since a wrapper such as TimeLimit may end the episode on any of them.
        info = dict(_STILL_FLYING)
        if self._over:
            info = {field: values.item() for field, values in self._episodes.endings().items()}
        return observations[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), info

    def render(self) -> Any:
        return self._episodes.frame(0) if self.render_mode else None

    def ace_action(self) -> Any:
        """What ace would do now. It has a memory, so ask once for each step."""
        return self._episodes.ace_actions()[0]

    def game_state(self) -> dict[str, Any]:
        """The game's exact state, as a scenario's `start`."""
        return dict(json.loads(self._episodes.environment.state_json(0)))


class _MadeDockingEnv(DockingEnv):
    """`gymnasium.make` gives `max_episode_steps` only to its TimeLimit wrapper, so the limit here must be lifted."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_episode_steps=-1, **options)
        if (options.get("max_ticks") or 0) > EPISODE_STEPS:
            raise _core.InputError(
                f"max_ticks: for episodes longer than {EPISODE_STEPS}, give max_episode_steps instead"
            )


class DockingVectorEnv(VectorEnv[Floats, NDArray[Any], NDArray[Any]]):
    """Many ships on the SIMD lanes. One whose episode has ended starts its next on the following step.

    After `reset(seed=s)`, environment i flies flights i, i + num_envs, ... of the survey with seed s. With a list of
    seeds, each flies as a `DockingEnv` with its own seed would.
    """

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    @strict
    def __init__(self, num_envs: int = 1, **task: Unpack[Task]) -> None:
        self.num_envs = whole("num_envs", num_envs, 1, _MOST_ENVS)
        self._episodes = Episodes(self.num_envs, task)
        self._step_limit = step_limit(task)
        self.render_mode = self._episodes.render_mode
        self.single_observation_space = self._episodes.observation_space
        self.single_action_space = self._episodes.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def __setattr__(self, name: str, value: object) -> None:
        # `make_vec` sets a spec that has the registered limit, whatever limit it was given.
        if isinstance(value, EnvSpec):
            value = dataclasses.replace(value, max_episode_steps=self._step_limit)
        super().__setattr__(name, value)

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Floats, Info]:
        super().reset(seed=whole("seed", seed) if np.isscalar(seed) else None)
        observations, mask = self._episodes.reset(seed, options, self.np_random)
        return observations, self._flights(mask)

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, Info]:
        observations, rewards, terminated, truncated = self._episodes.step(actions, (self.num_envs,))
        over = terminated | truncated
        info: Info = {}
        if over.any():
            endings = self._episodes.endings()
            info = endings | {f"_{field}": over for field in endings} | self._flights(over)
        return observations, rewards, terminated, truncated, info

    def _flights(self, mask: Flags) -> Info:
        environment = self._episodes.environment
        return {"flight": environment.flights(), "_flight": mask & environment.drawn()}

    def render(self) -> Any:
        return tuple(map(self._episodes.frame, range(self.num_envs))) if self.render_mode else None

    def ace_actions(self) -> NDArray[Any]:
        """What ace would do now in each environment. It has a memory, so ask once for each step."""
        return self._episodes.ace_actions()


gymnasium.register(
    "dockit/Docking-v1",
    "dockit.gym:_MadeDockingEnv",
    vector_entry_point="dockit.gym:DockingVectorEnv",
    max_episode_steps=EPISODE_STEPS,
)
