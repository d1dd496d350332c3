"""Data frames, alone and on a real cluster of this machine's processes."""

import os
import signal
import time
from collections.abc import Iterator
from pathlib import Path

import dask
import dask.dataframe as dd
import pandas as pd
import pytest
from dask.distributed import Client, LocalCluster

import ninefold
import ninefold.dask
from ninefold.dask._hunting import _joined_families
from support import CLASH, EMPTY, HARD, HARD_SOLVED, MEDIUM, command


@pytest.fixture
def client() -> Iterator[Client]:
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        Client(cluster) as it,
    ):
        yield it


def test_the_rows_are_those_of_the_command(tmp_path: Path) -> None:
    path = tmp_path / "puzzles.csv"
    command("generate", "-n", 250, "--seed", 4, "--start", 30, "--givens", 28, "-o", path)
    expected = pd.read_csv(path, dtype={"puzzle": str, "solution": str})
    expected["solution"] = ninefold.to_strings(expected["solution"])
    expected["canonical"] = command("canon", lines=expected["puzzle"])
    frame = ninefold.dask.generate(250, 4, 30, givens=28, partition_size=100)
    rows = frame.compute()
    assert (frame.npartitions, rows.index.tolist()) == (3, list(range(30, 280)))
    assert rows.to_dict("list") == expected.to_dict("list")
    assert rows.dtypes.equals(frame.dtypes)


def test_only_what_is_asked_for_is_made(monkeypatch: pytest.MonkeyPatch) -> None:
    frame = ninefold.dask.generate(10**9, partition_size=10**5, givens=50)
    assert frame.npartitions == 10**4
    frame = ninefold.dask.generate(1000, partition_size=10)
    puzzles, rated = frame[["puzzle"]].loc[500:500].optimize(), []
    monkeypatch.setattr(ninefold, "rate_batch", rated.append)
    assert puzzles.compute()["puzzle"].tolist() == [ninefold.generate(0, 500)]
    assert not rated


def test_other_sizes_no_rows_and_bad_options() -> None:
    rows = ninefold.dask.generate(3, size="3x2").compute()
    assert list(rows["canonical"]) == [ninefold.canonical(it, size="3x2") for it in rows["puzzle"]]
    assert rows["rating"].notna().all()
    assert ninefold.dask.generate(0).compute().shape == (0, 6)
    with pytest.raises(ValueError, match="fiendish"):
        ninefold.dask.generate(10, difficulty="fiendish")
    with pytest.raises(ValueError, match="no column 'canonical'"):
        ninefold.dask.generate(10, size=12, columns=["canonical"])


def test_a_spent_budget_leaves_a_bound_and_no_rating() -> None:
    frame = dd.from_pandas(pd.DataFrame({"puzzle": [MEDIUM, HARD]}), npartitions=1)
    rows = ninefold.dask.rate(frame, budget=100_000).compute()
    assert (rows["rating"].dropna().tolist(), rows["at_least"].tolist()) == ([1.5], [1.5, 9.0])


def test_solving_and_rating_a_frame() -> None:
    table = pd.DataFrame({"quiz": [MEDIUM, EMPTY, CLASH, HARD_SOLVED], "id": [4, 3, 2, 1]})
    frame = dd.from_pandas(table, npartitions=2)
    rows = ninefold.dask.rate(ninefold.dask.solve(frame, "quiz"), "quiz").compute()
    assert (rows["id"].tolist(), rows["solutions"].tolist()) == ([4, 3, 2, 1], [1, 2, 0, 1])
    assert rows["solution"].dropna().tolist() == [ninefold.solve(MEDIUM), HARD_SOLVED]
    assert rows["rating"].dropna().tolist() == [1.5, 0.0]
    assert rows["level"].isna().tolist() == [False, True, True, False]
    assert ninefold.dask.solve(frame[frame["id"] > 9], "quiz").compute().empty
    with pytest.raises(ValueError, match="no column 'puzzle'"):
        ninefold.dask.solve(frame)
    with pytest.raises(ValueError, match="dtype="):
        ninefold.dask.solve(frame, "id").compute()


@pytest.mark.filterwarnings("ignore:Running on a single-machine scheduler")
def test_a_killed_worker_changes_no_row(client: Client, tmp_path: Path) -> None:
    """Set NINEFOLD_TEST_ROWS for a longer job."""
    count = int(os.environ.get("NINEFOLD_TEST_ROWS", "8000"))
    frame = ninefold.dask.generate(count, seed=1, partition_size=count // 40)
    workers = set(client.run(os.getpid).values())
    job = client.compute(frame.to_parquet(tmp_path, compute=False))
    while len(list(tmp_path.iterdir())) < 4 and not job.done():
        time.sleep(0.005)
    os.kill(min(workers), getattr(signal, "SIGKILL", signal.SIGTERM))
    assert not job.done()
    job.result(timeout=600)

    alone = ninefold.dask.generate(count, seed=1, partition_size=count, threads=None)
    written = pd.read_parquet(tmp_path).sort_index()
    pd.testing.assert_frame_equal(written, alone.compute(scheduler="sync"), check_dtype=False)


def test_a_column_of_the_user_is_never_replaced() -> None:
    mine = pd.DataFrame({"puzzle": [MEDIUM], "solution": ["mine"], "Rating": [7]})
    solved = ninefold.dask.solve(ninefold.dask.solve(dd.from_pandas(mine)))
    row = ninefold.dask.rate(solved).compute(scheduler="sync").iloc[0]
    assert (row["solution"], row["Rating"]) == ("mine", 7)
    assert row["ninefold_solution"] == row["ninefold_ninefold_solution"] == ninefold.solve(MEDIUM)
    assert row["ninefold_rating"] == pytest.approx(ninefold.rate(MEDIUM).er)


def test_unusual_boxes_travel_in_a_column_and_a_budget_leaves_counts_missing() -> None:
    made = ninefold.dask.generate(20, size="3x2", columns=["puzzle", "solution", "size"])
    solved = ninefold.dask.solve(made).compute(scheduler="sync")
    assert (solved["size"] == "3x2").all()
    assert (solved["ninefold_solution"] == solved["solution"]).all()
    assert "size" not in ninefold.dask.generate(1, size=6).columns
    mixed = dd.from_pandas(solved.assign(size=[None, *solved["size"][1:]]), npartitions=1)
    with pytest.raises(ValueError, match="mixes 3x2 and the usual boxes"):
        ninefold.dask.solve(mixed).compute(scheduler="sync")

    hard = ninefold.dask.generate(20, difficulty="expert", columns=["puzzle"])
    cut = ninefold.dask.solve(hard, budget=1).compute(scheduler="sync")
    assert cut["solutions"].isna().any()
    assert (cut["solutions"].isna() == cut["solution"].isna()).all()


@pytest.mark.parametrize(("variant", "size"), [("killer", 6), ("jigsaw", 5), ("diagonal", "3x2")])
def test_a_frame_of_variants_is_solved_under_its_rules(variant: str, size: int | str) -> None:
    frame = ninefold.dask.generate(5, seed=1, partition_size=3, variant=variant, size=size)
    assert tuple(frame.columns.drop("size", errors="ignore")) == ninefold.dask.VARIANT_COLUMNS
    rows = ninefold.dask.rate(ninefold.dask.solve(frame)).compute(scheduler="sync")
    made = ninefold.generate_batch(5, seed=1, variant=variant, size=size)
    assert rows["rules"].tolist() == made.rules
    assert rows["ninefold_solution"].tolist() == ninefold.to_strings(made.solutions)
    assert (rows["ninefold_level"] == rows["level"]).all()
    assert rows["rating"].isna().all()


def test_rules_for_all_rows_do_not_replace_a_frames_own() -> None:
    frame = ninefold.dask.generate(2, seed=1, variant="diagonal", size=6)
    for call in (ninefold.dask.solve, ninefold.dask.rate):
        with pytest.raises(ValueError, match="its own rules in the column 'rules'"):
            call(frame, rules="antiking")
    solved = ninefold.dask.solve(frame.drop(columns="rules"), rules="diagonal")
    assert solved.compute(scheduler="sync")["solutions"].tolist() == [1, 1]


@pytest.mark.filterwarnings("ignore:Running on a single-machine scheduler")
def test_workers_hunt_from_different_seeds(client: Client) -> None:
    frame = ninefold.dask.hunt(40, seed=1, givens=21, partition_size=10)
    rows = frame.compute().sort_index()
    assert (len(rows), rows.dtypes.equals(frame.dtypes)) == (40, True)
    assert ninefold.dedup_mask(rows["puzzle"]).all()
    assert (rows["givens"] == 21).all()
    assert rows["rating"].tolist() == ninefold.rate_batch(rows["puzzle"]).er.tolist()
    assert rows.index.tolist() == list(range(40))
    assert (rows.assign(part=rows.index // 10).groupby("family")["part"].nunique() == 1).all()
    with dask.config.set({"scheduler": "sync", "dataframe.shuffle.method": "tasks"}):
        alone = ninefold.dask.hunt(40, seed=1, givens=21, partition_size=10).compute()
    pd.testing.assert_frame_equal(rows, alone.sort_index())


def test_a_find_of_several_partitions_is_kept_once_and_joins_their_families() -> None:
    # Only 13 classes of 4x4 puzzles have four givens, so the partitions are sure to meet.
    frame = ninefold.dask.hunt(20, givens=4, size=4, tries=50, partition_size=5)
    with pytest.warns(RuntimeWarning, match="of 20, then gave up"):
        rows = frame.compute(scheduler="sync")
    assert 5 <= len(ninefold.dedup(rows["puzzle"])) == len(rows) <= 13
    met = pd.DataFrame({"canonical": list("ppqqrs"), "family": list("cbcadd")})
    assert _joined_families(met) == {"b": "a", "c": "a"}
    assert ninefold.dask.hunt(0, givens=20).compute(scheduler="sync").empty
    with pytest.raises(ValueError, match="needs a goal"):
        ninefold.dask.hunt(10)


@pytest.mark.parametrize("has_names", [True, False])
def test_partitions_with_the_same_starts_make_up_the_number(has_names: bool) -> None:
    starts = ninefold.hunt_batch(3, givens=23, family_size=1)
    given = starts if has_names else starts.puzzles
    frame = ninefold.dask.hunt(24, givens=23, start_from=given, family_size=8, partition_size=4)
    rows = frame.compute(scheduler="sync")
    assert rows.index.tolist() == list(range(24))
    assert ninefold.dedup_mask(rows["puzzle"]).all()
    assert rows["family"].value_counts().tolist() == [8, 8, 8]
    assert not has_names or set(rows["family"]) == set(starts.families)


def test_measuring_a_frame() -> None:
    frame = dd.from_pandas(pd.DataFrame({"puzzle": [HARD, EMPTY, MEDIUM]}), npartitions=2)
    rows = ninefold.dask.analyze(frame, measures="te-depth").compute(scheduler="sync")
    assert rows.to_dict("list") == {"puzzle": [HARD, EMPTY, MEDIUM], "te_depth": [2, None, 0]}
    rows = ninefold.dask.analyze(frame, seed=1).compute(scheduler="sync")
    assert rows["guesses"].iloc[0] == ninefold.analyze(HARD, seed=1).guesses
    with pytest.raises(ValueError, match="plain Sudoku"):
        ninefold.dask.analyze(frame.assign(rules="diagonal")).compute(scheduler="sync")


def test_a_pandas_frame_is_refused() -> None:
    with pytest.raises(TypeError, match="from_pandas"):
        ninefold.dask.rate(pd.DataFrame({"puzzle": [MEDIUM]}))
