//! Chains: arguments that assume something about a candidate and follow what it implies.
//!
//! A *node* says that a candidate is on (true) or off (false). An on node turns its *rivals*, the
//! other members of its groups, off. An off node turns the last member of a group on.
//!
//! - [`net`] renumbers the candidates that are left, and [`links`] finds what each one implies.
//! - [`simple`] grows a [`tree`] to find the chains that do not branch, and the [`cycles`].
//! - [`trace`] follows one assumption, and [`nested`] helps it along with other techniques.
//! - [`forcing`] compares the traces, and [`proof`] spells out the argument that won.

mod cycles;
mod forcing;
mod links;
mod nested;
mod net;
mod proof;
mod simple;
mod trace;
mod tree;

pub use forcing::Argument;
pub use proof::{Fact, Inference, Plan, Proof, Rule};
pub use simple::Path;

use super::board::{Board, Scope};
use super::finding::Finding;
use super::{Rating, Technique};
use crate::grid::Shape;
use crate::{Stopped, Watch};

/// The work that forcing chains may do for one puzzle, in nodes. It lasts a second or two.
/// Without it, a large grid or a hard puzzle of candidates could take days.
const BUDGET: u64 = 300_000_000;
/// On a grid up to 9x9 with no more candidates than this, the scale is followed to its end whatever
/// it costs. A puzzle of givens is well below by the time that it needs a forcing chain.
const CLASSIC_CANDIDATES: usize = 320;

/// How far a forcing chain follows an assumption.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Within one digit.
    Nishio,
    /// Along the links that the grid has now.
    Static,
    /// Also along the links that its own removals make.
    Dynamic,
    /// Also through pointing, claiming, pairs and X-wings.
    Patterns,
    /// Also through simple chains.
    SimpleChains,
    /// Also through static forcing chains.
    StaticChains,
    /// Through those patterns and dynamic chains.
    DynamicChains,
    /// Also through chains of depth `SimpleChains`.
    NestedChains,
}

impl Depth {
    pub const fn base(self) -> Rating {
        Technique::Nishio.base().plus(5 * self as usize)
    }
}

/// Why a search ended without an answer.
pub enum Halt {
    Stopped,
    /// The budget for this puzzle is used up.
    Spent,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// The tenths that a chain of `size` nodes adds to its rating: one for each of the limits
/// 6, 8, 10, 14, 18, 26, ... that it passes.
fn increment(size: usize) -> usize {
    (0..).take_while(|step| size > 2 + ((4 + step % 2 * 2) << (step / 2))).count()
}

/// The chain searches, with the buffers that they share.
pub struct Chains {
    shape: Shape,
    net: net::Net,
    links: links::Links,
    simple: simple::Search,
    /// For each node, what assuming it implies.
    traces: Vec<trace::Trace>,
    tallies: Vec<u32>,
    walker: trace::Walker,
    nest: Option<Box<nested::Nest>>,
    /// What is left of the [`BUDGET`].
    budget: u64,
}

impl Chains {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            net: Default::default(),
            links: Default::default(),
            simple: Default::default(),
            traces: Vec::new(),
            tallies: Vec::new(),
            walker: Default::default(),
            nest: None,
            budget: BUDGET,
        }
    }

    pub fn renew_budget(&mut self) {
        self.budget = BUDGET;
    }

    pub fn best_simple(&mut self, board: &Board) -> Option<Finding> {
        self.simple_chains(board, false).pop()
    }

    /// The best step of this depth, given that no easier technique finds one.
    pub fn best_forcing(
        &mut self,
        board: &Board,
        scope: Scope,
        depth: Depth,
        watch: &Watch,
    ) -> Result<Option<Finding>, Halt> {
        self.net.update(board);
        let search = |it: &mut Self| it.arguments(board, scope, depth, false, watch);
        let is_classic = self.shape.side() <= 9 && self.net.len() <= CLASSIC_CANDIDATES;
        let best = match self.budget {
            0 => Err(Halt::Spent),
            _ if is_classic => self.free_of_charge(search),
            _ => search(self),
        };
        Ok(best?.pop().map(|argument| argument.finding(&self.net)))
    }

    fn free_of_charge<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let budget = std::mem::replace(&mut self.budget, u64::MAX);
        let result = work(self);
        self.budget = budget;
        result
    }

    fn simple_chains(&mut self, board: &Board, every: bool) -> Vec<Finding> {
        self.net.update(board);
        self.links.update(&self.net);
        self.simple.run(&self.net, &self.links, every)
    }
}
