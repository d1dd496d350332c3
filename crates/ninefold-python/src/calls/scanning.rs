//! Reading pictures.

use ninefold::Position;
use ninefold::text::{GridRules, Options, Record, Symbols};
use ninefold_scan::{Content, Scan, ScanError};
use numpy::prelude::*;
use pyo3::prelude::*;
use pythonize::pythonize;

use super::reading::Request;
use crate::arguments::{Parsed, parsed};
use crate::arrays::Array;
use crate::errors::invalid;
use crate::grid::PyGrid;

/// The members of a reading, its givens, its position, its entries, the straightened picture, and
/// its warning.
type Scanned<'py> =
    (Bound<'py, PyAny>, PyGrid, PyGrid, Option<PyGrid>, Array<'py, u8>, Option<String>);

#[pyfunction]
pub fn scan_file(py: Python<'_>, request: Request) -> PyResult<Scanned<'_>> {
    let (content, options, faults) = request.open()?;
    let scan = match content {
        Content::Picture(file) => py.detach(|| ninefold_scan::scan(&file)),
        Content::Other(_) => Err(ScanError::NotAPicture),
    };
    translate(py, scan.map_err(|why| invalid(format_args!("{}: {why}", faults.name)))?, options)
}

#[pyfunction]
pub fn scan_pixels<'py>(
    py: Python<'py>,
    rgba: &[u8],
    width: u32,
    height: u32,
    rules: Option<Parsed<GridRules>>,
) -> PyResult<Scanned<'py>> {
    let scan = py.detach(|| ninefold_scan::scan_pixels(rgba, width, height)).map_err(invalid)?;
    translate(py, scan, Options { rules: parsed(rules).unwrap_or_default(), ..Options::default() })
}

#[pyfunction]
pub fn check_picture_size(width: u32, height: u32) -> PyResult<()> {
    ninefold_scan::check_size(width, height).map_err(invalid)
}

fn translate(py: Python<'_>, scan: Scan, options: Options) -> PyResult<Scanned<'_>> {
    let scan = &py.detach(|| scan.judged_under(options.rules));
    let grid = |position: Position| PyGrid::of(position, Symbols::STANDARD);
    let ruled = |position: Position| {
        let record = options.apply(Record::new(position, Symbols::STANDARD));
        record.map(|it| grid(it.position)).map_err(|why| invalid(why.cause()))
    };
    let (position, picture) = (scan.position(), scan.straightened());
    let dimensions = [picture.height as usize, picture.width as usize, 4];
    Ok((
        pythonize(py, scan)?,
        ruled(scan.givens().clone().into())?,
        ruled(position.clone())?,
        position.entries().map(|entries| grid(entries.clone().into())),
        picture.rgba.to_pyarray(py).reshape(&dimensions[..])?,
        scan.warning(),
    ))
}
