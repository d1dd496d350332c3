//! Words by which a field or a line says that a puzzle has rules that its grid does not show.
//!
//! Each search passes over the rules that are `applied` anyway, and goes on to any others.

use bstr::ByteSlice;
use itertools::Itertools;

use super::characters::{is_blank_word, is_scalar};
use super::names::{Heading, is_one_of, part, parts};
use crate::rules::Rules;
use crate::text::GridRules;
use crate::text::error::{Fault, Mention};
use crate::text::record::{Field, NOT_APPLIED, RULES_NAMES};

/// Words that mean nothing but a rule, once spaces and hyphens are left out.
#[rustfmt::skip]
const SURE: &[&str] = &[
    "cage", "jigsaw", "windoku", "kropki", "renban", "nabner", "thermo", "thermometer",
    "antiknight", "antiking", "knightsmove", "nonconsecutive", "zipperline", "modularline",
];
/// Phrases that do too, but not as a part of a longer name, such as `max_sudoku`.
#[rustfmt::skip]
const PHRASES: &[&str] = &[
    "xsudoku", "sudokux", "hypersudoku", "killersudoku", "akiller",
    "bothdiagonals", "maindiagonals", "twodiagonals", "eachdiagonal",
];
/// Everyday words, which name a rule in a field, as a title, or beside one of [`BESIDE`].
#[rustfmt::skip]
const KINDS: &[&str] = &[
    "killer", "diagonal", "arrow", "irregular", "samurai", "sandwich", "whisper", "palindrome",
    "disjoint", "indexer", "lockout", "extraregion",
];
/// Further names that are written in a column of rules, without their hyphens.
#[rustfmt::skip]
const WRITTEN: &[&str] = &[
    "noboxes", "fallingdiagonal", "risingdiagonal", "disjointgroups", "negativeratio", "negativexv",
];
/// How the names of the rules for the whole grid start.
const BARE_STARTS: [&[u8; 4]; 9] =
    [b"anti", b"diag", b"disj", b"fall", b"nega", b"nobo", b"nonc", b"risi", b"wind"];
const BESIDE: &[&str] = &["sudoku", "variant", "type", "rule", "constraint", "true", "must"];
/// What denies a rule in the words before its name, and as its value.
const DENIALS: &[&str] = &["no", "not", "without", "unlike"];
const VOID: &[&str] = &["no", "false", "none", "null", "0"];
/// Fields that hold a rule only if they are a list, as of the cells that it binds.
#[rustfmt::skip]
const LISTS: &[&str] = &[
    "regions", "constraints", "inequalities", "odd", "even", "xv", "ratio", "difference", "clone",
    "quadruple", "minimum", "maximum", "betweenline", "regionsumline", "entropicline", "xsum",
    "skyscraper",
];
/// Fields whose text is the name of a rule. The first [`STRICT`] hold nothing else.
#[rustfmt::skip]
const VARIANTS: &[&str] = &[
    "variant", "variants", "variation", "rules", "ruleset", "constraints",
    "type", "puzzle_type", "sudoku_type",
];
const STRICT: usize = 6;
/// Words that name a rule only as the whole of such a field.
const TYPES: &[&str] = &["x", "hyper", "consecutive", "xv", "asterisk", "argyle", "toroidal"];
/// Words that add nothing to the classic rules. The last are values of `rules` in an HTML table.
#[rustfmt::skip]
const USUAL: &[&str] = &[
    "classic", "classical", "standard", "std", "normal", "regular", "usual", "vanilla", "plain",
    "basic", "default", "traditional", "original", "ordinary", "mini", "hexadoku", "sudoku",
    "rules", "apply", "as", "the", "and", "none", "no", "null", "false", "row", "column", "columns",
    "box", "boxes", "all", "groups", "rows", "cols",
];
/// The most bytes of a key of YAML that is a name alone, with its bullet or quotes.
const LONGEST_KEY: usize = 16;

/// Whether a text is a sentence, or too long for a name.
fn is_prose(text: &str) -> bool {
    words(text).nth(if text.trim_end().ends_with('.') { 2 } else { 4 }).is_some()
}

/// The words of a text, without numbers and sizes such as `9x9`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it: char| !it.is_alphanumeric() && it != '-');
    words.map(|it| it.trim_matches('-')).filter(|it| it.starts_with(char::is_alphabetic))
}

/// Any name but one for the classic rules, in a field that holds nothing but rules.
fn unknown_name(field: &[u8], text: &[u8], applied: GridRules) -> Option<Fault> {
    is_one_of(&VARIANTS[..STRICT], field).then_some(())?;
    let text = text.trim_ascii().to_str_lossy().to_lowercase();
    let is_known = |word: &str| USUAL.contains(&word) || is_applied(word, applied);
    let is_unknown = !is_prose(&text)
        && !words(&text).all(is_known)
        && !is_applied(&words(&text).join(""), applied);
    is_unknown.then(|| Fault::Rules(words(&text).join(" ")))
}

/// Whether a field gives rules in prose, which may say anything.
pub fn is_rules_text(name: &[u8], text: &[u8]) -> bool {
    is_one_of(&VARIANTS[..STRICT], name) && {
        let text = text.to_str_lossy();
        is_prose(&text) && !words(&text).all(|it| is_one_of(USUAL, it))
    }
}

/// Whether a variant has every rule that a search has named.
pub fn are_among(names: &str, rules: &Rules) -> bool {
    let kinds = rules.constraints().iter().map(|it| <&str>::from(it.rule())).dedup();
    let own = kinds.chain(rules.is_jigsaw().then_some("jigsaw")).map(|it| it.replace('-', ""));
    let own = own.collect_vec();
    let has = |word: &str| own.iter().any(|it| it.contains(word) || word.contains(it));
    let is_own = |word: &str| match word.replace('-', "").trim_end_matches('s') {
        "" => false,
        "killer" | "akiller" | "killersudoku" => has("cage") || has("killer"),
        "x" | "xsudoku" | "sudokux" => has("diagonal"),
        word if word.ends_with("diagonal") => has("diagonal"),
        "hyper" | "hypersudoku" | "windoku" => has("windoku") || has("extraregion"),
        "irregular" | "region" => has("jigsaw"),
        "noboxe" => !rules.has_boxes(),
        "kropki" => has("difference") || has("ratio"),
        "knightsmove" => has("antiknight"),
        "consecutive" => has("difference"),
        word => has(word),
    };
    let is_filler =
        |word: &str| [USUAL, BESIDE, &["line", "lines"]].iter().any(|it| it.contains(&word));
    names.to_lowercase().split(", ").all(|name| {
        let joined = name.replace(' ', "");
        words(name).all(|it| is_filler(it) || is_own(it))
            || (is_one_of(SURE, &joined) || is_one_of(PHRASES, &joined)) && is_own(&joined)
    })
}

/// Whether the rule with this name of one or two words is among those that are applied.
fn is_applied(name: &str, applied: GridRules) -> bool {
    let spellings = name.split(' ').map(String::from).chain([name.replace(' ', "")]);
    let mut rules = spellings.filter_map(|word| match &*word {
        "x" | "xsudoku" | "sudokux" => "diagonal".parse::<GridRules>().ok(),
        "knightsmove" => "antiknight".parse().ok(),
        "hyper" | "hypersudoku" => "windoku".parse().ok(),
        "disjoint" => "disjoint-groups".parse().ok(),
        word => word.parse().ok(),
    });
    rules.any(|named| !named.is_empty() && applied.and(named) == applied)
}

/// The rule that is a part of a name or an address. A puzzle's symmetry may be diagonal too.
pub fn in_name(name: &[u8], applied: GridRules) -> Option<Fault> {
    let rule = parts(KINDS, name).chain(parts(SURE, name)).find(|it| !is_applied(it, applied))?;
    part(&["symmetr"], name).is_none().then(|| Fault::Rules(rule.into()))
}

pub fn may_hold_rules(name: &[u8]) -> bool {
    is_one_of(&[RULES_NAMES[1], "rule", NOT_APPLIED], name)
        || is_one_of(LISTS, name)
        || is_one_of(VARIANTS, name)
        || in_name(name, GridRules::default()).is_some()
}

/// The rule that a field adds to its puzzle, as `cages` or `"variant": "killer"` does.
pub fn in_field(name: &[u8], text: &[u8], applied: GridRules) -> Option<Fault> {
    let is_void = is_blank_word(&text.trim_ascii().to_str_lossy())
        || is_one_of(&["no", "-", "[]", "{}"], text);
    let is_set = !is_void && (!is_scalar(text) || is_one_of(&["true", "1"], text));
    let is_list = matches!(text, [b'[' | b'{', ..]);
    if !is_set {
        None
    } else if is_list && is_one_of(LISTS, name) || in_name(name, applied).is_some() {
        Some(Fault::Rules(name.to_str_lossy().into()))
    } else if is_one_of(VARIANTS, name) {
        let names = text.to_str_lossy().to_ascii_lowercase();
        match names.parse() {
            Ok(named) => (applied.and(named) != applied).then_some(Fault::Rules(names)),
            Err(_) if is_one_of(TYPES, text) && !is_applied(&names, applied) => {
                Some(Fault::Rules(names))
            }
            Err(_) => unknown_name(name, text, applied)
                .or_else(|| in_name(text, applied))
                .or_else(|| in_text(text, applied)),
        }
    } else {
        // A reply may talk of anything.
        let is_prose = text.contains(&b' ') && !is_list;
        (is_prose && Heading::of_field(name) < Some(Heading::Attempt))
            .then(|| in_text(text, applied))?
    }
}

/// The rules in a field that is not named for them, with the place of their words.
pub fn mentioned(names: String, field: &Field) -> Fault {
    if may_hold_rules(&field.name) {
        return Fault::Rules(names);
    }
    let text = field.text.trim_ascii().to_str_lossy();
    let is_note = part(&["note", "comment", "remar", "memo", "todo"], &field.name).is_some();
    let is_doubtful = is_note && words(&text).nth(4).is_some() || !field.text.contains(&b' ');
    let end = text.char_indices().nth(60).map_or(text.len(), |(end, _)| end);
    let words = [&text[..end], if end < text.len() { "..." } else { "" }].concat();
    let field = field.name.to_str_lossy().into();
    Fault::Mention(Box::new(Mention { names, field, words, is_doubtful }))
}

/// The rules of a field that is nothing but their names, as under a header that was translated.
pub fn bare_names(field: &Field, applied: GridRules) -> Option<Fault> {
    let text = Some(field.text.trim_ascii()).filter(|it| it.len() < 100 && may_be_bare(it))?;
    let text = text.to_str().ok()?;
    let named = text.parse().ok().filter(|_| part(&["sym", "sim"], &field.name).is_none())?;
    (applied.and(named) != applied).then(|| Fault::Rules(text.replace('_', "-")))
}

/// A quick test that passes all [`bare_names`], each of which has an `n`.
pub fn may_be_bare(text: &[u8]) -> bool {
    (0..text.len()).any(|at| matches!(text[at], b'n' | b'N') && may_be_bare_at(text, at))
}

/// Whether the word round a letter starts as the name of a rule for the whole grid does.
pub fn may_be_bare_at(text: &[u8], at: usize) -> bool {
    let is_in_word = |it: &&u8| it.is_ascii_alphabetic() || matches!(it, b'-' | b'_');
    let start = at - text[..at].iter().rev().take(16).take_while(is_in_word).count();
    let letters = text[start..].iter().take_while(is_in_word).filter(|it| it.is_ascii_alphabetic());
    let front = letters.take(4).fold(0, |all, it| all << 8 | u32::from(it | 0x20));
    BARE_STARTS.iter().any(|it| u32::from_be_bytes(**it) == front)
}

/// A quick test that passes every field whose prose names a rule, or that may be the JSON of one.
#[inline]
pub fn may_be_in_prose(text: &[u8]) -> bool {
    let is_json = || ["{\"", "[\"", "{\\"].iter().any(|start| text.contains_str(start));
    memchr::memchr3(b' ', b'{', b'[', text).is_some()
        && (is_json() || text.contains(&b' ') && is_in_text(text))
}

/// Whether a text names any rule at all.
pub fn is_in_text(text: &[u8]) -> bool {
    in_text(text, GridRules::default()).is_some()
}

/// The rules that prose or a line of YAML names, as in "a killer sudoku" or `variant: arrow`.
pub fn in_text(text: &[u8], applied: GridRules) -> Option<Fault> {
    // Most lines have no word as long as any of these.
    text.split(|byte| !byte.is_ascii_alphabetic()).find(|word| word.len() >= "cages".len())?;
    if let Some((key, value)) = text.find_byteset(":=").map(|at| text.split_at(at))
        && key.trim_ascii().len() <= LONGEST_KEY
        && let key = key.trim_with(|it| !it.is_alphanumeric())
        && let rule @ Some(_) = unknown_name(key, value, applied)
    {
        return rule;
    }
    let text = text.to_str_lossy().to_ascii_lowercase().replace("[]", " none ");
    let text = Some(text.replace(['-', '_', '\''], "")).filter(|it| !it.contains("symmetr"))?;
    let words = text.split([' ', '\t', '\n', ',', ';', ':', '=', '|']);
    let words = words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let words = words.filter(|word| !word.is_empty()).collect_vec();
    let is_number = |word: &&str| word.len() <= 4 && word.parse::<u16>().is_ok();
    let is_title = words.iter().skip(1).all(is_number);
    let names = (0..words.len()).filter_map(|at| {
        let (before, rest) = words.split_at(at);
        let (name, after) = rest.split_at(name_at_front(rest, is_title)?);
        // After a name, `No.` may start its number.
        let is_void = after.first().is_some_and(|value| VOID.contains(value));
        let is_denied = is_void && !after.get(1).is_some_and(is_number)
            || before.iter().rev().take(2).any(|word| DENIALS.contains(word));
        let name = name.join(" ");
        (!is_denied && !is_applied(&name, applied)).then_some(name)
    });
    // In a row without a header, a field may be the bare name of a rule.
    let is_row = text.contains([',', ';', '\t']) && !text.contains(", ");
    let fields = text.split([',', ';', '\t']).filter(|_| is_row).map(|it| it.trim_matches('"'));
    let bare = fields
        .filter(|it| (KINDS.contains(it) || WRITTEN.contains(it)) && !is_applied(it, applied));
    Some(names.chain(bare.map(String::from)).unique().take(8).join(", "))
        .filter(|it| !it.is_empty())
        .map(Fault::Rules)
}

/// How many of the first words are the name of a rule.
fn name_at_front(words: &[&str], is_title: bool) -> Option<usize> {
    let is_in = |list: &[&str], word: &str| {
        list.iter().any(|it| matches!(word.strip_prefix(it), Some("" | "s")))
    };
    let is_sure = |word: &str| is_in(SURE, word) || is_in(PHRASES, word);
    match *words {
        [one, other, ..] if is_in(KINDS, one) && is_in(BESIDE, other) => Some(2),
        [one, other, ..] if is_in(BESIDE, one) && is_in(KINDS, other) => Some(2),
        [one, ..] if is_sure(one) || is_title && is_in(KINDS, one) => Some(1),
        [one, other, ..] if is_sure(&[one, other].concat()) => Some(2),
        _ => None,
    }
}
