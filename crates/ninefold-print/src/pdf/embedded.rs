//! Setting text in a user's font, in any script and direction, and embedding the glyphs used.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{Direction, Face, GlyphBuffer, UnicodeBuffer};
use subsetter::GlyphRemapper;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::font::{Font, bad_font};
use super::typesetter::{Line, Run};
use super::{Objects, builtin};
use crate::PrintError;

const NAME: Name = Name(b"Embedded");
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Embedded<'a> {
    font: &'a Font,
    face: Face<'a>,
    /// The glyphs used so far, with their codes in the PDF.
    glyphs: GlyphRemapper,
    /// The character that a code stands for, so that the text can be searched and copied.
    meanings: BTreeMap<u16, char>,
}

impl<'a> Embedded<'a> {
    pub fn new(font: &'a Font) -> Self {
        Self { font, face: font.face(), glyphs: GlyphRemapper::new(), meanings: BTreeMap::new() }
    }

    /// Sets a line, with the built-in fonts for what the font lacks.
    pub fn set(&mut self, text: &str, bold: bool) -> Result<Line, PrintError> {
        let mut line = Line::default();
        let (levels, spans) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for span in spans {
            let is_leftward = levels[span.start].is_rtl();
            let mut pieces = self.pieces(&text[span]);
            if is_leftward {
                pieces.reverse();
            }
            for piece in pieces {
                self.append(&piece, is_leftward, bold, &mut line).map_err(|character| {
                    PrintError::MissingCharacter {
                        character,
                        font: Some(self.font.family().into()),
                    }
                })?;
            }
        }
        Ok(line)
    }

    /// Cuts text where its script changes, and around what only the built-in fonts have.
    fn pieces(&self, text: &str) -> Vec<String> {
        let (mut pieces, mut script, mut last) = (Vec::<String>::new(), Script::Common, None);
        for character in text.chars() {
            if !matches!(character.script(), Script::Common | Script::Inherited) {
                script = character.script();
            }
            let kind = Some((script, self.is_left_to_builtin(character)));
            match pieces.last_mut() {
                Some(piece) if kind == last => piece.push(character),
                _ => pieces.push(character.into()),
            }
            last = kind;
        }
        pieces
    }

    fn is_left_to_builtin(&self, character: char) -> bool {
        self.face.glyph_index(character).is_none()
            && builtin::append(&character.to_string(), false, &mut Line::default()).is_ok()
    }

    /// Adds a piece of one script and one font to a line, or returns a character that is missing.
    fn append(
        &mut self,
        text: &str,
        leftward: bool,
        bold: bool,
        line: &mut Line,
    ) -> Result<(), char> {
        if text.starts_with(|character| self.is_left_to_builtin(character)) {
            let shown: String = if leftward { text.chars().rev().collect() } else { text.into() };
            return builtin::append(&shown, bold, line);
        }
        let shaped = self.shape(text, leftward);
        line.is_opaque |= shaped.len() != text.chars().count();
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let glyph = GlyphId(info.glyph_id as u16);
            let cluster = &text[info.cluster as usize..];
            let character = cluster.chars().next().unwrap_or_default();
            // Fonts of coloured emoji have glyphs that are empty but for layers or bitmaps.
            let is_invisible = self.face.glyph_bounding_box(glyph).is_none();
            if glyph.0 == 0 || is_invisible && !character.is_whitespace() && position.x_advance > 0
            {
                return Err(character);
            }
            let code = self.glyphs.remap(glyph.0);
            line.is_opaque |= *self.meanings.entry(code).or_insert(character) != character;
            line.runs.push(Run {
                font: NAME,
                codes: code.to_be_bytes().into(),
                x: line.width + self.ems(position.x_offset),
                rise: self.ems(position.y_offset),
                is_thickened: bold,
            });
            line.width += self.ems(position.x_advance);
        }
        Ok(())
    }

    fn shape(&self, text: &str, leftward: bool) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if leftward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.set_cluster_level(rustybuzz::BufferClusterLevel::Characters);
        rustybuzz::shape(&self.face, &[], buffer)
    }

    /// A length in the font's own units, at size 1.
    fn ems(&self, units: impl Into<i32>) -> f32 {
        units.into() as f32 / self.face.units_per_em() as f32
    }

    /// Writes the part of the font that was used, and returns the name that pages know it by.
    pub fn write(&self, objects: &mut Objects) -> Result<(Name<'static>, Ref), PrintError> {
        let family = self.font.family().replace(|c: char| !c.is_ascii_alphanumeric(), "");
        // Six capitals and a plus sign mark a font as a subset.
        let base_name = format!("SUDOKU+{family}");
        let base_name = Name(base_name.as_bytes());
        let is_truetype = self.face.tables().glyf.is_some();
        let descriptor = self.write_descriptor(base_name, is_truetype, objects)?;

        let mut meanings = UnicodeCmap::new(Name(b"Meanings"), IDENTITY);
        self.meanings.iter().for_each(|(&code, &character)| meanings.pair(code, character));
        let meanings = objects.add_stream(&meanings.finish(), |_| {});

        let (id, glyphs) = (objects.reserve(), objects.reserve());
        let mut font = objects.pdf.type0_font(id);
        font.base_font(base_name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs).to_unicode(meanings);
        font.finish();

        let mut font = objects.pdf.cid_font(glyphs);
        font.base_font(base_name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_truetype {
            font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            font.subtype(CidFontType::Type0);
        }
        let advance = |glyph| self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or_default();
        let widths = self.glyphs.remapped_gids().map(|glyph| 1000.0 * self.ems(advance(glyph)));
        font.widths().consecutive(0, widths);
        Ok((NAME, id))
    }

    fn write_descriptor(
        &self,
        name: Name,
        is_truetype: bool,
        objects: &mut Objects,
    ) -> Result<Ref, PrintError> {
        let subset = subsetter::subset(&self.font.data, 0, &self.glyphs).map_err(bad_font)?;
        let file = objects.add_stream(&subset, |stream| {
            if is_truetype {
                stream.pair(Name(b"Length1"), subset.len() as i32);
            } else {
                stream.pair(Name(b"Subtype"), Name(b"OpenType"));
            }
        });
        let (face, id) = (&self.face, objects.reserve());
        let scaled = |units: i16| 1000.0 * self.ems(units);
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        let mut descriptor = objects.pdf.font_descriptor(id);
        descriptor.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        descriptor.ascent(scaled(face.ascender())).descent(scaled(face.descender()));
        descriptor.cap_height(scaled(face.capital_height().unwrap_or(face.ascender())));
        descriptor.italic_angle(face.italic_angle()).stem_v(80.0);
        if is_truetype {
            descriptor.font_file2(file)
        } else {
            descriptor.font_file3(file)
        };
        Ok(id)
    }
}
