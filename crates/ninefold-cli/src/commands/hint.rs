//! `ninefold hint`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::logic::{self, Degree, Hint, Ladder, Technique, Unrated};
use ninefold::text::{Format, Value};
use ninefold::{Improper, Position, Unsolved};

use super::shared::positions::Positions;
use super::shared::teacher::{Choice, TRIAL};
use super::shared::{grade, tell};
use crate::job::{Job, Reply, Result, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold hint 81.9..7.............58..9..9...16...4.3..2...75..94..2........934....85.58.....2.
  ninefold hint --reveal look pencil-marks.txt
  ninefold hint puzzle.txt --entries my-grid.txt";

/// Give the simplest way to the next digit, or point out a mistake
///
/// The input is a puzzle, a grid that is partly solved, or a grid of pencil marks. To have wrong
/// digits and marks found, give the puzzle as it was set, and your own grid with `--entries`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    /// How much to give away: where to look, the technique, or the move
    #[arg(long, value_name = "DEGREE", default_value = "move", value_parser = degree_parser())]
    reveal: Degree,
    #[command(flatten)]
    choice: Choice,
}

fn degree_parser() -> impl TypedValueParser<Value = Degree> {
    PossibleValuesParser::new(["look", "technique", "move"]).map(|name| match name.as_str() {
        "look" => Degree::Look,
        "technique" => Degree::Technique,
        _ => Degree::Move,
    })
}

const OWN_DIGITS: &str =
    "If some digits are your own, give the puzzle as it was set, and this grid with --entries.";

const COLUMNS: &[&str] = &["kind", "text", "cells", "steps", "mistakes"];

pub fn run(args: Args, job: &Job) -> Result {
    let teacher = args.choice.teacher(false)?;
    args.positions.answer(job, COLUMNS, |position, reply| {
        let hint = teacher.with_symbols(*reply.symbols()).hint(position, job.watch());
        show(hint, position, &args, reply);
    })
}

fn show(
    hint: std::result::Result<Hint, Unsolved>,
    position: &Position,
    args: &Args,
    reply: &mut Reply,
) {
    let (degree, ladder) = (args.reveal, args.choice.ladder);
    let hint = match hint {
        Ok(hint) => hint,
        // Givens and entries may have come as one grid, so name the digits that could be wrong.
        Err(Unsolved::Improper(why)) if why != Improper::Multiple => {
            let mut sentences = ninefold::check::check(position).sentences(reply.symbols());
            if !args.positions.has_entries() && position.entries().is_none() {
                sentences.push(OWN_DIGITS.into());
            }
            return reply.unanswered("none", sentences.join(" "));
        }
        Err(why) => return reply.unsolved(why),
    };
    let (text, shows_move) = (hint.text(degree), degree == Degree::Move);
    match reply.format() {
        Format::Line => reply.line(text.replace("\n  ", " | ").replace('\n', "\t")),
        Format::Csv | Format::Json => {
            let secret = |value| if shows_move { value } else { Value::Empty };
            let [steps, mistakes] =
                [Value::json(&hint.steps), Value::json(&hint.mistakes)].map(secret);
            let cells = Value::json(&hint.cells);
            reply.row(&[hint.kind.name().into(), text.into(), cells, steps, mistakes]);
        }
        _ if shows_move && hint.steps.iter().any(|step| !step.technique.is_single()) => {
            draw_steps(&hint, position, reply);
        }
        _ => {
            reply.grid(&position.filled());
            reply.line(format_args!("{text}\n"));
        }
    }
    if let Some(trial) = hint.steps.iter().find(|step| step.technique == Technique::Trial) {
        let bound = grade::cause(Unrated::GaveUp { at_least: trial.rating });
        reply.warn(Status::Unanswered, if ladder == Ladder::Explainer { &bound } else { TRIAL });
    }
}

fn draw_steps(hint: &Hint, position: &Position, reply: &mut Reply) {
    let mut before = logic::candidates(position);
    for step in &hint.steps {
        reply.line(reply.paint(tell::BOLD, step.technique.title()));
        tell::draw(step, &before, position.rules(), reply);
        step.removals.iter().for_each(|it| before.remove(it.cell, it.digit));
    }
}
