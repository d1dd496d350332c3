//! `ninefold print`.

mod series;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use ninefold::text::Fields;
use ninefold_print::{
    Book, Entry, FONT_LICENCES, Font, Length, Needs, Paper, PerPage, Picture, PrintError, Words,
    prepare, repeats,
};
use rayon::prelude::*;

use crate::job::{Inputs, Job, Result, Status, write_file};
use series::{Series, solution_path};

const EXAMPLES: &str = "\
Examples:
  ninefold generate -n 200 --difficulty hard --symmetry rotate180 | ninefold print -o book.pdf
  ninefold print puzzles.txt --title 'Rainy days' --paper 6x9in -o book.pdf
  ninefold print puzzles.txt --paper letter --large-print -o book.pdf
  ninefold generate -n 12 --variant thermo,renban | ninefold print --colour -o variants.pdf
  ninefold generate | ninefold print --dpi 600 --width 80mm -o puzzle.png
  ninefold generate -n 31 | ninefold print --with-solutions -o 'day-%03d.svg'";

/// How many pictures are drawn at once before they are written.
const PICTURES_PER_BATCH: usize = 64;

/// Make a PDF book of the puzzles, or an SVG or PNG picture of each
///
/// The name given to -o chooses among them, and %03d in it gives a file for each puzzle. A book has
/// numbers, levels and page numbers, and solutions at the back. For chapters, see `ninefold book`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The words on the title page and at the head of pages, or above a picture, where {number}
    /// and a field such as {Date} are filled in
    #[arg(long, allow_hyphen_values = true)]
    title: Option<String>,
    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_number: u32,
    /// Replace a printed word, as in puzzle='Rätsel {number}' or easy=Leicht
    #[arg(long = "word", value_name = "NAME=TEXT")]
    words: Vec<String>,
    /// A TrueType or OpenType font to use in place of Noto Sans
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// The bold of that font
    #[arg(long, value_name = "FILE")]
    bold_font: Option<PathBuf>,
    /// Leave out the levels
    #[arg(long)]
    no_levels: bool,
    /// Draw a variant's lines in colour, in place of greys and patterns
    #[arg(long, alias = "color")]
    colour: bool,
    /// Show the licences of the built-in fonts
    #[arg(long, exclusive = true)]
    font_licences: bool,
    #[command(flatten)]
    book: BookArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Books")]
struct BookArgs {
    /// a3, a4, a5, a6, b5, letter, legal, tabloid, or a size such as 6x9in or 148x210mm
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// The blank edge of every side, such as 0.5in or 15mm [default: to suit the paper]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// What the edge at the spine has beyond the margin [default: to suit the number of pages]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Puzzles on a page: 1, 2, 4, 6, 8, 9, 12, 15, 16, 20 or 24 [default: 4, or fewer if small]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// Solutions on a page [default: 12, or fewer if small]
    #[arg(long, value_name = "N", visible_alias = "answers-per-page")]
    solutions_per_page: Option<PerPage>,
    /// Set all type in 16 pt or more
    #[arg(long)]
    large_print: bool,
    /// Leave out the solutions
    #[arg(long, conflicts_with_all = ["solved", "with_solutions"])]
    no_solutions: bool,
    /// Leave out the title page
    #[arg(long)]
    no_cover: bool,
    /// Leave out the bookmarks and the links
    #[arg(long)]
    no_links: bool,
}

impl BookArgs {
    /// Whether the paper, or the layout on it, has been chosen.
    fn shapes_pages(&self) -> bool {
        let has_margins = self.margin.or(self.gutter).is_some();
        self.paper != Paper::default() || has_margins || self.per_page.is_some() || self.large_print
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures")]
struct PictureArgs {
    /// Write SVG, whatever the output is called
    #[arg(long)]
    svg: bool,
    /// Write PNG, whatever the output is called
    #[arg(long, conflicts_with = "svg")]
    png: bool,
    /// The width on paper, such as 80mm [default: 5.33in, or more above 9x9]
    #[arg(long, value_name = "LENGTH")]
    width: Option<Length>,
    /// The pixels in an inch of a PNG
    #[arg(long, value_name = "N", default_value_t = Picture::DPI)]
    dpi: u32,
    /// Fill the solution in
    #[arg(long)]
    solved: bool,
    /// Write each solution too, to a file with -solution added to its name
    #[arg(long, conflicts_with = "solved")]
    with_solutions: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Pdf,
    Svg,
    Png,
}

pub fn run(args: Args, job: &Job) -> Result {
    if args.font_licences {
        return job.write_bytes(FONT_LICENCES.as_bytes());
    }
    let (kind, series) = (kind(&args.picture, job)?, job.output_path().and_then(Series::of));
    let is_book = kind == Kind::Pdf && series.is_none();
    let outcome = if is_book { book(&args, job) } else { pictures(&args, kind, series, job) };
    outcome.map_err(|error| match error.downcast_ref() {
        Some(PrintError::MissingCharacter { .. }) => {
            format!("{error}: name a font that has it with --font FILE").into()
        }
        _ => error,
    })
}

fn kind(args: &PictureArgs, job: &Job) -> Result<Kind> {
    let extension = job.output_path().and_then(Path::extension);
    match extension.map(|name| name.to_string_lossy().to_lowercase()).as_deref() {
        _ if args.svg => Ok(Kind::Svg),
        None if job.output_path().is_none() && io::stdout().is_terminal() => {
            Err("name the file to write, as in -o book.pdf or -o puzzle.png".into())
        }
        _ if args.png => Ok(Kind::Png),
        None | Some("pdf") => Ok(Kind::Pdf),
        Some("svg") => Ok(Kind::Svg),
        Some("png") => Ok(Kind::Png),
        Some(other) => Err(format!("print writes .pdf, .svg and .png, not .{other}").into()),
    }
}

impl Args {
    fn fonts(&self, job: &Job) -> Result<(Option<Font>, Option<Font>)> {
        self.font.iter().chain(&self.bold_font).try_for_each(|path| job.check_not_output(path))?;
        let open = |path: &Option<PathBuf>| path.as_deref().map(Font::open).transpose();
        Ok((open(&self.font)?, open(&self.bold_font)?))
    }

    fn words(&self) -> Result<Words> {
        let mut words = Words::default();
        for word in &self.words {
            let (name, text) =
                word.split_once('=').ok_or("--word takes NAME=TEXT, as in easy=Leicht")?;
            words.set(name, text)?;
        }
        Ok(words)
    }
}

fn book(args: &Args, job: &Job) -> Result {
    if args.picture.solved || args.picture.width.is_some() {
        return Err(
            "--solved and --width are for pictures: a book has its solutions at the back".into()
        );
    }
    let (look, (font, bold_font)) = (&args.book, args.fonts(job)?);
    let book = Book {
        title: args.title.clone(),
        words: args.words()?,
        paper: look.paper,
        margin: look.margin,
        gutter: look.gutter,
        per_page: look.per_page,
        solutions_per_page: look.solutions_per_page,
        large_print: look.large_print,
        colour: args.colour,
        solutions: !look.no_solutions,
        levels: !args.no_levels,
        cover: !look.no_cover,
        links: !look.no_links,
        first_number: args.first_number,
        font,
        bold_font,
        ..Book::default()
    };
    let (mut entries, sources) = read(&args.inputs, usize::MAX, job)?;
    if args.title.as_ref().is_some_and(|title| title.contains('{')) {
        job.warn(
            Status::Answered,
            "only a picture's title is filled in, so the braces are printed",
        );
    }
    work_out(&mut entries, &sources, book.needs(), job)?;
    job.write_bytes(&book.pdf(&entries)?)
}

fn pictures(args: &Args, kind: Kind, series: Option<Series>, job: &Job) -> Result {
    let PictureArgs { width, dpi, solved, with_solutions, .. } = args.picture;
    if with_solutions && job.output_path().is_none() {
        return Err("--with-solutions writes files: name them, as in -o 'day-%03d.png'".into());
    }
    if kind == Kind::Pdf && args.book.shapes_pages() {
        return Err(
            "each PDF of a series is a picture, with no paper or layout: size it with --width"
                .into(),
        );
    }
    let (title, (font, bold_font)) = (args.title.clone(), args.fonts(job)?);
    let (levels, colour, words) = (!args.no_levels, args.colour, args.words()?);
    let picture = Picture { title, solved, levels, colour, width, font, bold_font, words };
    let needs = Picture { solved: solved || with_solutions, ..picture.clone() }.needs();
    let most = if series.is_some() { usize::MAX } else { 1 };
    let (mut entries, sources) = read(&args.inputs, most, job)?;
    if needs == Needs::Nothing && (levels || !args.book.no_solutions) {
        check(&entries, &sources, job);
    }
    work_out(&mut entries, &sources, needs, job)?;
    let draw = |picture: &Picture, entry| match kind {
        Kind::Pdf => picture.pdf(entry),
        Kind::Svg => picture.svg(entry).map(String::into_bytes),
        Kind::Png => picture.png(entry, dpi),
    };

    let (mut files, first) = (Vec::new(), u64::from(args.first_number));
    for ((number, entry), Source { place, fields }) in (first..).zip(&entries).zip(&sources) {
        let refusal = |error| format!("{place}: --title: {error}");
        let picture = match picture.filled(number, fields) {
            // The title of a lone picture may be any text.
            Err(error @ PrintError::BadChoice { .. }) if series.is_none() => {
                job.warn(Status::Answered, refusal(error) + "; the braces are printed");
                picture.clone()
            }
            filled => filled.map_err(refusal)?,
        };
        let path = series.as_ref().map(|series| series.path(number));
        let answer = path.as_deref().or(job.output_path()).map(solution_path);
        let answer = answer.filter(|_| with_solutions && entry.solution.is_some());
        let answer = answer.map(|path| picture.answer().map(|picture| (path, entry, picture)));
        match path {
            Some(path) => {
                // One improper puzzle, which has been reported, does not hold up a series.
                let solved = solved && entry.solution.is_some();
                files.push((path, entry, Picture { solved, ..picture }));
            }
            None => job.write_bytes(&draw(&picture, entry)?)?,
        }
        files.extend(answer.transpose().map_err(refusal)?);
    }
    let paths = || files.iter().map(|(path, ..)| path.as_path());
    args.inputs.check_not_among(paths())?;
    if series.is_some() {
        job.discard_output();
    }
    for batch in files.chunks(PICTURES_PER_BATCH) {
        let drawn = batch.par_iter().map(|(_, entry, picture)| draw(picture, entry));
        for ((path, ..), bytes) in batch.iter().zip(drawn.collect::<Vec<_>>()) {
            write_file(path, &bytes?)?;
        }
    }
    let left = series.map_or(Vec::new(), |series| series.left_over(first, &paths().collect()));
    let names = match &left[..] {
        [] => return Ok(()),
        [only] => format!("{} is", only.display()),
        [first, .., last] => {
            format!("{} files, from {} to {}, are", left.len(), first.display(), last.display())
        }
    };
    job.warn(Status::Answered, format_args!("{names} left from an earlier run"));
    Ok(())
}

/// Where a puzzle was read, and what came with it.
struct Source {
    place: String,
    fields: Fields,
}

fn read(inputs: &Inputs, most: usize, job: &Job) -> Result<(Vec<Entry>, Vec<Source>)> {
    let (mut records, mut is_whole) = (job.records(inputs)?, true);
    let (mut entries, mut sources) = (Vec::new(), Vec::new());
    while let Some(record) = records.next() {
        is_whole &= record.is_some();
        let Some(record) = record else { continue };
        entries.push(Entry::of(&record));
        let place = format!("{}:{}", records.name(), record.line);
        sources.push(Source { place, fields: record.fields });
        if entries.len() > most {
            return Err(
                "a picture holds one puzzle: write -o 'day-%03d.svg' or a .pdf for several".into(),
            );
        }
    }
    // A book with a puzzle missing would look whole.
    if !is_whole {
        return Err("nothing was printed, as not all could be read".into());
    }
    if entries.is_empty() { Err(PrintError::NoPuzzle.into()) } else { Ok((entries, sources)) }
}

/// Names each improper puzzle among some whose pictures lack nothing for it.
fn check(entries: &[Entry], sources: &[Source], job: &Job) {
    let flaws: Vec<_> = entries.par_iter().map(Entry::flaw).collect();
    for (flaw, Source { place, .. }) in flaws.into_iter().zip(sources) {
        if let Some(flaw) = flaw {
            job.note(Status::Answered, format_args!("{place}: {flaw}"));
        }
    }
}

/// Works out what is needed, with a note of each puzzle that is improper or repeats another.
fn work_out(entries: &mut [Entry], sources: &[Source], needs: Needs, job: &Job) -> Result {
    let (watch, total) = (job.watch(), Some(entries.len() as u64));
    let faults = job.show_progress(watch, total, "puzzles", || prepare(entries, needs, watch));
    for (place, why) in faults? {
        let (at, why) = (&sources[place].place, entries[place].complaint(&why));
        job.note(Status::Unanswered, format_args!("{at}: {why}, so only its grid is printed"));
    }
    for (place, earlier, repeat) in repeats(entries) {
        let (at, earlier) = (&sources[place].place, &sources[earlier].place);
        job.warn(Status::Answered, format_args!("{at}: {}", repeat.sentence(earlier)));
    }
    Ok(())
}
