"""The keyword arguments that say what to fly. Their defaults, names and ranges are the library's."""

import inspect
from collections.abc import Callable, Mapping
from copy import copy
from functools import wraps
from os import PathLike
from typing import Any, ParamSpec, TypeAlias, TypedDict, TypeVar, get_args

from dockit import _core

StrPath: TypeAlias = str | PathLike[str]
Span: TypeAlias = float | tuple[float, float]
"""One value, or the lowest and the highest."""


class Settings(TypedDict, total=False):
    """These replace a scenario's own."""

    game: str | None
    max_ticks: int | None
    approach_cone: float | None
    tuning: Mapping[str, float] | None


class Ranges(Settings, total=False):
    """These narrow a population. `angle` and `off_axis` are two names for one option."""

    distance: Span | None
    angle: Span | None
    off_axis: Span | None
    speed: Span | None
    depth: Span | None


class Start(Ranges, total=False):
    """A place, or one flight of a population."""

    around: float | None
    slot_roll: float | None
    altitude: float | None
    heading: float | str | None
    planet_nose: float | str | None
    population: str | None
    seed: int | None
    flight: int | None


Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")


def strict(function: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
    """Refuses any keyword but the function's own parameters and the fields of its `**options: Unpack[...]`."""
    *named, rest = inspect.signature(function).parameters.values()
    known = [parameter.name for parameter in named if parameter.name != "self"]
    known += get_args(rest.annotation)[0].__annotations__

    @wraps(function)
    def checked(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Returned:
        for keyword in keywords:
            if keyword not in known:
                raise TypeError(_core.unknown_option(keyword, known))
        return function(*arguments, **keywords)

    return checked


def kept(given: Mapping[str, object]) -> dict[str, Any]:
    """A copy to keep, which can be pickled and does not change if the caller's lists and dictionaries do."""
    return {field: dict(value) if isinstance(value, Mapping) else copy(value) for field, value in given.items()}
