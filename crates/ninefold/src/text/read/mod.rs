//! The reader.
//!
//! The first record tells the family of an input. The reader of that family only finds things that
//! are shaped like grids, one decoder gives their cells, and their content then gives their roles.
//!
//! | Module | Knows |
//! |---|---|
//! | `unpack`, `source` | gzip, workbooks and UTF-16; line ends and limits |
//! | `stream`, `family` | which family an input belongs to |
//! | `plain`, `chunk` | the fast path, and the flat batches that it fills |
//! | `table`, `json`, `lists`, `markup`, `passage` | where the grids are, in each family |
//! | `line`, `words`, `apps`, `decoration`, `row`, `cutting` | what one line of loose text is |
//! | `loose`, `block`, `columns` | which lines make one grid |
//! | `decode`, `characters` | what the cells stand for |
//! | `found`, `fields`, `names`, `sequence` | which grids are puzzles: within a record, and across them |
//! | `rules`, `scope` | which words name a rule that cannot be applied, and which puzzles it binds |
//! | `own_rules`, `game` | the rules, entries and marks that lie in the fields beside a grid |
//! | `answers`, `reply` | which field, and which part of a reply, is the answer |

mod answers;
mod apps;
mod block;
mod characters;
mod chunk;
mod columns;
mod cutting;
mod decode;
mod decoration;
mod family;
mod fields;
mod found;
mod game;
mod json;
mod line;
mod lists;
mod loose;
mod markup;
mod names;
mod options;
mod own_rules;
mod passage;
mod plain;
mod reply;
mod row;
mod rules;
mod scope;
mod sequence;
mod source;
mod stream;
mod table;
mod unpack;
mod words;

use std::io::Read;
use std::iter;
use std::sync::Arc;

use itertools::Either;

pub use chunk::Chunk;
pub use options::Options;

use super::error::Fault;
use super::record::{Field, Role};
use super::vectors::plain_grid;
use super::{ReadError, Record};
use crate::grid::Grid;
use crate::puzzle::Position;
use reply::Decisive;
use stream::Stream;
use unpack::{SheetRow, Unpacked, unpacked};

/// Every record of a text, in order. A text with no puzzle gives one error.
pub fn read<'a>(
    text: &'a str,
    options: &Options,
) -> impl Iterator<Item = Result<Record, ReadError>> + use<'a> {
    // With clashes, a lone line may be a mask or a map of regions.
    let is_puzzle = |it: &Record| it.position.givens().clashes().is_empty();
    match options.plain_record(text.as_bytes()).filter(is_puzzle) {
        Some(record) => Either::Left(iter::once(options.with_rules(record))),
        None => Either::Right(records(text, options)),
    }
}

/// The text of a file as the reader sees it: out of UTF-16 or gzip, and a workbook as CSV.
pub fn unpack(file: impl Read) -> impl Read {
    unpacked(file).0
}

/// The record of a text that must hold exactly one.
pub fn read_one(text: &str, options: &Options) -> Result<Record, ReadError> {
    if let Some(record) = options.plain_record(text.as_bytes()) {
        return options.with_rules(record);
    }
    let mut records = records(text, options);
    let first = records.next().unwrap_or(Err(Fault::NoPuzzle.at(1)))?;
    records.next().map_or(Ok(first), |second| Err(Fault::SecondPuzzle.at(second?.line)))
}

/// The grids of a reply that may be its answer, or else one error. If it has an `<answer>` or a
/// `\boxed{}`, they are those of the last. None is taken as the solution of another.
pub fn read_reply(text: &str, options: &Options) -> Vec<Result<Record, ReadError>> {
    if let Some(record) = options.plain_record(text.as_bytes()) {
        return vec![options.with_rules(record)];
    }
    let answer = Decisive::of(text.as_bytes());
    let records = every_grid(&String::from_utf8_lossy(&answer.text), options);
    let grids = records.iter().flatten().map(|record| record.position.givens());
    answer.hedge(grids).map_or(records, |fault| vec![Err(fault.at(1))])
}

pub(super) fn every_grid(text: &str, options: &Options) -> Vec<Result<Record, ReadError>> {
    let mut records = records(text, options);
    records.stream.read_answers(None);
    records.collect()
}

/// The grid that a field of `like` holds, however it is spelled.
pub(super) fn field_grid(text: &[u8], like: &Record) -> Option<Position> {
    let options = Options {
        shape: Some(like.position.shape()),
        symbols: Some(like.symbols),
        ..Options::default()
    };
    let grids = (text.len() >= 16).then(|| every_grid(&String::from_utf8_lossy(text), &options))?;
    grids.into_iter().flatten().last().map(|record| record.position)
}

impl Record {
    /// The givens of the puzzle that an answer has beside it, in a field such as `puzzle`.
    pub fn question(&self) -> Option<Grid> {
        let is_question = |it: &&Field| it.role == Role::Other && names::is_puzzle_name(&it.name);
        let text = &self.fields.0.iter().find(is_question)?.text;
        plain_grid(text).or_else(|| Some(field_grid(text, self)?.givens().clone()))
    }
}

/// The records of a source, in order and in constant memory.
///
/// ```
/// use ninefold::text::{Options, Reader};
///
/// let file = "id,puzzle\n7,1..4.4....4.4..1\n8,1..4.4....4.4..\n".as_bytes();
/// let records: Vec<_> = Reader::new(file, &Options::default()).collect();
/// assert_eq!(records[0].as_ref().unwrap().fields.get("id").unwrap(), "7");
/// assert_eq!(records[1].as_ref().unwrap_err().line, 3);
/// ```
pub struct Reader<R>(Records<Unpacked<R>>);

impl<R: Read> Reader<R> {
    /// Reads `source`, which needs no buffer of its own.
    pub fn new(source: R, options: &Options) -> Self {
        Self(Records::new(unpacked(source), options))
    }

    /// Reads answers, as [`Chunks::answers`] does.
    pub fn answers(mut self, column: Option<&str>) -> Self {
        self.0.stream.read_answers(column);
        self
    }

    /// For a terminal or a pipe, as [`Chunks::prompt`] is.
    pub fn prompt(mut self) -> Self {
        self.0.stream.is_prompt = true;
        self
    }

    /// What a message about the latest record calls the input, as [`Chunks::name`] does.
    pub fn name(&self, file: &Arc<str>) -> Arc<str> {
        self.0.stream.name(file)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

/// The records of a source, a [`Chunk`] at a time. It is the quick way to feed the batch calls.
///
/// ```
/// use ninefold::text::{Chunk, Chunks, Options};
///
/// let mut chunks = Chunks::new("1..4.4....4.4..1\n".as_bytes(), &Options::default());
/// let mut chunk = Chunk::default();
/// while chunks.read(&mut chunk, 2048) {
///     assert_eq!(ninefold::solve_batch(chunk.grids()).verdicts.len(), 1);
/// }
/// ```
pub struct Chunks<R>(Stream<Unpacked<R>>);

impl<R: Read> Chunks<R> {
    /// Reads `source`, which needs no buffer of its own. Long runs of drawn grids are shared out
    /// among as many threads as the current pool has.
    pub fn new(source: R, options: &Options) -> Self {
        let mut stream = Stream::new(unpacked(source), options);
        stream.threads = rayon::current_num_threads;
        Self(stream)
    }

    /// Reads answers: every grid is a record. Of a table or an object it reads the last grid in
    /// `column`, or else in the one field that is named like a prediction, or else in the one that
    /// may hold a solution, as any words beside a puzzle may. A choice between several is a fatal error.
    pub fn answers(mut self, column: Option<&str>) -> Self {
        self.0.read_answers(column);
        self
    }

    /// For a terminal or a pipe: gives out a puzzle when the source pauses after it, without
    /// waiting to see whether its solution follows.
    pub fn prompt(mut self) -> Self {
        self.0.is_prompt = true;
        self
    }

    /// How many bytes have been taken from the source, but not yet looked at.
    pub fn buffered(&self) -> usize {
        self.0.source.buffered()
    }

    /// How many grids so far were taken as solutions, although no field called them that.
    pub fn solutions(&self) -> u64 {
        self.0.sequence.solutions
    }

    /// How many grids so far lay in comments, or in lists beside a named puzzle.
    pub fn passed_over(&self) -> u64 {
        self.0.sequence.passed_over
    }

    /// The field from which answers have been read, unless the input was refused.
    pub fn answer_column(&self) -> Option<String> {
        Some(String::from_utf8_lossy(self.0.roles.choice.as_ref()?.name()?).into())
    }

    /// What a message about the latest chunk calls the input: `file`, with any sheet but the first
    /// of a workbook, as in `book.xlsx[May]`. Lines are the rows of that sheet.
    pub fn name(&self, file: &Arc<str>) -> Arc<str> {
        self.0.name(file)
    }

    /// Refills `chunk` with up to `limit` records, and says whether there were any.
    pub fn read(&mut self, chunk: &mut Chunk, limit: usize) -> bool {
        self.0.fill(chunk, limit.max(1))
    }
}

/// The records of UTF-8. Programs that read only strings then need no code to unpack files.
struct Records<R> {
    stream: Stream<R>,
    chunk: Chunk,
    taken: usize,
}

impl<R: Read> Records<R> {
    fn new(source: (R, Vec<SheetRow>), options: &Options) -> Self {
        Self { stream: Stream::new(source, options), chunk: Chunk::default(), taken: 0 }
    }
}

fn records<'a>(text: &'a str, options: &Options) -> Records<&'a [u8]> {
    Records::new((text.trim_start_matches('\u{feff}').as_bytes(), Vec::new()), options)
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.taken == self.chunk.len() {
            self.taken = 0;
            self.stream.fill(&mut self.chunk, 256).then_some(())?;
        }
        self.taken += 1;
        Some(self.chunk.record(self.taken - 1))
    }
}
