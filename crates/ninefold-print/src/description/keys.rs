//! What each key of a description means.

use std::path::PathBuf;

use ninefold::Shape;
use ninefold::generate::Options;
use ninefold::text::{self, Symbols};

use super::Description;
use super::fields::{Fault, Field, Source};
use super::fresh::Maker;
use crate::{Book, Font, PerPage, words};

/// The most puzzles in a generated chapter.
const MAX_COUNT: u64 = 100_000;

const BOOK_KEYS: &[&str] = &["font", "bold_font", "seed", "exclude", "[words]", "[[chapter]]"];
const CHAPTER_KEYS: &[&str] = &[
    "heading",
    "text",
    "per_page",
    "solutions_per_page",
    "rising",
    "symbols",
    "rules",
    "files",
    "count",
];

/// Where a chapter's puzzles come from.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    /// Each file, with the place of its name in the description, and how they are read.
    Files(Vec<(PathBuf, usize)>, text::Options),
    Generator(Maker, usize),
}

/// A chapter before its puzzles are read or made.
#[derive(Clone, Debug)]
pub(super) struct Recipe {
    /// Its first byte in the description.
    pub place: usize,
    pub heading: String,
    pub text: Option<String>,
    pub layout: Layout,
    pub is_rising: bool,
    pub symbols: Option<Symbols>,
    pub origin: Origin,
}

/// How many grids share a page, each with the place of its key.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub puzzles: Option<(PerPage, usize)>,
    pub solutions: Option<(PerPage, usize)>,
}

pub(super) fn read(source: &Source) -> Result<Description, Fault> {
    let mut excluded = Vec::new();
    let (table, mut book) = (source.parse()?, Book::default());
    let (mut seed, mut layout, mut chapters) = (None, Layout::default(), Vec::new());
    for field in source.fields(&table) {
        match field.name {
            "per_page" => layout.puzzles = Some((field.parsed()?, field.place)),
            "solutions_per_page" => layout.solutions = Some((field.parsed()?, field.place)),
            "font" => book.font = Some(font(field)?),
            "bold_font" => book.bold_font = Some(font(field)?),
            "seed" => seed = Some(field.number(0, u64::MAX)?),
            "exclude" => excluded = field.paths()?,
            "words" => field.fields()?.iter().try_for_each(|word| {
                book.words
                    .set(word.name, &word.text()?)
                    .map_err(|error| source.fault(word.place, error))
            })?,
            "chapter" => chapters = field.items(),
            name if Book::NAMES.contains(&name) => {
                field.read(|text| book.set(name, text))?;
            }
            _ => return Err(field.unknown("a book", &[Book::NAMES, BOOK_KEYS].concat())),
        }
    }
    let own_seed = seed.is_none().then(|| own_seed(&book));
    // With the first number in it, the copy of a description for the next volume has other puzzles.
    let seed = seed.or(own_seed).unwrap_or_default().to_le_bytes();
    let seed = hash(seed.into_iter().chain(book.first_number.to_le_bytes()));
    let recipes = chapters.into_iter().map(|chapter| recipe(chapter, seed, layout));
    let recipes: Vec<_> = recipes.collect::<Result<_, _>>()?;
    match (&book.title, recipes.is_empty()) {
        (None, _) => Err(source.fault(0, "a book needs a title, as in: title = \"Sudoku\"")),
        (_, true) => Err(source.fault(0, "a book needs a [[chapter]], with a heading and a count")),
        _ => Ok(Description { source: source.clone(), book, recipes, excluded, own_seed }),
    }
}

/// A seed from the title page, so that two books do not get the same puzzles. It is short enough to
/// be typed.
fn own_seed(book: &Book) -> u64 {
    let texts = [&book.title, &book.subtitle, &book.author].into_iter().flatten();
    hash(texts.flat_map(|text| text.bytes())) % 10_u64.pow(12)
}

/// FNV-1a, which unlike the standard library's hash will never change.
fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn recipe(chapter: Field, seed: u64, mut layout: Layout) -> Result<Recipe, Fault> {
    let (mut heading, mut text, mut is_rising, mut symbols) = (None, None, None, None::<Symbols>);
    let (mut files, mut count, mut options) = (Vec::new(), None, Options::default());
    let (fields, mut rules) = (chapter.fields()?, text::GridRules::default());
    for &field in &fields {
        match field.name {
            "heading" => heading = field.read(|text| words::title(Some(text)))?,
            "text" => text = field.read(|text| words::one_line(text).map(|_| Some(text.into())))?,
            "per_page" => layout.puzzles = Some((field.parsed()?, field.place)),
            "solutions_per_page" => layout.solutions = Some((field.parsed()?, field.place)),
            "rising" => is_rising = Some(field.flag()?),
            "symbols" => symbols = Some(field.parsed()?),
            "files" => files = field.paths()?,
            "count" => count = Some(field.number(1, MAX_COUNT)? as usize),
            "rules" => rules = field.names()?.parse().map_err(|error| field.fault(error))?,
            "only" | "without" | "variant" => {
                options.set(field.name, &field.names()?).map_err(|error| field.fault(error))?;
            }
            name if Options::NAMES.contains(&name) => {
                field.read(|text| options.set(name, text))?;
            }
            // A title here is more likely meant for the heading, which the choices show.
            name if name != "title" && [Book::NAMES, BOOK_KEYS].concat().contains(&name) => {
                return Err(field.fault("this is a key of the book: move it above the first ["));
            }
            _ => return Err(field.unknown("a chapter", &[CHAPTER_KEYS, Options::NAMES].concat())),
        }
    }
    let find = |name| fields.iter().find(|field| field.name == name);
    let has_size = find("size").is_some();
    if let Some((symbols, field)) = symbols.zip(find("symbols")) {
        if let (false, Some(side)) = (has_size, symbols.side()) {
            options.shape = Shape::with_side(side).map_err(|error| field.fault(error))?;
        }
        symbols.check(options.shape).map_err(|error| field.fault(error))?;
    }
    let needs_entries = options.needs.is_some_and(|it| it.needs_entries());
    if let Some(field) = find("practice").filter(|_| options.practice && needs_entries) {
        return Err(field.fault("an avoidable rectangle needs entries, which a book cannot show"));
    }
    if let Some(field) = find("rules").filter(|_| files.is_empty()) {
        return Err(field.fault("this is for files: generated puzzles take variant"));
    }
    let reading = text::Options { shape: has_size.then_some(options.shape), symbols, rules };
    let is_for_generator = |field: &&Field| {
        field.name == "count" || field.name != "size" && Options::NAMES.contains(&field.name)
    };
    let origin = match (files.is_empty(), count, fields.iter().find(is_for_generator)) {
        (false, _, None) => Origin::Files(files, reading),
        (false, _, Some(field)) => {
            return Err(
                field.fault("a chapter has either files or the options of generated puzzles")
            );
        }
        (true, None, _) => {
            return Err(chapter.fault("give a count of puzzles to generate, or a list of files"));
        }
        (true, Some(count), _) => {
            let generator = Maker::new(&options, seed).map_err(|error| chapter.fault(error))?;
            Origin::Generator(generator, count)
        }
    };
    let heading =
        heading.ok_or_else(|| chapter.fault("give a heading, as in: heading = \"Easy\""))?;
    let is_rising = is_rising.unwrap_or(count.is_some());
    Ok(Recipe { place: chapter.place, heading, text, layout, is_rising, symbols, origin })
}

fn font(field: Field) -> Result<Font, Fault> {
    Font::open(&field.path()?).map_err(|error| field.fault(error))
}
