"""Flights from outside: checking a remake's trace, and importing the real game's memory."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, Unpack

from dockit import _core
from dockit._flight import as_json
from dockit._options import Settings, StrPath, strict

Dump: TypeAlias = StrPath | bytes | bytearray


@dataclass(frozen=True)
class Verdict:
    """What `verify` found. It is true if the trace passed."""

    ticks: int
    """How many ticks were right."""
    endings: int
    """How many flights had a line for their ending, and it was right."""
    wrong_tick: int | None
    differences: dict[str, tuple[str, str]]
    """For each wrong field of that tick, the game's value and the trace's."""
    errors: dict[str, float] = field(repr=False)
    """From a tolerant check, each field's worst error in one tick."""
    text: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.wrong_tick is None

    def __str__(self) -> str:
        return self.text


@strict
def verify(
    trace: StrPath | Iterable[Mapping[str, Any]], strictness: str = "exact", **settings: Unpack[Settings]
) -> Verdict:
    """Checks a trace against the game, as `dockit verify` does. It is a path, or a dictionary for each of its lines.

    `strictness` is `exact`, `pinned` or `tolerant`. `game` and `tuning` replace the trace's own.
    """
    source = trace if isinstance(trace, str | os.PathLike) else "\n".join(map(as_json, trace)).encode()
    return Verdict(**_core.verify(source, _core.Options(**settings), strictness))


def import_dumps(
    dumps: Dump | Iterable[Dump], path: StrPath, *, game: str | None = None, force: bool = False
) -> list[str]:
    """Saves a dump of the real game's memory as a scenario, or several as a trace, as `dockit import` does.

    Each dump is a path or its bytes. The result is the notes on what was left out.
    """
    given = [dumps] if isinstance(dumps, str | os.PathLike | bytes | bytearray) else dumps
    each = [bytes(dump) if isinstance(dump, bytearray) else dump for dump in given]
    if not each:
        raise _core.InputError("dumps: there is none to import")
    return _core.import_dumps(each, path, _core.Options(game=game), force)
