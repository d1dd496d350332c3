//! The choices that a book offers.

use std::str::FromStr;

use crate::PrintError;

/// The most characters in a title.
pub(crate) const MAX_TITLE: usize = 120;

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// The width and the height in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

impl FromStr for Paper {
    type Err = PrintError;

    fn from_str(name: &str) -> Result<Self, PrintError> {
        match name.to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            _ => Err(PrintError::UnknownPaper(name.into())),
        }
    }
}

/// How many puzzles share a page. It parses from `1`, `2`, `4` or `6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PerPage {
    /// Large print.
    One,
    /// One above the other.
    Two,
    /// Two by two.
    Four,
    /// Two across and three down.
    Six,
}

impl PerPage {
    /// The number of puzzles across and down.
    pub(crate) fn slots(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }
}

impl FromStr for PerPage {
    type Err = PrintError;

    fn from_str(number: &str) -> Result<Self, PrintError> {
        match number {
            "1" => Ok(Self::One),
            "2" => Ok(Self::Two),
            "4" => Ok(Self::Four),
            "6" => Ok(Self::Six),
            _ => Err(PrintError::UnknownLayout(number.into())),
        }
    }
}

/// The title on one line, or `None` if it is blank.
pub(crate) fn tidy_title(title: Option<&str>) -> Result<Option<String>, PrintError> {
    let title = title.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(control) = title.chars().find(|&c| is_undrawable(c)) {
        return Err(PrintError::ControlCharacter(control));
    }
    match title.chars().count() {
        0 => Ok(None),
        1..=MAX_TITLE => Ok(Some(title)),
        length => Err(PrintError::LongTitle(length)),
    }
}

/// Whether neither a font nor XML has room for the character.
pub(crate) fn is_undrawable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}')
}
