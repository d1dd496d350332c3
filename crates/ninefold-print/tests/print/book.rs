use ninefold::Grid;
use ninefold::text::Symbols;
use ninefold_print::{Book, Entry, Paper, PrintError};

use crate::entries;
use crate::reading::pages;

fn titled(title: &str) -> Book {
    Book { title: Some(title.into()), ..Book::default() }
}

#[test]
fn every_layout_gives_the_puzzles_and_solutions_back() {
    for (side, symbols) in [
        (6, Symbols::STANDARD),
        (9, Symbols::STANDARD),
        (16, Symbols::NUMBERS),
        (25, Symbols::STANDARD),
    ] {
        let entries: Vec<_> =
            entries(side, 7).into_iter().map(|entry| Entry { symbols, ..entry }).collect();
        let solutions = entries.iter().map(|entry| entry.solution.clone().unwrap());
        let expected: Vec<Grid> =
            entries.iter().map(|entry| entry.puzzle.clone()).chain(solutions).collect();
        for (paper, width, height) in [(Paper::A4, 595.28, 841.89), (Paper::Letter, 612.0, 792.0)] {
            for count in [1, 2, 4, 6] {
                let per_page = Some(count.to_string().parse().unwrap());
                let pages =
                    pages(&Book { paper, per_page, ..Book::default() }.pdf(&entries).unwrap());
                let grids = pages.iter().flat_map(|page| page.grids(expected[0].shape()));
                assert_eq!(grids.collect::<Vec<_>>(), expected);
                assert_eq!(pages[0].frames.len(), count);
                for [left, bottom, right, top] in pages.iter().flat_map(|page| page.frames.clone())
                {
                    assert!(left.min(bottom).min(width - right).min(height - top) > 47.0);
                }
            }
        }
    }
}

#[test]
fn a_book_has_a_title_page_numbers_and_levels() {
    let book = Book { first_number: 101, ..titled("Rainy days") };
    let [cover, first, second, solutions] = &pages(&book.pdf(&entries(9, 5)).unwrap())[..] else {
        panic!("four pages are expected");
    };
    assert!(cover.says("Rainy days") && cover.says("5 medium puzzles"));
    assert!(
        ["Rainy days", "Puzzle 101", "Puzzle 104", "Medium"].iter().all(|text| first.says(text))
    );
    assert!(second.says("Puzzle 105") && solutions.says("Solution 105"));
    assert_eq!(
        [first, second, solutions].map(|page| &page.texts.last().unwrap().2),
        ["2", "3", "4"]
    );
}

#[test]
fn the_title_page_and_the_solutions_can_be_left_out() {
    let count = |book: Book, entries: &[Entry]| pages(&book.pdf(entries).unwrap()).len();
    assert_eq!(
        count(Book { cover: false, solutions: false, ..titled("Plain") }, &entries(9, 5)),
        2
    );
    assert_eq!(count(titled("One sheet"), &entries(9, 4)), 2);
    let blank = Entry::new(Grid::empty(Default::default()), Symbols::STANDARD);
    assert_eq!(count(Book::default(), &[blank]), 1);
    assert_eq!(Book::default().pdf(&[]), Err(PrintError::NoPuzzle));
}

#[test]
fn a_title_stays_text_and_stays_on_the_page() {
    let entries = entries(9, 5);
    let cases = [(r"a) Tj (b\", r"a) Tj (b\"), ("Grüße\n für 5 €", "Grüße für 5 \u{80}")];
    for (title, shown) in cases {
        assert!(pages(&titled(title).pdf(&entries).unwrap())[1].says(shown), "{title}");
    }
    for title in ["W".repeat(120), "WWWWW ".repeat(20)] {
        let pages = pages(&titled(&title).pdf(&entries).unwrap());
        assert!(pages[0].texts.iter().all(|&(x, y, _)| x > 47.0 && y < 800.0));
    }
    assert_eq!(titled(&"W".repeat(121)).pdf(&entries), Err(PrintError::LongTitle(121)));
    assert_eq!(titled("a\0").pdf(&entries), Err(PrintError::ControlCharacter('\0')));
}

#[test]
fn what_the_font_lacks_is_refused_by_name() {
    let mut entries = entries(6, 1);
    let message = titled("Судоку").pdf(&entries).unwrap_err().to_string();
    assert_eq!(message, "the built-in font lacks 'С' (U+0421)");
    entries[0].symbols = "12345☂".parse().unwrap();
    let missing = PrintError::MissingCharacter { character: '☂', font: None };
    assert_eq!(Book::default().pdf(&entries), Err(missing));
}

#[test]
fn plain_shapes_need_no_font() {
    let pdf = titled("Stars ★★ and ●").pdf(&entries(6, 1)).unwrap();
    let texts: Vec<_> = pages(&pdf).remove(0).texts.into_iter().map(|(.., text)| text).collect();
    assert_eq!(texts[..4], ["Stars ", "HH", " and ", "l"]);
    assert!(String::from_utf8_lossy(&pdf).contains("/BaseFont /ZapfDingbats"));
}
