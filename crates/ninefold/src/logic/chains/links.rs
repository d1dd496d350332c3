//! The links of a net, and everything that each candidate turns off through them.
//!
//! The second is a matrix of bits and takes a few microseconds. It says exactly which candidates
//! start a chain, so that the searches, which must go node by node, try no others.

use super::net::{Lists, Net};

/// The kinds of links that a search may use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pass {
    /// No links within a cell.
    X = 1,
    /// From off to on only within a cell.
    Y = 2,
    Mixed = 4,
}

/// `from` turns `via` off, which turns `to` on.
#[derive(Clone, Copy)]
pub struct Hop {
    from: u16,
    pub via: u16,
    pub to: u16,
    passes: u8,
}

impl Hop {
    #[inline]
    pub fn is_in(self, pass: Pass) -> bool {
        self.passes & pass as u8 != 0
    }
}

/// A set of this many candidates fits two vector registers, and most nets.
const WIDTH: usize = 256;
type Block = [u64; WIDTH / 64];

#[derive(Default)]
pub struct Links {
    version: u64,
    len: usize,
    /// For each candidate, the hops that start with it being off. Their `from` means nothing.
    partners: Lists<Hop>,
    hops: Lists<Hop>,
    /// Block `b` of what candidate `c` turns off is at `b * len + c`.
    reach: Vec<Block>,
}

impl Links {
    pub fn update(&mut self, net: &Net) {
        if self.version != net.version {
            (self.version, self.len) = (net.version, net.len());
            self.list_partners(net);
            self.list_hops(net);
            self.close(net);
        }
    }

    fn list_partners(&mut self, net: &Net) {
        self.partners.clear();
        for (candidate, groups) in net.groups_of.iter().enumerate() {
            let in_box = net.partner(groups[1], candidate);
            for (seat, &group) in groups.iter().enumerate() {
                let partner = net.partner(group, candidate);
                if let Some(to) = partner.filter(|_| seat < 2 || partner != in_box) {
                    let passes =
                        Pass::Mixed as u8 | if seat == 0 { Pass::Y } else { Pass::X } as u8;
                    let hop = Hop { from: 0, via: candidate as u16, to: to as u16, passes };
                    self.partners.items.push(hop);
                }
            }
            self.partners.close();
        }
    }

    fn list_hops(&mut self, net: &Net) {
        self.hops.clear();
        for (from, groups) in (0..).zip(&net.groups_of) {
            for &via in net.rivals(from.into()) {
                for &hop in self.partners.get(via.into()).iter().filter(|hop| hop.to != from) {
                    let in_cell = net.groups_of[usize::from(via)][0] == groups[0];
                    let passes = hop.passes & !(u8::from(in_cell) * Pass::X as u8);
                    self.hops.items.push(Hop { from, passes, ..hop });
                }
            }
            self.hops.close();
        }
    }

    fn close(&mut self, net: &Net) {
        let len = self.len;
        self.reach.clear();
        self.reach.resize(len.div_ceil(WIDTH) * len, Block::default());
        for candidate in 0..len {
            for rival in net.rivals(candidate).iter().map(|&rival| usize::from(rival)) {
                self.reach[rival / WIDTH * len + candidate][rival % WIDTH / 64] |=
                    1 << (rival % 64);
            }
        }
        for rows in self.reach.chunks_exact_mut(len.max(1)) {
            let hops = &self.hops.items;
            while spread(rows, hops.iter()) && spread(rows, hops.iter().rev()) {}
        }
    }

    #[inline]
    pub fn partners(&self, candidate: usize) -> &[Hop] {
        self.partners.get(candidate)
    }

    /// The hops from `candidate`, in the order in which their nodes are derived.
    #[inline]
    pub fn hops(&self, candidate: usize) -> &[Hop] {
        self.hops.get(candidate)
    }

    /// Whether `candidate` turns itself off.
    #[inline]
    pub fn is_doomed(&self, candidate: usize) -> bool {
        let block = &self.reach[candidate / WIDTH * self.len + candidate];
        block[candidate % WIDTH / 64] >> (candidate % 64) & 1 == 1
    }

    /// Whether some candidate is turned off by each of `starts`.
    #[inline]
    pub fn agree(&self, starts: &[u16]) -> bool {
        self.reach.chunks_exact(self.len).any(|rows| {
            let common = starts.iter().fold([!0; WIDTH / 64], |common: Block, &start| {
                std::array::from_fn(|word| common[word] & rows[usize::from(start)][word])
            });
            common != Block::default()
        })
    }
}

/// Gives each candidate the reach of those it hops to, and says whether any grew.
fn spread<'a>(rows: &mut [Block], hops: impl Iterator<Item = &'a Hop>) -> bool {
    let mut gained = Block::default();
    for hop in hops {
        let (reach, own) = (rows[usize::from(hop.to)], &mut rows[usize::from(hop.from)]);
        gained = std::array::from_fn(|word| gained[word] | reach[word] & !own[word]);
        *own = std::array::from_fn(|word| own[word] | reach[word]);
    }
    gained != Block::default()
}
