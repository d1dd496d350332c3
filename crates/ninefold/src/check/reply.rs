//! Finding the answer in a reply.

use crate::grid::Grid;
use crate::puzzle::PuzzleRef;
use crate::text::{Options, ReadError, Symbols, read_reply};

/// The attempt in some text, such as a model's reply, which may repeat the puzzle, reason, and
/// correct itself. It is the last grid that is not just the puzzle again. An `<answer>` or a
/// `\boxed{}` decides alone, and must not hedge between two grids.
///
/// ```
/// use ninefold::{Grid, check::read_attempt, text::Symbols};
///
/// let puzzle: Grid = "1..4.4..2.4....1".parse()?;
/// let reply = "1..4.4..2.4....1\n<answer>1234341221434321</answer>";
/// assert_eq!(read_attempt(reply, &puzzle, &Symbols::STANDARD)?, ninefold::solve(&puzzle)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_attempt<'a>(
    reply: &str,
    puzzle: impl Into<PuzzleRef<'a>>,
    symbols: &Symbols,
) -> Result<Grid, ReadError> {
    let question = puzzle.into().filled();
    let options = Options {
        shape: Some(question.shape()),
        symbols: symbols.side().map(|_| *symbols),
        ..Options::default()
    };
    let mut grids = Vec::new();
    for record in read_reply(reply, &options) {
        match record {
            Ok(record) => {
                grids.extend([record.position.filled()].into_iter().chain(record.solution).map(Ok))
            }
            Err(error) => grids.push(Err(error)),
        }
    }
    // A damaged answer after the puzzle is an error, and not an attempt that fills nothing.
    let worth =
        |grid: &Result<Grid, _>| grid.as_ref().map_or(1, |it| 2 * u8::from(*it != question));
    grids.into_iter().max_by_key(worth).expect("a reply with no grid gives an error")
}
