//! Grids that are written as one word.

use itertools::Itertools;

use super::characters::{
    MAX_PUZZLE_BYTES, WIDEST_ROW, each_character, is_blank, is_cell, is_square, is_symbol,
    is_tiny_cell, is_value,
};
use super::found::Found;
use super::names::Heading;
use super::options::Options;
use super::{apps, decode};
use crate::text::Record;
use crate::text::error::Fault;

/// Every word of a folded line that looks like a grid, even a damaged one, and in their places the
/// grids that lie `between` such words.
pub fn grids(
    line: &str,
    number: u64,
    options: &Options,
    between: impl Fn(&str) -> Vec<Found>,
) -> Vec<Found> {
    let (mut grids, mut end) = (Vec::new(), 0);
    if line.as_bytes().split(|byte| b" |,".contains(byte)).all(|word| word.len() < 9) {
        return between(line);
    }
    // The removals that follow HoDoKu's cells may happen to have 81 digits.
    let between = |text: &str| match line.starts_with(':') && text.starts_with(':') {
        true => Vec::new(),
        false => between(text),
    };
    let start_of = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
    let mut push = |part: &str, outcome| {
        let before = line[end..start_of(part)].trim();
        grids.extend(between(before));
        grids.push(Found::new(outcome, number).headed(Heading::of_caption(before)));
        end = start_of(part) + part.len();
    };
    let is_in_word =
        |c: char| c.is_ascii_alphanumeric() || is_blank(c) || c == '+' || !c.is_ascii();
    // Sixteen cells alone may be a row of a 16x16, and beside a long grid they are its label.
    let may_be_tiny = line.trim().chars().nth(16).is_some()
        && options.allows(4)
        && !line.split(|c| !is_in_word(c)).any(|word| is_long(word, options));
    for text in line.split([' ', '\t']).filter(|text| text.len() > 4) {
        if let Some(outcome) = apps::link_or_id(text, options) {
            push(text, outcome);
            continue;
        }
        for word in text.split(|c| !is_in_word(c)) {
            let word = without_punctuation(word, &line[..start_of(word)]);
            if is_rounded(word, 30) {
                push(word, Err(Fault::Rounded));
            } else if is_long(word, options) || may_be_tiny && is_tiny(word, options) {
                let (before, rest) = line.split_at(start_of(word));
                push(word, read(before, word, &rest[word.len()..], options));
            }
        }
    }
    grids.extend(between(&line[end..]));
    grids
}

fn read(before: &str, word: &str, after: &str, options: &Options) -> Result<Record, Fault> {
    if word.len() > MAX_PUZZLE_BYTES {
        return Err(Fault::Overlong(word.len()));
    }
    let mut cells = each_character(word).collect_vec();
    if word.contains('+') && word.contains(['.', '0']) {
        cells = word.split_inclusive(|c| c != '+').collect();
    }
    match decode::whole(&cells, options) {
        Ok(record) if before.starts_with(':') => Ok(apps::with_removals(record, after)),
        Err(Fault::Symbol { symbol, cell, shape, hint, .. }) => {
            let column =
                (before.len() < 1000).then(|| before.chars().count() + shape.index(cell) + 1);
            Err(Fault::Symbol { symbol, cell, shape, column, hint })
        }
        other => other,
    }
}

/// The grid inside a word that has too many characters for one, as in `**grid**` or `grid.html`.
/// A sign at either end is a cell only if it is also found among the digits. Even then, one dot is
/// none before an extension, or at the end of the sentence that starts `before` the word.
fn without_punctuation<'a>(word: &'a str, before: &str) -> &'a str {
    let may_be_grid = (17..1000).contains(&word.len()) && !is_square(word.len());
    let Some(first) = word.find(is_value).filter(|_| may_be_grid) else { return word };
    let core = word[first..].trim_end_matches(|c| !is_value(c));
    let head = word[..first].trim_end_matches(|c| core.contains(c));
    let tail = word[first + core.len()..].trim_start_matches(|c| core.contains(c));
    let cells = &word[head.len()..word.len() - tail.len()];
    let is_apart = |sign: Option<char>| sign.is_none_or(is_blank);
    let is_word = |word: &&str| word.contains(char::is_alphabetic);
    let has_stop = match tail {
        "" => before.ends_with(' ') && before.rsplit(' ').take(4).filter(is_word).count() > 1,
        _ => tail.len() > 1 && tail.bytes().all(|it| it.is_ascii_lowercase()),
    };
    let stopped = cells.strip_suffix('.').filter(|_| has_stop);
    let cells = stopped.or(is_apart(tail.chars().next()).then_some(cells));
    let fits = |cells: &&str| cells.len() >= 16 && is_square(cells.len());
    cells.filter(fits).filter(|_| is_apart(head.chars().next_back())).unwrap_or(word)
}

/// Whether a word is a number of this many digits as a spreadsheet shows it, such as `8.204E+80`.
pub fn is_rounded(word: &str, digits: u32) -> bool {
    let Some((first, exponent)) = word.split_once('+') else { return false };
    let is_number =
        |first: &str| first.bytes().all(|it| it.is_ascii_digit() || b".,".contains(&it));
    first.strip_suffix(['E', 'e']).is_some_and(is_number)
        && exponent.parse().is_ok_and(|it: u32| it >= digits)
}

/// Whether a word is too long for a row, and more like cells than like a rule, a hash or prose.
fn is_long(word: &str, options: &Options) -> bool {
    if word.len() <= WIDEST_ROW || word.bytes().all(|byte| b"+-*_".contains(&byte)) {
        return false;
    }
    let count = |test: &dyn Fn(char) -> bool| word.chars().filter(|&c| test(c)).count();
    let (length, values, dots) = (count(&|_| true), count(&is_value), count(&|c| c == '.'));
    let mut letters = word.chars().filter(|&c| c != '+' && !is_cell(c));
    let letter_count = letters.clone().count();
    let strangers = letters.clone().filter(|&c| !is_symbol(c, length.isqrt() + 1, options)).count();
    let is_hash = [32, 36, 40, 64, 128].contains(&length)
        && letter_count > 0
        && options.symbols.is_none()
        && word.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    let is_rule = values + letter_count < 3 && !is_square(length)
        || count(&|c| "+-".contains(c)) + 4 >= length && values == 0;
    let has_symbols = strangers <= length / 50 && length >= 36;
    let has_blanks = is_square(length) && (dots >= length / 4 || values > 3 && letters.all_equal());
    length > WIDEST_ROW
        && !is_hash
        && !is_rule
        && (letter_count <= length / 4 || has_symbols || has_blanks)
}

fn is_tiny(word: &str, options: &Options) -> bool {
    word.chars().count() == 16
        && word.chars().all(|c| is_tiny_cell(c, options))
        && !word.chars().all(is_blank)
}
