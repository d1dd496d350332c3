//! A font file of the user's.

use std::fmt;
use std::sync::Arc;

use rustybuzz::Face;
use rustybuzz::ttf_parser::{self, name_id};

use crate::PrintError;

/// A TrueType or OpenType font. Of a collection, it is the first.
#[derive(Clone)]
pub struct Font {
    pub(super) data: Arc<[u8]>,
    family: String,
}

impl Font {
    /// The font in the bytes of a `.ttf`, `.otf` or `.ttc` file.
    pub fn new(data: Vec<u8>) -> Result<Self, PrintError> {
        let face = ttf_parser::Face::parse(&data, 0).map_err(bad_font)?;
        subsetter::subset(&data, 0, &subsetter::GlyphRemapper::new()).map_err(bad_font)?;
        let mut names = face.names().into_iter().filter(|name| name.name_id == name_id::FAMILY);
        let family = names.find_map(|name| name.to_string()).unwrap_or("Unnamed".into());
        Ok(Self { data: data.into(), family })
    }

    /// Its name, such as "DejaVu Sans".
    pub fn family(&self) -> &str {
        &self.family
    }

    pub(super) fn face(&self) -> Face<'_> {
        Face::from_slice(&self.data, 0).expect("it was parsed when the font was made")
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({})", self.family)
    }
}

pub(super) fn bad_font(cause: impl ToString) -> PrintError {
    PrintError::BadFont(cause.to_string())
}
