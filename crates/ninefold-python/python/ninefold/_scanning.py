"""Reading a puzzle from a photo or a screenshot."""

from __future__ import annotations

import io
import os
import warnings
from typing import IO, Any, NamedTuple, Protocol, TypeAlias

from . import _native
from ._files import opened
from ._native import Grid
from ._types import ArrayLike, Bytes, Cell, Path


class Image(Protocol):
    """A picture as Pillow has it."""

    @property
    def mode(self) -> str: ...
    @property
    def size(self) -> tuple[int, int]: ...
    def convert(self, mode: str, /) -> Any: ...  # noqa: ANN401 (Pillow is not required)


Picture: TypeAlias = Path | bytes | bytearray | memoryview | IO[bytes] | ArrayLike | Image


class CellReading(Cell):
    """What one cell of a picture was read as."""

    #: None for a blank, and for pencil marks.
    digit: int | None
    #: Whether the digit is the player's, and so no given.
    is_entry: bool
    #: The estimated chance that this is right, from 0 to 1.
    confidence: float
    is_doubtful: bool
    #: Whether the solver chose this over what the cell looks most like.
    is_changed: bool
    #: The next likeliest digit or blank. For a changed cell, what it looks most like.
    alternative: int | None


class Scan(NamedTuple):
    """The reading of a picture. Any call takes it as a puzzle.

    `hint`, `steps`, `explain`, `check` and `Grid` take its `position`, as does an argument that is
    a player's grid. All others take its `puzzle`, so that a wrong entry cannot spoil the answer.
    """

    #: The printed givens.
    puzzle: Grid
    #: The digits that the player has written, if there are any.
    entries: Grid | None
    #: The puzzle with those entries.
    position: Grid
    #: Whether the givens are proper, none is in doubt, and nothing suggests other rules.
    sure: bool
    #: Whether no entry is in doubt either.
    entries_sure: bool
    #: Whether the givens have exactly one solution.
    proper: bool
    #: Whether the grid seems to have cages, lines or the like, which are not read.
    may_have_rules: bool
    #: The cells that a person should look at, which include the changed ones.
    doubtful: list[Cell]
    #: The cells where the solver chose another reading than the likeliest.
    changed: list[Cell]
    #: Sentences about all that is not sure.
    notes: list[str]
    #: What each of the notes is about, such as `"rules"` or `"changed_cell"`.
    doubts: list[str]
    #: The (x, y) of the upright grid's corners, clockwise from its top left, in the stored pixels.
    corners: tuple[tuple[float, float], ...]
    #: Every cell, row by row.
    cells: list[CellReading]
    #: The grid from border to border, upright and square, as RGBA of shape (height, width, 4).
    straightened: Bytes

    def __repr__(self) -> str:
        return f"Scan({self.position!r}, sure={self.sure}, notes={self.notes})"


def scan(picture: Picture, *, rules: str | None = None, warn: bool = True) -> Scan:
    """Read the puzzle in a photo or a screenshot.

    The picture is a JPEG, PNG or WebP file (a path, its bytes or an open binary file), a Pillow
    image, or an array of shape (height, width) or (height, width, 3 or 4). An array holds RGB or
    RGBA, as integers to 255, as `uint16`, or as fractions from 0 to 1. `rules` names any
    rules for the whole grid, such as "diagonal", under which the puzzle is to be proper.

    A reading whose givens or entries are not sure is returned for a person to mend, with a warning
    unless `warn` is false. A picture that has no grid, is damaged or is too large raises
    `ValueError`.
    """
    members, puzzle, position, entries, straightened, warning = _read(picture, rules)
    members.update(puzzle=puzzle, position=position, entries=entries, straightened=straightened)
    if warn and warning:
        warnings.warn(warning, stacklevel=2)
    return Scan(*(members[name] for name in Scan._fields))


def _read(picture: Any, rules: str | None) -> _native._Scanned:  # noqa: ANN401 (duck typing)
    if isinstance(picture, bytes | bytearray | memoryview):
        picture = io.BytesIO(picture)
    if isinstance(picture, str | os.PathLike) or hasattr(picture, "read"):
        with opened(picture, rules=rules) as request:
            return _native.scan_file(request)
    if hasattr(picture, "convert") and hasattr(picture, "mode"):
        width, height = picture.size
        _native.check_picture_size(width, height)
        # Pillow clips 16 bits to 8, where they should be scaled.
        if not picture.mode.startswith("I"):
            return _native.scan_pixels(picture.convert("RGBA").tobytes(), width, height, rules)
        picture = picture.convert("I;16") if picture.mode == "I" else picture
    elif not hasattr(picture, "__array__"):
        kinds = "a path, bytes, an open file, an array or an image"
        raise TypeError(f"expected {kinds}, not {type(picture).__name__}")
    rgba = _rgba(picture)
    return _native.scan_pixels(rgba.tobytes(), rgba.shape[1], rgba.shape[0], rules)


def _rgba(picture: ArrayLike) -> Bytes:
    import numpy as np

    pixels = np.asarray(picture)
    if pixels.ndim < 2 or pixels.shape[2:] not in [(), (1,), (3,), (4,)] or not pixels.size:
        shapes = "(height, width) or (height, width, 3 or 4)"
        raise ValueError(f"a picture has the shape {shapes}, not {pixels.shape}")
    _native.check_picture_size(pixels.shape[1], pixels.shape[0])
    if pixels.dtype.kind not in "biuf":
        raise TypeError(f"expected pixels that are numbers, not {pixels.dtype}")
    is_wide = pixels.dtype.kind == "u" and pixels.dtype.itemsize == 2
    white = 1 if pixels.dtype.kind in "bf" else 65535 if is_wide else 255
    if not 0 <= pixels.min() <= pixels.max() <= white:
        raise ValueError(f"pixels of {pixels.dtype} must be from 0 to {white}")
    pixels = np.atleast_3d(pixels if white == 255 else np.rint(pixels * np.float32(255 / white)))
    rgba = np.full((*pixels.shape[:2], 4), 255, np.uint8)
    rgba[..., : max(3, pixels.shape[2])] = pixels
    return rgba
