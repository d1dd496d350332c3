//! The puzzles to time.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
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
    let puzzles = lines
        .map(|l| l.parse().map_err(|e| anyhow::anyhow!("{e}")))
        .collect::<Result<Vec<Grid>>>()?;
    ensure!(!puzzles.is_empty(), "there is no puzzle");
    ensure!(puzzles.iter().all(|puzzle| puzzle.shape() == Shape::CLASSIC), "a puzzle is not 9x9");
    Ok(List { name: path.file_stem().unwrap_or_default().display().to_string(), puzzles })
}

pub fn generated() -> Result<Vec<List>> {
    let inkala =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    Ok(vec![List { name: "inkala".into(), puzzles: vec![inkala.parse().unwrap()] }])
}
