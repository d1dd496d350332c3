//! The `ninefold` command, as a function that the binary and the Python package both call.
//!
//! # Writing a command
//!
//! A command is one file in `commands/`, with its `clap` arguments and a `run` that translates
//! between a `Job` and the library:
//!
//! ```text
//! /// Count the givens
//! #[derive(clap::Args)]
//! pub struct Args {
//!     #[command(flatten)]
//!     inputs: Inputs,
//! }
//!
//! pub fn run(args: Args, job: &Job) -> Result {
//!     job.answer(&args.inputs, &["givens"], |record, reply| {
//!         let givens = record.position.givens().given_count();
//!         reply.line(givens); // shown as a line or a grid
//!         reply.row(&[givens.into()]); // shown as CSV or JSON
//!     })
//! }
//! ```
//!
//! The job owns `--size`, `--symbols`, `--rules`, `--format`, `--threads` and `-o`. It answers damaged
//! records with `error`, shows progress, reports causes and sets the exit status. An error that
//! `run` returns is shown, gives status 2, and leaves the file of `-o` untouched.
//!
//! | The work | The method of `Job` |
//! |---|---|
//! | each record alone, on all cores | `answer` |
//! | a flat batch at a time, on all cores | `answer_batches`, `answer_runs`, `answer_under_rules` |
//! | a part on all cores, then a part in order that may keep state or write much | `answer_in_order` |
//! | each picture, with all that was read of it | `answer_pictures` |
//! | output with no input | `write`, `write_bytes`, `show_progress` |
//! | input with no output | `records` |
//! | output that is added to its file as it comes | `open_journal`, `write_to` |
//!
//! `--threads` sizes the global `rayon` pool, so the library's own parallel calls obey it.

mod commands;
mod job;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser};

pub use job::write_file;

use commands::Command;
use job::{Job, Settings, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  ninefold solve puzzles.txt -o solutions.txt
  ninefold hint photo.jpg
  ninefold rate kaggle.csv --format csv
  ninefold generate -n 200 --difficulty hard | ninefold print -o book.pdf

Exit status: 0 if every record got its answer, 1 if a puzzle was improper, a budget ran out or the
reading of a picture is not sure, 2 for unreadable input or wrong usage.";

/// Solve, count, explain, rate, generate and print Sudoku puzzles
#[derive(Parser)]
#[command(name = "ninefold", bin_name = "ninefold", after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    settings: Settings,
}

/// Runs a command line, whose first word is the program's name, and gives its exit status.
///
/// It is meant to be all that a process does: it may size the global `rayon` pool, a closed
/// pipe ends the process, and once the file of `-o` is complete, interrupts are ignored.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let args: Vec<_> = args.into_iter().map(|word| job::shield_puzzle(word.into())).collect();
    match parse(command(), &args) {
        Ok(Cli { command, settings }) => {
            Job::run(settings, command.product(), |job| command.run(job)) as u8
        }
        Err(message) => {
            // The message quotes a word, which may be a file's name with control characters.
            let spell = |word: &OsString| job::spell_controls(&word.to_string_lossy(), &[]).into();
            let spelled: Vec<_> = args.iter().map(spell).collect();
            // The list of commands has their summaries only once all are built.
            let mut whole = command();
            whole.build();
            let message = parse(whole, &spelled).err().unwrap_or(clap::Error::new(message.kind()));
            match message.print() {
                Ok(()) if !message.use_stderr() => Status::Answered as u8,
                _ => Status::Unreadable as u8,
            }
        }
    }
}

fn parse(command: clap::Command, args: &[OsString]) -> Result<Cli, clap::Error> {
    Cli::from_arg_matches(&command.try_get_matches_from(args)?)
}

fn command() -> clap::Command {
    let instructions = ninefold::solve::instruction_set();
    Cli::command().version(format!("{} ({instructions})", env!("CARGO_PKG_VERSION")))
}
