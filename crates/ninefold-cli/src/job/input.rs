//! What the words of a command line name: files, standard input, or puzzles typed in place.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs;
use std::path::Path;

use ninefold::Cell;
use ninefold::text::{self, Options};
use ninefold_scan::Digits;
use same_file::Handle;

use super::pictures::Scanned;
use super::{Job, Result, lock};

/// What a command reads.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct Inputs {
    /// A file, `-`, or a puzzle typed in place [default: standard input]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    /// Whether they hold answers, and then in which column if the user has named one.
    #[arg(skip)]
    pub(super) answers: Option<Option<String>>,
    #[arg(skip)]
    pub(super) digits: Digits,
    /// Whether every field is passed on, so that it does not matter which is the puzzle.
    #[arg(skip)]
    pub are_copied: bool,
}

impl Inputs {
    /// Has the player's entries in a picture read too, for a command that looks at a game.
    pub fn with_entries(&self) -> Self {
        Self { digits: Digits::WithEntries, ..self.clone() }
    }

    /// Has them read as the answers to some puzzles, as [`Chunks::answers`] does.
    pub fn answers(self, column: Option<String>) -> Self {
        Self { answers: Some(column), ..self.with_entries() }
    }

    /// The words that name them, of which there is at least one.
    pub(super) fn words(&self) -> impl Iterator<Item = &OsStr> {
        let standard = self.inputs.is_empty().then_some(OsStr::new("-"));
        self.inputs.iter().map(OsString::as_os_str).chain(standard)
    }

    /// Refuses further outputs, beside that of `-o`, if one would replace an input.
    pub fn check_not_among<'a>(&self, outputs: impl IntoIterator<Item = &'a Path>) -> Result {
        let real = |path: &Path| fs::canonicalize(path).ok();
        let own: HashSet<_> = self.inputs.iter().filter_map(|word| real(word.as_ref())).collect();
        match outputs.into_iter().find(|path| real(path).is_some_and(|it| own.contains(&it))) {
            Some(path) => Err(both_ways(path.display()).into()),
            None => Ok(()),
        }
    }
}

/// The input that an option names, such as `--answer INPUT`.
impl From<Vec<OsString>> for Inputs {
    fn from(inputs: Vec<OsString>) -> Self {
        Self { inputs, ..Self::default() }
    }
}

pub(super) enum Input {
    Standard,
    File(OsString),
    Typed(String),
    /// A picture that was scanned before its turn, and the bytes of its file.
    Scanned(Scanned, u64),
}

impl Input {
    pub(super) fn of(word: &OsStr, options: &Options) -> Result<Self> {
        if word == "-" {
            return Ok(Self::Standard);
        }
        match (fs::metadata(word), word.to_str()) {
            // Windows drops the dots that end a name, and so takes the empty grid for this folder.
            (Ok(_), Some(text)) if text.ends_with('.') && is_typed_puzzle(text, options) => {
                Ok(Self::Typed(text.into()))
            }
            (Ok(about), _) if about.is_dir() => {
                let files = Path::new(word).join("*");
                Err(unreadable(
                    word,
                    format!("it is a folder; for its files, give {}", files.display()),
                )
                .into())
            }
            (Ok(_), _) => Ok(Self::File(word.into())),
            (Err(_), Some(text)) if is_typed_puzzle(text, options) => Ok(Self::Typed(text.into())),
            (Err(error), text) => match text.and_then(form_wanted) {
                Some(form) => {
                    Err(unreadable(word, format!("no file has that name; {form}")).into())
                }
                None => Err(unreadable(word, error).into()),
            },
        }
    }
}

/// What to type instead, if a word that names no file looks like a move or a piece of a grid.
fn form_wanted(word: &str) -> Option<&'static str> {
    let is_cell = |c: char| c.is_ascii_digit() || ".-_*|+ ".contains(c);
    let first = word.split(['=', ':', ',', ' ']).next()?;
    if first.parse::<Cell>().is_ok() {
        Some("give a whole grid with that digit in its cell, and a dot for each blank")
    } else if !word.is_empty() && word.chars().all(is_cell) {
        Some("a grid must be one argument, so join its rows or put quotes around them all")
    } else {
        None
    }
}

/// Puts a space before a puzzle whose first blank is a dash, so that it is not taken for an option.
pub fn shield_puzzle(word: OsString) -> OsString {
    let is_cell =
        |c: char| c == '-' || c.is_ascii_digit() || c.is_ascii_uppercase() || c.is_whitespace();
    match word.to_str() {
        Some(text) if text.starts_with('-') && text.len() >= 16 && text.chars().all(is_cell) => {
            format!(" {text}").into()
        }
        _ => word,
    }
}

/// Whether a word that names no file is a puzzle, even a damaged one, and not a mistyped name.
fn is_typed_puzzle(word: &str, options: &Options) -> bool {
    let is_name = |extension: &OsStr| {
        (2..=10).contains(&extension.len())
            && extension.as_encoded_bytes().iter().all(u8::is_ascii_lowercase)
    };
    let is_path = word.len() < 16
        || word.starts_with(['/', '~'])
        || Path::new(word).is_absolute()
        || ["../", "..\\", ".\\"].iter().any(|start| word.starts_with(start)) && word.len() < 81;
    match text::read(word, options).next() {
        Some(Ok(_)) => true,
        Some(Err(error)) => {
            !error.is_fatal() && !is_path && !Path::new(word).extension().is_some_and(is_name)
        }
        None => false,
    }
}

/// Opens a path only if it is an ordinary file: to open a named pipe twice would lose its data.
pub(super) fn regular_file(path: &OsStr) -> Result<Option<Handle>> {
    let handle = Path::new(path).is_file().then(|| Handle::from_path(path)).transpose();
    Ok(handle.map_err(|error| unreadable(path, error))?)
}

pub(super) fn unreadable(path: &OsStr, cause: impl Display) -> String {
    format!("cannot read {}: {cause}", path.display())
}

fn both_ways(name: impl Display) -> String {
    format!("{name} is both an input and the output")
}

impl Job {
    /// Refuses a file that an option names, if the output would replace it. `-` is standard input.
    pub fn check_not_output(&self, path: &Path) -> Result {
        let handle =
            if path == "-" { Handle::stdin().ok() } else { regular_file(path.as_os_str())? };
        self.check_input(&path.display().to_string(), handle.as_ref())
    }

    pub(super) fn check_input(&self, name: &str, handle: Option<&Handle>) -> Result {
        match handle.is_some_and(|handle| lock(&self.output).overwrites(handle)) {
            true => Err(both_ways(name).into()),
            false => Ok(()),
        }
    }
}
