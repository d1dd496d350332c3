"""Grids and steps as pictures for a notebook."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from ._native import Grid
from ._types import Candidate, Cell, House, Link, Pattern

_CELL = 44
_MARGIN = 20
_INK, _FAINT, _ENTRY = "#111", "#666", "#1a56b0"
_HOUSE, _PATTERN_CELL, _ARROW = "#f1f4fa", "#fdf3c8", "#7a3fb0"
_PATTERN, _PLACED, _REMOVED = "#b9d4fa", "#9be0a5", "#f7a9a3"


def picture(
    grid: Grid,
    pattern: Pattern | None = None,
    placements: Sequence[Candidate] = (),
    removals: Sequence[Candidate] = (),
) -> str:
    """Draw a grid as SVG, with the pattern of a step and what follows from it."""
    pattern = pattern or Pattern(cells=[], houses=[], candidates=[], links=[])
    shapes = [
        *(_house(grid, house) for house in pattern["houses"]),
        *(_cell(cell) for cell in pattern["cells"]),
        *(_spot(grid, candidate, _PATTERN) for candidate in pattern["candidates"]),
        *(_spot(grid, candidate, _PLACED) for candidate in placements),
        *(_spot(grid, candidate, _REMOVED) for candidate in removals),
        *_lines(grid),
        *(_arrow(grid, link) for link in pattern["links"]),
        *_digits(grid),
    ]
    width = grid.side * _CELL + 2 * _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{width}" '
        f'viewBox="-{_MARGIN} -{_MARGIN} {width} {width}" font-family="sans-serif" '
        f'text-anchor="middle"><title>Sudoku</title>'
        f"{_block(-_MARGIN, -_MARGIN, width, width, '#fff')}{''.join(shapes)}</svg>"
    )


def paragraphs(lines: Iterable[str]) -> str:
    """Write lines of text as HTML."""
    return "".join(f"<p>{_escaped(line)}</p>" for line in lines)


def _escaped(text: str) -> str:
    from html import escape

    return escape(text)


def _block(x: int, y: int, width: int, height: int, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>'


def _text(x: float, y: float, text: object, size: float, fill: str) -> str:
    place = f'x="{x:.1f}" y="{y + 0.35 * size:.1f}"'
    return f'<text {place} font-size="{size:.1f}" fill="{fill}">{_escaped(str(text))}</text>'


def _cell(cell: Cell) -> str:
    x, y = (cell["column"] - 1) * _CELL, (cell["row"] - 1) * _CELL
    return _block(x, y, _CELL, _CELL, _PATTERN_CELL)


def _house(grid: Grid, house: House) -> str:
    rows, columns = {"row": (1, grid.side), "column": (grid.side, 1)}.get(house["kind"], grid.box)
    down, across = divmod(house["number"] - 1, grid.side // columns)
    width, height = columns * _CELL, rows * _CELL
    return _block(across * width, down * height, width, height, _HOUSE)


def _lines(grid: Grid) -> Iterator[str]:
    length = grid.side * _CELL
    for line in range(grid.side + 1):
        paths = f"M0 {line * _CELL}h{length}", f"M{line * _CELL} 0v{length}"
        for path, box_side in zip(paths, grid.box, strict=True):
            width = 0.4 if line % box_side else 2
            yield f'<path d="{path}" stroke="{_INK}" stroke-width="{width}"/>'
        if line:
            middle = (line - 0.5) * _CELL
            yield _text(middle, -_MARGIN / 2, line, 10, _FAINT)
            yield _text(-_MARGIN / 2, middle, line, 10, _FAINT)


def _mark_pitch(grid: Grid) -> float:
    return _CELL / max(grid.box)


def _mark_centre(grid: Grid, candidate: Candidate) -> tuple[float, float]:
    """Candidates are laid out in a cell as cells are in a box."""
    rows, columns = grid.box
    down, across = divmod(candidate["digit"] - 1, columns)
    x = candidate["column"] - 1 + (across + 0.5) / columns
    y = candidate["row"] - 1 + (down + 0.5) / rows
    return x * _CELL, y * _CELL


def _spot(grid: Grid, candidate: Candidate, fill: str) -> str:
    x, y = _mark_centre(grid, candidate)
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{_mark_pitch(grid) / 2:.1f}" fill="{fill}"/>'


def _arrow(grid: Grid, link: Link) -> str:
    start, end = (complex(*_mark_centre(grid, claim)) for claim in (link["from"], link["to"]))
    if start == end:
        return ""
    way = (end - start) / abs(end - start)
    gap = way * 0.4 * _mark_pitch(grid)
    tip = end - gap
    left, right = (tip - 5 * way * complex(math.cos(turn), math.sin(turn)) for turn in (-0.5, 0.5))
    tail, tip_at, left_at, right_at = (
        f"{point.real:.1f} {point.imag:.1f}" for point in (start + gap, tip, left, right)
    )
    path = f"M{tail}L{tip_at}M{left_at}L{tip_at}L{right_at}"
    return f'<path d="{path}" fill="none" stroke="{_ARROW}" stroke-width="1.2" opacity="0.7"/>'


def _digits(grid: Grid) -> Iterator[str]:
    symbols, givens, digits = grid.symbols, grid.givens.tolist(), grid.tolist()
    candidates, mark_size = grid.candidates(), 0.75 * _mark_pitch(grid)
    for row, column in product(range(grid.side), repeat=2):
        if digit := digits[row][column]:
            x, y = (column + 0.5) * _CELL, (row + 0.5) * _CELL
            ink = _INK if givens[row][column] else _ENTRY
            yield _text(x, y, symbols[digit - 1], 0.6 * _CELL, ink)
        elif grid.has_marks:
            for digit in candidates[row][column]:
                x, y = _mark_centre(grid, Candidate(row=row + 1, column=column + 1, digit=digit))
                yield _text(x, y, symbols[digit - 1], mark_size, _INK)
