//! `ninefold print` and `ninefold book`.

use std::fs;

use ninefold::text::Symbols;
use ninefold_print::{Book, Description, Entry, Paper, Picture};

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
    let (paper, per_page, title) = (Paper::Letter, "2".parse().ok(), Some("Hard".into()));
    let book = Book { title, paper, per_page, ..Book::default() };
    let input = format!("{INKALA}\n").repeat(3);
    let (run, file) = print("--title Hard --paper Letter --per-page 2 -o book.PDF", &input);
    assert_eq!((run.status, run.out.as_str()), (0, ""));
    assert!(run.err.contains("stdin:3: repeats stdin:1"), "{run:?}");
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
    for (options, status) in [("-o x.png", 0), ("-o x.svg", 0), ("--title T -o x.png", 1)] {
        let (run, file) = print(options, &blank);
        assert!(run.status == status && file.is_some(), "{options}: {run:?}");
        assert!(run.err.contains("stdin:1: more than one solution"), "{options}: {run:?}");
    }
    for name in ["blank.pdf", "blank.png"] {
        let (run, _) = print(&format!("--no-levels --no-solutions -o {name}"), &blank);
        assert_eq!((run.status, run.err.as_str()), (0, ""));
    }
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let (two, damaged) = (format!("{INKALA}\n{INKALA}"), format!("{INKALA}\n{}", &INKALA[1..]));
    let cases = [
        ("--title 数独 -o book.pdf", INKALA, "'数' (U+6570): name a font"),
        ("--font missing.ttf -o book.pdf", INKALA, "cannot read missing.ttf"),
        ("--per-page 3 -o book.pdf", INKALA, "1, 2, 4, 6"),
        ("-o book.gif", INKALA, "not .gif"),
        ("--paper 6x9 -o book.pdf", INKALA, "as in 6x9in"),
        ("--word puzzel=P -o book.pdf", INKALA, "choose puzzle,"),
        ("--dpi 99999 -o day-%d.png", &two, "from 36 to 3072"),
        ("--title 数独 -o day-%d.png", &two, "name a font"),
        ("--paper a5 -o day-%d.pdf", &two, "size it with --width"),
        ("--title {numero} -o day-%d.svg", &two, "stdin:1: --title: \"{numero}\" is not a field"),
        ("-o two.svg", &two, "holds one puzzle"),
        ("-o book.pdf", &damaged, "stdin:2:"),
        ("-o book.pdf", "", "no puzzle"),
    ];
    for (options, input, cause) in cases {
        let (run, file) = print(options, input);
        assert!(run.status == 2 && file.is_none() && run.err.contains(cause), "{options}: {run:?}");
    }
}

#[test]
fn a_number_in_the_name_gives_a_file_for_each_puzzle() {
    let (folder, input) = (tempfile::tempdir().unwrap(), format!("{INKALA}\n1..4.4....4.4.21\n"));
    let args = [
        "print",
        "--title=Day {number}",
        "--first-number=9",
        "--with-solutions",
        "-o",
        "day-%03d.svg",
    ];
    assert_eq!(ninefold_in(folder.path(), &args, &input).status, 0);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    for (name, puzzle, day, solved) in [
        ("day-009.svg", INKALA, "9", false),
        ("day-009-solution.svg", INKALA, "9 – Solution", true),
        ("day-010.svg", "1..4.4....4.4.21", "10", false),
    ] {
        let picture = Picture { title: Some(format!("Day {day}")), solved, ..Picture::default() };
        assert_eq!(
            fs::read_to_string(folder.path().join(name)).ok(),
            picture.svg(&entry(puzzle)).ok()
        );
    }
    assert_eq!(
        print("--dpi 72 -o %d.png", INKALA).1,
        Picture::default().png(&entry(INKALA), 72).ok()
    );
}

#[test]
fn a_book_is_made_from_its_description_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let (path, run) =
        (folder.path().join("b.toml"), |args: &[&str]| ninefold_in(folder.path(), args, ""));
    assert_eq!(run(&["book", "--example"]).out, Description::EXAMPLE);

    fs::write(&path, "title = 'T'\n[[chapter]]\nheading = 'H'\ncount = many").unwrap();
    let refused = run(&["book", "b.toml", "-o", "b.pdf"]);
    assert!(refused.status == 2 && refused.err.starts_with("ninefold: b.toml:4: "), "{refused:?}");
    assert_eq!(run(&["book", "b.toml", "-o", "b.toml"]).status, 2);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    fs::write(&path, "title = 'T'\n[[chapter]]\nheading = 'H'\ncount = 5").unwrap();
    let refused = run(&["book", "--example", "-o", "b.toml"]);
    assert!(refused.status == 2 && refused.err.contains("b.toml exists"), "{refused:?}");
    let done = run(&["book", "b.toml", "-o", "b.pdf"]);
    let made = Description::open(&path).unwrap().make().unwrap();
    assert!(done.err.contains(&format!("5 puzzles on {} pages", made.printed.pages)), "{done:?}");
    assert!(done.status == 0 && done.err.contains("add seed = "), "{done:?}");
    assert_eq!(fs::read(folder.path().join("b.pdf")).unwrap(), made.printed.pdf);
}

#[test]
fn a_variant_is_printed_with_its_rules() {
    for (options, is_stated) in [("-o x.svg", true), ("--solved -o x.svg", false)] {
        let (run, file) =
            print(&format!("--rules diagonal --colour {options}"), "12.43...........");
        let svg = String::from_utf8(file.unwrap()).unwrap();
        assert_eq!((run.status, svg.matches("stroke=\"#7cbcf7\"").count()), (0, 2));
        assert_eq!(svg.contains(">Digits do not repeat on the diagonal"), is_stated);
    }
}

#[test]
fn a_title_takes_the_fields_of_its_record() {
    let sheet = format!("Date,Number,puzzle\n4 mai,121,{INKALA}\n");
    let svg = |options| String::from_utf8(print(options, &sheet).1.unwrap()).unwrap();
    assert!(svg("--title {date}/{number} -o %d.svg").contains("<title>4 mai/121<"));
    assert!(svg("--title {Date} -o one.svg").contains("<title>4 mai<"));
    for options in ["--title {Day} -o one.svg", "--title {Date} -o book.pdf"] {
        let (run, _) = print(options, &sheet);
        assert!(run.status == 0 && run.err.contains("the braces are printed"), "{run:?}");
    }
}

#[test]
fn a_series_names_the_files_that_an_earlier_run_left() {
    let folder = tempfile::tempdir().unwrap();
    let said = |options: &str, count| {
        let args: Vec<_> =
            ["print", "-o", "%02d.svg"].into_iter().chain(options.split(' ')).collect();
        let run = ninefold_in(folder.path(), &args, format!("{INKALA}\n").repeat(count));
        assert_eq!(run.status, 0);
        run.err.lines().find(|line| line.contains("earlier run")).map(str::to_owned)
    };
    assert_eq!(said("--with-solutions", 3), None);
    assert!(
        said("--with-solutions", 1).unwrap().contains("4 files, from 02.svg to 03-solution.svg")
    );
    assert!(said("--first-number=3", 1).unwrap().contains("03-solution.svg is left"));
    assert_eq!(said("--first-number=4", 1), None);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 7);
}

#[test]
fn the_puzzles_of_a_book_are_listed_in_files_that_the_next_can_exclude() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| ninefold_in(folder.path(), &Vec::from_iter(line.split(' ')), "");
    let text = "title = 'T'\nseed = 1\nfirst_number = 7\n\
        [[chapter]]\nheading = 'Plain'\ncount = 2\ndifficulty = 'easy'\n\
        [[chapter]]\nheading = 'Shapes'\ncount = 1\nsymbols = '●▲■★♥✚'\n\
        [[chapter]]\nheading = 'Killer'\ncount = 1\nsize = 6\nvariant = 'killer'\n";
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("one.toml", text);
    let made = Description::open(&folder.path().join("one.toml")).unwrap().make().unwrap();
    let (list, second) = (run("book one.toml --format csv").out, &made.entries[1]);
    let (givens, solution) = (second.puzzle.givens(), second.solution.as_ref().unwrap());
    let rows: Vec<_> = list.lines().collect();
    assert_eq!((rows.len(), rows[0]), (5, "puzzle,number,chapter,level,solution,rules"));
    assert_eq!(rows[2], format!("{givens},8,Plain,easy,{solution},"));

    let first = run("book one.toml --format line").out;
    for name in ["one.csv", "one.xlsx", "one.json", "one.txt"] {
        assert_eq!(run(&format!("book one.toml -o {name}")).status, 0);
        write("two.toml", &format!("exclude = '{name}'\n{text}"));
        let next = run("book two.toml --format line");
        let is_new = |line: &&str| !first.contains(line);
        assert_eq!(next.out.lines().filter(is_new).count(), 4, "{name}: {next:?}");
        assert_eq!(run(&format!("book two.toml -o {name}")).status, 2, "it is an input");
    }
    assert_eq!(run("book one.toml -o one.epub").status, 2);
}
