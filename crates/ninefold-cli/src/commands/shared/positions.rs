//! The positions of a game, for `explain`, `hint` and `steps`.

use ninefold::logic::{Degree, Teacher};
use ninefold::text::Record;
use ninefold::{Candidates, Grid, Position, Unsolved, Watch};

use crate::job::{Inputs, Job, Reply, Result, Status};

// Puzzles, each perhaps with a player's grid.
#[derive(clap::Args)]
pub struct Positions {
    #[command(flatten)]
    inputs: Inputs,
    /// Your own grid for each puzzle, as digits, pencil marks or a picture
    #[arg(long, value_name = "INPUT", visible_alias = "answer")]
    entries: Option<std::ffi::OsString>,
}

impl Positions {
    /// Whether the player's grids came apart from the puzzles.
    pub fn has_entries(&self) -> bool {
        self.entries.is_some()
    }

    pub fn answer(
        &self,
        job: &Job,
        columns: &[&str],
        show: impl Fn(&Position, &mut Reply) + Sync,
    ) -> Result {
        let Some(entries) = self.entries.clone() else {
            return job.answer(&self.inputs.with_entries(), columns, |record, reply| {
                show(&record.position, reply)
            });
        };
        let mut grids = job.records(&Inputs::from(vec![entries]).with_entries())?;
        let answer = |puzzle: Option<(&Record, ())>, reply: &mut Reply| {
            if puzzle.is_some_and(|(it, ())| !it.position.rules().is_plain()) {
                grids.take_any_side();
            }
            match (puzzle, grids.next()) {
                (None, _) => {}
                (_, None) => reply.refuse("--entries has no grid for this puzzle"),
                (_, Some(None)) => reply.refuse("the grid of --entries cannot be read"),
                (Some((puzzle, ())), Some(Some(grid))) => match played(puzzle, &grid) {
                    Ok(position) => show(&position, reply),
                    Err(cause) => reply.refuse(format_args!("--entries has {cause}")),
                },
            }
            Ok(())
        };
        job.answer_all_in_order(&self.inputs, columns, |_| (), answer)?;
        if grids.next().is_some() {
            job.warn(Status::Answered, "--entries has more grids than there are puzzles");
        }
        Ok(())
    }
}

/// Says why a position has no steps. The puzzle may be sound, and the player's grid at fault.
pub fn unsolved(why: Unsolved, position: &Position, watch: &Watch, reply: &mut Reply) {
    let teacher = Teacher::default().with_symbols(*reply.symbols());
    match matches!(why, Unsolved::Improper(_)).then(|| teacher.hint(position, watch)) {
        Some(Ok(hint)) if !hint.mistakes.is_empty() => {
            reply.unanswered("none", hint.text(Degree::Move).replace('\n', " "));
        }
        _ => reply.unsolved(why),
    }
}

/// The puzzle with the player's grid on it. There, a cell with one mark is an entry.
fn played(puzzle: &Record, grid: &Record) -> Result<Position> {
    let (position, own) = (puzzle.position.clone(), &grid.position);
    // A grid that is typed without its rules or its `size` has the boxes of its puzzle.
    let (shape, digits) = (position.shape(), own.filled());
    let digits = Grid::from_values(shape, digits.values()).unwrap_or(digits);
    let position = position.with_entries(digits.clone())?;
    let differs = |cell, digit| digits.get(cell).is_some_and(|own| own != digit);
    if let Some(given) = position.givens().givens().find(|it| differs(it.cell, it.digit)) {
        let digit = puzzle.symbols.symbol(given.digit);
        return Err(format!("another digit in {}, where {digit} is given", given.cell).into());
    }
    Ok(match own.all_marks() {
        Some(marks) => position.with_marks(Candidates::from_fn(shape, |cell| marks[cell]))?,
        None => position,
    })
}
