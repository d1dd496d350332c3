//! What to generate, and which requests cannot be met.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Symmetry;
use crate::grid::Shape;
use crate::logic::{Level, Rating, Technique};

/// The highest rating among all proper 4x4 puzzles.
const HARDEST_4X4: Rating = Rating::from_tenths(12);

/// What the puzzles must be like. By default they are 9x9 and minimal, of any difficulty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The size of the grid.
    pub shape: Shape,
    /// The symmetry of the pattern of givens.
    pub symmetry: Symmetry,
    /// The level.
    pub difficulty: Option<Level>,
    /// The range of the rating (ER).
    pub rating: Option<RangeInclusive<Rating>>,
    /// The technique of the hardest step.
    pub needs: Option<Technique>,
    /// The number of givens. To ask for every cell is to ask for full grids.
    pub givens: Option<RangeInclusive<usize>>,
    /// How many tries one puzzle may take. The default depends on what a try costs.
    /// It changes when the generator gives up, never which puzzles it finds.
    pub tries: Option<u64>,
}

/// Why some options are refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    /// The text names no symmetry.
    #[error("{0:?} is not a symmetry: choose from {all}", all = Symmetry::ALL.map(Symmetry::name).join(", "))]
    UnknownSymmetry(String),
    /// The text is not a value or a rising range of values.
    #[error("{text:?} is not a number or a range from low to high, such as {example}")]
    BadRange {
        /// What was given.
        text: String,
        /// What would do.
        example: &'static str,
    },
    /// No puzzle meets the options, for this reason.
    #[error("impossible: {0}")]
    Impossible(String),
}

impl Options {
    /// Full grids of this shape.
    pub fn full_grids(shape: Shape) -> Self {
        Self { shape, givens: Some(shape.area()..=shape.area()), ..Self::default() }
    }

    /// Reads a value for [`Self::givens`]: `28`, `24-30`, or with an open end, `30-` or `-22`.
    pub fn parse_givens(text: &str) -> Result<RangeInclusive<usize>, OptionError> {
        parse_range(text, 0..=usize::MAX, "24-30")
    }

    /// Reads a value for [`Self::rating`]: `7.1`, `7.0-8.4`, or with an open end, `9-` or `-2.3`.
    pub fn parse_rating(text: &str) -> Result<RangeInclusive<Rating>, OptionError> {
        parse_range(text, Rating::from_tenths(0)..=Rating::MAX, "7.0-8.4")
    }

    /// The numbers of givens that are asked for and may be possible, if any are asked for.
    pub(super) fn possible_givens(&self) -> Result<Option<RangeInclusive<usize>>, OptionError> {
        let (shape, Some(asked)) = (self.shape, &self.givens) else { return Ok(None) };
        let (fewest, area) = (fewest_givens(shape), shape.area());
        if *asked.end() < fewest {
            return impossible(format!("a proper {shape} puzzle has at least {fewest} givens"));
        }
        if *asked.start() > area {
            return impossible(format!("a {shape} grid has only {area} cells"));
        }
        let mut is_sum = vec![false; area + 1];
        is_sum[0] = true;
        for size in self.symmetry.orbits(shape).iter().map(|orbit| orbit.len()) {
            (size..=area).rev().for_each(|count| is_sum[count] |= is_sum[count - size]);
        }
        // A full grid is no puzzle, so it has to be asked for alone.
        let most = if *asked.start() == area { area } else { area - 1 };
        let counts = fewest.max(*asked.start())..=most.min(*asked.end());
        let mut counts = counts.filter(|&count| is_sum[count]);
        let Some(least) = counts.next() else {
            let symmetry = self.symmetry;
            return impossible(format!(
                "no {shape} pattern of that many givens has {symmetry} symmetry"
            ));
        };
        Ok(Some(least..=counts.next_back().unwrap_or(least)))
    }

    /// The ratings that suit the level, the range and the technique, if any of them is asked for.
    pub(super) fn possible_ratings(
        &self,
        givens: Option<&RangeInclusive<usize>>,
    ) -> Result<Option<RangeInclusive<Rating>>, OptionError> {
        let mut limits = Vec::new();
        limits.extend(self.difficulty.map(|level| (format!("the level {level}"), level.ratings())));
        limits.extend(self.rating.clone().map(|range| ("the rating asked for".into(), range)));
        limits.extend(self.needs.map(|technique| (technique.name().into(), technique.ratings())));
        if limits.is_empty() {
            return Ok(None);
        }
        let blanks = self.shape.area() - givens.map_or(0, |givens| *givens.start());
        if blanks == 0 {
            return impossible("a full grid has no difficulty".into());
        }
        limits.push(("every puzzle".into(), Rating::from_tenths(10)..=Rating::MAX));
        if blanks <= 3 {
            let singles = Rating::from_tenths(10)..=Rating::from_tenths(10);
            limits.push(("a puzzle with three blanks or fewer".into(), singles));
        }
        if self.shape.side() == 4 {
            limits.push(("a 4x4 puzzle".into(), Rating::from_tenths(10)..=HARDEST_4X4));
        }
        let floor = limits.iter().max_by_key(|(_, range)| range.start()).expect("not empty");
        let ceiling = limits.iter().min_by_key(|(_, range)| range.end()).expect("not empty");
        let (low, high) = (*floor.1.start(), *ceiling.1.end());
        if low > high {
            let (harder, easier) = (&floor.0, &ceiling.0);
            return impossible(format!(
                "{harder} is at least {low} on the scale, and {easier} at most {high}"
            ));
        }
        let is_in_range = |technique: &Technique| {
            *technique.ratings().start() <= high && low <= *technique.ratings().end()
        };
        if !Technique::ALL.iter().any(is_in_range) {
            return impossible(format!("no technique has a rating from {low} to {high}"));
        }
        Ok(Some(low..=high))
    }
}

fn impossible<T>(reason: String) -> Result<T, OptionError> {
    Err(OptionError::Impossible(reason))
}

/// A proven lower bound on the givens of a proper puzzle. It is exact at 4x4, 6x6 and 9x9.
fn fewest_givens(shape: Shape) -> usize {
    match shape.side() {
        4 => 4,
        6 => 8,
        9 => 17,
        // Two digits that are nowhere given could be exchanged.
        side => side - 1,
    }
}

fn parse_range<T: FromStr + Ord + Copy>(
    text: &str,
    widest: RangeInclusive<T>,
    example: &'static str,
) -> Result<RangeInclusive<T>, OptionError> {
    let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
    let end = |part: &str, open: T| match part.trim() {
        "" => Some(open),
        number => number.parse().ok(),
    };
    match (end(low, *widest.start()), end(high, *widest.end())) {
        (Some(low), Some(high)) if low <= high && text.contains(char::is_numeric) => Ok(low..=high),
        _ => Err(OptionError::BadRange { text: text.into(), example }),
    }
}
