//! The records of a row or an object, whose grids lie in named fields.

use std::mem;
use std::sync::Arc;

use bstr::ByteSlice;
use itertools::Itertools;

use super::answers::Choice;
use super::characters::{MIN_PUZZLE_BYTES, WIDEST_ROW, is_blank_word, is_scalar};
use super::found::{Content, Found, puzzles};
use super::names::{Heading, is_one_of, is_puzzle_name};
use super::options::Options;
use super::words::is_rounded;
use super::{game, own_rules, reply, rules};
use crate::grid::Grid;
use crate::text::error::Fault;
use crate::text::record::{Field, Kind, NOT_APPLIED, Role, SAVED_GAME, SIZE_NAMES};
use crate::text::vectors::plain_grid;
use crate::text::{Fields, Record, variants};

/// The least exponent of a grid that a spreadsheet has taken for a number: a 4x4 less a leading 0.
const ROUNDED_GRID: u32 = 14;

/// Gives the grids of a field, which has this place.
pub type GridsIn<'a> = &'a dyn Fn(usize, &Field, &Options) -> Vec<Found>;

/// What is known about the fields of an input.
#[derive(Clone, Debug, Default)]
pub struct Roles {
    pub options: Options,
    /// Whether the fields of its rows come from a workbook.
    pub are_typed: bool,
    /// If the grids are answers, so that none is the solution of another, the field to mark.
    pub choice: Option<Arc<Choice>>,
    /// The field to read, which the user has named or the first row of a table has shown.
    pub column: Option<Arc<[u8]>>,
    /// Whether it is a table of nothing but puzzles, whose rows are read as a list.
    pub are_only_puzzles: bool,
    /// The fields of the first record, and which is its puzzle if no other can change that.
    pub first: Vec<Field>,
    pub plain: Option<usize>,
}

impl Roles {
    pub fn are_answers(&self) -> bool {
        self.choice.is_some()
    }

    pub fn is_column(&self, field: &Field) -> bool {
        self.column.as_ref().is_some_and(|it| field.is_named(&it.to_str_lossy()))
    }

    fn is_usual_solution(&self, field: &Field) -> bool {
        self.first.iter().any(|it| it.role == Role::Solution && it.name == field.name)
    }

    /// The same for records that have nothing to do with those so far.
    pub fn afresh(&self) -> Self {
        let (options, are_typed, choice) =
            (self.options, self.are_typed, self.are_answers().then(Arc::default));
        Self { options, are_typed, choice, ..Self::default() }
    }

    pub fn has_size(&self) -> bool {
        self.first.iter().any(|field| is_one_of(&SIZE_NAMES, &field.name))
    }

    /// Remembers where the first record of an input had its puzzle and its solution.
    pub fn learn(&mut self, first: &mut Found) {
        self.first = first.fields().clone();
        let may_matter = |it: &Field| {
            rules::may_hold_rules(&it.name) || is_one_of(&[Record::NOT_SURE, SAVED_GAME], &it.name)
        };
        let stands_alone = !self.first.iter().any(may_matter);
        self.plain =
            first.field.filter(|_| first.is_named() && first.outcome.is_ok() && stands_alone);
    }

    /// A quick way to add the fields of a plain line, if they are its solution and short texts.
    pub fn like_first(&self, mut record: Record, mut fields: Vec<Field>) -> Option<Record> {
        (fields.len() == self.first.len()).then_some(())?;
        for (field, first) in fields.iter_mut().zip(&self.first) {
            field.role = first.role;
            match field.role {
                Role::Puzzle => {}
                Role::Solution => {
                    let is_solution =
                        |it: &Grid| it.is_full() && it.shape() == record.position.shape();
                    record.solution = Some(plain_grid(&field.text).filter(is_solution)?);
                }
                Role::Other | Role::Rules => (field.text.len() < MIN_PUZZLE_BYTES).then_some(())?,
            }
        }
        Some(Record { fields: Fields(fields), ..record })
    }

    /// The records of the fields on a `line`. There is at least one, if only an error.
    pub fn records(&self, mut fields: Vec<Field>, line: u64, grids_in: GridsIn) -> Vec<Found> {
        let options = self.options.for_fields(&fields);
        let size =
            SIZE_NAMES.iter().rev().filter_map(|name| fields.iter().find(|it| it.is_named(name)));
        let boxed = { size }.find_map(|it| options.with_box(&it.text.to_str_lossy()));
        let boxed = boxed.filter(|boxed| *boxed != options);
        // A size of 4x4 is that of the grid or of its boxes, whichever fits.
        let grids = boxed.map(|options| self.grids(&fields, line, grids_in, &options));
        let grids = grids.filter(|grids| grids.iter().any(|it| it.outcome.is_ok()));
        let grids = grids.unwrap_or_else(|| self.grids(&fields, line, grids_in, &options));
        let mut records = match &self.choice {
            Some(choice) => vec![choice.answer(&fields, &grids, self.column.as_deref(), line)],
            None => puzzles(&grids),
        };
        if records.is_empty() {
            let rule = grids.iter().find_map(Found::as_rule);
            records.push(Found::error(rule.unwrap_or(Fault::Missing), line));
        }
        let [only] = &mut records[..] else { return with_short_fields(records, &fields) };

        let is_solution = |it: &Field| self.is_usual_solution(it) || it.is_named("solution");
        let solution = only.solution_field.or(fields.iter().position(is_solution));
        for (at, field) in fields.iter_mut().enumerate() {
            field.role = match Some(at) {
                at if at == only.field => Role::Puzzle,
                at if at == solution => Role::Solution,
                _ => Role::Other,
            };
        }
        let is_listed = |it: &Found| {
            it.heading.is_none() && it.field.is_some_and(|at| fields[at].kind == Kind::Json)
        };
        let is_other = |it: &Found| it.content == Content::Open && it.givens() != only.givens();
        let others =
            grids.into_iter().filter(|it| is_listed(it) && is_other(it) && !self.are_answers());
        let others = others.map(|it| Found { content: Content::PassedOver, ..it }).collect_vec();
        only.take_fields(fields);
        // An answer in a field of its own is no part of that game.
        if !self.are_answers() || only.is_named() && self.column.is_none() {
            only.take_game();
        }
        records.extend(others);
        records
    }

    /// Every rule, and every grid under the heading of its field. Where a grid is surely meant to
    /// be, an error stands in.
    fn grids(&self, fields: &[Field], line: u64, grids_in: GridsIn, with: &Options) -> Vec<Found> {
        let mut all = Vec::new();
        let is_no_grid =
            |it| own_rules::is_stray(it) || game::is_part(it, fields) && !self.is_column(it);
        for (place, field) in fields.iter().enumerate().filter(|it| !is_no_grid(it.1)) {
            let mut grids = match self.are_answers() && field.kind != Kind::Json {
                true => reply::grids(&field.text, line, with),
                false => grids_in(place, field, with),
            };
            let text = field.text.trim_ascii().to_str_lossy();
            let (is_column, is_rounded) = (self.is_column(field), is_rounded(&text, ROUNDED_GRID));
            // A short field that is no grid is a number, a date, or a link to where it came from.
            let is_short = if text.contains("://") {
                text.len() < 81 && !is_puzzle_name(&field.name)
            } else {
                text.len() <= WIDEST_ROW
            };
            grids.retain(|it| it.outcome.is_ok() || is_column || is_rounded || !is_short);
            let is_void = is_blank_word(&text) || text == "error" || is_rounded;
            if grids.is_empty() && (is_column || is_void && is_puzzle_name(&field.name)) {
                let fault = match text.len() {
                    _ if is_rounded => Fault::Rounded,
                    1..=WIDEST_ROW if text != "null" => Fault::Verdict(text.into()),
                    _ => Fault::Missing,
                };
                grids.push(Found::error(fault, line));
            }
            let heading = (!grids.is_empty()).then(|| self.heading(field)).flatten();
            let placed =
                |it: Found| Found { field: Some(place), heading: heading.or(it.heading), ..it };
            all.extend(grids.into_iter().map(placed));
        }
        if !self.are_answers() {
            all.splice(..0, self.unknown_rules(fields, &all, line));
        }
        all
    }

    /// The rules that the fields name, apart from those whose `grids` are only masks.
    fn unknown_rules(&self, fields: &[Field], grids: &[Found], line: u64) -> Vec<Found> {
        let place = variants::rules_field(fields);
        let stated = place.map(|at| &fields[at]).filter(|it| variants::states_rules(it));
        let names = stated.and_then(|it| it.text.trim_ascii().to_str_lossy().parse().ok());
        let applied = self.options.rules.and(names.unwrap_or_default());
        let has_caveat = fields
            .iter()
            .any(|it| it.is_named(NOT_APPLIED) && !is_blank_word(&it.text.to_str_lossy()));
        // Beside a caveat or stated rules, words only describe them. But nothing accounts for the
        // clues in a field such as `cages`, and names of rules only for themselves.
        let only_describes = |field: &Field| {
            let may_add = || names.is_some() && rules::may_hold_rules(&field.name);
            let has_clues =
                !is_scalar(&field.text) && rules::in_name(&field.name, applied).is_some();
            !field.text.starts_with(b"[")
                && !has_clues
                && (has_caveat || stated.is_some() && !may_add())
        };
        let rule = |(at, field): (usize, &Field)| {
            (place != Some(at) && !only_describes(field) && !own_rules::is_stray(field))
                .then_some(())?;
            // Only beside a grid does this name mean more than the kind of one constraint.
            let name = if field.is_named("rule") { b"rules" } else { &*field.name };
            let bare = || rules::bare_names(field, applied);
            let rule = rules::in_field(name, &field.text, applied).or_else(bare)?;
            let rule = rules::mentioned(rule.rule_names()?.into(), field);
            let is_mask = |it: &Found| it.field == Some(at) && it.content == Content::Mask;
            (!grids.iter().any(is_mask)).then(|| Found::rule(rule, line))
        };
        fields.iter().enumerate().filter_map(rule).collect()
    }

    fn heading(&self, field: &Field) -> Option<Heading> {
        match Heading::of_field(&field.name) {
            Some(Heading::Named(_)) | None if self.is_usual_solution(field) => {
                Some(Heading::Solution)
            }
            _ if self.is_column(field) => Some(Heading::Named(0)),
            Some(Heading::Named(rank)) => Some(Heading::Named(rank + 1)),
            heading => heading,
        }
    }
}

/// Each of several puzzles keeps its rules, the name of its field, and the first few short ones.
fn with_short_fields(mut records: Vec<Found>, fields: &[Field]) -> Vec<Found> {
    let short = fields.iter().take(16).filter(|it| (1..WIDEST_ROW).contains(&it.text.len()));
    let stated = variants::rules_field(fields).map(|at| &fields[at]);
    let stated = stated.into_iter().chain(fields.iter().filter(|it| own_rules::is_stray(it)));
    let kept = short.clone().chain(stated.filter(|it| !short.clone().contains(it))).collect_vec();
    for record in &mut records {
        let text = record.field.map_or(Vec::new(), |at| fields[at].name.to_vec());
        let (name, own) =
            (Field { text, ..Field::named("field", Role::Other) }, mem::take(record.fields()));
        record.take_fields(kept.iter().copied().cloned().chain([name]).collect());
        record.fields().extend(own);
    }
    records
}
