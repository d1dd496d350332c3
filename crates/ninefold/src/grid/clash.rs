//! Equal givens that share a house.

use super::{Cell, Digit, Grid, House, Shape};

/// Two equal digits in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} and {} both hold {digit} in {house}", cells[0], cells[1])]
pub struct Clash {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The digit that both hold.
    pub digit: Digit,
    /// A house that they share: their line if they share a box too.
    pub house: House,
}

impl Grid {
    /// Every pair of clashing digits, once each, in reading order of the later cell.
    ///
    /// ```
    /// let grid: ninefold::Grid = "2..2............".parse()?;
    /// assert_eq!(grid.clashes()[0].to_string(), "r1c1 and r1c4 both hold 2 in row 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clashes(&self) -> Vec<Clash> {
        let shape = self.shape();
        let mut held = [0u32; 3 * Shape::MAX_SIDE];
        let mut clashes = Vec::new();
        for (index, (&value, houses)) in
            self.values().iter().zip(&shape.geometry().houses_of).enumerate()
        {
            let bit = 1 << value >> 1;
            if houses.iter().any(|&house| held[usize::from(house)] & bit != 0) {
                clashes.extend(self.clashes_before(shape.cell(index)));
            }
            houses.iter().for_each(|&house| held[usize::from(house)] |= bit);
        }
        clashes
    }

    fn clashes_before(&self, cell: Cell) -> impl Iterator<Item = Clash> {
        let shape = self.shape();
        shape.peers(cell).take_while(move |&peer| peer < cell).filter_map(move |peer| {
            let digit = self.get(peer).filter(|&digit| self.get(cell) == Some(digit))?;
            let shared = |house: &House| shape.houses_of(peer).contains(house);
            let house = shape.houses_of(cell).into_iter().find(shared)?;
            Some(Clash { cells: [peer, cell], digit, house })
        })
    }
}
