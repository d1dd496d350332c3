//! `ninefold steps`.

use ninefold::Position;
use ninefold::logic::{self, Step, Teacher, Technique};
use ninefold::text::{Format, Value};

use super::shared::positions::{Positions, unsolved};
use super::shared::teacher::Known;
use super::shared::tell;
use crate::job::{Job, Reply, Result};

const EXAMPLES: &str = "\
Examples:
  ninefold steps --format grid pencil-marks.txt | less
  ninefold steps puzzle.txt --entries my-marks.txt --technique w-wing
  ninefold steps --format json positions.txt";

/// List every step that applies at a position, easiest first
///
/// The input is a puzzle, a grid that is partly solved, or a grid of pencil marks. Avoidable
/// rectangles need to know the givens: give the puzzle as it was set, and your own grid with
/// `--entries`. Of several steps with one technique and one effect, the smallest is listed.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    /// List only the steps of this technique, and draw each of them
    #[arg(long)]
    technique: Option<Technique>,
    #[command(flatten)]
    known: Known,
}

pub fn run(Args { positions, technique, known }: Args, job: &Job) -> Result {
    let technique = technique.map(Technique::taught).transpose()?;
    let teacher = Teacher::new(&known.options())?;
    positions.answer(job, &["steps"], |position, reply| {
        let teacher = teacher.with_symbols(*reply.symbols());
        match teacher.steps(position, technique, job.watch()) {
            Ok(steps) => show(&steps, position, technique.is_some(), reply),
            Err(why) => unsolved(why, position, job.watch(), reply),
        }
    })
}

fn show(steps: &[Step], position: &Position, draws: bool, reply: &mut Reply) {
    match reply.format() {
        Format::Line => reply.line(tell::as_line(steps)),
        Format::Csv | Format::Json => reply.row(&[Value::json(&steps)]),
        _ if steps.is_empty() => reply.line("No step applies.\n"),
        _ => {
            let candidates = logic::candidates(position);
            for (number, step) in (1..).zip(steps) {
                reply.line(tell::heading(number, step, reply));
                if draws {
                    tell::draw(step, &candidates, position.rules(), reply);
                } else {
                    tell::words(step, reply);
                    reply.line("");
                }
            }
        }
    }
}
