//! What a solver starts from: givens, candidates, or a game in progress.

use std::borrow::Cow;

use super::{Candidates, Clash, DigitSet, Grid, GridError, Shape};

/// A puzzle as a player has it: the givens, the digits entered so far, and any pencil marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    givens: Grid,
    entries: Option<Grid>,
    marks: Option<Candidates>,
}

impl Position {
    /// Adds the player's own digits. Those in cells with a given are ignored.
    pub fn with_entries(mut self, mut entries: Grid) -> Result<Self, GridError> {
        self.check_shape(entries.shape())?;
        self.givens.givens().for_each(|given| entries.set(given.cell, None));
        self.entries = Some(entries);
        Ok(self)
    }

    /// Adds pencil marks, which limit what each blank may hold.
    /// A cell that the player has not marked should have every digit.
    pub fn with_marks(mut self, marks: Candidates) -> Result<Self, GridError> {
        self.check_shape(marks.shape())?;
        self.marks = Some(marks);
        Ok(self)
    }

    fn check_shape(&self, found: Shape) -> Result<(), GridError> {
        let expected = self.shape();
        if found == expected { Ok(()) } else { Err(GridError::OtherShape { expected, found }) }
    }

    /// The size of the grid.
    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// The puzzle as it was set.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The player's own digits.
    pub fn entries(&self) -> Option<&Grid> {
        self.entries.as_ref()
    }

    /// The pencil marks.
    pub fn marks(&self) -> Option<&Candidates> {
        self.marks.as_ref()
    }

    /// The givens and the entries together.
    pub fn digits(&self) -> Grid {
        let mut digits = self.givens.clone();
        for entry in self.entries.iter().flat_map(Grid::givens) {
            digits.set(entry.cell, Some(entry.digit));
        }
        digits
    }

    /// What the givens, the entries and the marks together leave in each cell.
    pub fn candidates(&self) -> Candidates {
        let digits = self.digits();
        let free = digits.candidates();
        let Some(marks) = &self.marks else { return free };
        Candidates::from_fn(self.shape(), |cell| {
            digits.get(cell).map_or(free[cell] & marks[cell], DigitSet::only)
        })
    }
}

impl From<Grid> for Position {
    fn from(givens: Grid) -> Self {
        Self { givens, entries: None, marks: None }
    }
}

impl From<Candidates> for Position {
    fn from(marks: Candidates) -> Self {
        Self { givens: Grid::empty(marks.shape()), entries: None, marks: Some(marks) }
    }
}

/// What the solving calls accept. A `&Grid`, a `&Candidates` or a `&Position` turns into one.
#[derive(Clone, Copy, Debug)]
pub enum Puzzle<'a> {
    /// Digits and blanks.
    Givens(&'a Grid),
    /// The digits allowed in each cell.
    Marks(&'a Candidates),
    /// Givens, entries and marks, all of which a solution must agree with.
    Position(&'a Position),
}

impl<'a> Puzzle<'a> {
    /// The size of the grid.
    #[inline]
    pub fn shape(self) -> Shape {
        match self {
            Self::Givens(grid) => grid.shape(),
            Self::Marks(marks) => marks.shape(),
            Self::Position(position) => position.shape(),
        }
    }

    /// The digits allowed in each cell.
    pub fn candidates(self) -> Cow<'a, Candidates> {
        match self {
            Self::Givens(grid) => Cow::Owned(grid.candidates()),
            Self::Marks(marks) => Cow::Borrowed(marks),
            Self::Position(position) => Cow::Owned(position.candidates()),
        }
    }

    /// The first clash between digits. Marks do not clash: they merely leave no solution.
    pub fn clash(self) -> Option<Clash> {
        match self {
            Self::Givens(grid) => grid.clashes().first().copied(),
            Self::Marks(_) => None,
            Self::Position(position) => position.digits().clashes().first().copied(),
        }
    }
}

impl<'a> From<&'a Grid> for Puzzle<'a> {
    #[inline]
    fn from(grid: &'a Grid) -> Self {
        Self::Givens(grid)
    }
}

impl<'a> From<&'a Candidates> for Puzzle<'a> {
    fn from(marks: &'a Candidates) -> Self {
        Self::Marks(marks)
    }
}

impl<'a> From<&'a Position> for Puzzle<'a> {
    fn from(position: &'a Position) -> Self {
        match position {
            Position { givens, entries: None, marks: None } => Self::Givens(givens),
            _ => Self::Position(position),
        }
    }
}
