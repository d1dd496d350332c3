//! Why something cannot be printed.

use ninefold::Stopped;

/// The most characters in a title or a heading.
pub(crate) const MAX_TITLE: usize = 120;
/// The most characters in the rules of one puzzle.
pub(crate) const MAX_RULES: usize = 10_000;

/// Why something cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The book or one of its chapters would be empty.
    #[error("there is no puzzle to print")]
    NoPuzzle,
    /// The solution was asked for, and the entry has none that fits its puzzle.
    #[error("the puzzle has no solution to print")]
    NoSolution,
    /// A character is in neither the built-in fonts nor the one that was given.
    #[error("{} {character:?} (U+{:04X})", lacks(.font.as_deref()), u32::from(*.character))]
    MissingCharacter {
        /// The first such character.
        character: char,
        /// The name of the font that was given, if any.
        font: Option<String>,
    },
    /// Some text holds something that no font draws.
    #[error("the text holds the control character U+{:04X}", u32::from(*.0))]
    ControlCharacter(char),
    /// A title or a heading has this many characters, too many to be read across a page.
    #[error("a title has {0} characters: the limit is {MAX_TITLE}")]
    LongTitle(usize),
    /// The rules of a puzzle take this many characters to state, as a setter's large table does.
    #[error("a puzzle's rules take {0} characters to state: the limit is {MAX_RULES}")]
    LongRules(usize),
    /// The bytes are not a font that can be embedded.
    #[error("not a TrueType or OpenType font with outlines ({0})")]
    BadFont(String),
    /// The font of this name is marked by its maker as not to be embedded, or not as a subset.
    #[error("the licence of the font {0} forbids embedding it, as a PDF must")]
    ForbiddenFont(String),
    /// The value of an option is not one of those allowed.
    #[error("{given:?} is not {what}: choose {choices}")]
    BadChoice {
        /// The value.
        given: String,
        /// What it should have been, such as "a paper size".
        what: &'static str,
        /// What would do.
        choices: String,
    },
    /// The margins leave too little of the page.
    #[error("the margins leave no room: choose smaller ones, or larger paper")]
    NoRoom,
    /// So many grids on a page would make their type too small.
    #[error("{asked} on a page would make {what} smaller than {points} pt: {}", fewer(*.most))]
    Crowded {
        /// The place of the chapter, from 0.
        chapter: usize,
        /// Whether the grids are its solutions, and not its puzzles.
        solutions: bool,
        /// How many were to share a page.
        asked: usize,
        /// The most that fit, which may be 0.
        most: usize,
        /// The type that would be too small.
        what: &'static str,
        /// The size of the smallest type that is allowed.
        points: u8,
    },
    /// The work was stopped through its watch.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl PrintError {
    pub(crate) fn choice(given: impl ToString, what: &'static str, choices: impl ToString) -> Self {
        Self::BadChoice { given: given.to_string(), what, choices: choices.to_string() }
    }
}

fn lacks(font: Option<&str>) -> String {
    font.map_or("the built-in font lacks".into(), |name| format!("the font {name} lacks"))
}

fn fewer(most: usize) -> String {
    match most {
        0 => "choose larger paper, or smaller margins".into(),
        _ => format!("choose {most} or fewer, or larger paper"),
    }
}
