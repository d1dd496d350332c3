//! A whole book from its description in TOML.

mod fields;
mod files;
mod fresh;
mod keys;
mod language;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use ninefold::logic::{self, Level, Rating, Unrated};
use ninefold::{Stopped, Watch};
use rayon::prelude::*;

pub use fields::Fault;

use crate::{Book, Chapter, Entry, Needs, PrintError, Printed, Repeat, prepare};
use fields::Source;
use files::Library;
use fresh::Shelf;
use keys::{Origin, Recipe};

/// A book as a TOML file describes it.
///
/// ```
/// use ninefold_print::Description;
///
/// let text = "title = 'Small'\n[[chapter]]\nheading = 'Six'\nsize = 6\ncount = 8";
/// let made = Description::parse(text, "small.toml".as_ref())?.make()?;
/// assert!(made.printed.pdf.starts_with(b"%PDF") && made.remarks.is_empty());
/// # Ok::<(), ninefold_print::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct Description {
    source: Source,
    book: Book,
    recipes: Vec<Recipe>,
    /// The files of `exclude`, each with the place of its name.
    excluded: Vec<(PathBuf, usize)>,
    /// The seed that follows from the title page, if none is given.
    own_seed: Option<u64>,
}

/// The puzzles of a description, before they are printed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// The puzzles of each chapter, in order.
    pub chapters: Vec<Vec<Entry>>,
    /// The puzzles of the user's files that repeat or may have rules that were not read, and the
    /// chapters whose grids are too small to do without disguised repeats.
    pub remarks: Vec<Fault>,
    /// The files of puzzles and the other descriptions that were read.
    pub files: Vec<PathBuf>,
}

/// What came of a description.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Made {
    /// The book.
    pub printed: Printed,
    /// Its puzzles, in order.
    pub entries: Vec<Entry>,
    /// Those of its [`Selection`], and the words that are English in a book of another language.
    pub remarks: Vec<Fault>,
}

impl Description {
    /// A description to start from, which explains every key.
    pub const EXAMPLE: &str = include_str!("example.toml");

    /// Reads a file, and the fonts that it names.
    pub fn open(path: &Path) -> Result<Self, Fault> {
        keys::read(&Source::read(path)?)
    }

    /// Reads text as if it were the file `path`, beside which the files that it names are sought.
    pub fn parse(text: &str, path: &Path) -> Result<Self, Fault> {
        keys::read(&Source::new(path, text.into()))
    }

    /// If it generates puzzles and has no `seed`, what to tell its author: the seed that keeps them.
    pub fn missing_seed(&self) -> Option<Fault> {
        let generates = self.recipes.iter().any(|it| matches!(it.origin, Origin::Generator(..)));
        let seed = self.own_seed.filter(|_| generates)?;
        let cause = format_args!(
            "the puzzles will change with the title, subtitle or author: to keep them, add seed = {seed} at the top"
        );
        Some(Fault::new(&self.source.path, None, cause))
    }

    /// Reads and generates the puzzles, on the current `rayon` pool, and prints them.
    pub fn make(&self) -> Result<Made, Fault> {
        self.make_watched(&Watch::new())
    }

    /// Like [`Self::make`], with progress in tries and in puzzles.
    pub fn make_watched(&self, watch: &Watch) -> Result<Made, Fault> {
        self.make_of(self.select(watch)?, watch)
    }

    /// The first half of [`Self::make_watched`]: it reads and generates the puzzles.
    pub fn select(&self, watch: &Watch) -> Result<Selection, Fault> {
        self.select_from(&mut Library::default(), watch)
    }

    /// The second half: it prints them.
    pub fn make_of(&self, selection: Selection, watch: &Watch) -> Result<Made, Fault> {
        let (printed, entries) =
            (self.print(&selection.chapters, watch)?, selection.chapters.concat());
        let mut remarks = selection.remarks;
        let english = language::left_in_english(&self.book, &entries);
        remarks.extend(english.map(|cause| Fault::new(&self.source.path, None, cause)));
        Ok(Made { printed, entries, remarks })
    }

    /// Each puzzle of a selection, with its number in the book and the heading of its chapter.
    pub fn numbered<'a>(
        &'a self,
        selection: &'a Selection,
    ) -> impl Iterator<Item = (u64, &'a str, &'a Entry)> {
        let chapters = self.recipes.iter().zip(&selection.chapters);
        let all = chapters.flat_map(|(recipe, entries)| entries.iter().map(move |it| (recipe, it)));
        let numbers = u64::from(self.book.first_number)..;
        numbers.zip(all).map(|(number, (recipe, entry))| (number, &recipe.heading[..], entry))
    }

    fn select_from(&self, library: &mut Library, watch: &Watch) -> Result<Selection, Fault> {
        let excluded = library.excluded(self, watch)?;
        let (mut chapters, mut remarks) = library.chapters(self, &excluded, watch)?;
        let mut shelf = Shelf::default();
        shelf.add(&excluded.entries);
        chapters.iter().for_each(|entries| shelf.add(entries));
        for (recipe, entries) in self.recipes.iter().zip(&mut chapters) {
            let fault = |cause: &dyn std::fmt::Display| {
                self.source.fault(recipe.place, format_args!("{}: {cause}", recipe.heading))
            };
            if let Origin::Generator(generator, count) = &recipe.origin {
                let made =
                    shelf.generate(generator, *count, recipe.symbols.unwrap_or_default(), watch);
                let repeat;
                (*entries, repeat) = made.map_err(|shortage| fault(&shortage))?;
                remarks.extend(repeat.map(|repeat| {
                    let what = if repeat == Repeat::DisguisedPuzzle { "puzzles" } else { "solutions" };
                    let shape = generator.shape();
                    fault(&format_args!(
                        "there are so few {shape} {what} that some return in disguise, though none cell for cell"
                    ))
                }));
            }
            if recipe.is_rising {
                sort(entries, self.book.needs(), watch).map_err(|why| fault(&why))?;
            }
            if let Origin::Generator(..) = recipe.origin {
                // Variants that were sorted have their levels already.
                let is_graded = entries.iter().all(|entry| entry.level.is_some());
                let needs = if is_graded { Needs::Solution } else { self.book.needs() };
                let faults = prepare(entries, needs, watch).map_err(|why| fault(&why))?;
                faults.first().map_or(Ok(()), |(_, why)| Err(fault(why)))?;
            }
        }
        Ok(Selection { chapters, remarks, files: library.files.clone() })
    }

    fn print(&self, chapters: &[Vec<Entry>], watch: &Watch) -> Result<Printed, Fault> {
        let chapters = self.recipes.iter().zip(chapters).map(|(recipe, entries)| {
            let keys = [recipe.layout.puzzles, recipe.layout.solutions];
            let [per_page, solutions_per_page] = keys.map(|key| key.map(|(count, _)| count));
            let (heading, text) = (Some(&recipe.heading[..]), recipe.text.as_deref());
            Chapter { heading, text, per_page, solutions_per_page, entries }
        });
        self.book.print_watched(&chapters.collect::<Vec<_>>(), watch).map_err(|error| {
            let (place, advice) = match error {
                PrintError::MissingCharacter { character, .. } => {
                    (self.source.find(character), ": name a font that has it with font = \"FILE\"")
                }
                PrintError::Crowded { chapter, solutions, .. } => {
                    let Recipe { layout, place, .. } = self.recipes[chapter];
                    let key = if solutions { layout.solutions } else { layout.puzzles };
                    (Some(key.map_or(place, |(_, place)| place)), "")
                }
                _ => (None, ""),
            };
            let cause = format!("{error}{advice}");
            place.map_or(Fault::new(&self.source.path, None, &cause), |place| {
                self.source.fault(place, &cause)
            })
        })
    }
}

/// The level and the rating. For a variant, the least rating of its hardest technique stands in.
/// That takes a whole grading, so the entry keeps the level if the book needs it.
fn hardness(entry: &mut Entry, needs: Needs, watch: &Watch) -> (Level, Option<Rating>) {
    let puzzle = &entry.puzzle;
    if puzzle.rules().is_variant()
        && let Err(Unrated::Variant { level, hardest }) = logic::rate_watched(puzzle, watch)
    {
        if needs == Needs::Level && !puzzle.filled().is_full() {
            entry.level = Some(level);
        }
        return (level, hardest.map(|technique| *technique.ratings().start()));
    }
    // The exact rating of an extreme puzzle takes too long to find on a large grid.
    let is_small = puzzle.shape().side() <= 9;
    let ceiling = if is_small { Rating::MAX } else { *Level::Expert.ratings().end() };
    let grade = logic::rate_up_to(puzzle, ceiling).ok().flatten();
    grade.map_or((Level::Extreme, Some(Rating::MAX)), |grade| (grade.level(), Some(grade.er)))
}

/// Puts puzzles in rising order: by size, then by rating, and then with the most givens first.
fn sort(entries: &mut Vec<Entry>, needs: Needs, watch: &Watch) -> Result<(), Stopped> {
    let key = |entry: &mut Entry| {
        watch.check()?;
        let (hardness, puzzle) = (hardness(entry, needs, watch), &entry.puzzle);
        watch.check()?;
        Ok((puzzle.shape().side(), hardness, Reverse(puzzle.givens().given_count())))
    };
    let keys: Vec<_> =
        entries.par_iter_mut().with_max_len(8).map(key).collect::<Result<_, Stopped>>()?;
    let mut keyed: Vec<_> = keys.into_iter().zip(entries.drain(..)).collect();
    keyed.sort_by_key(|(key, _)| *key);
    entries.extend(keyed.into_iter().map(|(_, entry)| entry));
    Ok(())
}
