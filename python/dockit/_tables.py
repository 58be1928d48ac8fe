"""The library's columns of numbers as NumPy structured arrays."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dockit import _core

Table: TypeAlias = NDArray[np.void]

_NAMES = {"outcome": np.array(_core.OUTCOMES), "cause": np.array(_core.CAUSES), "phase": np.array(_core.PHASES)}
_KEYS = np.dtype([(key, np.bool_) for key in _core.KEYS])
_PLAYER = np.dtype(
    [(field, np.int32) for field in ("speed", "roll", "pitch", "autopilot", "fore_shield", "aft_shield", "energy")]
)
_BODY = np.dtype(
    [(vector, np.float32, 3) for vector in ("position", "nose", "roof", "side")]
    + [(counter, np.float32) for counter in ("roll", "pitch")]
)
_RECORDS = {"keys": _KEYS, "player": _PLAYER, "planet": _BODY, "station": _BODY, "ships": _BODY}


def _decoded(field: str, column: NDArray[Any]) -> NDArray[Any]:
    if field in _NAMES:
        return _NAMES[field].take(column)
    if field == "keys":
        column = (column[:, np.newaxis] & (1 << np.arange(len(_core.KEYS), dtype=column.dtype))) != 0
    if field in _RECORDS:
        return column.reshape(-1).view(_RECORDS[field]).reshape(column.shape[:-1])
    return column


def table(columns: Mapping[str, NDArray[Any]]) -> Table:
    fields = {field: _decoded(field, column) for field, column in columns.items()}
    rows = np.empty(
        len(next(iter(fields.values()))),
        np.dtype([(field, values.dtype, values.shape[1:]) for field, values in fields.items()], align=True),
    )
    for field, values in fields.items():
        rows[field] = values
    return rows
