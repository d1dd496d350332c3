"""Arrays of every type and layout, lists, and what is wrong with them."""

from typing import Any

import numpy as np
import pytest

import ninefold
from support import CLASH, EMPTY, HARD, HARD_SOLVED, MEDIUM, SMALL, naive_solutions, values

PUZZLES, SOLUTIONS = ninefold.generate_batch(9000, seed=3, givens=36)

LAYOUTS = {
    "flat": lambda array: array,
    "square": lambda array: array.reshape(-1, 9, 9),
    "fortran": np.asfortranarray,
    "square fortran": lambda array: np.asfortranarray(array.reshape(-1, 9, 9)),
    "transposed": lambda array: array.reshape(-1, 9, 9).transpose(0, 2, 1),
    "every third": lambda array: array[::3],
    "backwards": lambda array: array[::-1, ::-1],
    "with gaps": lambda array: array.repeat(2, axis=1)[:, ::2],
    "broadcast": lambda array: np.broadcast_to(array[0], (300, 81)),
    "unaligned": lambda array: np.frombuffer(
        b"\0" + array.tobytes(), array.dtype, offset=1
    ).reshape(-1, 81),
    "one": lambda array: array[:1],
    "none": lambda array: array[:0],
}

BATCH_CALLS = [
    ninefold.solve_batch,
    ninefold.count_batch,
    ninefold.check_batch,
    ninefold.rate_batch,
    ninefold.minimize_batch,
    ninefold.shuffle_batch,
    ninefold.canonical_batch,
    ninefold.dedup,
    ninefold.dedup_mask,
    ninefold.to_array,
]


def columns(answer: Any) -> list[Any]:
    return [array.tolist() for array in (answer if isinstance(answer, tuple) else [answer])]


def test_solutions_are_those_of_a_plain_search() -> None:
    for puzzle, solution in zip(PUZZLES[:10], ninefold.solve_batch(PUZZLES)[0], strict=False):
        assert list(naive_solutions(puzzle.tolist(), 3, 3)) == [solution.tolist()]


@pytest.mark.parametrize("dtype", ["u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8", ">i4", "q"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_integer_type_and_layout(dtype: str, layout: str) -> None:
    arrange = LAYOUTS[layout]
    solutions, counts = ninefold.solve_batch(arrange(PUZZLES.astype(dtype)))
    np.testing.assert_array_equal(solutions, arrange(SOLUTIONS), strict=True)
    assert counts.tolist() == [1] * len(solutions)


@pytest.mark.parametrize(
    "convert",
    [
        list,
        tuple,
        iter,
        np.array,
        lambda lines: np.array(lines, "S"),
        lambda lines: np.array(lines, "O"),
        lambda lines: [line.replace(".", "0") + "\n" for line in lines],
        lambda lines: [values(line) for line in lines],
        lambda lines: [ninefold.Grid(lines[0]), np.array(values(lines[1])), *lines[2:]],
    ],
)
def test_any_list_of_puzzles(convert: Any) -> None:
    solutions, _ = ninefold.solve_batch(convert(ninefold.to_strings(PUZZLES[:300])))
    np.testing.assert_array_equal(solutions, SOLUTIONS[:300], strict=True)


def test_nested_lists_give_square_grids() -> None:
    solutions, _ = ninefold.solve_batch(PUZZLES[:2].reshape(2, 9, 9).tolist())
    np.testing.assert_array_equal(solutions, SOLUTIONS[:2].reshape(2, 9, 9), strict=True)


def test_improper_puzzles_spoil_nothing() -> None:
    batch = [CLASH, MEDIUM, EMPTY]
    solutions, counts = ninefold.solve_batch([CLASH, HARD, EMPTY] * 200)
    assert ninefold.to_strings(solutions) == [EMPTY, HARD_SOLVED, EMPTY] * 200
    assert counts.tolist() == [0, 1, 2] * 200
    assert ninefold.solve_batch(batch, first=True)[1].tolist() == [0, 1, 1]
    assert ninefold.check_batch(batch).counts.tolist() == [0, 1, 2]
    minimized, counts = ninefold.minimize_batch(batch)
    assert (minimized.any(axis=1).tolist(), counts.tolist()) == ([False, True, False], [0, 1, 2])
    grades = ninefold.rate_batch(batch)
    np.testing.assert_array_equal(grades.er, [np.nan, 1.5, np.nan])
    assert (grades.level.tolist(), grades.counts.tolist()) == (["", "medium", ""], [0, 1, 2])


@pytest.mark.parametrize("size", [4, 6, "3x2", 12, 16])
def test_other_sizes(size: Any) -> None:
    puzzles, expected = ninefold.generate_batch(5, size=size, difficulty="easy")
    solutions, counts = ninefold.solve_batch(ninefold.to_strings(puzzles), size=size)
    assert (solutions == expected).all()
    assert (counts == 1).all()


@pytest.mark.parametrize(
    ("dtype", "value"),
    [("u1", 10), ("i1", -1), ("i2", 257), ("i4", -255), ("i8", 2**32 + 1), ("u8", 2**63)],
)
@pytest.mark.parametrize("order", "CF")
def test_no_value_wraps_around(dtype: str, value: int, order: Any) -> None:
    puzzles = PUZZLES.astype(dtype, order)
    puzzles[[4000, 4500, 8999], 11] = value
    with pytest.raises(
        ValueError, match=f"^row 4000 of the batch: {value} in r2c3 is out of range"
    ):
        ninefold.solve_batch(puzzles)


@pytest.mark.parametrize(
    ("puzzles", "cause"),
    [
        (np.zeros(81, int), r"\(n, 81\).* not \(81,\)"),
        (np.zeros((9, 9), int), "9 cells"),
        (np.zeros((3, 80), int), "80 cells"),
        (np.zeros((3, 9, 8), int), "not a square"),
        (np.zeros((3, 9, 9, 9), int), r"not \(3, 9, 9, 9\)"),
        (np.zeros((3, 81)), "not float64"),
        (np.zeros((3, 81), bool), "not bool"),
        ([HARD, HARD[1:]], "row 1 .*80 cells"),
        ([HARD, SMALL], "row 1 .*4x4"),
        ([HARD, HARD, None], "row 2 .*NoneType"),
        ([HARD, 81 * "123456789"], "row 1 .*pencil marks"),
    ],
)
@pytest.mark.parametrize("call", BATCH_CALLS)
def test_a_bad_batch_is_refused(call: Any, puzzles: Any, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        call(puzzles)


@pytest.mark.parametrize("call", BATCH_CALLS)
def test_no_answer_depends_on_the_threads(call: Any) -> None:
    assert columns(call(PUZZLES, threads=1)) == columns(call(PUZZLES, threads=5))
    assert not any(columns(call([])))
    for threads in [0, -1, 10**6]:
        with pytest.raises(ValueError, match="threads must be"):
            call(PUZZLES[:1], threads=threads)
    with pytest.raises(TypeError, match="not str"):
        call(HARD)


def test_a_batch_agrees_with_single_calls() -> None:
    puzzles = [*ninefold.to_strings(ninefold.generate_batch(200, seed=4)[0]), HARD_SOLVED]
    grades = zip(*columns(ninefold.rate_batch(puzzles))[:5], strict=True)
    assert [(*grade[:4], grade[4] or None) for grade in grades] == list(map(ninefold.rate, puzzles))
    assert ninefold.check_batch(puzzles).minimal.tolist() == [True] * 200 + [False]
    for single, batch in [
        (ninefold.canonical, ninefold.canonical_batch(puzzles)),
        (ninefold.minimize, ninefold.minimize_batch(puzzles)[0]),
    ]:
        assert ninefold.to_strings(batch) == list(map(single, puzzles))


def test_marking_counts_each_kind_of_cell() -> None:
    attempts = SOLUTIONS.copy()
    attempts[0] = PUZZLES[0]
    attempts[5000] = attempts[5000] % 9 + 1
    marks = ninefold.mark_batch(PUZZLES, attempts)
    assert np.flatnonzero(~marks.correct).tolist() == [0, 5000]
    assert (marks.blanks[0], marks.right[0], marks.wrong[0], marks.wrong[5000]) == (45, 0, 0, 81)
    assert marks.exact_accuracy == marks.blank_accuracy == 8998 / 9000
    assert marks.cell_accuracy == (9000 * 81 - 45 - 81) / (9000 * 81)
    with pytest.raises(ValueError, match="puzzles: 9000, answers: 1"):
        ninefold.mark_batch(PUZZLES, attempts[:1])
