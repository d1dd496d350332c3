"""Columns that are added to a frame of puzzles."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeAlias, cast

import dask.dataframe as dd
import numpy as np
import pandas as pd

import ninefold

from .._native import free_name
from .._options import name_list
from .._types import Puzzles, RulesColumn, Size
from ._columns import lines, texts, unusual_box

_Columns: TypeAlias = dict[str, Any]
#: Gives the added columns for some puzzles of a size and under rules.
_Answer: TypeAlias = Callable[[Puzzles, Size | None, RulesColumn], _Columns]


def solve(
    frame: dd.DataFrame,
    column: str = "puzzle",
    *,
    size: Size | None = None,
    rules: str | None = None,
    threads: int | None = 1,
    budget: int | None = None,
) -> dd.DataFrame:
    """Add `solution` and `solutions`, the count that `ninefold.solve_batch` gives.

    Where the count is not 1 the solution is missing, and where a `budget` ran out the count is
    too. A name that is taken gets the prefix `ninefold_`. Each row is solved under its column
    `rules`. For a frame with no such column, the keyword `rules` gives one text for all rows.
    """
    return _extended(frame, partial(_solved, threads=threads, budget=budget), column, size, rules)


def rate(
    frame: dd.DataFrame,
    column: str = "puzzle",
    *,
    size: Size | None = None,
    rules: str | None = None,
    threads: int | None = 1,
    budget: int | None = None,
) -> dd.DataFrame:
    """Add `rating`, `ep`, `ed`, `level`, `hardest` and `at_least`, as `ninefold.rate_batch` gives.

    All are missing for an improper puzzle, and all but the lower bound `at_least` for one whose
    budget ran out. A variant has only `level` and `hardest`. See `solve` for names and `rules`.
    """
    return _extended(frame, partial(_rated, threads=threads, budget=budget), column, size, rules)


def analyze(
    frame: dd.DataFrame,
    column: str = "puzzle",
    *,
    measures: str | Iterable[str] = (),
    size: Size | None = None,
    threads: int | None = 1,
    **options: Any,  # noqa: ANN401
) -> dd.DataFrame:
    """Add a column for each of the `measures`, or for all that `ninefold.analyze_batch` gives.

    It takes that call's options. A measure is missing where it does not apply, the puzzle is
    improper, or a `budget` ran out. See `solve` for names.
    """
    answer = partial(_measured, measures=name_list(measures), threads=threads, **options)
    return _extended(frame, answer, column, size, None)


def _extended(
    frame: dd.DataFrame, answer: _Answer, column: str, size: Size | None, rules: str | None
) -> dd.DataFrame:
    if not isinstance(cast("object", frame), dd.DataFrame):
        advice = "dask.dataframe.from_pandas makes one, and the batch calls take a pandas column"
        raise TypeError(f"expected a Dask frame, not {type(frame).__name__}: {advice}")
    if column not in frame.columns:
        raise ValueError(f"there is no column {column!r}: name that of the puzzles with column=")
    extend = partial(_extended_partition, answer=answer, column=column, size=size, rules=rules)
    return cast("dd.DataFrame", frame.map_partitions(extend, meta=extend(frame._meta)))


def _extended_partition(
    part: pd.DataFrame, *, answer: _Answer, column: str, size: Size | None, rules: str | None
) -> pd.DataFrame:
    size, stated = size or _stated_box(part), _stated_rules(part, rules)
    with _placing_errors(part, column):
        added = answer(part[column], size, stated)
    taken = [str(name) for name in part.columns]
    return part.assign(**{free_name(name, taken): values for name, values in added.items()})


def _solved(
    puzzles: Puzzles, size: Size | None, rules: RulesColumn, threads: int | None, budget: int | None
) -> _Columns:
    solutions, counts = ninefold.solve_batch(
        puzzles, threads, size=size, rules=rules, budget=budget
    )
    strings, found = lines(solutions), np.asarray(counts)
    strings[found != 1] = pd.NA
    known = found if budget is None else pd.arrays.IntegerArray(found, np.ma.getmaskarray(counts))
    return {"solution": strings, "solutions": known}


def _rated(
    puzzles: Puzzles, size: Size | None, rules: RulesColumn, threads: int | None, budget: int | None
) -> _Columns:
    grades = ninefold.rate_batch(puzzles, threads, size=size, rules=rules, budget=budget)
    ratings = {"rating": grades.er, "ep": grades.ep, "ed": grades.ed}
    words = {"level": texts(grades.level), "hardest": texts(grades.hardest)}
    return {**ratings, **words, "at_least": grades.at_least}


def _measured(
    puzzles: Puzzles,
    size: Size | None,
    rules: RulesColumn,
    measures: list[str],
    **options: Any,  # noqa: ANN401
) -> _Columns:
    if any(isinstance(text, str) and text for text in rules or ()):
        raise ValueError("the measures are for plain Sudoku, and the frame has rules")
    found = ninefold.analyze_batch(puzzles, measures, size=size, **options)
    wanted = [name.replace("-", "_") for name in measures] or found._fields[:-1]
    kinds = {name: "Float64" if name == "guesses" else "Int64" for name in wanted}
    return {name: pd.array(getattr(found, name), dtype=kind) for name, kind in kinds.items()}


def _stated_box(part: pd.DataFrame) -> str | None:
    """The unusual box that `generate` or the command wrote in the column `size`."""
    stated = map(str, part["size"].unique()) if "size" in part.columns else ()
    boxes = {unusual_box(text) if re.fullmatch(r"\d+x\d+", text) else None for text in stated}
    if len(boxes) > 1:
        kinds = " and ".join(sorted(box or "the usual boxes" for box in boxes))
        raise ValueError(f"the column 'size' mixes {kinds}: split the frame")
    return boxes.pop() if boxes else None


def _stated_rules(part: pd.DataFrame, given: str | None) -> RulesColumn:
    """The rules that `generate` or the command wrote, or else those that were given."""
    stated = [name for name in ("ninefold_rules", "rules") if name in part.columns]
    if stated and given is not None:
        raise ValueError(
            f"the frame has its own rules in the column {stated[0]!r}: "
            "leave out rules=, or drop that column first"
        )
    return part[stated[0]].tolist() if stated else given


@contextmanager
def _placing_errors(part: pd.DataFrame, column: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        if part.empty:
            raise
        where = f"column {column!r}, in the partition whose index starts at {part.index[0]}"
        # Digits with no dots are read from CSV as a number unless a type is given.
        is_clear = isinstance(part[column].iloc[0], str) or "dtype=" in str(error)
        advice = "" if is_clear else f"; read puzzles as text, with dtype={{{column!r}: str}}"
        raise ValueError(f"{where}: {error}{advice}") from None
