"""Steps, hints and lessons."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from . import _drawing, _native
from ._native import GaveUp, Grid, Improper
from ._options import name_list, plan, rows_of
from ._types import (
    Candidate,
    Cell,
    Mistake,
    Pattern,
    Progress,
    Puzzle,
    Puzzles,
    RulesColumn,
    Size,
    Techniques,
)


class Step(NamedTuple):
    """One deduction, with rows and columns counted from 1. It draws itself in a notebook."""

    #: One of `TECHNIQUES`.
    technique: str
    rating: float
    #: The reason and the move, in plain words.
    text: str
    #: The links of a chain that is long or branches. Other steps have none.
    proof: list[str]
    placements: list[Candidate]
    removals: list[Candidate]
    pattern: Pattern
    #: The position that it argues from, with the candidates that earlier steps have left.
    grid: Grid
    #: A chain of the teaching ladder, in the notation of the forums.
    eureka: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """Return it for `json.dumps`, as the command's JSON has it: without the `grid`."""
        members = self._asdict().items()
        return {name: value for name, value in members if name != "grid" and value is not None}

    def __str__(self) -> str:
        return "\n  ".join([self.text, *self.proof])

    def __repr__(self) -> str:
        return f"Step(technique={self.technique!r}, rating={self.rating}, text={self.text!r}, ...)"

    def _repr_html_(self) -> str:
        picture = _drawing.picture(self.grid, self.pattern, self.placements, self.removals)
        return picture + _drawing.paragraphs(filter(None, [self.text, *self.proof, self.eureka]))


class Hint(NamedTuple):
    """What to tell a player, in three degrees that give away more and more."""

    #: "step", "mistake" if the position has some, or "solved".
    kind: str
    #: Where to look.
    look: str
    #: What to look for.
    technique: str
    #: The move and its reason.
    action: str
    #: The cells that `look` speaks of.
    cells: list[Cell]
    #: The last step changes what the player sees. Any others remove candidates that it needs gone.
    steps: list[Step]
    mistakes: list[Mistake]

    def to_dict(self) -> dict[str, Any]:
        """Return it for `json.dumps`, with each step as `Step.to_dict` gives it."""
        return self._asdict() | {"steps": [step.to_dict() for step in self.steps]}

    def __str__(self) -> str:
        return self.action

    def _repr_html_(self) -> str:
        pictures = "".join(step._repr_html_() for step in self.steps)
        return pictures or _drawing.paragraphs(self.action.splitlines())


def explain(
    puzzle: Puzzle,
    *,
    ladder: str = "teaching",
    shortest: bool = False,
    only: Techniques | None = None,
    without: Techniques = (),
    size: Size | None = None,
    rules: str | None = None,
    budget: int | None = None,
) -> list[Step]:
    """Return the steps that solve a proper puzzle: none needless, and none harder than it needs.

    - `ladder`: "explainer" gives the steps of Sudoku Explainer, from which `rate` comes.
    - `shortest`: search for the fewest advanced steps, however hard they are.
    - `only`, `without`: the `TECHNIQUES` that may be used beside singles, or that may not.

    Where those fail, or once the `budget` is spent, a "trial" step gives a digit away.

    >>> explain("1..4.41.2..3.32.")[0].technique
    'hidden-single'
    """
    teacher = _teacher(only, without, ladder, shortest)
    return _steps(*_native.explain((puzzle, size, rules), teacher, budget))


def explain_batch(
    puzzles: Puzzles,
    threads: int | None = None,
    *,
    ladder: str = "teaching",
    shortest: bool = False,
    only: Techniques | None = None,
    without: Techniques = (),
    size: Size | None = None,
    rules: RulesColumn = None,
    progress: Progress = None,
    budget: int | None = None,
) -> list[list[Step] | Improper | GaveUp]:
    """Return what `explain` gives for each puzzle, or else the exception that it would raise.

    >>> steps, error = explain_batch(["1..4.41.2..3.32.", 16 * "."])
    >>> len(steps), type(error).__name__
    (8, 'MultipleSolutions')
    """
    teacher, how = _teacher(only, without, ladder, shortest), plan(threads, progress, budget)
    answers = _native.explain_batch((rows_of(puzzles), size, None, rules), teacher, how)
    return [it if isinstance(it, Exception) else _steps(*it) for it in answers]


def hint(
    puzzle: Puzzle,
    entries: Puzzle | None = None,
    marks: Mapping[tuple[int, int], Iterable[int]] | None = None,
    *,
    ladder: str = "teaching",
    only: Techniques | None = None,
    without: Techniques = (),
    size: Size | None = None,
    rules: str | None = None,
    budget: int | None = None,
) -> Hint:
    """Return a player's mistakes, or else the simplest way to the next digit.

    See `Grid` for `entries` and `marks`, and `explain` for the other options.

    >>> hint("1..4.41.2..3.32.", entries=".3..............").kind
    'mistake'
    """
    position = Grid(puzzle, size, entries=entries, marks=marks, rules=rules)
    return _hint(*_native.hint((position, None, None), _teacher(only, without, ladder), budget))


def hint_batch(
    puzzles: Puzzles,
    entries: Puzzles | None = None,
    *,
    ladder: str = "teaching",
    only: Techniques | None = None,
    without: Techniques = (),
    size: Size | None = None,
    rules: RulesColumn = None,
    threads: int | None = None,
    progress: Progress = None,
    budget: int | None = None,
) -> list[Hint | Improper | GaveUp]:
    """Return what `hint` gives for each puzzle, or else the exception that it would raise.

    `entries` has a grid for each puzzle. For pencil marks, make each puzzle a `Grid`.

    >>> [hint.kind for hint in hint_batch(2 * ["1..4.41.2..3.32."], [16 * ".", ".3" + 14 * "."])]
    ['step', 'mistake']
    """
    if entries is not None:
        rows = list(zip(rows_of(puzzles), rows_of(entries), strict=True))
        texts = _native.each_rules(rules, len(rows))
        puzzles = [
            Grid(puzzle, size, entries=own, rules=text)
            for (puzzle, own), text in zip(rows, texts, strict=True)
        ]
        rules = None
    teacher, how = _teacher(only, without, ladder), plan(threads, progress, budget)
    answers = _native.hint_batch((rows_of(puzzles), size, None, rules), teacher, how)
    return [it if isinstance(it, Exception) else _hint(*it) for it in answers]


def steps(
    puzzle: Puzzle,
    entries: Puzzle | None = None,
    marks: Mapping[tuple[int, int], Iterable[int]] | None = None,
    *,
    technique: str | None = None,
    only: Techniques | None = None,
    without: Techniques = (),
    size: Size | None = None,
    rules: str | None = None,
    budget: int | None = None,
) -> list[Step]:
    """Return every step that applies at a position, easiest first, or those of one `technique`.

    A position with a mistake raises `NoSolution`.

    >>> len(steps("1..4.41.2..3.32.", technique="naked-single"))
    8
    """
    position = Grid(puzzle, size, entries=entries, marks=marks, rules=rules)
    found = _native.steps((position, None, None), technique, _teacher(only, without), budget)
    return [Step(**step, grid=position) for step in found]


class Lesson(NamedTuple):
    """How to spot a technique and why it works. It draws its example in a notebook."""

    title: str
    text: str
    example: Step

    def _repr_html_(self) -> str:
        return _drawing.paragraphs([f"{self.title}. {self.text}"]) + self.example._repr_html_()


def lesson(technique: str) -> Lesson:
    """Return the lesson on a technique of the teaching ladder.

    >>> lesson("x-wing").example.technique
    'x-wing'
    """
    title, text, example = _native.lesson(technique)
    return Lesson(title, text, *_steps(*example))


def _teacher(
    only: Techniques | None, without: Techniques, ladder: str = "teaching", shortest: bool = False
) -> dict[str, Any] | None:
    known, unknown = None if only is None else name_list(only), name_list(without)
    if known is None and not unknown and ladder == "teaching" and not shortest:
        return None
    return {"ladder": ladder, "shortest": shortest, "only": known, "without": unknown}


def _steps(found: list[dict[str, Any]], grids: list[Grid]) -> list[Step]:
    return [Step(**step, grid=grid) for step, grid in zip(found, grids, strict=True)]


def _hint(found: dict[str, Any], grids: list[Grid]) -> Hint:
    found["steps"] = _steps(found["steps"], grids)
    return Hint(**found)
