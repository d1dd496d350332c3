//! Books and pictures.

use std::path::PathBuf;

use ninefold::figure::Figure;
use ninefold::grid::Candidate;
use ninefold::logic::Pattern;
use ninefold::text::Record;
use ninefold_print::{
    Book, Description, Entry, Font, Length, Needs, Picture, Words, prepare, repeats,
};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::arguments::{Natural, Parsed, from_tuple, parsed};
use crate::collection::Collection;
use crate::errors::{in_row, invalid, unsolved, warn_of};
use crate::single::Single;
use crate::task::{Plan, run_alone};

/// Names with their texts.
type Named = Vec<(String, String)>;

/// A PDF file, and what the user should be warned of.
type Warned = (Vec<u8>, Vec<String>);

from_tuple! {
    /// The words and the fonts of a book or a picture.
    pub struct Lettering {
        words: Named,
        font: Option<PyBackedBytes>,
        bold_font: Option<PyBackedBytes>,
    }
}

impl Lettering {
    fn read(self) -> PyResult<(Words, Option<Font>, Option<Font>)> {
        let mut words = Words::default();
        self.words.iter().try_for_each(|(name, text)| words.set(name, text)).map_err(invalid)?;
        let font = |data: Option<PyBackedBytes>| {
            data.map(|data| Font::new(data.to_vec())).transpose().map_err(invalid)
        };
        Ok((words, font(self.font)?, font(self.bold_font)?))
    }
}

from_tuple! {
    /// How a picture looks.
    pub struct Look {
        title: Option<String>,
        solved: bool,
        levels: bool,
        colour: bool,
        width: Option<Parsed<Length>>,
        lettering: Lettering,
    }
}

impl Look {
    fn read(self, py: Python<'_>, puzzle: Single) -> PyResult<(Picture, Entry)> {
        let Self { title, solved, levels, colour, width, lettering } = self;
        let (words, font, bold_font) = lettering.read()?;
        let picture =
            Picture { title, solved, levels, colour, width: parsed(width), font, bold_font, words };
        let mut entry = Entry::of(&Record::new(puzzle.position.clone(), puzzle.symbols));
        if picture.needs() != Needs::Nothing {
            run_alone(py, None, |watch| {
                entry.work_out(picture.needs(), watch).map_err(|why| unsolved(why, &entry.symbols))
            })?;
        } else if levels && let Some(flaw) = puzzle.search(py, None, |_| Ok(entry.flaw()))? {
            warn_of(py, &format!("the puzzle is drawn as it stands: {flaw}"))?;
        }
        Ok((picture, entry))
    }
}

#[pyfunction]
pub fn to_pdf(
    py: Python<'_>,
    puzzles: Collection,
    options: Named,
    lettering: Lettering,
    plan: Plan,
) -> PyResult<Warned> {
    let (words, font, bold_font) = lettering.read()?;
    let mut book = Book { words, font, bold_font, ..Book::default() };
    options.iter().try_for_each(|(name, text)| book.set(name, text)).map_err(invalid)?;
    let mut entries: Vec<_> = puzzles.records(py)?.iter().map(Entry::of).collect();
    plan.run(py, entries.len(), |task| {
        let faults = prepare(&mut entries, book.needs(), &task.watch).map_err(invalid)?;
        if let Some((row, why)) = faults.first() {
            return Err(in_row(*row, entries[*row].complaint(why)));
        }
        let repeats = repeats(&entries).into_iter().map(|(row, earlier, repeat)| {
            format!("row {row} of the batch {}", repeat.sentence(format_args!("row {earlier}")))
        });
        let printed = book.print_watched(&[entries[..].into()], &task.watch).map_err(invalid)?;
        Ok((printed.pdf, repeats.collect()))
    })
}

#[pyfunction]
pub fn book(py: Python<'_>, path: PathBuf, plan: Plan) -> PyResult<Warned> {
    let description = Description::open(&path).map_err(invalid)?;
    let made = plan.run(py, 0, |task| description.make_watched(&task.watch).map_err(invalid))?;
    let remarks = made.remarks.into_iter().chain(description.missing_seed());
    Ok((made.printed.pdf, remarks.map(|remark| remark.to_string()).collect()))
}

#[pyfunction]
pub fn example_book() -> &'static str {
    Description::EXAMPLE
}

#[pyfunction]
pub fn to_svg(py: Python<'_>, puzzle: Single, look: Look) -> PyResult<String> {
    let (picture, entry) = look.read(py, puzzle)?;
    picture.svg(&entry).map_err(invalid)
}

#[pyfunction]
pub fn to_png(
    py: Python<'_>,
    puzzle: Single,
    look: Look,
    dpi: Option<Natural>,
) -> PyResult<Vec<u8>> {
    let (picture, entry) = look.read(py, puzzle)?;
    let dpi = dpi.map_or(Picture::DPI, |dpi| dpi.0.try_into().unwrap_or(u32::MAX));
    py.detach(|| picture.png(&entry, dpi)).map_err(invalid)
}

/// `step` is a pattern, placements and removals.
#[pyfunction]
pub fn diagram(puzzle: Single, step: Option<Bound<'_, PyAny>>) -> PyResult<String> {
    let step =
        step.as_ref().map(pythonize::depythonize::<(Pattern, Vec<Candidate>, Vec<Candidate>)>);
    let figure = match step.transpose().map_err(invalid)? {
        Some((pattern, placed, removed)) => pattern.figure(&puzzle.position, &placed, &removed),
        None => Figure::of(&puzzle.position),
    };
    Ok(ninefold_print::diagram(&figure, &puzzle.symbols))
}
