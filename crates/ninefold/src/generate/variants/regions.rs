//! A jigsaw's regions: the boxes, after neighbours have traded cells many times.

use super::frame::{DIRECTIONS, Frame, PerCell};
use crate::grid::{Cell, Shape};
use crate::random::Random;
use crate::rules::Rules;
use crate::symmetry::Symmetry;

/// The trades that are tried for each cell of the grid.
const TRADES: usize = 3;

/// The symmetry that regions take, or why there is none. Trades keep one only if the boxes have it,
/// and the whole of the dihedral one leaves next to no trade.
pub fn regions_symmetry(wanted: Symmetry, shape: Shape) -> Result<Symmetry, String> {
    let is_square = shape.box_rows() == shape.box_columns();
    match wanted {
        Symmetry::None | Symmetry::Rotate180 => Ok(wanted),
        Symmetry::Mirror | Symmetry::Flip if shape.has_boxes() => Ok(wanted),
        Symmetry::Dihedral if is_square => Ok(Symmetry::Rotate90),
        _ if is_square => Ok(wanted),
        _ => {
            let others = if shape.has_boxes() { ", mirror or flip" } else { "" };
            Err(format!("{shape} jigsaws are made with rotate180{others}, and not with {wanted}"))
        }
    }
}

#[derive(Clone)]
pub struct Regions<'a> {
    frame: &'a Frame,
    /// The region of each cell.
    pub numbers: PerCell<u8>,
    /// The edges within each region. The more it has, the more compact it is.
    joints: [usize; Rules::MAX_VARIANT_SIDE],
}

impl<'a> Regions<'a> {
    /// The boxes, or the rows of a grid that has none.
    pub fn boxes(frame: &'a Frame) -> Self {
        let (shape, tall, wide) = (frame.shape, frame.shape.box_rows(), frame.shape.box_columns());
        let numbers = PerCell::from_fn(shape.area(), |it| shape.box_number(frame.cell(it)) as u8);
        Self { frame, numbers, joints: [2 * tall * wide - tall - wide; Rules::MAX_VARIANT_SIDE] }
    }

    /// Tries many trades.
    pub fn stir(&mut self, random: &mut Random) {
        let (frame, area) = (self.frame, self.frame.shape.area());
        // Rows are a long way from compact.
        let effort = if frame.shape.has_boxes() { 1 } else { 8 };
        let mut partners = Vec::new();
        for _ in 0..effort * TRADES * area / frame.images.len() {
            let given = random.below(area) as u8;
            let beside = frame.neighbours[given][random.below(frame.neighbours[given].len())];
            let (giver, taker) = (self.numbers[given], self.numbers[beside]);
            if giver == taker || !self.can_leave(given) {
                continue;
            }
            partners.clear();
            partners.extend(self.cells_of(taker).filter(|&cell| self.touches(cell, giver) > 0));
            if !partners.is_empty() {
                self.trade(given, partners[random.below(partners.len())]);
            }
        }
    }

    /// Whether all regions are compact, and next to none is still a rectangle.
    pub fn look_good(&self) -> bool {
        let side = self.frame.shape.side();
        let is_rectangle =
            |region| self.frame.extent(self.cells_of(region)).iter().product::<usize>() == side;
        let rectangles = (0..side as u8).filter(|&region| is_rectangle(region)).count();
        rectangles <= 1 + side / 12 + usize::from(side == 4)
            && (0..side as u8).all(|region| self.is_compact(region))
    }

    /// The cells of each region, in the order of their first cells.
    pub fn lists(&self) -> Vec<Vec<Cell>> {
        let cells = |region| self.cells_of(region).map(|cell| self.frame.cell(cell)).collect();
        let mut lists: Vec<Vec<Cell>> = (0..self.frame.shape.side() as u8).map(cells).collect();
        lists.sort_unstable();
        lists
    }

    fn cells_of(&self, region: u8) -> impl Iterator<Item = u8> {
        memchr::memchr_iter(region, &self.numbers.0[..self.frame.shape.area()]).map(|it| it as u8)
    }

    fn touches(&self, cell: u8, region: u8) -> usize {
        self.frame.neighbours[cell].iter().filter(|&&it| self.numbers[it] == region).count()
    }

    fn is_compact(&self, region: u8) -> bool {
        let side = self.frame.shape.side();
        // A region with no 2x2 block has one joint fewer than cells.
        let blocks = match side {
            ..=6 => 0,
            7..=10 => 1,
            _ => side / 4,
        };
        let longest = (side - 1).min(side / 4 + 3);
        self.joints[usize::from(region)] >= side - 1 + blocks
            && self.frame.extent(self.cells_of(region)).iter().all(|&length| length <= longest)
    }

    /// Exchanges two cells and their images, if that leaves connected regions that are no worse.
    fn trade(&mut self, given: u8, returned: u8) {
        let (before, mut is_sound) = (self.clone(), true);
        for (cell, other) in [(given, returned), (returned, given)] {
            for image in &self.frame.images {
                is_sound =
                    is_sound && self.hand_over(image[cell], before.numbers[image[other]], &before);
            }
        }
        let is_fine = |region: u8| {
            self.cells_of(region).count() == self.frame.shape.side()
                && (self.is_compact(region) || !before.is_compact(region))
        };
        if !(is_sound && is_fine(before.numbers[given]) && is_fine(before.numbers[returned])) {
            *self = before;
        }
    }

    fn hand_over(&mut self, cell: u8, taker: u8, before: &Self) -> bool {
        let giver = self.numbers[cell];
        if giver != before.numbers[cell] {
            // It is its own image, and cannot go to two regions.
            return giver == taker;
        }
        if self.touches(cell, taker) == 0 || !self.can_leave(cell) {
            return false;
        }
        self.joints[usize::from(giver)] -= self.touches(cell, giver);
        self.joints[usize::from(taker)] += self.touches(cell, taker);
        self.numbers[cell] = taker;
        true
    }

    /// Whether the cell's neighbours in its region stay joined without it, through the ring around it.
    fn can_leave(&self, cell: u8) -> bool {
        let is_own = |step| {
            self.frame.moved(cell, step).is_some_and(|it| self.numbers[it] == self.numbers[cell])
        };
        let ring = DIRECTIONS.map(is_own);
        let starts_run = |&at: &usize| ring[at] && !(ring[(at + 7) % 8] && ring[(at + 6) % 8]);
        [0, 2, 4, 6].into_iter().filter(starts_run).count() == 1
    }
}
