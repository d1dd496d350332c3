//! Checking puzzles, and marking attempts at them.

use std::sync::{Mutex, OnceLock};

use ninefold::check::{self as checks, Marking, Mismatch, Outcome, Summary, Tally, Unmarked};
use ninefold::text::{Options, Symbols};
use ninefold::{Grid, PuzzleRef, Runs, Shape, Watch};
use numpy::PyArray1;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use pythonize::pythonize;

use super::grid::{Rows, mark_rows};
use crate::arguments::{Natural, limit_of};
use crate::batch::{Input, is_fpuzzles, sized};
use crate::counts::MASKED;
use crate::errors::{invalid, warn_of};
use crate::results::{field, is_result, with_entries};
use crate::single::{Game, Single};
use crate::task::Plan;
use crate::variants::Ruled;

type Column<'py, T> = Bound<'py, PyArray1<T>>;
type Markings<'py> = (Column<'py, u16>, [f64; 3], Vec<usize>, Option<String>);

/// The diagnosis as the command's JSON has it, and in words.
#[pyfunction]
pub fn check(
    py: Python<'_>,
    puzzle: Game,
    limit: Option<Natural>,
    plan: Plan,
) -> PyResult<(Bound<'_, PyAny>, String)> {
    let Game(puzzle) = puzzle;
    let diagnosis = plan.run(py, 1, |task| {
        let diagnosis = checks::check_watched(puzzle.puzzle(), limit_of(limit), &task.watch);
        diagnosis.map_err(|why| puzzle.unsolved(why))
    })?;
    let text = puzzle.qualified(diagnosis.sentences(&puzzle.symbols).join(" "));
    Ok((pythonize(py, &diagnosis)?, text))
}

#[pyfunction]
pub fn candidates(py: Python<'_>, puzzle: Single, plan: Plan) -> PyResult<Rows<Vec<u32>>> {
    plan.run(py, 1, |task| {
        let found = checks::candidates_watched(puzzle.puzzle(), &task.watch);
        found.map(|found| mark_rows(&found)).map_err(|why| puzzle.unsolved(why))
    })
}

/// For each puzzle its solutions up to 2, its givens, and whether it is proved minimal.
#[pyfunction]
pub fn check_batch<'py>(
    py: Python<'py>,
    batch: Ruled<'py>,
    plan: Plan,
) -> PyResult<(Column<'py, u8>, Column<'py, i64>, Column<'py, bool>)> {
    let (puzzles, variants) = (batch.input.puzzles(), batch.variants());
    let rows: Vec<Option<Summary>> = plan.run(py, puzzles.len, |task| {
        if let Some(variants) = &variants {
            return variants
                .singly(task, |_, it| Ok(checks::summarize_watched(it, &task.watch).ok()));
        }
        puzzles.check(task)?;
        Runs::long(puzzles.len).collect(|run| {
            let summaries = checks::summarize_batch_watched(&puzzles.run(run)?, &task.watch);
            Ok(summaries.map_err(invalid)?.into_iter().map(Result::ok).collect())
        })
    })?;
    let count = |row: &Option<Summary>| row.and_then(|it| it.verdict.solutions()).unwrap_or(MASKED);
    Ok((
        PyArray1::from_iter(py, rows.iter().map(count)),
        PyArray1::from_iter(py, rows.iter().map(|row| row.map_or(0, |it| it.givens as i64))),
        PyArray1::from_iter(py, rows.iter().map(|row| row.and_then(|it| it.minimal) == Some(true))),
    ))
}

/// A row of a table may have the right answer beside the attempt, so its column must be chosen.
fn refuse_row(value: &Bound<'_, PyAny>, shape: Shape, symbols: &Symbols) -> PyResult<()> {
    // Length alone would take a line of a drawn grid for a whole one.
    let is_grid = |text: &str| {
        text.len() >= shape.area()
            && checks::read_attempt(text, &Grid::empty(shape), symbols).is_ok()
    };
    let holds_grid = |cell: PyResult<Bound<'_, PyAny>>| {
        cell.is_ok_and(|it| it.cast::<PyString>().is_ok_and(|it| it.to_str().is_ok_and(is_grid)))
    };
    let is_row = if is_result(value) {
        ["solution", "fields"]
            .iter()
            .filter_map(|it| field(value, it))
            .any(|it| it.is_truthy().unwrap_or(true))
    } else if value.is_instance_of::<PyString>() || is_fpuzzles(value) {
        false
    } else {
        value.len().is_ok_and(|length| (2..shape.area()).contains(&length))
            && (value.is_instance_of::<PyDict>() || value.try_iter()?.any(holds_grid))
    };
    let message = "an attempt is one grid or reply, not a row of a table: pass its column, as in \
        frame[\"response\"], record.fields[\"response\"] or record.solution";
    if is_row { Err(PyTypeError::new_err(message)) } else { Ok(()) }
}

/// The grid of an attempt. Text may be a whole reply.
fn read_attempt(value: &Bound<'_, PyAny>, puzzle: PuzzleRef, symbols: Symbols) -> PyResult<Grid> {
    let value = &with_entries(value);
    if let Ok(reply) = value.cast::<PyString>() {
        return checks::read_attempt(reply.to_str()?, puzzle, &symbols).map_err(invalid);
    }
    let options = Options {
        shape: Some(puzzle.shape()),
        symbols: symbols.side().map(|_| symbols),
        ..Options::default()
    };
    Ok(Single::read(value, &options)?.position.filled())
}

/// The marking as the command's JSON has it, and in words.
#[pyfunction]
pub fn mark<'py>(
    puzzle: Single,
    attempt: &Bound<'py, PyAny>,
    budget: Option<Natural>,
) -> PyResult<(Bound<'py, PyAny>, String)> {
    refuse_row(attempt, puzzle.shape(), &puzzle.symbols)?;
    let (py, attempt) = (attempt.py(), read_attempt(attempt, puzzle.puzzle(), puzzle.symbols)?);
    let mark = |watch: &Watch| match checks::mark_watched(puzzle.puzzle(), &attempt, watch) {
        Err(Unmarked::Unsolved(why)) => Err(puzzle.unsolved(why)),
        marking => marking.map_err(invalid),
    };
    let marking = puzzle.search(py, budget, mark)?;
    Ok((pythonize(py, &marking)?, marking.sentence(&puzzle.symbols)))
}

/// Five numbers for each attempt (gave up, correct, blanks, right, wrong), the three accuracies,
/// the rows of the attempts that could not be read, which fill nothing, and any cause of the first.
#[pyfunction]
pub fn mark_batch<'py>(
    batch: Ruled<'py>,
    attempts: &Bound<'py, PyAny>,
    plan: Plan,
) -> PyResult<Markings<'py>> {
    let (py, puzzles, unreadable) = (attempts.py(), batch.input.puzzles(), Mutex::new(Vec::new()));
    let first_cause = OnceLock::new();
    let attempts = Input::read(attempts, &sized(Some(puzzles.shape)), false, &|row, item, _| {
        py.check_signals()?;
        refuse_row(item, puzzles.shape, &Symbols::STANDARD)?;
        let blank = Grid::empty(puzzles.shape);
        let puzzle = if row < puzzles.len { puzzles.run(row..row + 1)?.get(0) } else { None };
        let is_fault = |it: &PyErr| {
            it.is_instance_of::<PyValueError>(py) || it.is_instance_of::<PyTypeError>(py)
        };
        match read_attempt(item, puzzle.as_ref().unwrap_or(&blank).into(), Symbols::STANDARD) {
            Err(error) if is_fault(&error) => {
                first_cause.get_or_init(|| error.value(py).to_string());
                unreadable.lock().map_err(invalid)?.push(row);
            }
            attempt => return attempt,
        }
        Ok(blank)
    })?;
    let attempts = attempts.puzzles();
    Mismatch::of_lengths(puzzles.len, attempts.len).map_err(invalid)?;
    let numbers = |it: &Marking| {
        let correct = usize::from(it.outcome == Outcome::Correct);
        [0, correct, it.blanks, it.right, it.wrong.len()].map(|number| number as u16)
    };
    let (variants, tally) = (batch.variants(), Mutex::new(Tally::default()));
    let read = |run| {
        let (attempts, bad) = attempts.run_or_blanks(run)?;
        unreadable.lock().map_err(invalid)?.extend(bad);
        PyResult::Ok(attempts)
    };
    let rows: Vec<[u16; 5]> = plan.run(py, puzzles.len, |task| {
        let row_of = |marking: Option<&Marking>, tally: &mut Tally| {
            marking.inspect(|marking| tally.add(marking)).map_or([1, 0, 0, 0, 0], numbers)
        };
        if let Some(variants) = &variants {
            return variants.singly(task, |row, puzzle| {
                let attempt = Grid::from_values(puzzle.shape(), read(row..row + 1)?.values());
                let marking =
                    checks::mark_to_tally(puzzle, &attempt.map_err(invalid)?, &task.watch);
                Ok(row_of(marking.ok().as_ref(), &mut *tally.lock().map_err(invalid)?))
            });
        }
        Runs::long(puzzles.len).collect(|run| {
            let markings =
                checks::mark_batch_watched(&puzzles.run(run.clone())?, &read(run)?, &task.watch);
            let (markings, mut tally) =
                (markings.map_err(invalid)?, tally.lock().map_err(invalid)?);
            Ok(markings.iter().map(|marking| row_of(marking.as_ref().ok(), &mut tally)).collect())
        })
    })?;
    let tally = tally.into_inner().map_err(invalid)?;
    if let Some(caveat) = tally.caveat() {
        warn_of(py, &format!("{caveat}: pass rules="))?;
    }
    let accuracies = [tally.exact_accuracy(), tally.blank_accuracy(), tally.cell_accuracy()];
    let unreadable = unreadable.into_inner().map_err(invalid)?;
    Ok((
        PyArray1::from_vec(py, rows.into_flattened()),
        accuracies,
        unreadable,
        first_cause.into_inner(),
    ))
}
