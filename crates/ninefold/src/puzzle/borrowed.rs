//! The argument of the calls that take any kind of puzzle.

use std::borrow::Cow;

use super::{Position, Puzzle};
use crate::grid::{Candidates, DigitSet, Grid, Shape};
use crate::rules::{Clash, Rules};

/// All that a solution must agree with. A `&Grid` of givens, the `&Candidates` that a setter allows,
/// a `&Puzzle` or a `&Position` turns into one, with no copy.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleRef<'a> {
    shape: Shape,
    /// `None` for those of the shape.
    rules: Option<&'a Rules>,
    givens: Option<&'a Grid>,
    allowed: Option<&'a Candidates>,
    entries: Option<&'a Grid>,
    marks: Option<&'a Candidates>,
}

impl<'a> PuzzleRef<'a> {
    #[inline]
    fn empty(shape: Shape) -> Self {
        Self { shape, rules: None, givens: None, allowed: None, entries: None, marks: None }
    }

    /// The same clues under other rules of its shape.
    pub(crate) fn under(self, rules: &'a Rules) -> Self {
        debug_assert_eq!(rules.shape(), self.shape);
        Self { rules: Some(rules), ..self }
    }

    /// The puzzle as it was set, if a player has added entries or marks.
    pub(crate) fn unplayed(self) -> Option<Self> {
        let is_played = self.entries.is_some() || self.marks.is_some();
        is_played.then_some(Self { entries: None, marks: None, ..self })
    }

    /// The same, with these as the setter's marks.
    #[inline]
    pub(crate) fn allowing(self, allowed: Option<&'a Candidates>) -> Self {
        Self { allowed, ..self }
    }

    /// The size of the grid.
    #[inline]
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The houses and the constraints.
    #[inline]
    pub fn rules(self) -> Rules {
        self.rules.cloned().unwrap_or(Rules::of(self.shape))
    }

    /// The givens, if they say it all: there are no marks, no entries and no rules beyond the
    /// shape's. Only such a puzzle fits in a [`Batch`](crate::Batch).
    #[inline]
    pub fn as_grid(self) -> Option<&'a Grid> {
        let has_more = self.allowed.or(self.marks).is_some()
            || self.entries.is_some()
            || self.rules.is_some_and(|rules| *rules != Rules::of(self.shape));
        self.givens.filter(|_| !has_more)
    }

    /// The givens and the entries together.
    pub fn digits(self) -> Grid {
        let mut digits = self.givens.cloned().unwrap_or_else(|| Grid::empty(self.shape));
        self.entries.inspect(|entries| digits.fill_blanks(entries));
        digits
    }

    /// Like [`Self::digits`], with no copy if there are only givens.
    #[inline]
    pub(crate) fn borrow_digits(self) -> Cow<'a, Grid> {
        match (self.givens, self.entries) {
            (Some(givens), None) => Cow::Borrowed(givens),
            _ => Cow::Owned(self.digits()),
        }
    }

    /// The givens, the entries, and the digit of each other cell where the setter allows only one.
    pub fn filled(self) -> Grid {
        let mut digits = self.digits();
        self.allowed.inspect(|allowed| digits.fill_blanks(&allowed.singles()));
        digits
    }

    /// What the setter's marks and the player's both leave, if there are any.
    #[inline]
    pub fn all_marks(self) -> Option<Cow<'a, Candidates>> {
        let (Some(allowed), Some(marks)) = (self.allowed, self.marks) else {
            return self.allowed.or(self.marks).map(Cow::Borrowed);
        };
        Some(Cow::Owned(Candidates::from_fn(self.shape, |cell| allowed[cell] & marks[cell])))
    }

    /// What the givens, the entries and all marks together leave in each cell.
    pub fn candidates(self) -> Cow<'a, Candidates> {
        match (self.givens, self.entries, self.all_marks()) {
            (None, None, Some(marks)) => marks,
            (Some(givens), None, None) => Cow::Owned(self.rules().candidates(givens)),
            (.., marks) => {
                let digits = self.digits();
                let free = self.rules().candidates(&digits);
                let marks = marks.as_deref().unwrap_or(&free);
                Cow::Owned(Candidates::from_fn(self.shape, |cell| {
                    digits.get(cell).map_or(free[cell] & marks[cell], DigitSet::only)
                }))
            }
        }
    }

    /// The [`Self::candidates`], unless they follow from the digits alone.
    #[inline]
    pub(crate) fn marked_candidates(self) -> Option<Cow<'a, Candidates>> {
        self.allowed.or(self.marks).map(|_| self.candidates())
    }

    /// The first clash between digits. Marks do not clash: they merely leave no solution.
    pub fn clash(self) -> Option<Clash> {
        self.rules().clashes(&self.digits()).first().copied()
    }

    /// A copy of it all.
    pub fn to_position(self) -> Position {
        let givens = self.givens.cloned().unwrap_or_else(|| Grid::empty(self.shape));
        let puzzle = Puzzle { rules: self.rules(), givens, allowed: self.allowed.cloned() };
        Position { puzzle, entries: self.entries.cloned(), marks: self.marks.cloned() }
    }
}

impl<'a> From<&'a Grid> for PuzzleRef<'a> {
    #[inline]
    fn from(givens: &'a Grid) -> Self {
        Self { givens: Some(givens), ..Self::empty(givens.shape()) }
    }
}

impl<'a> From<&'a Candidates> for PuzzleRef<'a> {
    #[inline]
    fn from(allowed: &'a Candidates) -> Self {
        Self { allowed: Some(allowed), ..Self::empty(allowed.shape()) }
    }
}

impl<'a> From<&'a Puzzle> for PuzzleRef<'a> {
    #[inline]
    fn from(puzzle: &'a Puzzle) -> Self {
        Self { allowed: puzzle.allowed(), ..Self::from(puzzle.givens()).under(puzzle.rules()) }
    }
}

impl<'a> From<&'a Position> for PuzzleRef<'a> {
    #[inline]
    fn from(position: &'a Position) -> Self {
        Self { entries: position.entries(), marks: position.marks(), ..position.puzzle().into() }
    }
}
