//! `ninefold explain`.

use serde_json::Value;

use crate::rate::{EXTREME, MEDIUM};
use crate::support::ninefold;

#[test]
fn the_placements_in_json_make_the_solution() {
    let run = ninefold(&["explain", "--format", "json", EXTREME], "");
    let answer: Value = serde_json::from_str(&run.out).unwrap();
    let mut cells = EXTREME.as_bytes().to_vec();
    for step in answer["steps"].as_array().unwrap() {
        assert!(step["technique"].is_string() && step["text"].is_string());
        assert!(step["rating"].as_f64() <= answer["er"].as_f64() && step["removals"].is_array());
        for placed in step["placements"].as_array().unwrap() {
            let [row, column, digit] =
                ["row", "column", "digit"].map(|it| placed[it].as_u64().unwrap());
            cells[(9 * row + column - 10) as usize] = b'0' + digit as u8;
        }
    }
    assert_eq!(cells, ninefold(&["solve", EXTREME], "").out.trim_end().as_bytes());
}

#[test]
fn each_record_gets_one_line() {
    let run = ninefold(&["explain", MEDIUM, &".".repeat(81), EXTREME], "");
    let [medium, "multiple", extreme] = run.lines()[..] else { panic!("{run:?}") };
    assert!(medium.starts_with("1.2 hidden-single: In box 3, 2 fits only in r2c7.\t1.2 "));
    assert_eq!(medium.split('\t').count(), MEDIUM.matches('.').count());
    assert!(extreme.contains("8.6 cell-chain: Whichever digit") && run.status == 1);
}

#[test]
fn people_get_folded_singles_drawings_and_a_summary() {
    let out = ninefold(&["explain", "--format", "grid", EXTREME], "").out;
    for part in
        ["1-9. Singles\nr3c5=1 r2c7=2", "10. Pointing (2.6)", "| 4569 45689 ", "   8  Pointing\n"]
    {
        assert!(out.contains(part), "{part}");
    }
    assert!(out.lines().all(|line| line.chars().count() <= 80) && !out.contains('\x1b'));
    let out = ninefold(&["explain", "--format", "grid", "--singles", EXTREME], "").out;
    assert!(out.contains("1. Hidden single (1.2)  In box 2, 1 fits only in r3c5."));
}
