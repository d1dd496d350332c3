//! What one line of loose text is. No other line is looked at.

use bstr::ByteSlice;
use itertools::Itertools;

use super::characters::{
    MAX_PUZZLE_BYTES, NARROWEST, WIDEST_ROW, fold, is_blank, is_square, is_value,
};
use super::decoration::{split_caption, split_comment, undecorated, without_markup};
use super::found::{Found, puzzles};
use super::names::Heading;
use super::options::Options;
use super::row::Row;
use super::{apps, decode, words};
use crate::text::error::Fault;
use crate::text::variants;

/// What the commands, and tables, have in place of a grid.
const VERDICTS: [&str; 5] = ["none", "multiple", "error", "gave-up", "NA"];

#[derive(Clone, Debug)]
pub enum Line {
    Empty,
    /// A horizontal rule, which weighs 2 if it is heavy.
    Rule(usize),
    Prose(Option<Heading>),
    /// Only dashes, delimiters or bars: a row if its grid needs one, and otherwise a rule.
    Spare(Row),
    Row(Row, Option<Heading>),
    /// Items of Interactive Sudoku Solver, which may go on in the next line.
    Items(String),
    /// One or more whole grids.
    Grids(Vec<Found>),
}

impl Line {
    /// A quick way to the commonest lines of drawings.
    pub fn simple(bytes: &[u8], options: &Options) -> Option<Self> {
        match bytes {
            _ if options.symbols.is_some() => None,
            [] => Some(Self::Empty),
            [b'+', b'-', rest @ ..] => {
                rest.iter().all(|it| b"+-".contains(it)).then_some(Self::Rule(1))
            }
            _ => Some(Self::Row(Row::simple(bytes)?, None)),
        }
    }

    /// What a line is, and the whole grids in its comment.
    pub fn of(bytes: &[u8], number: u64, options: &Options) -> (Self, Vec<Found>) {
        let raw = bytes.trim_ascii().to_str_lossy();
        if let Some(items) = variants::iss_items(&raw) {
            return (Self::Items(items), Vec::new());
        } else if !raw.starts_with("# ")
            && !raw.starts_with("//")
            && let Some(grids) = Self::variants(&raw, number, options)
        {
            return (Self::Grids(grids), Vec::new());
        }
        let folded = fold(bytes, options);
        let plain = without_markup(&folded);
        let (text, comment) = split_comment(&plain);
        let hidden = match (!comment.is_empty()).then(|| Self::of_text(comment, number, options)) {
            Some(Self::Grids(grids)) => grids.into_iter().filter(|it| it.outcome.is_ok()).collect(),
            _ => Vec::new(),
        };
        (Self::of_text(text, number, options), hidden)
    }

    /// The variants of a line that has `rules=` after its cells, or is in a form of its own.
    fn variants(line: &str, number: u64, options: &Options) -> Option<Vec<Found>> {
        let is_apart = |(cells, _): &(&str, _)| cells.ends_with([' ', '\t', ',', ';', '|', '"']);
        let Some((cells, rest)) =
            line.split_once("rules=").filter(is_apart).filter(|_| !line.starts_with('{'))
        else {
            return Some(vec![Found::new(apps::variant(line, options)?, number)]);
        };
        let cells = &cells[..cells.len() - 1];
        let options = options.for_any_side();
        let grids = match Self::of(cells.as_bytes(), number, &options).0 {
            Self::Grids(grids) => puzzles(&grids),
            Self::Row(row, _) => {
                vec![Found::new(decode::whole(&row.cells().collect_vec(), &options), number)]
            }
            _ => return None,
        };
        // A comment or more fields may follow, and program text has quotes around the names.
        let rest = rest.split(" #").next()?;
        if !grids.is_empty() && variants::has_open_grid(rest) {
            return Some(vec![Found::error(Fault::SharedLine, number)]);
        }
        let rest = rest.split('\t').next()?.trim_start_matches(['"', '\'']);
        let rules =
            if rest.starts_with(['{', '[']) { rest } else { rest.split(['"', '\'']).next()? };
        let ruled = |grid: Found| match grid.outcome {
            Ok(record) => Found::new(record.with_rules_text(rules).map_err(Fault::Variant), number),
            Err(_) => grid,
        };
        (!grids.is_empty()).then(|| grids.into_iter().map(ruled).collect())
    }

    fn of_text(line: &str, number: u64, options: &Options) -> Self {
        if let Some((cells, rest)) = line.split_once(" size=")
            && let (size, rest) = rest.split_at(rest.find([' ', '\t', ',']).unwrap_or(rest.len()))
            && let Some(boxed) = options.with_box(size)
        {
            // What follows spaced cells, such as a rating, is not one of them.
            let rest =
                if cells.trim().contains(' ') || rest.contains(" size=") { "" } else { rest };
            return Self::of_text(&[cells, rest].concat(), number, &boxed);
        }
        let error = |fault| Self::Grids(vec![Found::error(fault, number)]);
        let has_words = || {
            line.as_bytes().windows(3).any(|it| it.iter().all(u8::is_ascii_lowercase))
                || line.matches('=').count() > 1
        };
        let grids = words::grids(line, number, options, |text| match text.len() {
            41.. if text.len() < line.len() || has_words() => between_words(text, number, options),
            _ => Vec::new(),
        });
        let (caption, rest) = split_caption(line);
        if !grids.is_empty() {
            return Self::Grids(grids);
        } else if VERDICTS.contains(&line) {
            return error(Fault::Verdict(line.replace("NA", "n/a")));
        } else if line.len() > MAX_PUZZLE_BYTES {
            return error(Fault::Overlong(line.len()));
        }
        let (mut row, heading) = match Row::of(rest, options) {
            _ if !line.contains(|c: char| c.is_alphanumeric() || is_value(c)) => {
                match Self::without_values(line) {
                    Self::Row(row, _) => (row, None),
                    other => return other,
                }
            }
            Some(row) => (row, Heading::of_caption(caption)),
            None => return Self::Prose(Heading::of_caption(line.trim())),
        };
        row.is_doubtful |= !caption.is_empty() || rest.contains('/');
        match wide_grids(&row, number, options) {
            Some(_) if row.is_heading() => Self::Prose(None),
            Some(grids) => Self::Grids(grids.into_iter().map(|it| it.headed(heading)).collect()),
            None => Self::Row(row, heading),
        }
    }

    fn without_values(line: &str) -> Self {
        if line.contains(['=', '~']) || line.contains("+-") || line.contains("++") {
            return Self::Rule(1 + usize::from(line.contains('=')));
        }
        let text = undecorated(line);
        let row = Row::cut(&text);
        let is_apart = text.trim().contains([' ', ',']) && row.width <= WIDEST_ROW;
        let sign = row.cells().flat_map(str::chars).all_equal_value();
        match sign {
            _ if row.width < NARROWEST && !line.contains(['-', '_', '*']) => Self::Empty,
            Ok('.' | '?') => Self::Row(row, None),
            Ok('_' | '*') if is_apart => Self::Row(row, None),
            Ok(sign) if !is_blank(sign) && row.width != 9 => Self::Rule(1),
            _ => Self::Spare(row),
        }
    }
}

/// The grids of a row that has too many cells to be a part of one.
fn wide_grids(row: &Row, number: u64, options: &Options) -> Option<Vec<Found>> {
    let mut cells = (row.width > WIDEST_ROW).then(|| row.cells().collect_vec())?;
    let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let is_part =
        filled <= WIDEST_ROW && !is_square(row.width) || row.is_continued && filled < 8 * 9;
    // A delimiter may follow the last cell.
    cells.pop_if(|last| last.is_empty() && (is_square(row.width - 1) || row.width % 81 == 1));
    let whole = |cells| match decode::whole(cells, options) {
        read if !row.is_regular
            && (read.is_ok() && is_square(row.width) || row.may_lack_blanks) =>
        {
            Err(Fault::LostBlanks)
        }
        read => read,
    };
    let is_several = is_of_grids(cells.len()) && options.allows(9) && whole(&cells).is_err();
    let grids = cells.chunks(if is_several { 81 } else { cells.len() });
    (!is_part).then(|| grids.map(|cells| Found::new(whole(cells), number)).collect())
}

/// Whether so many cells make 9x9 grids, and not the pencil marks of one.
fn is_of_grids(cells: usize) -> bool {
    cells.is_multiple_of(81) && cells != 9 * 81
}

/// The whole lists of cells that stand between the words of a line.
fn between_words(line: &str, number: u64, options: &Options) -> Vec<Found> {
    let (mut grids, mut end) = (Vec::new(), 0);
    let parts = line.split(|c: char| c.is_alphabetic() || ":=".contains(c));
    for part in
        parts.filter(|it| (31..32 * MAX_PUZZLE_BYTES).contains(&it.len()) && it.contains(is_value))
    {
        let cells = part.trim_matches([' ', ',', ';', '"']);
        let is_small = |row: &Row| [16, 36].contains(&row.width) && part.contains("[[");
        let mut rows =
            [cells, cells.trim_end_matches('.')].into_iter().map(|it| Row::cut(&undecorated(it)));
        let Some(row) = rows.find(|it| it.is_regular && is_of_grids(it.width) || is_small(it))
        else {
            continue;
        };
        let start = part.as_ptr().addr() - line.as_ptr().addr();
        let heading = line[end..start].rsplit(['.', ',']).next().and_then(Heading::of_caption);
        for cells in row.cells().collect_vec().chunks(81) {
            grids.push(Found::new(decode::whole(cells, options), number).headed(heading));
        }
        end = start + part.len();
    }
    grids
}
