//! Remembering which puzzles have been seen, in any disguise.

use std::array;
use std::hash::BuildHasher;

use hashbrown::{HashTable, hash_table::Entry};
use rustc_hash::FxBuildHasher;

use super::{NotClassic, canonical, canonical_batch};
use crate::grid::{Batch, Grid};

/// A canonical form as nine decimal numbers, one for each row.
type Packed = [u32; 9];

/// A set of isomorphism classes of 9x9 grids. It holds whole canonical forms, not hashes, so it
/// never mistakes one class for another, and takes under 50 bytes for each.
///
/// To keep one set of puzzles out of another, insert it first and ignore the answers.
///
/// ```
/// use ninefold::{Grid, symmetry};
///
/// let puzzle: Grid =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
///         .parse()?;
/// let mut seen = symmetry::Classes::new();
/// assert!(seen.insert(&puzzle)?);
/// assert!(!seen.insert(&symmetry::shuffle(&puzzle, 1, 0))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Classes {
    forms: Vec<Packed>,
    /// Places in `forms`. The table's spare room is far cheaper this way than with forms in it.
    places: HashTable<u32>,
}

impl Classes {
    /// The empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of classes.
    pub fn len(&self) -> usize {
        self.forms.len()
    }

    /// Whether there is no class.
    pub fn is_empty(&self) -> bool {
        self.forms.is_empty()
    }

    /// Adds the class of `grid`, and says whether it is new.
    pub fn insert(&mut self, grid: &Grid) -> Result<bool, NotClassic> {
        Ok(self.insert_form(canonical(grid)?.values()))
    }

    /// Like [`Self::insert`] on each grid in turn, with the work done on the current `rayon` pool.
    pub fn insert_batch(&mut self, grids: &Batch) -> Result<Vec<bool>, NotClassic> {
        let forms = canonical_batch(grids)?;
        Ok(forms.values().chunks_exact(81).map(|form| self.insert_form(form)).collect())
    }

    fn insert_form(&mut self, form: &[u8]) -> bool {
        let number = |row: &[u8]| row.iter().fold(0, |number, &v| number * 10 + u32::from(v));
        let packed: Packed = array::from_fn(|row| number(&form[9 * row..][..9]));
        let stored = |place: &u32| &self.forms[*place as usize];
        let entry = self.places.entry(
            FxBuildHasher.hash_one(packed),
            |place| *stored(place) == packed,
            |place| FxBuildHasher.hash_one(stored(place)),
        );
        let Entry::Vacant(vacancy) = entry else { return false };
        vacancy.insert(self.forms.len().try_into().expect("at most 2^32 classes (150 GB)"));
        self.forms.push(packed);
        true
    }
}
