"""Reading and writing."""

import gzip
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any

import pytest

import ninefold
from ninefold import Grid
from support import HARD, HARD_SOLVED, MEDIUM, SMALL, SMALL_SOLVED

READERS = [lambda *file, **options: list(ninefold.read(*file, **options)), ninefold.read_batch]


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("form", ["line", "grid", "csv", "json"])
def test_what_is_written_is_read_back(read: Any, form: str, tmp_path: Path) -> None:
    puzzles = ninefold.to_strings(ninefold.shuffle_batch([HARD], 5000))
    text, path = ninefold.to_text(puzzles, form), tmp_path / "puzzles"
    path.write_text(text, encoding="utf-16", newline="\r\n")
    packed = gzip.GzipFile(fileobj=BytesIO(gzip.compress(text.encode(), 1)))
    for file in [path, str(path), StringIO(text), packed]:
        assert ninefold.to_strings(read(file)) == puzzles


def test_records_keep_their_other_columns() -> None:
    table = StringIO(f"id,quizzes,solutions\n7,{HARD.replace('.', '0')},{HARD_SOLVED}\n")
    assert list(ninefold.read_records(table)) == [(Grid(HARD), Grid(HARD_SOLVED), 2, {"id": "7"})]


@pytest.mark.parametrize("read", READERS)
def test_a_damaged_record_raises_or_is_reported(read: Any, tmp_path: Path) -> None:
    path = tmp_path / "list.txt"
    path.write_text(f"{HARD}\n{HARD[1:]}\n{MEDIUM}\n")
    with pytest.raises(ValueError, match=r"list\.txt:2: 80 cells"):
        read(path)
    errors: list[ValueError] = []
    assert ninefold.to_strings(read(path, on_error=errors.append)) == [HARD, MEDIUM]
    assert len(errors) == 1


@pytest.mark.parametrize("read", READERS)
def test_a_fault_of_the_file_itself_is_never_skipped(read: Any, tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError):
        read(tmp_path / "absent")
    with pytest.raises(ValueError, match="no puzzle"):
        read(StringIO(""), on_error=print)
    cut_short = gzip.compress(f"{HARD}\n".encode() * 10_000)[:-20]
    with pytest.raises(EOFError):
        read(gzip.GzipFile(fileobj=BytesIO(cut_short)), on_error=print)


def test_an_array_holds_one_size() -> None:
    with pytest.raises(ValueError, match=":2: "):
        ninefold.read_batch(StringIO(f"{HARD}\n{SMALL}\n"))


def test_records_and_finds_stand_for_their_puzzles() -> None:
    record = ninefold.Record(Grid(SMALL), Grid(SMALL_SOLVED), 1, {})
    find = ninefold.Find(HARD, HARD_SOLVED, "kin", 10.7)
    assert (ninefold.solve(record), ninefold.solve(find)) == (record.solution, HARD_SOLVED)
    assert ninefold.to_array([record]).shape == (1, 16)
    assert ninefold.mark(record, SMALL_SOLVED).outcome == "correct"
    (written,) = ninefold.read_records(StringIO(ninefold.to_text([find], "csv")))
    assert written == (Grid(HARD), Grid(HARD_SOLVED), 2, {"family": "kin", "rating": "10.7"})


def test_unusual_boxes_are_not_lost_unseen() -> None:
    tall = Grid(ninefold.generate(1, size="3x2"), "3x2")
    disguises = [ninefold.shuffle(tall, seed) for seed in range(5)]
    assert ninefold.dedup([tall, *disguises]).tolist() == ninefold.to_array([tall]).tolist()
    assert len(ninefold.dedup(disguises, exclude=[tall])) == 0
    with pytest.warns(UserWarning, match='pass size="3x2"'):
        ninefold.read_batch(StringIO(ninefold.to_text([tall])))


@pytest.mark.parametrize("read", READERS)
def test_a_fault_in_a_later_sheet_names_it(read: Any) -> None:
    path = Path(__file__).parents[2] / "ninefold-cli/tests/samples/packed/sheets.xlsx"
    with pytest.raises(ValueError, match=r"sheets\.xlsx\[list\]:2: the digits"):
        read(path)
