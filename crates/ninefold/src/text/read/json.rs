//! The records of a JSON document, found a few at a time so that no tree is built.

use std::io::Read;
use std::ops::Range;

use bstr::ByteSlice;
use itertools::Itertools;
use serde::de::IgnoredAny;

use super::characters::WIDEST_ROW;
use super::fields::Roles;
use super::found::{Found, puzzles};
use super::lists::{grids, is_container, items, next_value, unquoted};
use super::names::{Heading, is_puzzle_name};
use super::options::Options;
use super::source::{Source, lines};
use super::{answers, own_rules, reply, rules};
use crate::text::error::{Fault, MAX_DEPTH, MAX_FIELDS, json_cause};
use crate::text::record::{Field, Kind, Role};
use crate::text::{GridRules, ReadError, variants};

/// Whether a line could be the start of a document, and is no lone row of a grid.
pub fn may_start(line: &[u8]) -> bool {
    let [b'[' | b'{', rest @ ..] = line.trim_ascii() else { return false };
    match rest.trim_ascii_start() {
        [b'0'..=b'9' | b'n' | b'-', ..] => {
            !rest.contains(&b']') || rest.find_iter(",").count() >= WIDEST_ROW
        }
        rest => matches!(rest, [] | [b'[' | b'{' | b'"', ..]),
    }
}

/// The bytes of the document that starts with the next line.
pub fn measure(source: &mut Source<impl Read>) -> usize {
    let (mut depth, mut count, mut may_be_cut) = (0, 0, false);
    let bytes = source.measure(|line| {
        // In JSON Lines, a line that was cut short must not swallow the next.
        let is_object = line.starts_with(b"{\"");
        (!(count == 1 && may_be_cut && is_object)).then_some(())?;
        may_be_cut =
            is_object && !matches!(line.trim_ascii(), [.., b'['] | [.., b'}' | b']', b',']);
        (depth, count) = (depth_after(line, depth), count + 1);
        Some((1..=MAX_DEPTH).contains(&depth))
    });
    if depth > MAX_DEPTH {
        source.fail(Fault::TooDeep);
    }
    bytes.min(source.at_hand().len())
}

/// The depth of brackets after one more line, or as soon as it passes the limit.
fn depth_after(line: &[u8], mut depth: usize) -> usize {
    let (mut bytes, mut in_string) = (line.iter(), false);
    while let Some(byte) = bytes.next().filter(|_| depth <= MAX_DEPTH) {
        match byte {
            b'"' => in_string ^= true,
            b'\\' => _ = bytes.next(),
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    depth
}

/// Where a line has its puzzle's cells, and its length, if it is a flat object like the first.
pub fn locate(text: &[u8], area: usize, roles: &Roles) -> Option<(usize, usize)> {
    let (place, (line, _)) = (roles.plain?, lines(text).next()?);
    serde_json::from_slice::<IgnoredAny>(line)
        .ok()
        .filter(|_| line.starts_with(b"{\"") && line.ends_with(b"}"))?;
    let (mut rest, mut start) = (1..line.len() - 1, None);
    for (at, first) in roles.first.iter().enumerate() {
        let (name, value) = (next_value(line, &mut rest)?, next_value(line, &mut rest)?);
        let text = &line[value.clone()];
        let is_grid = text[0] == b'"' && text.len() == area + 2;
        let is_alike = is_grid == (first.role != Role::Other)
            && !is_container(text)
            && !rules::may_be_in_prose(text)
            && (is_grid || !rules::may_be_bare(text));
        (is_alike && *unquoted(&line[name]) == *first.name).then_some(())?;
        start = start.or((at == place).then_some(value.start + 1));
    }
    Some((start.filter(|_| rest.is_empty())?, line.len()))
}

/// A valid document, and how far it has been searched.
pub struct Document {
    text: Vec<u8>,
    /// The lists and objects that have been entered, the outermost first.
    open: Vec<Container>,
    /// A place in the text, and the number of its line.
    counted: (usize, u64),
    /// Whether it is a member of some record.
    is_inner: bool,
}

#[derive(Default)]
struct Container {
    rest: Range<usize>,
    is_object: bool,
    has_puzzles: bool,
    /// Whether it, or one around it, is named as solutions.
    has_solutions: bool,
}

impl Document {
    /// Checks the text that starts on `line`.
    pub fn new(text: &[u8], line: u64) -> Result<Self, ReadError> {
        let text = text.strip_suffix(b",").or(text.strip_suffix(b";")).unwrap_or(text);
        if let Err(error) = serde_json::from_slice::<IgnoredAny>(text) {
            let fault = Fault::Json(format!("{} at column {}", json_cause(&error), error.column()));
            return Err(fault.at(line + error.line().saturating_sub(1) as u64));
        }
        let whole = Container { rest: 0..text.len(), ..Container::default() };
        Ok(Self { text: text.into(), open: vec![whole], counted: (0, line), is_inner: false })
    }

    /// The records of the next value that has any.
    pub fn next(&mut self, roles: &Roles) -> Option<Vec<Found>> {
        loop {
            let (depth, text, outer) = (self.open.len(), &self.text, self.open.last_mut()?);
            let key = outer.is_object.then(|| next_value(text, &mut outer.rest)).flatten();
            let Some(place) = next_value(text, &mut outer.rest) else {
                self.open.pop();
                continue;
            };
            let line =
                self.counted.1 + text[self.counted.0..place.start].find_iter("\n").count() as u64;
            self.counted = (place.start, line);
            let (key, value) = (key.map(|key| &text[key]), &text[place.clone()]);
            let heading = key.and_then(Heading::of_field);
            let has_solutions = heading.map_or(outer.has_solutions, |it| it == Heading::Solution);

            let is_outermost = depth <= 2 && key.is_none() && !self.is_inner;
            if is_outermost && roles.are_answers() && value[0] == b'"' {
                let grids = reply::grids(&unquoted(value), line, &roles.options);
                outer.has_puzzles = true;
                return Some(vec![answers::last_of(grids.iter(), line)]);
            }
            let mut found = records(key.unwrap_or_default(), value, line, roles);
            if is_outermost && !roles.are_answers() && found.iter().all(|it| it.outcome.is_err()) {
                found = own_rules::draft(value, line, &roles.options).map_or(found, |it| vec![it]);
            }
            // An item that lacks what its neighbours have still takes its place in the output.
            let is_object = value[0] == b'{';
            let is_item = || value == b"null" || is_object && !items(value).any(is_container);
            if found.is_empty() && outer.has_puzzles && !outer.is_object && is_item() {
                found.push(Found::error(Fault::Missing, line));
            }
            if !found.is_empty() {
                outer.has_puzzles = true;
                found
                    .iter_mut()
                    .filter(|_| has_solutions)
                    .for_each(|it| it.heading = Some(Heading::Solution));
                return Some(found);
            } else if is_container(value) {
                let rest = place.start + 1..place.end - 1;
                self.open.push(Container { rest, is_object, has_solutions, has_puzzles: false });
            }
        }
    }
}

/// The records of one value and its key, unless its grids all lie deeper.
fn records(key: &[u8], value: &[u8], line: u64, roles: &Roles) -> Vec<Found> {
    // An object may lead from each puzzle to its solution or its rating. A shorter key than a 9x9
    // may well be a number or a hash.
    let of_key = |key: &[u8]| match key.len() < 81 || roles.are_answers() {
        true => Vec::new(),
        false => grids(key, line, &roles.options),
    };
    let (keyed, own) = (of_key(key), grids(value, line, &roles.options));
    match value[0] {
        _ if !keyed.is_empty() => puzzles(&[keyed, own].concat()),
        b'{' if own.is_empty() && items(value).next().is_none_or(|key| of_key(key).is_empty()) => {
            object(value, line, roles)
        }
        _ => own,
    }
}

pub fn fields(object: &[u8]) -> Vec<Field> {
    let field = |(name, value): (&[u8], &[u8])| {
        // A line end in JSON is never inside a string, and JSON Lines has no room for it.
        let json = || bstr::concat(lines(value).map(|(line, _)| line.trim_ascii()));
        let (text, kind) = if value[0] == b'"' {
            (unquoted(value).into(), Kind::Text)
        } else {
            (json(), Kind::Json)
        };
        Field::new(unquoted(name).into(), text, kind, Role::Other)
    };
    items(object).tuples().take(MAX_FIELDS + 1).map(field).collect()
}

/// The records of an object, if a member of its own is a grid, a rule, or named as a puzzle.
pub fn object(text: &[u8], line: u64, roles: &Roles) -> Vec<Found> {
    let (fields, values) =
        (fields(text), items(text).skip(1).step_by(2).take(MAX_FIELDS + 1).collect_vec());
    let direct = values.iter().map(|value| grids(value, line, &roles.options)).collect_vec();
    let is_named = |at: usize| {
        is_puzzle_name(&fields[at].name) && (!direct[at].is_empty() || values[at] == b"null")
    };
    let is_own = |(at, field): (usize, &Field)| {
        let is_rule = || rules::in_field(&field.name, &field.text, GridRules::default()).is_some();
        // A grid without boxes is found only once its rules are known.
        let is_ruled = || {
            is_puzzle_name(&field.name)
                && field.kind == Kind::Text
                && (variants::rules_field(&fields).is_some()
                    || fields.iter().any(own_rules::is_stray))
        };
        !direct[at].is_empty() || is_named(at) || is_ruled() || roles.is_column(field) || is_rule()
    };
    let is_reply = |it: &Field| {
        it.kind == Kind::Text && !reply::grids(&it.text, line, &roles.options).is_empty()
    };
    let has_own = || {
        fields.iter().enumerate().any(is_own) || roles.are_answers() && fields.iter().any(is_reply)
    };
    if fields.len() > MAX_FIELDS || !has_own() {
        return Vec::new();
    }
    let looks_deeper = roles.are_answers() || !(0..fields.len()).any(is_named);
    roles.records(fields, line, &|at, _, options: &Options| match &direct[at][..] {
        _ if *options != roles.options => grids(values[at], line, options),
        [] if looks_deeper && is_container(values[at]) => nested(values[at], line, &roles.afresh()),
        direct => direct.to_vec(),
    })
}

/// Every grid that lies somewhere inside a member.
fn nested(value: &[u8], line: u64, roles: &Roles) -> Vec<Found> {
    let Ok(mut document) = Document::new(value, line) else { return Vec::new() };
    document.is_inner = true;
    let grids = std::iter::from_fn(|| document.next(roles)).flatten().filter(Found::is_grid);
    let unnamed = |it: Found| {
        let heading = it.heading.filter(|&it| it == Heading::Solution);
        Found { heading, solution_field: None, ..it }
    };
    grids.map(unnamed).collect()
}
