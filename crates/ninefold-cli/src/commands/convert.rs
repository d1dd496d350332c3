//! `ninefold convert`.

use ninefold::text::{Record, Symbols};

use crate::job::{Inputs, Job, Result};

const EXAMPLES: &str = "\
Examples:
  ninefold convert forum-post.txt --format line
  ninefold convert puzzles.txt -o puzzles.csv
  ninefold convert puzzles.csv -o puzzles.xlsx
  ninefold convert puzzles.txt --format marks
  ninefold convert killer.json --format link
  ninefold convert hexadoku.txt --to-symbols A-P";

/// Write each puzzle in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Write these symbols in place of the input's own
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    to_symbols: Option<Symbols>,
}

pub fn run(mut args: Args, job: &Job) -> Result {
    args.inputs.are_copied = job.format().has_fields();
    job.answer(&args.inputs, &[], |record, reply| match args.to_symbols {
        None => reply.copy(record),
        Some(symbols) => match symbols.check(record.position.shape()) {
            Ok(()) => reply.copy(&Record { symbols, ..record.clone() }),
            Err(misfit) => reply.refuse(misfit),
        },
    })
}
