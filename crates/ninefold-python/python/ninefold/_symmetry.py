"""The same puzzle in disguise: making disguises, and seeing through them.

Two grids are isomorphic if one becomes the other by relabelling digits, reordering bands, stacks
and the lines inside them, and transposing.
"""

from __future__ import annotations

from . import _native
from ._options import chosen, plan
from ._types import Bytes, Flags, Kind, Progress, Puzzles, Size


def shuffle(
    puzzle: Kind, seed: int | None = None, start: int = 0, *, size: Size | None = None
) -> Kind:
    """Return a random isomorph. The same `seed` and `start` carry the puzzle's solution along."""
    return _native.shuffle((puzzle, size), chosen(seed), start)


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
    return _native.shuffle_batch((grids, size), n, chosen(seed), start, plan(threads, progress))


def canonical(puzzle: Kind) -> Kind:
    """Return the row-minlex form of a 9x9 grid, which all its isomorphs share.

    >>> from ninefold import generate
    >>> puzzle = generate()
    >>> canonical(shuffle(puzzle)) == canonical(puzzle)
    True
    """
    return _native.canonical((puzzle, None))


def canonical_batch(
    grids: Puzzles, threads: int | None = None, *, progress: Progress = None
) -> Bytes:
    """Return the `canonical` form of each 9x9 grid."""
    return _native.canonical_batch((grids, None), plan(threads, progress))


def dedup_mask(
    grids: Puzzles,
    *,
    exclude: Puzzles = (),
    threads: int | None = None,
    progress: Progress = None,
) -> Flags:
    """Say of each 9x9 grid whether it is isomorphic to no earlier one, and to none in `exclude`."""
    return _native.dedup_mask((grids, None), (exclude, None), plan(threads, progress))


def dedup(
    grids: Puzzles,
    *,
    exclude: Puzzles = (),
    threads: int | None = None,
    progress: Progress = None,
) -> Bytes:
    """Return the grids that `dedup_mask` keeps, in their order."""
    array = _native.to_array((grids, None), plan(threads))
    return array[dedup_mask(array, exclude=exclude, threads=threads, progress=progress)]
