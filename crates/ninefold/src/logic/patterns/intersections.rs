//! Pointing and claiming: a digit that is confined to where a box and a line cross.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Lock, Visit};
use crate::grid::HouseKind;
use crate::logic::Technique;
use crate::logic::board::{Board, Scope};
use crate::logic::finding::{Finding, Reason};
use crate::logic::layout::{Crossing, first, several, single};

/// All places of `digit` in `base` lie in `cover`, which has others.
struct Confined<'a> {
    kind: HouseKind,
    base: usize,
    cover: &'a Crossing,
    digit: usize,
}

impl Confined<'_> {
    fn lock(&self, board: &Board) -> Lock {
        let pointing = self.kind == HouseKind::Box;
        let technique = if pointing { Technique::Pointing } else { Technique::Claiming };
        let group = |house| [board.layout.group(house, self.digit)];
        Lock::new(technique, group(self.base), group(self.cover.house))
    }
}

fn search<T>(
    board: &Board,
    scope: Scope,
    mut visit: impl FnMut(Confined<'_>) -> ControlFlow<T>,
) -> ControlFlow<T> {
    use HouseKind::{Box, Column, Row};
    for (kind, cover_kind) in [(Box, Column), (Box, Row), (Column, Box), (Row, Box)] {
        for base in board.layout.houses_of_kind(kind).filter(|&base| scope.has_house(base)) {
            let inside = board.places_by_digit(base);
            for cover in board.layout.crossings(base, cover_kind) {
                let across = board.places_by_digit(cover.house);
                for (digit, (&inside, &across)) in inside.iter().zip(across).enumerate() {
                    if (inside & !cover.here == 0) & several(inside) & (across & !cover.there != 0)
                    {
                        visit(Confined { kind, base, cover, digit })?;
                    }
                }
            }
        }
    }
    Continue(())
}

pub fn locked(board: &Board, scope: Scope, visit: Visit<'_>) -> ControlFlow<Lock> {
    search(board, scope, |confined| visit(confined.lock(board)))
}

/// Pointing or claiming that leaves a hidden single in another house of the base's kind.
pub fn direct(board: &Board) -> Option<Finding> {
    let layout = board.layout;
    let found = search(board, Scope::ALL, |confined| {
        let others = layout.crossings(confined.cover.house, confined.kind);
        for other in others.iter().filter(|other| other.house != confined.base) {
            let group = layout.group(other.house, confined.digit);
            let outside = board.masks[group] & !other.there;
            if several(board.masks[group]) && single(outside) {
                let technique = match confined.kind {
                    HouseKind::Box => Technique::DirectPointing,
                    _ => Technique::DirectClaiming,
                };
                let candidate = layout.member(group, first(outside));
                let reason = Reason::Direct(confined.lock(board), group);
                return Break(Finding::placing(technique, candidate, reason));
            }
        }
        Continue(())
    });
    found.break_value()
}
