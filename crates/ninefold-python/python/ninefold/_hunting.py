"""Finding rare puzzles by walking from one to the next."""

from __future__ import annotations

import sys
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import inf, isnan
from numbers import Real
from time import monotonic
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypedDict, cast

from . import _native
from ._files import Record, to_strings
from ._native import GaveUp, Grid
from ._options import (
    has_puzzle,
    option_texts,
    pattern_text,
    plan,
    refuse_path,
    rows_of,
    seed_or_random,
    span_text,
)
from ._types import Bytes, Floats, Names, Progress, Puzzle, Puzzles, Size, Span

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Find(NamedTuple):
    """A puzzle that a hunt has found."""

    puzzle: str
    solution: str
    #: The finds of one family are close relatives, so a data set keeps them on one side of a split.
    family: str
    #: Its rating, if the hunt was for one.
    rating: float | None


class Finds(NamedTuple):
    """Some finds, as columns. There are `len(finds.puzzles)` of them."""

    #: Of shape (n, cells).
    puzzles: Bytes
    solutions: Bytes
    families: Names
    #: NaN unless the hunt was for a rating.
    ratings: Floats

    def tolist(self) -> list[Find]:
        """Return each as a `Find`, which is also what `pandas.DataFrame` takes."""
        ratings = [None if isnan(rating) else rating for rating in self.ratings.tolist()]
        columns = to_strings(self.puzzles), to_strings(self.solutions), self.families.tolist()
        return [Find(*row) for row in zip(*columns, ratings, strict=True)]


class Best(NamedTuple):
    """The puzzle of a hunt that is nearest to its goal, or furthest beyond it."""

    puzzle: str
    rating: float | None
    #: Such as "rated 9.4, 22 givens".
    text: str

    def __str__(self) -> str:
        return self.text


#: Puzzles. A `Find`, and a `Record` or a data frame that has "family", bring their families.
Known: TypeAlias = "Puzzles | Finds | Iterable[Find | Record]"


class Hunt(Iterator[Find]):
    """The iterator that `hunt` gives. After a `KeyboardInterrupt` it goes on where it was."""

    def __init__(
        self, hunter: _native.Hunter, n: int | None, timeout: float | None, threads: int | None
    ) -> None:
        self._hunter, self._threads = hunter, threads
        self._missing = sys.maxsize if n is None else min(n, sys.maxsize) - hunter.earlier
        self._deadline = inf if timeout is None else monotonic() + timeout
        self._waiting: deque[tuple[str, str, str, float | None]] = deque()

    @property
    def best(self) -> Best | None:
        """The best puzzle so far, even if it falls short of the goal."""
        best = self._hunter.best()
        return None if best is None else Best(*best)

    def __next__(self) -> Find:
        while self._missing > 0 and not self._waiting:
            self._waiting.extend(self._hunter.take())
            if not self._waiting and self._gather() is None:
                raise StopIteration
        if self._missing <= 0:
            raise StopIteration
        self._missing -= 1
        return Find(*self._waiting.popleft())

    def _gather(self) -> int | None:
        """Work for a moment, and say how many finds wait to be taken, unless the time is up."""
        is_late = monotonic() >= self._deadline
        return self._hunter.gather(max(self._missing, 0), is_late, plan(self._threads))

    def _collect(self, show_missing: Callable[[int], object]) -> tuple[Finds, GaveUp | None]:
        """All the finds of a hunt that has given none yet, and why if it gave up."""
        try:
            while (held := self._gather()) is not None and held < self._missing:
                show_missing(self._missing - held)
        except GaveUp as why:
            return self._columns(), why
        except BaseException as interrupt:
            self._deadline = -inf
            with suppress(GaveUp):
                while (held := self._gather()) is not None and held < self._missing:
                    pass
            cast("Any", interrupt).finds = self._columns()
            raise
        return self._columns(), None

    def _columns(self) -> Finds:
        import numpy as np

        puzzles, solutions, families, ratings = self._hunter.take_columns()
        return Finds(puzzles, solutions, np.array(families, str), np.array(ratings, float))


def hunt(
    n: int | None = None,
    seed: int | None = None,
    *,
    givens: Span = None,
    rating: Span = None,
    pattern: Puzzle | None = None,
    start_from: Known | None = None,
    resume: Known = (),
    family_size: int | None = None,
    timeout: float | None = None,
    tries: int | None = None,
    size: Size | None = None,
    threads: int | None = None,
) -> Hunt:
    """Iterate over rare puzzles as they are found: `n` of them, or without end.

    No two are isomorphic. A seed gives the same finds as on the command line.

    - `givens`, `rating`, `pattern`: the goal, as for `generate_batch`, except that a single rating
      is the lowest that will do.
    - `start_from`: puzzles to walk from, in place of random ones.
    - `resume`: the finds of an earlier run. They count towards `n`, and only new ones are given.
    - `family_size`: the most finds of one family. With 1, no two are related.
    - `timeout`: the seconds after which it ends.
    - `tries`: how many walks in a row may find nothing new before `GaveUp` is raised. By default
      that is 1,000, and with a `timeout` there is no limit.

    >>> [81 - find.puzzle.count(".") for find in hunt(2, seed=1, givens=20)]
    [20, 20]
    """
    if n is not None and n < 0:
        raise ValueError(f"n must be None or from 0, not {n}")
    if not isinstance(cast("object", timeout), Real | None):
        raise TypeError(f"timeout must be None or a number of seconds, not {timeout!r}")
    if timeout is not None and not timeout > 0:
        raise ValueError(f"timeout must be None or above 0, not {timeout}")
    options = option_texts(
        size=size,
        givens=span_text(givens),
        rating=span_text(rating) if isinstance(rating, tuple | list | range) else rating,
        pattern=pattern_text(pattern),
        family_size=family_size,
        tries=2**64 - 1 if tries is None and timeout is not None else tries,
    )
    starts = [] if start_from is None else known_puzzles(start_from, "start_from", size)
    if start_from is not None and not starts:
        raise ValueError("start_from has no puzzle: leave it out to walk from random ones")
    earlier = known_puzzles(resume, "resume", size)
    hunter = _native.Hunter(
        options, seed_or_random(seed), (starts, size, None, None), (earlier, size, None, None)
    )
    return Hunt(hunter, n, timeout, threads)


class _Options(TypedDict, total=False):
    givens: Span
    rating: Span
    pattern: Puzzle | None
    start_from: Known | None
    resume: Known
    family_size: int | None
    timeout: float | None
    tries: int | None
    size: Size | None
    threads: int | None


def hunt_batch(
    n: int, seed: int | None = 0, *, progress: Progress = None, **options: Unpack[_Options]
) -> Finds:
    """Return what `hunt` finds with these options, as arrays.

    There are fewer than `n` if its `timeout` ends it, or with a warning if it gives up. An
    interrupt, or an exception from `progress`, has those so far as its attribute `finds`.

    >>> hunt_batch(3, givens=20).puzzles.shape
    (3, 81)
    """
    report = plan(None, progress)[1] or (lambda _done, _total: None)
    found, gave_up = hunt(n, seed, **options)._collect(lambda missing: report(n - missing, n))
    if gave_up is not None:
        message = f"found {len(found.puzzles)} of {n}, then {gave_up}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    report(n, n)
    return found


def known_puzzles(known: Known, option: str, size: Size | None) -> list[Puzzle | Record]:
    """The same, with each `Find` or row of a frame as the record that the command would write."""
    refuse_path(known, option, "ninefold.read_records({})")
    if isinstance(known, str | Grid) or has_puzzle(known):
        known = [known]
    if hasattr(known, "to_dict") and "puzzle" in getattr(known, "columns", ()):
        return [_record(row, size) for row in cast("Any", known).to_dict("records")]
    items = rows_of(known)
    return [_record(item._asdict(), size) if isinstance(item, Find) else item for item in items]


def _record(row: dict[str, Any], size: Size | None) -> Record:
    fields = option_texts(family=row.get("family"), rating=row.get("rating"))
    # These are how pandas spells an empty cell.
    stated = {name: text for name, text in fields if text not in ("", "nan", "<NA>")}
    return Record(Grid(row["puzzle"], size), None, 1, stated)
