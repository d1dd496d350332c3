//! Help for a player in the middle of a game.

use itertools::Itertools;
use serde::Serialize;

use super::Step;
use crate::figure::statements;
use crate::grid::{Candidate, Cell, Grid, House};
use crate::prose::list;
use crate::solve::{breaches, solve_watched};
use crate::text::Symbols;
use crate::{Position, Rules, Stopped, Unsolved, Watch};

/// What to tell a player, in three degrees that give away more and more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// What the hint is about.
    pub kind: HintKind,
    /// Where to look.
    pub look: String,
    /// What to look for.
    pub technique: String,
    /// The move and its reason, with a line for each step or mistake.
    pub action: String,
    /// The cells that `look` speaks of.
    pub cells: Vec<Cell>,
    /// The last step places a digit or, on the explainer's ladder, may instead remove one of the
    /// player's marks. Any others remove candidates that it needs gone.
    pub steps: Vec<Step>,
    /// The mistakes, in reading order.
    pub mistakes: Vec<Mistake>,
}

/// What a [`Hint`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum HintKind {
    /// The position has mistakes, so no step is given.
    Mistake,
    /// The next step.
    Step,
    /// Nothing is left to do.
    Solved,
}

impl HintKind {
    /// The name in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How much of a [`Hint`] to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Degree {
    /// Where to look.
    Look,
    /// What to look for.
    Technique,
    /// The move.
    Move,
}

/// A difference between a position and the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Mistake {
    /// The player entered this digit, and the solution has another.
    WrongDigit(Candidate),
    /// The solution has this digit, and the cell's marks leave it out.
    MissingMark(Candidate),
}

impl Mistake {
    /// The cell, with the digit that is wrong or missing.
    pub fn candidate(self) -> Candidate {
        let (Self::WrongDigit(candidate) | Self::MissingMark(candidate)) = self;
        candidate
    }
}

/// A position's mistakes, or else a hint of some `steps`. Those are given the solution, and a test of
/// whether a step shows in the player's position.
pub(super) fn mistakes_or(
    position: &Position,
    symbols: &Symbols,
    watch: &Watch,
    steps: impl FnOnce(&Grid, &dyn Fn(&Step) -> bool) -> Result<Vec<Step>, Stopped>,
) -> Result<Hint, Unsolved> {
    let solution = solve_watched(position.puzzle(), watch)?;
    let mistakes = mistakes(position, &solution);
    if !mistakes.is_empty() {
        return Ok(Hint::of_mistakes(mistakes, position, symbols));
    }
    let shows = |step: &Step| {
        !step.placements.is_empty() || step.removals.iter().any(|it| is_marked(position, it.cell))
    };
    Ok(Hint::of_steps(steps(&solution, &shows)?, position.rules()))
}

/// Whether the player can strike a candidate out of `cell`. One who has neither entries nor marks
/// beside a puzzle of pencil marks is working on those marks themselves.
fn is_marked(position: &Position, cell: Cell) -> bool {
    match position.marks() {
        Some(marks) => marks[cell] != marks.shape().digits(),
        None => position.entries().is_none() && position.puzzle().allowed().is_some(),
    }
}

/// The house by which a hint points to a cell without naming it: its box or region, or its row.
fn house_around(rules: &Rules, cell: Cell) -> Option<House> {
    rules.region_of(cell).or_else(|| rules.houses_of(cell).next())
}

fn mistakes(position: &Position, solution: &Grid) -> Vec<Mistake> {
    let digits = position.digits();
    let mistake = |right: Candidate| match digits.get(right.cell) {
        Some(digit) => {
            (digit != right.digit).then_some(Mistake::WrongDigit(Candidate { digit, ..right }))
        }
        None => (!position.marks()?[right.cell].contains(right.digit))
            .then_some(Mistake::MissingMark(right)),
    };
    solution.givens().filter_map(mistake).collect()
}

impl Hint {
    /// The text of one degree.
    pub fn text(&self, degree: Degree) -> &str {
        match degree {
            Degree::Look => &self.look,
            Degree::Technique => &self.technique,
            Degree::Move => &self.action,
        }
    }

    fn new(kind: HintKind, [look, technique, action]: [String; 3], cells: Vec<Cell>) -> Self {
        Self { kind, look, technique, action, cells, steps: Vec::new(), mistakes: Vec::new() }
    }

    pub(super) fn of_steps(steps: Vec<Step>, rules: &Rules) -> Self {
        let Some(first) = steps.first() else {
            let texts = std::array::from_fn(|_| "The puzzle is solved.".to_owned());
            return Self::new(HintKind::Solved, texts, Vec::new());
        };
        let (shape, pattern) = (rules.shape(), &first.pattern);
        // A first hint names whole houses: to name a cell would often give the move away.
        let houses = match (&pattern.houses[..], pattern.cells.first()) {
            ([], Some(&cell)) => house_around(rules, cell).into_iter().collect(),
            (houses, _) => houses.to_vec(),
        };
        let in_houses = |cell: &Cell| rules.houses_of(*cell).any(|it| houses.contains(&it));
        let mut place = list(&houses, "and");
        let mut cells = shape.cells().filter(in_houses).collect();
        // A clue is as good a place to look as a house.
        let clues = pattern.constraints.iter().map(|&it| &rules.constraints()[it]);
        let clues = clues.filter(|it| it.cells().len() > 1).collect_vec();
        if first.technique.is_for_variants()
            && pattern.houses.is_empty()
            && (1..=2).contains(&clues.len())
        {
            place = list(&clues, "and");
            cells = clues.iter().flat_map(|it| it.cells()).copied().sorted().dedup().collect();
        }
        let mut titles = steps.iter().map(|step| step.technique.title()).dedup();
        let texts = [
            format!("Look at {place}."),
            format!("Look at {place}. Use: {}.", titles.join(", then ")),
            steps.iter().join("\n"),
        ];
        Self { steps, ..Self::new(HintKind::Step, texts, cells) }
    }

    fn of_mistakes(mistakes: Vec<Mistake>, position: &Position, symbols: &Symbols) -> Self {
        let cells: Vec<_> = mistakes.iter().map(|mistake| mistake.candidate().cell).collect();
        let rules = position.rules();
        let houses = cells.iter().filter_map(|&cell| house_around(rules, cell)).sorted().dedup();
        let there_is = match cells.len() {
            1 => "There is a mistake".to_owned(),
            count => format!("There are {count} mistakes"),
        };
        let digits = position.digits();
        let (clashes, breaches) = (rules.clashes(&digits), breaches(rules, &digits));
        let describe = |mistake: &Mistake| {
            let Candidate { cell, digit } = mistake.candidate();
            let digit = symbols.symbol(digit);
            match (mistake, clashes.iter().find(|clash| clash.cells.contains(&cell))) {
                (Mistake::MissingMark(_), _) => {
                    format!("The marks of {cell} must include {digit}.")
                }
                (_, Some(clash)) => {
                    format!("Erase the {digit} in {cell}: {}.", symbols.clash(clash))
                }
                (_, None) => match breaches.iter().find(|breach| breach.cells().contains(&cell)) {
                    Some(breach) => {
                        let clue = &rules.constraints()[breach.constraint];
                        let is_open = clue.cells().iter().any(|&it| digits.get(it).is_none());
                        let anyhow = if is_open { ", whatever its empty cells hold" } else { "" };
                        let rule = statements::sentence(clue, rules);
                        format!("Erase the {digit} in {cell}: {breach}{anyhow}. {rule}")
                    }
                    None => format!("Erase the {digit} in {cell}: no solution has it there."),
                },
            }
        };
        let texts = [
            format!("{there_is} in {}.", list(houses, "and")),
            format!("{there_is}: check {}.", list(&cells, "and")),
            mistakes.iter().map(describe).join("\n"),
        ];
        Self { mistakes, ..Self::new(HintKind::Mistake, texts, cells) }
    }
}
