use ninefold::text::{Record, Symbols};
use ninefold::{Cell, Grid, Shape};
use ninefold_print::{Entry, Picture, PrintError};

use crate::entries;

/// The digits of an untitled 9x9 picture, whose cells are 40 wide inside a margin of 12.
fn read(svg: &str) -> Grid {
    let mut values = [0; 81];
    for element in svg.lines().filter(|line| line.starts_with("<text")) {
        let parts: Vec<&str> = element.split('"').collect();
        let [column, row] = [1, 3].map(|at| (parts[at].parse::<f32>().unwrap() as usize - 12) / 40);
        values[9 * row + column] = parts.last().unwrap().as_bytes()[1] - b'0';
    }
    Grid::from_values(Shape::CLASSIC, &values).unwrap()
}

#[test]
fn a_picture_gives_the_puzzle_or_its_solution_back() {
    let (entry, solved) = (entries(9, 1).remove(0), Picture { solved: true, ..Picture::default() });
    assert_eq!(read(&Picture::default().svg(&entry).unwrap()), entry.puzzle);
    assert_eq!(Some(read(&solved.svg(&entry).unwrap())), entry.solution);
    assert_eq!(
        solved.svg(&Entry::new(entry.puzzle, Symbols::STANDARD)),
        Err(PrintError::NoSolution)
    );
}

#[test]
fn titles_symbols_and_font_names_stay_text() {
    let entry = Entry { symbols: "<>&\"数★".parse().unwrap(), ..entries(6, 1).remove(0) };
    let (title, font_family) = (Some("<b>Tom & Jerry</b>".into()), Some("x\" onload=\"y".into()));
    let svg = Picture { title, font_family, solved: true }.svg(&entry).unwrap();
    for text in ["&lt;b&gt;Tom &amp; Jerry&lt;/b&gt;", "&lt;", "&amp;", "&quot;", "数", "Medium"] {
        assert!(svg.contains(&format!(">{text}</text>")), "{text}");
    }
    assert!(!svg.contains("<b>") && !svg.contains("onload=\""));
}

#[test]
fn a_puzzle_of_pencil_marks_shows_them_and_is_solved_by_them() {
    let solution = entries(9, 1).remove(0).solution.unwrap();
    // Every cell allows its own digit, and the first also the digit beside it.
    let (first, mut marks) = (Cell::new(0, 0), solution.candidates());
    marks.set(first, marks[first] | marks[Cell::new(0, 1)]);
    let mut entry = Entry::of(&Record::new(marks, Symbols::STANDARD));
    entry.solve().unwrap();
    assert_eq!((entry.puzzle.get(first), entry.solution.as_ref()), (None, Some(&solution)));
    assert_eq!(Picture::default().svg(&entry).unwrap().matches("<text").count(), 80 + 2);
}
