//! Reading files.

use std::io::{self, Read};
use std::sync::{Arc, Mutex};
use std::{iter, mem};

use ninefold::text::{self, Chunk, Chunks, GridRules, Options, ReadError, Record, Symbols};
use ninefold::{Batch, Runs};
use ninefold_scan::{Content, Digits};
use numpy::prelude::*;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

use crate::arguments::{Parsed, Size, from_tuple, parsed};
use crate::arrays::Array;
use crate::errors::{invalid, other_shape, warn_of};
use crate::grid::PyGrid;
use crate::single::plain_digits_of;

from_tuple! {
    /// A file, and how to read it.
    pub struct Request {
        file: Py<PyAny>,
        name: String,
        size: Size,
        symbols: Option<Parsed<Symbols>>,
        rules: Option<Parsed<GridRules>>,
        on_error: Option<Py<PyAny>>,
    }
}

impl Request {
    /// Reads as far as it takes to tell a picture from text.
    pub fn open(self) -> PyResult<(Content<Source>, Options, Faults)> {
        let Self { file, name, size, symbols, rules, on_error } = self;
        let faults = Faults { name: name.into(), on_error, raised: Arc::default() };
        let source = Source { file, unread: io::Cursor::default(), raised: faults.raised.clone() };
        let content = Content::of(source);
        faults.check_file()?;
        let rules = parsed(rules).unwrap_or_default();
        Ok((content?, Options { shape: parsed(size), symbols: parsed(symbols), rules }, faults))
    }
}

/// A Python file object, of bytes or of text.
pub struct Source {
    file: Py<PyAny>,
    unread: io::Cursor<Vec<u8>>,
    /// The reader keeps only the words of an error, so the exception itself waits here.
    raised: Arc<Mutex<Option<PyErr>>>,
}

impl Source {
    fn fetch(&self, py: Python<'_>, most: usize) -> PyResult<Vec<u8>> {
        py.check_signals()?;
        let block = self.file.bind(py).call_method1("read", (most,))?;
        match block.extract::<PyBackedBytes>() {
            Ok(bytes) => Ok(bytes.to_vec()),
            Err(_) => Ok(block.extract::<PyBackedStr>()?.as_bytes().to_vec()),
        }
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.position() == self.unread.get_ref().len() as u64 {
            let block = Python::attach(|py| self.fetch(py, 1 << 17)).map_err(|exception| {
                _ = self.raised.lock().map(|mut raised| raised.replace(exception));
                io::Error::from(io::ErrorKind::Other)
            })?;
            self.unread = io::Cursor::new(block);
        }
        self.unread.read(buffer)
    }
}

/// What to do about records that cannot be read.
pub struct Faults {
    pub name: Arc<str>,
    on_error: Option<Py<PyAny>>,
    raised: Arc<Mutex<Option<PyErr>>>,
}

impl Faults {
    /// Passes on an exception of the file's own, which may have cut a record short.
    fn check_file(&self) -> PyResult<()> {
        self.raised.lock().map_err(invalid)?.take().map_or(Ok(()), Err)
    }

    /// Raises an error about a record of the file or sheet `name`, unless `on_error` takes it.
    fn raise_or_skip(
        &self,
        name: &str,
        line: u64,
        cause: impl std::fmt::Display,
        is_fatal: bool,
    ) -> PyResult<()> {
        self.check_file()?;
        let error = invalid(format_args!("{name}:{line}: {cause}"));
        match &self.on_error {
            Some(on_error) if !is_fatal => {
                Python::attach(|py| on_error.call1(py, (error,)).map(drop))
            }
            _ => Err(error),
        }
    }

    /// Warns if the record came with drawings or prose that may be rules, or may be misread.
    fn give_caveat(&self, name: &str, record: &Record) -> PyResult<()> {
        let Some(caveat) = record.caveat() else { return Ok(()) };
        Python::attach(|py| warn_of(py, &format!("{name}:{}: {caveat}", record.line)))
    }

    /// The record of a picture.
    fn scan(&self, file: &[u8], digits: Digits, options: &Options) -> Outcome {
        let scan = ninefold_scan::scan(file).map(|it| it.judged_under(options.rules));
        ninefold_scan::record(scan.as_ref(), &self.name, digits, options)
    }

    fn damaged(&self, name: &str, error: &ReadError) -> PyResult<()> {
        self.raise_or_skip(name, error.line, error.cause(), error.is_fatal())
    }
}

type Outcome = Result<Record, ReadError>;
/// Records, each with the name of its file or sheet.
type Named = Box<dyn Iterator<Item = (Arc<str>, Outcome)> + Send>;

/// The puzzle, the solution beside it, the line and the other fields.
pub type Row = (PyGrid, Option<PyGrid>, u64, Vec<(String, String)>);

/// The iterator of a file's records.
#[pyclass(module = "ninefold._native", frozen)]
pub struct Reader {
    records: Mutex<Named>,
    faults: Faults,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(py: Python<'_>, request: Request) -> PyResult<Self> {
        let is_file = request.file.bind(py).call_method0("seekable").and_then(|it| it.is_truthy());
        let (content, options, faults) = request.open()?;
        let name = faults.name.clone();
        let records: Named = match content {
            Content::Picture(file) => Box::new(iter::once((
                name,
                py.detach(|| faults.scan(&file, Digits::WithEntries, &options)),
            ))),
            Content::Other(text) => {
                let records = text::Reader::new(text, &options);
                let mut records = if is_file.unwrap_or(false) { records } else { records.prompt() };
                Box::new(iter::from_fn(move || {
                    let record = records.next()?.and_then(ninefold_scan::with_entries);
                    Some((records.name(&name), record))
                }))
            }
        };
        Ok(Self { records: records.into(), faults })
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self) -> PyResult<Option<Row>> {
        let records = self.records.try_lock();
        let mut records = records.map_err(|_| PyRuntimeError::new_err("the reader is in use"))?;
        for (name, record) in records.by_ref() {
            match record {
                Ok(record) => {
                    self.faults.give_caveat(&name, &record)?;
                    return Ok(Some(row_of(record)));
                }
                Err(error) => self.faults.damaged(&name, &error)?,
            }
        }
        self.faults.check_file().map(|()| None)
    }
}

pub fn row_of(Record { position, symbols, solution, line, fields }: Record) -> Row {
    let fields = fields.iter().map(|(name, text)| (name.into(), text.into())).collect();
    let solution = solution.map(|grid| PyGrid::under(grid, position.rules(), symbols));
    (PyGrid::of(position, symbols), solution, line, fields)
}

#[pyfunction]
pub fn read_batch(py: Python<'_>, request: Request) -> PyResult<Array<'_, u8>> {
    let (content, options, faults) = request.open()?;
    let (values, shape) = py.detach(|| {
        let (mut chunks, mut chunk) = match content {
            Content::Picture(file) => {
                (None, Chunk::from_iter([faults.scan(&file, Digits::Givens, &options)]))
            }
            Content::Other(text) => (Some(Chunks::new(text, &options)), Chunk::default()),
        };
        let mut is_picture = chunks.is_none();
        let (mut values, mut shape) = (Vec::new(), options.shape);
        while mem::take(&mut is_picture)
            || chunks.as_mut().is_some_and(|chunks| chunks.read(&mut chunk, Runs::LONGEST))
        {
            let plain: &Batch = chunk.grids();
            if plain.len() == chunk.len() && *shape.get_or_insert(plain.shape()) == plain.shape() {
                values.extend_from_slice(plain.values());
                continue;
            }
            let name = chunks.as_ref().map_or(faults.name.clone(), |it| it.name(&faults.name));
            for index in 0..chunk.len() {
                let record = chunk.record(index);
                record.as_ref().map_or(Ok(()), |record| faults.give_caveat(&name, record))?;
                match record.map(|record| (plain_digits_of(&record.position), record.line)) {
                    Ok((Ok(grid), line)) => match *shape.get_or_insert(grid.shape()) {
                        shape if shape == grid.shape() => values.extend_from_slice(grid.values()),
                        shape => faults.raise_or_skip(
                            &name,
                            line,
                            other_shape(grid.shape(), shape),
                            false,
                        )?,
                    },
                    Ok((Err(cause), line)) => faults.raise_or_skip(&name, line, cause, false)?,
                    Err(error) => faults.damaged(&name, &error)?,
                }
            }
        }
        faults.check_file().map(|()| (values, shape.unwrap_or_default()))
    })?;
    if let Some(boxes) = text::unusual_boxes(shape).filter(|_| options.shape.is_none()) {
        let advice = format!("pass size={boxes:?} to this call, and to those that get the array");
        warn_of(py, &format!("{}: an array does not keep unusual boxes: {advice}", faults.name))?;
    }
    let dimensions = [values.len() / shape.area(), shape.area()];
    values.into_pyarray(py).reshape(&dimensions[..])
}
