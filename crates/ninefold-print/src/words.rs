//! The words that are printed, and the tidying of the user's own.

use std::collections::BTreeMap;

use ninefold::figure::Statement;
use ninefold::logic::Level;
use ninefold::rules::{Constraint, Rule};
use ninefold::text::Fields;

use crate::error::{MAX_TITLE, PrintError};

/// What stands for a title where none is given.
pub(crate) const UNTITLED: &str = "Sudoku";

const NUMBER: &str = "{number}";
const CELLS: &str = "{cells}";
const VALUE: &str = "{value}";
const JIGSAW: &str = "jigsaw";

/// The name of each word, and the word in English.
const ENGLISH: [(&str, &str); 13] = [
    ("puzzle", "Puzzle {number}"),
    ("solution", "Solution {number}"),
    ("solution_page", "Solution on page {number}"),
    ("solved", "Solution"),
    ("puzzles", "Puzzles"),
    ("solutions", "Solutions"),
    ("contents", "Contents"),
    ("instructions", "How to play"),
    ("easy", "Easy"),
    ("medium", "Medium"),
    ("hard", "Hard"),
    ("expert", "Expert"),
    ("extreme", "Extreme"),
];

/// Every word that is printed apart from the user's own text. By default they are English.
///
/// ```
/// let mut words = ninefold_print::Words::default();
/// words.set("solution_page", "Lösung auf Seite {number}")?;
/// # Ok::<(), ninefold_print::PrintError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(BTreeMap<&'static str, String>);

impl Words {
    /// Replaces the word of this name, or leaves it out if `text` is empty. In `puzzle`,
    /// `solution` and `solution_page`, the number goes where `{number}` stands, or else at the end.
    /// The name of a [`Rule`], or `jigsaw`, stands for all the sentences that state it. A rule
    /// that has no mark may have `{cells}`, and a sum `{value}`, which are filled in for each clue.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), PrintError> {
        let rule = name.parse::<Rule>().ok();
        if let Some(name) = rule.map(Into::into).or((name == JIGSAW).then_some(JIGSAW)) {
            let blanks: &[&str] = match rule {
                Some(Rule::Sum) => &[CELLS, VALUE],
                Some(Rule::Tuples | Rule::SameDigits) => &[CELLS],
                _ => &[],
            };
            check_blanks(text, blanks)?;
            self.0.insert(name, one_line(text)?);
            return Ok(());
        }
        let names =
            || ENGLISH.map(|(name, _)| name).join(", ") + ", jigsaw, or a rule such as cage";
        let (name, english) = (ENGLISH.into_iter().find(|word| word.0 == name))
            .ok_or_else(|| PrintError::choice(name, "the name of a word", names()))?;
        let (mut text, has_number) =
            (title(Some(text))?.unwrap_or_default(), english.contains('{'));
        check_blanks(&text, if has_number { &[NUMBER] } else { &[] })?;
        if has_number && !text.is_empty() && !text.contains(NUMBER) {
            text = format!("{text} {NUMBER}");
        }
        self.0.insert(name, text);
        Ok(())
    }

    pub(crate) fn get(&self, name: &str) -> &str {
        let english = || ENGLISH.iter().find(|word| word.0 == name).expect("a known word").1;
        self.0.get(name).map_or_else(|| english(), String::as_str)
    }

    pub(crate) fn numbered(&self, name: &str, number: u64) -> String {
        self.get(name).replace(NUMBER, &number.to_string())
    }

    /// The user's own sentence for a statement, if there is one.
    pub(crate) fn in_place_of(&self, statement: &Statement) -> Option<String> {
        let text = self.0.get(name_of(statement)?)?;
        let Some(clue) = &statement.clue else { return Some(text.clone()) };
        let cells = Vec::from_iter(clue.cells().iter().map(ToString::to_string)).join(", ");
        let value = clue.value().unwrap_or_default().to_string();
        Some(text.replace(CELLS, &cells).replace(VALUE, &value))
    }

    pub(crate) fn level(&self, level: Level) -> &str {
        self.get(&level.to_string())
    }

    /// Whether a word is still the English one. Some are the same in other languages, so any that
    /// was given counts as translated, unless all that were given are English.
    #[cfg(feature = "descriptions")]
    pub(crate) fn is_english(&self, name: &str) -> bool {
        !self.0.contains_key(name)
            || self.0.iter().all(|(name, text)| ENGLISH.contains(&(name, text)))
    }
}

/// The name of the word that replaces a statement.
pub(crate) fn name_of(statement: &Statement) -> Option<&'static str> {
    let rule = statement.rule.or(statement.clue.as_ref().map(Constraint::rule));
    rule.map(Into::into).or((statement.text == Statement::JIGSAW).then_some(JIGSAW))
}

/// Refuses braces that nothing would fill in.
fn check_blanks(text: &str, blanks: &[&str]) -> Result<(), PrintError> {
    if !blanks.iter().fold(text.to_owned(), |text, blank| text.replace(blank, "")).contains('{') {
        return Ok(());
    }
    let blanks = if blanks.is_empty() { "no braces".into() } else { blanks.join(" or ") };
    Err(PrintError::choice(text, "a word that can be filled in", format!("text with {blanks}")))
}

/// The text with a record's field in place of each `{name}`. Where there is no field `number`,
/// that name stands for this number.
pub(crate) fn filled(mut text: &str, number: u64, fields: &Fields) -> Result<String, PrintError> {
    let mut filled = String::new();
    while let Some((before, rest)) = text.split_once('{')
        && let Some((name, after)) = rest.split_once('}')
    {
        let value = fields.get(name).or((name == "number").then(|| number.to_string().into()));
        let value = value.ok_or_else(|| {
            let others = fields.iter().filter(|(name, _)| name != "number");
            let names =
                others.fold(NUMBER.into(), |all: String, (name, _)| format!("{all}, {{{name}}}"));
            PrintError::choice(format_args!("{{{name}}}"), "a field of the puzzle", names)
        })?;
        filled.extend([before, &value]);
        text = after;
    }
    Ok(filled + text)
}

/// Whether a break at this place would part a mark from its word. French sets a space between them.
pub(crate) fn is_tied(text: &str, place: usize) -> bool {
    let (before, after) = text.split_at(place);
    // German turns the same quotation marks the other way, and sets no space.
    let opens = before.trim_end().strip_suffix(['«', '‹']);
    let closes = after.strip_prefix(['»', '›', ':', ';', '!', '?']);
    !after.is_empty()
        && (opens.is_some_and(|rest| !rest.ends_with(char::is_alphanumeric))
            || closes.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric)))
}

/// The text on one line. A space that forbids a break is kept.
pub(crate) fn one_line(text: &str) -> Result<String, PrintError> {
    let line = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    line.chars()
        .find(|&c| is_undrawable(c))
        .map_or(Ok(line), |c| Err(PrintError::ControlCharacter(c)))
}

/// A title or a heading on one line, or `None` if it is blank.
pub(crate) fn title(text: Option<&str>) -> Result<Option<String>, PrintError> {
    let title = one_line(text.unwrap_or_default())?;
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
