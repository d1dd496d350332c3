"""Generating, shuffling and removing isomorphs, with the command as the yardstick."""

from pathlib import Path
from typing import Any

import numpy as np
import pytest

import ninefold
from support import HARD, HARD_SOLVED, MEDIUM, SMALL, command


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        ({"start": 1000}, "--start 1000"),
        ({"difficulty": "hard", "symmetry": "mirror"}, "--difficulty hard --symmetry mirror"),
        ({"rating": (2.5, 4.2), "givens": range(24, 28)}, "--rating 2.5-4.2 --givens 24-27"),
        ({"rating": 2, "givens": (26, None)}, "--rating 2.0 --givens 26-"),
        ({"needs": "x-wing"}, "--needs x-wing"),
        ({"size": "3x2"}, "--size 3x2"),
        ({"givens": 81}, "--full"),
    ],
)
def test_a_seed_gives_the_puzzles_of_the_command(options: dict[str, Any], flags: str) -> None:
    lines = command("generate", "-n", 10, "--seed", 2**63 + 5, *flags.split())
    expected = [line.removesuffix(" size=3x2") for line in lines]
    assert ninefold.to_strings(ninefold.generate_batch(10, 2**63 + 5, **options)[0]) == expected
    assert ninefold.generate(2**63 + 5, **options) == expected[0]


def test_a_job_can_be_split_anywhere() -> None:
    whole = ninefold.generate_batch(9000, threads=1, givens=45)[0]
    assert (ninefold.generate_batch(1000, start=8000, givens=45)[0] == whole[8000:]).all()


def test_no_seed_means_a_new_one() -> None:
    assert ninefold.generate() != ninefold.generate()
    assert ninefold.shuffle(HARD) != ninefold.shuffle(HARD)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"n": -1}, "not -1"),
        ({"seed": 2**64}, "from 0 to"),
        ({"start": 2**64 - 1}, "last index"),
        ({"difficulty": "fiendish"}, "fiendish"),
        ({"givens": 16}, "at least 17"),
        ({"givens": range(20, 30, 2)}, "gaps"),
        ({"givens": -30}, "negative"),
        ({"rating": (5, 3)}, "low to high"),
        ({"size": 7}, "7x7"),
    ],
)
def test_impossible_options_are_refused(options: dict[str, Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        ninefold.generate_batch(**{"n": 2, **options})


def test_what_cannot_be_had_raises() -> None:
    with pytest.raises(ninefold.GaveUp, match="at index 3"):
        ninefold.generate_batch(2, start=3, givens=17, tries=2)
    with pytest.raises((MemoryError, ValueError)):
        ninefold.generate_batch(10**16)


@pytest.mark.parametrize("copies", [0, 1, 3, 1500, 5000])
def test_shuffles_are_those_of_the_command(copies: int) -> None:
    puzzles = [HARD, MEDIUM, HARD_SOLVED]
    expected = command("shuffle", "-n", copies, "--seed", 9, lines=puzzles) if copies else []
    assert ninefold.to_strings(ninefold.shuffle_batch(puzzles, copies, seed=9)) == expected
    if copies:
        assert ninefold.shuffle(MEDIUM, 9, copies) == expected[copies]


def test_canonical_forms_and_minimal_puzzles_are_those_of_the_command() -> None:
    assert [ninefold.canonical(HARD)] == command("canon", HARD)
    expected = command("minimize", "--symmetry", "rotate180", "--seed", 2, HARD_SOLVED)
    assert [ninefold.minimize(HARD_SOLVED, symmetry="rotate180", seed=2)] == expected
    assert ninefold.to_strings(ninefold.canonical_batch([SMALL])) == command("canon", SMALL)
    with pytest.raises(ValueError, match="up to 9x9"):
        ninefold.canonical_batch([256 * "."])


def test_a_players_work_plays_no_part_in_a_form() -> None:
    game = ninefold.Grid(HARD, entries=HARD_SOLVED[:9] + 72 * ".", marks={(9, 9): [1, 2]})
    assert str(ninefold.canonical(game)) == ninefold.canonical(HARD)
    assert str(ninefold.minimize(game)) == ninefold.minimize(HARD)
    assert (ninefold.canonical_batch([game]) == ninefold.canonical_batch([HARD])).all()
    assert (ninefold.minimize_batch([game])[0] == ninefold.minimize_batch([HARD])[0]).all()
    assert ninefold.to_strings(ninefold.dedup([game, HARD])) == [HARD]


@pytest.mark.parametrize(("size", "classes"), [("4", 2), ("3x2", 49)])
def test_dedup_finds_the_few_classes_of_small_grids(size: str, classes: int) -> None:
    grids = ninefold.generate_batch(40_000, size=size, givens=36 if size == "3x2" else 16)[1]
    assert len(ninefold.dedup(grids, size=size)) == classes


def test_dedup_keeps_the_first_of_each_class() -> None:
    puzzles = ninefold.generate_batch(2500)[0]
    mixed = np.concatenate([puzzles, ninefold.shuffle_batch(puzzles, 2)])
    np.testing.assert_array_equal(ninefold.dedup(mixed, threads=1), puzzles)
    np.testing.assert_array_equal(ninefold.dedup(mixed, exclude=mixed[-20:]), puzzles[:-10])


def test_a_grid_of_another_size_excludes_nothing() -> None:
    small, large = "1..4.4..2.4....1", 256 * "."
    mixed = [large, small, MEDIUM]
    assert ninefold.dedup_mask([HARD, MEDIUM, 81 * "."], exclude=mixed).tolist() == [1, 0, 1]
    assert ninefold.dedup_mask([small, 16 * "."], exclude=mixed).tolist() == [False, True]
    assert ninefold.dedup_mask([HARD], exclude=ninefold.to_array([large])).tolist() == [True]


def test_a_variant_excludes_nothing_and_a_path_is_refused(tmp_path: Path) -> None:
    exclude = [ninefold.Grid(HARD, rules="diagonal"), MEDIUM]
    assert ninefold.dedup_mask([HARD, MEDIUM], exclude=exclude).tolist() == [True, False]
    with pytest.raises(ValueError, match=r"pass ninefold\.read"):
        ninefold.dedup_mask([HARD], exclude=tmp_path / "test.txt")


def test_minimizing_keeps_within_a_level() -> None:
    least = ninefold.minimize(HARD_SOLVED, difficulty="easy")
    assert [least] == command("minimize", "--difficulty", "easy", HARD_SOLVED)
    assert (ninefold.rate(least).level, least.count(".") > 45) == ("easy", True)
    with pytest.raises(ValueError, match="harder than hard already"):
        ninefold.minimize(HARD, difficulty="hard")
