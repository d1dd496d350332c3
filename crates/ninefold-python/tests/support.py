"""Puzzles with known answers, a solver that shares no code with the package, and the command."""

import subprocess
import sys
from collections.abc import Iterator, Sequence

#: Arto Inkala's puzzle of 2012.
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
HARD_SOLVED = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
MEDIUM = "81.9..7.............58..9..9...16...4.3..2...75..94..2........934....85.58.....2."
SMALL = "1..4.4..2.4....1"
SMALL_SOLVED = "1234341221434321"
EMPTY = 81 * "."
CLASH = "11" + 79 * "."


def values(line: str) -> list[int]:
    return [0 if symbol == "." else int(symbol, 36) for symbol in line]


def naive_solutions(cells: Sequence[int], rows: int, columns: int) -> Iterator[list[int]]:
    """Every completion of a grid with no clash, whose boxes have these rows and columns."""
    side = rows * columns
    houses = [
        {("row", row), ("column", column), ("box", row // rows, column // columns)}
        for row, column in (divmod(cell, side) for cell in range(side * side))
    ]
    peers = [[peer for peer, its in enumerate(houses) if its & own] for own in houses]

    def complete(grid: list[int]) -> Iterator[list[int]]:
        options = {
            cell: set(range(1, side + 1)) - {grid[peer] for peer in peers[cell]}
            for cell, value in enumerate(grid)
            if not value
        }
        if not options:
            yield grid
            return
        cell = min(options, key=lambda cell: len(options[cell]))
        for digit in options[cell]:
            yield from complete([*grid[:cell], digit, *grid[cell + 1 :]])

    return complete(list(cells))


def command(*arguments: object, lines: Sequence[str] = ()) -> list[str]:
    """The lines that the `ninefold` command writes."""
    words = [sys.executable, "-m", "ninefold", *map(str, arguments)]
    run = subprocess.run(words, input="\n".join(lines), capture_output=True, text=True)
    assert run.returncode < 2, run.stderr
    return run.stdout.splitlines()
