//! The puzzles to time.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::generate::{Generator, Options};
use ninefold::logic::Level;
use ninefold::{Batch, Grid, Shape, symmetry};

pub struct List {
    pub name: String,
    pub puzzles: Vec<Grid>,
}

impl List {
    /// Random isomorphs of the puzzles in random order, so that no solver gains from how the list
    /// was written. The list is cut or repeated to `length`.
    pub fn shuffled(&self, seed: u64, length: usize) -> Batch {
        let mut order: Vec<&Grid> = self.puzzles.iter().collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
        let batch = Batch::from_grids(Shape::CLASSIC, order.into_iter().cycle().take(length));
        symmetry::shuffle_batch(&batch.expect("lists hold 9x9 puzzles"), 1, seed, 0)
    }
}

/// Every `.txt` list in a folder, by name.
pub fn read(folder: &Path) -> Result<Vec<List>> {
    let mut lists = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            lists.push(read_list(&path).with_context(|| path.display().to_string())?);
        }
    }
    ensure!(!lists.is_empty(), "{} has no .txt list", folder.display());
    lists.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(lists)
}

fn read_list(path: &Path) -> Result<List> {
    let text = fs::read_to_string(path)?;
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let puzzles = lines.map(str::parse).collect::<Result<Vec<Grid>, _>>()?;
    ensure!(!puzzles.is_empty(), "there is no puzzle");
    ensure!(puzzles.iter().all(|puzzle| puzzle.shape() == Shape::CLASSIC), "a puzzle is not 9x9");
    Ok(List { name: path.file_stem().unwrap_or_default().display().to_string(), puzzles })
}

/// Lists made on the spot, from no search at all to a good deal of it.
pub fn generated() -> Result<Vec<List>> {
    let list = |name: &str, length, options: Options| -> Result<List> {
        let puzzles = Generator::new(&options, 0)?.batch(0, length).puzzles.iter().collect();
        Ok(List { name: name.to_owned(), puzzles })
    };
    let minimal = list("minimal", 10_000, Options::default())?;
    let less_a_given = minimal.puzzles.iter().map(|puzzle| {
        let mut fewer = puzzle.clone();
        puzzle.givens().take(1).for_each(|given| fewer.set(given.cell, None));
        fewer
    });
    Ok(vec![
        list("36 givens", 10_000, Options { givens: Some(36..=36), ..Options::default() })?,
        List { name: "several solutions".to_owned(), puzzles: less_a_given.collect() },
        minimal,
        list("extreme", 200, Options { difficulty: Some(Level::Extreme), ..Options::default() })?,
    ])
}
