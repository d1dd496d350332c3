//! `ninefold shuffle`.

use ninefold::symmetry::Isomorphism;
use ninefold::text::{Fields, Record};

use super::shared::seed::Seed;
use crate::job::{Inputs, Job, Result, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold shuffle 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  ninefold shuffle -n 100 --seed 1 train.csv -o augmented.csv";

/// Disguise each puzzle by relabelling its digits and rearranging its lines
///
/// Every disguise is equally likely. In a table, the solution and every other grid of a record are
/// disguised with its puzzle.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// How many disguises of each puzzle
    #[arg(short = 'n', long, value_name = "K", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    seed: Seed,
}

pub fn run(args: Args, job: &Job) -> Result {
    let (seed, mut indices) = (args.seed.choose(job)?, 0..);
    let mut has_warned = false;
    job.answer_in_order(
        &args.inputs,
        &[],
        |_| (),
        |record, (), reply| {
            // Looking for grids in fields takes time, which only a format that shows them repays.
            let alone = || Record::new(record.position.clone(), record.symbols);
            let record = if reply.has_fields() || record.fields == Fields::default() {
                record
            } else {
                &alone()
            };
            if !has_warned && let Some(name) = record.field_about_cells() {
                let why = "names cells of the puzzle before its disguise: make it again afterwards";
                reply.warn(Status::Answered, format_args!("the field {name:?} {why}"));
                has_warned = true;
            }
            for (_, index) in (0..args.count).zip(&mut indices) {
                let disguise = Isomorphism::random(record.position.shape(), seed, index);
                match record.disguised(&disguise) {
                    Ok(disguised) => reply.copy(&disguised),
                    Err(why) => {
                        reply.refuse(why);
                        break;
                    }
                }
                reply.flush()?;
            }
            Ok(())
        },
    )
}
