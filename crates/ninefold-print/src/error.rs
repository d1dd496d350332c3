//! Why something cannot be printed.

/// Why something cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PrintError {
    /// The book would have no page.
    #[error("there is no puzzle to print")]
    NoPuzzle,
    /// The solution was asked for, and the entry has none that fits its puzzle.
    #[error("the puzzle has no solution to print")]
    NoSolution,
    /// A character is in neither the built-in font nor the one that was given.
    #[error("{} {character:?} (U+{:04X})", lacks(.font.as_deref()), u32::from(*.character))]
    MissingCharacter {
        /// The first such character.
        character: char,
        /// The name of the font that was given, if any.
        font: Option<String>,
    },
    /// The title holds something that no font draws.
    #[error("the title holds the control character U+{:04X}", u32::from(*.0))]
    ControlCharacter(char),
    /// The title has this many characters, too many to be read across a page.
    #[error("the title has {0} characters: the limit is {limit}", limit = crate::options::MAX_TITLE)]
    LongTitle(usize),
    /// The bytes are not a font that can be embedded.
    #[error("not a TrueType or OpenType font with outlines ({0})")]
    BadFont(String),
    /// The text names no paper.
    #[error("{0:?} is not a paper size: choose a4 or letter")]
    UnknownPaper(String),
    /// There is no layout with this many puzzles.
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    UnknownLayout(String),
}

fn lacks(font: Option<&str>) -> String {
    font.map_or("the built-in font lacks".into(), |name| format!("the font {name} lacks"))
}
