//! Variants through `solve`, `count` and `convert`, and the commands that refuse them.

use crate::support::ninefold;

const THERMO: &str =
    ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~7~R2C1~R2C2.~R3C1_2~R4C2_3~R2C3_1~R4C4_1";
const SOLVED: &str = "1234341221434321\n";

#[test]
fn every_format_pipes_into_solve_or_is_refused() {
    for format in ["line", "csv", "json", "fpuzzles", "link"] {
        let written = ninefold(&["convert", "--format", format, THERMO], "").out;
        let run = ninefold(&["solve"], written);
        assert_eq!((run.status, &*run.out, &*run.err), (0, SOLVED, ""), "{format}");
    }
    let run = ninefold(&["convert", "--format", "grid", THERMO], "");
    assert!(
        run.status == 2 && run.out == "error\n\n" && run.err.contains("thermometer"),
        "{run:?}"
    );
    let solved = ninefold(&["solve", "--format", "fpuzzles", THERMO], "").out;
    assert!(solved.ends_with("\"solution\":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]}\n"), "{solved}");
    assert_eq!(ninefold(&["count", "--format", "link", THERMO], "").status, 2);
    assert_eq!(ninefold(&["candidates", "--format", "link", THERMO], "").status, 2);
}

#[test]
fn drawn_candidates_of_a_variant_never_pass_for_a_plain_puzzle() {
    let mut puzzles = vec![THERMO.to_owned(), "1............... rules=no-boxes".into()];
    for variant in ["killer", "jigsaw", "diagonal", "odd-even", "kropki", "xv", "greater-than"] {
        puzzles.push(ninefold(&["generate", "--seed=1", "--size=4", "--variant", variant], "").out);
    }
    for puzzle in puzzles {
        let drawn = ninefold(&["candidates", "--format", "marks"], puzzle);
        assert!(drawn.status == 0 && drawn.out.contains("+--"), "{drawn:?}");
        let run = ninefold(&["count"], drawn.out.repeat(2));
        assert_eq!((run.status, &*run.out), (2, "error\nerror\n"), "{}", drawn.out);
    }
}

#[test]
fn a_spreadsheet_keeps_the_rules() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.xlsx");
    let path = path.to_str().unwrap();
    assert_eq!(ninefold(&["convert", THERMO, "-o", path], "").status, 0);
    assert_eq!(ninefold(&["solve", path], "").out, SOLVED);
}

#[test]
fn a_list_under_shared_rules_gets_the_answers_of_its_puzzles_alone() {
    // A quarter of the 48 diagonal grids start with each digit. The third of each four clashes.
    let list = "................\n1...............\n1..............1\n12344321........\n".repeat(5);
    let counts = ninefold(&["count", "--rules", "diagonal"], &list).out;
    assert!(counts.starts_with("48\n12\n0\n"), "{counts}");
    for command in [&["count"][..], &["solve"], &["solve", "--first"]] {
        let run = |input: &str| ninefold(&[command, &["--rules", "diagonal"]].concat(), input).out;
        assert_eq!(run(&list), list.lines().take(4).map(run).collect::<String>().repeat(5));
    }
}

#[test]
fn a_verdict_says_what_was_not_applied() {
    let rows = ["[{},{},{},{}]"; 4].join(",");
    let puzzle = format!(r#"{{"size":4,"grid":[{rows}],"ruleset":"Corners are odd."}}"#) + "\n";
    for command in [&["count"][..], &["solve", "--first"], &["solve", "--all"], &["check"]] {
        let run = ninefold(command, puzzle.repeat(5));
        assert_eq!(run.err.matches("comes with a rules text").count(), 5, "{command:?}");
    }
    let run = ninefold(&["count", "--format", "json"], puzzle);
    assert!(run.status == 0 && run.out.contains(r#""not_applied":"a rules text","count":288"#));
}

#[test]
fn classic_commands_refuse_a_variant_by_name() {
    let commands: [&[&str]; 7] = [
        &["canon"],
        &["dedup"],
        &["shuffle", "--seed", "1"],
        &["compare"],
        &["solve", "--engine", "dlx"],
        &["solve", "--engine", "annealing", "--first"],
        &["solve", "--engine", "sat", "--all"],
    ];
    for command in commands {
        let run = ninefold(
            &[command, &["--rules", "antiknight"]].concat(),
            "..2..1.....3.31.\n".repeat(9),
        );
        assert!(run.status == 2 && run.err.contains("antiknight"), "{command:?}: {run:?}");
        assert!(run.lines().iter().all(|line| *line == "error"), "{command:?}: {run:?}");
    }
}

#[test]
fn a_side_without_boxes_is_solved_and_marked() {
    let solved = "1234523451345124512351234";
    let puzzle = format!("..{}", &solved[2..]);
    assert_eq!(ninefold(&["solve", "--rules", "no-boxes", &puzzle], "").lines(), [solved]);
    let run = ninefold(&["check", "--answer", "-", &format!("{puzzle} rules=no-boxes")], solved);
    assert!(run.status == 0 && run.out.contains("correct"), "{run:?}");
    assert!(ninefold(&["solve", "--size", "5", &puzzle], "").err.contains("--rules no-boxes"));
}

#[test]
fn lines_of_candidates_and_of_ratings_keep_the_rules() {
    let marks = ninefold(&["candidates", "--rules", "diagonal"], "1...............\n").out;
    assert_eq!(ninefold(&["count"], marks).out, "12\n");
    for command in ["candidates", "rate"] {
        assert_eq!(ninefold(&["solve"], ninefold(&[command, THERMO], "").out).out, SOLVED);
    }
}
