"""Keywords that many calls share, put as the native module takes them."""

import os
import sys
from collections.abc import Callable, Iterable
from typing import Any, TypeGuard, cast

from ._native import Grid
from ._types import Progress, Puzzle, Puzzles, Span, WithPuzzle


def plan(
    threads: int | None, progress: Progress = None, budget: int | None = None
) -> tuple[int | None, Callable[[int, int], object] | None, int | None]:
    """Say how a call is to run."""
    if progress is None or progress is False:
        return threads, None, budget
    return threads, _show_progress if progress is True else progress, budget


def seed_or_random(seed: int | None) -> int:
    """The seed that was given, or else a random one."""
    return int.from_bytes(os.urandom(8), "little") if seed is None else seed


def name_list(some: str | Iterable[str]) -> list[str]:
    """The names in a collection, or in text with commas."""
    return list(filter(None, some.split(",")) if isinstance(some, str) else some)


def option_texts(**options: object) -> list[tuple[str, str]]:
    """Write the options that were given as the command line takes them."""
    return [(name, str(value)) for name, value in options.items() if value is not None]


def span_text(span: Span) -> str | None:
    """Write a span as the command line takes it."""
    if span is None or isinstance(span, str):
        return span
    if isinstance(span, range):
        if span.step != 1:
            raise ValueError(f"{span} has gaps: give a pair (low, high)")
        span = span.start, span.stop - 1
    low, high = span if isinstance(span, tuple | list) else (span, span)
    if any(end is not None and end < 0 for end in (low, high)):
        raise ValueError(f"{span} is negative")
    return "-".join("" if end is None else f"{end:g}" for end in (low, high))


def refuse_path(value: object, option: str, reading: str) -> None:
    """Text is always a puzzle or a drawing, so the name of a file would give a puzzling error."""
    is_name = isinstance(value, str) and os.path.isfile(value)  # noqa: PTH113 (slow to import)
    if is_name or isinstance(value, os.PathLike):
        raise ValueError(f"{option} does not read a file: pass {reading.format(repr(str(value)))}")


def has_puzzle(value: object) -> TypeGuard[WithPuzzle[Any]]:
    """Whether it is a result such as a `Scan`, which stands for its puzzle."""
    return isinstance(value, tuple) and hasattr(value, "puzzle")


def pattern_text(pattern: Puzzle | None) -> str | None:
    """Write a pattern as the command line takes it."""
    if has_puzzle(pattern):
        return pattern_text(pattern.puzzle)
    refuse_path(pattern, "pattern", "Path({}).read_text()")
    if pattern is None or isinstance(pattern, str):
        return pattern
    import numpy as np

    cells = np.asarray(pattern)
    if cells.dtype.kind == "U":
        # No grid has fewer than 16 cells, so fewer strings are rows.
        return ("\n" if cells.size < 16 else "").join(cells.flat)
    # An empty cell of a data frame is NaN, which is true and differs from itself.
    return "".join("x" if cell and cell == cell else "." for cell in cells.flat)


def rows_of(puzzles: Puzzles) -> Iterable[Puzzle]:
    """The rows of whatever is like an array, since a data frame would iterate over its names."""
    if isinstance(puzzles, tuple) and hasattr(puzzles, "families"):
        return cast("Iterable[Puzzle]", cast("Any", puzzles).tolist())
    if hasattr(puzzles, "__array__") and not isinstance(puzzles, Grid):
        import numpy as np

        return cast("Iterable[Puzzle]", np.asanyarray(puzzles))
    return cast("Iterable[Puzzle]", puzzles)


def _show_progress(done: int, total: int) -> None:
    percent = 100 * done // total if total else 100
    line = f"\r{percent:3}% [{'#' * (percent // 4):25}] {done:,} of {total:,}"
    print(line, end="\n" if done == total else "", file=sys.stderr, flush=True)
