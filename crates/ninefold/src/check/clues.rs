//! The clues of a variant: which are not needed, and which may be wrong.

use itertools::Itertools;
use serde::Serialize;

use super::questions::Questions;
use crate::grid::{Candidate, Cell, Grid};
use crate::puzzle::{Breach, Puzzle};
use crate::rules::{Constraint, Form, Rule, Rules};
use crate::solve::breaches_of;
use crate::watch::Stopped;

/// How far from a clue's value another is looked for. No cage's sum can be further off.
const REACH: i32 = 136;

/// One of a puzzle's constraints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clue {
    /// Its place in [`Rules::constraints`].
    pub constraint: usize,
    /// Its kind.
    pub rule: Rule,
    /// Its cells.
    pub cells: Vec<Cell>,
    /// What a sentence calls it.
    pub name: String,
}

impl Clue {
    fn of(rules: &Rules, constraint: usize) -> Self {
        let it = &rules.constraints()[constraint];
        Self { constraint, rule: it.rule(), cells: it.cells().to_vec(), name: it.to_string() }
    }

    /// Whether it is a line or a cage in several pieces, as a mistyped cell leaves it.
    pub(super) fn is_scattered(&self) -> bool {
        let touch =
            |a: &Cell, b: &Cell| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) <= 1;
        let mut rest = self.cells.clone();
        let mut reached = Vec::from_iter(rest.pop());
        while let Some(cell) = reached.pop() {
            reached.extend(rest.extract_if(.., |other| touch(&cell, other)));
        }
        !rest.is_empty() && (self.rule.form() == Form::Line || self.rule == Rule::Cage)
    }
}

/// What a proper variant could do without. Each could go alone, and leave the same one solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Surplus {
    /// The givens.
    pub needless_givens: Vec<Candidate>,
    /// The clues, and the rules for the whole grid.
    pub needless_clues: Vec<Clue>,
    /// False if some were too hard to test within the budget.
    pub all_tried: bool,
}

impl Surplus {
    /// A rule for the whole grid says what kind of puzzle it is, so a minimal one may have it spare.
    pub(super) fn is_minimal(&self) -> Option<bool> {
        let has_none = self.needless_givens.is_empty()
            && self.needless_clues.iter().all(|clue| clue.rule.form() == Form::Grid);
        (self.all_tried || !has_none).then_some(has_none)
    }
}

/// A clue without which a puzzle that has no solution would have one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SuspectClue {
    /// The clue.
    #[serde(flatten)]
    pub clue: Clue,
    /// Each other value of it that makes the puzzle proper.
    pub should_be: Vec<i32>,
}

/// What a puzzle with this one solution does not need.
pub(super) fn surplus(
    puzzle: &Puzzle,
    solution: &Grid,
    questions: &mut Questions,
) -> Result<Surplus, Stopped> {
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    enum Removal {
        Given(Candidate),
        Clue(usize),
    }

    // A dot excuses its cells from a negative rule, so removing a clue can forbid more.
    let keeps_solution = |&place: &usize| {
        let mut excused = excused_by(puzzle.rules(), place).peekable();
        excused.peek().is_none() || {
            let rest = without(puzzle, place);
            let holds = |other| breaches_of(rest.rules(), other, solution).is_empty();
            excused.map(|other| other - usize::from(other > place)).all(holds)
        }
    };
    let clues = (0..puzzle.rules().constraints().len()).filter(keeps_solution);
    let removals = puzzle.givens().givens().map(Removal::Given).chain(clues.map(Removal::Clue));
    let rest = |removal: &Removal| match *removal {
        Removal::Clue(place) => without(puzzle, place),
        Removal::Given(given) => {
            let mut givens = puzzle.givens().clone();
            givens.set(given.cell, None);
            puzzle.clone().with_givens(givens).expect("they have its shape")
        }
    };
    // Each of these questions is about a puzzle that is harder than this one.
    questions.allow_more(if puzzle.shape().side() <= 9 { 5 } else { 1 });
    let (needless, all_tried) = questions.select(removals.collect(), rest, 2)?;
    let mut surplus = Surplus { all_tried, ..Surplus::default() };
    for removal in needless {
        match removal {
            Removal::Given(given) => surplus.needless_givens.push(given),
            Removal::Clue(place) => surplus.needless_clues.push(Clue::of(puzzle.rules(), place)),
        }
    }
    Ok(surplus)
}

/// The clues that may be why a puzzle has no solution, the likeliest first, and whether all could be
/// tried.
pub(super) fn suspects(
    puzzle: &Puzzle,
    broken: &[Breach],
    questions: &mut Questions,
) -> Result<(Vec<SuspectClue>, bool), Stopped> {
    let rules = puzzle.rules();
    let explains_all = |&place: &usize| {
        excused_by(rules, place).next().is_some()
            || broken.iter().all(|breach| breach.constraint == place)
    };
    let places = (0..rules.constraints().len()).filter(explains_all).collect();
    let (places, all_removed) = questions.select(places, |&place| without(puzzle, place), 1)?;

    let values = |&place: &usize| {
        let clue = &rules.constraints()[place];
        // An arrow's value is the length of its pill, which nobody mistypes.
        let value = clue.value().filter(|_| clue.rule() != Rule::Arrow);
        value.into_iter().flat_map(|it| it - REACH..=it + REACH).map(move |it| (place, it))
    };
    let changed = |&(place, value): &(usize, i32)| {
        let clue = rules.constraints()[place].clone().with_value(value);
        let rules = rules.keeping(|other| other != place).with([clue]).ok()?;
        puzzle.clone().with_rules(rules).ok()
    };
    let is_valid = |&(place, value): &(usize, i32)| {
        rules.constraints()[place].clone().with_value(value).check(rules).is_ok()
    };
    let changes = places.iter().flat_map(values).filter(is_valid).collect();
    let (changes, all_changed) =
        questions.select(changes, |it| changed(it).expect("its value was checked"), 2)?;
    let suspect = |place| SuspectClue {
        clue: Clue::of(rules, place),
        should_be: changes.iter().filter(|it| it.0 == place).map(|it| it.1).collect(),
    };
    let mut suspects = places.into_iter().map(suspect).collect_vec();
    suspects.sort_by_cached_key(|it| (!it.clue.is_scattered(), it.should_be.is_empty()));
    Ok((suspects, all_removed && all_changed))
}

/// The places of the other constraints from which this one may excuse its cells.
fn excused_by(rules: &Rules, place: usize) -> impl Iterator<Item = usize> {
    let rule = rules.constraints()[place].rule();
    let depends = move |other: &Constraint| other.rule().definition().excused_by.contains(&rule);
    rules.constraints().iter().positions(depends).filter(move |&other| other != place)
}

fn without(puzzle: &Puzzle, place: usize) -> Puzzle {
    let rules = puzzle.rules().keeping(|other| other != place);
    puzzle.clone().with_rules(rules).expect("they have its shape")
}
