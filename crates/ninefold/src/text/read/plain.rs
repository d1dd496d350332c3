//! The fast path: lines that hold 81 digits and dots go straight into a chunk's flat batch.
//!
//! It takes only lines that the general rules would read in the same way.

use std::sync::Arc;

use fearless_simd::{Simd, dispatch};
use memchr::memchr3;

use super::chunk::Source;
use super::csv::Header;
use super::{Chunk, MAX_PUZZLE_BYTES, Options};
use crate::grid::{Grid, Shape};
use crate::simd::level;
use crate::text::Symbols;
use crate::text::vectors::{CELLS, STRIDE, decode};

/// Whether the options leave a plain line its usual meaning.
pub fn suits(options: &Options) -> bool {
    options.shape.is_none_or(|shape| shape == Shape::CLASSIC)
        && options.symbols.is_none_or(|symbols| symbols == Symbols::STANDARD)
}

/// The grid of a text that is 81 digits and dots, and nothing else.
#[inline]
pub fn plain_grid(text: &[u8]) -> Option<Grid> {
    let (cells, mut values) = (text.try_into().ok()?, [0; CELLS]);
    let is_plain = dispatch!(level(), simd => decode_any(simd, cells, &mut values));
    is_plain.then(|| Grid::from_valid(Shape::CLASSIC, &values))
}

/// Decodes digits with any one kind of blank. With no digit, other blanks than dots are a rule.
#[inline(always)]
fn decode_any<S: Simd>(simd: S, cells: &[u8; CELLS], values: &mut [u8; CELLS]) -> bool {
    if decode(simd, cells, b'.', values) {
        return true;
    }
    let Some(&blank) = cells.iter().find(|cell| !cell.is_ascii_digit()) else { return false };
    b"_*-x".contains(&blank) && decode(simd, cells, blank, values) && *values != [0; CELLS]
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
    if text.len() <= CELLS || !chunk.takes(Shape::CLASSIC) {
        return 0;
    }
    let (room, row, start) = (limit - chunk.len(), chunk.rows.len(), chunk.text.len());
    if header.is_none() {
        let (count, bytes) =
            dispatch!(level(), simd => take_bare(simd, text, room, &mut chunk.values));
        if count > 0 {
            chunk.push_run(count, true, Source::Bare { line: first });
            return bytes;
        }
    }
    let bytes = dispatch!(level(), simd => take_rows(simd, text, room, header.map(|it| &**it), start, chunk));
    if bytes > 0 {
        chunk.text.extend_from_slice(&text[..bytes]);
        let source = Source::Rows { line: first, row, header: header.cloned() };
        chunk.push_run(chunk.rows.len() - row, true, source);
    }
    bytes
}

/// Decodes up to `room` lines of cells alone. Gives their number and their bytes.
#[inline(always)]
fn take_bare<S: Simd>(simd: S, text: &[u8], room: usize, values: &mut Vec<u8>) -> (usize, usize) {
    let (start, mut count, mut rest) = (values.len(), 0, text);
    'lines: while count < room && matches!(rest.get(CELLS), Some(b'\n' | b'\r')) {
        let end = values.len();
        values.resize(end + STRIDE.min(room - count) * CELLS, 0);
        for values in values[end..].as_chunks_mut().0 {
            let Some((cells, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) =
                rest.split_first_chunk()
            else {
                break 'lines;
            };
            if !decode_any(simd, cells, values) {
                break 'lines;
            }
            (count, rest) = (count + 1, after);
        }
    }
    values.truncate(start + count * CELLS);
    (count, text.len() - rest.len())
}

/// Decodes up to `room` lines with other fields, whose text will lie at `offset` in the chunk's.
/// Gives their bytes.
#[inline(always)]
fn take_rows<S: Simd>(
    simd: S,
    text: &[u8],
    room: usize,
    header: Option<&Header>,
    offset: usize,
    chunk: &mut Chunk,
) -> usize {
    let (mut start, mut values) = (0, [0; CELLS]);
    for _ in 0..room {
        let Some((cells, length)) = among_fields(&text[start..], header) else { break };
        if !decode_any(simd, cells, &mut values) {
            break;
        }
        chunk.values.extend_from_slice(&values);
        chunk.rows.push((offset + start) as u32..(offset + start + length) as u32);
        start += length + if text[start + length..].starts_with(b"\r\n") { 2 } else { 1 };
    }
    start
}

/// The cells of a line in which the puzzle is one field, and where the line ends.
#[inline(always)]
fn among_fields<'a>(text: &'a [u8], header: Option<&Header>) -> Option<(&'a [u8; CELLS], usize)> {
    let start = header.map_or_else(|| after_label(text), |header| start_of_column(text, header))?;
    let is_quoted = header.is_some() && text.get(start) == Some(&b'"');
    let (cells, after) = text[start + usize::from(is_quoted)..].split_first_chunk()?;
    let after = if is_quoted { after.strip_prefix(b"\"")? } else { after };
    let ends_field = match (*after.first()?, header) {
        (b'\n' | b'\r', _) => header.is_none() || start > 0,
        (next, Some(header)) => next == header.delimiter,
        (next, None) => b" \t,;:".contains(&next),
    };
    let end = text.len() - after.len() + ends_field.then(|| end_of_row(after))??;
    (end <= MAX_PUZZLE_BYTES).then_some((cells, end))
}

/// Passes over a short number or hash at the start of a line, if there is one.
fn after_label(text: &[u8]) -> Option<usize> {
    let is_label = |byte: &&u8| byte.is_ascii_hexdigit() || b"._*-x".contains(byte);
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
