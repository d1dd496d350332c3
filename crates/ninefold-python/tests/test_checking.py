"""Checking puzzles, and scoring a model's replies."""

from io import StringIO

import numpy as np
import pandas as pd
import pytest

import ninefold
from support import HARD, HARD_SOLVED

SLIP = HARD_SOLVED[1] + HARD_SOLVED[0] + HARD_SOLVED[2:]
SOLVED_16 = "".join(
    "123456789ABCDEFG"[(4 * row + row // 4 + column) % 16]
    for row in range(16)
    for column in range(16)
)


def test_a_typo_in_a_needed_given_has_its_repair() -> None:
    typo = "..9.....6..1....4....295...8.2..7..9..3...6..6..1..7.8...568....9....1..7.....4.."
    repairs = ninefold.check(typo).details["repairs"]
    assert (7, 6, 4) in [(it["row"], it["column"], it["should_be"]) for it in repairs]


@pytest.mark.parametrize(
    "reply",
    [
        f"{HARD}\n{HARD_SOLVED}",
        f"The puzzle is\n{HARD}\nI tried\n{SLIP}\nbut it must be\n{HARD_SOLVED}\n",
        f"<answer>{HARD_SOLVED}</answer>",
        f"So the answer is \\boxed{{{HARD_SOLVED}}}.",
    ],
)
def test_the_answer_of_a_reply_is_marked(reply: str) -> None:
    assert ninefold.mark(HARD, reply).outcome == "correct"
    assert ninefold.mark_batch([HARD], [reply]).exact_accuracy == 1


def test_a_bad_answer_in_a_batch_fills_nothing() -> None:
    bad = ["I give up.", HARD_SOLVED[1:], None, "1234341221434321", [10] * 81, ""]
    with pytest.warns(RuntimeWarning, match="6 of 7 attempts .* row 0"):
        marks = ninefold.mark_batch([HARD] * 7, [*bad, HARD_SOLVED])
    assert marks.right.tolist() == [0] * 6 + [HARD.count(".")]
    assert not marks.wrong.any()
    assert marks.exact_accuracy == marks.blank_accuracy == 1 / 7

    attempts = ninefold.to_array([HARD_SOLVED] * 3).astype(np.int64)
    attempts[1, 40] = -1
    with pytest.warns(RuntimeWarning, match="1 of 3 attempts .* row 1"):
        assert ninefold.mark_batch([HARD] * 3, attempts).correct.tolist() == [True, False, True]


@pytest.mark.parametrize("reply", ["I give up", HARD_SOLVED])
def test_a_row_with_the_solution_beside_the_reply_is_refused(reply: str) -> None:
    table = f"puzzle,solution,response\n{HARD},{HARD_SOLVED},{reply}\n"
    frame = pd.read_csv(StringIO(table), dtype=str)
    records, rows = list(ninefold.read_records(StringIO(table))), frame.to_dict("records")
    tuples = list(frame.itertuples())
    for attempts in records, rows, tuples, frame, frame[["solution", "response"]]:
        with pytest.raises(TypeError, match="pass its column"):
            ninefold.mark_batch(frame.puzzle, attempts)
    for row in records[0], rows[0], frame.iloc[0]:
        with pytest.raises(TypeError, match="pass its column"):
            ninefold.mark(HARD, row)
    assert ninefold.mark_batch(records, frame[["solution"]]).exact_accuracy == 1


def test_the_lines_of_a_drawn_grid_are_no_row_of_a_table() -> None:
    puzzle = "1..4.4..2.4....1"
    lines = [f"| {' | '.join(row)} |" for row in ("1234", "3412", "2143", "4321")]
    assert ninefold.mark(puzzle, lines).outcome == "correct"
    assert ninefold.mark_batch([puzzle], [lines]).exact_accuracy == 1


@pytest.mark.parametrize("budget", [None, 100_000])
@pytest.mark.parametrize("bare", [81 * ".", HARD[:40] + 41 * ".", 256 * "."])
def test_puzzles_whose_rules_were_forgotten_give_a_warning(bare: str, budget: int | None) -> None:
    proper, solved = (HARD, HARD_SOLVED) if len(bare) == 81 else 2 * [SOLVED_16]
    with pytest.warns(UserWarning, match="1 of the 2 puzzles have several solutions.* rules="):
        ninefold.mark_batch([proper, bare], 2 * [solved], budget=budget)


def test_a_frame_or_a_column_of_numbers_is_told_what_to_do() -> None:
    frame = pd.read_csv(StringIO(f"puzzle,solution,rating\n{HARD},{HARD_SOLVED},10.7\n"))
    with pytest.raises(ValueError, match="one column of a data frame"):
        ninefold.solve_batch(frame)
    with pytest.raises(ValueError, match="dtype=str"):
        ninefold.solve_batch([int(HARD_SOLVED)])
    with pytest.warns(RuntimeWarning, match="dtype=str"):
        ninefold.mark_batch([HARD], [int(HARD_SOLVED)])


def test_a_budget_bounds_each_puzzle() -> None:
    for call in ninefold.check, ninefold.minimize:
        with pytest.raises(ninefold.GaveUp):
            call(HARD, budget=3)
    with pytest.raises(ninefold.GaveUp):
        ninefold.mark(HARD, HARD, budget=3)
    puzzles = [HARD, HARD_SOLVED]
    assert ninefold.check_batch(puzzles, budget=3).counts.tolist() == [None, 1]
    assert ninefold.minimize_batch(puzzles, budget=3)[1].tolist() == [None, 1]
    marks = ninefold.mark_batch(puzzles, puzzles, budget=3)
    assert (marks.correct.tolist(), marks.exact_accuracy) == ([None, True], 1)
