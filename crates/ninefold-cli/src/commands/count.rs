//! `ninefold count`.

use std::str::FromStr;

use ninefold::solve::{Count, count_batch_watched, count_watched};

use crate::job::{Inputs, Job, Reply, Result};

const EXAMPLES: &str = "\
Examples:
  ninefold count ................
  ninefold count --limit 2 puzzles.txt
  ninefold count --limit none draft.txt";

const NEVER_STOPPED: &str = "an interrupt ends the process, and not the watch";

/// Count the solutions of each puzzle
///
/// The answer is their number, or `N+` on reaching the limit.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Stop at N solutions; `none` lifts the limit [default: 1000000]
    #[arg(long, value_name = "N")]
    limit: Option<Limit>,
}

/// A number of solutions at which to stop.
#[derive(Clone, Copy, Debug)]
pub struct Limit(pub u64);

impl Default for Limit {
    fn default() -> Self {
        Self(1_000_000)
    }
}

impl FromStr for Limit {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        match text.replace([',', '_'], "").parse() {
            Ok(limit @ 1..) => Ok(Self(limit)),
            _ if text.eq_ignore_ascii_case("none") => Ok(Self(u64::MAX)),
            _ => Err("give a number from 1, or `none`"),
        }
    }
}

pub fn run(args: Args, job: &Job) -> Result {
    let Limit(limit) = args.limit.unwrap_or_default();
    let watch = job.solutions_watch();
    job.answer_batches(
        &args.inputs,
        &["count", "exact"],
        |puzzles| count_batch_watched(puzzles, limit, watch).expect(NEVER_STOPPED),
        |counts, place, reply| show(counts[place], reply),
        |record, reply| {
            show(count_watched(&record.position, limit, watch).expect(NEVER_STOPPED), reply)
        },
    )?;
    job.show_count("Counted");
    Ok(())
}

fn show(count: Count, reply: &mut Reply) {
    if reply.has_fields() {
        reply.row(&[count.found().into(), matches!(count, Count::Exactly(_)).into()]);
    } else {
        reply.line(count);
    }
}
