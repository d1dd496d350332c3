//! The names of a series of files, one for each puzzle.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// A file's name with a place for a number, as in `day-%03d.png` or `%d.svg`.
pub struct Series {
    path: PathBuf,
    /// The name on either side of the number, and the figures that the number is padded to.
    before: String,
    after: String,
    figures: usize,
}

impl Series {
    /// The series that a path names, if the name of its file has a place for a number.
    pub fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        name.match_indices('%').find_map(|(place, _)| {
            let (figures, after) = name[place + 1..].split_once('d')?;
            let figures = match figures.as_bytes() {
                [] => 0,
                [b'0', figures @ b'1'..=b'9'] | [figures @ b'1'..=b'9'] => figures - b'0',
                _ => return None,
            };
            let (path, before, after) = (path.into(), name[..place].into(), after.into());
            Some(Self { path, before, after, figures: figures.into() })
        })
    }

    pub fn path(&self, number: u64) -> PathBuf {
        let Self { path, before, after, figures } = self;
        path.with_file_name(format!("{before}{number:0figures$}{after}"))
    }

    /// The pictures and solutions, from number `first` up to the next gap, that were not just written.
    pub fn left_over(&self, first: u64, written: &HashSet<&Path>) -> Vec<PathBuf> {
        let pictures = (first..).map(|number| self.path(number)).take_while(|path| path.is_file());
        let all = pictures.flat_map(|picture| [picture.clone(), solution_path(&picture)]);
        all.filter(|path| !written.contains(path.as_path()) && path.is_file()).collect()
    }
}

/// The file for the solution of a picture: its name with `-solution` added.
pub fn solution_path(picture: &Path) -> PathBuf {
    let mut name = picture.file_stem().unwrap_or_default().to_owned();
    name.push("-solution");
    picture.with_file_name(name).with_added_extension(picture.extension().unwrap_or_default())
}
