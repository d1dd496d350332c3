//! `ninefold hint`.

use crate::rate::{EXTREME, MEDIUM};
use crate::support::{Run, ninefold};

/// The medium puzzle with one more digit.
fn with(index: usize, digit: char) -> String {
    format!("{}{digit}{}", &MEDIUM[..index], &MEDIUM[index + 1..])
}

fn hint_with_entries(entries: &str) -> Run {
    ninefold(&["hint", MEDIUM, "--entries", "-"], entries)
}

#[test]
fn a_hint_is_revealed_by_degrees() {
    let reveal = |degree| ninefold(&["hint", "--reveal", degree, MEDIUM], "").out;
    assert_eq!(reveal("look"), "Look at box 3.\n");
    assert_eq!(reveal("technique"), "Look at box 3. Use: Hidden single.\n");
    assert_eq!(reveal("move"), "In box 3, 2 fits only in r2c7.\n");
    let json = ninefold(&["hint", "--reveal", "look", "--format", "json", MEDIUM], "").out;
    assert!(json.contains(r#""kind":"step""#) && !json.contains("digit"), "{json}");
}

#[test]
fn entries_are_checked_and_built_on() {
    assert_eq!(hint_with_entries(&with(15, '2')).out, "In box 4, 1 fits only in r6c3.\n");
    let erase = "Erase the 2 in r1c3: no solution has it there.\n";
    assert_eq!(hint_with_entries(&with(2, '2')).out, erase);
    let solution = ninefold(&["solve", MEDIUM], "").out;
    assert_eq!(hint_with_entries(&solution).out, "The puzzle is solved.\n");
}

#[test]
fn a_grid_of_entries_with_no_puzzle_is_not_passed_over_in_silence() {
    let run = hint_with_entries(&format!("{}\n{}\n", with(15, '2'), with(2, '2')));
    assert!(run.out.lines().count() == 1 && run.err.contains("more grids than"), "{run:?}");
}

#[test]
fn entries_of_another_puzzle_are_refused() {
    for (entries, cause) in [(EXTREME, "where 9 is given"), ("1..4.41.2..3.32.", "a 4x4 grid")] {
        let run = hint_with_entries(entries);
        assert!(run.status == 2 && run.out == "error\n" && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn bare_entries_take_the_boxes_of_their_puzzle() {
    for options in [&["--size=3x2"][..], &["--size=5", "--variant=jigsaw"]] {
        let puzzle = ninefold(&[&["generate", "--seed=1"], options].concat(), "").out;
        let solution = ninefold(&["solve"], &puzzle).out;
        let run = ninefold(&["hint", "--entries", solution.trim()], puzzle);
        assert_eq!(run.out, "The puzzle is solved.\n", "{run:?}");
    }
}

#[test]
fn a_wrong_digit_among_the_givens_is_suspected() {
    let run = ninefold(&["hint", &with(2, '2')], "");
    assert!(run.status == 1 && run.out == "none\n" && run.err.contains("2 in r1c3"), "{run:?}");
    assert!(run.err.contains("this grid with --entries"), "{run:?}");
    let apart = ninefold(&["hint", &with(2, '2'), "--entries", &with(2, '2')], "");
    assert!(apart.status == 1 && !apart.err.contains("--entries"), "{apart:?}");
}

#[test]
fn explain_and_check_take_entries_too() {
    let (right, wrong) = (with(15, '2'), with(2, '2'));
    let explained = ninefold(&["explain", MEDIUM, "--entries", &right], "");
    assert_eq!(explained, ninefold(&["explain", &right], ""));
    assert_ne!(explained, ninefold(&["explain", MEDIUM], ""));
    let run = ninefold(&["explain", MEDIUM, "--entries", &wrong], "");
    assert!(run.status == 1 && run.err.contains("Erase the 2 in r1c3"), "{run:?}");
    let check = |option| ninefold(&["check", MEDIUM, option, &wrong], "");
    assert_eq!(check("--entries"), check("--answer"));
}

#[test]
fn a_move_or_a_row_in_place_of_a_grid_is_told_the_form() {
    let rows = (0..9).map(|row| &MEDIUM[9 * row..][..9]).collect::<Vec<_>>();
    for (args, form) in [
        (vec![MEDIUM, "--entries", "r1c4=8"], "give a whole grid"),
        (rows.clone(), "put quotes around them"),
        (vec!["r1c4.txt"], "os error 2"),
    ] {
        let run = ninefold(&[&["hint"], &args[..]].concat(), "");
        assert!(run.status == 2 && run.err.contains(form), "{run:?}");
    }
    assert_eq!(ninefold(&["hint", &rows.join(" ")], ""), ninefold(&["hint", MEDIUM], ""));
}

#[test]
fn pencil_marks_are_read() {
    let marks = ninefold(&["convert", "--format", "marks", EXTREME], "").out;
    assert_eq!(ninefold(&["hint"], &marks).out, "In box 2, 1 fits only in r3c5.\n");
    let spoiled = marks.replacen(" 134 ", " 34  ", 1);
    let run = ninefold(&["hint", EXTREME, "--entries", "-"], spoiled);
    assert_eq!(run.out, "The marks of r3c5 must include 1.\n");
}

#[test]
fn a_players_marks_never_replace_those_of_the_puzzle() {
    let puzzle = "123..23.123412341234123412.412341234123412.4123412.41234.2..12.4";
    let open = "1234".repeat(16);
    let run = ninefold(&["hint", "--size", "4", puzzle, "--entries", &open], "");
    assert_eq!((run.status, run.out.as_str()), (0, "In box 4, 3 fits only in r3c4.\n"));
}
