//! A band, seen as nine triads.
//!
//! A *band* is three rows or three columns. A *triad* is the three cells where one of its *lines*
//! meets one of its boxes, its *part* of that line:
//!
//! ```text
//!            part 0    part 1    part 2
//!   line 0   . . .     . . .     . . .
//!   line 1   . . .     . . .     . . .
//!   line 2   . . .     . . .     . . .
//! ```
//!
//! A digit takes one triad in each line and one in each box, so its triads form one of six
//! *permutations*.

/// Builds `[f(0), f(1), f(2)]` with a constant index, so that small arrays stay in registers.
macro_rules! thrice {
    (|$index:ident| $body:expr) => {
        [
            {
                let $index = 0usize;
                $body
            },
            {
                let $index = 1usize;
                $body
            },
            {
                let $index = 2usize;
                $body
            },
        ]
    };
}

/// Builds one value for each triad, indexed by line and then by part.
macro_rules! triads {
    (|$line:ident, $part:ident| $body:expr) => {
        thrice!(|$line| thrice!(|$part| $body))
    };
}

pub(super) use {thrice, triads};

/// The other two of three lines, parts or cells.
#[inline(always)]
pub(super) const fn others(index: usize) -> (usize, usize) {
    ((index + 1) % 3, (index + 2) % 3)
}

/// Three lines of nine cells, whose first cells are `LINE` apart and whose cells are `STEP` apart.
pub(super) struct Band<'a, V, const LINE: usize, const STEP: usize>(&'a mut [V]);

/// A band of rows in a grid in reading order.
pub(super) type Rows<'a, V> = Band<'a, V, 9, 1>;
/// A band of columns in a grid in reading order.
pub(super) type Columns<'a, V> = Band<'a, V, 1, 9>;

impl<'a, V: Copy, const LINE: usize, const STEP: usize> Band<'a, V, LINE, STEP> {
    /// Band 0, 1 or 2 of a grid.
    #[inline(always)]
    pub fn of(cells: &'a mut [V], number: usize) -> Self {
        Self(&mut cells[3 * number * LINE..][..=2 * LINE + 8 * STEP])
    }

    #[inline(always)]
    pub fn triad(&self, line: usize, part: usize) -> [V; 3] {
        thrice!(|cell| self.0[line * LINE + (3 * part + cell) * STEP])
    }

    #[inline(always)]
    pub fn set_triad(&mut self, line: usize, part: usize, cells: [V; 3]) {
        thrice!(|cell| self.0[line * LINE + (3 * part + cell) * STEP] = cells[cell]);
    }
}
