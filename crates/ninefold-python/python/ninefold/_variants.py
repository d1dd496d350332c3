"""Setting a variant in code."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from numbers import Integral
from typing import Any, TypeAlias, cast

from . import _native
from ._native import Grid
from ._types import Puzzle, Size
from .clues import Clue, SizedClue, _cell

#: A clue, the names of rules for the whole grid, or any collection of those.
Clues: TypeAlias = "Clue | SizedClue | str | Iterable[Clues]"


def variant(
    *clues: Clues,
    givens: Puzzle | Mapping[Any, int] | None = None,
    size: Size | None = None,
    regions: str | Iterable[Iterable[Hashable]] | None = None,
    boxes: bool = True,
) -> Grid:
    """Return a puzzle with these `ninefold.clues`, and whole-grid rules such as "diagonal".

    `givens` is a dict from cells to digits, or any puzzle, to whose own clues these are added.
    Without a puzzle the grid is 9x9 unless there is a `size`. `regions` makes a jigsaw: a label for
    each cell, as rows or as text. `boxes=False` makes a Latin square. A side such as 7 has no
    boxes, and needs a `size`.

    >>> from ninefold import clues, count
    >>> count(variant("diagonal", clues.cage("r1c1 r1c2", 3), size=4))
    8
    """
    import json

    if isinstance(givens, Mapping) and all(isinstance(it, Integral) for it in givens.values()):
        givens = _rows(givens, _native.blank(size or 9).side)
    base = (
        _native.blank(size or 9)
        if givens is None
        else Grid(cast("Puzzle", givens), size, rules="[]")
    )
    rows, columns = base.box
    rules: dict[str, object] = {"constraints": list(_constraints([base.clues, clues], base.side))}
    rules["size"] = f"{rows}x{columns}" if rows > 1 else base.side
    rules["boxes"] = boxes and rows > 1
    if (labels := base.regions if regions is None else regions) is not None:
        rules["regions"] = _regions(labels, base.side)
    return _native.replace_rules(base, json.dumps(rules))


def _rows(givens: Mapping[Any, int], side: int) -> list[list[int]]:
    rows = [[0] * side for _ in range(side)]
    for cell, digit in givens.items():
        row, column = _cell(cell)
        if not (1 <= row <= side and 1 <= column <= side):
            raise ValueError(f"a given in r{row}c{column}, off a {side}x{side} grid")
        rows[row - 1][column - 1] = digit
    return rows


def _constraints(clues: Clues, side: int) -> Iterator[object]:
    """Write them as the JSON of rules has them."""
    if isinstance(clues, str):
        yield from clues.replace(",", " ").split()
    elif isinstance(clues, Clue):
        yield clues._asdict() | {"cells": [f"r{row}c{column}" for row, column in clues.cells]}
    elif callable(clues):
        yield from _constraints(clues(side), side)
    elif isinstance(clues, Iterable) and not isinstance(clues, dict):
        for part in clues:
            yield from _constraints(part, side)
    else:
        raise TypeError(f"expected a clue or the name of a rule, not {type(clues).__name__}")


def _regions(rows: str | Iterable[Iterable[Hashable]], side: int) -> list[list[str]]:
    labels = [label for row in (rows.split() if isinstance(rows, str) else rows) for label in row]
    if len(labels) != side * side:
        raise ValueError(f"regions has {len(labels)} labels, and the grid has {side * side} cells")
    cells: dict[Hashable, list[str]] = {}
    for place, label in enumerate(labels):
        cells.setdefault(label, []).append(f"r{place // side + 1}c{place % side + 1}")
    return list(cells.values())
