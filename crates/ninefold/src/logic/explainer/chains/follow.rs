//! Filling traces. Those of a nested search are slow and all needed, so threads share them.

use std::iter;
use std::sync::Mutex;

use rayon::prelude::*;

use super::nested::Nest;
use super::net::{Net, Node};
use super::reach::Reach;
use super::trace::Trace;
use super::{Chains, Depth};
use crate::logic::board::Board;
use crate::logic::budget::{Halt, Meter};
use crate::runs::thread_count;

/// What all the traces of one search have in common.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub board: &'a Board,
    pub net: &'a Net,
    /// It is up to date only if the depth has inner chains.
    pub reach: &'a Reach,
    pub depth: Depth,
    /// Whether lemmas keep their own proofs.
    pub narrate: bool,
}

/// The buffers in which one thread fills traces.
#[derive(Default)]
pub struct Follower {
    tallies: Vec<u32>,
    nest: Option<Box<Nest>>,
}

impl Follower {
    fn follow(
        &mut self,
        search: Search<'_>,
        assumption: Node,
        trace: &mut Trace,
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        let Search { board, net, depth, narrate, .. } = search;
        let left = meter.left();
        self.tallies.clone_from(&net.tallies);
        let is_begun = |(version, before)| version == net.version && depth.continues(before);
        if trace.followed.take().is_some_and(is_begun) && !narrate && trace.clash().is_none() {
            trace.offs().iter().for_each(|&off| net.deduct(off, &mut self.tallies));
        } else {
            trace.begin(net, assumption);
            trace.spread(net, &mut self.tallies, depth);
        }
        if depth >= Depth::Patterns && trace.clash().is_none() {
            let nest = self.nest.get_or_insert_with(|| Box::new(Nest::new(board)));
            nest.help(search, trace, &mut self.tallies, meter)?;
        }
        trace.followed = Some((net.version, depth));
        trace.finish();
        meter.charge(trace.offs().len() + net.len() / 16)?;
        trace.cost = (left - meter.left()) as usize;
        Ok(())
    }
}

impl Chains {
    /// Fills the trace of `assumption`. With `narrate`, its lemmas keep their own proofs.
    pub(super) fn follow(
        &mut self,
        board: &Board,
        assumption: Node,
        depth: Depth,
        narrate: bool,
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        let (net, reach) = (&self.net, &self.links.reach);
        let search = Search { board, net, reach, depth, narrate };
        self.follower.follow(search, assumption, &mut self.traces[assumption.index()], meter)
    }

    /// Fills every trace that no other stands in for. Work that a budget counts stays on one thread,
    /// which stops where it ends.
    pub(super) fn follow_all(
        &mut self,
        board: &Board,
        depth: Depth,
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        let (net, reach) = (&self.net, &self.links.reach);
        let search = Search { board, net, reach, depth, narrate: false };
        let is_needed = |node: Node| node.is_on() || net.partner(node.candidate(), true).is_none();
        let waiting = Mutex::new(net.nodes().zip(&mut self.traces).filter(|it| is_needed(it.0)));
        let next = || waiting.lock().expect("taking a trace cannot panic").next();
        let work = |follower: &mut Follower, meter: &mut Meter<'_>| {
            iter::from_fn(next)
                .try_for_each(|(it, trace)| follower.follow(search, it, trace, meter))
        };
        if !meter.is_free() || thread_count() == 1 {
            return work(&mut self.follower, meter);
        }
        self.crew.resize_with(thread_count(), Follower::default);
        self.crew.par_iter_mut().try_for_each(|it| work(it, &mut Meter::free(meter.watch)))
    }
}
