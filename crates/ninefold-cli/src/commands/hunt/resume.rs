//! Going on from the finds that the file of `-o` has already.
//!
//! The file is changed only once all of it has been read as finds of this hunt.

use std::io::{BufRead, BufReader, Read};

use indicatif::HumanCount;
use ninefold::hunt::Hunt;
use ninefold::logic::Level;
use ninefold::text::{self, Fields, Format, Reader, Record};
use ninefold::{Grid, Rules, Shape};

use super::finds;
use crate::job::{Job, Result, Status};

const ADVICE: &str = "hunt only adds to a file of its own finds, so name another";

/// Has the output added to its file, tells the hunt of the finds there, and gives their number.
pub fn from_output(hunt: &mut Hunt, wanted: Option<u64>, job: &Job) -> Result<u64> {
    let Some(mut journal) = job.open_journal()? else { return Ok(0) };
    let (name, format) = (journal.name().to_owned(), job.format());
    let (first, last) = journal.ends()?;
    if journal.len() > 0 && !has_format(&first, hunt, job) {
        let is_resaved =
            format == Format::Csv && has_format(&first.replace([';', '\t'], ","), hunt, job);
        return Err(match is_resaved {
            true => format!("{name} was saved with semicolons or tabs, where hunt needs commas"),
            false if format == Format::Csv => {
                format!("{name} does not have hunt's columns, {}: {ADVICE}", header(hunt, job))
            }
            false => format!("{name} is not in the format {format} of hunt: {ADVICE}"),
        }
        .into());
    }
    let is_torn = first.ends_with('\n') && is_cut_short(&last, hunt.shape(), format);
    let torn = if is_torn { last.len() } else { 0 };
    let is_header_alone = format == Format::Csv && journal.len() == (first.len() + torn) as u64;
    let earlier = match journal.len() == 0 || is_header_alone {
        true => 0,
        false => {
            let mut lines = BufReader::new(journal.all_but(torn)?).lines().map_while(|it| it.ok());
            let opening = lines.find(|line| !line.starts_with('#') && !line.trim().is_empty());
            read(journal.all_but(torn)?, opening, &name, hunt, job)?
        }
    };
    if is_torn {
        job.warn(Status::Answered, format_args!("{name}: dropped the unfinished line {last:?}"));
    }
    if earlier > 0 {
        let count = HumanCount(earlier);
        let news = match wanted.is_some_and(|wanted| earlier >= wanted) {
            true => format!("{name} has enough already, with {count} found; raise -n for more"),
            false => format!("going on from the {count} found in {name}"),
        };
        job.warn(Status::Answered, news);
    }
    journal.end_lines(torn)?;
    job.write_to(journal);
    Ok(earlier)
}

/// `opening` is the first line that is no comment, since a plain record does not keep its text.
fn read(
    file: impl Read,
    mut opening: Option<String>,
    name: &str,
    hunt: &mut Hunt,
    job: &Job,
) -> Result<u64> {
    let mut count = 0;
    for record in Reader::new(file, &job.options()) {
        let record =
            record.map_err(|why| format!("{name}:{}: {}; {ADVICE}", why.line, why.cause()))?;
        let text = record.fields.source().map(String::from).or(opening.take());
        check(&record, text, job).map_err(|why| format!("{name}:{}: {why}", record.line))?;
        hunt.resume_after_record(&record).map_err(|why| {
            let advice = "to walk on from these puzzles, give them as INPUT and name another file";
            format!("{name}:{}: {why}; {advice}", record.line)
        })?;
        count += 1;
    }
    Ok(count)
}

/// Refuses a find that is not as this run would have written it.
fn check(
    record: &Record,
    text: Option<String>,
    job: &Job,
) -> std::result::Result<(), &'static str> {
    let (puzzle, symbols) = (record.position.givens(), job.symbols());
    let line = symbols.line(puzzle);
    // The reader takes digits under any --symbols, so only the text shows which were written.
    let lacks_symbols = |text: String| line.chars().any(|it| it != '.' && !text.contains(it));
    if record.symbols.line(puzzle) != line || text.is_some_and(lacks_symbols) {
        return Err("this find is in other symbols: give the --symbols of the earlier run");
    }
    let completes = |solution: &Grid| {
        solution.is_full()
            && solution.shape() == puzzle.shape()
            && puzzle.givens().all(|given| solution.get(given.cell) == Some(given.digit))
    };
    if job.format().has_fields() && !record.solution.as_ref().is_some_and(completes) {
        return Err("this find has lost its solution, as when a spreadsheet rounds it: \
            have `solve` restore the solutions, or give the file as INPUT and name another");
    }
    Ok(())
}

/// Whether more finds would fit a file with this first line.
fn has_format(first: &str, hunt: &Hunt, job: &Job) -> bool {
    let first = first.trim_start_matches('\u{feff}').trim_end();
    let fields = text::read_one(first, &job.options()).map(|record| record.fields);
    match job.format() {
        Format::Csv => header(hunt, job) == first,
        Format::Json => first.starts_with('{') && fields.is_ok_and(|it| it.get("family").is_some()),
        _ => first.starts_with('#') || fields.is_ok_and(|fields| fields == Fields::default()),
    }
}

fn header(hunt: &Hunt, job: &Job) -> String {
    let table = job.table(&finds::COLUMNS, None, Some(&Rules::of(hunt.shape())));
    String::from_utf8_lossy(&table.header()).trim_end().into()
}

/// Whether a last line with no newline is only the start of a find, as a kill in the middle of a
/// write or a full disk leaves it.
fn is_cut_short(last: &str, shape: Shape, format: Format) -> bool {
    // The name of a family may have commas, within quotes.
    let unquoted: String = last.split('"').step_by(2).collect();
    let level = || unquoted.split(',').nth(finds::COLUMNS.len())?.parse::<Level>().ok();
    match format {
        _ if last.is_empty() || last.starts_with('#') => false,
        Format::Csv => level().is_none(),
        Format::Json => last.starts_with('{') && !last.ends_with('}'),
        _ => last.chars().count() < shape.area() && !last.contains(char::is_lowercase),
    }
}
