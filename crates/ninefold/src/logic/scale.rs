//! Ratings, levels and the grade of a puzzle.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use itertools::Itertools;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::Technique;

/// A difficulty on the scale of Sudoku Explainer, in whole tenths from 0.0 to 20.0.
///
/// ```
/// use ninefold::logic::{Level, Rating};
///
/// let rating: Rating = "7.1".parse()?;
/// assert_eq!((rating.tenths(), rating.level()), (71, Level::Expert));
/// # Ok::<(), ninefold::logic::NameError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

/// Why some text is not a rating, a level or a technique.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// It is not a rating.
    #[error("{0:?} is not a rating: give a number up to 20 with at most one decimal, such as 7.1")]
    Rating(String),
    /// It is not a level.
    #[error("{0:?} is not a level: choose from {all}", all = Level::ALL.iter().join(", "))]
    Level(String),
    /// It is not a technique.
    #[error("{0:?} is not a technique: choose from {all}", all = Technique::ALL.iter().join(", "))]
    Technique(String),
}

impl Rating {
    /// 20.0, the rating of a step that no technique finds.
    pub const MAX: Self = Self(200);

    /// The rating `tenths / 10`, or [`Self::MAX`] if that is less.
    pub const fn from_tenths(tenths: u16) -> Self {
        if tenths < Self::MAX.0 { Self(tenths) } else { Self::MAX }
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u16 {
        self.0
    }

    /// The rating as a number.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The level of a puzzle whose hardest step has this rating.
    pub const fn level(self) -> Level {
        match self.0 {
            0..15 => Level::Easy,
            15..25 => Level::Medium,
            25..50 => Level::Hard,
            50..80 => Level::Expert,
            80.. => Level::Extreme,
        }
    }

    pub(super) const fn plus(self, tenths: usize) -> Self {
        Self::from_tenths(self.0 + tenths as u16)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (whole, tenth) = (self.0 / 10, self.0 % 10);
        match f.width() {
            None => write!(f, "{whole}.{tenth}"),
            Some(_) => f.pad(&format!("{whole}.{tenth}")),
        }
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Rating {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let (whole, decimals) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        let tenth = match decimals.trim_end_matches('0').as_bytes() {
            [] => Some(0),
            [digit @ b'1'..=b'9'] => Some(u16::from(digit - b'0')),
            _ => None,
        };
        let tenths = whole.parse::<u8>().ok().zip(tenth).map(|(a, b)| u16::from(a) * 10 + b);
        let rating = tenths.map(Self).filter(|&rating| rating <= Self::MAX);
        rating.ok_or_else(|| NameError::Rating(text.to_owned()))
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.to_f64())
    }
}

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Below 1.5: singles in boxes.
    Easy,
    /// Below 2.5: any single.
    Medium,
    /// Below 5.0: pencil marks and small patterns.
    Hard,
    /// Below 8.0: large patterns and simple chains.
    Expert,
    /// 8.0 and above: chains that branch.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    /// The ratings of this level.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let mut own = (0..=Rating::MAX.0).map(Rating).filter(|rating| rating.level() == self);
        own.next().unwrap_or_default()..=own.next_back().unwrap_or_default()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let named = Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| NameError::Level(text.to_owned()))
    }
}

/// How hard a puzzle is. It is shown as ER/EP/ED, such as `8.5/8.3/3.4`.
///
/// A full grid takes no step, so its three numbers are 0.0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grade {
    /// The highest rating of any step: *the* rating of the puzzle.
    pub er: Rating,
    /// The highest rating up to and including the first placement.
    pub ep: Rating,
    /// The rating of the first step.
    pub ed: Rating,
    /// The technique of the first step that reaches `er`.
    pub hardest: Option<Technique>,
}

impl Grade {
    /// The level of `er`.
    pub const fn level(self) -> Level {
        self.er.level()
    }

    /// Counts the next step of a solve. `opening` says that no earlier step placed a digit.
    pub(super) fn record(&mut self, technique: Technique, rating: Rating, opening: bool) {
        if self.hardest.is_none() {
            self.ed = rating;
        }
        if rating > self.er {
            (self.er, self.hardest) = (rating, Some(technique));
        }
        if opening {
            self.ep = self.er;
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.er, self.ep, self.ed)
    }
}

impl Serialize for Grade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Grade", 5)?;
        fields.serialize_field("er", &self.er)?;
        fields.serialize_field("ep", &self.ep)?;
        fields.serialize_field("ed", &self.ed)?;
        fields.serialize_field("level", &self.level())?;
        fields.serialize_field("hardest", &self.hardest)?;
        fields.end()
    }
}
