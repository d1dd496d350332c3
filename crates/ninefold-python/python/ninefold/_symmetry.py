"""The same puzzle in disguise: making disguises, and seeing through them.

Two grids are isomorphic if one becomes the other by relabelling digits, reordering bands, stacks
and the lines inside them, and transposing if the boxes are square.
"""

from __future__ import annotations

from typing import overload

from . import _native
from ._files import Record
from ._options import plan, refuse_path, seed_or_random
from ._types import Bytes, Flags, Given, Kind, Progress, Puzzle, Puzzles, Size


@overload
def shuffle(puzzle: Record, seed: int | None = None, start: int = 0) -> Record: ...  # type: ignore[overload-overlap]
@overload
def shuffle(
    puzzle: Given[Kind], seed: int | None = None, start: int = 0, *, size: Size | None = None
) -> Kind: ...
def shuffle(
    puzzle: Puzzle, seed: int | None = None, start: int = 0, *, size: Size | None = None
) -> Puzzle:
    """Return a random isomorph. The same `seed` and `start` carry the puzzle's solution along.

    Of a `Record`, the solution and every grid in the fields are disguised with the puzzle.
    """
    if isinstance(puzzle, Record):
        image, solution, line, fields = _native.shuffle_record(puzzle, seed_or_random(seed), start)
        return Record(image, solution, line, dict(fields))
    return _native.shuffle((puzzle, size, None), seed_or_random(seed), start)


def shuffle_batch(
    grids: Puzzles,
    n: int = 1,
    *,
    seed: int | None = 0,
    start: int = 0,
    size: Size | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Bytes:
    """Return `n` random isomorphs of each grid in turn.

    Row i of the result is shuffled as by `shuffle(grid, seed, start + i)`, so the same call on
    the solutions gives the solutions of the result.
    """
    return _native.shuffle_batch(
        (grids, size), n, seed_or_random(seed), start, plan(threads, progress)
    )


def canonical(puzzle: Given[Kind], *, size: Size | None = None) -> Kind:
    """Return the row-minlex form of a grid up to 9x9, which all its isomorphs share.

    It is that of the givens: a player's entries and marks play no part.

    >>> from ninefold import generate
    >>> puzzle = generate()
    >>> canonical(shuffle(puzzle)) == canonical(puzzle)
    True
    """
    return _native.canonical((puzzle, size, None))


def canonical_batch(
    grids: Puzzles,
    threads: int | None = None,
    *,
    size: Size | None = None,
    progress: Progress = None,
) -> Bytes:
    """Return the `canonical` form of each grid."""
    return _native.canonical_batch((grids, size), plan(threads, progress))


def dedup_mask(
    grids: Puzzles,
    *,
    exclude: Puzzles = (),
    size: Size | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Flags:
    """Say of each grid whether it is isomorphic to no earlier one, and to none in `exclude`.

    A variant or a grid of another size in `exclude` is passed over, since it equals none of them.
    """
    refuse_path(exclude, "exclude", "ninefold.read({})")
    return _native.dedup_mask((grids, size), (exclude, size), plan(threads, progress))


def dedup(
    grids: Puzzles,
    *,
    exclude: Puzzles = (),
    size: Size | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Bytes:
    """Return the givens of the grids that `dedup_mask` keeps, in their order."""
    refuse_path(exclude, "exclude", "ninefold.read({})")
    givens, is_first = _native.dedup((grids, size), (exclude, size), plan(threads, progress))
    return givens[is_first]
