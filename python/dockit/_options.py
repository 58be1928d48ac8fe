"""The keyword arguments that say what to fly. Their defaults, names and ranges are the library's."""

from collections.abc import Mapping
from os import PathLike
from typing import TypeAlias, TypedDict

from dockit import _core

StrPath: TypeAlias = str | PathLike[str]
Span: TypeAlias = float | tuple[float, float]
"""One value, or the lowest and the highest."""


class Settings(TypedDict, total=False):
    """These replace a scenario's own."""

    game: str | None
    max_ticks: int | None
    approach_cone: float | None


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
    population: str | None
    seed: int | None
    flight: int | None


def read_options(given: Mapping[str, object], kind: type, **others: object) -> _core.Options:
    """`given` may hold only the fields of `kind`, one of the classes above."""
    return _core.Options({**given, **others}, [*kind.__annotations__, *others])
