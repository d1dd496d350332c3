"""Variants, against the plain solver of `support` and a filter for each rule."""

import io
import json
import math
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import ninefold
from ninefold import clues
from support import SMALL, SMALL_SOLVED, command, naive_solutions, values

ALL = list(naive_solutions(16 * [0], 2, 2))
KILLER = {
    "size": 4,
    "grid": [[{}, {}, {}, {}] for _ in range(4)],
    "killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}],
}


def is_diagonal(grid: list[int]) -> bool:
    return len(set(grid[::5])) == len(set(grid[3:13:3])) == 4


@pytest.mark.parametrize(
    ("clue", "holds"),
    [
        ("diagonal", is_diagonal),
        (clues.cage("r1c1 r2c3", 4), lambda g: {g[0], g[6]} == {1, 3}),
        (clues.cage([(1, 1), (2, 3)]), lambda g: g[0] != g[6]),
        ([clues.odd((1, 2)), clues.even("R2C1")], lambda g: g[1] % 2 > g[4] % 2),
        (clues.white_dot("r1c1, r1c2"), lambda g: abs(g[0] - g[1]) == 1),
        (clues.black_dot("r1c1 r1c2", 3), lambda g: {g[0], g[1]} == {1, 3}),
        (clues.v("r1c1 r1c2"), lambda g: g[0] + g[1] == 5),
        (clues.x("r1c1 r1c2"), lambda g: False),
        (clues.greater_than("r1c2 r1c1"), lambda g: g[1] > g[0]),
        (clues.quadruple("r2c2", [1, 1]), lambda g: [*g[5:7], *g[9:11]].count(1) == 2),
        (clues.clone("r1c1 r1c2", "r3c3 r3c4"), lambda g: g[:2] == g[10:12]),
        (clues.thermometer("r1c3 r1c2 r2c1"), lambda g: g[2] < g[1] < g[4]),
        (clues.arrow("r1c1", "r1c2 r2c3"), lambda g: g[0] == g[1] + g[6]),
        (
            clues.arrow("r1c1 r1c2", "r2c2 r2c3 r3c3 r3c2"),
            lambda g: 10 * g[0] + g[1] == g[5] + g[6] + g[9] + g[10],
        ),
        (clues.whispers("r1c1 r1c2", 3), lambda g: abs(g[0] - g[1]) == 3),
        (clues.renban("r1c1 r1c2 r1c3"), lambda g: g[3] in (1, 4)),
        (clues.palindrome("r1c1 r2c2 r2c3"), lambda g: g[0] == g[6]),
        (clues.between("r1c1 r1c2 r1c3"), lambda g: sorted(g[:3])[1] == g[1]),
        (clues.region_sum("r1c1 r1c2 r1c3"), lambda g: g[0] + g[1] == g[2]),
        (clues.sandwich("left", 1, 5), lambda g: {g[0], g[3]} == {1, 4}),
        (clues.x_sum("bottom", 2, 1), lambda g: g[13] == 1),
        (clues.skyscraper("right", 2, 1), lambda g: g[7] == 4),
        (clues.little_killer("r1c2", "down-right", 7), lambda g: g[1] + g[6] + g[11] == 7),
        (clues.pair("r1c1 r4c4", lambda a, b: a == b + 2), lambda g: g[0] == g[15] + 2),
        (clues.pair("r1c1 r4c4", [(1, 1), (2, 3)]), lambda g: g[::15] in ([1, 1], [2, 3])),
        (clues.weighted_sum("r1c1 r4c4", 1, [2, -1]), lambda g: 2 * g[0] - g[15] == 1),
        (clues.tuples("r1c1 r1c2 r1c3", [(4, 1, 2)]), lambda g: g[:3] == [4, 1, 2]),
        (clues.clue("zipper", "r1c1 r1c2 r1c3"), lambda g: g[0] + g[2] == g[1]),
    ],
)
def test_a_clue_keeps_the_grids_that_it_should(
    clue: Any, holds: Callable[[list[int]], bool]
) -> None:
    puzzle = ninefold.variant(clue, size=4)
    found = [values(str(grid)) for grid in ninefold.solutions(puzzle)]
    assert sorted(found) == sorted(filter(holds, ALL))
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle == ninefold.variant(puzzle.clues, size=4)
    assert ninefold.count(str(puzzle)) == ninefold.count(16 * [0], rules=puzzle.rules) == len(found)


def test_regions_and_sides_without_boxes() -> None:
    assert ninefold.count(ninefold.variant(size=4, boxes=False)) == 576
    first_row = [1, 2, 3, 4, 5, *20 * [0]]
    latin = ninefold.variant(givens=first_row, size=5)
    assert ninefold.count(latin) == ninefold.count(first_row, rules="no-boxes") == 161280 // 120
    jigsaw = ninefold.variant(regions="AAAB CABB CCDB CDDD", size=4)
    assert jigsaw.regions == [[1, 1, 1, 2], [3, 1, 2, 2], [3, 3, 4, 2], [3, 4, 4, 4]]
    assert all(grid.tolist()[0][3] == grid.tolist()[1][1] for grid in ninefold.solutions(jigsaw))
    more = ninefold.variant(clues.odd("r1c1"), givens=jigsaw)
    assert 2 * ninefold.count(more) == ninefold.count(jigsaw) > 0
    for puzzle in (latin, more, ninefold.variant("antiking", "diagonal", size="3x2")):
        assert pickle.loads(pickle.dumps(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ninefold.variant(clues.cage("r1c1 r10c1")), "r10c1, which is off"),
        (lambda: ninefold.variant(clues.sandwich("top", 10, 5)), "r1c10, which is off"),
        (lambda: ninefold.variant(clues.clue("cave", "r1c1")), '"cave" is not a rule'),
        (lambda: ninefold.variant(regions="AB"), "2 labels"),
        (lambda: clues.cage("a1 b2"), "'a1' is not a cell"),
        (lambda: clues.tuples("r1c1 r1c2", [(1,)]), "cannot hold"),
        (lambda: ninefold.solve(SMALL, rules="killer"), "not a rule for the whole grid"),
        (lambda: ninefold.solve(KILLER | {"spiral": [1]}), "spiral"),
        (lambda: ninefold.solve_batch([SMALL], rules=["diagonal", None]), "rules for 2 rows"),
        (lambda: ninefold.solve_batch([SMALL, SMALL], rules=[None, "spiral"]), "spiral"),
    ],
)
def test_a_mistake_is_named(call: Callable[[], object], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize(
    "call",
    [
        ninefold.shuffle,
        ninefold.canonical,
        lambda puzzle: ninefold.solve(puzzle, engine="dlx"),
        lambda puzzle: ninefold.compare(puzzle),
        lambda puzzle: ninefold.explain(puzzle, ladder="explainer"),
        lambda puzzle: ninefold.to_text([puzzle], "grid"),
        lambda puzzle: ninefold.read_batch(io.StringIO(str(puzzle))),
        *(
            lambda puzzle, name=name: getattr(ninefold, name)([puzzle])
            for name in ["shuffle_batch", "dedup", "minimize_batch", "to_array", "to_strings"]
        ),
    ],
)
def test_a_call_that_would_lose_the_rules_refuses(call: Callable[[object], object]) -> None:
    with pytest.raises(ValueError, match=r"cage|variant"):
        call(ninefold.variant(clues.cage("r1c1 r1c2", 3), givens=SMALL))


def test_every_form_carries_the_rules() -> None:
    puzzle = ninefold.Grid(KILLER)
    expected = sum(grid[0] + grid[1] == 3 for grid in ALL)
    for form in (KILLER, json.dumps(KILLER), ".Shape~4x4.Cage~3~R1C1~R1C2"):
        assert ninefold.count(form) == expected
    for format in ("line", "csv", "json", "fpuzzles", "link"):
        text = ninefold.to_text([puzzle], format)
        assert list(ninefold.read(io.StringIO(text))) == [puzzle] == [ninefold.Grid(text)]
    assert ninefold.solve(KILLER, first=True).clues == puzzle.clues
    assert next(ninefold.read(io.StringIO(SMALL), rules="diagonal")).rules == "diagonal"


def test_drawings_that_may_be_rules_are_told_of() -> None:
    drawn = KILLER | {"line": [{"lines": [["R1C1", "R2C2"]]}]}
    with pytest.warns(UserWarning, match="draw"), pytest.raises(ninefold.Improper, match="draw"):
        ninefold.solve(drawn)


def test_checking_and_marking_name_the_clues() -> None:
    puzzle = ninefold.variant(clues.cage("r1c1 r1c2", 3), givens=SMALL)
    assert ninefold.check(puzzle).details["needless_clues"][0]["name"] == "the cage of 3 at r1c1"
    assert ninefold.mark(puzzle, ".3" + 14 * ".").breaches[0]["rule"] == "cage"
    with pytest.raises(ninefold.NoSolution, match="falling diagonal is broken by r1c1 and r4c4"):
        ninefold.solve(SMALL, rules="diagonal")
    kept = [grid for grid in ALL if grid[0] == 1 and is_diagonal(grid)]
    found = ninefold.candidates("1" + 15 * ".", rules="diagonal")
    assert [cell for row in found for cell in row] == [sorted(set(it)) for it in zip(*kept)]  # noqa: B905
    [line] = command("candidates", "1" + 15 * ".", "--rules", "diagonal", "--format", "json")
    assert json.loads(line)["candidates"] == found


def test_a_batch_has_rules_for_all_or_for_each() -> None:
    blanks = np.zeros((3, 4, 4), "int64")
    assert ninefold.count_batch(blanks, rules="diagonal").tolist() == [48, 48, 48]
    column = [None, "diagonal", "no-boxes"]
    assert ninefold.count_batch(blanks, rules=column).tolist() == [288, 48, 576]
    mixed = [KILLER, 16 * ".", ninefold.variant(size=4, boxes=False)]
    assert ninefold.count_batch(mixed).tolist() == [48, 288, 576]
    solutions, counts = ninefold.solve_batch(3 * [SMALL], rules=column)
    assert counts.tolist() == ninefold.check_batch(3 * [SMALL], rules=column).counts.tolist()
    assert counts[:2].tolist() == [1, 0]
    assert ninefold.to_strings(solutions)[0] == SMALL_SOLVED
    with pytest.warns(UserWarning, match="2 of the 3 puzzles have several"):
        marked = ninefold.mark_batch(blanks, 3 * [SMALL_SOLVED], rules=column)
    assert marked.correct.tolist() == [True, False, True]


@pytest.mark.parametrize(("variant", "size"), [("killer", 6), ("jigsaw", 7), ("thermo,xv", 6)])
def test_generated_variants_go_through_every_call(variant: str, size: int) -> None:
    made = ninefold.generate_batch(3, seed=1, variant=variant, size=size)
    puzzles, solutions, rules = made
    grids = made.grids()
    assert ninefold.generate(1, 2, variant=variant, size=size) == grids[2]
    lines = command("generate", "-n", 3, "--seed", 1, "--variant", variant, "--size", size)
    assert lines == [str(grid) for grid in grids]
    assert (ninefold.solve_batch(puzzles, rules=rules)[0] == solutions).all()
    assert (ninefold.solve_batch(grids)[0] == solutions).all()
    assert ninefold.mark_batch(puzzles, solutions, rules=rules).exact_accuracy == 1

    grade, grades = ninefold.rate(grids[0]), ninefold.rate_batch(puzzles, rules=rules)
    assert math.isnan(grade.er)
    assert np.isnan(grades.er).all()
    assert str(grade) == grades.level[0] != ""
    steps = ninefold.explain(grids[0])
    assert ninefold.explain_batch(puzzles, rules=rules)[0] == steps
    for placed in (placed for step in steps for placed in step.placements):
        assert solutions[0][(placed["row"] - 1) * size + placed["column"] - 1] == placed["digit"]
    assert ninefold.hint_batch(puzzles, puzzles, rules=rules)[0] == ninefold.hint(grids[0])
    assert "<svg" in steps[0]._repr_html_()

    smaller = ninefold.minimize(grids[0])
    assert ninefold.check(smaller).minimal
    assert ninefold.solve(smaller).tolist() == ninefold.solve(grids[0]).tolist()
    assert ninefold.to_svg(puzzles[0], rules=rules[0]) == ninefold.to_svg(grids[0])
    assert ninefold.to_pdf(puzzles, rules=rules) == ninefold.to_pdf(grids)


def test_the_text_of_rules_keeps_unusual_boxes() -> None:
    made = ninefold.generate_batch(3, seed=1, variant="diagonal", size="3x2")
    grid = ninefold.generate(1, variant="diagonal", size="3x2")
    assert grid.box == ninefold.Grid(made.puzzles[0], rules=grid.rules).box == (3, 2)
    lines = command("generate", "-n", 3, "--seed", 1, "--variant", "diagonal", "--size", "3x2")
    assert lines == [str(it) for it in made.grids()]
    assert (ninefold.solve_batch(made.puzzles, rules=made.rules)[0] == made.solutions).all()
    assert ninefold.mark_batch(made.puzzles, made.solutions, rules=made.rules).exact_accuracy == 1
    assert ninefold.explain_batch(made.puzzles, rules=made.rules)[0] == ninefold.explain(grid)
    assert ninefold.to_pdf(made.puzzles, rules=made.rules) == ninefold.to_pdf(made.grids())


@pytest.mark.parametrize("read", [ninefold.read_batch, lambda file: list(ninefold.read(file))])
def test_every_reader_tells_of_drawings(read: Callable[[io.StringIO], Any]) -> None:
    drawn = {"size": 4, "grid": KILLER["grid"], "line": [{"lines": [["R1C1", "R2C2"]]}]}
    with pytest.warns(UserWarning, match=":1: .*draw"):
        assert len(read(io.StringIO(json.dumps(drawn)))) == 1


def test_a_full_grid_keeps_the_rules_that_it_breaks() -> None:
    first = int(SMALL_SOLVED[0])
    kept, broken = (clues.odd, clues.even) if first % 2 else (clues.even, clues.odd)
    assert str(ninefold.variant(kept("r1c1"), givens=SMALL_SOLVED)) == SMALL_SOLVED
    for clue in (broken("r1c1"), "diagonal"):
        wrong = ninefold.variant(clue, givens=SMALL_SOLVED)
        assert ninefold.Grid(str(wrong)) == wrong
        assert ninefold.count(str(wrong)) == 0


def test_givens_may_be_named_by_cell_and_an_arrow_may_be_one_path() -> None:
    expected = ninefold.variant(clues.arrow("r1c4", "r1c3 r1c2"), givens="....1..........2")
    for givens in {"r2c1": 1, "R4C4": 2}, {(2, 1): 1, (4, 4): 2}:
        assert ninefold.variant(clues.arrow("r1c4 r1c3 r1c2"), givens=givens, size=4) == expected
    with pytest.raises(ValueError, match="r0c1, off a 9x9 grid"):
        ninefold.variant(givens={(0, 1): 1})
