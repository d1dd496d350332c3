//! Cycles and chains that do not branch, found breadth first from each candidate.

use super::links::{Hop, Links, Pass};
use super::net::{Net, Node};
use super::{Fact, increment};
use crate::logic::board::Board;
use crate::logic::finding::{Finding, Reason};
use crate::logic::layout::bits;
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

const GOALS: [Goal; 3] = [Goal::Cycle, Goal::Removal, Goal::Placement];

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

    /// The step that a path of this query gives, unless it is a cycle that removes nothing.
    fn finding(self, net: &Net, links: &Links, nodes: &[Node]) -> Option<Finding> {
        let (technique, start) = (self.technique(), net.board_candidate(self.start));
        let reason = || Reason::Path(Path(nodes.iter().map(|&node| net.fact(node)).collect()));
        match self.goal {
            Goal::Cycle => Some(cycle_victims(net, links, &nodes[1..]))
                .filter(|victims| !victims.is_empty())
                .map(|victims| Finding::removing(technique, victims, reason())),
            Goal::Removal => Some(Finding::removing(technique, vec![start], reason())),
            Goal::Placement => Some(Finding::placing(technique, start, reason())),
        }
    }
}

/// An on node of the search tree.
#[derive(Clone, Copy, Default)]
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
    path: Vec<Node>,
    every: bool,
    /// Unless `every` step is wanted, each is better than the one before.
    found: Vec<(Rank, Finding)>,
    /// For each goal, the largest size that is still wanted in this pass.
    limits: [usize; 3],
}

impl Search {
    /// The best step, or `every` step with the best first.
    pub fn run(&mut self, net: &Net, links: &Links, every: bool) -> Vec<Finding> {
        // What a cycle or a chain removes also has a chain of its own, from on to off.
        if !(0..net.len()).any(|candidate| links.is_doomed(candidate)) {
            return Vec::new();
        }
        self.queue.resize(net.len() + 1, Visit::default());
        self.seen.clear();
        self.seen.resize(net.len(), 0);
        (self.stamp, self.every) = (0, every);
        let starts: Vec<_> = (0..net.len()).map(|start| prospects(links, start)).collect();
        for pass in [Pass::X, Pass::Y, Pass::Mixed] {
            self.set_limits(pass);
            for (start, prospects) in starts.iter().enumerate() {
                for goal in bits((prospects >> (3 * pass as u8) & 7).into()) {
                    self.search(net, links, Query { start, pass, goal: GOALS[goal] });
                }
            }
        }
        if !every {
            return self
                .found
                .drain(..)
                .map(|(_, finding)| finding)
                .next_back()
                .into_iter()
                .collect();
        }
        let mut order: Vec<_> = self.found.iter().map(|(rank, _)| *rank).zip(0..).collect();
        order.sort_unstable();
        let mut found: Vec<_> = self.found.drain(..).map(|(_, finding)| Some(finding)).collect();
        order.into_iter().filter_map(|(_, place): (_, usize)| found[place].take()).collect()
    }

    fn set_limits(&mut self, pass: Pass) {
        self.limits = GOALS.map(|goal| match self.found.last().filter(|_| !self.every) {
            None => usize::MAX,
            Some((best, _)) => {
                let beats = |size: &usize| Query { start: 0, pass, goal }.rank(*size) < *best;
                (4..).step_by(2).take_while(beats).last().unwrap_or(0)
            }
        });
    }

    fn search(&mut self, net: &Net, links: &Links, query: Query) {
        let Query { start, pass, goal } = query;
        self.stamp += 1;
        let (mut len, mut size) = (0, 2);
        if goal == Goal::Placement {
            size = 4;
            for &hop in links.partners(start) {
                len = self.reach(len, hop, ROOT, pass);
            }
        } else {
            self.queue[0] = Visit { on: start as u16, via: ROOT, parent: ROOT };
            (self.seen[start], len) = (self.stamp, 1);
        }
        let first_seat = usize::from(pass == Pass::X);
        let is_rival = |on: usize| {
            let (own, other) = (net.groups_of[start], net.groups_of[on]);
            (first_seat..4).fold(false, |is, seat| is | (own[seat] == other[seat])) & (on != start)
        };
        let mut level = 0..len;
        while !level.is_empty() && size <= self.limits[goal as usize] {
            let is_last = size + 2 > self.limits[goal as usize];
            for place in level.clone() {
                let on = usize::from(self.queue[place].on);
                if goal == Goal::Removal && is_rival(on) {
                    return self.offer(net, links, query, place, start as u16);
                } else if goal == Goal::Removal && is_last {
                    continue;
                }
                for &hop in links.hops(on, pass) {
                    if usize::from(hop.to) == start && goal != Goal::Removal && hop.is_in(pass) {
                        if goal == Goal::Placement {
                            return self.offer(net, links, query, place, hop.via);
                        } else if on != start && self.ancestry(place).all(|it| it.via != hop.via) {
                            self.offer(net, links, query, place, hop.via);
                        }
                    }
                    len = self.reach(len, hop, place as u16, pass);
                }
            }
            (level, size) = (level.end..len, size + 2);
        }
    }

    /// Adds the end of a hop to the `len` visits of the queue if it is new, and gives the new length.
    #[inline]
    fn reach(&mut self, len: usize, hop: Hop, parent: u16, pass: Pass) -> usize {
        let seen = &mut self.seen[usize::from(hop.to)];
        let is_new = hop.is_in(pass) & (*seen != self.stamp);
        *seen = std::hint::select_unpredictable(is_new, self.stamp, *seen);
        self.queue[len] = Visit { on: hop.to, via: hop.via, parent };
        len + usize::from(is_new)
    }

    fn ancestry(&self, place: usize) -> impl Iterator<Item = &Visit> {
        std::iter::successors(self.queue.get(place), |it| self.queue.get(usize::from(it.parent)))
    }

    /// Considers the path to the visit at `place`, which then turns `last_off` off.
    fn offer(&mut self, net: &Net, links: &Links, query: Query, place: usize, last_off: u16) {
        let mut nodes = std::mem::take(&mut self.path);
        nodes.clear();
        nodes.extend((query.goal != Goal::Removal).then(|| Node::on(query.start)));
        nodes.push(Node::off(last_off.into()));
        for visit in self.ancestry(place) {
            nodes.push(Node::on(visit.on.into()));
            nodes.extend((visit.via != ROOT).then(|| Node::off(visit.via.into())));
        }
        nodes.reverse();
        let size = nodes.len() - usize::from(query.goal == Goal::Cycle);
        if size <= self.limits[query.goal as usize]
            && let Some(finding) = query.finding(net, links, &nodes)
        {
            self.found.push((query.rank(size), finding.rated(query.rating(size))));
            self.set_limits(query.pass);
        }
        self.path = nodes;
    }
}

/// The searches from `start` that could succeed: three bits for each pass, one for each goal.
fn prospects(links: &Links, start: usize) -> u16 {
    let bit = |pass: Pass, goal: Goal| 1 << (3 * pass as u8 + goal as u8);
    let chain = |goal| bit(Pass::X, goal) | bit(Pass::Mixed, goal);
    let mut prospects = if links.is_doomed(start) { chain(Goal::Removal) } else { 0 };
    for hop in links.partners(start) {
        let own = if hop.is_in(Pass::X) { Pass::X } else { Pass::Y };
        let passes = |goal| bit(own, goal) | bit(Pass::Mixed, goal);
        // A cycle ends with some partner, and what it removes is off whichever of the two is true.
        if links.agree(&[hop.via, hop.to]) {
            prospects |= passes(Goal::Cycle);
        }
        if links.is_doomed(hop.to.into()) {
            prospects |= passes(Goal::Placement) & chain(Goal::Placement);
        }
    }
    prospects
}

/// The candidates outside the cycle's cells that see both an on and an off node of their digit.
/// The cycle starts with an off node.
fn cycle_victims(net: &Net, links: &Links, cycle: &[Node]) -> Vec<usize> {
    let groups = |node: &Node| net.groups_of[node.candidate()];
    let mut victims = Vec::new();
    for on in cycle.iter().skip(1).step_by(2) {
        for rival in net.house_rivals(on.candidate()).iter().map(|&rival| usize::from(rival)) {
            let own = net.groups_of[rival];
            let sees = |node: &Node| (1..4).any(|seat| groups(node)[seat] == own[seat]);
            if links.is_doomed(rival)
                && cycle.iter().all(|node| groups(node)[0] != own[0])
                && cycle.iter().step_by(2).any(sees)
                && !victims.contains(&net.board_candidate(rival))
            {
                victims.push(net.board_candidate(rival));
            }
        }
    }
    victims
}
