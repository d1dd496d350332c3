//! The N-queens problem as an exact cover: `cargo run --example queens -- 8`.
//!
//! Every rank and every file must hold one queen, so those are required columns. A diagonal may
//! hold at most one, so the diagonals are optional columns. A queen on a square is a row.

use std::error::Error;

use ninefold::solve::engines::ExactCover;

fn main() -> Result<(), Box<dyn Error>> {
    let n: usize = std::env::args().nth(1).map_or(Ok(8), |text| text.parse())?;
    if !(1..=16).contains(&n) {
        return Err("give a number of queens from 1 to 16".into());
    }
    let diagonals = 2 * n - 1;
    let mut board = ExactCover::new(2 * n, 2 * diagonals);
    for rank in 0..n {
        for file in 0..n {
            let (rising, falling) = (rank + file, rank + (n - 1 - file));
            board.add_row(&[rank, n + file, 2 * n + rising, 2 * n + diagonals + falling])?;
        }
    }

    let mut count = 0;
    for squares in board.solutions() {
        if count == 0 {
            for file in squares.iter().map(|square| square % n) {
                println!("{}Q{}", ". ".repeat(file), " .".repeat(n - 1 - file));
            }
        }
        count += 1;
    }
    println!("{count} solutions for {n} queens");
    Ok(())
}
