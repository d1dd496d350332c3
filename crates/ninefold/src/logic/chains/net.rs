//! The undecided candidates of a board, renumbered without gaps, with their groups and rivals.
//!
//! Nested chains build thousands of nets for one step. The loops here therefore write first and
//! then decide whether to keep, which spares them branches that no processor could predict.

use super::Fact;
use crate::logic::board::Board;
use crate::logic::layout::Layout;
use crate::logic::lists::Lists;
use crate::logic::mask::several;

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

/// A group's *tally* is the sum of `MEMBER + candidate` over its members. It tells their number,
/// and when that is one, which it is.
pub const MEMBER: u32 = 1 << 20;

const ABSENT: u16 = u16::MAX;

#[derive(Default)]
pub struct Net {
    /// Changes whenever the net does.
    pub version: u64,
    masks: Vec<u32>,
    side: usize,
    /// The board's number for each candidate.
    candidates: Vec<u16>,
    /// The reverse of `candidates`.
    numbers: Vec<u16>,
    /// For each candidate: the groups of its cell, its box, its row and its column.
    pub groups_of: Vec<[u16; 4]>,
    pub tallies: Vec<u32>,
    /// For each group, space for `side` members.
    members: Vec<u16>,
    rivals: Lists<u16>,
}

impl Net {
    /// Mirrors a board on which no single is waiting: a candidate that is alone in one of its groups
    /// is alone in all of them.
    pub fn update(&mut self, board: &Board) {
        if self.masks != board.masks {
            self.version += 1;
            self.masks.clone_from(&board.masks);
            self.side = board.layout.side;
            self.number_candidates(board);
            self.list_members();
            self.list_rivals(board.layout);
        }
    }

    fn number_candidates(&mut self, board: &Board) {
        let layout = board.layout;
        self.numbers.resize(layout.area * layout.side, ABSENT);
        self.candidates.resize(self.numbers.len(), 0);
        let (mut len, candidates) = (0, &mut self.candidates[..]);
        for (cell, numbers) in self.numbers.chunks_exact_mut(layout.side).enumerate() {
            let digits = if several(board.digits(cell)) { board.digits(cell) } else { 0 };
            for (digit, number) in numbers.iter_mut().enumerate() {
                let is_left = digits >> digit & 1;
                *number = len as u16 | (is_left as u16).wrapping_sub(1);
                candidates[len] = layout.candidate(cell, digit) as u16;
                len += is_left as usize;
            }
        }
        self.candidates.truncate(len);
        self.groups_of.clear();
        let groups = |&it: &u16| layout.seats[usize::from(it)].map(|seat| seat.within);
        self.groups_of.extend(self.candidates.iter().map(groups));
    }

    fn list_members(&mut self) {
        self.tallies.clear();
        self.tallies.resize(self.masks.len(), 0);
        self.members.resize(self.masks.len() * self.side, 0);
        let (tallies, members) = (&mut self.tallies[..], &mut self.members[..]);
        for (candidate, groups) in (0..).zip(&self.groups_of) {
            for group in groups.map(usize::from) {
                members[group * self.side + (tallies[group] / MEMBER) as usize] = candidate;
                tallies[group] += MEMBER + u32::from(candidate);
            }
        }
    }

    fn list_rivals(&mut self, layout: &Layout) {
        self.rivals.clear();
        for (number, &candidate) in (0..).zip(&self.candidates) {
            let (cell, digit) =
                (layout.cell_of(candidate.into()), layout.digit_of(candidate.into()));
            let (side, peers) = (self.side, &layout.peers[cell]);
            let (first, count) = (self.members[cell * side], self.tallies[cell] / MEMBER);
            self.rivals.push(side + peers.len(), |rivals| {
                for (other, rival) in (first..).zip(&mut rivals[..side - 1]) {
                    *rival = other + u16::from(other >= number);
                }
                peers.iter().fold(count as usize - 1, |len, &peer| {
                    let rival = self.numbers[usize::from(peer) * side + digit];
                    rivals[len] = rival;
                    len + usize::from(rival != ABSENT)
                })
            });
        }
    }

    /// The number of candidates.
    #[inline]
    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    #[inline]
    pub fn members(&self, group: usize) -> &[u16] {
        &self.members[group * self.side..][..(self.tallies[group] / MEMBER) as usize]
    }

    /// The other candidates of the cell, then the digit's other places in box, row and column.
    #[inline]
    pub fn rivals(&self, candidate: usize) -> &[u16] {
        self.rivals.get(candidate)
    }

    /// The [`rivals`](Self::rivals) in other cells.
    #[inline]
    pub fn house_rivals(&self, candidate: usize) -> &[u16] {
        &self.rivals(candidate)[self.cell_rival_count(candidate)..]
    }

    #[inline]
    pub fn cell_rival_count(&self, candidate: usize) -> usize {
        (self.tallies[usize::from(self.groups_of[candidate][0])] / MEMBER) as usize - 1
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
    pub fn fact(&self, node: Node) -> Fact {
        Fact { candidate: self.board_candidate(node.candidate()), on: node.is_on() }
    }
}
