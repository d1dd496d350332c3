//! Pointing and claiming: a digit that is confined to where a box and a line cross.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Lock, Visit};
use crate::grid::{HouseKind, Shape};
use crate::logic::Technique;
use crate::logic::board::{Board, Scope};
use crate::logic::finding::{Finding, Reason};
use crate::logic::layout::Crossing;
use crate::logic::mask::{bits, first, repeated, several, single};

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

/// No line crosses more boxes.
const MOST_SEGMENTS: usize = Shape::MAX_SIDE / 2;

/// The digits in each *segment*, the cells that a line shares with a box.
struct Segments {
    digits: [[u32; MOST_SEGMENTS]; 2 * Shape::MAX_SIDE],
    /// For each line, the digits that are in several of its segments.
    spread: [u32; 2 * Shape::MAX_SIDE],
}

impl Segments {
    #[inline]
    fn fill(&mut self, board: &Board) {
        let (layout, shape) = (board.layout, board.layout.shape);
        for line in 0..2 * layout.side {
            let sides = (shape.box_rows(), shape.box_columns());
            let (length, count) = if line < layout.side { sides } else { (sides.1, sides.0) };
            let segments = layout.cell_list(layout.side + line).chunks(length);
            for (digits, cells) in self.digits[line].iter_mut().zip(segments) {
                *digits = cells.iter().fold(0, |digits, &cell| digits | board.digits(cell.into()));
            }
            self.spread[line] = repeated(self.digits[line][..count].iter().copied());
        }
    }

    #[inline]
    fn at(&self, crossing: &Crossing) -> u32 {
        self.digits[crossing.line][crossing.segment]
    }
}

fn search<T>(
    board: &Board,
    scope: Scope,
    mut visit: impl FnMut(Confined<'_>) -> ControlFlow<T>,
) -> ControlFlow<T> {
    use HouseKind::{Box, Column, Row};
    let layout = board.layout;
    let mut segments = Segments { digits: [[0; _]; _], spread: [0; _] };
    segments.fill(board);
    let mut in_boxes = [[0; Shape::MAX_SIDE]; 2];
    for (kind, cover_kind) in [(Box, Column), (Box, Row), (Column, Box), (Row, Box)] {
        let in_boxes = &mut in_boxes[usize::from(kind == Row || cover_kind == Row)];
        for base in layout.houses_of_kind(kind) {
            let covers = layout.crossings(base, cover_kind);
            if kind == Box {
                in_boxes[base] = repeated(covers.iter().map(|cover| segments.at(cover)));
            }
            for cover in covers.iter().filter(|_| scope.has_house(base)) {
                let (in_box, in_line) =
                    (in_boxes[base.min(cover.house)], segments.spread[cover.line]);
                let confined = if kind == Box { in_line & !in_box } else { in_box & !in_line };
                for digit in bits(segments.at(cover) & confined) {
                    if several(board.places(base, digit)) {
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
