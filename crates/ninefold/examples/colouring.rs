//! Graph colouring as an exact cover: `cargo run --example colouring`.
//!
//! Every region needs one colour, so the regions are required columns. A border may have each
//! colour on at most one side, so each pair of a border and a colour is an optional column.
//! Giving a region a colour is a row. Sudoku is such a problem, with 81 regions and 9 colours.

use ninefold::solve::engines::{BadRow, ExactCover};

const COLOURS: [&str; 3] = ["red", "green", "blue"];
const REGIONS: [&str; 7] = ["WA", "NT", "SA", "QLD", "NSW", "VIC", "TAS"];
const BORDERS: [[&str; 2]; 9] = [
    ["WA", "NT"],
    ["WA", "SA"],
    ["NT", "SA"],
    ["NT", "QLD"],
    ["SA", "QLD"],
    ["SA", "NSW"],
    ["SA", "VIC"],
    ["QLD", "NSW"],
    ["NSW", "VIC"],
];

fn main() -> Result<(), BadRow> {
    let mut map = ExactCover::new(REGIONS.len(), BORDERS.len() * COLOURS.len());
    for (region, name) in REGIONS.iter().enumerate() {
        for colour in 0..COLOURS.len() {
            let borders = (0..BORDERS.len()).filter(|&border| BORDERS[border].contains(name));
            let sides = borders.map(|border| REGIONS.len() + border * COLOURS.len() + colour);
            map.add_row(&sides.chain([region]).collect::<Vec<_>>())?;
        }
    }

    let colourings: Vec<Vec<usize>> = map.solutions().collect();
    for row in &colourings[0] {
        println!("{:3} {}", REGIONS[row / COLOURS.len()], COLOURS[row % COLOURS.len()]);
    }
    println!("{} ways to colour Australia with {} colours", colourings.len(), COLOURS.len());
    Ok(())
}
