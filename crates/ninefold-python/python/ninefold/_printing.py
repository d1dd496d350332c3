"""PDF books, and SVG and PNG pictures."""

from __future__ import annotations

import warnings
from collections.abc import Mapping

from . import _native
from ._options import option_texts, plan, rows_of
from ._types import Path, Progress, Puzzle, Puzzles, RulesColumn, Size


def to_pdf(
    puzzles: Puzzles,
    *,
    title: str | None = None,
    paper: str = "a4",
    margin: str | None = None,
    gutter: str | None = None,
    per_page: int | None = None,
    solutions_per_page: int | None = None,
    large_print: bool = False,
    first_number: int = 1,
    words: Mapping[str, str] | None = None,
    font: Path | None = None,
    bold_font: Path | None = None,
    solutions: bool = True,
    levels: bool = True,
    cover: bool = True,
    links: bool = True,
    colour: bool = False,
    size: Size | None = None,
    rules: RulesColumn = None,
    symbols: str | None = None,
    threads: int | None = None,
    progress: Progress = None,
    budget: int | None = None,
) -> bytes:
    """Return a book of the puzzles, as the bytes of a PDF file.

    `paper` is a name such as "a5" or "letter", or a size such as "6x9in". `margin`, and the
    `gutter` that the spine has beyond it, are lengths such as "12mm". `large_print` is 16 pt or
    more. `words` replaces printed words, as in `{"puzzle": "Rätsel {number}"}`, and `font` is a
    TrueType or OpenType file to use in place of Noto Sans. `solutions` are at the back, `levels`
    are above the grids, and a book with a title and several pages has a `cover`. A variant's
    lines are told apart by their patterns, or with `colour` by their colours.

    An improper puzzle raises `ValueError`, unless both `solutions` and `levels` are False. One
    that repeats another gets a warning.
    """
    options = option_texts(
        title=title,
        paper=paper,
        margin=margin,
        gutter=gutter,
        per_page=per_page,
        solutions_per_page=solutions_per_page,
        first_number=first_number,
    )
    flags = {
        "large_print": large_print,
        "solutions": solutions,
        "levels": levels,
        "cover": cover,
        "links": links,
        "colour": colour,
    }
    options += [(name, "true" if flag else "false") for name, flag in flags.items()]
    lettering, how = _lettering(words, font, bold_font), plan(threads, progress, budget)
    records = rows_of(puzzles), size, symbols, rules
    return _warned(*_native.to_pdf(records, options, lettering, how))


def book(description: Path, *, threads: int | None = None, budget: int | None = None) -> bytes:
    """Return the whole book that a TOML file describes, as the bytes of a PDF file.

    `example_book()` gives a description to start from. A mistake in it raises `ValueError`, which
    names the line. A puzzle of your own files that repeats another gets a warning. So does a
    description with no `seed`: the warning gives the one that keeps its puzzles.
    """
    return _warned(*_native.book(description, plan(threads, None, budget)))


def example_book() -> str:
    """Return a description for `book`, which explains every key."""
    return _native.example_book()


def to_svg(
    puzzle: Puzzle,
    *,
    title: str | None = None,
    solved: bool = False,
    level: bool = True,
    colour: bool = False,
    width: str | None = None,
    words: Mapping[str, str] | None = None,
    size: Size | None = None,
    rules: str | None = None,
) -> str:
    """Return a picture of one puzzle, as the text of an SVG file.

    `solved` fills the solution in. The `level` is shown beside the title, if there is one, in
    your `words`. `width` is a length such as "80mm". `colour` is for a variant's lines.
    An improper puzzle raises if its solution or level is to be shown. Otherwise it gives a
    warning, unless `level` is false.
    """
    return _native.to_svg(
        (puzzle, size, rules), (title, solved, level, colour, width, _lettering(words))
    )


def to_png(
    puzzle: Puzzle,
    *,
    title: str | None = None,
    solved: bool = False,
    level: bool = True,
    colour: bool = False,
    width: str | None = None,
    dpi: int | None = None,
    words: Mapping[str, str] | None = None,
    font: Path | None = None,
    bold_font: Path | None = None,
    size: Size | None = None,
    rules: str | None = None,
) -> bytes:
    """Return the picture of `to_svg` as the bytes of a PNG file, by default at 300 `dpi`."""
    look = title, solved, level, colour, width, _lettering(words, font, bold_font)
    return _native.to_png((puzzle, size, rules), look, dpi)


def _lettering(
    words: Mapping[str, str] | None, font: Path | None = None, bold_font: Path | None = None
) -> tuple[list[tuple[str, str]], bytes | None, bytes | None]:
    import pathlib

    regular, bold = (None if f is None else pathlib.Path(f).read_bytes() for f in (font, bold_font))
    return list((words or {}).items()), regular, bold


def _warned(pdf: bytes, remarks: list[str]) -> bytes:
    for remark in remarks:
        warnings.warn(remark, stacklevel=3)
    return pdf
