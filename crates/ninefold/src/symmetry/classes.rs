//! Remembering which puzzles have been seen, in any disguise.

use std::hash::BuildHasher;

use hashbrown::{HashTable, hash_table::Entry};
use rustc_hash::FxBuildHasher;

use super::canonical::checked;
use super::{NoForm, canonical, canonical_batch};
use crate::grid::{Batch, Grid, Shape};
use crate::puzzle::{NotPlain, Puzzle};

/// What a grid has in common with its isomorphs and with no other grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Class {
    /// The rows of the canonical form, as decimal numbers. Any left over tell the boxes' height.
    rows: [u32; 9],
}

impl Class {
    /// The class of a grid.
    pub fn of(grid: &Grid) -> Result<Self, NoForm> {
        canonical(grid).map(|form| Self::of_form(form.shape(), form.values()))
    }

    fn of_form(shape: Shape, form: &[u8]) -> Self {
        let mut rows = [u32::MAX - shape.box_rows() as u32; 9];
        for (number, row) in rows.iter_mut().zip(form.chunks_exact(shape.side())) {
            *number = row.iter().fold(0, |number, &value| number * 10 + u32::from(value));
        }
        Self { rows }
    }
}

/// The grid, which has a [`Class`], that a puzzle keeps out when it is on a list of exclusions.
/// A variant, or a grid with no class, equals nothing that could be kept, and is passed over.
/// A puzzle in pencil marks is refused, since its like might leak through.
pub fn excluded_by(puzzle: &Puzzle) -> Result<Option<&Grid>, NotPlain> {
    match puzzle.plain_givens() {
        Ok(givens) => Ok(checked(givens.shape()).is_ok().then_some(givens)),
        Err(NotPlain::Rules(_)) => Ok(None),
        Err(why) => Err(why),
    }
}

/// A set of isomorphism classes of grids. It holds whole canonical forms, not hashes, so it
/// never mistakes one class for another, and takes under 50 bytes for each.
///
/// To keep one set of puzzles out of another, insert it first and ignore the answers.
///
/// ```
/// use ninefold::Grid;
/// use ninefold::symmetry::{Class, Classes, shuffle};
///
/// let puzzle: Grid =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
///         .parse()?;
/// let mut seen = Classes::new();
/// assert!(seen.insert(Class::of(&puzzle)?));
/// assert!(!seen.insert(Class::of(&shuffle(&puzzle, 1, 0))?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Classes {
    classes: Vec<Class>,
    /// Places in `classes`, so that the table's spare room costs little.
    places: HashTable<u32>,
}

impl Classes {
    /// The empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of classes.
    pub fn len(&self) -> usize {
        self.classes.len()
    }

    /// Whether there is no class.
    pub fn is_empty(&self) -> bool {
        self.classes.is_empty()
    }

    /// Adds a class, and says whether it is new.
    pub fn insert(&mut self, class: Class) -> bool {
        let stored = |place: &u32| &self.classes[*place as usize];
        let entry = self.places.entry(
            FxBuildHasher.hash_one(class),
            |place| *stored(place) == class,
            |place| FxBuildHasher.hash_one(stored(place)),
        );
        let Entry::Vacant(vacancy) = entry else { return false };
        vacancy.insert(self.classes.len().try_into().expect("at most 2^32 classes (150 GB)"));
        self.classes.push(class);
        true
    }

    /// Inserts the class of each grid in turn, finding them on the current `rayon` pool.
    pub fn insert_batch(&mut self, grids: &Batch) -> Result<Vec<bool>, NoForm> {
        let (shape, forms) = (grids.shape(), canonical_batch(grids)?);
        let forms = forms.values().chunks_exact(shape.area());
        Ok(forms.map(|form| self.insert(Class::of_form(shape, form))).collect())
    }
}
