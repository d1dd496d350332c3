//! The files that a description names: the puzzles of its chapters, and those that it excludes.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold::Watch;
use ninefold::text::{Options, Reader};

use super::fields::Source;
use super::keys::Origin;
use super::{Description, Fault};
use crate::{Entry, Needs, prepare, repeats};

/// Solved puzzles, each with where it is found, as in `mine.txt:3`.
#[derive(Clone, Default)]
pub(super) struct Stock {
    pub entries: Vec<Entry>,
    places: Vec<String>,
}

impl Stock {
    fn extend(&mut self, more: Self) {
        self.entries.extend(more.entries);
        self.places.extend(more.places);
    }
}

/// All that has been read for one book.
#[derive(Default)]
pub(super) struct Library {
    pub files: Vec<PathBuf>,
    /// Each volume of a series excludes all before it, so each is made only once. One that is still
    /// being made has `None`.
    volumes: HashMap<PathBuf, Option<Stock>>,
}

impl Library {
    /// The puzzles of the books and files that a description excludes.
    pub fn excluded(&mut self, description: &Description, watch: &Watch) -> Result<Stock, Fault> {
        let (source, mut stock) = (&description.source, Stock::default());
        for file in &description.excluded {
            if file.0.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) {
                stock.extend(self.volume(source, file, watch)?);
            } else {
                let options = Options::default();
                stock.extend(self.read(source, file, &options, Needs::Solution, watch)?.puzzles);
            }
        }
        Ok(stock)
    }

    /// The puzzles of each chapter that has files, and remarks on them.
    pub fn chapters(
        &mut self,
        description: &Description,
        excluded: &Stock,
        watch: &Watch,
    ) -> Result<(Vec<Vec<Entry>>, Vec<Fault>), Fault> {
        let Description { source, book, recipes, .. } = description;
        // A book is for sale, so each of its puzzles must be proper even if no solution is printed.
        let needs = if book.levels { Needs::Level } else { Needs::Solution };
        let (mut chapters, mut remarks) = (vec![Vec::new(); recipes.len()], Vec::new());
        let (mut all, mut lines) = (excluded.clone(), Vec::new());
        for (recipe, chapter) in recipes.iter().zip(&mut chapters) {
            let Origin::Files(files, options) = &recipe.origin else { continue };
            for file in files {
                let read = self.read(source, file, options, needs, watch)?;
                chapter.extend_from_slice(&read.puzzles.entries);
                all.extend(read.puzzles);
                lines.extend(read.lines);
                remarks.extend(read.caveats);
            }
        }
        let repeats = if lines.is_empty() { Vec::new() } else { repeats(&all.entries) };
        remarks.extend(repeats.into_iter().filter_map(|(place, earlier, repeat)| {
            let line = &lines[place.checked_sub(excluded.entries.len())?];
            Some(fault_at(line, repeat.sentence(&all.places[earlier])))
        }));
        Ok((chapters, remarks))
    }

    /// The puzzles of another description.
    fn volume(
        &mut self,
        source: &Source,
        (path, place): &(PathBuf, usize),
        watch: &Watch,
    ) -> Result<Stock, Fault> {
        let real =
            fs::canonicalize(path).map_err(|error| unreadable(source, path, *place, error))?;
        if let Some(known) = self.volumes.get(&real) {
            let cause = format!("{} would exclude itself: name only earlier books", path.display());
            return known.clone().ok_or_else(|| source.fault(*place, cause));
        }
        self.files.push(path.clone());
        self.volumes.insert(real.clone(), None);
        let (volume, mut stock) = (Description::open(path)?, Stock::default());
        for (number, _, entry) in volume.numbered(&volume.select_from(self, watch)?) {
            stock.entries.push(entry.clone());
            stock.places.push(format!("puzzle {number} of {}", path.display()));
        }
        self.volumes.insert(real, Some(stock.clone()));
        Ok(stock)
    }

    fn read(
        &mut self,
        source: &Source,
        (path, place): &(PathBuf, usize),
        options: &Options,
        needs: Needs,
        watch: &Watch,
    ) -> Result<Read, Fault> {
        let file = File::open(path).map_err(|error| unreadable(source, path, *place, error))?;
        self.files.push(path.clone());
        let (mut entries, mut lines, mut caveats) = (Vec::new(), Vec::new(), Vec::new());
        let (mut records, name) = (Reader::new(file, options), path.to_string_lossy().into());
        while let Some(record) = records.next() {
            let name = records.name(&name);
            let record = record.map_err(|it| fault_at(&(name.clone(), it.line), it.cause()))?;
            let line = (name, record.line);
            caveats.extend(record.caveat().map(|it| fault_at(&line, it)));
            entries.push(Entry::of(&record));
            lines.push(line);
        }
        let faults = prepare(&mut entries, needs, watch).map_err(|why| source.fault(0, why))?;
        if let Some((place, why)) = faults.first() {
            return Err(fault_at(&lines[*place], entries[*place].complaint(why)));
        }
        let places = lines.iter().map(|(name, line)| format!("{name}:{line}")).collect();
        Ok(Read { puzzles: Stock { entries, places }, lines, caveats })
    }
}

/// One file of puzzles.
struct Read {
    puzzles: Stock,
    lines: Vec<Line>,
    caveats: Vec<Fault>,
}

/// The name of a file or of its sheet, and a line there.
type Line = (Arc<str>, u64);

fn fault_at((name, line): &Line, cause: impl std::fmt::Display) -> Fault {
    Fault::new(Path::new(&**name), *line, cause)
}

fn unreadable(source: &Source, path: &Path, place: usize, error: std::io::Error) -> Fault {
    source.fault(place, format_args!("cannot read {}: {error}", path.display()))
}
