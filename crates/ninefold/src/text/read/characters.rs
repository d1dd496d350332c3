//! What each character can be. Look-alikes are folded first, so the other modules see only ASCII,
//! stand-ins for the user's own symbols, and characters that mean nothing.

use std::borrow::Cow;

use bstr::ByteSlice;

use super::Options;
use crate::grid::Shape;

/// Symbols other than ASCII letters and digits become private-use characters from here on, so that
/// even `#`, `-` or `|` is never taken for decoration.
const FIRST_STAND_IN: u32 = 0xe000;

/// A line with its look-alikes folded.
pub fn fold<'a>(line: &'a [u8], options: &Options) -> Cow<'a, str> {
    let own = options.symbols.as_ref().map_or(&[][..], |symbols| symbols.characters());
    let is_usual = |byte: &u8| matches!(byte, b'\t' | b' '..=b'~');
    if line.iter().fold(true, |all, byte| all & is_usual(byte))
        && own.iter().all(char::is_ascii_alphanumeric)
    {
        return line.to_str_lossy();
    }
    let mut folded = String::with_capacity(line.len());
    for character in line.chars() {
        if let Some(place) = own.iter().position(|&symbol| symbol == character) {
            folded.push(stand_in(character, place));
            continue;
        }
        match character {
            '…' => folded.push_str("..."),
            '·' | '•' | '∙' | '⋅' | '・' | '◦' | '○' | '□' | '☐' | '⬜' => {
                folded.push('.')
            }
            '‐'..='―' | '−' => folded.push('-'),
            '‘' | '’' | '“' | '”' | '`' => folded.push('"'),
            '│' | '┃' | '║' | '¦' | '┆' | '┊' | '╎' => folded.push('|'),
            '═' | '━' => folded.push('='),
            '─'..='╿' => folded.push('+'),
            '！'..='～' => folded.extend(char::from_u32(u32::from(character) - 0xfee0)),
            '\u{200b}'..='\u{200f}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            '\t' => folded.push('\t'),
            _ if character.is_whitespace() || character.is_control() => folded.push(' '),
            _ => folded.push(character),
        }
    }
    folded.into()
}

/// What the symbol at `place` among the user's own looks like after folding.
pub fn stand_in(symbol: char, place: usize) -> char {
    let stand_in = char::from_u32(FIRST_STAND_IN + place as u32);
    stand_in.filter(|_| !symbol.is_ascii_alphanumeric()).unwrap_or(symbol)
}

fn is_stand_in(character: char) -> bool {
    (FIRST_STAND_IN..FIRST_STAND_IN + Shape::MAX_SIDE as u32).contains(&character.into())
}

/// Whether a character is always a blank. `0` and `x` are blanks unless they are symbols.
#[inline]
pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '_' | '*' | '-' | '?')
}

/// Whether a character surely stands for a value, or else is `0`.
#[inline]
pub fn is_value(character: char) -> bool {
    character.is_ascii_digit() || is_stand_in(character)
}

/// Whether a character is a cell whatever its neighbours are. Letters may be prose.
#[inline]
pub fn is_cell(character: char) -> bool {
    is_value(character) || is_blank(character) || matches!(character, 'x' | 'X')
}

/// Whether a letter could be a symbol of a grid with this side.
pub fn is_symbol(letter: char, side: usize, options: &Options) -> bool {
    let is_own = |own: &[char]| own.iter().any(|symbol| symbol.eq_ignore_ascii_case(&letter));
    letter.is_ascii_alphabetic() && usize::from(letter.to_ascii_lowercase() as u8 - b'a') < side
        || options.symbols.as_ref().is_some_and(|symbols| is_own(symbols.characters()))
}

/// Whether a word of more than one character is a blank, as programs write it.
pub fn is_blank_word(word: &str) -> bool {
    matches!(
        word,
        "" | "-1"
            | ".."
            | "--"
            | "__"
            | "**"
            | "xx"
            | "XX"
            | "None"
            | "null"
            | "NULL"
            | "nil"
            | "nan"
            | "NaN"
            | "NA"
    )
}

/// The whole number that a word shows, as in `12`, `05`, `5.`, `5.0`, `5,0` or `5.00e+00`.
pub fn number(word: &str) -> Option<u32> {
    if !word.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    if let [first, rest @ .., b'e' | b'E', b'+', b'0', exponent @ (b'0' | b'1')] = word.as_bytes() {
        let decimals = rest.strip_prefix(b".").or(rest.is_empty().then_some(rest))?;
        let (ones, fraction) = decimals.split_at(usize::from(exponent - b'0').min(decimals.len()));
        let ones = ones.first().map_or(Some(0), |&digit| char::from(digit).to_digit(10))?;
        let value = u32::from(first - b'0') * if *exponent == b'1' { 10 } else { 1 } + ones;
        return fraction.iter().all(|&digit| digit == b'0').then_some(value);
    }
    let (whole, fraction) = word.split_once(['.', ',']).unwrap_or((word, ""));
    (whole.len() <= 2 && fraction.bytes().all(|byte| byte == b'0')).then(|| whole.parse().ok())?
}

/// Each character of a text as a cell.
pub fn each_character(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}
