//! `ninefold check`.

mod answers;
mod pairs;

use std::ffi::OsString;

use ninefold::check::{self, Breach, Diagnosis, Finding, Typos};
use ninefold::solve::Verdict;
use ninefold::text::{Format, Value};
use ninefold::{Cell, Count, Improper};

use crate::job::{Inputs, Job, Limit, NEVER_STOPPED, Reply, Result, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold check draft.txt
  ninefold check puzzles.txt --format csv
  ninefold check puzzle.txt --answer attempt.txt
  ninefold check test-set.txt --answer predictions.txt --totals
  ninefold check results.csv --answer results.csv --answer-column model_b

The status is 1 if a puzzle is improper or, with --answer, if an entry is wrong.";

/// Say whether each puzzle is proper, and what is wrong
///
/// A line has the verdict (`unique`, `multiple` or `none`), the number of givens, `minimal` or
/// `not-minimal`, and an explanation, separated by tabs. With no solution, that names the clashes
/// and the likely typos, to compare with the source. With several, it tells how many, where two
/// differ and a given that helps. Of a variant, it names the rules that are broken, or the clues and
/// givens that are not needed.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Count up to N solutions; `none` lifts the limit [default: 1000]
    #[arg(long, value_name = "N", conflicts_with = "answer")]
    limit: Option<Limit>,
    /// Mark a partial or full attempt at each puzzle; any valid completion is right
    ///
    /// A line has the outcome (`correct`, `incomplete`, `wrong` or `unsolvable`), the blanks filled
    /// rightly out of all blanks, and the wrong entries. The totals of a list go to standard error.
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath, visible_alias = "entries")]
    answer: Option<OsString>,
    /// The column, or member of JSON, that holds the answers [default: the one named like
    /// `prediction`, or else the only one that may hold solutions]
    #[arg(long, value_name = "NAME", requires = "answer")]
    answer_column: Option<String>,
    /// With --answer, write only the totals
    #[arg(long, requires = "answer")]
    totals: bool,
}

/// Only JSON has the last.
const COLUMNS: [&str; 7] = ["verdict", "givens", "minimal", "count", "exact", "text", "details"];

pub fn run(args: Args, job: &Job) -> Result {
    if let Some(answer) = args.answer {
        let answers = Inputs::from(vec![answer]).answers(args.answer_column);
        return answers::run(&args.inputs, &answers, args.totals, job);
    }
    let limit = args.limit.map_or(check::DEFAULT_LIMIT, |Limit(limit)| limit);
    job.answer_batches(
        &args.inputs.with_entries(),
        &COLUMNS[..COLUMNS.len() - usize::from(job.format() != Format::Json)],
        |puzzles| check::check_batch_watched(puzzles, limit, job.watch()).expect(NEVER_STOPPED),
        |diagnoses, place, reply| match &diagnoses[place] {
            Ok(diagnosis) => show(diagnosis, None, reply),
            Err(why) => reply.unsolved((*why).into()),
        },
        |record, reply| match check::check_watched(&record.position, limit, job.watch()) {
            Ok(diagnosis) => show(&diagnosis, record.caveat(), reply),
            Err(why) => reply.unsolved(why),
        },
    )
}

fn show(diagnosis: &Diagnosis, caveat: Option<String>, reply: &mut Reply) {
    let (verdict, givens) = (diagnosis.verdict(), diagnosis.givens);
    let mut sentences = diagnosis.sentences(reply.symbols());
    sentences.extend(caveat.map(|caveat| format!("But {caveat}.")));
    let (minimal, count) = match &diagnosis.finding {
        Finding::Unique(proper) => (proper.minimal, Count::Exactly(1)),
        Finding::Multiple(ambiguous) => (None, ambiguous.count),
        Finding::None(_) => (None, Count::Exactly(0)),
    };
    if reply.has_fields() {
        let details = (reply.format() == Format::Json).then(|| Value::json(&diagnosis.finding));
        reply.row(&[
            verdict.to_string().into(),
            givens.into(),
            minimal.into(),
            count.found().into(),
            matches!(count, Count::Exactly(_)).into(),
            sentences.join(" ").into(),
            details.into(),
        ]);
    } else if reply.format() == Format::Line {
        let minimal =
            minimal.map_or("-", |minimal| if minimal { "minimal" } else { "not-minimal" });
        reply.line(format_args!("{verdict}\t{givens}\t{minimal}\t{}", sentences.join(" ")));
    } else {
        let record = reply.record();
        let suspects = suspects(&diagnosis.finding);
        let drawing = reply.drawing(&record.position.filled(), &record, &suspects);
        reply.line(format_args!("{drawing}{}\n", sentences.join("\n")));
    }
    match verdict {
        Verdict::Multiple => reply.warn(Status::Unanswered, Improper::Multiple),
        Verdict::None => reply.warn(Status::Unanswered, Improper::NoSolution),
        _ => {}
    }
}

/// The cells most worth a look: the likeliest typos, or else the clashes and breaches.
fn suspects(finding: &Finding) -> Vec<Cell> {
    let Finding::None(impossible) = finding else { return Vec::new() };
    let Typos { repairs, removals, .. } = &impossible.typos;
    if !repairs.is_empty() {
        repairs.iter().map(|repair| repair.suspect.cell).collect()
    } else if !removals.is_empty() {
        removals.iter().map(|suspect| suspect.cell).collect()
    } else {
        let clashing = impossible.clashes.iter().flat_map(|clash| clash.cells);
        clashing.chain(impossible.breaches.iter().flat_map(Breach::cells)).collect()
    }
}
