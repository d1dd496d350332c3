//! Generating puzzles that the book does not have yet.

use std::collections::HashSet;

use ninefold::generate::{Generator, OptionError, Options, TooRare, VariantGenerator};
use ninefold::text::Symbols;
use ninefold::{Puzzle, Shape, Stopped, Watch};
use rayon::prelude::*;

use crate::Entry;
use crate::repeats::{Likeness, Repeat, likenesses};

/// The kinds of repeat that are let in, each only once no puzzle can be found without it, and how
/// many puzzles in a row must be turned away to show that.
///
/// Small grids need this: but for disguises there are 2 solutions at 4x4, and 49 at 6x6.
const STAGES: [(&[Repeat], usize); 3] = [
    (&[], 500),
    (&[Repeat::DisguisedSolution], 500),
    (&[Repeat::DisguisedSolution, Repeat::DisguisedPuzzle], 10_000),
];

type Likenesses = Vec<(Repeat, Likeness)>;

/// Why a chapter cannot be filled.
#[derive(Debug, thiserror::Error)]
pub(super) enum Shortage {
    #[error(
        "only {0} such puzzles were found whose solutions are not in the book or excluded: lower the count"
    )]
    Exhausted(usize),
    #[error("{0}; the key tries raises the limit")]
    TooRare(#[from] TooRare),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// What makes the puzzles of a chapter.
#[derive(Clone, Debug)]
pub(super) enum Maker {
    Plain(Box<Generator>),
    Variant(VariantGenerator),
}

impl Maker {
    pub fn new(options: &Options, seed: u64) -> Result<Self, OptionError> {
        match options.variant.is_empty() {
            true => Generator::new(options, seed).map(Box::new).map(Self::Plain),
            false => VariantGenerator::new(options, seed).map(Self::Variant),
        }
    }

    pub fn shape(&self) -> Shape {
        match self {
            Self::Plain(generator) => generator.shape(),
            Self::Variant(generator) => generator.shape(),
        }
    }

    /// `count` puzzles of its list, from number `start` on.
    fn make(
        &self,
        start: usize,
        count: usize,
        symbols: Symbols,
        watch: &Watch,
    ) -> Result<Vec<(Entry, Likenesses)>, Shortage> {
        let solved = |puzzle, solution| {
            let entry = Entry { puzzle, solution: Some(solution), level: None, symbols };
            let likenesses = likenesses(&entry);
            (entry, likenesses)
        };
        match self {
            Self::Plain(generator) => {
                let run = generator.batch_watched(start as u64, count, watch)?;
                run.gave_up.map_or(Ok(()), Err)?;
                let pairs = Vec::from_iter(run.puzzles.iter().zip(run.solutions.iter()));
                let mut made: Vec<_> = pairs
                    .into_par_iter()
                    .map(|(givens, full)| solved(givens.into(), full))
                    .collect();
                // An exercise is compared by its givens, and printed at the position to practise.
                for ((entry, _), position) in made.iter_mut().zip(&run.positions) {
                    let puzzle =
                        Puzzle::from(position.digits()).with_allowed(position.candidates());
                    entry.puzzle = puzzle.expect("the parts of a position have one shape");
                }
                Ok(made)
            }
            Self::Variant(generator) => {
                let run = generator.batch_watched(start as u64, count, watch)?;
                run.gave_up.map_or(Ok(()), Err)?;
                Ok(run.puzzles.into_iter().map(|made| solved(made.puzzle, made.solution)).collect())
            }
        }
    }
}

/// All that the book has so far, and all that it excludes.
#[derive(Default)]
pub(super) struct Shelf {
    likenesses: HashSet<(Repeat, Likeness)>,
    /// How many puzzles that is.
    puzzles: usize,
}

impl Shelf {
    pub fn add(&mut self, entries: &[Entry]) {
        self.likenesses.extend(entries.par_iter().flat_map_iter(likenesses).collect::<Vec<_>>());
        self.puzzles += entries.len();
    }

    /// `count` new puzzles with their solutions, and the plainest kind of repeat that had to be let in.
    pub fn generate(
        &mut self,
        generator: &Maker,
        count: usize,
        symbols: Symbols,
        watch: &Watch,
    ) -> Result<(Vec<Entry>, Option<Repeat>), Shortage> {
        let (mut drawn, mut chosen) = (Vec::<(Entry, Likenesses)>::new(), Vec::new());
        for (allowed, patience) in STAGES {
            let (mut place, mut misses) = (0, 0);
            // A chapter with the options of an earlier one first meets all of its puzzles again.
            while chosen.len() < count && misses < patience + self.puzzles {
                if place == drawn.len() {
                    let more = (count - chosen.len()).max(misses);
                    drawn.extend(generator.make(place, more, symbols, watch)?);
                }
                let (entry, likenesses) = &drawn[place];
                let is_repeat = |seen: &(Repeat, _)| {
                    !allowed.contains(&seen.0) && self.likenesses.contains(seen)
                };
                (place, misses) = (place + 1, misses + 1);
                if !likenesses.iter().any(is_repeat) {
                    self.likenesses.extend(likenesses.iter().cloned());
                    chosen.push(entry.clone());
                    misses = 0;
                }
            }
            if chosen.len() == count {
                self.puzzles += count;
                return Ok((chosen, allowed.last().copied()));
            }
        }
        Err(Shortage::Exhausted(chosen.len()))
    }
}
