//! Following an assumption to its depth: when it runs dry, other techniques supply lemmas.

use std::hash::BuildHasher;
use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::forcing::Form;
use super::net::{Net, Node};
use super::trace::{Cause, Lemma, Trace};
use super::{Chains, Depth, Halt, Proof, Rule};
use crate::Watch;
use crate::logic::board::{Board, Scope};
use crate::logic::finding::{Effect, Reason};
use crate::logic::mask::bits;
use crate::logic::patterns::{Lock, intersections, subsets};

/// The board as it is under an assumption, and the searches that run on it.
pub struct Nest {
    board: Board,
    chains: Chains,
}

impl Chains {
    /// Fills the trace of `assumption`. With `narrate`, its lemmas keep their own proofs.
    pub(super) fn follow(
        &mut self,
        board: &Board,
        assumption: Node,
        depth: Depth,
        narrate: bool,
        watch: &Watch,
    ) -> Result<(), Halt> {
        watch.check()?;
        let (net, trace) = (&self.net, &mut self.traces[assumption.index()]);
        self.tallies.clone_from(&net.tallies);
        trace.begin(net, assumption);
        trace.spread(net, &mut self.tallies, depth);
        if depth >= Depth::Patterns && trace.clash().is_none() {
            let nest = self.nest.get_or_insert_with(|| {
                Box::new(Nest { board: board.clone(), chains: Self::new(self.shape) })
            });
            nest.board.copy(board);
            let mut helper = Helper { real: board, net, trace, nest, narrate, watch };
            helper.run(&mut self.tallies, depth, &mut self.budget)?;
        }
        trace.is_ready = true;
        charge(&mut self.budget, trace.offs().len() + net.len() / 16)
    }
}

fn charge(budget: &mut u64, work: usize) -> Result<(), Halt> {
    *budget = budget.saturating_sub(work as u64);
    if *budget == 0 { Err(Halt::Spent) } else { Ok(()) }
}

struct Helper<'a> {
    real: &'a Board,
    net: &'a Net,
    trace: &'a mut Trace,
    nest: &'a mut Nest,
    narrate: bool,
    watch: &'a Watch,
}

impl Helper<'_> {
    fn run(&mut self, tallies: &mut [u32], depth: Depth, budget: &mut u64) -> Result<(), Halt> {
        // The real board has none of the four patterns, or no chain would be needed.
        let (mut unsearched, mut deleted) = ([Scope::NONE; 4], 0);
        while self.trace.clash().is_none() && deleted < self.trace.offs().len() {
            let fresh = self.trace.offs()[deleted..].iter();
            let fresh = fresh.map(|&off| self.net.board_candidate(off.into()));
            fresh.clone().for_each(|candidate| self.nest.board.remove(candidate));
            let touched = Scope::of(self.real.layout, fresh);
            unsearched.iter_mut().for_each(|scope| scope.widen(touched));
            deleted = self.trace.offs().len();

            charge(budget, self.real.layout.area * if depth > Depth::Patterns { 32 } else { 4 })?;
            let _helped = self.patterns(&mut unsearched) || self.chains(depth, budget)?;
            self.trace.spread(self.net, tallies, depth);
        }
        Ok(())
    }

    /// Uses every instance of the first pattern that has any, and says whether one had.
    fn patterns(&mut self, unsearched: &mut [Scope; 4]) -> bool {
        let (board, mut locks) = (&self.nest.board, Vec::new());
        for (pattern, scope) in unsearched.iter_mut().enumerate() {
            let scope = std::mem::replace(scope, Scope::NONE);
            let visit = &mut |lock: Lock| {
                locks.push(lock);
                Continue(())
            };
            let _ = match pattern {
                0 => intersections::locked(board, scope, visit),
                1 => subsets::hidden(board, scope, 2, visit),
                2 => subsets::naked(board, scope, 2, visit),
                _ => subsets::fish(board, scope, 2, visit),
            };
            if !locks.is_empty() {
                break;
            }
        }
        let known = self.trace.offs().len();
        for lock in locks {
            let victims = lock.victims(&self.nest.board);
            let mut premises = self.deletions(&lock.bases);
            premises.retain(|&it| !lock.in_cover(self.real.layout.groups_of(it)));
            let rule = self.narrate.then(|| Rule::Lock(lock));
            self.add(Lemma { size: 0, fingerprint: 0, rule }, &premises, &victims);
        }
        self.trace.offs().len() > known
    }

    fn chains(&mut self, depth: Depth, budget: &mut u64) -> Result<bool, Halt> {
        Ok(match depth {
            Depth::SimpleChains => self.simple(),
            Depth::StaticChains => self.simple() || self.forcing(Depth::Static, budget)?,
            Depth::DynamicChains => self.forcing(Depth::Dynamic, budget)?,
            Depth::NestedChains => {
                self.forcing(Depth::Dynamic, budget)?
                    || self.forcing(Depth::SimpleChains, budget)?
            }
            _ => false,
        })
    }

    fn simple(&mut self) -> bool {
        let known = self.trace.offs().len();
        for finding in self.nest.chains.simple_chains(&self.nest.board, true) {
            let (Reason::Path(path), board) = (&finding.reason, &self.nest.board) else { continue };
            let Some(victims) = self.news(&finding.effect) else { continue };
            let relied = path.links(board).filter(|(fact, _)| fact.on || path.is_cycle());
            let groups: Vec<_> = relied.map(|(_, group)| group).collect();
            let lemma = Lemma {
                size: path.size(),
                fingerprint: FxBuildHasher.hash_one(&path.0),
                rule: self.narrate.then(|| Rule::Chain(Arc::new(Proof::of_path(path, board)))),
            };
            self.add(lemma, &self.deletions(&groups), &victims);
        }
        self.trace.offs().len() > known
    }

    fn forcing(&mut self, depth: Depth, budget: &mut u64) -> Result<bool, Halt> {
        let (known, Nest { board, chains }) = (self.trace.offs().len(), &mut *self.nest);
        chains.budget = *budget;
        let arguments = chains.arguments(board, Scope::ALL, depth, true, self.watch);
        *budget = chains.budget;
        for argument in arguments? {
            let effect = argument.finding(&self.nest.chains.net).effect;
            let Some(victims) = self.news(&effect) else { continue };
            let Nest { board, chains } = &mut *self.nest;
            let Chains { net, traces, walker, .. } = chains;
            let (mut groups, mut fingerprint) = (Vec::new(), 0);
            if let Form::Cell(group) | Form::Region(group) = argument.form {
                groups.push(group);
            }
            for (trace, end) in argument.ends(net, traces) {
                for &node in walker.walk(net, trace, end) {
                    fingerprint = FxBuildHasher.hash_one((fingerprint, net.fact(node)));
                    if let Cause::Last(group) = trace.cause(node) {
                        groups.push(group);
                    }
                }
            }
            let proof = self.narrate.then(|| chains.prove(board, argument, self.watch));
            let rule = proof.transpose()?.map(|proof| Rule::Chain(Arc::new(proof)));
            let lemma = Lemma { size: argument.size, fingerprint, rule };
            self.add(lemma, &self.deletions(&groups), &victims);
        }
        Ok(self.trace.offs().len() > known)
    }

    /// What an inner step removes, unless all of that is off already.
    fn news(&self, effect: &Effect) -> Option<Vec<usize>> {
        let board = &self.nest.board;
        let is_new = |&it: &usize| !self.trace.knows(Node::off(self.net.number(it)));
        let victims: Vec<_> = match effect {
            Effect::Remove(victims) => victims.iter().copied().filter(is_new).collect(),
            Effect::Place(placed) => {
                let others = board.members(board.layout.cell_of(*placed)).filter(|it| it != placed);
                others.filter(is_new).collect()
            }
        };
        (!victims.is_empty()).then_some(victims)
    }

    /// The members that the assumption has cost these groups.
    fn deletions(&self, groups: &[usize]) -> Vec<usize> {
        let lost = |&group: &usize| {
            let positions = bits(self.real.masks[group] & !self.nest.board.masks[group]);
            positions.map(move |position| self.real.layout.member(group, position))
        };
        groups.iter().flat_map(lost).collect()
    }

    /// A step that owes nothing to the assumption does not count.
    fn add(&mut self, lemma: Lemma, premises: &[usize], victims: &[usize]) {
        let number = |&candidate: &usize| self.net.number(candidate);
        if !premises.is_empty() {
            self.trace.add_lemma(lemma, premises.iter().map(number), victims.iter().map(number));
        }
    }
}
