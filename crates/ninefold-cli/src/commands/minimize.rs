//! `ninefold minimize`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::generate::{
    Minimized, Symmetry, minimize_batch_watched, minimize_watched, minimize_within_watched,
};
use ninefold::logic::Level;
use ninefold::text::{self, Format, Record};
use ninefold::{NotPlain, Puzzle, Unsolved};

use crate::job::{Inputs, Job, MORE_BUDGET, NEVER_STOPPED, Reply, Result, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold minimize draft.txt
  ninefold minimize --symmetry rotate180 --seed 2 draft.txt
  ninefold minimize --difficulty hard killer.json --format fpuzzles";

/// Remove givens, and a variant's clues, until each one left is needed
///
/// The answer is a puzzle with the same solution, or else `none`, `multiple`, `too-hard`, `gave-up`
/// or `error`. What a variant loses is named on standard error.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Remove givens only together with their images
    #[arg(long, default_value = "none", ignore_case = true, value_parser = symmetry_parser())]
    symmetry: Symmetry,
    /// Keep whatever the puzzle needs to be no harder than this level
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = level_parser())]
    difficulty: Option<Level>,
    /// Try the givens in another order, which may leave other ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

const COLUMNS: &[&str] = &["minimized", "givens"];

fn symmetry_parser() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.map(Symmetry::name)).try_map(|name| name.parse())
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse())
}

pub fn run(args: Args, job: &Job) -> Result {
    let (symmetry, seed, watch) = (args.symmetry, args.seed, job.watch());
    let alone = |record: &Record, reply: &mut Reply| match record.position.puzzle().plain_givens() {
        Ok(givens) if args.difficulty.is_none() => {
            show(&minimize_watched(givens, symmetry, seed, watch), reply);
        }
        Err(NotPlain::Marks) => reply.refuse(NotPlain::Marks),
        _ => show_within(record, &args, job, reply),
    };
    match args.difficulty {
        Some(_) => job.answer(&args.inputs, COLUMNS, alone)?,
        None => job.answer_batches(
            &args.inputs,
            COLUMNS,
            |puzzles| minimize_batch_watched(puzzles, symmetry, seed, watch).expect(NEVER_STOPPED),
            |answers, place, reply| show(&answers[place], reply),
            alone,
        )?,
    }
    job.show_count("Minimized");
    Ok(())
}

fn show(answer: &std::result::Result<Minimized, Unsolved>, reply: &mut Reply) {
    match answer {
        Ok(Minimized { puzzle, is_proved, .. }) => {
            match reply.format() {
                Format::Fpuzzles | Format::Link => {
                    reply.puzzle(&changed(&reply.record(), puzzle.clone().into()), &[]);
                }
                _ => reply.grid(puzzle),
            }
            reply.row(&[puzzle.into(), puzzle.given_count().into()]);
            if !is_proved {
                let cause = "the puzzle is proper, but keeps givens that were too hard to decide";
                reply.warn(Status::Unanswered, cause);
            }
        }
        Err(why) => reply.unsolved(*why),
    }
}

/// Answers a variant, or any puzzle that is to keep within a level.
fn show_within(record: &Record, args: &Args, job: &Job, reply: &mut Reply) {
    let (whole, ceiling) = (record.position.puzzle(), args.difficulty.unwrap_or(Level::Extreme));
    let left = match minimize_within_watched(whole, ceiling, args.symmetry, args.seed, job.watch())
    {
        Ok(Some(left)) => left,
        Ok(None) => {
            let cause = format_args!("the puzzle is harder than {ceiling} already");
            return reply.unanswered("too-hard", cause);
        }
        Err(why) => return reply.unsolved(why),
    };
    let (minimized, givens) = (changed(record, left.puzzle.clone()), left.puzzle.givens());
    let is_plain = whole.rules().is_plain();
    match reply.has_fields() {
        true if is_plain => reply.row(&[givens.into(), givens.given_count().into()]),
        true => reply.row(&[text::one_line(&minimized).into(), givens.given_count().into()]),
        false => reply.puzzle(&minimized, &[]),
    }
    if let Some(losses) = left.losses(whole, &record.symbols).filter(|_| !is_plain) {
        reply.warn(Status::Answered, format_args!("removed {losses}"));
    }
    if !left.is_proved {
        let cause = "the puzzle is proper, but keeps givens or clues that were too hard to decide";
        reply.warn(Status::Unanswered, format_args!("{cause}; {MORE_BUDGET}"));
    }
}

/// The record with another puzzle, and still its title, its author and its rules in words.
fn changed(record: &Record, puzzle: Puzzle) -> Record {
    Record { position: puzzle.into(), ..record.clone() }
}
