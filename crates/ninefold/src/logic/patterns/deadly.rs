//! What unique loops and the bivalue universal grave have in common.
//!
//! Both are patterns that would allow a second solution, were it not for a few *extra*
//! candidates. In a proper puzzle one extra is therefore true.

use std::ops::ControlFlow::{Break, Continue};

use super::sets::Choices;
use crate::logic::board::Board;
use crate::logic::mask::bits;

pub struct Deadly {
    /// The cells and the two digits of a loop. A grave, which takes the whole grid, has none.
    pub ring: Option<(Vec<usize>, u32)>,
    pub extras: Vec<usize>,
    pub escape: Escape,
}

/// How "one extra is true" removes candidates. These are the usual types 1 to 4.
pub enum Escape {
    /// The extras are all in one cell.
    OneCell,
    /// The extras are all one digit.
    OneDigit,
    /// The true extra completes a naked set with these cells.
    Naked { house: usize, cells: Vec<usize>, digits: u32 },
    /// The loop's digits take only one of its two cells here, which completes a hidden set.
    Hidden { house: usize, cells: Vec<usize>, digits: u32 },
    /// One of the two cells with extras must hold this digit.
    Locked { house: usize, digit: usize },
}

impl Escape {
    pub fn type_number(&self) -> u8 {
        match self {
            Self::OneCell => 1,
            Self::OneDigit => 2,
            Self::Naked { .. } | Self::Hidden { .. } => 3,
            Self::Locked { .. } => 4,
        }
    }
}

/// The first useful naked set of `size` in which the `extra` digits stand for one cell and the
/// rest are among `others`. Each extra digit must be in one of those, or be `excused`.
pub fn naked_set(
    board: &Board,
    house: usize,
    others: &[usize],
    size: usize,
    extra: u32,
    excused: u32,
) -> Option<(Escape, Vec<usize>)> {
    let masks = others.iter().map(|&cell| board.digits(cell)).enumerate();
    let found = Choices::new(size, masks.clone()).search(size - 1, extra, |taken, digits| {
        let held = bits(taken).fold(excused, |held, it| held | board.digits(others[it]));
        let rest = masks.clone().filter(|(it, _)| taken >> it & 1 == 0);
        let victims: Vec<_> = rest.flat_map(|(it, _)| board.among(others[it], digits)).collect();
        if extra & !held != 0 || victims.is_empty() {
            return Continue(());
        }
        let cells = bits(taken).map(|it| others[it]).collect();
        Break((Escape::Naked { house, cells, digits }, victims))
    });
    found.break_value()
}
