//! What every command shares: input, output, threads, progress and the exit status.

mod answer;
mod destination;
mod draft;
mod input;
mod interrupt;
mod journal;
mod limit;
mod output;
mod pictures;
mod pipe;
mod pipeline;
mod progress;
mod records;
mod reply;
mod report;
mod settings;
mod source;
mod system;
mod timeout;

use std::error::Error;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anstream::{AutoStream, ColorChoice};
use ninefold::text::{Fields, FileFormat, Format, Options, ReadError, Record, Symbols, Table};
use ninefold::{Rules, Shape, Watch};

pub use destination::write_file;
pub use input::{Inputs, shield_puzzle};
pub use limit::{Limit, from_one};
pub use reply::Reply;
pub use report::{Status, spell_controls};
pub use settings::{Product, Settings};
pub use timeout::Timeout;

use output::Output;
use progress::Progress;
use reply::{Subject, Written};
use report::{Problems, Report};

/// An error ends the command with its message and status 2.
pub type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Why a call under [`Job::watch`] cannot end in `Stopped`.
pub const NEVER_STOPPED: &str = "an interrupt ends the process, and not the watch";

/// What follows the cause of `gave-up`.
pub const MORE_BUDGET: &str = "--budget allows more";

/// What follows the words of [`Table::loses`].
pub const WHOLE_GAME: &str = "--format json keeps the whole game";

/// One run of a command.
pub struct Job {
    settings: Settings,
    format: Format,
    is_sheet: bool,
    on_terminal: bool,
    for_people: bool,
    colour: bool,
    output: Mutex<Output>,
    report: Mutex<Report>,
    progress: Progress,
    watch: Arc<Watch>,
    keeps_fields: bool,
}

impl Job {
    /// Runs a command, and reports how it ended.
    pub fn run(
        settings: Settings,
        product: Product,
        command: impl FnOnce(&Self) -> Result,
    ) -> Status {
        let finish = |job: Self| {
            let outcome = command(&job);
            let report = job.report.into_inner().unwrap_or_else(PoisonError::into_inner);
            let is_whole = report.is_whole();
            let status = report.finish();
            outcome?;
            job.output.into_inner().unwrap_or_else(PoisonError::into_inner).finish(is_whole)?;
            Ok(status)
        };
        Self::new(settings, product).and_then(finish).unwrap_or_else(|error| {
            report::say(format_args!("ninefold: {error}"));
            Status::Unreadable
        })
    }

    fn new(mut settings: Settings, product: Product) -> Result<Self> {
        settings.settle(product)?;
        let path = settings.output.as_deref();
        let on_terminal = path.is_none() && io::stdout().is_terminal();
        let asked = settings.file_format(product, on_terminal)?;
        let (format, is_sheet) = (asked.text(), asked == FileFormat::Xlsx);
        let for_people = on_terminal && matches!(format, Format::Grid | Format::Marks);
        // Making the stream also has a Windows console obey styles, which it would else spell out.
        let colour = for_people
            && AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
        let mut output = Output::open(path, is_sheet, colour)?;
        output.may_be_input = product == Product::Finds;
        let (report, progress) = Default::default();
        let watch = Watch::with_budget(settings.budget.map(|Limit(nodes)| nodes));
        Ok(Self {
            watch: Arc::new(watch),
            keeps_fields: product != Product::Relatives,
            settings,
            format,
            is_sheet,
            on_terminal,
            for_people,
            colour,
            output: Mutex::new(output),
            report,
            progress,
        })
    }

    /// The `--size`, `--symbols` and `--rules` that were given.
    pub fn options(&self) -> Options {
        let Settings { size, symbols, rules, .. } = self.settings;
        Options { shape: size, symbols, rules: rules.unwrap_or_default() }
    }

    /// The shape for new puzzles: that of `--size`, or else of `--symbols`, or else 9x9.
    pub fn shape(&self) -> Shape {
        let of_symbols = || Shape::of_variant(self.symbols().side()?).ok();
        self.settings.size.or_else(of_symbols).unwrap_or_default()
    }

    /// The symbols for new puzzles.
    pub fn symbols(&self) -> Symbols {
        self.settings.symbols.unwrap_or_default()
    }

    /// The watch for library calls: it has the `--budget`, and its progress is shown. An interrupt
    /// ends the process, so nothing but a command's own [`Timeout`] or [`Self::stop_on_interrupt`] stops it.
    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    /// The format of the output.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether `--format`, or the name of the output, asks for records.
    pub fn asks_for_records(&self) -> bool {
        self.settings.asks_for_records()
    }

    /// The file of `-o`.
    pub fn output_path(&self) -> Option<&Path> {
        self.settings.output.as_deref()
    }

    /// Leaves the file of `-o` as it is, for a command that writes other files instead.
    pub fn discard_output(&self) {
        lock(&self.output).discard();
    }

    /// Leaves the file of `-o` as it is, and says so, because the work came to nothing.
    pub fn abandon_output(&self) {
        let mut problems = Problems::default();
        problems.is_fatal = true;
        self.report(problems);
    }

    /// Refuses this many records before any work, if the output could not hold them.
    pub fn check_room(&self, records: u64) -> Result {
        lock(&self.output).check_room(records)
    }

    /// The columns of the output: the fields of its first record, which has these rules, and then
    /// the added ones.
    pub fn table(&self, added: &[&str], first: Option<&Fields>, rules: Option<&Rules>) -> Table {
        let table = Table::new(self.format, added, first);
        let table = table.for_rules(rules.unwrap_or(&Rules::of(self.shape())));
        if self.is_sheet { table.for_sheet() } else { table }
    }

    /// The columns of an output that begins with this record.
    pub fn table_for(
        &self,
        added: &[&str],
        first: std::result::Result<&Record, &ReadError>,
    ) -> Table {
        let (fields, rules) = match first {
            Ok(record) => (&record.fields, Some(record.position.rules())),
            Err(error) => (&error.fields, None),
        };
        let table = self.table(added, self.keeps_fields.then_some(fields), rules);
        let kept = first.iter().filter(|_| self.keeps_fields);
        kept.fold(table, |table, record| table.for_game(&record.position))
    }

    /// Writes output that answers no input. In CSV and JSON, each [`Reply::puzzle`] has these
    /// added columns. Long output should call [`Reply::flush`] as it goes.
    pub fn write(&self, columns: &[&str], write: impl FnOnce(&mut Reply) -> Result) -> Result {
        self.write_under(None, columns, write)
    }

    /// Like [`Self::write`], for puzzles whose rules are like these, so that CSV has their column.
    pub fn write_under(
        &self,
        rules: Option<&Rules>,
        columns: &[&str],
        write: impl FnOnce(&mut Reply) -> Result,
    ) -> Result {
        self.write_table(&self.table(columns, None, rules), write)
    }

    /// Like [`Self::write`], with the columns of a [`Self::table`].
    pub fn write_table(&self, table: &Table, write: impl FnOnce(&mut Reply) -> Result) -> Result {
        let header = if lock(&self.output).has_header { Vec::new() } else { table.header() };
        let mut written = Written::starting_with(header);
        write(&mut Reply::new(self, table, Subject::Nothing, &mut written))?;
        self.send(&mut written)
    }

    /// Writes bytes as they are, such as a PDF.
    pub fn write_bytes(&self, bytes: &[u8]) -> Result {
        let mut output = lock(&self.output);
        if self.on_terminal {
            self.progress.hidden(|| output.write(bytes))
        } else {
            output.write(bytes)
        }
    }

    /// Shows a message on standard error, and raises the exit status to at least `status`.
    pub fn warn(&self, status: Status, message: impl std::fmt::Display) {
        lock(&self.report).raise(status);
        self.progress.hidden(|| report::say(format_args!("ninefold: {message}")));
    }

    /// Counts a `name:line: cause` among the problems, of which the first are shown.
    pub fn note(&self, status: Status, cause: impl std::fmt::Display) {
        let mut problems = Problems::default();
        problems.note(status, || cause.to_string());
        self.report(problems);
    }

    fn report(&self, problems: Problems) {
        self.progress.hidden(|| lock(&self.report).add(problems));
    }

    /// Shows a remark on standard error if that is a terminal.
    pub fn remark(&self, message: impl std::fmt::Display) {
        if io::stderr().is_terminal() {
            self.progress.hidden(|| report::say(message));
        }
    }

    /// Adds to the number of records read, and gives their total.
    fn count_records(&self, more: usize) -> u64 {
        let mut report = lock(&self.report);
        report.records += more as u64;
        report.records
    }

    /// Passes on the text and the causes that have gathered.
    fn send(&self, written: &mut Written) -> Result {
        self.write_bytes(&written.text)?;
        written.text.clear();
        if !written.problems.is_empty() {
            self.report(std::mem::take(&mut written.problems));
        }
        Ok(())
    }
}

/// A panic on another thread is already ending the command, so a poisoned lock needs no care.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
