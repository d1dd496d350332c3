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

/// The best guess in a band, with the band's name left at 0.
#[inline(always)]
pub(super) fn best_in<S: Simd, V: Vector<S>, const LINE: usize, const STEP: usize>(
    band: &Band<V, LINE, STEP>,
) -> Guesses<V> {
    let may = triads!(|line, part| any(band.triad(line, part)));
    let undecided = thrice!(|line| repeated(may[line]));
    let open = undecided[0] | undecided[1];
    // Three or more permutations put a digit in all three triads of some line.
    let loose = any(thrice!(|line| may[line][0] & may[line][1] & may[line][2]));

    let by_box = thrice!(|part| {
        let cells = thrice!(|line| band.triad(line, part));
        let crossing = thrice!(|cell| any(thrice!(|line| cells[line][cell])));
        thrice!(|line| {
            let lacks = any(thrice!(|cell| crossing[cell].without(cells[line][cell])));
            let narrows = lacks & may[line][part];
            (narrows, narrows.without(repeated(cells[line])))
        })
    });
    let narrowing = tally(triads!(|line, part| by_box[part][line].0));
    let solving = tally(triads!(|line, part| by_box[part][line].1));

    // Each criterion keeps the digits that meet it, if any do, and gives the key its next bit.
    let nothing = open.nothing();
    let (mut digits, mut key) = (open, open.min(1) << (MERIT_SHIFT + 7));
    let criteria =
        [!loose, narrowing[0], narrowing[1], narrowing[2], solving[0], solving[1], solving[2]];
    for (rank, criterion) in criteria.into_iter().enumerate() {
        let failed = (digits & criterion).simd_eq(0);
        digits = failed.select(digits, digits & criterion);
        key = failed.select(key, key | 1 << (MERIT_SHIFT + 6 - rank as u32));
    }
    let digit = digits ^ digits.without_lowest();

    // An open digit is undecided in one of the first two lines, and in one of its first two parts.
    let second_line = (digit & undecided[0]).simd_eq(0);
    let second_part = (digit & second_line.select(may[1][0], may[0][0])).simd_eq(0);
    let triad = (nothing | 2).only_where(second_line) | (nothing | 1).only_where(second_part);
    Guesses { key: key | triad, digit }
}
