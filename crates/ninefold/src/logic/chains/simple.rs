//! Cycles and chains that do not branch, found breadth first from each candidate.

use super::links::{Links, Pass};
use super::net::{Net, Node};
use super::{Fact, increment};
use crate::logic::board::Board;
use crate::logic::finding::{Finding, Reason};
use crate::logic::{Rating, Technique};

/// Facts that are on and off in turn, each implied by the one before.
/// The last is the first again in a cycle, and its opposite in a chain.
pub struct Path(pub Vec<Fact>);

impl Path {
    pub fn is_cycle(&self) -> bool {
        self.0.first() == self.0.last()
    }

    pub fn size(&self) -> usize {
        self.0.len() - usize::from(self.is_cycle())
    }

    /// Each fact but the first, with the group through which it follows.
    pub fn links(&self, board: &Board) -> impl Iterator<Item = (Fact, usize)> {
        self.0.windows(2).filter_map(|pair| {
            let [from, to] = [0, 1].map(|end| board.layout.groups_of(pair[end].candidate));
            let carries = |group: usize| !pair[1].on || board.masks[group].count_ones() == 2;
            let seat = (0..4).find(|&seat| from[seat] == to[seat] && carries(to[seat]))?;
            Some((pair[1], to[seat]))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    /// From on back to on.
    Cycle,
    /// From on to off.
    Removal,
    /// From off to on.
    Placement,
}

#[derive(Clone, Copy)]
struct Query {
    start: usize,
    pass: Pass,
    goal: Goal,
}

/// Lower is better: twice the rating in tenths, then the size, then the pass.
type Rank = (u16, usize, Pass);

impl Query {
    fn technique(self) -> Technique {
        match (self.pass, self.goal) {
            (Pass::X, Goal::Cycle) => Technique::XCycle,
            (Pass::X, _) => Technique::XChain,
            (Pass::Y, _) => Technique::YCycle,
            (Pass::Mixed, Goal::Cycle) => Technique::Cycle,
            (Pass::Mixed, _) => Technique::Chain,
        }
    }

    fn rating(self, size: usize) -> Rating {
        self.technique().base().plus(increment(size))
    }

    fn rank(self, size: usize) -> Rank {
        let tenths = self.rating(size).tenths();
        // The scale ranks sums of floating-point numbers, and these two fall just short.
        let falls_short = self.technique() == Technique::XChain && matches!(tenths, 72 | 74);
        (2 * tenths - u16::from(falls_short), size, self.pass)
    }
}

/// An on node of the search tree.
#[derive(Clone, Copy)]
struct Visit {
    on: u16,
    /// The off node before it.
    via: u16,
    /// Where the on node before that is in the queue.
    parent: u16,
}

const ROOT: u16 = u16::MAX;

#[derive(Default)]
pub struct Search {
    queue: Vec<Visit>,
    seen: Vec<u32>,
    stamp: u32,
    every: bool,
    found: Vec<(Rank, Finding)>,
}

impl Search {
    /// The best step, or `every` step with the best first.
    pub fn run(&mut self, net: &Net, links: &Links, every: bool) -> Vec<Finding> {
        // What a cycle or a chain removes also has a chain of its own, from on to off.
        if !(0..net.len()).any(|candidate| links.is_doomed(candidate)) {
            return Vec::new();
        }
        self.seen.clear();
        self.seen.resize(net.len(), 0);
        (self.stamp, self.every) = (0, every);
        for pass in [Pass::X, Pass::Y, Pass::Mixed] {
            for start in 0..net.len() {
                let partners = links.partners(start).iter().filter(|hop| hop.is_in(pass));
                let mut search = |goal| self.search(net, links, Query { start, pass, goal });
                if partners.clone().any(|hop| links.agree(&[hop.via, hop.to])) {
                    search(Goal::Cycle);
                }
                if pass != Pass::Y && links.is_doomed(start) {
                    search(Goal::Removal);
                }
                if pass != Pass::Y && partners.clone().any(|hop| links.is_doomed(hop.to.into())) {
                    search(Goal::Placement);
                }
            }
        }
        let mut order: Vec<_> = self.found.iter().map(|(rank, _)| *rank).zip(0..).collect();
        order.sort_unstable();
        let mut found: Vec<_> = self.found.drain(..).map(|(_, finding)| Some(finding)).collect();
        order.into_iter().filter_map(|(_, place): (_, usize)| found[place].take()).collect()
    }

    fn is_wanted(&self, rank: Rank) -> bool {
        self.every || self.found.last().is_none_or(|(best, _)| rank < *best)
    }

    fn search(&mut self, net: &Net, links: &Links, query: Query) {
        let Query { start, pass, goal } = query;
        self.stamp += 1;
        self.queue.clear();
        if goal == Goal::Placement {
            for hop in links.partners(start).iter().filter(|hop| hop.is_in(pass)) {
                self.reach(Visit { on: hop.to, via: hop.via, parent: ROOT });
            }
        } else {
            self.reach(Visit { on: start as u16, via: ROOT, parent: ROOT });
        }
        let first_seat = usize::from(pass == Pass::X);
        let is_rival = |on: usize| {
            let (own, other) = (net.groups_of[start], net.groups_of[on]);
            on != start && (first_seat..4).any(|seat| own[seat] == other[seat])
        };
        let (mut level, mut size) =
            (0..self.queue.len(), if goal == Goal::Placement { 4 } else { 2 });
        while !level.is_empty() && self.is_wanted(query.rank(size)) {
            for place in level.clone() {
                let on = usize::from(self.queue[place].on);
                if goal == Goal::Removal && is_rival(on) {
                    return self.offer(net, query, self.path(place, &[Node::off(start)]));
                }
                for hop in links.hops(on).iter().filter(|hop| hop.is_in(pass)) {
                    if usize::from(hop.to) == start && goal != Goal::Removal {
                        let end = [Node::off(hop.via.into()), Node::on(start)];
                        if goal == Goal::Placement {
                            return self.offer(net, query, self.path(place, &end));
                        } else if !self.ancestry(place).any(|visit| visit.via == hop.via) {
                            self.offer(net, query, self.path(place, &end));
                        }
                    }
                    self.reach(Visit { on: hop.to, via: hop.via, parent: place as u16 });
                }
            }
            (level, size) = (level.end..self.queue.len(), size + 2);
        }
    }

    #[inline]
    fn reach(&mut self, visit: Visit) {
        if std::mem::replace(&mut self.seen[usize::from(visit.on)], self.stamp) != self.stamp {
            self.queue.push(visit);
        }
    }

    fn ancestry(&self, place: usize) -> impl Iterator<Item = &Visit> {
        std::iter::successors(self.queue.get(place), |it| self.queue.get(usize::from(it.parent)))
    }

    /// The nodes from the start to the visit at `place`, and then `end`.
    fn path(&self, place: usize, end: &[Node]) -> Vec<Node> {
        let mut nodes = Vec::with_capacity(32);
        for visit in self.ancestry(place) {
            nodes.push(Node::on(visit.on.into()));
            nodes.extend((visit.via != ROOT).then(|| Node::off(visit.via.into())));
        }
        nodes.reverse();
        nodes.extend(end);
        nodes
    }

    fn offer(&mut self, net: &Net, query: Query, nodes: Vec<Node>) {
        let size = nodes.len() - usize::from(query.goal == Goal::Cycle);
        let (rank, start) = (query.rank(size), net.board_candidate(query.start));
        let reason = || Reason::Path(Path(nodes.iter().map(|&node| net.fact(node)).collect()));
        let finding = match query.goal {
            _ if !self.is_wanted(rank) => return,
            Goal::Cycle => match cycle_victims(net, &nodes[1..]) {
                victims if victims.is_empty() => return,
                victims => Finding::removing(query.technique(), victims, reason()),
            },
            Goal::Removal => Finding::removing(query.technique(), vec![start], reason()),
            Goal::Placement => Finding::placing(query.technique(), start, reason()),
        };
        if !self.every {
            self.found.clear();
        }
        self.found.push((rank, finding.rated(query.rating(size))));
    }
}

/// The candidates outside the cycle's cells that see both an on and an off node of their digit.
fn cycle_victims(net: &Net, cycle: &[Node]) -> Vec<usize> {
    let groups = |node: &Node| net.groups_of[node.candidate()];
    let mut victims = Vec::new();
    for on in cycle.iter().filter(|node| node.is_on()) {
        for rival in net.house_rivals(on.candidate()).iter().map(|&rival| usize::from(rival)) {
            let own = net.groups_of[rival];
            let sees = |node: &Node| (1..4).any(|seat| groups(node)[seat] == own[seat]);
            if cycle.iter().step_by(2).any(sees)
                && cycle.iter().all(|node| groups(node)[0] != own[0])
                && !victims.contains(&net.board_candidate(rival))
            {
                victims.push(net.board_candidate(rival));
            }
        }
    }
    victims
}
