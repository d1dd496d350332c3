//! `ninefold book`.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use ninefold::logic::Level;
use ninefold::text::{Record, Symbols};
use ninefold_print::{Description, Selection};

use crate::job::{Job, Result, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold book --example -o book.toml
  ninefold book book.toml -o book.pdf
  ninefold book book.toml -o puzzles.csv";

const COLUMNS: &[&str] = &["number", "chapter", "level", "solution"];

/// Make a whole book, ready for a print shop, from a short description
///
/// The description gives the title, the front matter and the chapters. A chapter's puzzles are
/// generated, or read from your files. The same description always gives the same PDF. With
/// --format, or -o with a name in .csv, .xlsx, .json or .txt, it writes the puzzles instead.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The description
    #[arg(value_name = "FILE.toml", required_unless_present = "example")]
    description: Option<PathBuf>,
    /// Write a description to start from, which explains every key
    #[arg(long, conflicts_with = "description")]
    pub example: bool,
}

pub fn run(args: Args, job: &Job) -> Result {
    let Some(path) = args.description else { return example(job) };
    let is_list = job.asks_for_records();
    match job.output_path().map(Path::extension) {
        None if !is_list && io::stdout().is_terminal() => {
            return Err("name the file to write, as in -o book.pdf".into());
        }
        Some(Some(kind)) if !is_list && !kind.eq_ignore_ascii_case("pdf") => {
            let kinds = ".pdf, or its puzzles as .csv, .xlsx, .json or .txt";
            return Err(format!("book writes {kinds}, not .{}", kind.display()).into());
        }
        _ if job.options() != Default::default() => {
            return Err(
                "give size, symbols and rules in the description, as keys of a chapter".into()
            );
        }
        _ => {}
    }
    job.check_not_output(&path)?;
    let (description, watch) = (Description::open(&path)?, job.watch());
    let selection = job.show_progress(watch, None, "puzzles", || description.select(watch))?;
    selection.files.iter().try_for_each(|path| job.check_not_output(path))?;
    let tell = |remark: &dyn std::fmt::Display| job.warn(Status::Answered, remark);
    if is_list {
        selection.remarks.iter().for_each(|remark| tell(remark));
        list(&description, &selection, job)?;
    } else {
        let made = description.make_of(selection, watch)?;
        made.remarks.iter().for_each(|remark| tell(remark));
        job.write_bytes(&made.printed.pdf)?;
        tell(&format_args!("{} puzzles on {} pages", made.entries.len(), made.printed.pages));
    }
    description.missing_seed().iter().for_each(|remark| tell(remark));
    Ok(())
}

fn example(job: &Job) -> Result {
    let text = Description::EXAMPLE.as_bytes();
    let is_edited = |path: &&Path| {
        path.is_file() && !fs::read(path).is_ok_and(|old| old.is_empty() || old == text)
    };
    match job.output_path().filter(is_edited) {
        Some(path) => {
            Err(format!("{} exists: choose another name for the example", path.display()).into())
        }
        None => job.write_bytes(text),
    }
}

fn list(description: &Description, selection: &Selection, job: &Job) -> Result {
    let mut rules = selection.chapters.iter().flatten().map(|entry| entry.puzzle.rules());
    job.write_under(rules.find(|rules| rules.variety().is_some()), COLUMNS, |reply| {
        description.numbered(selection).try_for_each(|(number, heading, entry)| {
            let (level, solution) = (entry.level.map(Level::name), entry.solution.as_ref());
            let values = [number.into(), heading.into(), level.into(), solution.into()];
            // A chapter's own symbols could not be read back without being given again.
            reply.puzzle(&Record::new(entry.puzzle.clone(), Symbols::STANDARD), &values);
            reply.flush()
        })
    })
}
