//! `ninefold dedup`.

use std::ffi::OsString;

use indicatif::HumanCount;
use ninefold::symmetry::{Class, Classes, excluded_by};
use ninefold::text::Record;

use crate::job::{Inputs, Job, Result};

const EXAMPLES: &str = "\
Examples:
  ninefold dedup collection.txt -o distinct.txt
  ninefold dedup train.csv --exclude test.csv -o clean.csv";

/// Keep the first of each puzzle, up to 9x9, dropping its repeats in any disguise
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Also drop the puzzles that occur in this input; may be repeated
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    exclude: Vec<OsString>,
}

/// More threads would only queue for the set of classes, each holding megabytes of records.
const MOST_THREADS: usize = 3;

pub fn run(args: Args, job: &Job) -> Result {
    if rayon::current_num_threads() <= MOST_THREADS {
        return dedup(args, job);
    }
    rayon::ThreadPoolBuilder::new().num_threads(MOST_THREADS).build()?.install(|| dedup(args, job))
}

fn dedup(args: Args, job: &Job) -> Result {
    let mut seen = Classes::new();
    if !args.exclude.is_empty() {
        // A puzzle that is left out of this list would leak through, so any fault is fatal.
        let mut records = job.records(&args.exclude.into())?;
        while let Some(record) = records.next() {
            let record = record.ok_or("not all of --exclude could be read")?;
            let at = |why| format!("{}:{}: {why}", records.name(), record.line);
            if let Some(grid) = excluded_by(record.position.puzzle()).map_err(at)? {
                seen.insert(Class::of(grid)?);
            }
        }
    }
    let (mut kept, mut dropped) = (0, 0);
    job.answer_in_order(&args.inputs, &[], class_of, |record, class, reply| {
        match class {
            Ok(class) if seen.insert(class) => {
                reply.copy(record);
                kept += 1;
            }
            Ok(_) => dropped += 1,
            Err(why) => reply.refuse(why),
        }
        Ok(())
    })?;
    job.remark(format_args!("Kept {} and dropped {}", HumanCount(kept), HumanCount(dropped)));
    Ok(())
}

fn class_of(record: &Record) -> Result<Class> {
    Ok(Class::of(record.position.puzzle().plain_givens()?)?)
}
