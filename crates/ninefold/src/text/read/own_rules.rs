//! Rules in Ninefold's own JSON that lie outside a field `rules`, or have no grid beside them.

use bstr::ByteSlice;
use itertools::Itertools;

use super::found::Found;
use super::lists::{items, member, unquoted};
use super::names::is_one_of;
use super::options::Options;
use super::{json, rules};
use crate::grid::{Grid, Shape};
use crate::text::error::Fault;
use crate::text::record::{Field, RULES_NAMES, Role};
use crate::text::{GridRules, Record, variants};

const MEMBERS: [&str; 4] = ["size", "boxes", "regions", "constraints"];
/// The members of a puzzle that has no givens yet. With any other, its grid may have been lost.
const DRAFT: [&str; 5] = ["size", "rules", "clues", "title", "author"];

fn has_only(names: &[&str], object: &[u8]) -> bool {
    object.starts_with(b"{") && items(object).step_by(2).all(|key| is_one_of(names, unquoted(key)))
}

/// Whether a text is the JSON of some [`Rules`](crate::Rules).
fn is_object(text: &[u8]) -> bool {
    let list = |name| member(text, &[name]).filter(|it| it.starts_with(b"["));
    let has_words = |regions| items(regions).any(|it| it.starts_with(b"\""));
    let has_clues = |all| items(all).next().is_none() || items(all).any(is_clue);
    has_only(&MEMBERS, text)
        && (list("regions").is_some_and(|it| !has_words(it))
            || list("constraints")
                .is_some_and(|it| has_clues(it) || member(text, &["size"]).is_some()))
}

fn is_clue(item: &[u8]) -> bool {
    match item[0] {
        b'{' => {
            member(item, &["rule"]).is_some()
                || rules::in_name(item, GridRules::default()).is_some()
        }
        b'"' => unquoted(item).to_str_lossy().parse().is_ok_and(|it: GridRules| !it.is_empty()),
        _ => false,
    }
}

/// Whether a field has rules under another name: a column was renamed or a row pasted under another
/// header, or they are `clues`, as Python calls them.
pub fn is_stray(field: &Field) -> bool {
    match field.text.first() {
        Some(b'{') => !is_one_of(&RULES_NAMES, &field.name) && is_object(&field.text),
        Some(b'[') => field.is_named("clues") && items(&field.text).any(is_clue),
        _ => false,
    }
}

/// Moves stray rules from their fields into the puzzle, so that they are written as any others.
pub fn apply(record: &mut Record) -> Result<(), Fault> {
    while let Some(at) = record.fields.0.iter().position(is_stray) {
        let text = record.fields.0[at].text.to_str_lossy();
        *record = record.clone().with_rules_text(&text).map_err(Fault::Variant)?;
        record.fields.0[at].clear();
    }
    Ok(())
}

/// The empty grid under the rules of an object that has nothing else.
pub fn draft(object: &[u8], line: u64, options: &Options) -> Option<Found> {
    let fields = match is_object(object) {
        true => vec![Field { text: object.into(), ..Field::named(RULES_NAMES[0], Role::Other) }],
        false => has_only(&DRAFT, object).then(|| json::fields(object))?,
    };
    let stated = variants::rules_field(&fields).map(|at| &fields[at]);
    let stated = stated.filter(|it| variants::states_rules(it));
    let rules = stated.into_iter().chain(fields.iter().filter(|it| is_stray(it))).collect_vec();
    let size = member(object, &["size"]).or(member(&rules.first()?.text, &["size"]));
    let shape = size.map_or(Ok(options.shape.unwrap_or_default()), |size| {
        let size = unquoted(size).to_str_lossy().into_owned();
        size.parse().map_or_else(|_| size.parse(), Shape::of_variant)
    });
    let blank = |shape| {
        Record::new(
            Grid::empty(shape),
            options.symbols.filter(|it| it.check(shape).is_ok()).unwrap_or_default(),
        )
    };
    let mut found = Found::new(shape.map(blank).map_err(Fault::Shape), line);
    found.take_fields(fields);
    Some(found)
}
