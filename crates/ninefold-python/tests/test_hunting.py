"""Neighbours, patterns, hunts and measures."""

import json
import os
import signal
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pytest

import ninefold
from support import CLASH, EMPTY, HARD, HARD_SOLVED, MEDIUM, SMALL, command, naive_solutions, values

ROWS = [MEDIUM[start : start + 9] for start in range(0, 81, 9)]
MASK = np.array(values(MEDIUM)).reshape(9, 9) != 0
SHEET = pd.DataFrame(np.where(MASK, 1, np.nan))


def test_neighbours_are_those_of_a_naive_search_and_come_in_kind() -> None:
    cells, expected = values(SMALL), set()
    for gone in np.flatnonzero(cells):
        less = [*cells[:gone], 0, *cells[gone + 1 :]]
        solutions = np.array(list(naive_solutions(less, 2, 2)))
        for cell in np.flatnonzero(np.equal(less, 0)):
            digits = [digit for digit in range(1, 5) if (solutions[:, cell] == digit).sum() == 1]
            expected |= {(*less[:cell], digit, *less[cell + 1 :]) for digit in digits}
    found = ninefold.neighbours(cells)
    assert sorted(map(tuple, found)) == sorted(expected - {tuple(cells)})
    assert ninefold.neighbours(SMALL) == ninefold.to_strings(found)


@pytest.mark.parametrize("option", ["minimal", "distinct", "same_pattern"])
def test_a_batch_of_neighbours_is_that_of_the_command(option: str) -> None:
    puzzles, options = ninefold.to_strings(ninefold.generate_batch(4)[0]), {option: True}
    found, rows = ninefold.neighbours_batch(puzzles, **options)
    flag = "--" + option.replace("_", "-")
    assert ninefold.to_strings(found) == command("neighbours", flag, lines=puzzles) != []
    assert ninefold.to_strings(found[rows == 2]) == ninefold.neighbours(puzzles[2], **options)


@pytest.mark.parametrize(
    "pattern", [ROWS, MASK, MASK.tolist(), np.where(MASK, "#", "."), ninefold.Grid(MEDIUM), SHEET]
)
def test_a_pattern_is_any_kind_of_grid(pattern: Any) -> None:
    puzzles, _ = ninefold.generate_batch(2, pattern=pattern)
    assert ((puzzles != 0) == MASK.ravel()).all()
    assert ninefold.to_strings(puzzles)[1] == ninefold.generate(0, 1, pattern=MEDIUM)


def test_a_hunt_is_that_of_the_command() -> None:
    lines = command("hunt", "-n", 5, "--seed", 3, "--rating", 7.5, "--format", "json")
    expected = [ninefold.Find(*map(json.loads(it).get, ninefold.Find._fields)) for it in lines]
    assert list(ninefold.hunt(5, 3, rating=7.5)) == expected
    assert ninefold.hunt_batch(5, 3, rating=(7.5, None), threads=1).tolist() == expected


def test_a_hunt_resumes_from_finds_arrays_or_a_file(tmp_path: Path) -> None:
    whole, first = (ninefold.hunt_batch(n, 1, givens=21) for n in (9, 4))
    command("hunt", "-n", 4, "--seed", 1, "--givens", 21, "-o", tmp_path / "finds.csv")
    records = ninefold.read_records(tmp_path / "finds.csv")
    frames = pd.read_csv(tmp_path / "finds.csv", dtype=str), pd.DataFrame(first.tolist())
    for earlier in (first, first.tolist(), first.puzzles, records, *frames):
        assert list(ninefold.hunt(9, 1, givens=21, resume=earlier)) == whole.tolist()[4:]
    with pytest.raises(ValueError, match="does not meet the goal"):
        ninefold.hunt(givens=20, resume=first)


def test_a_walk_from_a_find_stays_in_its_family() -> None:
    start = next(ninefold.hunt(seed=1, givens=22))
    found = ninefold.hunt_batch(5, givens=21, start_from=[start])
    assert set(found.families) == {start.family}
    assert (
        ninefold.hunt_batch(5, givens=21, start_from=pd.DataFrame([start])).tolist()
        == found.tolist()
    )
    assert len(set(ninefold.hunt_batch(5, givens=22, family_size=1).families)) == 5


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_stops_a_hunt_and_leaves_its_best() -> None:
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    running = ninefold.hunt(seed=1, rating=11.9)
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            next(running)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)
    assert running.best is None or ninefold.count(running.best.puzzle) == 1


def test_an_interrupted_batch_hands_over_its_finds() -> None:
    shown = []

    def interrupt(done: int, _total: int) -> None:
        shown.append(done)
        if done > 0:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        ninefold.hunt_batch(10**7, givens=21, progress=interrupt)
    found = vars(caught.value)["finds"]
    assert len(ninefold.dedup(found.puzzles)) == len(found.families) >= shown[-1] > 0
    assert (ninefold.solve_batch(found.puzzles)[0] == found.solutions).all()


def test_a_value_of_the_wrong_kind_is_told_what_to_be() -> None:
    found: Any = ninefold.hunt_batch(2, givens=23)
    for call in (ninefold.analyze_batch, ninefold.shuffle_batch, ninefold.to_array):
        with pytest.raises(TypeError, match=r"pass its \.puzzles"):
            call(found)
    with pytest.raises(TypeError, match="number of seconds"):
        ninefold.hunt(givens=23, timeout="10m")


def test_a_hunt_that_falls_short_keeps_what_it_found() -> None:
    assert list(ninefold.hunt(rating=11.9, timeout=0.1)) == []
    assert ninefold.hunt_batch(0, givens=4, size=4).puzzles.shape == (0, 16)
    with pytest.warns(RuntimeWarning, match="of 99, then gave up"):
        found = ninefold.hunt_batch(99, givens=4, size=4, tries=50)
    assert 0 < len(found.puzzles) == len(ninefold.dedup(found.puzzles))
    with pytest.raises(ninefold.GaveUp):
        list(ninefold.hunt(givens=4, size=4, tries=50))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "needs a goal"),
        ({"givens": 16}, "at least 17"),
        ({"givens": 20, "n": -1}, "n must be"),
        ({"givens": 20, "timeout": 0}, "timeout must be"),
        ({"givens": 20, "start_from": [HARD, EMPTY]}, "row 1"),
        ({"givens": 20, "start_from": []}, "has no puzzle"),
        ({"givens": 20, "start_from": __file__}, "pass ninefold.read_records"),
        ({"givens": 20, "resume": Path("finds.csv")}, "pass ninefold.read_records"),
        ({"pattern": __file__}, "read_text"),
        ({"pattern": 18 * "." + 63 * "x"}, "rows 1 and 2"),
    ],
)
def test_a_bad_hunt_is_refused_before_it_is_asked(options: dict[str, Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        ninefold.hunt(**options)


def test_measures_are_those_of_the_command() -> None:
    grids, names = [HARD, MEDIUM, HARD_SOLVED], ninefold.Analyses._fields[:-1]
    rows = [json.loads(line) for line in command("analyze", "--format", "json", lines=grids)]
    expected = [[row[name] for name in names] for row in rows]
    assert [list(ninefold.analyze(grid)[:6]) for grid in grids] == expected
    batch = ninefold.analyze_batch([*grids, EMPTY, CLASH])
    with_improper = np.array([*expected, 6 * [None], 6 * [None]], dtype=float)
    np.testing.assert_array_equal(np.transpose(batch[:6]), with_improper)
    assert batch.counts.tolist() == [1, 1, 1, 2, 0]


def test_measures_by_name() -> None:
    assert ninefold.analyze(HARD, "te_depth") == ninefold.Analysis(te_depth=2)
    full = ninefold.analyze(HARD_SOLVED, ["unavoidable_sets"])
    assert len(full.unavoidable_sets) == sum(full.unavoidables_by_size.values())
    assert ninefold.analyze_batch([HARD], budget=1).counts.mask.all()
    with pytest.raises(ninefold.MultipleSolutions):
        ninefold.analyze(EMPTY)
    with pytest.raises(ValueError, match="row 1"):
        ninefold.analyze_batch([HARD_SOLVED, HARD], "unavoidables")


def test_written_finds_keep_their_families_and_count_for_the_best(tmp_path: Path) -> None:
    finds = ninefold.hunt_batch(5, 1, rating=7)
    ninefold.write(finds, tmp_path / "finds.csv")
    records = list(ninefold.read_records(tmp_path / "finds.csv"))
    assert [it.fields["family"] for it in records] == finds.families.tolist()
    best = ninefold.hunt(rating=7, resume=records).best
    assert best is not None
    assert best.rating == finds.ratings.max()
