//! A puzzle restated as choices and the rules that bind them.
//!
//! A *choice* is a digit that may go in an open cell. A *rule* asks for exactly one of its choices:
//! a cell needs one digit, and a digit needs one place in a house. Every choice is in four rules.
//! The choices of a rule are the bits of a mask: digits for a cell, and places for a house.

use std::ops::Not;

use super::singles::Reduced;
use crate::grid::Shape;

/// Marks the mask of a rule that has its choice. With two bits, it never looks like a single.
pub(super) const SETTLED: u32 = 0b11 << 30;

/// The claim that a choice is taken, or that it is ruled out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    pub fn taken(choice: u16) -> Self {
        Self(choice << 1)
    }

    pub fn is_taken(self) -> bool {
        self.0 & 1 == 0
    }

    pub fn choice(self) -> usize {
        usize::from(self.0 >> 1)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The rules of a choice (its cell, row, column and box), and its bit in each.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub rules: [u16; 4],
    pub bits: [u8; 4],
}

impl Choice {
    #[inline(always)]
    pub fn places(self) -> [(usize, u32); 4] {
        std::array::from_fn(|kind| (usize::from(self.rules[kind]), 1 << self.bits[kind]))
    }
}

/// The part of a search that never changes.
pub(super) struct Cover {
    pub shape: Shape,
    pub choices: Vec<Choice>,
    /// The choices of each rule at the start: the cells come first, then [`Self::house_rule`].
    pub masks: Vec<u32>,
    /// The choice that each bit of each rule stands for.
    members: Vec<u16>,
}

impl Cover {
    pub fn new(puzzle: &Reduced) -> Self {
        let (shape, side, area) = (puzzle.shape, puzzle.shape.side(), puzzle.shape.area());
        let houses_of = &shape.geometry().houses_of;
        let mut masks = Vec::with_capacity(4 * area);
        masks.extend(puzzle.values.iter().map(|&value| SETTLED * u32::from(value != 0)));
        for held in &puzzle.held[..3 * side] {
            masks.extend((0..side).map(|digit| SETTLED * (held >> digit & 1)));
        }
        let choices = Vec::with_capacity(4 * puzzle.open.len());
        let mut cover = Self { shape, choices, masks, members: vec![0; 4 * area * side] };

        for &(cell, set) in &puzzle.open {
            let houses = houses_of[cell].map(usize::from);
            let (row, column) = (houses[0] as u8, (houses[1] - side) as u8);
            let (tall, wide) = (shape.box_rows() as u8, shape.box_columns() as u8);
            let in_box = row % tall * wide + column % wide;
            for digit in bits(set) {
                let [across, down, around] = houses.map(|house| cover.house_rule(house, digit));
                cover.add(Choice {
                    rules: [cell, across, down, around].map(|rule| rule as u16),
                    bits: [digit as u8, column, row, in_box],
                });
            }
        }
        cover
    }

    fn add(&mut self, choice: Choice) {
        for (rule, bit) in choice.rules.map(usize::from).into_iter().zip(choice.bits) {
            self.masks[rule] |= 1 << bit;
            self.members[rule * self.shape.side() + usize::from(bit)] = self.choices.len() as u16;
        }
        self.choices.push(choice);
    }

    /// The rule that `digit` has one place in `house`. Both are indices.
    pub fn house_rule(&self, house: usize, digit: usize) -> usize {
        self.shape.area() + house * self.shape.side() + digit
    }

    /// The claims that each of the choices in `mask` is the one that `rule` takes.
    #[inline(always)]
    pub fn members(&self, rule: usize, mask: u32) -> impl Iterator<Item = Literal> {
        let members = &self.members[rule * self.shape.side()..];
        bits(mask).map(move |bit| Literal::taken(members[bit]))
    }
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}
