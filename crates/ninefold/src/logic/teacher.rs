//! Whose steps to give, and the calls that give them.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::teaching::{self, Tutor};
use super::technique::Techniques;
use super::{Hint, Step, Steps, Technique, explainer, hint};
use crate::solve::solve_watched;
use crate::text::Symbols;
use crate::{Position, PuzzleRef, Rules, Stopped, Unsolved, Watch, Work};

/// A list of techniques, and a way to choose among their steps.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Ladder {
    /// The names that players use, and no needless step.
    #[default]
    Teaching,
    /// The steps of Sudoku Explainer 1.2.1, from which the [rating](super::rate) comes.
    Explainer,
}

impl Ladder {
    /// Its techniques, easiest first. Where those of the teaching ladder fail, it borrows a step
    /// from the other.
    pub fn techniques(self) -> Vec<Technique> {
        let own = |it: &Technique| match self {
            Self::Teaching => teaching::TECHNIQUES.contains(*it),
            Self::Explainer => *it <= Technique::Trial,
        };
        let mut techniques: Vec<_> = Technique::ALL.into_iter().filter(own).collect();
        if self == Self::Teaching {
            techniques.sort_by_key(|it| it.base());
        }
        techniques
    }
}

/// What a [`Teacher`] is asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Whose steps to give. The other options need the teaching ladder.
    pub ladder: Ladder,
    /// Search for the fewest advanced steps, however hard they are.
    pub shortest: bool,
    /// Use singles and these techniques, and no others. `unique-rectangle` stands for all six types.
    pub only: Option<Vec<Technique>>,
    /// Do not use these techniques.
    pub without: Vec<Technique>,
}

/// Why a [`Teacher`] cannot do as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionsError {
    /// The explainer's ladder was given another option.
    #[error(
        "the explainer ladder is fixed: `shortest`, `only` and `without` need the teaching one"
    )]
    Fixed,
    /// A technique of the explainer's alone was named.
    #[error("the teaching ladder has no {0}: only Sudoku Explainer uses that name")]
    NotTaught(Technique),
}

/// Explains puzzles and gives hints, with the techniques that a learner knows.
///
/// Each call takes a [`Watch`], whose budget bounds the proof of uniqueness and then the search for
/// steps. Where that runs out, or no known technique applies, a [trial](Technique::Trial) step
/// gives a digit away. A call that answers a question instead [gives up](Unsolved::GaveUp).
///
/// ```
/// use ninefold::logic::{Options, Teacher, Technique};
///
/// let puzzle: ninefold::Grid =
///     ".........27..4.1.....5.7.3..6.2...8....6..2.51...5.....1...6..7..548....3...9...8"
///         .parse()?;
/// let teacher = Teacher::new(&Options { without: vec![Technique::Bug], ..Options::default() })?;
/// let steps = teacher.explain(&puzzle, &ninefold::Watch::new())?;
/// let advanced: Vec<_> = steps.map(|it| it.technique).filter(|it| it.is_advanced()).collect();
/// assert_eq!(advanced, [Technique::XyWing]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Teacher {
    ladder: Ladder,
    shortest: bool,
    known: Techniques,
    symbols: Symbols,
}

impl Default for Teacher {
    fn default() -> Self {
        Self::of(Ladder::default())
    }
}

impl Teacher {
    /// One who uses the whole of a ladder.
    pub fn of(ladder: Ladder) -> Self {
        Self { ladder, shortest: false, known: teaching::KNOWN, symbols: Symbols::STANDARD }
    }

    /// One who follows the options.
    pub fn new(options: &Options) -> Result<Self, OptionsError> {
        let Options { ladder, shortest, ref only, ref without } = *options;
        if ladder == Ladder::Explainer && (shortest || only.is_some() || !without.is_empty()) {
            return Err(OptionsError::Fixed);
        }
        let singles = teaching::KNOWN.filter(Technique::is_single);
        let only = only.as_deref().map_or(Ok(teaching::KNOWN), named)?;
        Ok(Self { shortest, known: only.or(singles).without(named(without)?), ..Self::of(ladder) })
    }

    /// Writes digits in these symbols.
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Whether it may use a technique on the teaching ladder, or any that goes by that name.
    pub fn knows(&self, technique: Technique) -> bool {
        !family(technique).and(self.known).is_empty()
    }

    /// The steps that solve a puzzle.
    pub fn explain<'a>(
        &self,
        puzzle: impl Into<PuzzleRef<'a>>,
        watch: &Watch,
    ) -> Result<Steps, Unsolved> {
        let puzzle = puzzle.into();
        self.check(&puzzle.rules())?;
        let steps = match self.ladder {
            Ladder::Explainer => Steps::rated(explainer::steps::Steps::of(puzzle, watch)?),
            Ladder::Teaching => {
                let start = puzzle.to_position();
                let mut tutor = self.tutor(&start, watch)?;
                let board = tutor.board(puzzle);
                let path = tutor.path(&board, self.shortest)?;
                Steps::planned(start, board, path, watch)
            }
        };
        Ok(steps.with_symbols(self.symbols))
    }

    /// A position's mistakes, or else the simplest way to its next digit. See [`hint`](fn@super::hint).
    pub fn hint(&self, position: &Position, watch: &Watch) -> Result<Hint, Unsolved> {
        self.check(position.rules())?;
        let symbols = &self.symbols;
        hint::mistakes_or(position, symbols, watch, |solution, shows| match self.ladder {
            Ladder::Teaching => {
                Tutor::new(position.puzzle().into(), solution.clone(), self.known, watch)
                    .hint(position, symbols)
            }
            Ladder::Explainer => {
                explainer::hint::needed_steps(position, solution, symbols, shows, watch)
            }
        })
    }

    /// A hint for one who practises a technique: it gives that wherever it applies, even if there
    /// is a simpler way. Mistakes still come first.
    pub fn hint_of(
        &self,
        position: &Position,
        technique: Technique,
        watch: &Watch,
    ) -> Result<Hint, Unsolved> {
        let usual = self.hint(position, watch)?;
        if usual.steps.first().is_none_or(|step| family(technique).contains(step.technique)) {
            return Ok(usual);
        }
        let step = self.steps(position, Some(technique), watch)?.into_iter().next();
        Ok(step.map_or(usual, |step| Hint::of_steps(vec![step], position.rules())))
    }

    /// Every step of the teaching ladder that applies at a position, easiest first, or those of one
    /// technique. Of several with one technique and one effect, it gives the smallest.
    pub fn steps(
        &self,
        position: &Position,
        technique: Option<Technique>,
        watch: &Watch,
    ) -> Result<Vec<Step>, Unsolved> {
        let wanted = technique.map_or(self.known, |it| family(it).and(self.known));
        self.tutor(position, watch)?.list(position, wanted, &self.symbols)
    }

    /// Whether the techniques that this teacher knows solve the puzzle, on the teaching ladder.
    pub fn solves<'a>(
        &self,
        puzzle: impl Into<PuzzleRef<'a>>,
        watch: &Watch,
    ) -> Result<bool, Unsolved> {
        let position = puzzle.into().to_position();
        self.tutor(&position, watch)?.solves(&position)
    }

    /// The first position of the puzzle, with entries and marks, at which `technique` is the next
    /// step: nothing easier applies, and a [hint](Self::hint) gives it. Most puzzles have none.
    pub fn practice<'a>(
        &self,
        puzzle: impl Into<PuzzleRef<'a>>,
        technique: Technique,
        watch: &Watch,
    ) -> Result<Option<Position>, Unsolved> {
        let position = puzzle.into().to_position();
        self.tutor(&position, watch)?.practice(&position, family(technique))
    }

    /// [Explains](Self::explain) each position, on the threads of the current `rayon` pool.
    pub fn explain_batch(
        &self,
        positions: &[Position],
        watch: &Watch,
    ) -> Result<Vec<Result<Vec<Step>, Unsolved>>, Stopped> {
        each(positions, watch, |position| Ok(self.explain(position, watch)?.rest(watch)?))
    }

    /// A [hint](Self::hint) for each position, on the threads of the current `rayon` pool.
    pub fn hint_batch(
        &self,
        positions: &[Position],
        watch: &Watch,
    ) -> Result<Vec<Result<Hint, Unsolved>>, Stopped> {
        each(positions, watch, |position| self.hint(position, watch))
    }

    /// Fails for a variant on the explainer's ladder, whose steps would pass for Sudoku Explainer's.
    fn check(&self, rules: &Rules) -> Result<(), Unsolved> {
        if self.ladder != Ladder::Explainer || !rules.is_variant() {
            return Ok(());
        }
        let first = rules.constraints().first();
        Err(Unsolved::Variant(first.map_or("jigsaw region", |it| it.rule().noun())))
    }

    fn tutor<'a>(&self, position: &Position, watch: &'a Watch) -> Result<Tutor<'a>, Unsolved> {
        let solution = solve_watched(position, watch)?;
        // If it takes the player's entries or marks to leave one solution, they count as clues.
        let is_played = position.entries().is_some() || position.marks().is_some();
        let clues = match is_played.then(|| solve_watched(position.puzzle(), watch)) {
            None | Some(Ok(_)) => position.puzzle().into(),
            Some(Err(Unsolved::Stopped)) => return Err(Unsolved::Stopped),
            Some(Err(_)) => position.into(),
        };
        Ok(Tutor::new(clues, solution, self.known, watch))
    }
}

impl Technique {
    /// The technique itself, or an error if only Sudoku Explainer has that name, so that
    /// [`Teacher::steps`] could never find it.
    pub fn taught(self) -> Result<Self, OptionsError> {
        if family(self).is_empty() { Err(OptionsError::NotTaught(self)) } else { Ok(self) }
    }
}

/// The techniques of the teaching ladder that go by this name.
fn family(technique: Technique) -> Techniques {
    use Technique::*;
    match technique {
        UniqueRectangle => {
            teaching::KNOWN.filter(|it| (UniqueRectangle1..=UniqueRectangle6).contains(&it))
        }
        one => Techniques::of(&[one]).and(teaching::KNOWN),
    }
}

fn named(techniques: &[Technique]) -> Result<Techniques, OptionsError> {
    techniques.iter().try_fold(Techniques::default(), |all, it| Ok(all.or(family(it.taught()?))))
}

fn each<T: Send>(
    positions: &[Position],
    watch: &Watch,
    answer: impl Fn(&Position) -> T + Sync,
) -> Result<Vec<T>, Stopped> {
    let counted = |position| {
        let answer = answer(position);
        watch.advance(Work::Puzzles, 1).map(|()| answer)
    };
    // One puzzle can cost as much as a thousand others, so a thread takes one at a time.
    positions.par_iter().with_max_len(1).map(counted).collect()
}
