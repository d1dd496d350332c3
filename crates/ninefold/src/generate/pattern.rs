//! Symmetric patterns of givens.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::OptionError;
use crate::grid::{Cell, Shape};

/// What the pattern of givens looks the same under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Nothing.
    #[default]
    None,
    /// A half turn, as in most newspapers.
    Rotate180,
    /// A quarter turn.
    Rotate90,
    /// Exchanging left and right.
    Mirror,
    /// Exchanging top and bottom.
    Flip,
    /// Reflection in the diagonal from the top left to the bottom right.
    Diagonal,
    /// All of these.
    Dihedral,
}

/// The indices of some cells that are given together or not at all.
pub(super) type Orbit = ArrayVec<u16, 8>;

impl Symmetry {
    /// Every symmetry.
    pub const ALL: [Self; 7] = [
        Self::None,
        Self::Rotate180,
        Self::Rotate90,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::Dihedral,
    ];

    /// Its name, such as `rotate180`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate180 => "rotate180",
            Self::Rotate90 => "rotate90",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
            Self::Dihedral => "dihedral",
        }
    }

    /// The orbits of a grid, in reading order of their first cells.
    pub(super) fn orbits(self, shape: Shape) -> Vec<Orbit> {
        let last = shape.side() as u8 - 1;
        let orbit = |Cell { row: r, column: c }| {
            let (p, q) = (last - r, last - c);
            let images: &[(u8, u8)] = match self {
                Self::None => &[(r, c)],
                Self::Rotate180 => &[(r, c), (p, q)],
                Self::Rotate90 => &[(r, c), (p, q), (c, p), (q, r)],
                Self::Mirror => &[(r, c), (r, q)],
                Self::Flip => &[(r, c), (p, c)],
                Self::Diagonal => &[(r, c), (c, r)],
                Self::Dihedral => &[(r, c), (p, q), (c, p), (q, r), (r, q), (p, c), (c, r), (q, p)],
            };
            let index = |&(row, column)| shape.index(Cell::new(row, column)) as u16;
            let mut cells: Orbit = images.iter().map(index).collect();
            cells.sort_unstable();
            cells.into_iter().dedup().collect::<Orbit>()
        };
        let orbits = shape.cells().map(orbit).zip(0..);
        orbits.filter_map(|(orbit, index)| (orbit[0] == index).then_some(orbit)).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = OptionError;

    fn from_str(name: &str) -> Result<Self, OptionError> {
        let named = Self::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name));
        named.ok_or_else(|| OptionError::UnknownSymmetry(name.into()))
    }
}
