"""PDF books and SVG pictures."""

from __future__ import annotations

from collections.abc import Iterable

from . import _native
from ._options import plan
from ._types import Path, Progress, Puzzle, Size


def to_pdf(
    puzzles: Iterable[Puzzle],
    *,
    title: str | None = None,
    paper: str = "a4",
    per_page: int | None = None,
    first_number: int = 1,
    font: Path | None = None,
    solutions: bool = True,
    levels: bool = True,
    cover: bool = True,
    size: Size | None = None,
    symbols: str | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> bytes:
    """Return a book of the puzzles, as the bytes of a PDF file.

    `paper` is "a4" or "letter", and `per_page` is 1, 2, 4 or 6. `font` is a TrueType or OpenType
    file to embed, for letters that Helvetica lacks. `solutions` are at the back, `levels` are
    above the grids, and a book with a title and several pages has a `cover`.

    An improper puzzle raises `ValueError`, unless both `solutions` and `levels` are False.
    """
    import pathlib

    outlines = None if font is None else pathlib.Path(font).read_bytes()
    look = title, paper, per_page, first_number, outlines, solutions, levels, cover
    return _native.to_pdf((puzzles, size, symbols), look, plan(threads, progress))


def to_svg(
    puzzle: Puzzle,
    *,
    title: str | None = None,
    solved: bool = False,
    level: bool = True,
    size: Size | None = None,
) -> str:
    """Return a picture of one puzzle, as the text of an SVG file.

    `solved` fills the solution in. The `level` is shown beside the title, if there is one.
    """
    return _native.to_svg((puzzle, size), title, solved, level)
