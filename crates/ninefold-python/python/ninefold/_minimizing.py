"""Taking givens out of puzzles."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict, overload

from . import _native
from ._masks import masked_counts
from ._native import Grid
from ._options import plan
from ._types import Bytes, Fpuzzles, Given, Kind, Progress, Puzzle, Puzzles, Size

if TYPE_CHECKING:
    from typing_extensions import Unpack


class _Minimizing(TypedDict, total=False):
    difficulty: str | None
    symmetry: str | None
    seed: int
    size: Size | None
    rules: str | None
    threads: int | None
    budget: int | None


@overload
def minimize(puzzle: Given[Kind], **options: Unpack[_Minimizing]) -> Kind: ...
@overload
def minimize(puzzle: Fpuzzles, **options: Unpack[_Minimizing]) -> Grid: ...
def minimize(
    puzzle: Puzzle,
    *,
    difficulty: str | None = None,
    symmetry: str | None = None,
    seed: int = 0,
    size: Size | None = None,
    rules: str | None = None,
    threads: int | None = None,
    budget: int | None = None,
) -> Puzzle:
    """Remove givens from a proper puzzle until each one left is needed.

    A variant loses needless clues too. It comes back as text if it was, and otherwise as a `Grid`.
    With `difficulty`, it keeps whatever it needs to be no harder than that level, and one that is
    harder already raises `ValueError`.

    Givens that `symmetry` maps to each other go or stay together. `seed` chooses the order in
    which they are tried. Above 16x16 some may be too hard to decide: they stay, with a warning.
    `GaveUp` is raised if it takes more nodes than `budget`. A player's entries play no part.

    >>> from ninefold import check
    >>> check(minimize("1234341221434321")).minimal
    True
    """
    order, how = (symmetry, seed), plan(threads, None, budget)
    return _native.minimize((puzzle, size, rules), difficulty, order, how)


def minimize_batch(
    puzzles: Puzzles,
    *,
    symmetry: str | None = None,
    seed: int = 0,
    size: Size | None = None,
    threads: int | None = None,
    progress: Progress = None,
    budget: int | None = None,
) -> tuple[Bytes, Bytes]:
    """Return what `minimize` gives for each puzzle, and the counts that `solve_batch` gives.

    Where the count is not 1 the puzzle is all zeros. Where a `budget` ran out, it is masked.
    """
    order, how = (symmetry, seed), plan(threads, progress, budget)
    found, counts = _native.minimize_batch((puzzles, size), order, how)
    return found, masked_counts(counts, budget)
