//! `ninefold minimize`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::generate::{
    MinimizedPuzzle, Symmetry, Unminimized, minimize_batch_watched, minimize_puzzle,
};
use ninefold::logic::Level;
use ninefold::text::{self, Format, Record};
use ninefold::{Grid, Puzzle};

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
    let alone = |record: &Record, reply: &mut Reply| {
        let whole = record.position.puzzle();
        match minimize_puzzle(whole, args.difficulty, symmetry, seed, watch) {
            // It must look as it would in a batch.
            Ok(left) if whole.rules().is_plain() && args.difficulty.is_none() => {
                show_grid(left.puzzle.givens(), left.is_proved, reply);
            }
            Ok(left) => show_puzzle(record, &left, reply),
            Err(why @ Unminimized::TooHard(_)) => reply.unanswered("too-hard", why),
            Err(Unminimized::NotPlain(why)) => reply.refuse(why),
            Err(Unminimized::Unsolved(why)) => reply.unsolved(why),
        }
    };
    match args.difficulty {
        Some(_) => job.answer(&args.inputs, COLUMNS, alone)?,
        None => job.answer_batches(
            &args.inputs,
            COLUMNS,
            |puzzles| minimize_batch_watched(puzzles, symmetry, seed, watch).expect(NEVER_STOPPED),
            |answers, place, reply| match &answers[place] {
                Ok(left) => show_grid(&left.puzzle, left.is_proved, reply),
                Err(why) => reply.unsolved(*why),
            },
            alone,
        )?,
    }
    job.show_count("Minimized");
    Ok(())
}

fn show_grid(puzzle: &Grid, is_proved: bool, reply: &mut Reply) {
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

/// Shows a variant, or any puzzle that has kept within a level.
fn show_puzzle(record: &Record, left: &MinimizedPuzzle, reply: &mut Reply) {
    let whole = record.position.puzzle();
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
