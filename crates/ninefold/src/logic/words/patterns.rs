//! Sentences for the pattern techniques.

use super::{Narrator, list};
use crate::logic::Technique::{self, *};
use crate::logic::layout::Subject;
use crate::logic::patterns::{Aligned, Deadly, Escape, Lock, Wing};

/// The cells, houses and digits that some groups are about.
#[derive(Default)]
struct Subjects {
    cells: Vec<usize>,
    houses: Vec<usize>,
    digits: u32,
}

impl Narrator<'_> {
    pub(super) fn single(&mut self, technique: Technique, group: usize) -> String {
        self.highlight_group(group);
        let placed = self.layout.public(self.board.first_member(group));
        let (cell, digit) = (placed.cell, self.symbols.symbol(placed.digit));
        match self.pattern.houses.first() {
            Some(house) if technique == LastCell => {
                format!("The last empty cell of {house}, {cell}, must be {digit}.")
            }
            Some(house) => format!("In {house}, {digit} fits only in {cell}."),
            None => format!("Every digit but {digit} is ruled out in {cell}."),
        }
    }

    /// The reason of a lock, without what it removes.
    pub(super) fn lock(&mut self, lock: &Lock) -> String {
        lock.bases.iter().for_each(|&base| self.highlight_group(base));
        let (bases, covers) = (self.subjects(&lock.bases), self.subjects(&lock.covers));
        let (within, across) = (self.houses(&bases.houses), self.houses(&covers.houses));
        let digits = self.digits(bases.digits | covers.digits, "and");
        match lock.technique {
            Pointing | Claiming => {
                self.highlight_house(covers.houses[0]);
                let cells = list(&self.pattern.cells, "and");
                format!("In {within}, {digits} fits only in {cells}, which lie in {across}")
            }
            NakedPair | NakedTriple | NakedQuad => {
                self.highlight_house(covers.houses[0]);
                format!("In {across}, {} hold only {digits}", self.cells(&bases.cells, "and"))
            }
            HiddenPair | HiddenTriple | HiddenQuad => {
                format!("In {within}, {digits} fit only in {}", self.cells(&covers.cells, "and"))
            }
            _ => format!("In {within}, {digits} fits only where they cross {across}"),
        }
    }

    pub(super) fn direct(&mut self, lock: &Lock, group: usize, placed: Option<usize>) -> String {
        let (reason, single) = (self.lock(lock), self.subjects(&[group]));
        self.highlight_house(single.houses[0]);
        let (digit, house) = (self.digits(single.digits, "and"), self.houses(&single.houses));
        let cell = list(placed.map(|placed| self.layout.public(placed).cell), "and");
        format!("{reason}. That leaves {cell} as the only place for {digit} in {house}.")
    }

    pub(super) fn wing(&mut self, wing: &Wing) -> String {
        wing.cells.iter().for_each(|&cell| self.highlight_group(cell));
        let [own, a, b] = wing.cells.map(|cell| self.board.digits(cell));
        let [pivot, one, other] = wing.cells.map(|cell| self.cell(cell));
        let digit = self.digit(wing.digit);
        let [x, y] = [a, b].map(|pincer| self.digits(pincer & !(1 << wing.digit), "or"));
        let all = self.digits(own, "or");
        let holders = if own >> wing.digit & 1 == 1 { "three" } else { "two" };
        format!(
            "{pivot} is {all}. If it is {x}, {one} is {digit}, and if it is {y}, {other} is {digit}. \
             One of the {holders} is {digit}"
        )
    }

    /// The reason of a uniqueness step, without what it removes.
    pub(super) fn deadly(&mut self, deadly: &Deadly) -> String {
        let danger = match &deadly.ring {
            Some((cells, pair)) => {
                cells.iter().for_each(|&cell| self.highlight(self.board.among(cell, *pair)));
                let (cells, pair) = (self.cells(cells, "and"), self.digits(*pair, "and"));
                format!(
                    "If {cells} held only {pair}, the two could swap and give a second solution"
                )
            }
            None => {
                let extras = deadly.extras.iter().map(|&extra| {
                    let extra = self.layout.public(extra);
                    format!("{} in {}", self.symbols.symbol(extra.digit), extra.cell)
                });
                format!(
                    "Without {}, every empty cell would have two candidates and every missing digit \
                     two places in each house, which never gives just one solution",
                    list(extras, "and")
                )
            }
        };
        self.highlight(deadly.extras.iter().copied());
        let mut roof = Subjects::default();
        for &extra in &deadly.extras {
            super::add(&mut roof.cells, self.layout.cell_of(extra));
            roof.digits |= 1 << self.layout.digit_of(extra);
        }
        let either = self.cells(&roof.cells, "or");
        let safe = format!("{either} must be {}", self.digits(roof.digits, "or"));
        let mut set = |house: usize, cells: &[usize], digits: u32| {
            self.highlight_house(house);
            cells.iter().for_each(|&cell| self.highlight(self.board.among(cell, digits)));
            (self.layout.house(house), self.cells(cells, "and"), self.digits(digits, "and"))
        };
        let more = match &deadly.escape {
            Escape::OneCell | Escape::OneDigit => String::new(),
            Escape::Naked { house, cells, digits } => {
                let (house, cells, digits) = set(*house, cells, *digits);
                format!(". With {cells}, that uses up {digits} in {house}")
            }
            Escape::Hidden { house, cells, digits } => {
                let (house, cells, digits) = set(*house, cells, *digits);
                format!(". In {house}, that leaves only the other of them and {cells} for {digits}")
            }
            Escape::Locked { house, digit } => {
                let (house, _, digit) = set(*house, &[], 1 << digit);
                format!(", and the other must be the {digit} of {house}")
            }
        };
        format!("{danger}. Thus {safe}{more}")
    }

    pub(super) fn aligned(&mut self, aligned: &Aligned, outcome: &str) -> String {
        aligned.bases.iter().chain(&aligned.excluders).for_each(|&it| self.highlight_group(it));
        format!(
            "{} must leave a candidate for {}, which they {} see. \
             Trying each way to fill them shows that {outcome}.",
            self.cells(&aligned.bases, "and"),
            self.cells(&aligned.excluders, "and"),
            if aligned.bases.len() == 2 { "both" } else { "all" },
        )
    }

    fn subjects(&self, groups: &[usize]) -> Subjects {
        let mut subjects = Subjects::default();
        for &group in groups {
            match self.layout.subject(group) {
                Subject::Cell(cell) => subjects.cells.push(cell),
                Subject::Digit { house, digit } => {
                    super::add(&mut subjects.houses, house);
                    subjects.digits |= 1 << digit;
                }
            }
        }
        subjects
    }

    /// "box 4" or "rows 2 and 7".
    fn houses(&self, houses: &[usize]) -> String {
        match houses.iter().map(|&house| self.layout.house(house)).collect::<Vec<_>>()[..] {
            ref all @ [first, _, ..] => {
                format!("{}s {}", first.kind, list(all.iter().map(|it| it.number + 1), "and"))
            }
            ref one => list(one, "and"),
        }
    }
}
