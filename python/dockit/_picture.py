"""Pictures that show in a notebook."""

import numpy as np
from numpy.typing import NDArray

from dockit import _core
from dockit._options import StrPath


class Picture:
    """A plot, or a view from the cockpit."""

    def __init__(self, drawing: _core.Drawing) -> None:
        self._drawing = drawing

    def svg(self) -> str:
        return self._drawing.svg()

    def png(self, scale: float = 1) -> bytes:
        """A PNG file's bytes, with `scale` times as many pixels each way."""
        return self._drawing.png(scale)

    def rgb(self) -> NDArray[np.uint8]:
        """The pixels, of shape (height, width, 3)."""
        return self._drawing.rgb()

    def save(self, path: StrPath, scale: float = 1, *, force: bool = False) -> None:
        """Writes FILE.svg or FILE.png, whole or not at all. `force` lets it replace a file of another kind."""
        self._drawing.save(path, scale, force)

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_png_(self) -> bytes:
        return self.png()
