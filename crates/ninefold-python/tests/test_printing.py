"""Books and pictures."""

from pathlib import Path

import pytest

import ninefold
from support import CLASH, HARD, MEDIUM, command


def test_a_book_is_that_of_the_command(tmp_path: Path) -> None:
    puzzles, book = [HARD, MEDIUM], tmp_path / "book.pdf"
    flags = (
        "--title Rain --paper 7x10in --margin 12mm --gutter 1cm --per-page 1 --first-number 5 "
        "--solutions-per-page 2 --large-print --word puzzle=Nr. --no-levels --no-links"
    )
    command("print", "-o", book, *flags.split(), lines=puzzles)
    assert book.read_bytes() == ninefold.to_pdf(
        puzzles,
        title="Rain",
        paper="7x10in",
        margin="12mm",
        gutter="1cm",
        per_page=1,
        first_number=5,
        solutions_per_page=2,
        large_print=True,
        words={"puzzle": "Nr."},
        levels=False,
        links=False,
    )


def test_pictures_are_those_of_the_command(tmp_path: Path) -> None:
    picture = command("print", "--svg", "--solved", "--title", "<b>", MEDIUM)
    assert ninefold.to_svg(MEDIUM, title="<b>", solved=True).splitlines() == picture
    png = tmp_path / "day.png"
    command("print", "-o", png, "--title", "Day", "--width", "8cm", "--dpi", "150", MEDIUM)
    assert png.read_bytes() == ninefold.to_png(MEDIUM, title="Day", width="8cm", dpi=150)


def test_the_picture_of_an_improper_puzzle_comes_with_a_warning() -> None:
    with pytest.warns(UserWarning, match="as it stands: .*no solution"):
        assert ninefold.to_svg(CLASH).startswith("<svg")
    with pytest.warns(UserWarning, match="as it stands: .*solution"):
        assert ninefold.to_png(81 * ".", dpi=40).startswith(b"\x89PNG")


@pytest.mark.filterwarnings("error")
def test_a_proper_puzzle_and_a_draft_are_drawn_in_silence() -> None:
    assert ninefold.to_svg(HARD).startswith("<svg")
    assert ninefold.to_svg(CLASH, level=False).startswith("<svg")
    assert "<svg" in ninefold.Grid(CLASH)._repr_svg_()


def test_a_book_refuses_a_puzzle_that_it_cannot_answer_and_names_a_repeat() -> None:
    with pytest.raises(ValueError, match=r"row 1 .*no solution"):
        ninefold.to_pdf([MEDIUM, CLASH])
    assert ninefold.to_pdf([CLASH], solutions=False, levels=False).startswith(b"%PDF")
    with pytest.warns(UserWarning, match="row 2 of the batch repeats row 0 in disguise"):
        ninefold.to_pdf([MEDIUM, HARD, ninefold.shuffle(MEDIUM, seed=1)])


def test_a_description_gives_the_book_or_the_mistake_of_the_command(tmp_path: Path) -> None:
    assert ninefold.example_book().splitlines() == command("book", "--example")
    description, book = tmp_path / "book.toml", tmp_path / "book.pdf"
    description.write_text("title = 'T'\n[[chapter]]\nheading = 'H'\ncount = 5\n", "utf-8")
    command("book", description, "-o", book)
    with pytest.warns(UserWarning, match=r"add seed = \d+"):
        assert ninefold.book(description) == book.read_bytes()
    description.write_text("title = 'T'\npaper = 'a44'\n", "utf-8")
    with pytest.raises(ValueError, match=r"book\.toml:2: paper: .* choose a3, a4"):
        ninefold.book(description)
