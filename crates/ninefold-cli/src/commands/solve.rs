//! `ninefold solve`.

use std::ops::Range;

use ninefold::solve::{self, Solved, Verdict};
use ninefold::text::{Format, Record};
use ninefold::{Batch, Grid, Improper};

use super::count::Limit;
use super::engine;
use crate::job::{Inputs, Job, Reply, Result, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  ninefold solve puzzles.txt -o solutions.txt
  ninefold solve kaggle.csv --format csv
  ninefold solve --all --limit 10 draft.txt
  ninefold solve --symbols ●▲■◆ ..▲..●.....■.■●.";

/// Solve each puzzle, and prove that its solution is the only one
///
/// The answer is the solution, or else `none`, `multiple` or `error`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Give a solution without checking that it is the only one
    #[arg(long, conflicts_with = "all")]
    first: bool,
    /// List every solution
    #[arg(long)]
    all: bool,
    /// With --all, stop after N solutions of a puzzle; `none` lifts the limit [default: 1000000]
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<Limit>,
    #[command(flatten)]
    engine: engine::Args,
}

/// Which solutions are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Unique,
    First,
    /// Up to this many.
    All(u64),
}

/// The columns that CSV and JSON get.
pub const COLUMNS: &[&str] = &["solution", "verdict"];

pub fn run(args: Args, job: &Job) -> Result {
    let goal = match (args.first, args.all) {
        (true, _) => Goal::First,
        (_, true) => Goal::All(args.limit.unwrap_or_default().0),
        _ => Goal::Unique,
    };
    engine::run(&args.engine, goal, &args.inputs, job)
        .unwrap_or_else(|| by_default_route(goal, &args.inputs, job))?;
    job.show_count("Solved");
    Ok(())
}

fn by_default_route(goal: Goal, inputs: &Inputs, job: &Job) -> Result {
    match goal {
        Goal::Unique => job.answer_runs(
            inputs,
            COLUMNS,
            solve::solve_batch,
            |Solved { solutions, verdicts }, places, reply| {
                let failure = |place| Some(verdicts[place]).filter(|&it| it != Verdict::Unique);
                show_run(solutions, places, failure, goal, reply)
            },
            |record, reply| show(solve::solve(&record.position), goal, reply),
        ),
        Goal::First => job.answer_runs(
            inputs,
            COLUMNS,
            solve::solve_first_batch,
            |solutions, places, reply| {
                let (values, area) = (solutions.values(), solutions.shape().area());
                let failure = |place| (values[place * area] == 0).then_some(Verdict::None);
                show_run(solutions, places, failure, goal, reply)
            },
            |record, reply| show(solve::solve_first(&record.position), goal, reply),
        ),
        Goal::All(limit) => {
            // Most puzzles have one solution, so the first two are sought on all threads.
            let start = |record: &Record| {
                let mut rest = solve::solutions(&record.position);
                let first: Vec<Grid> = rest.by_ref().take(2).collect();
                (first.len() < 2).then_some(first)
            };
            job.answer_in_order(inputs, COLUMNS, start, |record, few, reply| match few {
                Some(few) => list(few.into_iter(), limit, reply),
                None => list(solve::solutions(&record.position), limit, reply),
            })
        }
    }
}

/// Writes a solution, or why there is not one.
pub fn show(answer: std::result::Result<Grid, Improper>, goal: Goal, reply: &mut Reply) {
    match answer {
        Ok(solution) => {
            let verdict = if goal == Goal::Unique { "unique" } else { "solved" };
            reply.grid(&solution);
            reply.row(&[(&solution).into(), verdict.into()]);
        }
        Err(why) => reply.improper(why),
    }
}

/// Writes up to `limit` solutions as they come, or `none`.
pub fn list(solutions: impl Iterator<Item = Grid>, limit: u64, reply: &mut Reply) -> Result {
    let mut listed = 0;
    for solution in solutions {
        if listed == limit {
            reply.warn(
                Status::Answered,
                format_args!("only the first {limit} solutions are listed"),
            );
            break;
        }
        show(Ok(solution), Goal::All(limit), reply);
        reply.flush()?;
        listed += 1;
    }
    if listed == 0 {
        reply.verdict(Verdict::None);
    }
    Ok(())
}

/// Writes the answer at the first of some places, or as lines all the solutions up to a failure.
fn show_run(
    solutions: &Batch,
    places: Range<usize>,
    failure: impl Fn(usize) -> Option<Verdict>,
    goal: Goal,
    reply: &mut Reply,
) -> usize {
    let first = places.start;
    match failure(first) {
        Some(verdict) => reply.verdict(verdict),
        None if reply.format() == Format::Line => {
            let solved = places.take_while(|&place| failure(place).is_none()).count();
            reply.lines(solutions, first..first + solved);
            return solved;
        }
        None => show(solutions.get(first).ok_or(Improper::NoSolution), goal, reply),
    }
    1
}
