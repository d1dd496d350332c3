use std::collections::HashSet;
use std::fs;
use std::path::Path;

use ninefold::symmetry::canonical;
use ninefold::{Grid, logic};
use ninefold_print::{Description, Entry, Fault, Made};

use crate::entries;
use crate::reading::Pdf;

fn make(text: &str) -> Result<Made, Fault> {
    Description::parse(text, Path::new("book.toml"))?.make()
}

fn chapters(keys: &[&str]) -> String {
    keys.iter().fold("title = 'T'\n".into(), |text, keys| {
        text + "[[chapter]]\nheading = 'H'\n" + keys + "\n"
    })
}

/// How many different puzzles and solutions there are: cell for cell, and but for disguises.
fn variety(entries: &[Entry]) -> [[usize; 2]; 2] {
    let puzzles = entries.iter().map(|entry| entry.puzzle.givens().clone()).collect();
    let solutions = entries.iter().map(|entry| entry.solution.clone().unwrap()).collect();
    [puzzles, solutions].map(|grids: HashSet<Grid>| {
        [
            grids.len(),
            grids.iter().map(|grid| canonical(grid).unwrap()).collect::<HashSet<_>>().len(),
        ]
    })
}

#[test]
fn the_example_is_300_different_puzzles_that_rise_in_five_chapters() {
    let made = make(Description::EXAMPLE).unwrap();
    assert_eq!((variety(&made.entries), made.remarks), ([[300; 2]; 2], Vec::new()));
    assert!(made.entries.iter().map(|entry| logic::rate(&entry.puzzle).unwrap().er).is_sorted());
    let pdf = Pdf::read(&made.printed.pdf);
    assert_eq!((pdf.pages.len(), pdf.bookmarks().len()), (made.printed.pages, 8));
    assert!(pdf.pages[0].says("Your Name") && pdf.pages[1].says("First edition"));
}

#[test]
fn every_key_that_the_example_offers_is_known() {
    for line in
        Description::EXAMPLE.lines().filter(|line| line.starts_with("# ") && line.contains(" = "))
    {
        let text = Description::EXAMPLE.replacen(line, &line[2..], 1);
        let fault = Description::parse(&text, Path::new("book.toml")).err();
        assert!(fault.is_none_or(|fault| !fault.cause.contains("key of")), "{line}");
    }
}

#[test]
fn the_books_of_the_manual_can_be_made() {
    for (name, count) in [("kinder", 60), ("large-print", 100), ("variants", 48)] {
        let path = format!("{}/../../docs/books/{name}.toml", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(Description::open(path.as_ref()).unwrap().make().unwrap().entries.len(), count);
    }
}

#[test]
fn variant_chapters_are_generated_or_read_with_their_rules() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("x.txt"), "12.43...........").unwrap();
    let killers = "variant = ['killer', 'diagonal']\nsize = 6\ncount = 5";
    let text = chapters(&[killers, "files = 'x.txt'\nrules = 'diagonal'"]);
    let made = Description::parse(&text, &folder.path().join("book.toml")).unwrap().make().unwrap();
    assert!(made.remarks.is_empty() && made.entries[..5].is_sorted_by_key(|entry| entry.level));
    for (place, entry) in made.entries.iter().enumerate() {
        let clues = entry.puzzle.rules().constraints().len();
        assert!(if place < 5 { clues > 2 } else { clues == 2 });
        assert_eq!(entry.level, Some(ninefold::logic::level(&entry.puzzle).unwrap()));
        assert_eq!(ninefold::solve(&entry.puzzle).ok(), entry.solution);
    }
}

#[test]
fn the_bytes_depend_on_the_description_alone() {
    let text = chapters(&["count = 70", "count = 70", "size = 4\ncount = 9"]);
    let on = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let made = on(1).install(|| make(&text)).unwrap();
    assert!(made == on(3).install(|| make(&text)).unwrap());
    assert_eq!(variety(&made.entries[..140]), [[140; 2]; 2], "equal chapters differ");

    let first =
        |keys: &str| make(&format!("{keys}\n{}", chapters(&["count = 1"]))).unwrap().entries;
    assert!(
        ["seed = 2", "first_number = 9", "author = 'A'"].iter().all(|it| first(it) != first(""))
    );
    assert_eq!(first("seed = 2"), first("seed = 2\nauthor = 'A'"));
}

#[test]
fn a_long_chapter_leaves_enough_for_the_next_with_its_options() {
    let text = chapters(&["count = 500\nrising = false", "count = 1"]);
    let made = make(&format!("levels = false\nsolutions = false\n{text}")).unwrap();
    assert_eq!((variety(&made.entries), made.remarks), ([[501; 2]; 2], Vec::new()));
}

#[test]
fn small_grids_repeat_as_little_as_they_can() {
    let six = make(&chapters(&["size = 6\ncount = 25"])).unwrap();
    assert_eq!((variety(&six.entries), six.remarks.len()), ([[25; 2]; 2], 0));

    let four = make(&chapters(&["size = 4\ngivens = '6-9'\ncount = 50"])).unwrap();
    assert_eq!(variety(&four.entries), [[50, 50], [50, 2]]);
    assert!(
        four.remarks[0].to_string().starts_with("book.toml:2: H: there are so few 4x4 solutions")
    );

    // There are 288 solutions at 4x4, and 36 minimal puzzles but for disguises.
    let all = make(&chapters(&["size = 4\ncount = 288"])).unwrap();
    assert!(matches!(variety(&all.entries), [[288, 30..=36], [288, 2]]));
    assert!(
        make(&chapters(&["size = 4\ncount = 289"])).unwrap_err().cause.contains("only 288 such")
    );
}

#[test]
fn files_are_found_beside_the_description_and_their_repeats_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let generated = make(&chapters(&["count = 2"])).unwrap().entries;
    let [first, second] = [0, 1].map(|place| generated[place].puzzle.givens());
    let disguised = ninefold::symmetry::shuffle(first, 1, 0);
    fs::write(folder.path().join("mine.txt"), format!("{first}\n{second}\n{disguised}\n")).unwrap();
    // As Notepad may save it.
    let text = format!("\u{feff}{}", chapters(&["count = 2", "files = ['mine.txt']"]))
        .replace('\n', "\r\n");
    let path = folder.path().join("book.toml");
    for bytes in
        [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.clone().into_bytes()]
    {
        fs::write(&path, bytes).unwrap();
        let made = Description::open(&path).unwrap().make().unwrap();
        assert_eq!(variety(&made.entries), [[5, 4]; 2], "what is generated avoids the files");
        let [remark] = &made.remarks[..] else { panic!("{:?}", made.remarks) };
        assert!(remark.line == Some(3) && remark.cause.ends_with("mine.txt:1 in disguise"));
    }
    for (line, cause) in [(".".repeat(81), "more than one solution"), (".".repeat(80), "80")] {
        fs::write(
            folder.path().join("mine.txt"),
            format!("{}\n{line}", entries(9, 1)[0].puzzle.givens()),
        )
        .unwrap();
        let fault = Description::open(&path).unwrap().make().unwrap_err();
        assert!(
            fault.file.ends_with("mine.txt")
                && fault.line == Some(2)
                && fault.cause.contains(cause)
        );
    }
    fs::write(&path, b"title = 'T'\nauthor = 'Ren\xe9'").unwrap();
    assert!(Description::open(&path).unwrap_err().to_string().contains(":2: this is not UTF-8"));
}

#[test]
fn a_mistake_names_its_line_and_the_choices() {
    let of_book = |keys: &str| format!("\n{keys}\n{}", chapters(&["count = 1"]));
    let cases = [
        (of_book("papr = 'a4'"), 2, "\"papr\" is not a key of a book: choose title, subtitle"),
        (of_book("paper = 'a44'"), 2, "choose a3, a4, a5"),
        (of_book("paper = 6x9in"), 2, "not TOML"),
        (of_book("margin = 12"), 2, "such as 0.5in"),
        (of_book("large_print = 'yes'"), 2, "true or false"),
        (of_book("author = ['A', 'B']"), 2, "text in quotation marks"),
        (of_book("author = '数'"), 2, "lacks '数' (U+6570): name a font"),
        (of_book("font = 'none.ttf'"), 2, "cannot read none.ttf"),
        (of_book("words.puzzel = 'P'"), 2, "choose puzzle, solution"),
        (of_book("per_page = 12\nlarge_print = true"), 2, "choose 4 or fewer"),
        (chapters(&["count = 1", "count = 1\ndifficulty = 'hart'"]), 8, "easy, medium, hard"),
        (chapters(&["cuont = 1"]), 4, "files, count, size"),
        (chapters(&["count = 0"]), 4, "from 1 to 100000"),
        (chapters(&["count = 1\nper_page = 5"]), 5, "choose 1, 2, 4, 6"),
        (chapters(&["count = 1\npaper = 'a4'"]), 5, "a key of the book"),
        (chapters(&["count = 1\nsize = 4\ndifficulty = 'hard'"]), 2, "impossible"),
        (chapters(&["files = ['a']\ncount = 1"]), 5, "either files or"),
        (chapters(&["files = [\n'none.txt']"]), 5, "cannot read none.txt"),
        (chapters(&[r#"files = ["C:\Users\moi\a.txt"]"#]), 4, "single quotation marks"),
        (chapters(&[r#"files = ["C:\moi.txt"]"#]), 4, "single quotation marks"),
        (chapters(&[r#"files = ["books\new.txt"]"#]), 4, "single quotation marks"),
        (of_book("exclude = 'none.toml'"), 2, "cannot read none.toml"),
        (
            of_book("paper = '6x9in'\nlarge_print = true") + "variant = 'killer'",
            5,
            "would make the sums of cages",
        ),
        (chapters(&[""]), 2, "give a count"),
        (chapters(&[]), 1, "needs a [[chapter]]"),
        (String::new(), 1, "needs a title"),
    ];
    for (text, line, cause) in cases {
        let fault = make(&text).err().unwrap_or_else(|| panic!("{text}"));
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{text}\n{fault}");
    }
}

#[test]
fn the_seed_that_is_reported_keeps_the_puzzles_and_the_next_volume_has_others() {
    let text = chapters(&["count = 3"]);
    let missing = |text: &str| Description::parse(text, "b".as_ref()).unwrap().missing_seed();
    let advice = missing(&text).unwrap().cause;
    let seed = advice.split_once("add ").unwrap().1.trim_end_matches(" at the top");
    let pinned = format!("{seed}\n{}", text.replace("'T'", "'Mended'"));
    let first = make(&text).unwrap().entries;
    assert_eq!((&make(&pinned).unwrap().entries, missing(&pinned)), (&first, None));
    assert_eq!(missing(&chapters(&["files = 'mine.txt'"])), None);

    let second = make(&format!("first_number = 4\n{pinned}")).unwrap().entries;
    assert_eq!(variety(&[first, second].concat()), [[6; 2]; 2]);
}

#[test]
fn excluded_books_and_files_do_not_return_even_in_disguise() {
    let folder = tempfile::tempdir().unwrap();
    let volume = |name: &str, exclude: &str, chapter: &str| {
        let path = folder.path().join(name);
        fs::write(&path, format!("exclude = [{exclude}]\n{}", chapters(&[chapter]))).unwrap();
        Description::open(&path).unwrap().make()
    };
    let first = volume("1.toml", "", "count = 4").unwrap().entries;
    let second = volume("2.toml", "'1.toml'", "count = 4").unwrap().entries;
    let third = volume("3.toml", "'1.toml', '2.toml'", "count = 4").unwrap().entries;
    assert_eq!(variety(&[&first[..], &second, &third].concat()), [[12; 2]; 2]);

    let disguise = |entry: &Entry| ninefold::symmetry::shuffle(entry.puzzle.givens(), 1, 0);
    let disguised: String = first.iter().map(|it| format!("{}\n", disguise(it))).collect();
    fs::write(folder.path().join("old.txt"), disguised).unwrap();
    assert_eq!(volume("4.toml", "'old.txt'", "count = 4").unwrap().entries, second);

    let remarks = volume("5.toml", "'1.toml'", "files = 'old.txt'").unwrap().remarks;
    assert!(remarks.len() == 4 && remarks[1].line == Some(2), "{remarks:?}");
    assert!(remarks[1].cause.starts_with("repeats puzzle 2 of "));
    assert!(
        volume("1.toml", "'3.toml'", "count = 4").unwrap_err().cause.contains("exclude itself")
    );
}

#[test]
fn a_book_in_another_language_names_the_words_that_are_still_english() {
    let left = |keys: &str| {
        let chapter = chapters(&["size = 4\nvariant = 'killer'\ncount = 1"]);
        let made = make(&format!("solutions = false\nlevels = false\n{keys}\n{chapter}")).unwrap();
        made.remarks.first().map(|it| it.cause.split_once("replace ").unwrap().1.to_owned())
    };
    let french = "language = 'fr'\nwords.puzzle = 'Puzzle {number}'\n";
    assert_eq!(left(french).unwrap(), "cage, contents, puzzle");
    assert_eq!(left(&format!("{french}words.contents = 'Table'")).unwrap(), "cage");
    assert_eq!(left(&format!("{french}words.contents = 'Table'\nwords.cage = 'Somme'")), None);
    assert_eq!(left("language = 'en-GB'"), None);
}
