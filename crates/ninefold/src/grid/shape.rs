//! The size of a grid, and the houses that follow from it.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::{Cell, DigitSet, House, HouseKind};

/// The size of a grid and of its boxes, from 4x4 to 25x25.
///
/// ```
/// use ninefold::Shape;
///
/// let six: Shape = "6".parse()?;
/// assert_eq!((six.box_rows(), six.box_columns()), (2, 3));
/// assert_eq!("3x2".parse::<Shape>()?, Shape::new(3, 2)?);
/// assert_eq!("9x9".parse::<Shape>()?, Shape::CLASSIC);
/// # Ok::<(), ninefold::grid::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    box_rows: u8,
    box_columns: u8,
}

/// Why there is no such shape.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    /// The side is above [`Shape::MAX_SIDE`].
    #[error("a {0}x{0} grid is too large: the limit is 25x25")]
    TooLarge(usize),
    /// The side is below 4 or prime, or a box would be a single line.
    #[error("a {0}x{0} grid needs boxes of at least 2 rows and 2 columns that tile it")]
    NoBoxes(usize),
    /// The text is not a size.
    #[error("{0:?} is not a size: give a side such as 6, or a box such as 3x2")]
    Unreadable(String),
}

impl Shape {
    /// The usual 9x9 grid.
    pub const CLASSIC: Self = Self { box_rows: 3, box_columns: 3 };
    /// The side of the largest grid.
    pub const MAX_SIDE: usize = 25;

    /// The shape whose boxes have this many rows and columns.
    pub fn new(box_rows: usize, box_columns: usize) -> Result<Self, ShapeError> {
        match box_rows.saturating_mul(box_columns) {
            side if side > Self::MAX_SIDE => Err(ShapeError::TooLarge(side)),
            side if box_rows < 2 || box_columns < 2 => Err(ShapeError::NoBoxes(side)),
            _ => Ok(Self { box_rows: box_rows as u8, box_columns: box_columns as u8 }),
        }
    }

    /// The usual shape with this side: its boxes are as square as can be, and wider than tall.
    pub fn with_side(side: usize) -> Result<Self, ShapeError> {
        if side > Self::MAX_SIDE {
            return Err(ShapeError::TooLarge(side));
        }
        let box_rows = (2..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows));
        box_rows.map_or(Err(ShapeError::NoBoxes(side)), |rows| Self::new(rows, side / rows))
    }

    /// The height of a box.
    #[inline]
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The width of a box.
    #[inline]
    pub const fn box_columns(self) -> usize {
        self.box_columns as usize
    }

    /// The number of rows, of columns, of digits, and of cells in a house.
    #[inline]
    pub const fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// Every digit of this size.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side()) - 1)
    }

    /// Whether `cell` lies on the grid.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        (cell.row as usize) < self.side() && (cell.column as usize) < self.side()
    }

    /// The place of `cell` in reading order. Panics if the cell is off the grid.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "the cell is off the grid");
        cell.row as usize * self.side() + cell.column as usize
    }

    /// The cell at `index` in reading order. Panics if there is none.
    #[inline]
    pub const fn cell(self, index: usize) -> Cell {
        assert!(index < self.area(), "the index is off the grid");
        Cell::new((index / self.side()) as u8, (index % self.side()) as u8)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// Every house: the rows, then the columns, then the boxes.
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        [HouseKind::Row, HouseKind::Column, HouseKind::Box]
            .into_iter()
            .flat_map(move |kind| (0..self.side() as u8).map(move |number| House { kind, number }))
    }

    /// The row, the column and the box of `cell`.
    #[inline]
    pub const fn houses_of(self, cell: Cell) -> [House; 3] {
        let in_box = cell.row / self.box_rows * self.box_rows + cell.column / self.box_columns;
        [
            House { kind: HouseKind::Row, number: cell.row },
            House { kind: HouseKind::Column, number: cell.column },
            House { kind: HouseKind::Box, number: in_box },
        ]
    }

    /// The cells of `house`, in reading order.
    pub fn cells_of(self, house: House) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let (Self { box_rows, box_columns }, number) = (self, house.number);
        (0..self.side() as u8).map(move |k| match house.kind {
            HouseKind::Row => Cell::new(number, k),
            HouseKind::Column => Cell::new(k, number),
            HouseKind::Box => Cell::new(
                number / box_rows * box_rows + k / box_columns,
                number % box_rows * box_columns + k % box_columns,
            ),
        })
    }

    /// The other cells that share a house with `cell`, in reading order.
    pub fn peers(self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.geometry().peers[self.index(cell)].iter().map(move |&peer| self.cell(peer.into()))
    }

    /// The shape as tables, built on first use.
    pub(crate) fn geometry(self) -> &'static Geometry {
        const BOX_SIDES: usize = Shape::MAX_SIDE / 2 + 1;
        static BUILT: [[OnceLock<Box<Geometry>>; BOX_SIDES]; BOX_SIDES] =
            [const { [const { OnceLock::new() }; BOX_SIDES] }; BOX_SIDES];
        BUILT[self.box_rows()][self.box_columns()].get_or_init(|| Box::new(Geometry::of(self)))
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())?;
        if Self::with_side(self.side()) != Ok(*self) {
            write!(f, " with {}x{} boxes", self.box_rows, self.box_columns)?;
        }
        Ok(())
    }
}

/// Reads a side (`6`), a square grid (`6x6`) or a box as rows by columns (`3x2`).
///
/// `4x4` and `25x25` name grids, as everyone uses them. `2x2`, `3x3` and `5x5` can only be boxes.
impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let number =
            |part: &str| part.trim().parse().map_err(|_| ShapeError::Unreadable(text.to_owned()));
        let Some((rows, columns)) = text.split_once(['x', 'X', '×']) else {
            return Self::with_side(number(text)?);
        };
        match (number(rows)?, number(columns)?) {
            (side, other) if side == other && !matches!(side, 2 | 3 | 5) => Self::with_side(side),
            (rows, columns) => Self::new(rows, columns),
        }
    }
}

/// A shape's houses as tables of indices, for loops that are too hot for [`Cell`] and [`House`].
pub(crate) struct Geometry {
    /// The cells of each house, in the order of [`Shape::houses`].
    pub houses: Vec<Vec<u16>>,
    /// The houses of each cell: its row, its column and its box.
    pub houses_of: Vec<[u16; 3]>,
    /// The peers of each cell, in reading order.
    pub peers: Vec<Vec<u16>>,
}

impl Geometry {
    fn of(shape: Shape) -> Self {
        let houses: Vec<Vec<u16>> = shape
            .houses()
            .map(|house| shape.cells_of(house).map(|cell| shape.index(cell) as u16).collect())
            .collect();
        let house_index =
            |house: House| house.kind as u16 * shape.side() as u16 + u16::from(house.number);
        let houses_of: Vec<[u16; 3]> =
            shape.cells().map(|cell| shape.houses_of(cell).map(house_index)).collect();
        let peers_of = |(cell, own): (usize, &[u16; 3])| {
            let mut peers = own.map(|house| &houses[usize::from(house)][..]).concat();
            peers.retain(|&peer| usize::from(peer) != cell);
            peers.sort_unstable();
            peers.dedup();
            peers
        };
        let peers = houses_of.iter().enumerate().map(peers_of).collect();
        Self { houses, houses_of, peers }
    }
}
