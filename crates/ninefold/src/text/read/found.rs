//! A grid that was found, and its role among those of one record. Content decides that, and names
//! break ties.

use std::mem;

use itertools::Itertools;

use super::names::Heading;
use super::scope::Distance;
use super::{game, own_rules, rules};
use crate::grid::{Grid, Shape};
use crate::puzzle::PuzzleRef;
use crate::solve::{count, is_quick};
use crate::text::error::Fault;
use crate::text::record::{Field, Kind, NOT_APPLIED, Role};
use crate::text::{Fields, GridRules, ReadError, Record, variants};

pub type Outcome = Result<Record, ReadError>;

/// How many grids to either side of a puzzle are looked at for its solution.
const NEAR: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Open,
    Full,
    Damaged,
    /// Zeros and ones, or the number of each cell's box, which add nothing to a puzzle.
    Mask,
    /// The number of each cell's region in a jigsaw.
    Regions,
    /// No grid, but words that name a rule.
    Rule,
    /// A grid in a comment, or in a list beside a named puzzle.
    PassedOver,
}

impl Content {
    fn of(grid: &Grid) -> Self {
        let (values, side) = (grid.values(), grid.shape().side());
        let count = |wanted: u8| values.iter().filter(|&&value| value == wanted).count();
        let blanks = count(0);
        // Neighbours are often alike in a map, and never in a solution. Its labels may start at 0.
        let repeats = || values.iter().zip(&values[1..]).filter(|(one, next)| one == next).count();
        let is_map = (blanks == 0 || blanks == side)
            && repeats() >= values.len() / 3
            && (1..side as u8).all(|label| count(label) == side);
        match blanks {
            _ if is_map && shows_boxes(values, grid.shape()) => Self::Mask,
            _ if is_map => Self::Regions,
            0 => Self::Full,
            _ if values.len() - blanks > side && blanks + count(1) == values.len() => Self::Mask,
            _ => Self::Open,
        }
    }
}

fn shows_boxes(values: &[u8], shape: Shape) -> bool {
    let (rows, columns, side) = (shape.box_rows(), shape.box_columns(), shape.side());
    let corner = |at: usize| at / side / rows * rows * side + at % side / columns * columns;
    (0..values.len()).all(|at| values[at] == values[corner(at)])
}

#[derive(Clone, Debug)]
pub struct Found {
    pub outcome: Outcome,
    pub content: Content,
    pub heading: Option<Heading>,
    /// How far it is from what was found before it.
    pub distance: Distance,
    /// The places of the fields that hold it and its solution, if it is in a row or an object.
    pub field: Option<usize>,
    pub solution_field: Option<usize>,
}

impl Found {
    pub fn new(outcome: Result<Record, Fault>, line: u64) -> Self {
        let content = outcome.as_ref().map_or(Content::Damaged, |record| {
            PuzzleRef::from(&record.position).as_grid().map_or(Content::Open, Content::of)
        });
        let outcome = outcome.map(|it| Record { line, ..it }).map_err(|fault| fault.at(line));
        let distance = Distance::default();
        Self { outcome, content, heading: None, distance, field: None, solution_field: None }
    }

    pub fn error(fault: Fault, line: u64) -> Self {
        Self::new(Err(fault), line)
    }

    /// A rule that a text names.
    pub fn rule(rule: Fault, line: u64) -> Self {
        Self { content: Content::Rule, ..Self::error(rule, line) }
    }

    /// The grid under a caption, unless it has a heading already. "Find the solution:" makes no
    /// solution of a grid with blanks.
    pub fn headed(self, heading: Option<Heading>) -> Self {
        let heading =
            heading.filter(|&it| it != Heading::Solution || self.content != Content::Open);
        Self { heading: self.heading.or(heading), ..self }
    }

    pub fn is_grid(&self) -> bool {
        !matches!(self.content, Content::Rule | Content::PassedOver)
    }

    pub fn is_named(&self) -> bool {
        matches!(self.heading, Some(Heading::Named(_)))
    }

    pub fn line(&self) -> u64 {
        self.outcome.as_ref().map_or_else(|error| error.line, |record| record.line)
    }

    pub fn fields(&mut self) -> &mut Vec<Field> {
        let (Ok(Record { fields, .. }) | Err(ReadError { fields, .. })) = &mut self.outcome;
        &mut fields.0
    }

    /// Gives it the fields of its row or object, and the rules that those state. A caveat stays.
    pub fn take_fields(&mut self, fields: Vec<Field>) {
        let own = mem::replace(self.fields(), fields);
        self.fields().extend(own.into_iter().filter(|field| field.is_named(NOT_APPLIED)));
        if let Ok(record) = &mut self.outcome
            && let Err(fault) =
                variants::ruled_by_field(record).and_then(|()| own_rules::apply(record))
        {
            self.fail(fault);
        }
        let Ok(record) = &self.outcome else { return };
        let mut others = record.fields.0.iter().filter(|it| it.role == Role::Other);
        if others
            .clone()
            .any(|it| it.kind != Kind::Json && rules::is_rules_text(&it.name, &it.text))
        {
            self.remark("a rules text");
        } else if !record.position.rules().is_plain()
            && let Some(rule) = others.find_map(|it| {
                let rule = rules::in_field(&it.name, &it.text, GridRules::default());
                rule.filter(|it| !is_own(it, record))
            })
        {
            self.refuse(rule);
        }
    }

    /// Adds the entries and marks among its fields.
    pub fn take_game(&mut self) {
        if let Ok(Err(fault)) = self.outcome.as_mut().map(game::apply) {
            self.fail(fault);
        }
    }

    /// Gives it a caveat, unless it has one.
    fn remark(&mut self, what: &str) {
        if self.outcome.as_ref().is_ok_and(|record| record.rules_caveat().is_none()) {
            let field = Field { text: what.into(), ..Field::named(NOT_APPLIED, Role::Other) };
            match self.fields().iter_mut().find(|it| it.is_named(NOT_APPLIED)) {
                Some(empty) => *empty = field,
                None => self.fields().push(field),
            }
        }
    }

    /// Whether a grid was taken as its solution, although no name says which is which.
    pub fn has_unnamed_solution(&mut self) -> bool {
        let is_named = |it: &Field| {
            it.role == Role::Solution && Heading::of_field(&it.name) == Some(Heading::Solution)
        };
        self.solution_field.is_some() && !self.is_named() && !self.fields().iter().any(is_named)
    }

    pub fn givens(&self) -> Option<&Grid> {
        Some(self.outcome.as_ref().ok()?.position.givens())
    }

    /// The rule that it stands for, if it is no grid of digits.
    pub fn as_rule(&self) -> Option<Fault> {
        match (self.content, &self.outcome) {
            (Content::Regions, _) => Some(Fault::jigsaw()),
            (Content::Rule, Err(error)) => Some(error.fault.clone()),
            _ => None,
        }
    }

    /// Puts an error in place of its puzzle. One that has come with rules of its own only gets a
    /// caveat for any others, since the words may describe its own by another name. So does one
    /// that needs no further rule, if the words may not be about it.
    pub fn refuse(&mut self, fault: Fault) {
        match (&self.outcome, fault.rule_names()) {
            (Ok(record), _)
                if record.position.rules().is_plain()
                    && !(fault.is_doubtful() && is_proper(record)) =>
            {
                self.fail(fault)
            }
            (Ok(record), Some(names)) if !is_own(&fault, record) => {
                self.remark(&format!("a mention of {names}"));
            }
            _ => {}
        }
    }

    fn fail(&mut self, fault: Fault) {
        let fields = Fields(mem::take(self.fields()));
        self.outcome = Err(ReadError { fields, ..fault.at(self.line()) });
        self.content = Content::Damaged;
    }

    /// Whether it is full and has every given of a puzzle. Hardly any givens prove nothing.
    pub fn completes(&self, puzzle: Option<&Grid>) -> bool {
        let (Content::Full, Some(full), Some(puzzle)) = (self.content, self.givens(), puzzle)
        else {
            return false;
        };
        let mut cells = puzzle.values().iter().zip(full.values());
        full.values().len() == puzzle.values().len()
            && cells.all(|(&given, &value)| given == 0 || given == value)
            && (puzzle.shape().side() - 1..full.values().len()).contains(&puzzle.given_count())
    }

    /// Gives the record a solution, unless it has one or that is of another size.
    pub fn solve_with(&mut self, solution: &Self) {
        if let (Ok(record @ Record { solution: None, .. }), Some(full)) =
            (&mut self.outcome, solution.givens())
            && record.position.shape().side() == full.shape().side()
        {
            record.solution = Some(Grid::from_valid(record.position.shape(), full.values()));
            record.keep_solution();
            self.solution_field = solution.field;
        }
    }
}

fn is_own(rule: &Fault, record: &Record) -> bool {
    rule.rule_names().is_some_and(|names| rules::are_among(names, record.position.rules()))
}

/// Whether it is quickly seen to have one solution as it stands.
fn is_proper(record: &Record) -> bool {
    is_quick(record.position.rules()) && count(record.position.puzzle(), 2).found() == 1
}

/// The puzzles among the grids of one line, row or object, each with its solution, or refused for
/// a rule among them. Where one is named, it is the only one.
pub fn puzzles(grids: &[Found]) -> Vec<Found> {
    let near = |at: usize| grids.iter().skip(at.saturating_sub(NEAR)).take(2 * NEAR);
    let is_called_answer = |grid: &Found| grid.heading >= Some(Heading::Attempt);
    let has_question = grids
        .iter()
        .any(|it| !matches!(it.content, Content::Full | Content::Rule) && !is_called_answer(it));
    let is_answer =
        |it: &Found| is_called_answer(it) && (has_question || it.content != Content::Open);
    // Beside a damaged puzzle, a full grid is never read in its place.
    let solves = |full: &Found, other: &Found| match other.content {
        Content::Damaged => full.content == Content::Full && !full.is_named(),
        _ => full.completes(other.givens()),
    };
    let is_puzzle = |&(at, grid): &(usize, &Found)| match grid.content {
        Content::Mask | Content::Regions => grids.len() == 1,
        Content::Rule => false,
        _ => !is_answer(grid) && !near(at).any(|other| !is_answer(other) && solves(grid, other)),
    };
    let mut puzzles = grids.iter().enumerate().filter(is_puzzle).collect_vec();
    if let Some(surest) = puzzles.iter().filter(|it| it.1.is_named()).map(|it| it.1.heading).min() {
        puzzles.retain(|(_, puzzle)| puzzle.heading == surest);
    }
    // A doubtful mention must hide no sure rule.
    let rules = grids.iter().filter_map(Found::as_rule).filter(|_| grids.len() > 1);
    let rule = rules.min_by_key(Fault::is_doubtful);
    let with_the_rest = |&(at, puzzle): &(usize, &Found)| {
        let is_headed =
            |it: &&Found| it.content == Content::Full && it.heading == Some(Heading::Solution);
        let headed = near(at).find(is_headed).filter(|_| puzzles.len() == 1);
        let mut puzzle = puzzle.clone();
        if let Some(rule) = &rule {
            puzzle.refuse(rule.clone());
        }
        if let Some(solution) = headed.or_else(|| near(at).find(|it| it.completes(puzzle.givens())))
        {
            puzzle.solve_with(solution);
        }
        puzzle
    };
    puzzles.iter().map(with_the_rest).collect()
}
