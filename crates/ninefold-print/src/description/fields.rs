//! The keys and values of a TOML file, each of which knows its line.

use std::fmt::Display;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// More than any description needs.
const MAX_BYTES: u64 = 1 << 20;

const BACKSLASH: &str = "put a path with \\ in single quotation marks, as in 'C:\\books\\a.txt'";

/// Something that is wrong with a description, or with a file that it names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}: {cause}", .file.display(), .line.map_or(String::new(), |line| format!(":{line}")))]
#[non_exhaustive]
pub struct Fault {
    /// The file at fault.
    pub file: PathBuf,
    /// The line, from 1, unless the file as a whole is at fault.
    pub line: Option<u64>,
    /// What is wrong, and what would do.
    pub cause: String,
}

impl Fault {
    pub(super) fn new(file: &Path, line: impl Into<Option<u64>>, cause: impl Display) -> Self {
        Self { file: file.into(), line: line.into(), cause: cause.to_string() }
    }
}

/// The text of a description.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub path: PathBuf,
    text: String,
    /// Where each line after the first begins.
    line_starts: Vec<usize>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let mut bytes = Vec::new();
        let decoded = |file| encoding_rs_io::DecodeReaderBytes::new(file).take(MAX_BYTES + 1);
        let read = std::fs::File::open(path).and_then(|file| decoded(file).read_to_end(&mut bytes));
        match read {
            Err(error) => Err(Fault::new(path, None, format_args!("cannot be read: {error}"))),
            Ok(size) if size as u64 > MAX_BYTES => {
                Err(Fault::new(path, None, "a description is limited to 1 MiB"))
            }
            Ok(_) => {
                let source = Self::new(path, String::from_utf8_lossy(&bytes).into());
                let Err(error) = str::from_utf8(&bytes) else { return Ok(source) };
                Err(source.fault(error.valid_up_to(), "this is not UTF-8: save the file as that"))
            }
        }
    }

    pub fn new(path: &Path, text: String) -> Self {
        let line_starts = text.match_indices('\n').map(|(place, _)| place + 1).collect();
        Self { path: path.into(), text, line_starts }
    }

    /// A fault on the line that holds this byte.
    pub fn fault(&self, place: usize, cause: impl Display) -> Fault {
        let line = self.line_starts.partition_point(|&start| start <= place) + 1;
        Fault::new(&self.path, line as u64, cause)
    }

    /// The first place of a character, leaving aside lines that are comments.
    pub fn find(&self, character: char) -> Option<usize> {
        let mut lines = [0].iter().chain(&self.line_starts).zip(self.text.lines());
        let has_it = |line: &str| line.contains(character) && !line.trim_start().starts_with('#');
        lines.find(|(_, line)| has_it(line)).map(|(&start, _)| start)
    }

    pub fn parse(&self) -> Result<DeTable<'_>, Fault> {
        DeTable::parse(&self.text).map(Spanned::into_inner).map_err(|error| {
            let place = error.span().map_or(0, |span| span.start);
            let mut cause = format!("this is not TOML: {}", error.message());
            // An escape is a backslash and at most 9 characters.
            if self.text.as_bytes()[..place].iter().rev().take(10).any(|&byte| byte == b'\\') {
                cause = format!("{cause}; {BACKSLASH}");
            }
            self.fault(place, cause)
        })
    }

    /// The fields of a table, in the order of the file.
    pub fn fields<'a>(&'a self, table: &'a DeTable<'a>) -> Vec<Field<'a>> {
        let field =
            |(key, value): (&'a Spanned<std::borrow::Cow<str>>, &'a Spanned<DeValue>)| Field {
                source: self,
                name: key.get_ref(),
                place: key.span().start,
                value: value.get_ref(),
            };
        let mut fields: Vec<_> = table.iter().map(field).collect();
        fields.sort_by_key(|field| field.place);
        fields
    }
}

/// A key with its value.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    source: &'a Source,
    pub name: &'a str,
    /// Its first byte in the file.
    pub place: usize,
    value: &'a DeValue<'a>,
}

impl<'a> Field<'a> {
    pub fn fault(&self, cause: impl Display) -> Fault {
        self.source.fault(self.place, format_args!("{}: {cause}", self.name))
    }

    pub fn unknown(&self, owner: &str, names: &[&str]) -> Fault {
        let cause = format!("{:?} is not a key of {owner}: choose {}", self.name, names.join(", "));
        self.source.fault(self.place, cause)
    }

    /// The value as it would be typed on the command line.
    pub fn text(&self) -> Result<String, Fault> {
        match self.value {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(number) => Ok(number.to_string()),
            DeValue::Float(number) => Ok(number.to_string()),
            DeValue::Boolean(flag) => Ok(flag.to_string()),
            _ => Err(self.fault("give one number, or text in quotation marks")),
        }
    }

    /// A list of names, or one, with commas between as on the command line.
    pub fn names(&self) -> Result<String, Fault> {
        Ok(self.items().iter().map(Self::text).collect::<Result<Vec<_>, _>>()?.join(","))
    }

    pub fn flag(&self) -> Result<bool, Fault> {
        self.value
            .as_bool()
            .ok_or_else(|| self.fault("choose true or false, with no quotation marks"))
    }

    pub fn read<T, E: Display>(&self, read: impl FnOnce(&str) -> Result<T, E>) -> Result<T, Fault> {
        read(&self.text()?).map_err(|error| self.fault(error))
    }

    pub fn parsed<T: FromStr<Err: Display>>(&self) -> Result<T, Fault> {
        self.read(str::parse)
    }

    pub fn number(&self, least: u64, most: u64) -> Result<u64, Fault> {
        let number = self.text()?.parse().ok().filter(|number| (least..=most).contains(number));
        number
            .ok_or_else(|| self.fault(format_args!("choose a whole number from {least} to {most}")))
    }

    /// A file, which is looked for from the description's folder.
    pub fn path(&self) -> Result<PathBuf, Fault> {
        let name = self.text()?;
        // TOML reads "books\new.txt" with a line break in it.
        if name.contains(char::is_control) {
            return Err(self.fault(BACKSLASH));
        }
        Ok(self.source.path.parent().unwrap_or(Path::new("")).join(name))
    }

    /// A list of files, or one, each with the place of its name.
    pub fn paths(&self) -> Result<Vec<(PathBuf, usize)>, Fault> {
        self.items().iter().map(|item| Ok((item.path()?, item.place))).collect()
    }

    /// The items of a list, or else the one value.
    pub fn items(&self) -> Vec<Self> {
        let DeValue::Array(items) = self.value else { return vec![*self] };
        let item = |item: &'a Spanned<_>| Self {
            place: item.span().start,
            value: item.get_ref(),
            ..*self
        };
        items.iter().map(item).collect()
    }

    pub fn fields(&self) -> Result<Vec<Self>, Fault> {
        let table = self.value.as_table().map(|table| self.source.fields(table));
        table.ok_or_else(|| self.fault("write it in brackets on a line of its own, above its keys"))
    }
}
