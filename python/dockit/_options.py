"""The keyword arguments that say what to fly. Their defaults, names and ranges are the library's."""

from collections.abc import Mapping
from copy import copy
from os import PathLike
from typing import TypeAlias, TypedDict, TypeVar, cast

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


Given = TypeVar("Given", bound=Settings)


def kept(given: Given) -> Given:
    """A copy to keep, which can be pickled and does not change if the caller's lists and dictionaries do."""
    plain = {field: dict(value) if isinstance(value, Mapping) else copy(value) for field, value in given.items()}
    return cast(Given, plain)


def read_options(given: Mapping[str, object], kind: type, **others: object) -> _core.Options:
    """`given` may hold only the fields of `kind`, one of the classes above."""
    return _core.Options({**given, **others}, [*kind.__annotations__, *others])
