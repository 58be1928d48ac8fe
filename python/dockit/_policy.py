"""A pilot of the caller's own, and the two forms that its keys may take."""

import itertools
import re
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dockit import _core

Floats: TypeAlias = NDArray[np.float32]
Flags: TypeAlias = NDArray[np.bool_]
Policy: TypeAlias = Callable[[Floats], ArrayLike]
"""Takes a row of observations for each flight. Gives each flight a row of six keys, or one discrete action."""
Pilot: TypeAlias = str | Policy | None

ACTIONS = _core.KEYS[: _core.ACTION_SIZE]

# The throttle, the roll and the pitch each have two keys: hold neither, the first or the second.
DISCRETE_ACTIONS: Flags = np.array(list(itertools.product([(0, 0), (1, 0), (0, 1)], repeat=3)), np.bool_).reshape(
    -1, len(ACTIONS)
)
DISCRETE_ACTIONS.flags.writeable = False


def held_keys(actions: NDArray[Any], discrete: bool) -> Flags:
    """A row of keys for each of the actions, whose shape has been checked."""
    if actions.dtype.kind not in "biuf":
        raise _core.InputError(f"the action's dtype is {actions.dtype}, and must be boolean, integer or floating")
    if discrete:
        in_range = actions.dtype != np.bool_ and actions.min() >= 0 and actions.max() < len(DISCRETE_ACTIONS)
        if not in_range or (actions.dtype.kind == "f" and (actions % 1).any()):
            raise _core.InputError(f"a discrete action must be a whole number from 0 to {len(DISCRETE_ACTIONS) - 1}")
        return DISCRETE_ACTIONS.take(actions.reshape(-1).astype(np.intp), axis=0)
    held: Flags = actions.astype(np.bool_, order="C", copy=False)
    if actions.dtype != np.bool_ and (held != actions).any():
        raise _core.InputError("each of the action's keys must be exactly 0 or 1")
    return held.reshape(-1, len(ACTIONS))


def ask(policy: Policy, observations: Floats) -> Flags:
    flights = len(observations)
    actions = np.asarray(policy(observations))
    if actions.shape not in ((flights, len(ACTIONS)), (flights,)):
        raise _core.InputError(
            f"the policy gave the shape {actions.shape} for {flights} observations. "
            f"It must be {(flights, len(ACTIONS))} for keys, or {(flights,)} for discrete actions"
        )
    return held_keys(actions, discrete=actions.ndim == 1)


def game_pilot(pilot: Pilot) -> str | None:
    """To the game, a policy is a player at the keys."""
    return "manual" if callable(pilot) else pilot


def policy_name(pilot: Pilot) -> str:
    """What stories, tables and plots call a policy. It is empty for any other pilot."""
    if not callable(pilot):
        return ""
    name = str(getattr(pilot, "__name__", "<none>"))
    if name.startswith("<"):
        return "policy"
    return f"{name} policy" if name in _core.PILOTS else name


def checked_policy_name(pilot: Pilot) -> str:
    """A survey's files write the name as it is, so it may hold nothing that needs escaping."""
    name = policy_name(pilot)
    if callable(pilot) and not re.fullmatch(r"\w[\w .+()-]*", name):
        raise _core.InputError(
            f"pilot: the __name__ {name!r} must start with a letter or digit, and hold only those, spaces and ._+-()"
        )
    return name
