//! Naked sets, hidden sets and fish: one idea, seen along the three axes of the grid.
//!
//! Each has a complement in the same house or digit. Only the smaller of the two is looked for.

use std::ops::ControlFlow::{self, Break, Continue};

use super::sets::Choices;
use super::{Lock, Visit};
use crate::grid::HouseKind;
use crate::logic::Technique::*;
use crate::logic::board::{Board, Scope};
use crate::logic::finding::{Finding, Reason};
use crate::logic::mask::{bits, first, several, single};

/// The houses in `scope` that have at least `room` empty cells.
fn houses(board: &Board, scope: Scope, room: usize) -> impl Iterator<Item = usize> {
    board.layout.houses().filter(move |&house| scope.has_house(house) && board.room(house) >= room)
}

/// `size` cells of a house that hold only as many digits.
pub fn naked(board: &Board, scope: Scope, size: usize, visit: Visit<'_>) -> ControlFlow<Lock> {
    let (layout, technique) = (board.layout, [NakedPair, NakedTriple, NakedQuad][size - 2]);
    for house in houses(board, scope, 2 * size) {
        let masks = layout.cells(house).map(|cell| board.digits(cell)).enumerate();
        Choices::new(size, masks).search(size, 0, |positions, digits| {
            if bits(digits).all(|digit| board.places(house, digit) & !positions == 0) {
                return Continue(());
            }
            let cells = bits(positions).map(|position| layout.cell_at(house, position));
            visit(Lock::new(technique, cells, bits(digits).map(|it| layout.group(house, it))))
        })?;
    }
    Continue(())
}

/// `size` digits that have only as many places in a house.
pub fn hidden(board: &Board, scope: Scope, size: usize, visit: Visit<'_>) -> ControlFlow<Lock> {
    for house in houses(board, scope, 2 * size + 1) {
        let masks = board.places_by_digit(house).iter().copied().enumerate();
        Choices::new(size, masks).search(size, 0, |digits, positions| {
            let mut cells = bits(positions).map(|position| board.layout.cell_at(house, position));
            if cells.all(|cell| board.digits(cell) & !digits == 0) {
                return Continue(());
            }
            visit(hidden_lock(board, house, digits, positions, size))
        })?;
    }
    Continue(())
}

/// A hidden set that leaves another digit with one place in the house.
pub fn direct_hidden(board: &Board, scope: Scope, size: usize) -> Option<Finding> {
    let (layout, technique) = (board.layout, [DirectHiddenPair, DirectHiddenTriple][size - 2]);
    houses(board, scope, size + 1).find_map(|house| {
        let masks = board.places_by_digit(house).iter().copied().enumerate();
        let found = Choices::new(size, masks.clone()).search(size, 0, |digits, positions| {
            let is_left = |&(_, places): &(_, u32)| several(places) && single(places & !positions);
            let Some((digit, places)) = masks.clone().find(is_left) else { return Continue(()) };
            let group = layout.group(house, digit);
            let reason = Reason::Direct(hidden_lock(board, house, digits, positions, size), group);
            let candidate = layout.member(group, first(places & !positions));
            Break(Finding::placing(technique, candidate, reason))
        });
        found.break_value()
    })
}

fn hidden_lock(board: &Board, house: usize, digits: u32, positions: u32, size: usize) -> Lock {
    Lock::new(
        [HiddenPair, HiddenTriple, HiddenQuad][size - 2],
        bits(digits).map(|digit| board.layout.group(house, digit)),
        bits(positions).map(|position| board.layout.cell_at(house, position)),
    )
}

/// `size` lines in which a digit lies in only as many crossing lines.
pub fn fish(board: &Board, scope: Scope, size: usize, visit: Visit<'_>) -> ControlFlow<Lock> {
    use HouseKind::{Column, Row};
    let (layout, technique) = (board.layout, [XWing, Swordfish, Jellyfish][size - 2]);
    let placed = |digit| {
        usize::from(board.values.iter().map(|&it| u8::from(it == digit as u8 + 1)).sum::<u8>())
    };
    let digits =
        (0..layout.side).filter(|&it| scope.has_digit(it) && placed(it) + 2 * size <= layout.side);
    let digits = digits.fold(0, |digits, digit| digits | 1 << digit);
    for kinds in [[Column, Row], [Row, Column]] {
        let [bases, covers] = kinds.map(|kind| layout.houses_of_kind(kind));
        let mut found = Vec::new();
        for digit in bits(digits) {
            let masks = bases.clone().map(|line| board.places(line, digit)).enumerate();
            let _ = Choices::new(size, masks).search::<()>(size, 0, |lines, crossed| {
                if bits(crossed).any(|it| board.places(covers.start + it, digit) & !lines != 0) {
                    found.push((lines, digit, crossed));
                }
                Continue(())
            });
        }
        // The scale orders fish by their lines first and their digit second.
        while let Some(next) = (0..found.len()).min_by_key(|&it| found[it]) {
            let (lines, digit, crossed) = found.swap_remove(next);
            let groups = |lines, start| bits(lines).map(move |it| layout.group(start + it, digit));
            visit(Lock::new(technique, groups(lines, bases.start), groups(crossed, covers.start)))?;
        }
    }
    Continue(())
}
