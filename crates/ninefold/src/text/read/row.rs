//! The cells of one line.

use std::ops::Range;

use itertools::Itertools;

use super::Options;
use super::characters::{
    each_character, is_blank, is_blank_word, is_cell, is_symbol, is_value, number,
};
use super::decoration::{after_caption, undecorated};

/// What a line is, if it does not hold a whole puzzle.
#[derive(Clone, Debug)]
pub enum Line {
    Empty,
    /// A horizontal rule, and whether it is a heavy one.
    Rule(bool),
    Prose,
    Row(Row),
    /// Only dashes, delimiters or bars: a row if its grid needs one, and otherwise a rule.
    Spare(Row),
}

#[derive(Clone, Debug)]
pub struct Row {
    text: String,
    cells: Vec<Range<usize>>,
    /// Whether it may well be prose that has numbers in it.
    pub is_doubtful: bool,
}

/// The fewest cells that make a row.
const NARROWEST: usize = 4;

impl Line {
    /// Classifies a folded line that has no comment.
    pub fn of(line: &str, options: &Options) -> Self {
        if line.bytes().all(|byte| byte == b' ') {
            return Self::Empty;
        }
        if !line.contains(|c: char| c.is_alphanumeric() || is_value(c)) {
            return Self::without_values(line);
        }
        if let Some(row) = Row::simple(line) {
            return Self::Row(row);
        }
        let is_column_name = |word: &str| word.strip_prefix(['c', 'C']).and_then(number).is_some();
        if words(line).all(is_column_name) {
            return Self::Prose;
        }
        let (rest, has_caption) = after_caption(line);
        let mut row = Row::cut(rest);
        if !row.is_plausible(options) {
            // Words after a full row are a remark.
            let starts_word = |(_, next): &(usize, &str)| {
                next.starts_with(|c: char| c.is_alphabetic() || "<(".contains(c))
            };
            let remark = rest
                .match_indices([' ', '\t'])
                .map(|(at, _)| (at, &rest[at + 1..]))
                .find(starts_word);
            row = Row::cut(&rest[..remark.map_or(0, |(at, _)| at)]);
            if row.width() < 9 || !row.is_plausible(options) {
                return Self::Prose;
            }
        }
        row.is_doubtful = rest.contains('/')
            || has_caption
            || row.text.contains(|c: char| !is_cell(c) && c.is_alphabetic());
        let is_row = row.width() >= NARROWEST || row.by_position().is_some();
        if is_row && !is_date(row.text.trim()) { Self::Row(row) } else { Self::Prose }
    }

    fn without_values(line: &str) -> Self {
        let row = Row::cut(line);
        let Ok(blank) = line.chars().filter(|&c| is_blank(c)).dedup().at_most_one() else {
            return Self::Rule(false);
        };
        match blank {
            _ if line.contains(['+', '=', '~']) => Self::Rule(line.contains('=')),
            _ if row.cells().any(|cell| !cell.is_empty() && !cell.chars().all(is_blank)) => {
                Self::Prose
            }
            Some('.') if row.width() < NARROWEST => Self::Prose,
            Some('.' | '?') => Self::Row(row),
            Some('_' | '*') if line.trim().contains([' ', ',']) && row.width() >= NARROWEST => {
                Self::Row(row)
            }
            None if line.contains(['[', ']', '{', '}']) && row.width() < NARROWEST => Self::Empty,
            _ => Self::Spare(row),
        }
    }
}

fn is_date(text: &str) -> bool {
    let parts =
        text.split(['-', '.', ' ']).map(|part| part.parse::<u32>().ok().map(|n| (n, part.len())));
    let is_year = |(year, _)| (1900..2100).contains(&year);
    text.len() == 10
        && matches!(parts.collect_tuple(), Some((Some(first), Some((..=31, 2)), Some(last))) if is_year(first) || is_year(last))
}

impl Row {
    /// A quick way to the commonest rows: nine digits and dots, all joined or all apart.
    fn simple(line: &str) -> Option<Self> {
        let mut cells = Vec::with_capacity(9);
        for (at, byte) in line.bytes().enumerate() {
            match byte {
                b'0'..=b'9' | b'.' if cells.len() < 9 => cells.push(at..at + 1),
                b' ' | b'|' => {}
                _ => return None,
            }
        }
        let touching = cells.windows(2).filter(|pair| pair[0].end == pair[1].start).count();
        let has_few_bars = line.bytes().filter(|&byte| byte == b'|').count() <= 4;
        (cells.len() == 9 && [0, 8].contains(&touching) && has_few_bars).then(|| Self {
            text: line.into(),
            cells,
            is_doubtful: false,
        })
    }

    /// Cuts at delimiters or bars if each part is one cell, or else at spaces if each word is,
    /// or else after every character.
    fn cut(line: &str) -> Self {
        let text = undecorated(line);
        let place = |cell: &str| {
            let start = cell.as_ptr().addr() - text.as_ptr().addr();
            start..start + cell.len()
        };
        let cells = match fields(&text).or_else(|| one_cell_each(words(&text).collect())) {
            Some(cells) => cells.into_iter().map(place).collect(),
            None => words(&text).flat_map(each_character).map(place).collect(),
        };
        Self { text, cells, is_doubtful: false }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        self.cells.iter().map(|cell| &self.text[cell.clone()])
    }

    /// Whether its cells are written in groups of one length, or one by one. Otherwise a number
    /// beside a damaged puzzle might make up its length.
    pub fn is_regular(&self) -> bool {
        let words = words(&self.text);
        words.clone().count() <= 1
            || self.cells().filter(|cell| !cell.is_empty()).count() == words.clone().count()
            || words.map(|word| word.chars().count()).all_equal()
    }

    /// Whether it has spaces but no blank, as if spaces were the blanks.
    pub fn may_lack_blanks(&self) -> bool {
        self.text.trim().contains(' ')
            && !self.text.contains(|c| is_blank(c) || "0,;\t".contains(c))
    }

    /// The stretches between bars that hold more than one cell.
    pub fn stacks(&self) -> impl Iterator<Item = usize> {
        let is_joined =
            |a: &Range<usize>, b: &Range<usize>| !self.text[a.end..b.start].contains('|');
        self.cells.chunk_by(is_joined).map(<[_]>::len).filter(|&cells| cells > 1)
    }

    /// The cells by their distance from the bars, for rows whose blanks are spaces.
    pub fn by_position(&self) -> Option<Vec<&str>> {
        let mut stacks = self.text.split('|').collect_vec();
        let length = stacks.get(1).filter(|_| stacks.len() > 2 && self.text.is_ascii())?.len();
        // Outside a frame there is at most a label. Without one, the margins may be trimmed.
        let mut missing = 0;
        if stacks.len() > 3 || stacks[0].is_empty() {
            stacks = stacks[1..stacks.len() - 1].to_vec();
        } else {
            missing = length.checked_sub(stacks[0].len()).filter(|&margin| margin <= 1)?;
        }
        let is_spaced = length % 2 == 1 && length > 3 && (length / 2).abs_diff(stacks.len()) <= 1;
        let across =
            if is_spaced || (stacks.len(), length) == (2, 9) { length / 2 } else { stacks.len() };
        let mut cells = Vec::new();
        for (place, stack) in stacks.iter().enumerate() {
            let skipped = if place == 0 { missing } else { 0 };
            let is_last = place + 1 == stacks.len();
            (stack.len() + skipped == length || is_last && stack.len() < length).then_some(())?;
            let edge = |cell: usize| {
                (cell * length).div_ceil(across).saturating_sub(skipped).min(stack.len())
            };
            cells.extend((0..across).map(|cell| stack[edge(cell)..edge(cell + 1)].trim()));
        }
        let is_one_cell = |cell: &&str| cell.len() <= 1 || number(cell).is_some();
        (length >= across && cells.len() >= NARROWEST && cells.iter().all(is_one_cell))
            .then_some(cells)
    }

    /// Whether its letters are few, or could all be symbols.
    fn is_plausible(&self, options: &Options) -> bool {
        let is_text = |cell: &&str| !is_blank_word(cell) && number(cell).is_none() && *cell != "!";
        let letters = self.cells().filter(is_text).flat_map(str::chars).filter(|&c| !is_cell(c));
        let count = letters.clone().count();
        if count == 0 || count <= 2 && self.width() >= 3 * count + 2 {
            return true;
        }
        let strangers = letters.clone().filter(|&c| !is_symbol(c, self.width(), options)).count();
        let has_dots = self.cells().filter(|&cell| cell == ".").count() >= 2;
        let is_own = strangers == 0 && options.symbols.is_some();
        self.is_regular()
            && (is_own || letters.clone().map(char::is_lowercase).all_equal())
            && (strangers <= self.width() / 10
                || has_dots && !letters.clone().any(char::is_lowercase))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', '\t', '|', ',', ';']).filter(|word| !word.is_empty())
}

/// The cells between delimiters or bars, where an empty one is a blank.
fn fields(text: &str) -> Option<Vec<&str>> {
    let delimiter =
        ['\t', ';', ',', '|'].into_iter().find(|&delimiter| text.contains(delimiter))?;
    let mut fields = text.split(delimiter).map(str::trim).collect_vec();
    if delimiter == '|' {
        // What lies outside a frame is not a cell, unless it is a label or as wide as a cell.
        let (first, second) = text.split('|').map(str::len).next_tuple()?;
        if first == 0 || first != second && (first, second) != (2, 3) {
            fields.pop_if(|last| last.is_empty());
            fields.drain(..usize::from(fields.first() == Some(&"")));
        }
    }
    let is_one_word = |field: &&str| !field.contains([' ', '|']);
    fields.iter().all(is_one_word).then(|| one_cell_each(fields))?
}

/// The words, if each is one cell: a symbol, a number, a blank or a list of pencil marks.
fn one_cell_each(mut words: Vec<&str>) -> Option<Vec<&str>> {
    if words.len() < NARROWEST {
        return None;
    }
    // Groups of cells have one length. So may lists of marks, but those are in order.
    let is_even = words.iter().map(|word| word.chars().count()).all_equal();
    let is_marks = |word: &str| {
        word.chars().all(|c| is_value(c) || c.is_ascii_alphabetic())
            && word.len() <= 100
            && if is_even {
                word.chars().is_sorted_by(|a, b| a < b)
            } else {
                word.char_indices().all(|(at, c)| !word[..at].chars().any(|earlier| earlier == c))
            }
    };
    for word in words.iter_mut().filter(|word| word.len() > 1) {
        // Some programs mark the digits that the player has placed.
        *word =
            word.strip_prefix(['u', '+']).filter(|digit| number(digit).is_some()).unwrap_or(word);
        let is_one = word.chars().nth(1).is_none() || is_blank_word(word) || number(word).is_some();
        let is_too_large = || !is_even && word.len() <= 4 && word.parse::<i32>().is_ok();
        (is_one || is_marks(word) || is_too_large()).then_some(())?;
    }
    Some(words)
}
