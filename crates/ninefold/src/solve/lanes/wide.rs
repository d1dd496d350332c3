//! The form for many grids: one vector for each cell, and one lane for each grid.
//!
//! The rules need no shuffle here. But one grid's cells are then 81 vectors apart, which makes it
//! slow to save or load, so between rounds the board is transposed into blocks of eight cells.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::band::{Band, Columns, Rows};
use super::form::{Form, Round};
use super::guess::{BAND_SHIFT, Guess, Guesses, best_in};
use super::rules::{LINE_SUM, missing, narrow, smallest, sum};
use super::vector::{ALL, BLOCK, Sets, Values, Vector, transposed, values_of};

/// The 81st cell is left over from the blocks, and stays in its lane.
const LAST: usize = 80;

pub(super) struct Wide<S, V> {
    simd: S,
    exact: bool,
    /// Between rounds, vector `8g + s % 8` holds cells `8g..8g + 8` of seat `s` in block `s / 8`.
    board: [V; 81],
    guesses: Guesses<V>,
}

/// Switches between the layout of a round and the one between rounds.
#[simd]
fn transpose<S: Simd, V: Vector<S>>(_: S, board: &mut [V; 81]) {
    for group in board.as_chunks_mut().0 {
        *group = transposed(*group);
    }
}

/// Narrows three parallel bands, and returns the digits that have no place in one of them.
#[simd]
fn sweep<S: Simd, V: Vector<S>, const LINE: usize, const STEP: usize>(
    simd: S,
    board: &mut [V; 81],
) -> V {
    let mut homeless = V::splat(simd, 0);
    for number in 0..3 {
        homeless |= narrow(&mut Band::<V, LINE, STEP>::of(board, number));
    }
    homeless
}

#[simd]
fn best_guesses<S: Simd, V: Vector<S>>(simd: S, board: &mut [V; 81]) -> Guesses<V> {
    let mut best = Guesses { key: V::splat(simd, 0), digit: V::splat(simd, 0) };
    for number in 0..3 {
        let both = [best_in(&Rows::of(board, number)), best_in(&Columns::of(board, number))];
        for (direction, guesses) in both.into_iter().enumerate() {
            let key = guesses.key | ((2 * number + direction) as u16) << BAND_SHIFT;
            best.key = best.key.max(key);
            best.digit = best.key.simd_eq(key).select(guesses.digit, best.digit);
        }
    }
    best
}

/// The seats in which every house has every digit.
#[simd]
fn covered<S: Simd, V: Vector<S>>(simd: S, board: &mut [V; 81]) -> u64 {
    let mut lacking = V::splat(simd, 0);
    for number in 0..3 {
        lacking |= missing(&Rows::of(board, number));
        lacking |= missing(&Columns::of(board, number));
    }
    lacking.empty_lanes()
}

impl<S: Simd, V: Vector<S>> Wide<S, V> {
    #[inline(always)]
    fn read(&self, seat: usize, sets: &mut Sets) {
        let seat = seat % V::LEN;
        for (group, block) in sets.as_chunks_mut().0.iter_mut().enumerate() {
            *block = self.board[group * BLOCK + seat % BLOCK].block(seat / BLOCK);
        }
        sets[LAST] = self.board[LAST][seat];
    }
}

impl<S: Simd, V: Vector<S>> Form<S> for Wide<S, V> {
    const SEATS: usize = V::LEN;
    type Saved = Sets;
    const BLANK: Sets = [0; 81];

    #[inline(always)]
    fn new(simd: S, exact: bool) -> Self {
        let all = V::splat(simd, ALL);
        Self { simd, exact, board: [all; 81], guesses: Guesses { key: all, digit: all } }
    }

    #[inline(always)]
    fn load(&mut self, seat: usize, sets: &Sets) {
        let seat = seat % V::LEN;
        for (group, block) in sets.as_chunks().0.iter().enumerate() {
            self.board[group * BLOCK + seat % BLOCK].set_block(seat / BLOCK, *block);
        }
        self.board[LAST][seat] = sets[LAST];
    }

    #[inline(always)]
    fn restore(&mut self, seat: usize, saved: &Sets) {
        self.load(seat, saved);
    }

    #[inline(always)]
    fn round(&mut self, taken: u64) -> Round {
        let (simd, board) = (self.simd, &mut self.board);
        transpose(simd, board);
        sweep::<S, V, 9, 1>(simd, board);
        sweep::<S, V, 1, 9>(simd, board);
        let early = if self.exact { Some(sum(board)) } else { None };
        let homeless = sweep::<S, V, 9, 1>(simd, board);
        let before = match early {
            Some(sum) => sum,
            None => sum(board),
        };
        let homeless = homeless | sweep::<S, V, 1, 9>(simd, board);
        let after = sum(board);

        let dead = taken & (!homeless.empty_lanes() | smallest(board).empty_lanes());
        let full = taken & !dead & after.simd_eq(9 * LINE_SUM).to_bitmask();
        let solved = if full == 0 { 0 } else { full & covered(simd, board) };
        let mut stuck = taken & !dead & !full & after.simd_eq(before).to_bitmask();
        if stuck != 0 {
            self.guesses = best_guesses(simd, board);
            stuck &= !self.guesses.digit.empty_lanes();
        }
        transpose(simd, board);
        Round { dead: dead | (full & !solved), solved, stuck }
    }

    #[inline(always)]
    fn split(&mut self, seat: usize, other: &mut Sets) {
        let (guess, digit) = (Guess::new(self.guesses.key[seat]), self.guesses.digit[seat]);
        let line = guess.band / 2 * 3 + guess.line;
        let (first, step) = if guess.band % 2 == 0 { (9 * line, 1) } else { (line, 9) };
        self.read(seat, other);
        for position in guess.outside() {
            let cell = first + step * position;
            let (vector, lane) = match cell {
                LAST => (LAST, seat),
                _ => (cell - cell % BLOCK + seat % BLOCK, seat - seat % BLOCK + cell % BLOCK),
            };
            self.board[vector][lane] &= !digit;
        }
        for position in guess.inside() {
            other[first + step * position] &= !digit;
        }
    }

    #[inline(always)]
    fn solution(&self, seat: usize) -> Values {
        let mut sets = Self::BLANK;
        self.read(seat, &mut sets);
        values_of(self.simd, &sets)
    }
}
