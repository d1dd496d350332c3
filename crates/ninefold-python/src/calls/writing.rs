//! Puzzles as arrays, strings and the text of files.

use ninefold::text::{self, Format, Options, Record, Symbols};
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use rayon::prelude::*;

use crate::arguments::{Parsed, Size, from_tuple, parsed};
use crate::arrays::Array;
use crate::batch::{Input, Puzzles, read_item, refuse_lone_puzzle};
use crate::errors::invalid;
use crate::task::Plan;

#[pyfunction]
pub fn to_array<'py>(py: Python<'py>, input: Input<'py>, plan: Plan) -> PyResult<Array<'py, u8>> {
    let grids = input.puzzles();
    let answer = input.empty_like(py, grids.len)?;
    let mut values = answer.readwrite();
    let shares = values.as_slice_mut()?.par_chunks_mut(Puzzles::RUN * grids.shape.area());
    plan.run(py, grids.len, |task| {
        grids.runs(Puzzles::RUN).zip(shares).try_for_each(|(run, values)| {
            let run = run?;
            values.copy_from_slice(run.values());
            task.advance(run.len())
        })
    })?;
    Ok(answer)
}

#[pyfunction]
pub fn to_strings<'py>(
    py: Python<'py>,
    input: Input<'py>,
    symbols: Option<Parsed<Symbols>>,
) -> PyResult<Bound<'py, PyList>> {
    let (grids, symbols) = (input.puzzles(), parsed(symbols).unwrap_or_default());
    symbols.check(grids.shape).map_err(invalid)?;
    let (strings, mut line) = (PyList::empty(py), Vec::new());
    for start in (0..grids.len).step_by(Puzzles::RUN) {
        py.check_signals()?;
        let run = grids.run(start..grids.len.min(start + Puzzles::RUN))?;
        for values in run.values().chunks_exact(grids.shape.area()) {
            line.clear();
            symbols.push_line(values, &mut line);
            strings.append(PyString::from_bytes(py, &line)?)?;
        }
    }
    Ok(strings)
}

from_tuple! {
    /// Puzzles that may differ in size and symbols.
    pub struct Collection {
        puzzles: Py<PyAny>,
        size: Size,
        symbols: Option<Parsed<Symbols>>,
    }
}

impl Collection {
    pub fn records(self, py: Python<'_>) -> PyResult<Vec<Record>> {
        let puzzles = self.puzzles.bind(py);
        refuse_lone_puzzle(puzzles)?;
        let options = Options { shape: parsed(self.size), symbols: parsed(self.symbols) };
        let record = |(row, item): (usize, PyResult<_>)| {
            read_item(row, &item?, &options).map(|it| Record::new(it.position, it.symbols))
        };
        puzzles.try_iter()?.enumerate().map(record).collect()
    }
}

#[pyfunction]
pub fn to_text(py: Python<'_>, puzzles: Collection, format: Parsed<Format>) -> PyResult<String> {
    let records = puzzles.records(py)?;
    Ok(py.detach(|| text::write(&records, format.0)))
}
