//! What other programs export. Each text is packed here by the rules that its program states.

use ninefold::text::{self, Options};
use ninefold::{Cell, Position};

use super::{PUZZLE, read};

/// [`PUZZLE`] with 4 entered in r1c3, and 2 and 6 marked in r1c4.
fn game(given: fn(u32) -> String, entry: &str, marks: &str, blank: &str) -> String {
    let cell = |(place, cell): (usize, char)| match place {
        2 => entry.into(),
        3 => marks.into(),
        _ => cell.to_digit(10).map_or(blank.into(), given),
    };
    PUZZLE.chars().enumerate().map(cell).collect()
}

fn position(text: &str) -> Position {
    text::read_one(text, &Options::default()).expect(text).position
}

#[test]
fn saved_games_keep_givens_entries_and_marks_apart() {
    let link = "https://www.sudokuwiki.org/sudoku.htm?bd=";
    let export = |version, cells| {
        format!("<opensudoku><game data=\"version: {version}&#10;{cells}\"/></opensudoku>")
    };
    let texts = [
        format!("[Load]({link}S9B{})", game(|digit| format!("0{digit}"), "0d", "1g", "ep")),
        format!("S9B{}", game(|digit| format!("0{digit}"), "0d", "1g", "00")),
        export(1, game(|digit| format!("{digit}|-|0|"), "4|-|1|", "0|2,6,|1|", "0|-|1|")),
        export(3, game(|digit| format!("{digit}|0|0|"), "4|0|1|", "0|34|1|", "0|0|1|")),
        game(|digit| format!("{digit} "), "u4 ", "26 ", "123456789 "),
    ];
    for text in texts {
        let game = position(&text);
        assert_eq!(game.givens().to_string(), PUZZLE);
        assert_eq!(game.entries().unwrap().to_string(), format!("..4{}", ".".repeat(78)));
        assert_eq!(game.marks().unwrap()[Cell::new(0, 3)].bits(), 0b10_0010);
        assert_eq!(game.puzzle().allowed(), None);
    }
    assert!(read(&format!("{link}S9B{}", "00".repeat(80)))[0].contains("damaged"));
}

#[test]
fn solo_ids_give_their_boxes() {
    assert_eq!(read("2x2:1b4a4d4a4b1"), ["1..4.4....4.4..1"]);
    assert_eq!(
        read("https://example.org/solo.html#3x3:1_2zzz9"),
        [format!("12{}9", ".".repeat(78))]
    );
    let tall = position("3x2:1_2_3zf6").shape();
    assert_eq!((tall.box_rows(), tall.box_columns()), (3, 2));
    assert_eq!(position("4x4:16zzzzzzzzzt10").givens().values()[255], 10);
    assert!(read("3x3:1_2_3_4zzz")[0].contains("damaged"));
}

#[test]
fn stated_boxes_are_kept_with_the_solution() {
    let (puzzle, solution) =
        ("1234..345612561234214365436521652143", "123456345612561234214365436521652143");
    let texts = [
        format!("{puzzle} size=3x2\n{solution}"),
        format!("{puzzle} size=3x2\t1.5\t{solution}"),
        format!("puzzle,solution,size\n{puzzle},{solution},3x2"),
        format!(
            r#"{{"puzzle":"{puzzle}","solution":"{solution}","size":6,"ninefold_size":"3x2"}}"#
        ),
    ];
    for text in texts {
        let record = text::read_one(&text, &Options::default()).expect(&text);
        let shapes = [record.position.shape(), record.solution.unwrap().shape()];
        assert_eq!(shapes.map(|shape| shape.box_rows()), [3, 3], "{text}");
    }
    assert_eq!(position(solution).shape().box_rows(), 3);
}

#[test]
fn hodoku_removals_with_as_many_digits_as_a_grid_are_no_grid() {
    let removals = (0..27).map(|at| format!("{}{}{}", at % 9 + 1, at / 9 + 1, at % 7 + 1));
    let line = format!(":0000:x:{PUZZLE}:{}::", removals.collect::<Vec<_>>().join(" "));
    assert_eq!(position(&line).givens().to_string(), PUZZLE);
}
