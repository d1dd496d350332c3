//! Turning text into glyphs of the fonts at hand.
//!
//! The user's font is tried first, then Noto Sans, and last DejaVu Sans, which has the shapes.

mod face;
mod font;
#[cfg_attr(not(feature = "fonts"), path = "plain.rs")]
mod shaping;

use std::rc::Rc;

use rustc_hash::FxHashMap;

pub(crate) use face::Face;
pub use font::Font;
pub(crate) use shaping::is_leftward;

use crate::PrintError;
use crate::shapes::{CAP_HEIGHT, Extent, Measure, Style};
use face::{BOLD, NORMAL};

/// The licences of the built-in fonts, which ask to be passed on with them.
pub const FONT_LICENCES: &str = include_str!("../../LICENSE-FONTS");

/// A line of text as set at size 1.
#[derive(Default)]
pub(crate) struct Line {
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

pub(crate) struct Glyph {
    /// Its place among [`Typesetter::faces`].
    pub face: usize,
    pub id: u16,
    /// The first character that it stands for.
    pub character: char,
    pub x: f32,
    pub rise: f32,
    /// Whether it stands in for bold.
    pub is_thickened: bool,
}

/// The places of a font's regular and bold faces. They are equal if it has no bold.
type Family = [usize; 2];

pub(crate) struct Typesetter<'a> {
    pub faces: Vec<Face<'a>>,
    /// The user's family, if any, and then the two that are built in.
    families: Vec<Family>,
    font: Option<&'a Font>,
    /// The lines set so far, regular and bold. A book repeats the same few symbols endlessly.
    lines: [FxHashMap<String, Rc<Line>>; 2],
}

impl<'a> Typesetter<'a> {
    pub fn new(font: Option<&'a Font>, bold_font: Option<&'a Font>) -> Self {
        let mut faces = vec![
            Face::new("Noto Sans", notosans::REGULAR_TTF, NORMAL),
            Face::new("Noto Sans", notosans::BOLD_TTF, BOLD),
            Face::new("DejaVu Sans", dejavu::sans::regular(), NORMAL),
        ];
        let mut add = |font: &'a Font, weight| {
            faces.push(Face::new(font.family(), font.data(), weight));
            (faces.len() - 1, faces[faces.len() - 1].weight.is_some())
        };
        let (regular, is_variable) = font.map_or((0, false), |font| add(font, NORMAL));
        let bold = bold_font.or(font.filter(|_| is_variable)).map(|font| add(font, BOLD).0);
        let own = font.or(bold_font).map(|_| [regular, bold.unwrap_or(regular)]);
        let families = own.into_iter().chain([[0, 1], [2, 2]]).collect();
        Self { faces, families, font: font.or(bold_font), lines: Default::default() }
    }

    pub fn set(&mut self, text: &str, bold: bool) -> Result<Rc<Line>, PrintError> {
        if let Some(line) = self.lines[usize::from(bold)].get(text) {
            return Ok(line.clone());
        }
        let line = Rc::new(self.set_anew(text, bold)?);
        self.lines[usize::from(bold)].insert(text.to_owned(), line.clone());
        Ok(line)
    }

    fn set_anew(&self, text: &str, bold: bool) -> Result<Line, PrintError> {
        let (mut line, text) = (Line::default(), shaping::composed(text));
        if text.is_empty() {
            return Ok(line);
        }
        for (part, is_leftward) in shaping::directions(&text) {
            let mut pieces = self.pieces(part, bold);
            if is_leftward {
                pieces.reverse();
            }
            for (family, piece) in pieces {
                self.append(&piece, family, is_leftward, bold, &mut line)?;
            }
        }
        Ok(line)
    }

    /// Cuts text where its script changes, or the family that has its characters.
    fn pieces(&self, text: &str, bold: bool) -> Vec<(Family, String)> {
        let (mut pieces, mut script) = (Vec::<(Family, String)>::new(), None);
        for character in text.chars() {
            let (last, own) = (pieces.last().map(|piece| piece.0), shaping::script(character));
            let has = |family: &Family| self.faces[family[usize::from(bold)]].has(character);
            // Noto Sans has only some of the shapes, and a set of them should match.
            let is_shape = ('\u{25a0}'..='\u{27bf}').contains(&character);
            let mut families = self.families.iter().filter(|family| !is_shape || family[1] != 1);
            // Accents and joiners stay with their letter, whichever font it is in.
            let is_attached = own.is_none() && is_accent_or_joiner(character);
            let family = last.filter(|last| is_attached && has(last));
            let family = family.or_else(|| families.find(|family| has(family)).copied());
            let family = family.or(last).unwrap_or(self.families[0]);
            match pieces.last_mut() {
                Some((_, piece)) if last == Some(family) && own.or(script) == script.or(own) => {
                    piece.push(character);
                }
                _ => pieces.push((family, character.into())),
            }
            script = own.or(script);
        }
        pieces
    }

    fn append(
        &self,
        text: &str,
        family: Family,
        is_leftward: bool,
        bold: bool,
        line: &mut Line,
    ) -> Result<(), PrintError> {
        let place = family[usize::from(bold)];
        let face = &self.faces[place];
        for shaped in shaping::shape(face, text, is_leftward) {
            let character = shaped.character;
            // Fonts of coloured emoji have glyphs that are empty but for layers or bitmaps.
            let is_empty = face.middle(shaped.id).is_none();
            if shaped.id == 0 || is_empty && !character.is_whitespace() && shaped.advance > 0.0 {
                let font = self.font.map(|font| font.family().into());
                return Err(PrintError::MissingCharacter { character, font });
            }
            let (x, rise) = (line.width + shaped.offset.0, shaped.offset.1);
            let is_thickened = bold && family[0] == family[1] && character.is_alphanumeric();
            line.glyphs.push(Glyph {
                face: place,
                id: shaped.id,
                character,
                x,
                rise,
                is_thickened,
            });
            line.width += shaped.advance;
        }
        Ok(())
    }

    /// Breaks a paragraph into lines that fit `room`. Only a word that is too long for one is cut.
    pub fn wrap(&self, text: &str, style: Style, room: f32) -> Result<Vec<String>, PrintError> {
        // A soft hyphen shows only at the end of a line.
        let shown = |line: &str| match line.trim_end_matches(' ').strip_suffix('\u{ad}') {
            Some(start) => start.replace('\u{ad}', "") + "-",
            None => line.trim_end_matches(' ').replace('\u{ad}', ""),
        };
        let fits = |line: &str| {
            self.set_anew(&shown(line), style.bold).map(|line| line.width * style.size <= room)
        };
        let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
        let mut extend_to = |next: usize| -> Result<(), PrintError> {
            if end > start && !fits(&text[start..next])? {
                lines.push(shown(&text[start..end]));
                start = end;
            }
            end = next;
            Ok(())
        };
        let mut word_start = 0;
        for word_end in shaping::breaks(text).filter(|&place| !crate::words::is_tied(text, place)) {
            let word = &text[word_start..word_end];
            if !fits(word)? {
                let mut letters = word.trim_end().char_indices().skip(1);
                letters.try_for_each(|(place, _)| extend_to(word_start + place))?;
            }
            extend_to(word_end)?;
            word_start = word_end;
        }
        lines.extend((end > start).then(|| shown(&text[start..end])));
        Ok(lines)
    }
}

fn is_accent_or_joiner(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

impl Measure for Typesetter<'_> {
    fn measure(&mut self, text: &str, bold: bool) -> Result<Extent, PrintError> {
        let line = self.set(text, bold)?;
        // Digits and letters share a baseline, but a shape is centred by its own outline.
        let middle = match &line.glyphs[..] {
            [glyph] if !glyph.character.is_alphanumeric() => {
                self.faces[glyph.face].middle(glyph.id)
            }
            _ => None,
        };
        let middle = middle.unwrap_or(CAP_HEIGHT / 2.0);
        Ok(Extent { width: line.width, middle })
    }
}
