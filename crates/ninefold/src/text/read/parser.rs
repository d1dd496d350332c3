//! Hands each line to the rule that it belongs to, and keeps the records in order.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

use bstr::ByteSlice;

use super::block::{Block, numbered};
use super::characters::fold;
use super::csv::{self, Header, Names};
use super::json::{self, Document};
use super::layout::is_heading;
use super::lines::{Lines, Span};
use super::row::Line;
use super::{Chunk, MAX_PUZZLE_BYTES, Options, Outcome, plain, single};
use crate::grid::Grid;
use crate::text::error::Fault;

/// Grids are taken from waiting lines once there are this many, until half are left.
const MAX_WAITING: usize = 512;
/// A quote that is still open after this many lines is taken for a slip.
const MAX_QUOTED_LINES: u64 = 100;

/// What a caption says about the grid below it.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Solution,
    /// The digits that a player has entered.
    State,
}

pub struct Parser<R> {
    lines: Lines<R>,
    options: Options,
    pub is_prompt: bool,
    /// Records that are complete.
    ready: VecDeque<Outcome>,
    /// Lines that may be part of a drawn grid, and the sections that begin among them.
    waiting: Vec<(u64, Line)>,
    sections: VecDeque<(u64, Section)>,
    has_rows: bool,
    /// The latest line that may head a table, and the header of the table that is being read.
    names: Option<Names>,
    header: Option<Arc<Header>>,
    document: Option<Document>,
    /// Lines before this one were tried as JSON in vain.
    next_document: u64,
    /// The givens of the latest record, and whether it was a single line.
    previous: Option<Grid>,
    follows_list: bool,
    has_records: bool,
    has_ended: bool,
}

impl<R: Read> Parser<R> {
    pub fn new(source: R, options: Options) -> Self {
        Self {
            lines: Lines::new(source),
            options,
            is_prompt: false,
            ready: VecDeque::new(),
            waiting: Vec::new(),
            sections: VecDeque::new(),
            has_rows: false,
            names: None,
            header: None,
            document: None,
            next_document: 0,
            previous: None,
            follows_list: false,
            has_records: false,
            has_ended: false,
        }
    }

    pub fn buffered(&self) -> usize {
        self.lines.unread().len()
    }

    pub fn fill(&mut self, chunk: &mut Chunk, limit: usize) {
        while chunk.len() < limit {
            // The latest grid stays while rows that may be its solution are waiting.
            let is_held = self.ready.len() == 1 && self.has_rows && !self.sections.is_empty();
            if let Some(outcome) = (!is_held).then(|| self.ready.pop_front()).flatten() {
                chunk.push(outcome);
            } else if let Some(document) = &mut self.document {
                match document.next(&self.options) {
                    Some(outcome) => chunk.push(outcome),
                    None => self.document = None,
                }
            } else if self.has_ended {
                break;
            } else if self.take_plain_lines(chunk, limit) {
            } else if self.lines.is_ready() {
                self.read_line();
            } else if self.is_prompt && self.is_complete() {
                self.settle(false);
            } else if chunk.is_empty() {
                self.read_line();
            } else {
                break;
            }
        }
    }

    fn take_plain_lines(&mut self, chunk: &mut Chunk, limit: usize) -> bool {
        let is_idle = !self.has_rows && self.sections.is_empty() && self.names.is_none();
        if !is_idle || !plain::suits(&self.options) {
            return false;
        }
        let (before, first) = (chunk.len(), self.lines.number());
        let bytes =
            plain::take_lines(self.lines.unread(), first, self.header.as_ref(), chunk, limit);
        if bytes > 0 {
            self.lines.skip(bytes, (chunk.len() - before) as u64);
            self.waiting.clear();
            (self.previous, self.follows_list, self.has_records) =
                (Some(chunk.last_plain()), true, true);
        }
        bytes > 0
    }

    fn read_line(&mut self) {
        let number = self.lines.number();
        let fault = match self.lines.extend(Span::default()) {
            Ok(Some(line)) => match self.dispatch(line, number) {
                Ok(used) => return self.lines.consume(used),
                Err(fault) => Some(fault.at(number)),
            },
            Ok(None) => None,
            Err(fault) => Some(fault.at(number)),
        };
        self.settle(false);
        let nothing = (!self.has_records).then(|| Fault::NoPuzzle.at(1));
        self.ready.extend(fault.or(nothing).map(Err));
        self.has_ended = true;
    }

    /// Reads a line, and gives it back together with any later lines that were read with it.
    fn dispatch(&mut self, line: Span, number: u64) -> Result<Span, Fault> {
        let text = self.lines.text(line);
        if text.contains(&0) {
            return Err(Fault::Binary);
        }
        if number >= self.next_document
            && json::may_start(text)
            && let Some(used) = self.read_json(line, number)?
        {
            return Ok(used);
        }
        if let Some(used) = self.read_table_row(line, number)? {
            return Ok(used);
        }
        let text = self.lines.text(line);
        // In XML each element counts as a line.
        if text.trim_ascii_start().starts_with(b"<")
            && let Some(end) = text.find("><")
        {
            let element = text[..=end].to_vec();
            self.read_text(&element, number);
            return Ok(Span::part_of_line(end + 1));
        }
        let text = text.to_vec();
        self.read_text(&text, number);
        Ok(line)
    }

    fn read_json(&mut self, mut span: Span, number: u64) -> Result<Option<Span>, Fault> {
        let first = self.lines.text(span).trim_ascii();
        let (start, is_object) = (first.first_chunk::<2>().copied(), first.starts_with(b"{"));
        let may_go_on = first.ends_with(b"[") || first.ends_with(b"},") || first.ends_with(b"],");
        let mut depth = json::depth_after(first, 0)?;
        while depth > 0
            && let Some(longer) = self.lines.extend(span)?
        {
            let line = self.lines.last_line(longer);
            // In JSON Lines, a line that was cut short must not swallow the next.
            if span.lines == 1 && !may_go_on && start.is_some_and(|start| line.starts_with(&start))
            {
                break;
            }
            (span, depth) = (longer, json::depth_after(line, depth)?);
        }
        let text = self.lines.text(span);
        let has_keys = is_object && text.trim_ascii()[1..].trim_ascii_start().starts_with(b"\"");
        let first = match Document::new(text, number) {
            Ok(_)
                if span.lines == 1
                    && json::is_row(text.trim_ascii().trim_end_with(|c| c == ',')) =>
            {
                None
            }
            Ok(mut document) => {
                let first = document.next(&self.options);
                self.document = first.is_some().then_some(document);
                first.or(has_keys.then(|| Err(Fault::Missing.at(number))))
            }
            Err((line, fault)) if has_keys || text.contains_str("\":") => Some(Err(fault.at(line))),
            // Lists in other languages are read as rows of text.
            Err(_) => None,
        };
        let Some(first) = first else {
            self.next_document = number + span.lines;
            return Ok(None);
        };
        self.emit_line(first);
        Ok(Some(span))
    }

    fn read_table_row(&mut self, line: Span, number: u64) -> Result<Option<Span>, Fault> {
        let text = self.lines.text(line);
        let delimiter = self
            .names
            .as_ref()
            .map(Names::delimiter)
            .or(self.header.as_ref().map(|it| it.delimiter));
        let is_row =
            delimiter.is_some_and(|delimiter| text.contains(&delimiter) || text.starts_with(b"\""));
        if !is_row || text.starts_with(b"# ") || text.iter().all(|byte| b",;\t \"".contains(byte)) {
            return Ok(None);
        }
        let (mut row, mut is_unfinished) = (line, csv::is_unfinished(text));
        while is_unfinished
            && row.lines < MAX_QUOTED_LINES
            && let Some(longer) = self.lines.extend(row)?
        {
            (row, is_unfinished) = (longer, !csv::is_unfinished(self.lines.last_line(longer)));
        }
        if is_unfinished {
            row = line;
        }
        if let Some(header) =
            self.names.as_ref().and_then(|names| names.header(self.lines.text(row), &self.options))
        {
            (self.names, self.header) = (None, Some(Arc::new(header)));
        }
        let Some(header) = self.header.clone() else { return Ok(None) };
        if row.lines > 1 && !header.fits(self.lines.text(row)) {
            row = line;
        }
        let outcome = header.read(self.lines.text(row), number, &self.options);
        if outcome.is_err() && self.lines.text(row).starts_with(b"#") {
            return Ok(None);
        }
        if outcome.is_err()
            && Names::of(self.lines.text(row)).is_some_and(|names| names.names_a_puzzle())
        {
            self.header = None;
            return Ok(None);
        }
        self.emit_line(outcome);
        Ok(Some(row))
    }

    fn read_text(&mut self, raw: &[u8], number: u64) {
        if raw.len() > MAX_PUZZLE_BYTES && !raw.starts_with(b"#") {
            return self.emit_line(Err(Fault::Overlong(raw.len()).at(number)));
        }
        let folded = fold(&raw[..raw.len().min(MAX_PUZZLE_BYTES)], &self.options);
        let text = without_comment(&folded);
        if let Some(word) =
            ["none", "multiple", "error", "gave-up"].into_iter().find(|&word| word == text)
        {
            return self.emit_line(Err(Fault::Verdict(word).at(number)));
        }
        let mut outcome = single::first_word(text, &self.options).map(|outcome| {
            outcome.map(|record| single::with_rest_of_line(record, raw, &self.options))
        });
        let line = if outcome.is_some() { Line::Prose } else { Line::of(text, &self.options) };
        match &line {
            Line::Row(row) if !is_heading(row) => outcome = single::wide_row(row, &self.options),
            Line::Spare(row)
                if self.follows_list
                    && !self.has_rows
                    && row.width() == plain::CELLS
                    && !text.contains(',') =>
            {
                outcome = single::wide_row(row, &self.options);
            }
            _ => {}
        }
        if matches!(line, Line::Prose) || outcome.is_some() {
            self.note_section(text, number);
        }
        if let Some(outcome) = outcome {
            self.names = None;
            return self.emit_line(numbered(outcome, number));
        }
        // A line of units below a header does not replace it.
        let is_names = matches!(&line, Line::Row(row) if row.width() > plain::CELLS / 3)
            || matches!(line, Line::Prose);
        if is_names
            && let Some(names) = Names::of(raw)
            && (names.is_known() || !self.names.as_ref().is_some_and(Names::is_known))
        {
            (self.names, self.header) = (Some(names), None);
        }
        if matches!(line, Line::Row(_)) {
            (self.has_rows, self.header) = (true, None);
        }
        self.waiting.push((number, line));
        if self.waiting.len() >= MAX_WAITING {
            self.settle(true);
        }
    }

    fn note_section(&mut self, text: &str, number: u64) {
        let caption = text.trim_start_matches(|c: char| !c.is_alphabetic()).as_bytes();
        let starts_with = |word: &str| {
            caption.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes()))
        };
        if text.trim().eq_ignore_ascii_case("[state]") {
            self.sections.push_back((number, Section::State));
        } else if ["solution", "answer", "solved"].into_iter().any(starts_with) {
            self.sections.push_back((number, Section::Solution));
        }
    }

    fn block(&self, from: usize, is_open: bool) -> Block<'_> {
        Block {
            lines: &self.waiting[from..],
            is_open,
            follows_list: self.follows_list,
            options: &self.options,
        }
    }

    /// Whether the waiting rows are whole grids, or end with two empty lines.
    fn is_complete(&self) -> bool {
        if !self.has_rows || self.buffered() > 0 {
            return false;
        }
        if let [.., (_, Line::Empty), (_, Line::Empty)] = self.waiting[..] {
            return true;
        }
        let (mut from, mut is_complete) = (0, false);
        while let Some(taken) = self.block(from, false).take() {
            // A first row of 1 to 9 is a heading if one more row comes.
            let is_first = |line: u64| {
                self.waiting
                    .iter()
                    .any(|(at, it)| *at == line && matches!(it, Line::Row(row) if is_heading(row)))
            };
            let is_closed = matches!(self.waiting.last(), Some((_, Line::Empty | Line::Prose)));
            is_complete =
                matches!(taken.outcome, Some(Ok(record)) if is_closed || !is_first(record.line));
            from += taken.lines;
        }
        is_complete
    }

    /// Makes records of the waiting lines, or of the first half if more may follow.
    fn settle(&mut self, is_open: bool) {
        let mut from = 0;
        let kept = if is_open { MAX_WAITING / 2 } else { 0 };
        while self.has_rows && self.waiting.len() - from > kept {
            let Some(taken) = self.block(from, is_open).take() else { break };
            // What starts in the later half waits for its end.
            let first_row =
                self.waiting[from..].iter().position(|(_, line)| matches!(line, Line::Row(_)));
            if from + first_row.unwrap_or(0) > self.waiting.len() - kept {
                break;
            }
            from += taken.lines;
            if let Some(outcome) = taken.outcome {
                self.emit(outcome, taken.is_one_line);
            }
        }
        self.waiting.drain(
            ..from.max(self.waiting.len() - kept).min(if is_open {
                from.max(kept - 32)
            } else {
                usize::MAX
            }),
        );
        self.has_rows = self.waiting.iter().any(|(_, line)| matches!(line, Line::Row(_)));
        let first = self.waiting.first().map_or(0, |&(number, _)| number);
        self.sections.retain(|&(number, _)| number >= first);
    }

    fn emit_line(&mut self, outcome: Outcome) {
        self.settle(false);
        self.emit(outcome, true);
    }

    /// Adds a record, unless it is the solution or the state of the one before.
    fn emit(&mut self, outcome: Outcome, is_one_line: bool) {
        let line = outcome.as_ref().map_or_else(|error| error.line, |record| record.line);
        let mut section = None;
        while let Some((_, next)) = self.sections.pop_front_if(|(number, _)| *number <= line) {
            section = Some(next);
        }
        let grid = outcome.as_ref().ok().map(|record| record.position.givens().clone());
        if let (Some(section), Some(grid), Some(puzzle)) = (section, &grid, &self.previous)
            && grid.shape() == puzzle.shape()
            && (section == Section::State || grid.is_full() && !puzzle.is_full())
            && puzzle.givens().all(|given| grid.get(given.cell) == Some(given.digit))
        {
            match (section, self.ready.back_mut()) {
                (Section::Solution, Some(Ok(record))) => record.solution = Some(grid.clone()),
                (Section::State, Some(Ok(record))) => {
                    if let Ok(position) = record.position.clone().with_entries(grid.clone()) {
                        record.position = position;
                    }
                }
                _ => {}
            }
            return;
        }
        (self.previous, self.follows_list, self.has_records) = (grid, is_one_line, true);
        self.ready.push_back(outcome);
    }
}

/// A line up to any `#`, `//` or `\` that starts a word.
fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, mark): &(usize, &str)| {
        let (before, after) = (line[..at].trim_end(), &line[at + 1..]);
        // `Puzzle #12` and `#12: cells` number a puzzle.
        let is_number = mark == "#"
            && !before.is_empty()
            && after.starts_with(|c: char| c.is_ascii_digit())
            && before.len() < 16
            && before.contains(char::is_alphabetic);
        (before.len() < at || at == 0) && (mark != "/" || after.starts_with('/')) && !is_number
    };
    &line[..line
        .match_indices(['#', '/', '\\'])
        .find(starts_comment)
        .map_or(line.len(), |(at, _)| at)]
}
