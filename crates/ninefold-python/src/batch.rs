//! Many puzzles from Python, read where they lie, a run at a time.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;

use ninefold::symmetry::excluded_by;
use ninefold::text::Options;
use ninefold::{Batch, Grid, Runs, Shape};
use numpy::prelude::*;
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};

use crate::arguments::{Size, parsed};
use crate::arrays::{self, Array, Holder, Rows, as_array, shape_of};
use crate::errors::{in_row, invalid, other_shape, unexpected};
use crate::grid::PyGrid;
use crate::results::{field, is_result};
use crate::single::{Single, is_list, plain_digits_of};
use crate::task::Task;

/// A batch as Python passes it: `(puzzles, size)`.
pub struct Input<'py> {
    shape: Shape,
    len: usize,
    /// Whether each grid is a list of rows, as the grids of the answer then are.
    is_square: bool,
    holder: Box<dyn Holder + 'py>,
}

impl<'py> FromPyObject<'_, 'py> for Input<'py> {
    type Error = PyErr;

    fn extract(pair: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (puzzles, size): (Bound<'py, PyAny>, Size) = pair.extract()?;
        Self::read(&puzzles, &sized(parsed(size)), false, &plain_item)
    }
}

/// The options for grids of this size, or of any.
pub fn sized(shape: Option<Shape>) -> Options {
    Options { shape, ..Options::default() }
}

/// The digits of an item of a list, which may have neither marks nor rules.
pub fn plain_item(row: usize, item: &Bound<'_, PyAny>, options: &Options) -> PyResult<Grid> {
    plain_digits_of(&read_item(row, item, options)?.position).map_err(|why| in_row(row, why))
}

/// A batch for the calls that look at a puzzle's givens alone.
pub struct Givens<'py>(pub Input<'py>);

impl<'py> FromPyObject<'_, 'py> for Givens<'py> {
    type Error = PyErr;

    fn extract(pair: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (puzzles, size): (Bound<'py, PyAny>, Size) = pair.extract()?;
        let givens = Input::read(&puzzles, &sized(parsed(size)), false, &|row, item, options| {
            let position = read_item(row, item, options)?.position;
            position.puzzle().plain_givens().cloned().map_err(|why| in_row(row, why))
        });
        givens.map(Self)
    }
}

/// A batch of puzzles to keep out of others, with the rows that can equal none of those.
pub struct Excluded<'py>(pub Input<'py>, pub BTreeSet<usize>);

impl<'py> Excluded<'py> {
    /// Reads `(puzzles, size)`, to be kept out of grids of this shape. A list may mix sizes.
    pub fn read(pair: &Bound<'py, PyAny>, shape: Shape) -> PyResult<Self> {
        let (puzzles, size): (Bound<'py, PyAny>, Size) = pair.extract()?;
        let passed_over = RefCell::new(BTreeSet::new());
        let givens = Input::read(&puzzles, &sized(parsed(size)), false, &|row, item, options| {
            let position = read_item(row, item, options)?.position;
            let grid = excluded_by(position.puzzle()).map_err(|why| in_row(row, why))?;
            Ok(grid.filter(|it| it.shape() == shape).cloned().unwrap_or_else(|| {
                passed_over.borrow_mut().insert(row);
                Grid::empty(shape)
            }))
        })?;
        let passed_over = match givens.shape == shape {
            true => passed_over.into_inner(),
            false => (0..givens.len).collect(),
        };
        Ok(Self(givens, passed_over))
    }
}

/// Gives the grid that stands for the item at a row of a list.
type GridOf<'a> = &'a dyn Fn(usize, &Bound<'_, PyAny>, &Options) -> PyResult<Grid>;

impl<'py> Input<'py> {
    /// With `any_side`, an array may have a side that no boxes tile.
    pub fn read(
        puzzles: &Bound<'py, PyAny>,
        options: &Options,
        any_side: bool,
        grid_of: GridOf,
    ) -> PyResult<Self> {
        refuse_lone_puzzle(puzzles)?;
        if is_list(puzzles) || !puzzles.hasattr(intern!(puzzles.py(), "__array__"))? {
            return Self::of_items(puzzles, options, grid_of);
        }
        let array = as_array(puzzles)?;
        if array.shape() == [0] {
            return Self::of_items(&array, options, grid_of);
        }
        let Some(holder) = arrays::hold(&array)? else {
            return Self::of_items(&array.call_method0("tolist")?, options, grid_of);
        };
        let dimensions = array.shape();
        let shape = shape_of(dimensions.get(1..).unwrap_or_default(), options.shape, any_side)
            .or_else(|cause| {
                let found = array.getattr("shape")?;
                let cause = if dimensions.len() > 1 { format!(": {cause}") } else { String::new() };
                Err(invalid(format_args!(
                    "a batch has a shape such as (n, 81) or (n, 9, 9), not {found}{cause}"
                )))
            })?;
        Ok(Self { shape, len: dimensions[0], is_square: dimensions.len() == 3, holder })
    }

    /// Copies a list into an array in one pass, since its items lie all over memory.
    fn of_items(puzzles: &Bound<'py, PyAny>, options: &Options, grid_of: GridOf) -> PyResult<Self> {
        let py = puzzles.py();
        let items: Bound<'_, PyList> = match puzzles.cast() {
            Ok(list) => list.clone(),
            Err(_) => py.get_type::<PyList>().call1((puzzles,))?.cast_into()?,
        };
        let (shape, is_square) = match items.iter().next() {
            None => (options.shape.unwrap_or_default(), false),
            Some(first) => {
                let shape = grid_of(0, &first, options)?.shape();
                let may_be_rows = !first.is_instance_of::<PyDict>() && !is_result(&first);
                (shape, may_be_rows && first.len().is_ok_and(|rows| rows == shape.side()))
            }
        };
        let len = items.len();
        let array = arrays::empty(py, &[len, shape.area()])?;
        for (row, values) in array.readwrite().as_slice_mut()?.chunks_mut(shape.area()).enumerate()
        {
            let item = items.get_item(row)?;
            let text = item.cast::<PyString>().ok().and_then(|text| text.to_str().ok());
            if let (Some(plain), Shape::CLASSIC) = (text.and_then(plain_values), shape) {
                values.copy_from_slice(&plain);
                continue;
            }
            match grid_of(row, &item, options)? {
                grid if grid.shape() == shape => values.copy_from_slice(grid.values()),
                grid => return Err(in_row(row, other_shape(grid.shape(), shape))),
            }
        }
        Ok(Self { shape, len, is_square, holder: Box::new(array.readonly()) })
    }

    /// The puzzles, for work without the GIL.
    pub fn puzzles(&self) -> Puzzles<'_> {
        Puzzles { shape: self.shape, len: self.len, rows: self.holder.rows() }
    }

    /// An array for `len` grids that are laid out as these are.
    pub fn empty_like(&self, py: Python<'py>, len: usize) -> PyResult<Array<'py, u8>> {
        match self.is_square {
            true => arrays::empty(py, &[len, self.shape.side(), self.shape.side()]),
            false => arrays::empty(py, &[len, self.shape.area()]),
        }
    }
}

/// The values of a 9x9 puzzle that is written as 81 digits and dots, as nearly all are.
#[inline]
fn plain_values(text: &str) -> Option<[u8; 81]> {
    let line: &[u8; 81] = text.as_bytes().try_into().ok()?;
    let mut values = [0; 81];
    for (value, &byte) in values.iter_mut().zip(line) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
    }
    (values.iter().copied().fold(0, u8::max) <= 9).then_some(values)
}

/// A string or a tuple of columns can be iterated over too, which would give a puzzling error.
pub fn refuse_lone_puzzle(puzzles: &Bound<'_, PyAny>) -> PyResult<()> {
    if field(puzzles, "puzzles").is_some() {
        let name = puzzles.get_type().name()?;
        let part = if field(puzzles, "rules").is_some() { "grids()" } else { "puzzles" };
        return Err(PyTypeError::new_err(format!("{name} has several columns: pass its .{part}")));
    }
    let is_text = puzzles.is_instance_of::<PyString>() || puzzles.is_instance_of::<PyBytes>();
    match is_text
        || puzzles.is_instance_of::<PyGrid>()
        || is_fpuzzles(puzzles)
        || is_result(puzzles)
    {
        true => Err(unexpected(puzzles, "a list or an array of puzzles")),
        false => Ok(()),
    }
}

pub fn is_fpuzzles(value: &Bound<'_, PyAny>) -> bool {
    value.cast::<PyDict>().is_ok_and(|dict| dict.contains("grid").unwrap_or(false))
}

/// Reads one item of a list, and names its row if it is no puzzle.
pub fn read_item(row: usize, item: &Bound<'_, PyAny>, options: &Options) -> PyResult<Single> {
    item.py().check_signals()?;
    Single::read(item, options).map_err(|error| in_row(row, error.value(item.py())))
}

/// The puzzles of an [`Input`].
pub struct Puzzles<'a> {
    pub shape: Shape,
    pub len: usize,
    rows: Box<dyn Rows + 'a>,
}

impl Puzzles<'_> {
    /// Some of the puzzles. An error names the first bad row of all, whichever thread meets one.
    pub fn values(&self, rows: Range<usize>) -> PyResult<Cow<'_, [u8]>> {
        self.rows.values(self.shape, rows.clone()).map_err(|fault| {
            let earlier = Runs::long(rows.start)
                .ranges()
                .find_map(|run| self.rows.values(self.shape, run).err());
            let (row, cause) = earlier.unwrap_or(fault);
            in_row(row, cause)
        })
    }

    /// Like [`Self::values`], as the library's batch calls take them.
    pub fn run(&self, rows: Range<usize>) -> PyResult<Batch> {
        let values = self.values(rows.clone())?.into_owned();
        Batch::from_values(self.shape, values).map_err(|(row, why)| in_row(rows.start + row, why))
    }

    /// Like [`Self::run`], with a blank grid for each bad row, and a list of those rows.
    pub fn run_or_blanks(&self, rows: Range<usize>) -> PyResult<(Batch, Vec<usize>)> {
        let (mut values, mut bad) = (Vec::new(), Vec::new());
        match self.rows.values(self.shape, rows.clone()) {
            Ok(all) => values = all.into_owned(),
            Err(_) => rows.for_each(|row| match self.rows.values(self.shape, row..row + 1) {
                Ok(grid) => values.extend_from_slice(&grid),
                Err(_) => {
                    values.resize(values.len() + self.shape.area(), 0);
                    bad.push(row);
                }
            }),
        }
        Ok((Batch::from_values(self.shape, values).map_err(|(_, why)| invalid(why))?, bad))
    }

    /// Looks at every value, so that slow work meets a bad row before it starts.
    pub fn check(&self, task: &Task) -> PyResult<()> {
        Runs::long(self.len)
            .fill::<(), _>(&mut [], |run, _| self.values(run).and_then(|_| task.advance(0)))
    }
}
