"""Reading pictures, which the package draws itself."""

import io
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from PIL import Image

import ninefold
from ninefold import Grid

PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


@pytest.fixture(scope="module")
def png() -> bytes:
    return ninefold.to_png(PUZZLE, dpi=120)


def saved(image: Image.Image, kind: str) -> bytes:
    file = io.BytesIO()
    image.convert("RGB").save(file, kind)
    return file.getvalue()


def test_every_kind_of_picture_gives_the_puzzle(png: bytes, tmp_path: Path) -> None:
    path = tmp_path / "puzzle.png"
    path.write_bytes(png)
    image = Image.open(path)
    grey, rgb = np.asarray(image.convert("L")), np.asarray(image.convert("RGB"))
    wide = grey.astype(np.uint16) * 257
    files = [path, str(path), png, bytearray(png), io.BytesIO(png)]
    formats = [saved(image, "JPEG"), saved(image, "WEBP")]
    images = [image, image.convert("P"), Image.fromarray(wide), Image.fromarray(wide).convert("I")]
    arrays = [grey, rgb, rgb / 255, wide, grey.astype(int), np.asfortranarray(rgb), np.rot90(rgb)]
    for picture in [*files, *formats, *images, *arrays]:
        scan = ninefold.scan(picture)
        assert (scan.puzzle, scan.entries, scan.sure) == (Grid(PUZZLE), None, True)


def test_entries_are_kept_apart() -> None:
    png = ninefold.to_png(PUZZLE, solved=True, dpi=120)
    scan = ninefold.scan(png)
    assert scan.position == Grid(PUZZLE, entries=ninefold.solve(PUZZLE))
    assert scan.puzzle == Grid(PUZZLE)
    assert [cell["is_entry"] for cell in scan.cells] == [cell == "." for cell in PUZZLE]
    assert (scan.straightened.shape[2], len(scan.corners)) == (4, 4)
    assert list(ninefold.read(io.BytesIO(png))) == [scan.position]
    assert ninefold.to_strings(ninefold.read_batch(io.BytesIO(png))) == [PUZZLE]


def test_a_scan_is_a_puzzle_whose_entries_count_only_in_a_game(png: bytes) -> None:
    game = Grid(PUZZLE, entries=".2" + 79 * ".")
    scan = ninefold.scan(png)._replace(position=game)
    solution = ninefold.solve(PUZZLE)
    assert (Grid(scan), str(ninefold.solve(scan)), ninefold.count(scan)) == (game, solution, 1)
    assert ninefold.to_strings(ninefold.solve_batch([scan])[0]) == [solution]
    assert ninefold.to_text([scan]) == PUZZLE + "\n"
    hints = ninefold.hint(scan), ninefold.hint(PUZZLE, scan), *ninefold.hint_batch([scan])
    assert hints == 3 * (ninefold.hint(game),)
    assert (ninefold.hint(scan).kind, ninefold.check(scan).verdict) == ("mistake", "none")
    assert [entry["should_be"] for entry in ninefold.mark(scan, scan).wrong] == [1]
    with pytest.raises(ninefold.NoSolution):
        ninefold.explain(scan)
    with pytest.raises(TypeError, match="a list or an array of puzzles, not Scan"):
        ninefold.solve_batch(scan)


def test_an_unsure_reading_comes_with_a_warning() -> None:
    png = ninefold.to_png("." * 18 + PUZZLE[18:], level=False, dpi=120)
    assert not ninefold.scan(png, warn=False).sure
    for read in ninefold.read_batch, ninefold.scan, lambda file: list(ninefold.read(file)):
        with pytest.warns(UserWarning, match="is not sure"):
            read(io.BytesIO(png))


@pytest.mark.parametrize(
    ("picture", "error", "cause"),
    [
        (PUZZLE.encode(), ValueError, "not a JPEG, PNG or WebP"),
        (b"\x89PNG\r\n\x1a\n", ValueError, "damaged"),
        ("missing.png", FileNotFoundError, "missing.png"),
        (np.full((300, 300), 255), ValueError, "no Sudoku grid"),
        (np.zeros((3, 300, 300)), ValueError, "shape"),
        (np.full((9, 9), 200.0), ValueError, "from 0 to 1"),
        (np.broadcast_to(0, (90_000, 90_000)), ValueError, "the limit is"),
        (7, TypeError, "not int"),
    ],
)
def test_what_is_no_picture_is_refused(picture: Any, error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        ninefold.scan(picture)


def test_a_damaged_picture_is_a_damaged_record(png: bytes) -> None:
    errors: list[ValueError] = []
    assert list(ninefold.read(io.BytesIO(png[:200]), on_error=errors.append)) == []
    assert "damaged" in str(*errors)


def test_a_reading_is_judged_under_the_rules_that_are_named() -> None:
    puzzle = ninefold.generate(1, variant="antiknight")
    png = ninefold.to_png(puzzle.tolist(), level=False, dpi=120)
    assert not ninefold.scan(png, warn=False).proper
    for picture in png, Image.open(io.BytesIO(png)):
        scan = ninefold.scan(picture, rules="antiknight")
        assert (scan.puzzle, scan.position, scan.sure) == (puzzle, puzzle, True)
