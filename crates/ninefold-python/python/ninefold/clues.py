"""The clues of variant Sudoku, for `ninefold.variant`.

Cells are text such as "r1c1 r1c2", or pairs (row, column). Both count from 1. A line that ends
where it began is a closed loop.

>>> cage("r1c1 r1c2", 17)
Clue(rule='cage', cells=((1, 1), (1, 2)), value=17, numbers=())
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, product
from operator import index
from typing import Literal, NamedTuple, TypeAlias, cast

Cell: TypeAlias = str | tuple[int, int]
Cells: TypeAlias = Cell | Iterable[Cell]
Side: TypeAlias = Literal["left", "right", "top", "bottom"]
Direction: TypeAlias = Literal["up-left", "up-right", "down-left", "down-right"]


class Clue(NamedTuple):
    """A rule at some cells."""

    #: One of `ninefold.RULES`.
    rule: str
    cells: tuple[tuple[int, int], ...] = ()
    #: Its sum, gap, ratio or count, unless that is the rule's usual one.
    value: int | None = None
    #: A quadruple's digits, a sum's weights, or the allowed tuples one after another.
    numbers: tuple[int, ...] = ()


#: A clue that depends on the side of the grid, which `ninefold.variant` gives it.
SizedClue: TypeAlias = Callable[[int], Clue]


def clue(rule: str, cells: Cells, value: int | None = None, numbers: Iterable[int] = ()) -> Clue:
    """Any of `ninefold.RULES`, by its name.

    >>> clue("zipper", [(1, 1), (1, 2), (1, 3)]).cells
    ((1, 1), (1, 2), (1, 3))
    """
    amount = None if value is None else index(value)
    return Clue(rule, _cells(cells), amount, tuple(map(index, numbers)))


def cage(cells: Cells, total: int | None = None) -> Clue:
    """No digit repeats, and they add to `total` if there is one."""
    return clue("cage", cells, total)


def odd(cell: Cell) -> Clue:
    """The digit is odd."""
    return clue("odd", cell)


def even(cell: Cell) -> Clue:
    """The digit is even."""
    return clue("even", cell)


def white_dot(cells: Cells, difference: int | None = None) -> Clue:
    """Two digits differ by 1, or by `difference`."""
    return clue("difference", cells, difference)


def black_dot(cells: Cells, ratio: int | None = None) -> Clue:
    """One of two digits is twice the other, or `ratio` times."""
    return clue("ratio", cells, ratio)


def x(cells: Cells) -> Clue:
    """Two digits add to 10."""
    return clue("xv", cells, 10)


def v(cells: Cells) -> Clue:
    """Two digits add to 5."""
    return clue("xv", cells, 5)


def greater_than(cells: Cells) -> Clue:
    """The first of two digits is the larger."""
    return clue("greater-than", cells)


def quadruple(top_left: Cell, digits: Iterable[int]) -> Clue:
    """The digits all occur in a square of four cells."""
    row, column = _cell(top_left)
    return clue("quadruple", product((row, row + 1), (column, column + 1)), None, digits)


def clone(cells: Cells, copy: Cells) -> Clue:
    """Two lists of cells hold the same digits, in the same order."""
    first, second = _cells(cells), _cells(copy)
    if len(first) != len(second):
        raise ValueError(f"a clone of {len(first)} cells has a copy of {len(second)}")
    return clue("clone", first + second)


def thermometer(cells: Cells) -> Clue:
    """The digits rise from the first cell."""
    return clue("thermometer", cells)


def arrow(circle: Cells, shaft: Cells | None = None) -> Clue:
    """The shaft adds to the circle, or to the number in a pill of two or three cells.

    One path alone is a circle and then its shaft.
    """
    if shaft is None:
        return clue("arrow", circle)
    pill = _cells(circle)
    return clue("arrow", pill + _cells(shaft), None if len(pill) == 1 else len(pill))


def whispers(cells: Cells, gap: int | None = None) -> Clue:
    """Neighbours on the line differ by at least `gap`: by default half the side, rounded up."""
    return clue("whispers", cells, gap)


def renban(cells: Cells) -> Clue:
    """The digits are an unbroken run, in any order."""
    return clue("renban", cells)


def palindrome(cells: Cells) -> Clue:
    """The line reads the same from both ends."""
    return clue("palindrome", cells)


def between(cells: Cells) -> Clue:
    """The inner digits lie between those at the ends."""
    return clue("between", cells)


def region_sum(cells: Cells) -> Clue:
    """Each stretch of the line within a region has the same sum."""
    return clue("region-sum", cells)


def sandwich(side: Side, line: int, total: int) -> SizedClue:
    """In that row or column, the digits between the lowest and the highest add to `total`."""
    return _beside("sandwich", side, line, total)


def x_sum(side: Side, line: int, total: int) -> SizedClue:
    """The digit nearest to that side says how many digits from there add to `total`."""
    return _beside("x-sum", side, line, total)


def skyscraper(side: Side, line: int, count: int) -> SizedClue:
    """Seen from that side, so many digits of the row or column exceed all before them."""
    return _beside("skyscraper", side, line, count)


def little_killer(first: Cell, direction: Direction, total: int) -> SizedClue:
    """The diagonal from a cell at the edge of the grid adds to `total`."""
    steps = {"up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1)}
    start, step = _cell(first), _choice(steps, direction)
    return lambda size: clue("little-killer", _ray(start, step, size), total)


def pair(cells: Cells, allows: Callable[[int, int], bool] | Iterable[Sequence[int]]) -> SizedClue:
    """Your own rule for two cells: a function of their digits, or a table of the allowed pairs.

    >>> pair("r1c1 r1c2", lambda a, b: a == 3 * b)(6).numbers
    (3, 1, 6, 2)
    """
    both = _cells(cells)
    if len(both) != 2:
        raise ValueError(f"a pair has two cells, not {len(both)}")
    test = allows if callable(allows) else _among({tuple(it) for it in allows})
    return lambda size: tuples(
        both, (it for it in product(range(1, size + 1), repeat=2) if test(*it))
    )


def weighted_sum(cells: Cells, total: int, weights: Iterable[int] = ()) -> Clue:
    """Your own sum: the digits, each times its weight if there are any, add to `total`."""
    return clue("sum", cells, total, weights)


def tuples(cells: Cells, allowed: Iterable[Sequence[int]]) -> Clue:
    """Your own rule for any cells: they hold the digits of one of these tuples."""
    places, rows = _cells(cells), list(allowed)
    for row in rows:
        if len(row) != len(places):
            raise ValueError(f"{len(places)} cells cannot hold the tuple {row!r}")
    return clue("tuples", places, None, chain.from_iterable(rows))


def _among(table: set[tuple[int, ...]]) -> Callable[[int, int], bool]:
    if any(len(row) != 2 for row in table):
        raise ValueError("the table of a pair lists the allowed pairs, such as [(1, 2), (2, 4)]")
    return lambda a, b: (a, b) in table


def _beside(rule: str, side: Side, line: int, value: int) -> SizedClue:
    step = _choice({"left": (0, 1), "right": (0, -1), "top": (1, 0), "bottom": (-1, 0)}, side)

    def sized(size: int) -> Clue:
        row, column = ({0: line, 1: 1, -1: size}[move] for move in step)
        return clue(rule, _ray((row, column), step, size), value)

    return sized


def _ray(first: tuple[int, int], step: tuple[int, int], size: int) -> list[tuple[int, int]]:
    """The first cell, even if it is off the grid, and those that follow it on the grid."""
    later = ((first[0] + n * step[0], first[1] + n * step[1]) for n in range(1, size))
    return [first, *(cell for cell in later if min(cell) >= 1 and max(cell) <= size)]


def _choice(steps: Mapping[str, tuple[int, int]], name: str) -> tuple[int, int]:
    if name not in steps:
        raise ValueError(f"{name!r} is not one of {', '.join(steps)}")
    return steps[name]


def _cells(cells: Cells) -> tuple[tuple[int, int], ...]:
    items = cells.replace(",", " ").split() if isinstance(cells, str) else list(cells)
    is_one = len(items) == 2 and not hasattr(items[0], "__len__")
    return tuple(map(_cell, cast("list[Cell]", [items] if is_one else items)))


def _cell(cell: Cell) -> tuple[int, int]:
    if isinstance(cell, str):
        if found := re.fullmatch(r"r(\d+)c(\d+)", cell.strip().lower()):
            return int(found[1]), int(found[2])
    elif hasattr(cell, "__len__") and len(cell) == 2:
        return index(cell[0]), index(cell[1])
    raise ValueError(f'{cell!r} is not a cell such as "r1c2" or (1, 2)')
