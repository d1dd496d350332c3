//! Where to guess when the rules are stuck.
//!
//! A guess says that a digit is in a certain triad of a band, and its alternative says that it is
//! not. The best digit has two permutations left, so that both branches settle it for the band.
//! Among those, prefer one whose triads also *narrow the crossing bands*: they lack the digit in a
//! column of their box that still has it. On the hardest puzzles this takes 42 guesses, against 65
//! for the band with the fewest permutations and about 100 for the cell with the fewest candidates.

use fearless_simd::prelude::*;

use super::band::{Band, thrice, triads};
use super::vector::{Vector, any, repeated};

/// Each lane's best guess in one band or in several.
#[derive(Clone, Copy)]
pub(super) struct Guesses<V> {
    /// From the top: eight bits of merit, three that name the band, one for the line and one for
    /// the part. So the larger key is the better guess, and ties fall the same way in every form.
    pub key: V,
    /// One digit, or none if every digit of the band has its permutation.
    pub digit: V,
}

/// The triad in which to try a digit.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// Even for rows, odd for columns; half of it counts from the top or the left.
    pub band: usize,
    pub line: usize,
    part: usize,
}

/// The place of the band's name in a key.
pub(super) const BAND_SHIFT: u32 = 2;
const MERIT_SHIFT: u32 = 5;
/// The criteria for a good guess.
pub(super) const CRITERIA: usize = 7;
/// The criteria that repay their cost in a puzzle with many solutions.
pub(super) const QUICK_CRITERIA: usize = 1;

impl Guess {
    /// Decodes one lane of [`Guesses::key`].
    #[inline(always)]
    pub fn new(key: u16) -> Self {
        let key = usize::from(key);
        Self { band: key >> BAND_SHIFT & 7, line: key >> 1 & 1, part: key & 1 }
    }

    /// The positions along the line that lose the digit if the guess is right.
    #[inline(always)]
    pub fn outside(self) -> [usize; 6] {
        let spare = 3 - 3 * self.part;
        [spare, spare + 1, spare + 2, 6, 7, 8]
    }

    /// The positions along the line that lose the digit if the guess is wrong.
    #[inline(always)]
    pub fn inside(self) -> [usize; 3] {
        thrice!(|cell| 3 * self.part + cell)
    }
}

/// Adds three one-bit numbers for each digit: the ones and the twos.
#[inline(always)]
fn add<S: Simd, V: Vector<S>>(bits: [V; 3]) -> (V, V) {
    (bits[0] ^ bits[1] ^ bits[2], repeated(bits))
}

/// Counts the triads that have each digit, highest bit first.
/// A digit with two permutations is undecided in at most two triads of a line.
#[inline(always)]
fn tally<S: Simd, V: Vector<S>>(triads: [[V; 3]; 3]) -> [V; 3] {
    let lines = thrice!(|line| add(triads[line]));
    let (ones, carry) = add(thrice!(|line| lines[line].0));
    let (twos, fours) = add(thrice!(|line| lines[line].1));
    [fours | (twos & carry), twos ^ carry, ones]
}

/// What speaks for guessing on each digit of one band, by the first `WEIGHED` criteria.
#[derive(Clone, Copy)]
pub(super) struct Merits<V, const WEIGHED: usize> {
    /// The digits that have more than one permutation.
    open: V,
    /// The digits that meet each criterion, the weightiest first.
    criteria: [V; WEIGHED],
    /// An open digit is undecided in one of the first two lines, and there in one of the first two
    /// parts. These are the digits for which that is the first line, and the first part.
    first_line: V,
    first_part: V,
}

impl<V: Copy, const WEIGHED: usize> Merits<V, WEIGHED> {
    /// A value to overwrite.
    #[inline(always)]
    pub fn blank(any: V) -> Self {
        Self { open: any, criteria: [any; WEIGHED], first_line: any, first_part: any }
    }

    #[inline(always)]
    pub fn of<S: Simd, const LINE: usize, const STEP: usize>(band: &Band<V, LINE, STEP>) -> Self
    where
        V: Vector<S>,
    {
        let by_box = thrice!(|part| {
            let cells = thrice!(|line| band.triad(line, part));
            let crossing = thrice!(|cell| any(thrice!(|line| cells[line][cell])));
            thrice!(|line| {
                let may = any(cells[line]);
                let narrows = may & any(thrice!(|cell| crossing[cell].without(cells[line][cell])));
                (may, narrows, narrows.without(repeated(cells[line])))
            })
        });
        let may = triads!(|line, part| by_box[part][line].0);
        let narrowing = tally(triads!(|line, part| by_box[part][line].1));
        let solving = tally(triads!(|line, part| by_box[part][line].2));
        // Three or more permutations put a digit in all three triads of some line.
        let tight = !any(thrice!(|line| may[line][0] & may[line][1] & may[line][2]));
        let criteria: [V; CRITERIA] =
            [tight, narrowing[0], narrowing[1], narrowing[2], solving[0], solving[1], solving[2]];
        let first_line = repeated(may[0]);
        Self {
            open: first_line | repeated(may[1]),
            criteria: *criteria.first_chunk().expect("there are no more criteria"),
            first_line,
            first_part: (first_line & may[0][0]) | may[1][0].without(first_line),
        }
    }
}

/// The best guess in some bands, which are named by their places in the list.
#[inline(always)]
pub(super) fn best<S: Simd, V: Vector<S>, const BANDS: usize, const WEIGHED: usize>(
    bands: &[Merits<V, WEIGHED>; BANDS],
) -> Guesses<V> {
    let nothing = bands[0].open.nothing();
    let (mut digits, mut any_open) = ([nothing; BANDS], nothing);
    for (digits, band) in digits.iter_mut().zip(bands) {
        *digits = band.open;
        any_open |= band.open;
    }

    // Each criterion keeps the digits that meet it, if any do, and gives the merit its next bit.
    let mut merit = any_open.min(1);
    for criterion in 0..WEIGHED {
        let mut meeting = nothing;
        for (digits, band) in digits.iter().zip(bands) {
            meeting |= *digits & band.criteria[criterion];
        }
        // All ones where no digit meets it. A comparison would take twice as long to answer.
        let waived = nothing - (nothing + 1).saturating_sub(meeting);
        for (digits, band) in digits.iter_mut().zip(bands) {
            *digits &= band.criteria[criterion] | waived;
        }
        merit = merit + merit + 1 + waived;
    }

    let [mut name, mut chosen, mut first_line, mut first_part] = [nothing; 4];
    for (number, (&digits, band)) in digits.iter().zip(bands).enumerate() {
        let out = digits.simd_eq(0);
        name = out.select(name, nothing | (number as u16) << BAND_SHIFT);
        chosen = out.select(chosen, digits);
        first_line = out.select(first_line, band.first_line);
        first_part = out.select(first_part, band.first_part);
    }
    let digit = chosen ^ chosen.without_lowest();
    let (line, part) = (digit.without(first_line).min(1), digit.without(first_part).min(1));
    Guesses { key: merit << MERIT_SHIFT | name | line << 1 | part, digit }
}
