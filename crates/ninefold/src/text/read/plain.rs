//! The fast path: lines that hold 81 digits and dots go straight into a chunk's flat batch.
//!
//! It takes only lines that the general rules would read in the same way.

use std::sync::Arc;

use memchr::memchr3;

use super::csv::Header;
use super::{Chunk, MAX_PUZZLE_BYTES, Options};
use crate::grid::{Grid, Shape};
use crate::text::Symbols;

pub const CELLS: usize = 81;

/// Whether the options leave a plain line its usual meaning.
pub fn suits(options: &Options) -> bool {
    options.shape.is_none_or(|shape| shape == Shape::CLASSIC)
        && options.symbols.is_none_or(|symbols| symbols == Symbols::STANDARD)
}

/// The grid of a text that is 81 digits and dots, and nothing else.
#[inline]
pub fn plain_grid(text: &[u8]) -> Option<Grid> {
    decode(text.try_into().ok()?).map(|values| Grid::from_valid(Shape::CLASSIC, &values))
}

/// With the length fixed and no early exit, this compiles to a few vector instructions.
#[inline(always)]
fn decode(cells: &[u8; CELLS]) -> Option<[u8; CELLS]> {
    let mut values = [0; CELLS];
    let mut largest = 0;
    for (value, &byte) in values.iter_mut().zip(cells) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        largest = largest.max(*value);
    }
    (largest <= 9).then_some(values)
}

/// Moves lines from the front of `text`, which starts at line `first`, into the chunk until it has
/// `limit` records or a line is not plain. Gives the number of bytes taken.
pub fn take_lines(
    text: &[u8],
    first: u64,
    header: Option<&Arc<Header>>,
    chunk: &mut Chunk,
    limit: usize,
) -> usize {
    let mut rest = text;
    if !chunk.takes_plain(header) {
        return 0;
    }
    for line in (first..).take(limit - chunk.len()) {
        if header.is_none()
            && let Some((cells, after)) = rest.split_first_chunk()
            && let [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] = after
            && let Some(values) = decode(cells)
        {
            chunk.push_plain(&values, line, &[]);
            rest = after;
        } else if let Some((values, end)) = among_fields(rest, header.map(|header| &**header)) {
            chunk.push_plain(&values, line, &rest[..end]);
            rest = &rest[end + if rest[end..].starts_with(b"\r\n") { 2 } else { 1 }..];
        } else {
            break;
        }
    }
    text.len() - rest.len()
}

/// The values of a line in which the puzzle is one field, and where the line ends.
#[inline]
fn among_fields(text: &[u8], header: Option<&Header>) -> Option<([u8; CELLS], usize)> {
    let start = header.map_or_else(|| after_label(text), |header| start_of_column(text, header))?;
    let is_quoted = header.is_some() && text.get(start) == Some(&b'"');
    let (cells, after) = text[start + usize::from(is_quoted)..].split_first_chunk()?;
    let after = if is_quoted { after.strip_prefix(b"\"")? } else { after };
    let ends_field = match (*after.first()?, header) {
        (b'\n' | b'\r', _) => header.is_none() || start > 0,
        (next, Some(header)) => next == header.delimiter,
        (next, None) => b" \t,;:".contains(&next),
    };
    let end = text.len() - after.len() + end_of_row(after)?;
    (ends_field && end <= MAX_PUZZLE_BYTES).then_some((decode(cells)?, end))
}

/// Passes over a short number or hash at the start of a line, if there is one.
fn after_label(text: &[u8]) -> Option<usize> {
    let is_label = |byte: &&u8| byte.is_ascii_hexdigit() || **byte == b'.';
    match text.iter().take(14).take_while(is_label).count() {
        14 => Some(0),
        length => {
            b" \t,;:".contains(text.get(length)?).then_some(length + 1).filter(|_| length > 0)
        }
    }
}

fn start_of_column(text: &[u8], header: &Header) -> Option<usize> {
    let (mut column, mut is_quoted) = (0, false);
    for (at, &byte) in text.iter().enumerate() {
        match byte {
            _ if column == header.puzzle => return Some(at),
            b'\n' | b'\r' => return None,
            b'#' if at == 0 => return None,
            b'"' if is_quoted || at == 0 || text[at - 1] == header.delimiter => is_quoted ^= true,
            b'"' => return None,
            _ => column += usize::from(byte == header.delimiter && !is_quoted),
        }
    }
    None
}

/// The next line end, unless it lies within quotes.
#[inline]
fn end_of_row(text: &[u8]) -> Option<usize> {
    let (mut at, mut is_quoted) = (0, false);
    loop {
        at += memchr3(b'\n', b'\r', b'"', &text[at..])?;
        if text[at] != b'"' {
            return (!is_quoted).then_some(at);
        }
        (at, is_quoted) = (at + 1, !is_quoted);
    }
}
