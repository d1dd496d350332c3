//! `ninefold candidates`.

use ninefold::check::candidates_watched;
use ninefold::text::{self, Drawing, Format, Record, Value};
use ninefold::{Candidates, Digit, Puzzle};

use crate::job::{Inputs, Job, Reply, Result};

const EXAMPLES: &str = "\
Examples:
  ninefold candidates draft.txt
  ninefold candidates killer.json --format marks | less
  ninefold candidates draft.txt --rules antiknight --format json

The status is 1 if a puzzle has no solution.";

/// Give each cell's digits that occur in some solution
///
/// The answer is a grid of pencil marks. As a line, it has a place for every digit of every cell,
/// and carries the rules of a variant.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: Args, job: &Job) -> Result {
    job.answer(&args.inputs, &["candidates"], |record, reply| {
        match candidates_watched(&record.position, job.watch()) {
            Ok(candidates) => show(candidates, record, reply),
            Err(why) => reply.unsolved(why),
        }
    })
}

fn show(candidates: Candidates, record: &Record, reply: &mut Reply) {
    let rules = record.position.rules();
    match reply.format() {
        Format::Json => {
            let cells: Vec<Vec<Digit>> =
                candidates.sets().iter().map(|set| set.iter().collect()).collect();
            let rows: Vec<_> = cells.chunks(candidates.shape().side()).collect();
            reply.row(&[Value::json(&rows)]);
        }
        Format::Grid | Format::Marks => {
            // Under this heading the reader refuses a drawing that would pass for another puzzle.
            if let Some(variety) = rules.variety().filter(|_| !reply.for_people()) {
                reply.line(format_args!("Rules: {}", variety.replace(' ', "-")));
            }
            reply.line(Drawing::marks(&candidates).rules(rules).symbols(&record.symbols));
        }
        Format::Line => {
            let puzzle = Puzzle::from(candidates).with_rules(rules.clone());
            let puzzle = puzzle.expect("candidates have the shape of their puzzle");
            reply.puzzle(&Record::new(puzzle, record.symbols), &[]);
        }
        _ => {
            let mut line = Vec::new();
            text::write_cells(&Puzzle::from(candidates).into(), &record.symbols, &mut line);
            reply.row(&[String::from_utf8_lossy(&line).into_owned().into()]);
        }
    }
}
