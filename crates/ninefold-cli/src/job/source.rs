//! Several inputs as one stream of chunks.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold::text::{Chunk, Chunks, Options};
use ninefold_scan::{Content, Digits};
use same_file::Handle;

use super::input::{Input, regular_file, unreadable};
use super::pictures::{self, Scanned};
use super::report::say;
use super::system::END_OF_INPUT;
use super::{Inputs, Job, Result, Status, lock, pipe, system};

type Bytes = Box<dyn Read + Send>;

/// An input whose turn has come.
pub(super) enum Opened {
    Text(Bytes),
    Picture(Scanned),
}

/// The chunks of several inputs, one input after another.
pub struct Source {
    waiting: std::vec::IntoIter<(Arc<str>, Input)>,
    current: Option<(Arc<str>, Chunks<Bytes>)>,
    pub options: Options,
    answers: Option<Option<String>>,
    are_copied: bool,
    /// Whether the current input has given no chunk yet, and is one of puzzles to work on.
    is_at_start: bool,
    digits: Digits,
    /// The size of all the inputs, unless one is a stream.
    total_bytes: Option<u64>,
    bytes_read: Arc<AtomicU64>,
    /// How many grids of earlier inputs were taken as solutions.
    solutions: u64,
    /// How many were passed over, as in comments.
    passed_over: u64,
    /// Whether a person is typing the puzzles.
    pub is_interactive: bool,
}

impl Source {
    /// Finds every input now, so that a wrong name stops the command before any work.
    pub fn open(inputs: &Inputs, job: &Job) -> Result<Self> {
        let (mut waiting, mut total_bytes, mut is_interactive) = (Vec::new(), Some(0), false);
        for (place, word) in inputs.words().enumerate() {
            let input = Input::of(word, &job.options())?;
            let (name, handle) = match &input {
                Input::Standard => ("stdin".into(), Handle::stdin().ok()),
                Input::File(path) => (path.display().to_string(), regular_file(path)?),
                Input::Typed(_) | Input::Scanned(..) => (format!("argument {}", place + 1), None),
            };
            job.check_input(&name, handle.as_ref())?;
            let size = match &input {
                Input::Typed(text) => Some(text.len() as u64),
                _ => handle.and_then(|handle| system::length(handle.as_file())),
            };
            total_bytes = total_bytes.zip(size).map(|(total, size)| total + size);
            is_interactive |= matches!(input, Input::Standard) && io::stdin().is_terminal();
            waiting.push((name.into(), input));
        }
        if is_interactive {
            job.remark(format_args!("Type or paste puzzles, and end with {END_OF_INPUT}."));
            lock(&job.report).is_interactive = true;
        }
        let (waiting, options, bytes_read) = (waiting.into_iter(), job.options(), Arc::default());
        let answers = inputs.answers.clone();
        Ok(Self {
            waiting,
            current: None,
            options,
            answers,
            are_copied: inputs.are_copied,
            is_at_start: false,
            digits: inputs.digits,
            total_bytes,
            bytes_read,
            solutions: 0,
            passed_over: 0,
            is_interactive,
        })
    }

    /// Refills `chunk` with up to `limit` records, and gives the name of their input.
    pub fn read(&mut self, job: &Job, chunk: &mut Chunk, limit: usize) -> Result<Option<Arc<str>>> {
        loop {
            if let Some((name, chunks)) = &mut self.current
                && chunks.read(chunk, limit)
            {
                if std::mem::take(&mut self.is_at_start)
                    && chunk.fields().take(1).any(|it| it.get("minimized").is_some())
                {
                    let advice = "to read those, have `minimize` write lines, or name that field \"puzzle\" and drop the other";
                    job.warn(Status::Answered, format_args!(
                        "{name}: these are the puzzles before minimizing, not the field \"minimized\"; {advice}"
                    ));
                }
                let wants_entries = self.digits == Digits::WithEntries && self.answers.is_none();
                if wants_entries && chunk.fields().any(|it| ninefold_scan::are_of_scan(&it)) {
                    let with_entries = |at| ninefold_scan::with_entries(chunk.record(at)?);
                    *chunk = (0..chunk.len()).map(with_entries).collect();
                }
                return Ok(Some(chunks.name(name)));
            }
            if let Some((name, chunks)) = self.current.take() {
                self.solutions += chunks.solutions();
                self.passed_over += chunks.passed_over();
                if let (Some(None), Some(column)) = (&self.answers, chunks.answer_column()) {
                    job.warn(
                        Status::Answered,
                        format_args!("the answers are the column {column:?} of {name}"),
                    );
                }
            }
            let (name, text) = match self.open_next()? {
                None => return Ok(None),
                Some((name, Opened::Text(text))) => (name, text),
                Some((name, Opened::Picture(scan))) => {
                    let record =
                        ninefold_scan::record(scan.as_deref(), &name, self.digits, &self.options);
                    *chunk = Chunk::from_iter([record]);
                    return Ok(Some(name));
                }
            };
            let chunks = Chunks::new(text, &self.options);
            let chunks = match &self.answers {
                None => chunks,
                Some(column) => chunks.answers(column.as_deref()),
            };
            self.is_at_start = self.answers.is_none() && !self.are_copied;
            self.current = Some((name, if self.is_stream() { chunks.prompt() } else { chunks }));
        }
    }

    /// The next input with its name. Its first bytes tell a picture from text.
    pub(super) fn open_next(&mut self) -> Result<Option<(Arc<str>, Opened)>> {
        let Some((name, input)) = self.waiting.next() else { return Ok(None) };
        let rules = self.options.rules;
        let picture = |scan: Scanned| Opened::Picture(scan.map(|it| it.judged_under(rules).into()));
        let may_be_narrow = matches!(input, Input::Standard);
        let source: Bytes = match input {
            Input::Standard => Box::new(io::stdin()),
            Input::File(path) => Box::new(File::open(&path).map_err(|e| unreadable(&path, e))?),
            Input::Typed(text) => Box::new(Cursor::new(text)),
            Input::Scanned(scan, bytes) => {
                self.bytes_read.fetch_add(bytes, Relaxed);
                return Ok(Some((name, picture(scan))));
            }
        };
        let counted = Counted { source, count: self.bytes_read.clone(), may_be_narrow };
        let opened = match Content::of(counted).map_err(|e| unreadable(OsStr::new(&*name), e))? {
            Content::Other(text) => Opened::Text(Box::new(text)),
            Content::Picture(file) => {
                picture(pictures::scan_with_later(&file, self.waiting.as_mut_slice()))
            }
        };
        Ok(Some((name, opened)))
    }

    /// Whether reading may have to wait for another program, or for a person.
    pub fn is_stream(&self) -> bool {
        self.total_bytes.is_none()
    }

    /// How many records there are likely to be, when `records` have been read.
    pub fn expected(&self, records: u64) -> Option<u64> {
        let ahead = self.current.as_ref().map_or(0, |(_, chunks)| chunks.buffered() as u64);
        let used = self.bytes_read.load(Relaxed).saturating_sub(ahead).max(1);
        Some((records as f64 * self.total_bytes? as f64 / used as f64).round() as u64)
    }
}

/// Grids that get no answer of their own never vanish in silence.
impl Drop for Source {
    fn drop(&mut self) {
        let solutions = match self.solutions {
            0 => None,
            1 => Some("1 grid was taken as a solution, not as a puzzle".into()),
            count => Some(format!("{count} grids were taken as solutions, not as puzzles")),
        };
        let passed_over = match self.passed_over {
            0 => None,
            1 => Some("1 grid in a comment or another field was passed over".into()),
            count => Some(format!("{count} grids in comments or other fields were passed over")),
        };
        let counts: Vec<String> = solutions.into_iter().chain(passed_over).collect();
        if !counts.is_empty() {
            say(format_args!("ninefold: {}", counts.join("; ")));
        }
    }
}

/// A source that counts its bytes, for the progress bar.
struct Counted {
    source: Bytes,
    count: Arc<AtomicU64>,
    /// Whether it is standard input, and has not been widened.
    may_be_narrow: bool,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.source.read(buffer)?;
        self.count.fetch_add(bytes as u64, Relaxed);
        if self.may_be_narrow && bytes >= pipe::USUAL_BYTES / 2 {
            self.may_be_narrow = false;
            pipe::widen(io::stdin());
        }
        Ok(bytes)
    }
}
