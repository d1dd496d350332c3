//! The undecided candidates of a board and their groups, renumbered without gaps.

use super::Fact;
use crate::logic::board::Board;
use crate::logic::layout::several;

/// A candidate of the net, on or off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node(u16);

impl Node {
    #[inline]
    pub fn on(candidate: usize) -> Self {
        Self(2 * candidate as u16 + 1)
    }

    #[inline]
    pub fn off(candidate: usize) -> Self {
        Self(2 * candidate as u16)
    }

    #[inline]
    pub fn candidate(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Many short lists in one buffer.
pub struct Lists<T> {
    pub items: Vec<T>,
    bounds: Vec<u32>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { items: Vec::new(), bounds: Vec::new() }
    }
}

impl<T> Lists<T> {
    pub fn clear(&mut self) {
        self.items.clear();
        self.bounds.clear();
        self.bounds.push(0);
    }

    /// Makes a list of the items that were added since the last call.
    #[inline]
    pub fn close(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }

    #[inline]
    pub fn get(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}

/// A group's *tally* is the sum of `MEMBER + candidate` over its members. It tells their number,
/// and when that is one, which it is.
pub const MEMBER: u32 = 1 << 20;

#[derive(Default)]
pub struct Net {
    /// Changes whenever the net does.
    pub version: u64,
    masks: Vec<u32>,
    /// The board's number for each candidate.
    candidates: Vec<u16>,
    /// The reverse of `candidates`.
    numbers: Vec<u16>,
    /// The board's number for each group. Cells come first.
    groups: Vec<u16>,
    pub cell_count: usize,
    /// For each candidate: its cell, its box, its row and its column.
    pub groups_of: Vec<[u16; 4]>,
    pub tallies: Vec<u32>,
    members: Lists<u16>,
    rivals: Lists<u16>,
}

impl Net {
    /// Mirrors a board on which no single is waiting: a candidate that is alone in one of its groups
    /// is alone in all of them.
    pub fn update(&mut self, board: &Board) {
        if self.masks == board.masks {
            return;
        }
        self.version += 1;
        self.masks.clone_from(&board.masks);
        let area = board.layout.area;
        self.numbers.resize(area * board.layout.side, 0);
        self.candidates.clear();
        for cell in (0..area).filter(|&cell| several(board.digits(cell))) {
            for candidate in board.members(cell) {
                self.numbers[candidate] = self.candidates.len() as u16;
                self.candidates.push(candidate as u16);
            }
        }
        self.groups_of.resize(self.len(), [0; 4]);
        self.groups.clear();
        self.tallies.clear();
        self.members.clear();
        for (quarter, seat) in [0, 1, 3, 2].into_iter().enumerate() {
            for group in quarter * area..(quarter + 1) * area {
                if several(board.masks[group]) {
                    self.add_group(board, group, seat);
                }
            }
            if quarter == 0 {
                self.cell_count = self.groups.len();
            }
        }
        self.list_rivals();
    }

    fn add_group(&mut self, board: &Board, group: usize, seat: usize) {
        let mut tally = 0;
        for member in board.members(group).map(|member| self.numbers[member]) {
            self.groups_of[usize::from(member)][seat] = self.groups.len() as u16;
            self.members.items.push(member);
            tally += MEMBER + u32::from(member);
        }
        self.members.close();
        self.groups.push(group as u16);
        self.tallies.push(tally);
    }

    fn list_rivals(&mut self) {
        self.rivals.clear();
        for (candidate, groups) in self.groups_of.iter().enumerate() {
            for (seat, &group) in groups.iter().enumerate() {
                for &other in self.members.get(group.into()) {
                    let listed = seat > 1 && self.groups_of[usize::from(other)][1] == groups[1];
                    if usize::from(other) != candidate && !listed {
                        self.rivals.items.push(other);
                    }
                }
            }
            self.rivals.close();
        }
    }

    /// The number of candidates.
    #[inline]
    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    #[inline]
    pub fn members(&self, group: usize) -> &[u16] {
        self.members.get(group)
    }

    /// The other candidates of the cell, then the digit's other places in box, row and column.
    #[inline]
    pub fn rivals(&self, candidate: usize) -> &[u16] {
        self.rivals.get(candidate)
    }

    /// The [`rivals`](Self::rivals) in other cells.
    #[inline]
    pub fn house_rivals(&self, candidate: usize) -> &[u16] {
        let cell = self.groups_of[candidate][0];
        &self.rivals(candidate)[(self.tallies[usize::from(cell)] / MEMBER) as usize - 1..]
    }

    /// The other member of `group`, if it has just `candidate` and one more.
    #[inline]
    pub fn partner(&self, group: u16, candidate: usize) -> Option<usize> {
        let rest = self.tallies[usize::from(group)] - MEMBER - candidate as u32;
        (rest < 2 * MEMBER).then(|| (rest - MEMBER) as usize)
    }

    /// The board's number for a candidate of the net.
    #[inline]
    pub fn board_candidate(&self, candidate: usize) -> usize {
        self.candidates[candidate].into()
    }

    /// The net's number for a candidate of the board.
    #[inline]
    pub fn number(&self, board_candidate: usize) -> usize {
        self.numbers[board_candidate].into()
    }

    #[inline]
    pub fn board_group(&self, group: usize) -> usize {
        self.groups[group].into()
    }

    #[inline]
    pub fn fact(&self, node: Node) -> Fact {
        Fact { candidate: self.board_candidate(node.candidate()), on: node.is_on() }
    }
}
