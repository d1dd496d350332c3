//! A hunt as its caller sees it.

use std::collections::VecDeque;

use super::family::{Fingerprint, Names, fingerprints};
use super::goal::Goal;
use super::ledger::Ledger;
use super::origins::Origins;
use super::rounds::{Harvest, Rounds};
use super::starts::Starts;
use super::walk::Reached;
use super::{Best, Ended, Family, HuntError, Options, plain_givens};
use crate::grid::{Batch, Grid, Shape};
use crate::logic::{Rating, rate};
use crate::text::Record;
use crate::{PuzzleRef, Watch, Work, solve, solve_batch};

/// A puzzle that meets the goal of a hunt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Find {
    /// The puzzle.
    pub puzzle: Grid,
    /// Its only solution.
    pub solution: Grid,
    /// What it shares with its relatives.
    pub family: Family,
    /// Its rating, if one was asked for.
    pub rating: Option<Rating>,
}

/// A stream of finds, no two of them isomorphic. It depends on the options, the seed and the puzzles
/// that it is given, and not on the threads of the current `rayon` pool, all of which it uses.
///
/// A puzzle that is one given away from a start or an earlier find joins that one's family, and is
/// passed over only if it would link two. That is checked against the first 170,000 or so, but
/// neither at 4x4 nor where walks were not seen to meet: with 22 givens or more and no rating.
///
/// Memory is bounded, but for a few tens of bytes for each find.
pub struct Hunt {
    options: Options,
    goal: Goal,
    seed: u64,
    starts: Starts,
    names: Names,
    /// The first round settles which walks there are.
    rounds: Option<Rounds>,
    ledger: Ledger,
    best: Option<Best>,
    ready: VecDeque<Find>,
}

impl Hunt {
    /// The hunt of a seed, from nothing. Options that plainly cannot be met are refused.
    pub fn new(options: &Options, seed: u64) -> Result<Self, HuntError> {
        let (goal, options) = (Goal::of(options)?, options.clone());
        let (starts, names, ledger, best, ready) = Default::default();
        Ok(Self { options, goal, seed, starts, names, rounds: None, ledger, best, ready })
    }

    /// The same hunt with another seed, unless it has begun.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The size of its puzzles.
    pub fn shape(&self) -> Shape {
        self.goal.shape
    }

    /// Adds a proper puzzle to walk from, in place of random grids. It is never a find itself.
    ///
    /// Without a `family` it gets one that does not depend on the seed. It shares that with other
    /// such puzzles that, in any disguise, have its solution or differ from it in one given.
    pub fn start_from<'a>(
        &mut self,
        puzzle: impl Into<PuzzleRef<'a>>,
        family: Option<Family>,
    ) -> Result<(), HuntError> {
        let puzzle = plain_givens(puzzle.into())?;
        let is_first = self.starts.is_empty() && self.ledger.earlier_count() == 0;
        if is_first && self.options.shape == Shape::CLASSIC && self.goal.pattern.is_none() {
            self.check_not_begun()?;
            self.goal = Goal::of(&Options { shape: puzzle.shape(), ..self.options.clone() })?;
        }
        let fingerprint = self.fingerprint(&puzzle)?;
        let solution = solve(&puzzle)?;
        self.starts.add(puzzle, solution, fingerprint, family.map(|it| self.names.learn(it)));
        Ok(())
    }

    /// Takes note of a find of an earlier run, so that it is not found again in any disguise.
    ///
    /// With the seed and the options of that run, the hunt goes on where that was. The families tell
    /// it which walks are done; without them it takes those again, and gives nothing until it is past.
    /// From the caller's puzzles it goes on with the family that it had come to, by other ways.
    pub fn resume_after<'a>(
        &mut self,
        find: impl Into<PuzzleRef<'a>>,
        family: Option<Family>,
    ) -> Result<(), HuntError> {
        self.note_earlier(find.into(), family, None)
    }

    fn note_earlier(
        &mut self,
        find: PuzzleRef,
        family: Option<Family>,
        rating: Option<Rating>,
    ) -> Result<(), HuntError> {
        let find = plain_givens(find)?;
        let fingerprint = self.fingerprint(&find)?;
        let rating = rating.filter(|_| self.goal.ratings.is_some());
        let standing = |best: &Best| self.goal.standing(&best.puzzle, best.rating);
        let rivals = [self.goal.best(&find, rating)].into_iter().chain(self.best.take());
        self.best = rivals.max_by_key(standing);
        let family = family.map(|it| self.names.learn(it));
        let kin = family.map_or(Vec::new(), |_| self.goal.kin(&find));
        self.ledger.add_earlier(fingerprint, &kin, family);
        Ok(())
    }

    /// Like [`Self::start_from`], with the family that the record's field `family` names, if any.
    pub fn start_from_record(&mut self, record: &Record) -> Result<(), HuntError> {
        self.start_from(record.position.puzzle(), family_of(record))
    }

    /// Like [`Self::resume_after`], for a find as it was written. One that does not meet the goal is
    /// refused, so that the finds of two goals are not mixed. Of those that lack the field `rating`,
    /// only the first is rated.
    pub fn resume_after_record(&mut self, record: &Record) -> Result<(), HuntError> {
        let puzzle = record.position.puzzle();
        let is_checked = self.options.rating.is_some() && self.ledger.earlier_count() == 0;
        let stated = record.fields.get("rating").and_then(|it| it.parse().ok());
        let rated = || is_checked.then(|| rate(puzzle).ok()).flatten().map(|grade| grade.er);
        let rating = stated.or_else(rated);
        if !self.options.admits(puzzle.givens(), rating) {
            return Err(HuntError::OtherGoal);
        }
        self.note_earlier(puzzle.into(), family_of(record), rating)
    }

    /// Works for a fraction of a second, and gives the next finds: up to `most`, and often none.
    ///
    /// Once the watch is stopped, it gives the finds that were waiting for their turn, and only then
    /// [`Ended::Stopped`]. The watch counts finds as puzzles, and the puzzles met as tries. Its
    /// budget plays no part.
    pub fn next_finds(&mut self, most: usize, watch: &Watch) -> Result<Vec<Find>, Ended> {
        if self.ready.is_empty() && most > 0 {
            self.round(most, watch)?;
        }
        let finds: Vec<_> = self.ready.drain(..most.min(self.ready.len())).collect();
        // A stop is told by the next call, so that these finds are not lost.
        let _ = watch.advance(Work::Puzzles, finds.len() as u64);
        Ok(finds)
    }

    /// The best puzzle so far, earlier finds included, to show progress. Unlike the finds, it depends
    /// on the threads.
    pub fn best(&self) -> Option<&Best> {
        self.best.as_ref()
    }

    fn check_not_begun(&self) -> Result<(), HuntError> {
        if self.rounds.is_some() { Err(HuntError::Begun) } else { Ok(()) }
    }

    fn fingerprint(&self, puzzle: &Grid) -> Result<Fingerprint, HuntError> {
        self.check_not_begun()?;
        let (found, expected) = (puzzle.shape(), self.shape());
        if found != expected {
            return Err(HuntError::OtherShape { what: "puzzle", found, expected });
        }
        Ok(fingerprints(found, std::slice::from_ref(puzzle))[0])
    }

    /// Makes ready what is due. It tells why the hunt has ended only if there is nothing.
    fn round(&mut self, wanted: usize, watch: &Watch) -> Result<(), Ended> {
        let Self { options, goal, seed, starts, names, rounds, ledger, best, ready } = self;
        let rounds = rounds.get_or_insert_with(|| {
            let (starts, earlier) = (std::mem::take(starts), ledger.earlier_count());
            let origins = Origins::new(goal, *seed, options.family_size, starts, earlier);
            let first = ledger.open(&origins, goal, options);
            Rounds::new(origins, first)
        });
        ledger.check()?;
        let worked = rounds.work(goal, wanted, &|family| ledger.is_full(family), watch);
        let standing = |best: &Best| goal.standing(&best.puzzle, best.rating);
        *best = rounds.bests().chain(&*best).max_by_key(|best| standing(best)).cloned();
        let mut found = Vec::new();
        for Harvest { family, finds, is_last } in rounds.harvest(worked.is_err()) {
            if ledger.check().is_ok() {
                for (find, kin) in finds {
                    let family = ledger.admit(find.fingerprint, &kin, family);
                    found.extend(family.map(|family| (find, names.family(family))));
                }
                if is_last {
                    ledger.end_walk(family);
                }
            }
        }
        let puzzles = Batch::from_grids(goal.shape, found.iter().map(|(find, _)| &find.puzzle));
        let solutions = solve_batch(&puzzles.expect("they have the goal's shape")).solutions;
        for ((Reached { puzzle, rating, .. }, family), solution) in
            found.into_iter().zip(solutions.iter())
        {
            ready.push_back(Find { puzzle, solution, family, rating });
        }
        if ready.is_empty() { Ok(worked?) } else { Ok(()) }
    }
}

fn family_of(record: &Record) -> Option<Family> {
    record.fields.get("family").filter(|it| !it.is_empty() && it != "null")?.parse().ok()
}

/// It ends if the hunt gives up.
impl Iterator for Hunt {
    type Item = Find;

    fn next(&mut self) -> Option<Find> {
        while self.ready.is_empty() {
            self.round(1, &Watch::new()).ok()?;
        }
        self.ready.pop_front()
    }
}
