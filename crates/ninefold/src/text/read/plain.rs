//! The fast path: lines that are spelled like the record before go straight into a flat batch.
//!
//! It takes only lines that the general rules would read in the same way.

use fearless_simd::{Simd, dispatch};

use super::characters::{MAX_PUZZLE_BYTES, MIN_PUZZLE_BYTES, has_one_shape};
use super::chunk::Chunk;
use super::family::{Family, SEPARATORS};
use super::fields::Roles;
use super::rules;
use super::source::ending;
use crate::grid::Shape;
use crate::simd::level;
use crate::text::vectors::{STRIDE, Spelling};
use crate::text::{Symbols, unusual_boxes};

const MAX_AREA: usize = Shape::MAX_SIDE.pow(2);

/// A run of plain lines, none of which can belong to the one before.
pub struct PlainLines<'a> {
    family: &'a Family,
    shape: Shape,
    symbols: Symbols,
    spelling: Spelling,
    /// What follows the cells to give their boxes, such as ` size=3x2`.
    size: String,
    /// Whether the lines have nothing else.
    is_bare: bool,
    pub is_full: bool,
}

impl<'a> PlainLines<'a> {
    /// The run that may start at the front of `text`.
    pub fn at(
        text: &[u8],
        (shape, symbols): (Shape, Symbols),
        roles: &Roles,
        family: &'a Family,
    ) -> Option<Self> {
        let is_square = shape.box_rows() == shape.box_columns();
        let may_give_boxes =
            family.roles().is_some_and(Roles::has_size) && !has_one_shape(shape.side());
        let is_special = roles.are_typed || !roles.options.rules.is_empty() || !shape.has_boxes();
        if matches!(family, Family::Unknown(_)) || is_special || may_give_boxes {
            return None;
        }
        let boxes = unusual_boxes(shape).filter(|_| roles.options.shape.is_none());
        let size = boxes.map_or(String::new(), |boxes| format!(" size={boxes}"));
        let end = text.get(shape.area() + size.len())?;
        let is_bare = family.roles().is_none() && b"\r\n".contains(end);
        let (start, _) = dispatch!(level(), simd => family.locate(simd, text, shape.area()))?;
        let cells = text.get(start..)?.get(..shape.area())?;
        let spelling = spelling(cells, shape.side(), &symbols)?;
        // Fields may hold the answer, or a full grid's puzzle. A full grid also shows its own boxes.
        let is_full = !cells.contains(&spelling.blank);
        if !is_bare && (is_full || roles.are_answers()) || is_full && !is_square {
            return None;
        }
        let run = Self { family, shape, symbols, spelling, size, is_bare, is_full };
        let (values, solution) = (&mut [0; MAX_AREA][..shape.area()], &mut [0; MAX_AREA]);
        dispatch!(level(), simd => run.line(simd, text, values, solution)).map(|_| run)
    }

    /// Moves up to `room` lines from the front of `text`, which starts at line `first`, into the
    /// chunk. Gives their bytes and their number.
    pub fn take(&self, text: &[u8], first: u64, chunk: &mut Chunk, room: usize) -> (usize, usize) {
        if !chunk.takes(self.shape) {
            return (0, 0);
        }
        let row = chunk.rows.len();
        let (bytes, count) = dispatch!(level(), simd => self.decode(simd, text, room, chunk));
        chunk.rows.truncate(row + count);
        chunk.text.extend_from_slice(if self.is_bare { &[] } else { &text[..bytes] });
        let rows = (!self.is_bare).then(|| (row, self.family.clone()));
        chunk.push_lines(count, first, self.symbols, rows);
        (bytes, count)
    }

    /// The last line of a run is left, since what follows may be its solution or its rule.
    #[inline(always)]
    fn decode<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        room: usize,
        chunk: &mut Chunk,
    ) -> (usize, usize) {
        let (area, first, offset) = (self.shape.area(), chunk.values.len(), chunk.text.len());
        let (mut count, mut start, mut last_start) = (0, 0, 0);
        let solution = &mut [0; MAX_AREA];
        'lines: while count <= room {
            let filled = chunk.values.len();
            chunk.values.resize(filled + STRIDE.min(room + 1 - count) * area, 0);
            for values in chunk.values[filled..].chunks_exact_mut(area) {
                let Some(length) = self.line(simd, &text[start..], values, solution) else {
                    break 'lines;
                };
                if !self.is_bare {
                    chunk.rows.push(offset + start..offset + start + length);
                }
                (count, last_start) = (count + 1, start);
                start += length + ending(&text[start + length..]);
            }
        }
        count = count.saturating_sub(1);
        chunk.values.truncate(first + count * area);
        (last_start, count)
    }

    /// Decodes the first line if it belongs to the run, and gives its length. Any `solution` is
    /// decoded too, into room that need not be cleared for each line.
    #[inline(always)]
    fn line<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        values: &mut [u8],
        solution: &mut [u8],
    ) -> Option<usize> {
        let (start, length) = if self.is_bare {
            (0, values.len() + self.size.len())
        } else {
            self.family.locate(simd, text, values.len())?
        };
        let (cells, rest) = text.get(start..)?.split_at_checked(values.len())?;
        let rest =
            if self.size.is_empty() { rest } else { rest.strip_prefix(self.size.as_bytes())? };
        let (blanks, side) = (self.spelling.decode(simd, cells, values)?, self.shape.side());
        // A map of regions has neighbours that are alike, and a blank for each cell of region 0.
        let is_no_map = match self.is_full {
            true => {
                blanks == 0
                    && !values[..side].windows(2).any(|pair| pair[0] == pair[1])
                    && (side != 16 || has_square_boxes(values))
            }
            false => blanks > side,
        };
        let shows_alphabet = usize::from(self.spelling.largest[0]) < side || values.contains(&1);
        (is_no_map && shows_alphabet).then_some(())?;
        let is_alone = match self.family {
            _ if self.is_bare => matches!(rest, [b'\n' | b'\r', ..]),
            Family::Loose => self.is_only_remark(
                simd,
                text.get(text.len() - rest.len()..length)?,
                values,
                solution,
            ),
            _ => true,
        };
        (is_alone && length <= MAX_PUZZLE_BYTES).then_some(length)
    }

    /// Whether the rest of a line has only short words, after at most the solution of its values.
    #[inline(always)]
    fn is_only_remark<S: Simd>(
        &self,
        simd: S,
        rest: &[u8],
        values: &[u8],
        solution: &mut [u8],
    ) -> bool {
        let Some((separator, rest)) = rest.split_first() else { return true };
        let solution = &mut solution[..values.len()];
        let fits = |all, (&given, &value): (&u8, &u8)| all & ((given == 0) | (given == value));
        let is_solved = rest.len() >= values.len()
            && self.spelling.decode(simd, &rest[..values.len()], solution) == Some(0)
            && values.iter().zip(&*solution).fold(true, fits);
        let rest = if is_solved { &rest[values.len()..] } else { rest };
        let is_short = |word: &[u8]| {
            word.len() < MIN_PUZZLE_BYTES
                && !matches!(word, b"size" | b"rules")
                && word.iter().all(|it| it.is_ascii_graphic() && !b"+\\<\"".contains(it))
        };
        let has_only_words = || {
            rest.split(|it| SEPARATORS.contains(it) || *it == b'=').all(is_short)
                && !rules::is_in_text(rest)
        };
        SEPARATORS.contains(separator) && (rest.is_empty() || has_only_words())
    }
}

/// Whether a full 16x16 has no digit twice in a 4x4 box. Otherwise it may have other boxes.
#[inline(always)]
fn has_square_boxes(values: &[u8]) -> bool {
    values.chunks_exact(64).all(|band| {
        let mut boxes = [0_u32; 4];
        band.iter().enumerate().for_each(|(at, value)| boxes[at / 4 % 4] |= 1 << value);
        boxes == [0x1_fffe; 4]
    })
}

/// The spelling of lines that have these symbols, and the same blank as some cells.
fn spelling(cells: &[u8], side: usize, symbols: &Symbols) -> Option<Spelling> {
    let stranger = cells.iter().find(|&&cell| !symbols.characters().contains(&cell.into()));
    let blank = *stranger.unwrap_or(&b'.');
    // In a large grid, `x` may be a letter's other case.
    (b".0_*-".contains(&blank) || blank == b'x' && side <= 9).then_some(())?;
    // Large values tell a puzzle from a mask or from marks, and the last symbol tells its alphabet.
    let least = if side <= 9 && *symbols == Symbols::STANDARD { side / 2 + 1 } else { side };
    Some(Spelling { ranges: symbols.ranges?, blank, largest: [least as u8, side as u8] })
}
