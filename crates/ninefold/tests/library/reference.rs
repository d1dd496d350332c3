//! Independent answers: a plain solver and a checker that share no logic with the library.

use fastrand::Rng;
use ninefold::{Candidates, Grid, Shape};

pub const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

pub fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

/// The row, the column and the box of the cell at `index`, as three different numbers.
fn houses(shape: Shape, index: usize) -> [usize; 3] {
    let (side, tall, wide) = (shape.side(), shape.box_rows(), shape.box_columns());
    let (row, column) = (index / side, index % side);
    [row, side + column, 2 * side + row / tall * tall + column / wide]
}

/// Whether `solution` is full, repeats no digit in a house, and keeps the givens of `puzzle`.
pub fn solves(puzzle: &Grid, solution: &Grid) -> bool {
    let mut seen = [[false; 26]; 75];
    puzzle.shape() == solution.shape()
        && solution.values().iter().enumerate().all(|(index, &value)| {
            let mut is_new =
                |house: usize| !std::mem::replace(&mut seen[house][value as usize], true);
            value != 0
                && [0, value].contains(&puzzle.values()[index])
                && houses(puzzle.shape(), index).into_iter().all(&mut is_new)
        })
}

/// Up to `limit` solutions of a grid.
pub fn solutions(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    let every_digit = (1 << puzzle.shape().side()) - 1;
    let allowed = |&value: &u8| if value == 0 { every_digit } else { 1 << (value - 1) };
    search(puzzle.shape(), puzzle.values().iter().map(allowed).collect(), limit)
}

/// Up to `limit` solutions that keep to some marks.
pub fn solutions_of_marks(marks: &Candidates, limit: usize) -> Vec<Grid> {
    search(marks.shape(), marks.sets().iter().map(|set| set.bits()).collect(), limit)
}

fn search(shape: Shape, allowed: Vec<u32>, limit: usize) -> Vec<Grid> {
    let houses = (0..shape.area()).map(|index| houses(shape, index)).collect();
    let values = vec![0; shape.area()];
    let mut search = Search { shape, houses, allowed, values, used: [0; 75], limit, found: vec![] };
    search.fill();
    search.found
}

struct Search {
    shape: Shape,
    houses: Vec<[usize; 3]>,
    allowed: Vec<u32>,
    values: Vec<u8>,
    used: [u32; 75],
    limit: usize,
    found: Vec<Grid>,
}

impl Search {
    fn options(&self, cell: usize) -> u32 {
        let [row, column, in_box] = self.houses[cell];
        self.allowed[cell] & !(self.used[row] | self.used[column] | self.used[in_box])
    }

    /// The first blank that leaves no choice, or else the one with the fewest options.
    fn tightest_blank(&self) -> Option<usize> {
        let (mut tightest, mut fewest) = (None, u32::MAX);
        for cell in (0..self.values.len()).filter(|&cell| self.values[cell] == 0) {
            match self.options(cell).count_ones() {
                0 | 1 => return Some(cell),
                count if count < fewest => (tightest, fewest) = (Some(cell), count),
                _ => {}
            }
        }
        tightest
    }

    fn fill(&mut self) {
        let Some(cell) = self.tightest_blank() else {
            return self.found.push(Grid::from_values(self.shape, &self.values).unwrap());
        };
        let options = self.options(cell);
        for bit in (0..25).filter(|bit| options >> bit & 1 == 1) {
            if self.found.len() < self.limit {
                self.values[cell] = bit + 1;
                self.houses[cell].iter().for_each(|&house| self.used[house] ^= 1 << bit);
                self.fill();
                self.houses[cell].iter().for_each(|&house| self.used[house] ^= 1 << bit);
                self.values[cell] = 0;
            }
        }
    }
}

/// A valid full grid of any size. Up to 9x9 it comes from search, above that from a pattern.
pub fn full_grid(shape: Shape, random: &mut Rng) -> Grid {
    let (side, tall, wide) = (shape.side(), shape.box_rows(), shape.box_columns());
    let value = |i: usize| (i / side % tall * wide + i / side / tall + i % side) % side + 1;
    let pattern: Vec<u8> = (0..shape.area()).map(|index| value(index) as u8).collect();
    let full = isomorph(&Grid::from_values(shape, &pattern).unwrap(), random);
    if side > 9 { full } else { solutions(&keep(&full, 2 * side, random), 1).remove(0) }
}

/// The grid with all but `kept` random cells blanked.
pub fn keep(grid: &Grid, kept: usize, random: &mut Rng) -> Grid {
    let mut cells: Vec<_> = grid.shape().cells().collect();
    random.shuffle(&mut cells);
    let mut puzzle = grid.clone();
    cells[kept..].iter().for_each(|&cell| puzzle.set(cell, None));
    puzzle
}

/// The grid with its digits, bands, stacks and lines shuffled, and perhaps transposed.
pub fn isomorph(grid: &Grid, random: &mut Rng) -> Grid {
    let shape = grid.shape();
    let (side, tall, wide) = (shape.side(), shape.box_rows(), shape.box_columns());
    let transposed = tall == wide && random.bool();
    let mut lines = |width: usize| {
        let all: Vec<usize> = (0..side).collect();
        let mut groups: Vec<Vec<usize>> = all.chunks(width).map(Vec::from).collect();
        groups.iter_mut().for_each(|group| random.shuffle(group));
        random.shuffle(&mut groups);
        groups.concat()
    };
    let (rows, columns, digits) = (lines(tall), lines(wide), lines(1));
    let value = |index: usize| {
        let (row, column) = (rows[index / side], columns[index % side]);
        match grid.values()[if transposed { column * side + row } else { row * side + column }] {
            0 => 0,
            value => digits[value as usize - 1] as u8 + 1,
        }
    };
    Grid::from_values(shape, &(0..shape.area()).map(value).collect::<Vec<_>>()).unwrap()
}

/// Every shape from 4x4 to 25x25.
pub fn shapes() -> impl Iterator<Item = Shape> {
    (2..=12).flat_map(|tall| (2..=12).filter_map(move |wide| Shape::new(tall, wide).ok()))
}
