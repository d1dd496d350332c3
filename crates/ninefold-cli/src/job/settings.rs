//! The options of every command.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::Shape;
use ninefold::grid::ShapeError;
use ninefold::text::{FileFormat, Format, GridRules, Symbols};

use super::{Limit, Result, from_one};

const MAX_THREADS: usize = 1024;

/// The options of every command.
#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Settings {
    /// The side of the grid (6), or its box as rows by columns (3x2)
    #[arg(long, global = true, value_parser = Shape::parse_for_variant)]
    pub(super) size: Option<Shape>,
    /// Add rules to every puzzle: diagonal, windoku, disjoint-groups, antiknight, antiking,
    /// nonconsecutive, no-boxes and more
    #[arg(long, global = true, value_name = "NAME,...")]
    pub(super) rules: Option<GridRules>,
    /// The characters for the digits, such as A-I, 0-F or ●▲■◆, or `numbers`
    #[arg(long, global = true, allow_hyphen_values = true)]
    pub(super) symbols: Option<Symbols>,
    /// How to write [default: grid on a terminal, csv, json or xlsx for -o of that name, else line]
    #[arg(long, global = true, ignore_case = true, value_parser = format_parser())]
    pub(super) format: Option<FileFormat>,
    /// How many threads work [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = from_one::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
    /// Answer `gave-up` for a puzzle whose search needs more nodes [default: none; for a classic
    /// engine, some seconds' worth]
    #[arg(long, global = true, value_name = "N")]
    pub(super) budget: Option<Limit>,
    /// Write to this file, which appears whole or not at all; `hunt` adds to it
    #[arg(short, long, global = true, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
}

fn format_parser() -> impl TypedValueParser<Value = FileFormat> {
    PossibleValuesParser::new(FileFormat::all().map(FileFormat::name)).try_map(|name| name.parse())
}

/// What a command writes, which decides the sizes and formats that it takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Product {
    /// Puzzles or grids, in any format.
    Grids,
    /// Puzzles of its own making, whose size it judges itself.
    NewPuzzles,
    /// Puzzles that it adds to its output once all input is read, so that the two may be one file.
    Finds,
    /// Other puzzles that come of each one read, of which its fields would not be true.
    Relatives,
    /// Only what it finds out about puzzles.
    Facts,
    /// A format of its own, and not records.
    Document,
    /// A document, or its puzzles if records are asked for.
    Book,
}

impl Settings {
    /// Checks that the options go together, and starts the threads that they ask for.
    pub(super) fn settle(&mut self, product: Product) -> Result {
        self.output.take_if(|path| ["-", "/dev/stdout"].iter().any(|name| path == Path::new(name)));
        let may_lack_boxes =
            product == Product::NewPuzzles || self.rules.is_some_and(|it| !it.is_empty());
        if let Some(shape) = self.size.filter(|it| !it.has_boxes() && !may_lack_boxes) {
            let error = ShapeError::NoBoxes(shape.side());
            return Err(format!("{error}; for a grid without them, add --rules no-boxes").into());
        }
        if let (Some(shape), Some(symbols)) = (self.size, self.symbols) {
            symbols.check(shape)?;
        } else if let Some(side) = self.symbols.and_then(|symbols| symbols.side()) {
            let shape =
                if may_lack_boxes { Shape::of_variant(side) } else { Shape::with_side(side) };
            shape.map_err(|error| format!("{side} symbols: {error}"))?;
        }
        if let Some(threads) = self.threads.map(NonZeroUsize::get) {
            if threads > MAX_THREADS {
                return Err(format!("{threads} threads: the limit is {MAX_THREADS}").into());
            }
            // This fails only in a process that has a pool already, which then does the work.
            _ = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
        }
        Ok(())
    }

    /// Whether a format of records is named, or the ending of a file that holds them.
    pub(super) fn asks_for_records(&self) -> bool {
        let is_text =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        self.format.is_some()
            || self
                .output
                .as_deref()
                .is_some_and(|it| is_text(it) || FileFormat::of_path(it).is_some())
    }

    /// The format that was asked for, or else the one that suits the output.
    pub(super) fn file_format(&self, product: Product, on_terminal: bool) -> Result<FileFormat> {
        if product == Product::Document || product == Product::Book && !self.asks_for_records() {
            return Ok(FileFormat::Text(Format::Line));
        }
        let path = self.output.as_deref();
        path.map_or(Ok(()), FileFormat::check_path)?;
        let usual = FileFormat::Text(if on_terminal { Format::Grid } else { Format::Line });
        let asked = self.format.or(path.and_then(FileFormat::of_path)).unwrap_or(usual);
        let format = asked.text();
        if format.is_for_puzzles() && product == Product::Facts {
            let cause = "holds only puzzles, and this command writes none";
            return Err(format!("--format {format} {cause}: choose line, grid, csv or json").into());
        }
        Ok(asked)
    }
}
