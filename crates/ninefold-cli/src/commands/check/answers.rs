//! `ninefold check --answer`.

use ninefold::check::{self, Marking, Outcome, Tally, Unmarked};
use ninefold::text::{Format, Record, Table, Value};
use ninefold::{Batch, GaveUp, Grid, PuzzleRef, Runs, Unsolved, Watch, Work};
use serde_json::json;

use super::pairs::{Pair, Pairs};
use crate::job::{Inputs, Job, MORE_BUDGET, Reply, Result, Status, WHOLE_GAME};

/// Only JSON has the last.
const COLUMNS: [&str; 7] = ["outcome", "right", "blanks", "unfilled", "text", "wrong", "breaches"];

/// How an attempt fared, unless its puzzle is damaged.
type Marked = Option<std::result::Result<Marking, GaveUp>>;

pub fn run(puzzles: &Inputs, answers: &Inputs, only_totals: bool, job: &Job) -> Result {
    let (mut puzzles, mut answers) = (job.records(puzzles)?.peekable(), job.records(answers)?);
    if matches!(puzzles.peek(), Some(Some(first)) if !first.position.rules().is_plain()) {
        answers.take_any_side();
    }
    let mut all = Pairs::new(puzzles, answers.peekable());
    let (mut tally, mut faulty, mut unmarked) = (Tally::default(), 0, 0);
    let (done, mut table) = (Watch::new(), None);
    job.show_progress(&done, None, "answers", || {
        loop {
            let pairs: Vec<Pair> = all.by_ref().take(Runs::LONGEST).collect();
            if job.is_refused() {
                return Ok(());
            }
            let markings = mark(&pairs, job.watch())?;
            done.advance(Work::Puzzles, pairs.len() as u64)?;
            unmarked += markings.iter().flatten().filter(|it| it.is_err()).count();
            for marking in markings.iter().flatten().flatten() {
                tally.add(marking);
                faulty +=
                    u64::from(matches!(marking.outcome, Outcome::Wrong | Outcome::Unsolvable));
            }
            if !only_totals {
                write(&pairs, &markings, &mut table, job)?;
            }
            if pairs.len() < Runs::LONGEST {
                return Result::Ok(());
            }
        }
    })?;
    if job.is_refused() {
        return Ok(());
    }
    all.finish(job);
    if unmarked > 0 {
        let why = format!("gave up on {unmarked}, which the totals leave out; {MORE_BUDGET}");
        job.warn(Status::Unanswered, why);
    }

    if let Some(caveat) = tally.caveat().filter(|_| only_totals || tally.attempts > 1) {
        job.warn(Status::Answered, caveat);
    }

    let status = if faulty > 0 { Status::Unanswered } else { Status::Answered };
    if only_totals {
        job.write_bytes(totals(&tally, job.format()).as_bytes())?;
    }
    if tally.attempts > 1 && !only_totals {
        job.warn(status, tally);
    } else if faulty > 0 {
        let some = tally.attempts > 1;
        job.warn(
            status,
            if some { "some answers are not right" } else { "the answer is not right" },
        );
    }
    Ok(())
}

/// Marks each readable puzzle. A missing attempt counts as one that fills nothing.
fn mark(pairs: &[Pair], watch: &Watch) -> Result<Vec<Marked>> {
    let first = pairs.iter().find_map(|pair| pair.puzzle.as_ref());
    let shape = first.map(|record| record.position.shape()).unwrap_or_default();
    let (mut puzzles, mut attempts) = (Batch::new(shape), Batch::new(shape));
    let (mut markings, mut batched) = (Vec::with_capacity(pairs.len()), Vec::new());
    for Pair { puzzle, attempt } in pairs {
        let puzzle = puzzle.as_ref().map(|record| PuzzleRef::from(&record.position));
        markings.push(match (puzzle, puzzle.and_then(PuzzleRef::as_grid), attempt) {
            (None, ..) => None,
            (_, Some(puzzle), Some(attempt)) if puzzle.shape() == shape => {
                puzzles.push(puzzle)?;
                attempts.push(attempt)?;
                batched.push(markings.len());
                None
            }
            (Some(puzzle), _, attempt) => {
                let attempt = attempt.clone().unwrap_or_else(|| Grid::empty(puzzle.shape()));
                Some(match check::mark_to_tally(puzzle, &attempt, watch) {
                    Err(Unmarked::Unsolved(Unsolved::GaveUp(why))) => Err(why),
                    marking => Ok(marking?),
                })
            }
        });
    }
    let together = check::mark_batch_watched(&puzzles, &attempts, watch)?;
    for (place, marking) in batched.into_iter().zip(together) {
        markings[place] = Some(marking);
    }
    Ok(markings)
}

fn write(pairs: &[Pair], markings: &[Marked], table: &mut Option<Table>, job: &Job) -> Result {
    let marked = pairs.iter().zip(markings).map(|(Pair { puzzle, attempt }, marking)| {
        (puzzle.as_ref(), attempt.as_ref().zip(marking.as_ref()))
    });
    if !job.format().has_fields() {
        return job.write(&[], |reply| {
            marked.for_each(|(record, marked)| match record.zip(marked) {
                Some((record, (attempt, Ok(marking)))) => show(record, attempt, marking, reply),
                Some(_) => reply.line("gave-up"),
                None => reply.line("error"),
            });
            Ok(())
        });
    }
    // The job's own table would not know the other columns of the puzzles.
    let mut text = Vec::new();
    let columns = &COLUMNS[..COLUMNS.len() - usize::from(job.format() != Format::Json)];
    let table = table.get_or_insert_with(|| {
        let first = pairs.iter().find_map(|pair| pair.puzzle.as_ref());
        let table = first
            .map_or_else(|| job.table(columns, None, None), |it| job.table_for(columns, Ok(it)));
        text = table.header();
        table
    });
    for (record, marked) in marked {
        if let Some(Record { position, line, .. }) = record
            && let Some(loss) = table.loses(position, job.format())
        {
            job.note(
                Status::Answered,
                format_args!("ninefold: line {line} of the puzzles: {loss}; {WHOLE_GAME}"),
            );
        }
        match (record, marked) {
            (Some(record), Some((_, Err(why)))) => {
                table.push_failure(Ok(record), "gave-up", &why.to_string(), &mut text);
            }
            (Some(record), Some((_, Ok(marking)))) => {
                table.push_row(record, &fields(record, marking, job.format()), &mut text);
            }
            (Some(record), None) => {
                table.push_failure(Ok(record), "error", "no readable answer", &mut text)
            }
            (None, _) => table.push_failure(
                Err(&Default::default()),
                "error",
                "no readable puzzle",
                &mut text,
            ),
        }
    }
    job.write_bytes(&text)
}

fn show(record: &Record, attempt: &Grid, marking: &Marking, reply: &mut Reply) {
    let sentence = marking.sentence(&record.symbols);
    if reply.format() == Format::Line {
        let Marking { outcome, right, blanks, .. } = marking;
        return reply.line(format_args!("{}\t{right}/{blanks}\t{sentence}", outcome.name()));
    }
    let mut grid = record.position.filled();
    attempt.givens().for_each(|entry| grid.set(entry.cell, Some(entry.digit)));
    let faults: Vec<_> = marking.wrong.iter().map(|wrong| wrong.entry.cell).collect();
    let drawing = reply.drawing(&grid, record, &faults);
    reply.line(format_args!("{drawing}{sentence}\n"));
}

fn fields(record: &Record, marking: &Marking, format: Format) -> [Value<'static>; COLUMNS.len()] {
    let Marking { outcome, right, blanks, unfilled, ref wrong, .. } = *marking;
    let text = marking.sentence(&record.symbols);
    let cells = || wrong.iter().map(|wrong| wrong.entry.cell.to_string()).collect::<Vec<_>>();
    let wrong = if format == Format::Json { Value::json(wrong) } else { cells().join(" ").into() };
    let breaches = (format == Format::Json).then(|| Value::json(&marking.breaches)).into();
    [
        outcome.name().into(),
        right.into(),
        blanks.into(),
        unfilled.into(),
        text.into(),
        wrong,
        breaches,
    ]
}

fn totals(tally: &Tally, format: Format) -> String {
    let mut all = json!(tally);
    all["exact_accuracy"] = tally.exact_accuracy().into();
    all["blank_accuracy"] = tally.blank_accuracy().into();
    all["cell_accuracy"] = tally.cell_accuracy().into();
    match (format, all.as_object()) {
        (Format::Json, _) => format!("{all}\n"),
        (Format::Csv, Some(members)) => {
            let (names, values): (Vec<_>, Vec<_>) =
                members.iter().map(|(name, value)| (name.as_str(), value.to_string())).unzip();
            format!("{}\n{}\n", names.join(","), values.join(","))
        }
        _ => format!("{tally}\n"),
    }
}
