//! `ninefold print`.

use std::fs;

use ninefold::text::Symbols;
use ninefold_print::{Book, Entry, Paper, PerPage, Picture};

use crate::support::{INKALA, Run, ninefold_in};

/// Prints in an empty folder, and returns the file that was written, if any.
fn print(options: &str, input: &str) -> (Run, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let args: Vec<_> = ["print"].into_iter().chain(options.split(' ')).collect();
    let run = ninefold_in(folder.path(), &args, input);
    let file = fs::read_dir(folder.path()).unwrap().next();
    (run, file.map(|file| fs::read(file.unwrap().path()).unwrap()))
}

fn entry(puzzle: &str) -> Entry {
    let mut entry = Entry::new(puzzle.parse().unwrap(), Symbols::STANDARD);
    _ = entry.grade();
    entry
}

#[test]
fn the_name_of_the_file_chooses_a_book_or_a_picture() {
    let (paper, per_page, title) = (Paper::Letter, Some(PerPage::Two), Some("Hard".into()));
    let book = Book { title, paper, per_page, ..Book::default() };
    let input = format!("{INKALA}\n").repeat(3);
    let (run, file) = print("--title Hard --paper Letter --per-page 2 -o book.PDF", &input);
    assert_eq!((run.status, run.out.as_str()), (0, ""));
    assert_eq!(file, book.pdf(&vec![entry(INKALA); 3]).ok());

    let picture = Picture { solved: true, ..Picture::default() }.svg(&entry(INKALA)).unwrap();
    assert_eq!(print("--solved -o one.svg", INKALA).1, Some(picture.into_bytes()));
}

#[test]
fn an_improper_puzzle_is_printed_bare_and_reported() {
    let blank = ".".repeat(81);
    let (run, file) = print("-o book.pdf", &format!("{INKALA}\n{blank}\n"));
    assert!(run.status == 1 && run.err.contains("stdin:2: more than one solution"), "{run:?}");
    assert_eq!(file, Book::default().pdf(&[entry(INKALA), entry(&blank)]).ok());
    assert_eq!(print("--no-levels --no-solutions -o blank.pdf", &blank).0.status, 0);
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let (two, damaged) = (format!("{INKALA}\n{INKALA}"), format!("{INKALA}\n{}", &INKALA[1..]));
    let cases = [
        ("--title 数独 -o book.pdf", INKALA, "'数' (U+6570): name a font"),
        ("--font missing.ttf -o book.pdf", INKALA, "cannot read missing.ttf"),
        ("--per-page 3 -o book.pdf", INKALA, "1, 2, 4 or 6"),
        ("-o book.png", INKALA, "not .png"),
        ("-o two.svg", &two, "holds one puzzle"),
        ("-o book.pdf", &damaged, "stdin:2:"),
        ("-o book.pdf", "", "no puzzle"),
    ];
    for (options, input, cause) in cases {
        let (run, file) = print(options, input);
        assert!(run.status == 2 && file.is_none() && run.err.contains(cause), "{options}: {run:?}");
    }
}
