//! Where the answer is: in which field of a record.

use std::sync::{Arc, OnceLock};

use bstr::ByteSlice;
use itertools::Itertools;

use super::characters::is_scalar;
use super::found::{Content, Found};
use super::names::{Heading, is_one_of};
use crate::text::error::Fault;
use crate::text::record::{Field, Kind, NOT_APPLIED, SAVED_GAME};

/// How much a field looks like the one to mark, the likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// The user has named it.
    Named,
    Attempt,
    /// It may be an attempt, or the truth that attempts are to be compared with.
    Solution,
    Puzzle,
}

impl Claim {
    fn of(field: &Field, place: usize, grids: &[Found]) -> Option<Self> {
        let own = grids.iter().filter(|it| it.field == Some(place)).collect_vec();
        let puzzle = grids.iter().find(|it| it.is_named());
        let may_be_attempt = |it: &&Found| match it.content {
            Content::Open => puzzle.is_some_and(|puzzle| puzzle.givens() != it.givens()),
            content => matches!(content, Content::Full | Content::Damaged),
        };
        // Beside a puzzle a solution may be the truth, and any words a reply that has no grid.
        let has = |content| grids.iter().any(|it| it.content == content);
        let has_puzzle = puzzle.is_some() || has(Content::Open) && has(Content::Full);
        match Heading::of_field(&field.name) {
            _ if own.is_empty() && is_scalar(&field.text) => None,
            Some(Heading::Attempt) => Some(Self::Attempt),
            Some(Heading::Solution) => Some(Self::Solution),
            None if own.iter().any(may_be_attempt) => Some(Self::Solution),
            None if has_puzzle && own.is_empty() && !is_note(field) => Some(Self::Solution),
            _ => (!own.is_empty()).then_some(Self::Puzzle),
        }
    }
}

/// Whether a field describes its puzzle, as the columns of data sets and of the commands do.
fn is_note(field: &Field) -> bool {
    #[rustfmt::skip]
    const NAMES: &[&str] = &[
        "", "id", "name", "title", "author", "date", "source", "split", "size", "symmetry", "variant",
        "difficulty", "level", "rating", "verdict", "technique", "hardest", "prompt", "rules", "ruleset",
        NOT_APPLIED, SAVED_GAME,
    ];
    let name = field.name.strip_prefix(b"ninefold_").unwrap_or(&field.name);
    is_one_of(NAMES, name) || name.ends_with(b"_id")
}

/// The answer among the grids of one reply.
pub fn last_of<'a>(grids: impl DoubleEndedIterator<Item = &'a Found> + Clone, line: u64) -> Found {
    let mut latest = grids.rev();
    // Remarks on a full grid may quote a few of its rows.
    let whole = latest.clone().find(|it| it.outcome.is_ok());
    let answer = whole.filter(|it| it.content == Content::Full).or(latest.next());
    answer.cloned().unwrap_or_else(|| Found::error(Fault::NoAnswer, line))
}

/// The field of the answers, which is chosen once for a whole input.
#[derive(Debug, Default)]
pub struct Choice {
    chosen: OnceLock<(Arc<[u8]>, Claim)>,
}

impl Choice {
    pub fn name(&self) -> Option<&[u8]> {
        Some(&self.chosen.get()?.0)
    }

    /// The last grid of the field that holds the answer, which the user may have `named`.
    pub fn answer(
        &self,
        fields: &[Field],
        grids: &[Found],
        named: Option<&[u8]>,
        line: u64,
    ) -> Found {
        let field = match self.place(fields, grids, named) {
            Ok(place) => Some(place),
            // A row has a field for each name of its header, so no later row can have this one.
            Err(Fault::NoField(name)) if self.name().is_none() && fields[0].kind == Kind::Csv => {
                return Found::error(Fault::NoColumn(name), line);
            }
            Err(fault) => return Found::error(fault, line),
        };
        Found { field, ..last_of(grids.iter().filter(|it| it.field == field), line) }
    }

    fn place(
        &self,
        fields: &[Field],
        grids: &[Found],
        named: Option<&[u8]>,
    ) -> Result<usize, Fault> {
        let text = |name: &[u8]| name.to_str_lossy().into_owned();
        let claim = |(at, field): (usize, &Field)| match named {
            Some(name) => field.is_named(&text(name)).then_some((at, Claim::Named)),
            None => Some((at, Claim::of(field, at, grids)?)),
        };
        let best = fields.iter().enumerate().filter_map(claim).min_set_by_key(|it| it.1);
        let (name, chosen) = match (self.chosen.get(), best.last()) {
            (Some(chosen), _) => chosen,
            (None, Some(&(at, Claim::Puzzle))) => return Ok(at),
            (None, Some(&(at, claim))) => {
                self.chosen.get_or_init(|| (fields[at].name.clone(), claim))
            }
            (None, None) => {
                return Err(named.map_or(Fault::NoAnswer, |it| Fault::NoField(text(it))));
            }
        };
        let rivals = best.iter().filter(|it| it.1 <= *chosen).map(|it| text(&fields[it.0].name));
        let names = rivals.chain([text(name)]).unique_by(|it| it.to_lowercase()).collect_vec();
        if names.len() > 1 {
            return Err(Fault::WhichColumn(names.iter().map(|it| format!("{it:?}")).join(" or ")));
        }
        fields
            .iter()
            .position(|it| it.is_named(text(name).trim()))
            .ok_or(Fault::NoField(text(name)))
    }
}
