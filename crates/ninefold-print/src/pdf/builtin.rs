//! The fonts that every PDF reader has: Helvetica for Windows-1252, and Zapf Dingbats for shapes.

use pdf_writer::{Name, Ref};

use super::Objects;
use super::typesetter::{Line, Run};

const REGULAR: Name = Name(b"Helvetica");
const BOLD: Name = Name(b"Helvetica-Bold");
const DINGBATS: Name = Name(b"ZapfDingbats");
pub(super) const NAMES: [Name; 3] = [REGULAR, BOLD, DINGBATS];

/// Shapes with their codes and widths among the dingbats.
const SHAPES: [(char, u8, u16); 14] = [
    ('●', 0x6c, 791),
    ('■', 0x6e, 761),
    ('▲', 0x73, 892),
    ('▼', 0x74, 892),
    ('◆', 0x75, 788),
    ('★', 0x48, 816),
    ('✚', 0x3a, 760),
    ('✖', 0x36, 761),
    ('✿', 0x5f, 826),
    ('❄', 0x64, 687),
    ('♣', 0xa8, 776),
    ('♦', 0xa9, 595),
    ('♥', 0xaa, 694),
    ('♠', 0xab, 626),
];

/// The letters with codes from 0x80 to 0x9f. All other codes are those of Unicode.
const EXTRAS: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";

/// The regular and the bold widths of the codes from 0x20 on, in thousandths of the size.
/// Unused codes have 0.
const WIDTHS: [[u16; 224]; 2] = [
    [
        278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556,
        556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722,
        722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722,
        667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556,
        556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500,
        500, 334, 260, 334, 584, 0, 556, 0, 222, 556, 333, 1000, 556, 556, 333, 1000, 667, 333,
        1000, 0, 611, 0, 0, 222, 222, 333, 333, 350, 556, 1000, 333, 1000, 500, 333, 944, 0, 500,
        667, 278, 333, 556, 556, 556, 556, 260, 556, 333, 737, 370, 556, 584, 0, 737, 333, 400,
        584, 333, 333, 333, 578, 537, 278, 333, 333, 365, 556, 834, 834, 834, 611, 667, 667, 667,
        667, 667, 667, 1000, 722, 667, 667, 667, 667, 278, 278, 278, 278, 722, 722, 778, 778, 778,
        778, 778, 584, 778, 722, 722, 722, 722, 667, 667, 611, 556, 556, 556, 556, 556, 556, 889,
        500, 556, 556, 556, 556, 278, 278, 278, 278, 556, 556, 556, 556, 556, 556, 556, 584, 611,
        556, 556, 556, 556, 500, 556, 500,
    ],
    [
        278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556,
        556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722,
        722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722,
        667, 944, 667, 667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611,
        611, 278, 278, 556, 278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556,
        500, 389, 280, 389, 584, 0, 556, 0, 278, 556, 500, 1000, 556, 556, 333, 1000, 667, 333,
        1000, 0, 611, 0, 0, 278, 278, 500, 500, 350, 556, 1000, 333, 1000, 556, 333, 944, 0, 500,
        667, 278, 333, 556, 556, 556, 556, 280, 556, 333, 737, 370, 556, 584, 0, 737, 333, 400,
        584, 333, 333, 333, 611, 556, 278, 333, 333, 365, 556, 834, 834, 834, 611, 722, 722, 722,
        722, 722, 722, 1000, 722, 667, 667, 667, 667, 278, 278, 278, 278, 722, 722, 778, 778, 778,
        778, 778, 584, 778, 722, 722, 722, 722, 667, 667, 611, 556, 556, 556, 556, 556, 556, 889,
        556, 556, 556, 556, 556, 278, 278, 278, 278, 611, 611, 611, 611, 611, 611, 611, 584, 611,
        611, 611, 611, 611, 556, 611, 556,
    ],
];

/// Adds some text to a line, or returns the first character that the fonts lack.
pub(super) fn append(text: &str, bold: bool, line: &mut Line) -> Result<(), char> {
    let earlier_runs = line.runs.len();
    for character in text.chars() {
        let (font, code, width) = letter(character, bold).or(shape(character)).ok_or(character)?;
        let (codes, x) = (vec![code], line.width);
        match line.runs[earlier_runs..].last_mut() {
            Some(run) if run.font == font => run.codes.push(code),
            _ => line.runs.push(Run { font, codes, x, rise: 0.0, is_thickened: false }),
        }
        line.width += f32::from(width) / 1000.0;
    }
    Ok(())
}

fn letter(character: char, bold: bool) -> Option<(Name<'static>, u8, u16)> {
    let code = match character {
        ' '..='~' | '\u{a0}'..='\u{ff}' => character as usize,
        _ => 0x80 + EXTRAS.chars().position(|extra| extra == character)?,
    };
    let width = WIDTHS[usize::from(bold)][code - 0x20];
    (width > 0).then_some((if bold { BOLD } else { REGULAR }, code as u8, width))
}

fn shape(character: char) -> Option<(Name<'static>, u8, u16)> {
    let &(_, code, width) = SHAPES.iter().find(|&&(shape, ..)| shape == character)?;
    Some((DINGBATS, code, width))
}

pub(super) fn write(name: Name, objects: &mut Objects) -> Ref {
    let id = objects.reserve();
    let mut font = objects.pdf.type1_font(id);
    font.base_font(name);
    if name != DINGBATS {
        font.encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    id
}
