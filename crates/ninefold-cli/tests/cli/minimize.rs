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

#[test]
fn a_title_is_kept_and_what_a_variant_loses_is_named() {
    let variant = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~3~R1C1~R1C2.~R2C3_1~R3C1_2~R4C2_3";
    for puzzle in [INKALA_SOLVED, variant] {
        let json = ninefold(&["convert", "--format", "fpuzzles", puzzle], "").out;
        let json = json.replacen("\"grid\"", r#""title":"Mine","author":"Me","grid""#, 1);
        let run = ninefold(&["minimize", "--format", "fpuzzles"], &json);
        assert!(run.status == 0 && run.out.contains(r#""title":"Mine","author":"Me""#), "{run:?}");
        assert_eq!(run.err.contains("removed the cage of 3 at r1c1"), puzzle == variant, "{run:?}");
        assert_eq!(ninefold(&["solve"], run.out).out, ninefold(&["solve", puzzle], "").out);
    }
}

#[test]
fn a_level_is_a_ceiling() {
    let killers =
        ["generate", "-n3", "--seed=1", "--variant=killer", "--size=6", "--difficulty=easy"];
    for puzzles in [format!("{INKALA_SOLVED}\n"), ninefold(&killers, "").out] {
        let run = ninefold(&["minimize", "--difficulty", "medium"], &puzzles);
        assert!(run.status == 0 && run.out != puzzles, "{run:?}");
        assert_eq!(ninefold(&["solve"], &run.out).out, ninefold(&["solve"], puzzles).out);
        let rated = ninefold(&["rate"], run.out).out;
        assert!(rated.lines().all(|it| it.contains("\tmedium\t") || it.contains("\teasy\t")));
    }
    let run = ninefold(&["minimize", "--difficulty", "expert", INKALA], "");
    assert_eq!((run.status, &*run.out), (1, "too-hard\n"));
}
