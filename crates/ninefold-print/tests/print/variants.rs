use std::collections::HashSet;

use ninefold::rules::{Constraint, Rule};
use ninefold::text::Symbols;
use ninefold::{Cell, Grid, Puzzle, Rules};
use ninefold_print::{Chapter, Entry, Picture, PrintError, Repeat, repeats};

use crate::book;
use crate::reading::{Page, Pdf};
use crate::samples::sample;

/// A puzzle with no givens, and one of its solutions if it has any.
fn entry(rules: Rules) -> Entry {
    let empty = Grid::empty(rules.shape());
    let puzzle = Puzzle::from(empty.clone()).with_rules(rules).unwrap();
    let solution = ninefold::solutions(&puzzle).next();
    Entry { puzzle, solution, ..Entry::new(empty, Symbols::STANDARD) }
}

fn cage(row: u8, sum: i32) -> Constraint {
    Constraint::new(Rule::Cage, [Cell::new(row, 0), Cell::new(row, 1)]).with_value(sum)
}

fn classic_with(clues: impl IntoIterator<Item = Constraint>) -> Entry {
    entry(Rules::default().with(clues).unwrap())
}

fn times_said(page: &Page, words: &str) -> usize {
    page.texts.iter().filter(|line| line.text.contains(words)).count()
}

#[test]
fn every_rule_has_a_picture_of_its_own_and_a_line_in_the_manual() {
    let (manual, mut seen) = (include_str!("../../../../docs/variants.md"), HashSet::new());
    for &rule in Rule::ALL {
        let svg = Picture::default().svg(&entry(sample(rule).0)).unwrap();
        assert!(svg.contains(".</text>") && seen.insert(svg), "{rule}");
        assert!(manual.contains(&format!("(images/variants/{rule}.svg) | `{rule}` |")), "{rule}");
    }
}

#[test]
fn a_chapter_states_its_rules_once_and_a_mixed_one_below_each_puzzle() {
    let (killer, knight) = (classic_with([cage(0, 17)]), [cage(1, 16), Rule::Antiknight.into()]);
    let alike = [killer.clone(), classic_with(knight), killer.clone()];
    let mixed = [killer.clone(), entry(sample(Rule::Renban).0), killer];
    let chapters =
        [&alike, &mixed].map(|entries| Chapter { heading: Some("H"), ..entries[..].into() });
    let printed = book(&[("contents", "false"), ("paper", "a3")]).print(&chapters).unwrap();
    let pages = Pdf::read(&printed.pdf).pages;
    let said =
        |page: usize| ["in a cage", "knight's", "renban"].map(|it| times_said(&pages[page], it));
    assert_eq!([0, 1, 2].map(said), [[1, 1, 0], [2, 0, 1], [0, 0, 0]]);
    assert!(pages[2].says("17") && pages[2].says("16"), "the solutions have their sums");
}

#[test]
fn small_clues_keep_to_what_print_shops_ask() {
    let entries: Vec<_> = Rule::ALL.iter().map(|&rule| entry(sample(rule).0)).collect();
    let killers = vec![classic_with([cage(0, 17)]); 13];
    let chapters = [entries[..].into(), killers[..].into()];
    for (option, least) in [(("paper", "6x9in"), 7.0), (("large_print", "true"), 16.0)] {
        for page in Pdf::read(&book(&[option]).print(&chapters).unwrap().pdf).pages {
            assert!(page.texts.iter().all(|text| text.size >= least && text.y > 36.0));
            assert!(page.strokes.iter().all(|&width| width >= 0.75));
        }
    }
}

#[test]
fn there_is_colour_only_where_it_is_asked_for() {
    let renban = [entry(sample(Rule::Renban).0)];
    for colour in [false, true] {
        let pdf = Pdf::read(&book(&[("colour", &colour.to_string())]).pdf(&renban).unwrap());
        let content = pdf.stream(pdf.with("/Contents")[0], "/Contents");
        assert_eq!(String::from_utf8_lossy(content).contains(" RG"), colour);
        let picture = Picture { colour, ..Picture::default() };
        assert_eq!(picture.svg(&renban[0]).unwrap().contains("#d5a0f2"), colour);
        #[cfg(feature = "png")]
        {
            let file = std::io::Cursor::new(picture.png(&renban[0], 50).unwrap());
            let mut reader = png::Decoder::new(file).read_info().unwrap();
            let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
            reader.next_frame(&mut pixels).unwrap();
            assert_eq!(pixels.as_chunks().0.contains(&[0xd5, 0xa0, 0xf2]), colour);
        }
    }
}

#[test]
fn a_statement_can_be_translated_and_one_too_long_to_print_is_refused() {
    let mut picture = Picture::default();
    picture.words.set("cage", "Käfige & Summen").unwrap();
    let svg = picture.svg(&classic_with([cage(0, 17)])).unwrap();
    assert!(svg.contains(">Käfige &amp; Summen<") && !svg.contains("Digits"));
    let table = Constraint::new(Rule::Tuples, [Cell::new(0, 0)]).with_numbers([1; 5000]);
    assert!(matches!(picture.svg(&classic_with([table])), Err(PrintError::LongRules(_))));
}

#[test]
fn killers_repeat_only_if_their_cages_do_in_whatever_order() {
    let lists = [[cage(0, 17), cage(1, 3)], [cage(0, 3), cage(1, 17)], [cage(1, 3), cage(0, 17)]];
    assert_eq!(repeats(&lists.map(classic_with)), [(2, 0, Repeat::Puzzle)]);
}

#[test]
fn the_name_of_every_rule_replaces_its_sentences() {
    for &rule in Rule::ALL {
        let (mut picture, name) = (Picture::default(), rule.to_string());
        picture.words.set(&name, "Mine").unwrap();
        let svg = picture.svg(&entry(sample(rule).0)).unwrap();
        assert_eq!(svg.matches("Mine").count(), 1, "{rule}");
        assert!(picture.words.set(&name, "{cels}").is_err(), "{rule}");
    }
    let pair = |rule, row| Constraint::new(rule, [Cell::new(row, 0), Cell::new(row, 1)]);
    let table = |row| pair(Rule::Tuples, row).with_numbers([1, 8, 2, 4]);
    let mut picture = Picture::default();
    picture.words.set("tuples", "{cells}: 8.").unwrap();
    picture.words.set("sum", "{cells} font {value}.").unwrap();
    let svg = picture.svg(&classic_with([table(0), table(3), pair(Rule::Sum, 6).with_value(9)]));
    assert!(svg.unwrap().contains(">r1c1, r1c2: 8. r4c1, r4c2: 8. r7c1, r7c2 font 9.<"));
}

#[test]
fn the_sums_of_a_solution_are_small_beside_its_digits() {
    let killers = vec![classic_with([cage(0, 17)]); 6];
    for paper in ["6x9in", "a5", "a4"] {
        let pdf = book(&[("paper", paper)]).pdf(&killers).unwrap();
        let page = Pdf::read(&pdf).pages.pop().unwrap();
        let size = |text| page.texts.iter().find(|it| it.text == text).unwrap().size;
        assert!(size("17") < 0.6 * size("1"), "{paper}");
    }
}

#[test]
fn no_line_parts_a_french_mark_from_its_word() {
    let text: String = (1..40).map(|it| format!("{} « oui » ! ", "m".repeat(it % 7 + 1))).collect();
    let mut book = book(&[("paper", "a5"), ("instructions", &text)]);
    book.words.set("cage", &text).unwrap();
    let pages = Pdf::read(&book.pdf(&[classic_with([cage(0, 17)])]).unwrap()).pages;
    let lines = pages.iter().flat_map(|page| &page.texts).map(|line| line.text.trim());
    assert!(lines.clone().filter(|line| line.contains("oui")).count() > 20);
    assert!(!lines.clone().any(|line| line.ends_with('«') || line.starts_with(['»', '!'])));
}
