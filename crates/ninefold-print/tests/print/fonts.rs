use ninefold_print::{Book, Font, PrintError};

use crate::entries;
use crate::reading::streams;

/// A TrueType font whose only glyph, a triangle, stands for `characters`.
fn tiny_font(characters: &[char]) -> Vec<u8> {
    let words =
        |words: &[u16]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<_>>();
    let groups = characters.iter().flat_map(|&c| [0, c as u16, 0, c as u16, 0, 1]);
    let count = characters.len() as u16;
    let cmap =
        [0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * count, 0, 0, 0, count].into_iter().chain(groups);
    let glyph =
        [1, 0, 0, 600, 700, 2, 0, 0x0101, 0x0100, 0x0001, 0x2c01, 0x2c00, 0x0002, 0xbcfd, 0x4400];
    let head = [
        1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 600, 700, 0, 8, 2,
        0, 0,
    ];
    let tables = [
        (b"cmap", words(&cmap.collect::<Vec<_>>())),
        (b"glyf", words(&glyph)),
        (b"head", words(&head)),
        (b"hhea", words(&[1, 0, 800, 0, 0, 600, 0, 0, 600, 1, 0, 0, 0, 0, 0, 0, 0, 2])),
        (b"hmtx", words(&[600, 0, 600, 0])),
        (b"loca", words(&[0, 0, glyph.len() as u16])),
        (b"maxp", words(&[0, 0x5000, 2])),
    ];
    let (mut font, mut offset) =
        (words(&[1, 0, tables.len() as u16, 0, 0, 0]), 12 + 16 * tables.len());
    for (tag, table) in &tables {
        font.extend(*tag);
        font.extend(words(&[0, 0, 0, offset as u16, 0, table.len() as u16]));
        offset += table.len();
    }
    font.extend(tables.into_iter().flat_map(|(_, table)| table));
    font
}

fn book(title: &str, characters: &[char]) -> Result<Vec<u8>, PrintError> {
    let font = Some(Font::new(tiny_font(characters)).unwrap());
    Book { title: Some(title.into()), font, ..Book::default() }.pdf(&entries(6, 1))
}

#[test]
fn a_font_is_embedded_for_what_it_has_and_helvetica_does_the_rest() {
    let pdf = book("Up ▲ top", &['▲']).unwrap();
    let streams = streams(&pdf);
    let texts: Vec<_> = streams.iter().map(|stream| String::from_utf8_lossy(stream)).collect();
    let shown: Vec<_> = texts[0].lines().filter(|line| line.ends_with("Tj")).take(3).collect();
    assert_eq!(shown, ["(Up ) Tj", r"(\000\001) Tj", "( top) Tj"]);
    assert!(texts.iter().any(|text| text.contains("<0001> <25B2>")), "the text can be copied");
    assert!(streams.iter().any(|stream| stream.starts_with(&[0, 1, 0, 0])), "the font is inside");
}

#[test]
fn hebrew_runs_from_right_to_left() {
    let streams = streams(&book("א 12", &['א']).unwrap());
    let page = String::from_utf8_lossy(&streams[0]);
    assert!(page.find("(12) Tj").unwrap() < page.find(r"(\000\001) Tj").unwrap());
}

#[test]
fn what_neither_font_has_is_refused_by_name() {
    let missing = PrintError::MissingCharacter { character: '数', font: Some("Unnamed".into()) };
    assert_eq!(book("▲数", &['▲']), Err(missing));
}

#[test]
fn a_damaged_font_is_refused() {
    let whole = tiny_font(&['▲']);
    for data in [&b""[..], b"not a font", &whole[..150]] {
        assert!(matches!(Font::new(data.into()), Err(PrintError::BadFont(_))));
    }
}
