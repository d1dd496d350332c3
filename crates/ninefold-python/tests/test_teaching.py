"""The teaching ladder: its options, its batches, its lessons and puzzles for a learner."""

import json
from html import escape
from typing import Any

import pytest

import ninefold
from support import CLASH, EMPTY, HARD, MEDIUM, SMALL, command

CHAINED = ninefold.generate(1, needs="aic")
SINGLES = {"last-cell", "hidden-single", "naked-single"}


def as_json(steps: list[ninefold.Step]) -> list[dict[str, Any]]:
    return [step.to_dict() for step in steps]


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ([], {}),
        (["--shortest"], {"shortest": True}),
        (["--without", "aic,w-wing"], {"without": {"aic", "w-wing"}}),
        (["--only", "pointing,aic"], {"only": "pointing,aic"}),
    ],
)
def test_an_explanation_is_that_of_the_command(words: list[str], options: Any) -> None:
    expected = json.loads(command("explain", *words, "--format", "json", CHAINED)[0])["steps"]
    assert as_json(ninefold.explain(CHAINED, **options)) == expected
    assert ninefold.explain_batch([CHAINED], **options) == [ninefold.explain(CHAINED, **options)]


def test_a_learner_gets_only_what_they_know() -> None:
    assert {it.technique for it in ninefold.explain(CHAINED, only=[])} - SINGLES == {"trial"}
    position = ninefold.generate(1, needs="skyscraper", practice=True)
    assert ninefold.hint(position).steps[0].technique == "skyscraper"
    others = ninefold.hint(position, without="skyscraper").steps
    assert "skyscraper" not in {step.technique for step in others}


def test_every_listed_step_is_sound() -> None:
    [position], solutions = ninefold.generate_batch(1, 2, needs="w-wing", practice=True)
    solution, steps = solutions[0].reshape(9, 9), ninefold.steps(position)
    assert [step.rating for step in steps] == sorted(step.rating for step in steps)
    for move in (move for step in steps for move in step.removals):
        assert solution[move["row"] - 1, move["column"] - 1] != move["digit"]
    wings = ninefold.steps(position, technique="w-wing")
    assert {step.technique for step in wings} == {"w-wing"}


def test_a_batch_answers_each_puzzle_as_the_single_call_does() -> None:
    puzzles = [MEDIUM, EMPTY, ninefold.Grid("W..D.D..O.D....W", symbols="WORD"), CLASH]
    reports: list[tuple[int, int]] = []
    hints = ninefold.hint_batch(puzzles, threads=2, progress=lambda *it: reports.append(it))
    assert hints[::2] == [ninefold.hint(puzzle) for puzzle in puzzles[::2]]
    assert [type(it) for it in hints[1::2]] == [ninefold.MultipleSolutions, ninefold.NoSolution]
    assert reports[-1] == (4, 4)
    made, solutions = ninefold.generate_batch(3, 1)
    assert ninefold.explain_batch(made) == [ninefold.explain(row) for row in made]
    assert ninefold.hint_batch(made, solutions) == list(map(ninefold.hint, made, solutions))


def test_an_interrupt_ends_a_batch() -> None:
    def interrupt(done: int, total: int) -> None:
        assert done < total
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ninefold.explain_batch(100_000 * [HARD], progress=interrupt)


def test_roles_and_notation_reach_the_notebook() -> None:
    fish = ninefold.lesson("finned-x-wing").example
    assert {part["role"] for part in fish.pattern["parts"]} == {"base", "cover", "fin"}
    plain = fish._replace(pattern={**fish.pattern, "parts": []})
    assert fish._repr_html_().count("fill=") > plain._repr_html_().count("fill=")
    lesson = ninefold.lesson("xy-chain")
    assert escape(str(lesson.example.eureka)) in lesson._repr_html_()


@pytest.mark.parametrize(
    ("call", "options", "cause"),
    [
        (ninefold.explain, {"ladder": "rope"}, "rope"),
        (ninefold.explain, {"ladder": "explainer", "shortest": True}, "is fixed"),
        (ninefold.hint, {"only": ["x-wnig"]}, "x-wnig"),
        (ninefold.hint, {"without": "nishio"}, "has no nishio"),
        (ninefold.steps, {"technique": "nishio"}, "has no nishio"),
    ],
)
def test_bad_options_are_named(call: Any, options: Any, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        call(SMALL, **options)


@pytest.mark.parametrize("options", [{}, {"without": "hidden-single"}, {"ladder": "explainer"}])
def test_a_single_hint_is_that_of_a_batch_at_every_step(options: dict[str, Any]) -> None:
    """The single call has a short cut for singles, and the batch has none."""
    puzzle = ninefold.generate(seed=1, difficulty="expert")
    positions = [step.grid for step in ninefold.explain(puzzle)]
    hints = [ninefold.hint(position, **options) for position in positions]
    assert hints == ninefold.hint_batch(positions, **options)
    assert any(len(hint.steps) > 1 or hint.steps[0].removals for hint in hints)


def test_a_hint_can_be_written_as_json() -> None:
    expected = json.loads(command("hint", "--format", "json", MEDIUM)[0])
    assert json.loads(json.dumps(ninefold.hint(MEDIUM).to_dict()))["steps"] == expected["steps"]
