//! `ninefold explain`.

use std::collections::BTreeMap;

use ninefold::logic::{Grade, Ladder, Rating, Step, Steps, Technique, Unrated};
use ninefold::text::{Format, Record, Value};
use ninefold::{Unsolved, Watch};

use super::shared::grade::{self, Difficulty};
use super::shared::positions::{Positions, unsolved};
use super::shared::teacher::{Choice, TRIAL};
use super::shared::tell::{BOLD, as_line, draw, heading, puzzle, wrap};
use crate::job::{Job, NEVER_STOPPED, Reply, Result, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold explain 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  ninefold explain --format grid puzzle.txt | less
  ninefold explain puzzle.txt --entries my-grid.txt
  ninefold explain --shortest --format json puzzles.txt
  ninefold explain --only pointing,claiming,naked-pair,x-wing puzzle.txt";

/// Solve each puzzle as a person would, and give the reason for every step
///
/// It uses nothing harder than the puzzle needs, and no step that the rest could do without. On a
/// terminal, or with `--format grid`, each harder step is drawn on the grid of candidates: its
/// pattern in cyan or by its parts, what it places in green and what it removes in red. As a line,
/// the steps are separated by tabs.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    /// Give a sentence for every single too, where runs of them would be folded
    #[arg(long)]
    singles: bool,
    /// Spend more time to find the fewest advanced steps, however hard they are
    #[arg(long)]
    shortest: bool,
    #[command(flatten)]
    choice: Choice,
}

pub fn run(args: Args, job: &Job) -> Result {
    let (teacher, ladder) = (args.choice.teacher(args.shortest)?, args.choice.ladder);
    let columns = [&grade::COLUMNS[..], &["steps"]].concat();
    args.positions.answer(job, &columns, |position, reply| {
        let watch = job.watch();
        let mut steps = match teacher.with_symbols(*reply.symbols()).explain(position, watch) {
            Ok(steps) => steps,
            Err(why @ Unsolved::GaveUp(_)) => return grade::unrated(why.into(), None, reply),
            Err(why) => return unsolved(why, position, watch, reply),
        };
        let all = match reply.format() {
            Format::Grid | Format::Marks => {
                let record = Record { position: position.clone(), ..reply.record().into_owned() };
                tell(&mut steps, &record, args.singles, watch, reply)
            }
            _ => std::iter::from_fn(|| steps.next_watched(watch).expect(NEVER_STOPPED)).collect(),
        };
        // A line has no rating, and on the teaching ladder that would be a solve of its own.
        let is_rated = reply.format() != Format::Line || ladder == Ladder::Explainer;
        let grade = if is_rated { steps.grade_watched(watch) } else { Ok(Grade::default()) };
        conclude(&all, Difficulty::of(grade), reply);
    })
}

/// Writes what follows the drawn steps, or in another format the whole answer.
fn conclude(
    steps: &[Step],
    difficulty: std::result::Result<Difficulty, Unrated>,
    reply: &mut Reply,
) {
    match (reply.format(), difficulty) {
        (Format::Line, _) => reply.line(as_line(steps)),
        (Format::Csv | Format::Json, Ok(difficulty)) => {
            reply.row(&[&difficulty.values()[..], &[Value::json(&steps)]].concat());
        }
        (Format::Csv | Format::Json, Err(why)) => {
            return grade::unrated(why, Some(Value::json(&steps)), reply);
        }
        // The grade may come from another ladder or other techniques, whose hardest was not shown.
        (_, Ok(difficulty)) => {
            let hardness = |it: &&Step| (it.technique == Technique::Trial, it.rating);
            let hardest = steps.iter().rev().max_by_key(hardness).map(|it| it.technique);
            Difficulty { hardest, ..difficulty }.tell(reply);
        }
        (_, Err(why)) => reply.line(format_args!("The search for steps {why}.\n")),
    }
    if let Err(why @ Unrated::GaveUp { .. }) = difficulty {
        reply.warn(Status::Unanswered, grade::cause(why));
    } else if steps.iter().any(|step| step.technique == Technique::Trial) {
        reply.warn(Status::Unanswered, TRIAL);
    }
}

/// Writes the steps for people, with a count of each technique, and returns them.
fn tell(
    steps: &mut Steps,
    record: &Record,
    every_single: bool,
    watch: &Watch,
    reply: &mut Reply,
) -> Vec<Step> {
    puzzle(record, reply);
    let (mut all, mut told) = (Vec::new(), 0);
    loop {
        let (before, step) = (steps.candidates(), steps.next_watched(watch).expect(NEVER_STOPPED));
        if step.as_ref().is_none_or(|step| !step.technique.is_single()) {
            tell_singles(told + 1, &all[told..], every_single, reply);
            told = all.len() + 1;
        }
        let Some(step) = step else { break };
        if !step.technique.is_single() {
            reply.line(heading(told, &step, reply));
            draw(&step, &before, record.position.rules(), reply);
        }
        all.push(step);
    }
    reply.grid(&steps.digits());
    let mut counts = BTreeMap::<(Rating, Technique), usize>::new();
    for Step { technique, .. } in &all {
        *counts.entry((order(*technique), *technique)).or_default() += 1;
    }
    for ((_, technique), count) in counts {
        reply.line(format_args!("{count:4}  {}", technique.title()));
    }
    all
}

/// Easiest first, and trial last.
fn order(technique: Technique) -> Rating {
    if technique == Technique::Trial { Rating::MAX } else { *technique.ratings().start() }
}

/// Writes a run of singles, whose first step has the number `first`.
fn tell_singles(first: usize, singles: &[Step], each: bool, reply: &mut Reply) {
    if singles.is_empty() {
        return;
    }
    if each || singles.len() == 1 {
        for (number, step) in (first..).zip(singles) {
            reply.line(format_args!("{}  {}", heading(number, step, reply), step.text));
        }
    } else {
        let placed = singles.iter().flat_map(|step| &step.placements);
        let moves = placed.map(|it| format!("{}={}", it.cell, reply.symbols().symbol(it.digit)));
        let moves = moves.collect::<Vec<_>>().join(" ");
        reply.line(
            reply.paint(BOLD, format_args!("{first}-{}. Singles", first + singles.len() - 1)),
        );
        wrap(&moves, 0, reply);
    }
    reply.line("");
}
