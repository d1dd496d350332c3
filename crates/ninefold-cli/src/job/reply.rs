//! The answer to one record, in whichever format was asked for.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;
use std::ops::Range;
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use ninefold::grid::Candidate;
use ninefold::solve::Verdict;
use ninefold::text::{self, Chunk, Drawing, Format, ReadError, Record, Symbols, Table, Value};
use ninefold::{Batch, Cell, Grid, Improper, PuzzleRef, Unsolved};

use super::report::Problems;
use super::{Job, MORE_BUDGET, Result, Status, WHOLE_GAME};

/// [`Reply::flush`] writes once this much has gathered, or it has waited this long.
const FLUSH_BYTES: usize = 1 << 16;
const FLUSH_TIME: Duration = Duration::from_millis(50);

/// Output and problems that wait for their turn.
pub(super) struct Written {
    pub text: Vec<u8>,
    pub problems: Problems,
    flushed: Instant,
}

impl Written {
    pub fn starting_with(text: Vec<u8>) -> Self {
        Self { text, problems: Problems::default(), flushed: Instant::now() }
    }

    pub fn append(&mut self, later: Self) {
        self.text.extend(later.text);
        self.problems.append(later.problems);
    }
}

impl Default for Written {
    fn default() -> Self {
        Self::starting_with(Vec::new())
    }
}

/// What is being answered, with the name of its input.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Nothing,
    Record(&'a str, &'a Record),
    /// A record that is built only if it is needed.
    InChunk(&'a str, &'a Chunk, usize),
}

/// Where a command writes. Most methods serve some formats and do nothing in the others, so a
/// command can call [`Self::line`] or [`Self::grid`], and then [`Self::row`].
pub struct Reply<'a> {
    job: &'a Job,
    table: &'a Table,
    subject: Subject<'a>,
    written: &'a mut Written,
}

impl<'a> Reply<'a> {
    #[inline]
    pub(super) fn new(
        job: &'a Job,
        table: &'a Table,
        subject: Subject<'a>,
        written: &'a mut Written,
    ) -> Self {
        Self { job, table, subject, written }
    }

    /// The format of the output.
    #[inline]
    pub fn format(&self) -> Format {
        self.job.format
    }

    /// Whether the format is CSV or JSON, so that only rows are shown.
    #[inline]
    pub fn has_fields(&self) -> bool {
        self.format().has_fields()
    }

    /// Whether the output is a terminal, and no format for programs was asked for.
    pub fn for_people(&self) -> bool {
        self.job.for_people
    }

    /// `text` in `style` where the output takes colour, and plain elsewhere.
    pub fn paint(&self, style: Style, text: impl Display) -> String {
        if self.job.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// The record that is being answered.
    pub fn record(&self) -> Cow<'a, Record> {
        let blank = || Record::new(Grid::empty(self.job.shape()), self.job.symbols());
        match self.subject {
            Subject::Record(_, record) => Cow::Borrowed(record),
            Subject::InChunk(_, chunk, index) => {
                Cow::Owned(chunk.record(index).unwrap_or_else(|_| blank()))
            }
            Subject::Nothing => Cow::Owned(blank()),
        }
    }

    /// The symbols of that record.
    #[inline]
    pub fn symbols(&self) -> &'a Symbols {
        match self.subject {
            Subject::Record(_, record) => &record.symbols,
            Subject::InChunk(_, chunk, index) => chunk.symbols(index),
            Subject::Nothing => self.job.settings.symbols.as_ref().unwrap_or(&Symbols::STANDARD),
        }
    }

    /// Writes text and a newline, except in CSV and JSON.
    pub fn line(&mut self, text: impl Display) {
        if !self.has_fields() {
            _ = writeln!(self.written.text, "{text}");
        }
    }

    /// Writes a grid as a line or a drawing, except in CSV and JSON. People see the givens of the
    /// record in bold.
    pub fn grid(&mut self, grid: &Grid) {
        match self.format() {
            Format::Line => {
                text::write_lines(
                    grid.shape(),
                    grid.values(),
                    self.symbols(),
                    &mut self.written.text,
                );
            }
            Format::Grid | Format::Marks => self.draw(grid, &self.record()),
            Format::Fpuzzles | Format::Link => {
                self.puzzle(&Record::new(grid.clone(), *self.symbols()), &[])
            }
            Format::Csv | Format::Json => {}
        }
    }

    /// Like [`Self::grid`], but a line has only the cells: their digits show where the boxes are.
    /// The formats that hold only puzzles get the record with this solution.
    pub fn solution(&mut self, grid: &Grid) {
        match self.format() {
            Format::Line => {
                self.symbols().push_lines(grid.shape(), grid.values(), &mut self.written.text);
            }
            Format::Fpuzzles | Format::Link => {
                self.puzzle(&self.record().into_owned().with_solution(grid.clone()), &[]);
            }
            _ => self.grid(grid),
        }
    }

    /// Writes the solutions at some places of a batch as lines, whatever the format.
    pub fn solution_lines(&mut self, grids: &Batch, places: Range<usize>) {
        self.symbols().push_lines(grids.shape(), grids.values_of(places), &mut self.written.text);
    }

    /// Writes the puzzles of a batch as lines, whatever the format.
    pub fn puzzle_lines(&mut self, grids: &Batch) {
        text::write_lines(grids.shape(), grids.values(), self.symbols(), &mut self.written.text);
    }

    fn draw(&mut self, grid: &Grid, record: &Record) {
        self.line(self.drawing(grid, record, &[]));
    }

    /// A grid of the record, with givens in bold and `faults` in red where the output takes colour.
    pub fn drawing(&self, grid: &Grid, record: &Record, faults: &[Cell]) -> String {
        let paint = |Candidate { cell, digit }, symbol: &str| {
            let givens = record.position.givens();
            let is_given = givens.shape().contains(cell) && givens.get(cell) == Some(digit);
            let style = if is_given { Style::new().bold() } else { Style::new() };
            let colour = faults.contains(&cell).then_some(AnsiColor::Red.into());
            self.paint(style.fg_color(colour), symbol)
        };
        let drawing = Drawing::new(grid).rules(record.position.rules()).symbols(&record.symbols);
        if self.for_people() { drawing.box_lines().decorate(&paint) } else { drawing }.to_string()
    }

    /// In CSV and JSON, writes the record with a value for each added column.
    pub fn row(&mut self, values: &[Value]) {
        if self.has_fields() {
            self.table.push_row(&self.record(), values, &mut self.written.text);
        }
    }

    /// Writes a puzzle in any format, such as a new one or a changed copy of the record. CSV and
    /// JSON get a value for each added column. A format that cannot carry its rules refuses it.
    pub fn puzzle(&mut self, record: &Record, values: &[Value]) {
        let position = &record.position;
        let is_variant = position.rules().variety().is_some();
        match self.format() {
            Format::Csv | Format::Json => {
                self.table.push_row(record, values, &mut self.written.text)
            }
            // Nobody asked for the drawing, which cannot show the rules, so a link comes with it.
            Format::Grid
                if self.for_people() && is_variant && self.job.settings.format.is_none() =>
            {
                self.draw(position.givens(), record);
                let link = text::write([record], Format::Link);
                self.line(link.unwrap_or_else(|_| text::one_line(record) + "\n"));
            }
            Format::Grid if self.for_people() && !is_variant && position.all_marks().is_none() => {
                self.draw(position.givens(), record);
            }
            format => text::write_record(record, format, &mut self.written.text)
                .unwrap_or_else(|why| self.refuse(why)),
        }
    }

    /// Writes the record that was read, or a changed copy, and says so if its game is not kept whole.
    pub fn copy(&mut self, record: &Record) {
        self.puzzle(record, &[]);
        if !self.has_fields() {
            self.tell_loss(record);
        }
    }

    fn tell_loss(&mut self, record: &Record) {
        if let Some(loss) = self.table.loses(&record.position, self.format()) {
            self.warn(Status::Answered, format_args!("{loss}; {WHOLE_GAME}"));
        }
    }

    /// Writes a line of JSON as it is, for an answer whose members the library has fixed.
    pub fn object(&mut self, object: &impl serde::Serialize) {
        serde_json::to_writer(&mut self.written.text, object).expect("a Vec takes any text");
        self.written.text.push(b'\n');
    }

    /// Answers `none` or `multiple` in any format, with the cause and status 1.
    pub fn improper(&mut self, why: Improper) {
        self.verdict(why.into());
    }

    /// Like [`Self::improper`], for a verdict of a batch.
    pub fn verdict(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::GaveUp => self.unsolved(self.job.watch().gave_up().into()),
            _ => self.fail(verdict.into(), |record| why_improper(record, verdict)),
        }
    }

    /// Answers `none`, `multiple` or `gave-up` in any format, with the cause and status 1. It refuses
    /// a variant that the work is not for.
    pub fn unsolved(&mut self, why: Unsolved) {
        match why {
            Unsolved::Improper(why) => self.improper(why),
            Unsolved::Variant(_) => self.refuse(why),
            _ => self.unanswered("gave-up", format_args!("{why}; {MORE_BUDGET}")),
        }
    }

    /// Answers with a word such as `gave-up` in any format, with the cause and status 1.
    pub fn unanswered(&mut self, word: &str, cause: impl Display) {
        self.fail(word, |_| cause.to_string());
    }

    /// Like [`Self::unanswered`], with named values that CSV and JSON get all the same.
    pub fn partly_answered(&mut self, word: &str, cause: &str, known: &[(&str, Value)]) {
        if !self.has_fields() {
            return self.unanswered(word, cause);
        }
        self.table.push_partial(Ok(&self.record()), word, cause, known, &mut self.written.text);
        self.warn(Status::Unanswered, cause);
    }

    /// Answers `error` in any format, with the cause and status 2.
    pub fn refuse(&mut self, cause: impl Display) {
        self.write_failure("error", |_| cause.to_string());
        self.warn(Status::Unreadable, cause);
    }

    /// Writes nothing, but shows `name:line: cause` and raises the exit status.
    pub fn warn(&mut self, status: Status, cause: impl Display) {
        self.note(status, |_| cause.to_string());
    }

    /// Writes out what has gathered, if there is much or it has waited. It is for work that runs
    /// in order: that of [`Job::write`] and the second part of [`Job::answer_in_order`].
    pub fn flush(&mut self) -> Result {
        if self.written.text.len() >= FLUSH_BYTES || self.written.flushed.elapsed() >= FLUSH_TIME {
            self.send()?;
        }
        Ok(())
    }

    /// Like [`Self::flush`], however little has gathered.
    pub fn send(&mut self) -> Result {
        self.job.send(self.written)?;
        self.written.flushed = Instant::now();
        Ok(())
    }

    /// Says so if the record came with drawings or prose that may be rules, or may be misread, or
    /// is a game that the table has no column for.
    pub(super) fn give_caveat(&mut self, record: &Record) {
        if self.has_fields() && self.job.keeps_fields {
            self.tell_loss(record);
        }
        if let Some(caveat) = record.caveat() {
            self.warn(Status::of_caveat(record), caveat);
        }
    }

    /// Answers a record that could not be read.
    pub(super) fn damaged(&mut self, name: &str, error: &ReadError) {
        self.written.problems.note_damage(name, error);
        if self.has_fields() {
            let cause = error.cause().to_string();
            self.table.push_failure(Err(&error.fields), "error", &cause, &mut self.written.text);
        } else {
            self.word("error");
        }
    }

    fn fail(&mut self, word: &str, cause: impl Fn(&Record) -> String) {
        self.write_failure(word, &cause);
        self.note(Status::Unanswered, cause);
    }

    fn write_failure(&mut self, word: &str, cause: impl Fn(&Record) -> String) {
        if self.has_fields() {
            let record = self.record();
            self.table.push_failure(Ok(&record), word, &cause(&record), &mut self.written.text);
        } else {
            self.word(word);
        }
    }

    fn word(&mut self, word: &str) {
        let is_among_drawings =
            matches!(self.format(), Format::Grid | Format::Marks) && !self.for_people();
        self.written.text.extend(word.as_bytes());
        self.written.text.extend(if is_among_drawings { &b"\n\n"[..] } else { b"\n" });
    }

    fn note(&mut self, status: Status, cause: impl Fn(&Record) -> String) {
        let mut problems = std::mem::take(&mut self.written.problems);
        problems.note(status, || {
            let record = self.record();
            match self.subject {
                Subject::Record(name, _) | Subject::InChunk(name, ..) => {
                    format!("{name}:{}: {}", record.line, cause(&record))
                }
                Subject::Nothing => format!("ninefold: {}", cause(&record)),
            }
        });
        self.written.problems = problems;
    }
}

/// Names a clash or a breach in the record's own symbols, and says when marks or entries may be the cause.
fn why_improper(Record { position, symbols, .. }: &Record, verdict: Verdict) -> String {
    if verdict == Verdict::Multiple {
        return Improper::Multiple.to_string();
    }
    let why = PuzzleRef::from(position).why_unsolvable();
    if why != Improper::NoSolution {
        return symbols.improper(&why);
    }
    let with = match (position.all_marks(), position.entries()) {
        (Some(_), _) => " with these pencil marks",
        (None, Some(_)) => " with these entries",
        (None, None) => "",
    };
    format!("{}{with}", Improper::NoSolution)
}
