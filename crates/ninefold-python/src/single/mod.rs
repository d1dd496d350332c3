//! One puzzle from Python, in any kind of value.

mod lists;
mod reply;

use ninefold::text::{self, Options, Record, Symbols};
use ninefold::{Grid, Improper, NotPlain, Position, PuzzleRef, Shape, Unsolved, Watch};
use numpy::PyUntypedArray;
use numpy::prelude::*;
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyInt, PyString};

pub use lists::is_list;

use crate::arguments::Natural;
use crate::arrays::{self, as_array, shape_of};
use crate::errors::{improper, invalid, unexpected, unsolved, warn_of};
use crate::grid::PyGrid;
use crate::results::{field, is_result, with_entries};
use crate::rules::options_under;
use crate::task::{run_alone, run_shared, watch_with};

/// A puzzle, with the way in which it was written. Python passes it as `(puzzle, size, rules)`.
pub struct Single {
    pub position: Position,
    pub symbols: Symbols,
    /// What its text has that may be rules, and was left out.
    caveat: Option<String>,
    kind: Kind,
}

/// The kind of value that a puzzle came in.
enum Kind {
    Text,
    Grid,
    List(Layout),
    /// An array like this one, which is filled from a list unless it holds integers.
    Array(Py<PyUntypedArray>, Option<Layout>),
}

#[derive(Clone, Copy)]
enum Layout {
    Numbers {
        nested: bool,
    },
    Symbols {
        nested: bool,
    },
    /// A string for each row.
    Lines,
}

impl FromPyObject<'_, '_> for Single {
    type Error = PyErr;

    fn extract(triple: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let (puzzle, size, rules) = triple.extract()?;
        Self::of_arguments(&puzzle, &size, rules)
    }
}

/// Like [`Single`], for the calls that look at a game, and so at the entries of a scan.
pub struct Game(pub Single);

impl FromPyObject<'_, '_> for Game {
    type Error = PyErr;

    fn extract(triple: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let (puzzle, size, rules) = triple.extract()?;
        Single::of_arguments(&with_entries(&puzzle), &size, rules).map(Self)
    }
}

impl Single {
    fn of_arguments(
        puzzle: &Bound<'_, PyAny>,
        size: &Bound<'_, PyAny>,
        rules: Option<String>,
    ) -> PyResult<Self> {
        let rules = rules.as_deref();
        Self::read(puzzle, &options_under(rules, Some(size), None)?)?.under(rules)
    }

    pub fn read(value: &Bound<'_, PyAny>, options: &Options) -> PyResult<Self> {
        let py = value.py();
        if let Ok(text) = value.cast::<PyString>() {
            Self::of_text(py, text.to_str()?, options, Kind::Text)
        } else if let Ok(grid) = value.cast::<PyGrid>() {
            let PyGrid { position, symbols } = grid.get().reread(options)?;
            Ok(Self { position, symbols, caveat: None, kind: Kind::Grid })
        } else if let Some(puzzle) = field(value, "puzzle") {
            Self::read(&puzzle, options)
        } else if is_list(value) && !is_result(value) {
            Self::of_list(value, options)
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            Self::of_text(py, &String::from_utf8_lossy(bytes.as_bytes()), options, Kind::Text)
        } else if value.is_instance_of::<PyDict>() {
            let json = py.import("json")?.call_method1("dumps", (value,))?;
            Self::of_text(py, json.extract()?, options, Kind::Grid)
        } else if value.hasattr(intern!(py, "__array__"))? {
            Self::of_array(as_array(value)?, options)
        } else if value.is_instance_of::<PyInt>() {
            let advice = "pandas reads a column of digits as numbers unless it gets dtype=str";
            Err(PyTypeError::new_err(format!("expected a puzzle, not int: {advice}")))
        } else {
            Err(unexpected(value, "a puzzle as a str, a list, an array, a dict or a Grid"))
        }
    }

    /// The same with the rules of a text added to its own.
    pub fn under(self, rules: Option<&str>) -> PyResult<Self> {
        let Some(rules) = rules else { return Ok(self) };
        let record = Record::new(self.position, self.symbols).with_rules_text(rules);
        Ok(Self { position: record.map_err(invalid)?.position, ..self })
    }

    fn of_text(py: Python<'_>, text: &str, options: &Options, kind: Kind) -> PyResult<Self> {
        match text::read_one(text, options) {
            Ok(record) => {
                let caveat = record.caveat();
                caveat.iter().try_for_each(|caveat| warn_of(py, caveat))?;
                Ok(Self { position: record.position, symbols: record.symbols, caveat, kind })
            }
            Err(error) if text.trim_end().contains(['\n', '\r']) => Err(invalid(error)),
            Err(error) => Err(invalid(error.cause())),
        }
    }

    fn of_values(shape: Shape, values: &[u8], options: &Options, kind: Kind) -> PyResult<Self> {
        let symbols = options.symbols.unwrap_or_default();
        symbols.check(shape).map_err(invalid)?;
        let position = Grid::from_values(shape, values).map_err(invalid)?.into();
        Ok(Self { position, symbols, caveat: None, kind })
    }

    fn of_array(array: Bound<'_, PyUntypedArray>, options: &Options) -> PyResult<Self> {
        let batch = array.get_item(array.py().None())?;
        let Some(holder) = arrays::hold(batch.cast()?)? else {
            let listed = Self::read(&array.call_method0("tolist")?, options)?;
            let Kind::List(layout) = listed.kind else { return Ok(listed) };
            return Ok(Self { kind: Kind::Array(array.unbind(), Some(layout)), ..listed });
        };
        let shape =
            shape_of(array.shape(), options.shape, !options.rules.is_empty()).map_err(invalid)?;
        let rows = holder.rows();
        let values = rows.values(shape, 0..1).map_err(|(_, cause)| invalid(cause))?;
        Self::of_values(shape, &values, options, Kind::Array(array.unbind(), None))
    }

    /// Reads the digits of a grid that goes with this puzzle, such as an attempt at it.
    pub fn read_alike(&self, value: &Bound<'_, PyAny>) -> PyResult<Grid> {
        let symbols = self.symbols.side().map(|_| self.symbols);
        let shape = Some(self.shape()).filter(|&shape| shape != Shape::CLASSIC);
        let options = Options { shape, symbols, ..Options::default() };
        digits_of(&Self::read(&with_entries(value), &options)?.position).map_err(invalid)
    }

    pub fn shape(&self) -> Shape {
        self.position.shape()
    }

    pub fn puzzle(&self) -> PuzzleRef<'_> {
        (&self.position).into()
    }

    /// Whether any puzzle of this size is solved at once, so that Ctrl-C can wait.
    pub fn is_small(&self) -> bool {
        ninefold::solve::is_quick(self.position.rules())
    }

    /// A verdict in words, with what may make it wrong.
    pub fn qualified(&self, verdict: String) -> String {
        self.caveat.iter().fold(verdict, |verdict, caveat| format!("{verdict} ({caveat})"))
    }

    /// Runs a search: on this thread if the puzzle is small, and otherwise where Ctrl-C can stop it.
    pub fn search<T: Send>(
        &self,
        py: Python<'_>,
        budget: Option<Natural>,
        work: impl FnOnce(&Watch) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        match self.position.rules().is_plain() {
            _ if self.is_small() => work(&watch_with(budget)),
            true => run_alone(py, budget, work),
            false => run_shared(py, budget, work),
        }
    }

    pub fn improper(&self, why: Improper) -> PyErr {
        improper(why, self.qualified(self.symbols.improper(&why)))
    }

    pub fn unsolved(&self, why: Unsolved) -> PyErr {
        match why {
            Unsolved::Improper(why) => self.improper(why),
            _ => unsolved(why, &self.symbols),
        }
    }
}

/// Like [`digits_of`], for a call that has nowhere to keep rules.
pub fn plain_digits_of(position: &Position) -> Result<Grid, String> {
    match position.rules().variety() {
        Some(variety) => Err(NotPlain::Rules(variety).to_string()),
        None => digits_of(position),
    }
}

/// The givens and entries of a position. Dropping its marks would make it another puzzle.
pub fn digits_of(position: &Position) -> Result<Grid, String> {
    match position.all_marks() {
        None => Ok(position.digits()),
        Some(_) => Err("this call takes digits, not pencil marks".into()),
    }
}
