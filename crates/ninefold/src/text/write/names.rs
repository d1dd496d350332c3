//! Names for a table's columns that no other column has.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::text::record::Field;

/// The names of some fields, where a repeat has its count, as in `note_2`.
pub fn distinct_names(fields: &[Field]) -> Vec<Arc<[u8]>> {
    let mut counts: FxHashMap<Arc<[u8]>, usize> = FxHashMap::default();
    let distinct = |field: &Field| {
        let mut name = field.name.clone();
        while let count @ 2.. = *counts.entry(name.clone()).and_modify(|it| *it += 1).or_insert(1) {
            name = [&name[..], format!("_{count}").as_bytes()].concat().into();
        }
        name
    };
    fields.iter().map(distinct).collect()
}

pub fn added_name<'a>(name: &'a str, taken: &[Field]) -> Cow<'a, str> {
    free_name(name, taken.iter().map(|field| &field.name[..]))
}

/// The name for an added column: `name`, after `ninefold_` for as long as it is taken in any case.
pub fn free_name<'a, 'b>(
    name: &'a str,
    taken: impl Iterator<Item = &'b [u8]> + Clone,
) -> Cow<'a, str> {
    let mut name = Cow::Borrowed(name);
    while taken.clone().any(|other| other.trim_ascii().eq_ignore_ascii_case(name.as_bytes())) {
        name = format!("ninefold_{name}").into();
    }
    name
}
