//! The techniques in the order in which they are tried.

use super::board::{Board, Scope};
use super::chains::{Chains, Depth, Halt};
use super::finding::Finding;
use super::patterns::{aligned, bug, first_lock, intersections, loops, singles, subsets, wings};
use super::{Rating, Technique};
use crate::{Stopped, Watch};

enum Search {
    Pattern(fn(&Board, Scope) -> Option<Finding>),
    SimpleChain,
    Forcing(Depth),
}

struct Rung {
    /// The lowest rating that the search can give. It never falls from one rung to the next.
    lowest: Rating,
    /// From this rating on, other steps make every placement that this rung would make.
    implied: Rating,
    search: Search,
}

impl Rung {
    const fn new(lowest: Rating, search: Search) -> Self {
        Self { lowest, implied: Rating::MAX, search }
    }

    const fn pattern(easiest: Technique, search: fn(&Board, Scope) -> Option<Finding>) -> Self {
        Self::new(easiest.base(), Search::Pattern(search))
    }

    const fn forcing(depth: Depth) -> Self {
        Self::new(depth.base(), Search::Forcing(depth))
    }

    const fn implied_from(self, implied: Rating) -> Self {
        Self { implied, ..self }
    }

    #[inline]
    fn search(
        &self,
        board: &Board,
        chains: &mut Chains,
        scope: Scope,
        watch: &Watch,
    ) -> Result<Option<Finding>, Halt> {
        match self.search {
            Search::Pattern(search) => Ok(search(board, scope)),
            Search::SimpleChain => Ok(watch.check().map(|()| chains.best_simple(board))?),
            Search::Forcing(depth) => chains.best_forcing(board, scope, depth, watch),
        }
    }
}

const RUNGS: [Rung; 32] = {
    use Technique::*;
    use subsets::{direct_hidden, fish, hidden, naked};
    [
        Rung::pattern(LastCell, |b, _| singles::last_cell(b)).implied_from(LastCell.base()),
        Rung::pattern(HiddenSingle, |b, _| singles::in_box(b)).implied_from(HiddenSingle.base()),
        Rung::new(singles::IN_LINE, Search::Pattern(|b, _| singles::in_line(b)))
            .implied_from(singles::IN_LINE),
        Rung::pattern(DirectPointing, |b, _| intersections::direct(b))
            .implied_from(Claiming.base()),
        Rung::pattern(DirectHiddenPair, |b, s| direct_hidden(b, s, 2))
            .implied_from(HiddenPair.base()),
        Rung::pattern(NakedSingle, |b, _| singles::naked(b)).implied_from(NakedSingle.base()),
        Rung::pattern(DirectHiddenTriple, |b, s| direct_hidden(b, s, 3))
            .implied_from(HiddenTriple.base()),
        Rung::pattern(Pointing, |b, s| first_lock(b, |v| intersections::locked(b, s, v))),
        Rung::pattern(NakedPair, |b, s| first_lock(b, |v| naked(b, s, 2, v))),
        Rung::pattern(XWing, |b, s| first_lock(b, |v| fish(b, s, 2, v))),
        Rung::pattern(HiddenPair, |b, s| first_lock(b, |v| hidden(b, s, 2, v))),
        Rung::pattern(NakedTriple, |b, s| first_lock(b, |v| naked(b, s, 3, v))),
        Rung::pattern(Swordfish, |b, s| first_lock(b, |v| fish(b, s, 3, v))),
        Rung::pattern(HiddenTriple, |b, s| first_lock(b, |v| hidden(b, s, 3, v))),
        Rung::pattern(XyWing, |b, _| wings::find(b, XyWing)),
        Rung::pattern(XyzWing, |b, _| wings::find(b, XyzWing)),
        Rung::pattern(UniqueRectangle, |b, _| loops::find(b)),
        Rung::pattern(NakedQuad, |b, s| first_lock(b, |v| naked(b, s, 4, v))),
        Rung::pattern(Jellyfish, |b, s| first_lock(b, |v| fish(b, s, 4, v))),
        Rung::pattern(HiddenQuad, |b, s| first_lock(b, |v| hidden(b, s, 4, v))),
        Rung::pattern(Bug, |b, _| bug::find(b)),
        Rung::pattern(AlignedPair, |b, s| aligned::find(b, s, 2)),
        Rung::new(XCycle.base(), Search::SimpleChain),
        Rung::pattern(AlignedTriple, |b, s| aligned::find(b, s, 3)),
        Rung::forcing(Depth::Nishio),
        Rung::forcing(Depth::Static),
        Rung::forcing(Depth::Dynamic),
        Rung::forcing(Depth::Patterns),
        Rung::forcing(Depth::SimpleChains),
        Rung::forcing(Depth::StaticChains),
        Rung::forcing(Depth::DynamicChains),
        Rung::forcing(Depth::NestedChains),
    ]
};

/// A board, and what is known about where its next step is not.
pub struct Ladder {
    pub board: Board,
    pub chains: Chains,
    unsearched: [Scope; RUNGS.len()],
}

impl Ladder {
    pub fn new(board: Board) -> Self {
        let chains = Chains::new(board.layout.shape);
        Self { board, chains, unsearched: [Scope::ALL; RUNGS.len()] }
    }

    /// Starts over with these givens.
    pub fn load(&mut self, values: &[u8]) {
        self.board.load(values);
        self.chains.renew_budget();
        self.unsearched.fill(Scope::ALL);
    }

    pub fn apply(&mut self, finding: &Finding) {
        let touched = finding.apply(&mut self.board);
        self.unsearched.iter_mut().for_each(|scope| scope.widen(touched));
    }

    /// Places every single that is rated up to `reached`, and says whether there was one.
    pub fn fill_singles(&mut self, reached: Rating) -> bool {
        let blanks = self.board.blanks;
        singles::fill(&mut self.board, reached);
        if self.board.blanks < blanks {
            self.unsearched.fill(Scope::ALL);
        }
        self.board.blanks < blanks
    }

    /// The next step of the solve, unless it is sure to be rated above `ceiling`.
    ///
    /// Up to the XYZ-wing, taking steps in another order leads to the same position. A caller that
    /// only wants the rating can therefore [fill the singles](Self::fill_singles) up to the rating
    /// that it has `reached`, and so spare the search of the rungs which that rating implies.
    pub fn next(
        &mut self,
        reached: Rating,
        ceiling: Rating,
        watch: &Watch,
    ) -> Result<Option<Finding>, Stopped> {
        let rungs = RUNGS.iter().zip(&mut self.unsearched);
        for (rung, scope) in rungs.take_while(|(rung, _)| rung.lowest <= ceiling) {
            if reached < rung.implied {
                self.board.index();
                match rung.search(&self.board, &mut self.chains, *scope, watch) {
                    Ok(None) => *scope = Scope::NONE,
                    Ok(found) => return Ok(found),
                    Err(Halt::Spent) => break,
                    Err(Halt::Stopped) => return Err(Stopped),
                }
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests;
