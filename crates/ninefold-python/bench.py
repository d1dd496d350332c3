"""Times each feature on one puzzle, a usual input and ten times that, and then the command too.

    python crates/ninefold-python/bench.py target/release/ninefold PICTURE [FEATURE]...

PICTURE is a photo to scan. The rows and the puzzles are those of `ninefold-bench --features`.
All runs on one processor. The command is timed from start to exit, reading a file and writing to
/dev/null, and its memory is its whole peak. It needs Linux, and GNU time.
"""

import os
import re
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import ninefold as nf

SEED = 2027
MOST_SINGLES = 2000
KILLER: dict[str, Any] = {"seed": SEED, "variant": "killer", "difficulty": "medium"}
HEADING = "| Feature | Usual | µs for one | µs each, usual | µs each, ten times | {} |"


class Sample(NamedTuple):
    """Some puzzles, in the forms that the calls take."""

    puzzles: Any
    solutions: Any
    lines: list[Any]
    answers: list[str]
    file: Path
    picture: Path


class Feature(NamedTuple):
    """Each call says whether its answers were right."""

    usual: int
    command: str
    single: Callable[[Sample, int], object]
    batch: Callable[[Sample], object] | None = None


def are_sound(steps: Any, answer: str) -> bool:
    first = next(it for step in steps for it in step.placements)
    return bool(answer[9 * first["row"] + first["column"] - 10] == str(first["digit"]))


FEATURES = {
    "solve": Feature(
        100_000,
        "solve {file}",
        lambda it, at: nf.solve(it.lines[at]) == it.answers[at],
        lambda it: (nf.solve_batch(it.puzzles)[1] == 1).all(),
    ),
    "count": Feature(
        100_000,
        "count {file}",
        lambda it, at: nf.count(it.lines[at]) == 1,
        lambda it: (nf.count_batch(it.puzzles) == 1).all(),
    ),
    "check": Feature(
        2000,
        "check {file}",
        lambda it, at: nf.check(it.lines[at]).verdict == "unique",
        lambda it: nf.check_batch(it.puzzles).minimal.all(),
    ),
    "mark": Feature(
        10_000,
        "check {file} --answer {file}.answers",
        lambda it, at: nf.mark(it.lines[at], it.answers[at]).outcome == "correct",
        lambda it: nf.mark_batch(it.puzzles, it.solutions).correct.all(),
    ),
    "candidates": Feature(
        1000,
        "candidates {file}",
        lambda it, at: nf.candidates(it.lines[at])[0][0] == [int(it.answers[at][0])],
    ),
    "rate": Feature(
        1000,
        "rate {file}",
        lambda it, at: nf.rate(it.lines[at]).er >= 1,
        lambda it: (nf.rate_batch(it.puzzles).er >= 1).all(),
    ),
    "hint": Feature(
        1000,
        "hint {file}",
        lambda it, at: are_sound(nf.hint(it.lines[at]).steps, it.answers[at]),
        lambda it: all(hint.kind == "step" for hint in nf.hint_batch(it.puzzles)),
    ),
    "explain": Feature(
        200,
        "explain {file} --format json",
        lambda it, at: are_sound(nf.explain(it.lines[at]), it.answers[at]),
        lambda it: all(map(are_sound, nf.explain_batch(it.puzzles), it.answers)),
    ),
    "steps": Feature(10, "steps {file} --format json", lambda it, at: nf.steps(it.lines[at])),
    "generate": Feature(
        2000,
        f"generate --seed {SEED} -n {{count}}",
        lambda it, at: nf.generate(seed=SEED, start=at) == it.lines[at],
        lambda it: (nf.generate_batch(len(it.lines), seed=SEED)[0] == it.puzzles).all(),
    ),
    "minimize": Feature(
        2000,
        "minimize {file}.answers",
        lambda it, at: nf.minimize(it.answers[at]).count(".") > 40,
        lambda it: nf.minimize_batch(it.solutions)[0].any(),
    ),
    "shuffle": Feature(
        10_000,
        "shuffle --seed 1 {file}.answers",
        lambda it, at: "." not in nf.shuffle(it.answers[at], 1, at),
        lambda it: nf.shuffle_batch(it.solutions, seed=1).all(),
    ),
    "canonical": Feature(
        10_000,
        "canon {file}",
        lambda it, at: nf.canonical(it.lines[at])[0] == ".",
        lambda it: not nf.canonical_batch(it.puzzles)[:, 0].any(),
    ),
    "dedup": Feature(
        10_000,
        "dedup {file}",
        lambda it, at: nf.dedup_mask([it.lines[at]])[0],
        lambda it: nf.dedup_mask(it.puzzles).all(),
    ),
    "analyze": Feature(
        1000,
        "analyze {file}",
        lambda it, at: nf.analyze(it.lines[at]).automorphisms,
        lambda it: nf.analyze_batch(it.puzzles).automorphisms.all(),
    ),
    "neighbours": Feature(
        100,
        "neighbours {file}",
        lambda it, at: it.lines[at] not in nf.neighbours(it.lines[at]),
        lambda it: nf.neighbours_batch(it.puzzles),
    ),
    "read": Feature(
        10_000,
        "convert {file}",
        lambda it, at: nf.Grid(it.lines[at]).side == 9,
        lambda it: len(nf.read_batch(it.file)) == len(it.lines),
    ),
    "write": Feature(
        10_000,
        "convert {file} --format json",
        lambda it, at: nf.to_text([it.lines[at]])[:81] == it.lines[at],
        lambda it: len(nf.to_text(it.puzzles)) == 82 * len(it.lines),
    ),
    "print": Feature(
        200,
        "print {file}",
        lambda it, at: nf.to_svg(it.lines[at]).startswith("<svg"),
        lambda it: nf.to_pdf(it.puzzles).startswith(b"%PDF"),
    ),
    "scan": Feature(3, "scan {pictures}", lambda it, _: nf.scan(it.picture).sure),
    "killer solve": Feature(
        100,
        "solve {file}",
        lambda it, at: str(nf.solve(it.lines[at])) == it.answers[at],
        lambda it: (nf.solve_batch(it.lines)[0] == it.solutions).all(),
    ),
    "killer explain": Feature(
        20,
        "explain {file} --format json",
        lambda it, at: are_sound(nf.explain(it.lines[at]), it.answers[at]),
        lambda it: all(map(are_sound, nf.explain_batch(it.lines), it.answers)),
    ),
    "killer generate": Feature(
        100,
        f"generate --seed {SEED} -n {{count}} --variant killer --difficulty medium",
        lambda it, at: nf.generate(start=at, **KILLER) == it.lines[at],
        lambda it: (nf.generate_batch(len(it.lines), **KILLER)[1] == it.solutions).all(),
    ),
}


def sample(name: str, count: int, folder: Path, picture: Path) -> Sample:
    is_killer = name.startswith("killer")
    made = nf.generate_batch(count, **KILLER if is_killer else {"seed": SEED})
    puzzles, solutions = made[:2]
    lines = made.grids() if is_killer else nf.to_strings(puzzles)
    file = folder / str(count)
    file.write_text(nf.to_text(lines))
    file.with_suffix(".answers").write_text(nf.to_text(solutions))
    return Sample(puzzles, solutions, lines, nf.to_strings(solutions), file, picture)


def micros(work: Callable[[], object], count: int) -> str:
    """The best of three times, for each puzzle."""
    assert work(), "an answer is wrong"
    return f"{min(timeit.repeat(work, number=1, repeat=3)) * 1e6 / count:.3f}"


def peak_kilobytes() -> int:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def time_package(feature: Feature, usual: Sample, large: Sample) -> list[str]:
    def singly(it: Sample, count: int) -> bool:
        return all(feature.single(it, at) for at in range(count))

    def whole(it: Sample) -> object:
        return feature.batch(it) if feature.batch else singly(it, len(it.lines))

    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    before, singles = peak_kilobytes(), min(feature.usual, MOST_SINGLES)
    large_time = micros(lambda: whole(large), len(large.lines))
    added = f"{(peak_kilobytes() - before) / 1000:.0f}"
    one = micros(lambda: singly(usual, singles), singles)
    return [one, micros(lambda: whole(usual), feature.usual), large_time, added]


def time_command(program: str, feature: Feature, samples: list[Sample]) -> list[str]:
    def words(it: Sample) -> list[str]:
        count = len(it.lines)
        pictures = f"{it.picture} " * count if "scan" in feature.command else ""
        options = feature.command.format(file=it.file, count=count, pictures=pictures)
        return [program, *options.split()]

    def run(command: list[str]) -> "subprocess.CompletedProcess[bytes]":
        return subprocess.run(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
        )

    def time(it: Sample) -> str:
        command = words(it)
        return micros(lambda: run(command), len(it.lines))

    peak = int(run(["time", "-f", "%M", *words(samples[-1])]).stderr.split()[-1])
    return [*map(time, samples), f"{peak / 1000:.0f}"]


def main(program: str, picture: str, *names: str) -> None:
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    tables: dict[str, list[str]] = {"MB added": [], "MB at most": []}
    for name in names or FEATURES:
        feature = FEATURES[name]
        with tempfile.TemporaryDirectory() as folder:
            counts = [1, feature.usual, 10 * feature.usual]
            samples = [sample(name, count, Path(folder), Path(picture)) for count in counts]
            rows = time_package(feature, *samples[1:]), time_command(program, feature, samples)
        for table, row in zip(tables.values(), rows, strict=True):
            table.append(f"| {' | '.join([name, str(feature.usual), *row])} |")
    for title, (memory, table) in zip(["Python", "The command"], tables.items(), strict=True):
        print(f"{title}\n", HEADING.format(memory), "|---" + 5 * "|--:" + "|", *table, "", sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
