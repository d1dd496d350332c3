//! The words that a book in another language has yet to replace.

use std::collections::BTreeSet;

use ninefold::figure::statements;

use crate::{Book, Entry, words};

/// A remark that names them, if the book prints any.
pub(super) fn left_in_english(book: &Book, entries: &[Entry]) -> Option<String> {
    let is_english = |tag: &&str| tag.to_lowercase().split(['-', '_']).next() == Some("en");
    let language = book.language.as_deref().filter(|tag| !is_english(tag))?;
    let fixed = [
        ("puzzle", true),
        ("solution", book.solutions),
        ("solution_page", book.solutions),
        ("solutions", book.solutions),
        ("contents", book.contents),
        ("instructions", book.instructions.is_some()),
    ];
    let mut names = BTreeSet::from_iter(fixed.into_iter().filter(|it| it.1).map(|it| it.0));
    for entry in entries {
        names.extend(entry.level.filter(|_| book.levels).map(|level| level.name()));
        names.extend(statements(entry.puzzle.rules()).iter().filter_map(words::name_of));
    }
    names.retain(|name| book.words.is_english(name));
    (!names.is_empty()).then(|| {
        let names = Vec::from_iter(names).join(", ");
        format!("language = {language:?} translates nothing: under [words], replace {names}")
    })
}
