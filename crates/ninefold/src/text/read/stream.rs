//! Tells the family of an input, and hands its lines to the reader of that family.

use std::io::Read;
use std::sync::Arc;

use bstr::ByteSlice;

use super::chunk::Chunk;
use super::family::Family;
use super::fields::Roles;
use super::found::Found;
use super::json::{self, Document};
use super::loose::Gatherer;
use super::names::Heading;
use super::options::Options;
use super::plain::PlainLines;
use super::sequence::Sequence;
use super::source::{Source, USUAL_SIZE, lines};
use super::table::Header;
use super::unpack::{SHEET_END, SheetRow};
use super::{markup, passage};
use crate::text::error::Fault;
use crate::text::variants;
use crate::text::{ReadError, Record};

/// With fewer bytes at hand, a run of plain lines would soon end for want of more.
const LOW: usize = 1 << 11;
/// More threads than this would only wait for the one that puts their grids in order.
const MAX_THREADS: usize = 8;
/// How the documents start that are read even after records of another family.
const OBJECT: &[u8] = b"{\"";
const XML: &[u8] = b"<?xml";

pub struct Stream<R> {
    pub source: Source<R>,
    pub roles: Roles,
    pub sequence: Sequence,
    pub is_prompt: bool,
    /// How many threads may share loose text.
    pub threads: fn() -> usize,
    /// The sheet of the latest chunk, if it is a later one of a workbook.
    sheet: Option<Arc<str>>,
    sheet_rows: Vec<SheetRow>,
    family: Family,
    gatherer: Gatherer,
    /// How many bytes of loose text are read before the fast path is tried again.
    reach: usize,
    document: Option<Document>,
    /// Lines before this one were tried as JSON in vain, perhaps because of this error.
    not_json: (u64, Option<ReadError>),
    has_ended: bool,
}

impl<R: Read> Stream<R> {
    /// The text of a workbook is typed: its numbers are numbers, and its strings are no formulas.
    pub fn new((source, sheet_rows): (R, Vec<SheetRow>), options: &Options) -> Self {
        let are_typed = !sheet_rows.is_empty();
        Self {
            source: Source::new(source),
            roles: Roles { options: *options, are_typed, ..Roles::default() },
            sequence: Sequence::default(),
            is_prompt: false,
            threads: || 1,
            sheet: None,
            sheet_rows,
            family: Family::Unknown(None),
            gatherer: Gatherer::new(*options),
            reach: 0,
            document: None,
            not_json: (0, None),
            has_ended: false,
        }
    }

    pub fn name(&self, file: &Arc<str>) -> Arc<str> {
        self.sheet.as_ref().map_or_else(|| file.clone(), |sheet| format!("{file}[{sheet}]").into())
    }

    pub fn read_answers(&mut self, column: Option<&str>) {
        self.sequence.takes_all = true;
        self.roles.choice = Some(Arc::default());
        self.roles.column = column.map(|name| name.as_bytes().into());
    }

    /// Refills `chunk` with up to `limit` records, and says whether there were any.
    pub fn fill(&mut self, chunk: &mut Chunk, limit: usize) -> bool {
        chunk.open();
        while chunk.len() < limit && !self.has_ended {
            let (at_hand, may_wait) = (self.source.at_hand().len(), !self.source.is_exhausted);
            if let Some(mut outcome) = self.sequence.ready.pop_front() {
                let (Ok(Record { line, .. }) | Err(ReadError { line, .. })) = outcome;
                if let Some(row) =
                    self.sheet_rows[..self.sheet_rows.partition_point(|it| it.line <= line)].last()
                {
                    if row.sheet != self.sheet && !chunk.is_empty() {
                        self.sequence.ready.push_front(outcome);
                        break;
                    }
                    self.sheet = row.sheet.clone();
                    row.restore(&mut outcome);
                }
                self.has_ended = outcome.as_ref().is_err_and(ReadError::is_fatal);
                self.roles.choice.take_if(|_| self.has_ended);
                chunk.push(outcome.and_then(|record| self.roles.options.with_rules(record)));
            } else if let Some(records) = self.next_in_document() {
                self.push_records(records);
            } else if may_wait && at_hand < LOW && !self.is_prompt {
                self.source.read_more();
            } else if at_hand > 0 {
                self.take_plain_lines(chunk, limit).unwrap_or_else(|| self.read_lines());
            } else if !may_wait {
                self.finish();
            } else if !self.answer_pause() {
                if !chunk.is_empty() {
                    break;
                }
                self.source.read_more();
            }
        }
        chunk.close();
        !chunk.is_empty()
    }

    fn next_in_document(&mut self) -> Option<Vec<Found>> {
        self.document.as_mut()?.next(self.family.roles()?)
    }

    /// Gives `None` if it gets no further.
    fn take_plain_lines(&mut self, chunk: &mut Chunk, limit: usize) -> Option<()> {
        (self.gatherer.is_in_list() && self.sequence.scope.is_empty()).then_some(())?;
        let text = self.source.at_hand();
        let run = PlainLines::at(text, self.sequence.spelling?, &self.roles, &self.family)?;
        (!run.is_full || !self.sequence.awaits_solution()).then_some(())?;
        self.sequence.release();
        if self.sequence.ready.is_empty() {
            let (bytes, count) = run.take(text, self.source.number, chunk, limit - chunk.len());
            (count > 0).then_some(())?;
            self.source.skip_lines(bytes, count);
            self.reach = 0;
        }
        Some(())
    }

    /// Gives out what is whole when a pipe has no more to say, and says whether there was any.
    fn answer_pause(&mut self) -> bool {
        if self.source.buffered() == 0 {
            self.gatherer.pause();
            self.pass_on();
            if self.gatherer.heading != Some(Heading::State) && !self.sequence.scope.is_waiting() {
                self.sequence.release();
            }
        }
        !self.sequence.ready.is_empty()
    }

    fn finish(&mut self) {
        self.gatherer.close();
        self.pass_on();
        self.sequence.finish();
        let cause = match self.sequence.solutions {
            _ if self.roles.are_answers() => Fault::NoAnswer,
            0 => Fault::NoPuzzle,
            _ => Fault::OnlySolutions,
        };
        let nothing = self.not_json.1.take().unwrap_or(cause.at(1));
        let failure = self.source.failure.take().map(|fault| fault.at(self.source.number));
        let error =
            failure.or(self.lost_column()).or((!self.sequence.has_records).then_some(nothing));
        self.sequence.ready.extend(error.map(Err));
        (self.sequence.has_records, self.has_ended) = (true, self.sequence.ready.is_empty());
    }

    /// The error of answers if the user has named a column that no record so far has had.
    fn lost_column(&self) -> Option<ReadError> {
        let column = self.roles.column.as_ref()?.to_str_lossy();
        self.roles.choice.as_ref()?.name().is_none().then(|| Fault::NoColumn(column.into()).at(1))
    }

    /// Reads the next line, with any more that go with it.
    fn read_lines(&mut self) {
        let line = self.source.next_line();
        let is_unknown = matches!(self.family, Family::Unknown(_));
        let may_be_json = is_unknown || self.family.is_json() || line.starts_with(OBJECT);
        if let Some(fault) = Fault::of_binary(line) {
            self.source.fail(fault);
        } else if line == SHEET_END {
            // Each sheet has a family of its own.
            self.gatherer.close();
            self.pass_on();
            self.family = Family::Unknown(None);
            self.read_loose_text();
        } else if line.starts_with(XML) || is_unknown && markup::may_start(line) {
            // A module that is too small for variants has no room for this reader either.
            if let Err(left_out) = crate::rules::need_variants() {
                return self.source.fail(Fault::Variant(left_out.to_string()));
            }
            let bytes = self.source.measure(|_| Some(true));
            markup::read(self.source.at_hand(), self.source.number, &mut self.gatherer);
            self.source.skip_lines(bytes, 0);
        } else if may_be_json && json::may_start(line) && self.source.number >= self.not_json.0 {
            self.read_json();
        } else if self.read_row().is_none() {
            self.read_loose_text();
        }
    }

    /// Reads the document that starts with the next line, if there is one.
    fn read_json(&mut self) {
        let (bytes, number) = (json::measure(&mut self.source), self.source.number);
        let text = variants::without_rating(self.source.at_hand()[..bytes].trim_ascii());
        // Code has brackets too, so only where records are expected is an object at fault.
        let has_keys = text.starts_with(b"{") && text[1..].trim_ascii().starts_with(b"\"");
        let is_json = self.family.is_json();
        let is_due = has_keys && (number == 1 || is_json);
        let mut document = Document::new(text, number);
        let roles = self.family.roles().filter(|_| is_json).unwrap_or(&self.roles);
        let mut first = match document.as_mut().map(|document| document.next(roles)) {
            Ok(Some(first)) => first,
            Ok(None) if is_due => vec![Found::error(Fault::Missing, number)],
            Err(error) if is_due || number == 1 && text.contains_str("\":") => {
                vec![Found::error(error.fault.clone(), error.line)]
            }
            other => {
                let count = lines(text).count() as u64;
                self.not_json = (number + count, other.err().filter(|_| count > 1).cloned());
                return;
            }
        };
        self.source.skip(bytes);
        if !is_json {
            let mut roles = self.roles.clone();
            first.first_mut().into_iter().for_each(|first| roles.learn(first));
            self.family = Family::Json(Arc::new(roles));
        }
        self.document = document.ok();
        self.push_records(first);
    }

    /// Reads the next line as a row of a table if it is one.
    fn read_row(&mut self) -> Option<()> {
        let (Family::Unknown(Some(header)) | Family::Table(header)) = &self.family else {
            return None;
        };
        let (mut header, line) = (header.clone(), self.source.next_line());
        let is_row = line.contains(&header.delimiter) || line.starts_with(b"\"");
        let is_rule = line.iter().all(|byte| b",;\t \"|-:".contains(byte));
        (is_row && !is_rule && !line.starts_with(b"# ") || header.has_lone_reply(line))
            .then_some(())?;
        let (bytes, number) = (header.measure_row(&mut self.source), self.source.number);
        let row = self.source.at_hand()[..bytes].trim_end_with(|end| end == '\r' || end == '\n');
        if let Family::Unknown(_) = self.family {
            header = Arc::new(header.confirmed_by(row)?);
        }
        let records = header.read(row, number);
        let is_damaged = records[0].outcome.is_err();
        let next_header = is_damaged.then(|| Header::of(row, number, &self.roles)).flatten();
        if next_header.is_some_and(|it| it.names_a_puzzle()) {
            self.family = Family::Unknown(None);
            return None;
        }
        self.sequence.scope.forget(header.line);
        self.family = Family::Table(header);
        (!is_damaged || !matches!(row, [b'#', ..] | [b'"', b'#', b' ', ..])).then_some(())?;
        self.source.skip(bytes);
        self.push_records(records);
        Some(())
    }

    /// Reads the next line, and the more of those at hand, the longer the fast path has failed.
    fn read_loose_text(&mut self) {
        let (text, number) = (self.source.at_hand(), self.source.number);
        let reach = if matches!(self.family, Family::Loose) { self.reach } else { 0 };
        let is_special = |line: &[u8]| {
            line.starts_with(OBJECT)
                || line.starts_with(XML)
                || line == SHEET_END
                || Fault::of_binary(line).is_some()
        };
        let (mut end, mut count) = (0, 0);
        for (line, bytes) in lines(text) {
            if count > 0 && (end > reach || is_special(line)) {
                break;
            }
            (end, count) = (end + bytes, count + 1);
        }
        if let Family::Unknown(latest) = &mut self.family {
            let header = Header::of(self.source.next_line(), number, &self.roles);
            // A line of units below a header does not replace it.
            let rank = |it: &Option<Arc<Header>>| it.as_ref().map(|it| it.is_known());
            *latest = std::cmp::max_by_key(latest.take(), header.map(Arc::new), rank);
        }
        let threads = if end > passage::SHARE { (self.threads)().min(MAX_THREADS) } else { 1 };
        passage::read(&text[..end], number, &self.roles, &mut self.gatherer, threads);
        self.source.skip_lines(end, count);
        self.source.size = self.source.size.max(threads * USUAL_SIZE);
        self.reach = (2 * self.reach + 1).min(2 * self.source.size);
        self.pass_on();
        if let Family::Unknown(latest) = &self.family {
            // Above a drawn grid, the word is a caption.
            self.roles.are_only_puzzles = latest.as_ref().is_some_and(|it| it.is_only_puzzles())
                && !self.gatherer.is_in_drawing();
        }
    }

    fn pass_on(&mut self) {
        for mut found in std::mem::take(&mut self.gatherer.found) {
            if matches!(self.family, Family::Unknown(_)) && found.is_grid() {
                self.sequence.is_column = self.roles.are_only_puzzles;
                self.family = Family::Loose;
            }
            if let (Family::Loose, Some(error)) = (&self.family, self.lost_column()) {
                found.outcome = Err(error);
            }
            self.sequence.push(found);
        }
    }

    /// Passes on the records of a row or of a JSON value.
    fn push_records(&mut self, mut records: Vec<Found>) {
        let unnamed = records.iter_mut().map(|it| u64::from(it.has_unnamed_solution()));
        self.sequence.solutions += unnamed.sum::<u64>();
        self.gatherer.push_grids(records);
        self.pass_on();
    }
}
