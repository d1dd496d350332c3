"""Checking puzzles, and marking attempts at them."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from . import _native
from ._masks import masked
from ._options import plan
from ._types import (
    Breach,
    Bytes,
    Flags,
    Integers,
    Progress,
    Puzzle,
    Puzzles,
    RulesColumn,
    Size,
    WrongEntry,
)


class Diagnosis(NamedTuple):
    """The state of a puzzle."""

    #: "unique", "multiple" or "none".
    verdict: str
    givens: int
    #: Whether every given and clue is needed. None unless it is proper and this could be decided.
    minimal: bool | None
    #: What is wrong and what would mend it, in words.
    text: str
    #: All of it as data, as `ninefold check --format json` has it.
    details: dict[str, Any]

    def __str__(self) -> str:
        return self.text


def check(
    puzzle: Puzzle,
    limit: int | None = 1000,
    *,
    size: Size | None = None,
    rules: str | None = None,
    threads: int | None = None,
    budget: int | None = None,
) -> Diagnosis:
    """Find out whether a puzzle is proper, and if not, what would mend it.

    Solutions are counted up to `limit`. `details["repairs"]` has each change of one given that
    makes the puzzle proper. For a variant, `details` also has the `breaches` of its rules, its
    `suspect_clues`, or its `needless_clues` and `needless_givens`. `GaveUp` is raised if the
    verdict needs more nodes than `budget`.

    >>> check("1..1.4....4.4...").verdict
    'none'
    """
    found, text = _native.check((puzzle, size, rules), limit, plan(threads, None, budget))
    return Diagnosis(found["verdict"], found["givens"], found.get("minimal"), text, found)


def candidates(
    puzzle: Puzzle,
    *,
    size: Size | None = None,
    rules: str | None = None,
    threads: int | None = None,
    budget: int | None = None,
) -> list[list[list[int]]]:
    """Return each cell's digits that occur in some solution, row by row.

    Raises `NoSolution`, or `GaveUp` if all its searches need more nodes than `budget`.

    >>> candidates("1..4.4..2.......")[1]
    [[3], [4], [1, 2], [1, 2]]
    """
    return _native.candidates((puzzle, size, rules), plan(threads, None, budget))


class Checks(NamedTuple):
    """The state of each puzzle of a batch."""

    #: Its solutions: 0, 1, or 2 for several.
    counts: Bytes
    givens: Integers
    #: Whether it is proper and every given is proved to be needed.
    minimal: Flags


def check_batch(
    puzzles: Puzzles,
    *,
    size: Size | None = None,
    rules: RulesColumn = None,
    threads: int | None = None,
    progress: Progress = None,
    budget: int | None = None,
) -> Checks:
    """Check every puzzle. `check` says more about those that are at fault.

    With a `budget` of nodes for each puzzle, the rows of those that used it up are masked.
    """
    counts, givens, minimal = _native.check_batch(
        (puzzles, size, rules), plan(threads, progress, budget)
    )
    if budget is None:
        return Checks(counts, givens, minimal)
    gave_up = counts > 2
    return Checks(masked(counts, gave_up), masked(givens, gave_up), masked(minimal, gave_up))


class Marking(NamedTuple):
    """How an attempt fared."""

    #: "correct", "incomplete", "wrong", or "unsolvable" if the puzzle has no solution.
    outcome: str
    cells: int
    #: The cells that the puzzle leaves blank.
    blanks: int
    #: The blanks that the attempt fills rightly.
    right: int
    #: The blanks that it leaves blank.
    unfilled: int
    #: Its wrong digits, including any written over a given.
    wrong: list[WrongEntry]
    text: str
    #: The rules of a variant that it breaks.
    breaches: Sequence[Breach] = ()

    def __str__(self) -> str:
        return self.text


def mark(
    puzzle: Puzzle,
    attempt: Puzzle,
    *,
    size: Size | None = None,
    rules: str | None = None,
    budget: int | None = None,
) -> Marking:
    """Mark a partial or full attempt. Any valid completion of the puzzle is right.

    Text may be a whole reply, of which the last grid that is not just the puzzle again is marked.

    >>> mark("1..4.4..2.4....1", "12343412........").outcome
    'incomplete'
    """
    found, text = _native.mark((puzzle, size, rules), attempt, budget)
    return Marking(**found, text=text)


class Markings(NamedTuple):
    """How each attempt of a batch fared, and all of them together."""

    #: Whether it is a solution.
    correct: Flags
    #: The cells that its puzzle leaves blank.
    blanks: Integers
    #: The blanks that it fills rightly.
    right: Integers
    #: The number of its wrong digits.
    wrong: Integers
    #: The share of attempts that are solutions.
    exact_accuracy: float
    #: The share of blanks that were filled rightly.
    blank_accuracy: float
    #: The share of all cells that are right, givens included.
    cell_accuracy: float


def mark_batch(
    puzzles: Puzzles,
    attempts: Puzzles | Iterable[Puzzle | None],
    *,
    size: Size | None = None,
    rules: RulesColumn = None,
    threads: int | None = None,
    progress: Progress = None,
    budget: int | None = None,
) -> Markings:
    """Mark each attempt against its puzzle, as when scoring a model's answers.

    `attempts` is one column. Whole rows of a table are refused, as they may hold the solution too.
    An attempt that cannot be read fills nothing, and a warning tells of it. With a `budget` of
    nodes for each puzzle, those that used it up are masked, and left out of the accuracies.
    """
    rows, accuracies, unreadable, cause = _native.mark_batch(
        (puzzles, size, rules), attempts, plan(threads, progress, budget)
    )
    gave_up, *numbers = rows.reshape(-1, 5).T.astype("int64")
    if unreadable:
        share, first = f"{len(set(unreadable))} of {len(gave_up)}", min(unreadable)
        message = f"{share} attempts are not grids and fill nothing; the first is in row {first}"
        warnings.warn(f"{message}: {cause}" if cause else message, RuntimeWarning, stacklevel=2)
    if budget is not None:
        numbers = [masked(column, gave_up != 0) for column in numbers]
    correct, blanks, right, wrong = numbers
    return Markings(correct != 0, blanks, right, wrong, *accuracies)
