//! PDF books and SVG pictures.

use ninefold::text::Record;
use ninefold_print::{Book, Entry, Font, Paper, PerPage, Picture};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use rayon::prelude::*;

use super::writing::Collection;
use crate::arguments::{Natural, Parsed, from_tuple, parsed};
use crate::errors::{in_row, invalid};
use crate::single::Single;
use crate::task::Plan;

from_tuple! {
    /// How a book looks.
    pub struct Look {
        title: Option<String>,
        paper: Parsed<Paper>,
        per_page: Option<Parsed<PerPage>>,
        first_number: Natural,
        font: Option<PyBackedBytes>,
        solutions: bool,
        levels: bool,
        cover: bool,
    }
}

fn entry_of(record: &Record, solved: bool, graded: bool) -> Result<Entry, ninefold::Improper> {
    let mut entry = Entry::of(record);
    match (graded, solved) {
        (true, _) => entry.grade()?,
        (false, true) => entry.solve()?,
        (false, false) => {}
    }
    Ok(entry)
}

#[pyfunction]
pub fn to_pdf(py: Python<'_>, puzzles: Collection, look: Look, plan: Plan) -> PyResult<Vec<u8>> {
    let records = puzzles.records(py)?;
    let book = Book {
        title: look.title,
        paper: look.paper.0,
        per_page: parsed(look.per_page),
        solutions: look.solutions,
        cover: look.cover,
        first_number: look.first_number.0.try_into().map_err(invalid)?,
        font: look.font.map(|font| Font::new(font.to_vec())).transpose().map_err(invalid)?,
    };
    plan.run(py, records.len(), |task| {
        let prepare = |(row, record): (usize, &Record)| {
            task.advance(1)?;
            let entry = entry_of(record, look.solutions, look.levels);
            entry.map_err(|why| in_row(row, record.symbols.improper(&why)))
        };
        let entries: Vec<_> = records.par_iter().enumerate().map(prepare).collect();
        book.pdf(&entries.into_iter().collect::<PyResult<Vec<_>>>()?).map_err(invalid)
    })
}

#[pyfunction]
pub fn to_svg(
    py: Python<'_>,
    puzzle: Single,
    title: Option<String>,
    solved: bool,
    level: bool,
) -> PyResult<String> {
    let record = Record::new(puzzle.position.clone(), puzzle.symbols);
    let entry = py.detach(|| entry_of(&record, solved, level && title.is_some()));
    let entry = entry.map_err(|why| puzzle.improper(why))?;
    Picture { title, solved, font_family: None }.svg(&entry).map_err(invalid)
}
