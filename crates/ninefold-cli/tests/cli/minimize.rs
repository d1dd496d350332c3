//! `ninefold minimize`.

use crate::support::{INKALA, INKALA_SOLVED, ninefold};

#[test]
fn each_record_gets_its_puzzle_or_its_verdict() {
    let input = [INKALA_SOLVED, INKALA, &".".repeat(81), &INKALA.replacen('.', "2", 1)].join("\n");
    let run = ninefold(&["minimize"], input);
    let minimal = ninefold::generate::minimize(&INKALA_SOLVED.parse().unwrap()).unwrap();
    assert_eq!(run.lines(), [&minimal.to_string(), INKALA, "multiple", "none"]);
    assert_eq!(run.status, 1);
}

#[test]
fn symmetry_is_kept() {
    let run = ninefold(&["minimize", "--symmetry", "rotate180", INKALA_SOLVED], "");
    let blanks = || run.out.trim().chars().map(|cell| cell == '.');
    assert!(blanks().eq(blanks().rev()) && blanks().filter(|&blank| blank).count() > 45);
    assert_eq!(ninefold(&["solve"], &run.out).lines(), [INKALA_SOLVED]);
}
