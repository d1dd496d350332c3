//! Taking the needless givens and clues out of a puzzle of any rules.

use itertools::Itertools;

use super::minimize_watched;
use crate::grid::{Cell, Grid};
use crate::logic::{self, Grader, Level, Unrated};
use crate::prose;
use crate::puzzle::{NotPlain, Puzzle};
use crate::random::{Purpose, Random};
use crate::rules::{Constraint, Form};
use crate::solve::{solutions, solve_watched};
use crate::symmetry::Symmetry;
use crate::text::Symbols;
use crate::watch::{Stopped, Unsolved, Watch};

/// The nodes that the question about one clue is worth, unless a budget says otherwise.
const PATIENCE: u64 = 1_000_000;

/// A puzzle of any rules with fewer givens and clues, and the same solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MinimizedPuzzle {
    /// What is left.
    pub puzzle: Puzzle,
    /// The solution.
    pub solution: Grid,
    /// Whether each given and clue left is proved to be needed.
    pub is_proved: bool,
}

/// Why [`minimize_puzzle`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unminimized {
    /// It is above this ceiling before anything is removed.
    #[error("the puzzle is harder than {0} already")]
    TooHard(Level),
    /// It has plain rules, and is set in pencil marks.
    #[error(transparent)]
    NotPlain(#[from] NotPlain),
    /// It is improper, or the search gave up or was stopped.
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
}

/// Minimizes a puzzle of any rules, keeping whatever it needs to be no harder than `ceiling`.
/// Regions, houses and rules for the whole grid stay, and so does what is too hard to decide.
///
/// A plain one with no ceiling goes to [`minimize_watched`]. Otherwise the budget bounds the proof
/// that the puzzle is proper, and again each question about a given or a clue. Givens are tried
/// before clues. Those that `symmetry` maps to each other go or stay together.
pub fn minimize_puzzle(
    puzzle: &Puzzle,
    ceiling: Option<Level>,
    symmetry: Symmetry,
    seed: u64,
    watch: &Watch,
) -> Result<MinimizedPuzzle, Unminimized> {
    if puzzle.rules().is_plain() {
        let givens = puzzle.plain_givens()?;
        if ceiling.is_none() {
            let left = minimize_watched(givens, symmetry, seed, watch)?;
            let (puzzle, solution) = (left.puzzle.into(), left.solution);
            return Ok(MinimizedPuzzle { puzzle, solution, is_proved: left.is_proved });
        }
    }
    let (solution, ceiling) = (solve_watched(puzzle, watch)?, ceiling.unwrap_or(Level::Extreme));
    let left = match is_within(puzzle, ceiling, watch).map_err(Unsolved::from)? {
        Some(true) => remove_within(puzzle, solution, ceiling, symmetry, seed, watch),
        Some(false) => return Err(Unminimized::TooHard(ceiling)),
        None => return Err(Unsolved::from(watch.gave_up()).into()),
    };
    Ok(left.map_err(Unsolved::from)?)
}

/// Takes what it can from a proper puzzle that is no harder than `ceiling`.
fn remove_within(
    puzzle: &Puzzle,
    solution: Grid,
    ceiling: Level,
    symmetry: Symmetry,
    seed: u64,
    watch: &Watch,
) -> Result<MinimizedPuzzle, Stopped> {
    let random = &mut Random::for_purpose(seed, Purpose::of(solution.values()), 0, 0);
    let mut left = MinimizedPuzzle { puzzle: puzzle.clone(), solution, is_proved: true };
    let mut orbits = symmetry.orbits(puzzle.shape());
    orbits
        .retain(|orbit| orbit.iter().any(|&cell| puzzle.givens().values()[usize::from(cell)] != 0));
    let mut groups = clue_groups(puzzle, symmetry);
    random.shuffle(&mut orbits);
    random.shuffle(&mut groups);
    let mut is_kept = vec![true; puzzle.rules().constraints().len()];
    loop {
        let clues = groups.len();
        left.is_proved = true;
        for orbit in std::mem::take(&mut orbits) {
            let mut givens = left.puzzle.givens().clone();
            orbit.iter().for_each(|&cell| givens.values_mut()[usize::from(cell)] = 0);
            let rest = left.puzzle.clone().with_givens(givens).expect("they have its shape");
            if !left.settle_for(rest, ceiling, watch)? {
                orbits.push(orbit);
            }
        }
        for group in std::mem::take(&mut groups) {
            let rules = puzzle.rules().keeping(|place| is_kept[place] && !group.contains(&place));
            let rest = left.puzzle.clone().with_rules(rules).expect("they have its shape");
            match left.settle_for(rest, ceiling, watch)? {
                true => group.iter().for_each(|&place| is_kept[place] = false),
                false => groups.push(group),
            }
        }
        // To remove a mark can be to add a demand, which may make something else needless.
        if groups.len() == clues || !has_excuses(puzzle) {
            return Ok(left);
        }
    }
}

impl MinimizedPuzzle {
    /// The givens and clues of `whole` that it has lost, in words, unless there are none.
    pub fn losses(&self, whole: &Puzzle, symbols: &Symbols) -> Option<String> {
        let givens =
            whole.givens().givens().filter(|it| self.puzzle.givens().get(it.cell).is_none());
        let givens = givens.map(|it| format!("the {} in {}", symbols.symbol(it.digit), it.cell));
        let mut kept = self.puzzle.rules().constraints().iter().peekable();
        let clues = whole.rules().constraints().iter().filter(|it| kept.next_if_eq(it).is_none());
        let all = prose::list(clues.map(ToString::to_string).chain(givens), "and");
        (!all.is_empty()).then_some(all)
    }

    /// Takes `rest` for its puzzle if that has the same solution and no other, and is not too hard.
    /// It says whether it did.
    fn settle_for(&mut self, rest: Puzzle, ceiling: Level, watch: &Watch) -> Result<bool, Stopped> {
        let (mut search, nodes) = (solutions(&rest), watch.chosen_budget().unwrap_or(PATIENCE));
        let mut has_solution = false;
        loop {
            match search.advance(nodes, watch) {
                Ok(true) if search.values() == self.solution.values() => has_solution = true,
                Ok(false) if has_solution => break,
                Ok(_) => return Ok(false),
                Err(Unsolved::Stopped) => return Err(Stopped),
                Err(_) => {
                    self.is_proved = false;
                    return Ok(false);
                }
            }
        }
        let is_within = is_within(&rest, ceiling, watch)?;
        self.is_proved &= is_within.is_some();
        if is_within == Some(true) {
            self.puzzle = rest;
        }
        Ok(is_within == Some(true))
    }
}

/// Whether a proper puzzle is no harder than `ceiling`, unless the budget runs out.
fn is_within(puzzle: &Puzzle, ceiling: Level, watch: &Watch) -> Result<Option<bool>, Stopped> {
    let level = match puzzle.rules().is_variant() {
        _ if ceiling == Level::Extreme => return Ok(Some(true)),
        // To fail among steps that are too hard anyway would take far longer.
        true => Err(Grader::judge(puzzle.into(), *ceiling.ratings().end(), watch)),
        false => logic::level_watched(puzzle, watch),
    };
    match level {
        Ok(level) => Ok(Some(level <= ceiling)),
        Err(Unrated::Stopped) => Err(Stopped),
        Err(why) => Ok(why.level().map(|level| level <= ceiling)),
    }
}

/// The places of the clues that are each other's images.
fn clue_groups(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<Vec<usize>> {
    let (shape, all) = (puzzle.shape(), puzzle.rules().constraints());
    let is_clue = |it: &Constraint| it.rule().form() != Form::Grid && !it.is_houses(shape);
    let least_image = |&place: &usize| {
        let images = all[place].cells().iter().map(|&it| symmetry.images(shape, it)).collect_vec();
        let image =
            |turn| images.iter().map(|it| it[turn]).sorted_unstable().collect::<Vec<Cell>>();
        // Without a symmetry, two clues on the same cells are still two.
        ((0..images[0].len()).map(image).min(), (symmetry == Symmetry::None).then_some(place))
    };
    let places = all.iter().positions(is_clue).sorted_by_cached_key(least_image).collect_vec();
    places.chunk_by(|a, b| least_image(a) == least_image(b)).map(<[usize]>::to_vec).collect()
}

/// Whether a rule of the puzzle applies wherever there is no mark.
fn has_excuses(puzzle: &Puzzle) -> bool {
    puzzle.rules().constraints().iter().any(|it| !it.rule().definition().excused_by.is_empty())
}
