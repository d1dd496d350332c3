//! `ninefold check`.

use serde_json::{Value, json};

use crate::support::{INKALA, INKALA_SOLVED, Run, ninefold, ninefold_in};

fn mark(puzzles: &str, answers: &str, more: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("answers"), answers).unwrap();
    ninefold_in(folder.path(), &[&["check", "--answer", "answers"], more].concat(), puzzles)
}

fn words(run: &Run, fields: usize) -> Vec<String> {
    run.out
        .lines()
        .map(|line| line.split('\t').take(fields).collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn gives_a_line_for_each_record() {
    let (typo, extra) = (INKALA.replacen("8.", "88", 1), INKALA.replacen("8.", "81", 1));
    let run = ninefold(&["check"], format!("{INKALA}\n{extra}\n{typo}\n................\n"));
    let expected = ["unique 21 minimal", "unique 22 not-minimal", "none 22 -", "multiple 0 -"];
    assert_eq!((run.status, words(&run, 3)), (1, expected.map(String::from).into()));
    assert!(run.lines()[2].contains("r1c1 and r1c2 both hold 8 in row 1"));
    assert!(run.lines()[2].contains("the 8 in r1c2 to 1"));
    assert!(run.lines()[2].ends_with("compare these with your source."));
    assert!(run.lines()[3].contains("There are 288 solutions."));
    assert_eq!(ninefold(&["check", INKALA], "").status, 0);
}

#[test]
fn json_has_the_details() {
    let run = ninefold(&["check", "--format", "json", "--limit", "10"], "................");
    let row: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(
        (&row["verdict"], &row["count"], &row["exact"]),
        (&json!("multiple"), &json!(10), &json!(false))
    );
    assert!(row["details"]["differences"].as_array().unwrap().len() >= 4);
}

#[test]
fn marks_each_pair_and_totals_them() {
    let slipped = INKALA_SOLVED.replacen("812", "821", 1);
    let answers = format!("{INKALA_SOLVED}\n{slipped}\n{INKALA}\n");
    let puzzles = format!("{INKALA}\n").repeat(3);
    let run = mark(&puzzles, &answers, &[]);
    assert_eq!(words(&run, 2), ["correct 60/60", "wrong 58/60", "incomplete 0/60"]);
    assert!(run.lines()[1].ends_with("2 entries are wrong: 2 in r1c2 and 1 in r1c3."));
    assert!(
        run.status == 1 && run.err.contains("exact: 1 of 3 (33.33%); blanks right: 118 of 180")
    );

    let totals = mark(&puzzles, &answers, &["--totals", "--format", "json"]);
    let totals: Value = serde_json::from_str(&totals.out).unwrap();
    assert_eq!((&totals["correct"], &totals["right_cells"]), (&json!(1), &json!(181)));
}

#[test]
fn any_valid_completion_is_right() {
    let run = mark(&"1...............\n".repeat(2), "1234341221434321\n1324241331424231\n", &[]);
    assert_eq!((run.status, words(&run, 1)), (0, vec!["correct".to_owned(); 2]));
}

#[test]
fn a_damaged_answer_is_a_miss_and_keeps_the_lists_in_step() {
    let answers = format!("{INKALA_SOLVED}\n{}\n{INKALA_SOLVED}\n", &INKALA_SOLVED[1..]);
    let run = mark(&format!("{INKALA}\n").repeat(3), &answers, &[]);
    assert_eq!(words(&run, 1), ["correct", "error", "correct"]);
    assert!(run.status == 2 && run.err.contains("answers:2:") && run.err.contains("exact: 2 of 3"));
}

#[test]
fn lists_that_do_not_pair_up_are_named() {
    let short = mark(&format!("{INKALA}\n").repeat(2), INKALA_SOLVED, &[]);
    assert_eq!(words(&short, 1), ["correct", "error"]);
    assert!(short.status == 2 && short.err.contains("puzzles: 2, answers: 1"));
    let small = mark(INKALA, "1234341221434321", &[]);
    assert!(
        small.status == 2 && small.err.contains("the answer is a 4x4 grid, but the puzzle is 9x9")
    );
}

const SMALL: [&str; 2] = ["1..4.4..2.4....1", "1234341221434321"];

#[test]
fn replies_may_repeat_their_puzzles() {
    let ([small, small_solved], slip) = (SMALL, INKALA_SOLVED.replacen("812", "821", 1));
    let alone = mark(INKALA, &format!("{INKALA}\n{slip}\n{INKALA_SOLVED}\n"), &[]);
    assert_eq!((alone.status, words(&alone, 1)), (0, vec!["correct".to_owned()]));
    let puzzles = format!("{INKALA}\n{small}\n{INKALA}\n{small}\n");
    let replies = [INKALA, &slip, small, INKALA, INKALA_SOLVED, small, small_solved].join("\n");
    let run = mark(&puzzles, &replies, &[]);
    assert_eq!(words(&run, 1), ["wrong", "incomplete", "correct", "correct"], "{run:?}");
    assert_eq!(run.status, 1);
}

#[test]
fn a_reply_in_a_table_is_marked_wherever_it_repeats_the_puzzle() {
    let [puzzle, solved] = SMALL;
    let replies = [[puzzle, solved], [solved, puzzle], [puzzle, puzzle]].map(|it| it.join("\n"));
    let table = replies.map(|reply| json!({ "question": puzzle, "prediction": reply }).to_string());
    let run = mark(&format!("{puzzle}\n").repeat(3), &table.join("\n"), &[]);
    assert_eq!(words(&run, 1), ["correct", "correct", "incomplete"], "{run:?}");
}

#[test]
fn a_budget_gives_up_on_a_hard_puzzle_alone() {
    let puzzles = format!("{INKALA_SOLVED}\n{INKALA}\n");
    let checked = ninefold(&["check", "--budget", "3"], &puzzles);
    assert_eq!((checked.status, words(&checked, 1)), (1, vec!["unique".into(), "gave-up".into()]));
    let marked = mark(&puzzles, &puzzles, &["--budget", "3"]);
    assert_eq!((marked.status, words(&marked, 1)), (1, vec!["correct".into(), "gave-up".into()]));
    assert_eq!(ninefold(&["minimize", "--budget", "3", INKALA], "").out, "gave-up\n");
    assert!(ninefold(&["generate", "--budget", "3"], "").err.contains("--tries"));
}

#[test]
fn the_truth_is_never_marked_in_place_of_a_reply() {
    let [puzzle, solved] = SMALL;
    let table = |name: &str| format!("question,answer,{name}\n{puzzle},{solved},{puzzle}\n");
    let named = mark(puzzle, &table("prediction"), &["--totals"]);
    assert!(named.out.contains("exact: 0 of 1") && named.err.contains("column \"prediction\""));
    let unclear = mark(puzzle, &table("model_output"), &["--totals"]);
    let mistyped = mark(puzzle, &table("pred"), &["--totals", "--answer-column", "prd"]);
    for (run, cause) in [(unclear, "--answer-column"), (mistyped, "called \"prd\"")] {
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn lines_with_no_grid_keep_the_lists_in_step() {
    let [puzzle, solved] = SMALL;
    let puzzles = format!("{puzzle}\n{puzzle}\n{INKALA}\n");
    let junk = mark(&puzzles, &format!("I give up\nSo do I\n{INKALA_SOLVED}\n"), &[]);
    assert_eq!(words(&junk, 1), ["error", "error", "correct"], "{junk:?}");
    let titled = mark(&puzzles, &format!("Mine:\n{solved}\n{solved}\n{INKALA_SOLVED}\n"), &[]);
    assert_eq!((titled.status, words(&titled, 1)), (0, vec!["correct".to_owned(); 3]));
}

#[test]
fn a_variants_broken_rule_is_named_by_every_command() {
    let [puzzle, solved] = SMALL;
    for command in ["check", "solve", "candidates"] {
        let run = ninefold(&[command, puzzle, "--rules", "diagonal"], "");
        let is_named =
            [&run.out, &run.err].iter().any(|it| it.contains("diagonal is broken by r1c1"));
        assert!(run.status == 1 && is_named, "{run:?}");
    }
    let run = mark("................ rules=diagonal", solved, &["--format", "json"]);
    assert!(run.status == 1 && run.out.contains(r#""rule":"falling-diagonal""#), "{run:?}");
}

#[test]
fn a_table_of_puzzles_and_replies_does_not_mark_its_own_truth() {
    let ([puzzle, solved], folder) = (SMALL, tempfile::tempdir().unwrap());
    let marked = |name: &str, reply: &str| {
        let table = format!("puzzle,solution,{name}\n{puzzle},{solved},{reply}\n");
        std::fs::write(folder.path().join("g.csv"), table).unwrap();
        ninefold_in(folder.path(), &["check", "g.csv", "--answer", "./g.csv", "--totals"], "")
    };
    let copy =
        mark(puzzle, &format!("in,solution,gpt\n{puzzle},{solved},No idea\n"), &["--totals"]);
    for run in [marked("gpt4o", "I give up"), marked("text", ""), copy] {
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains("--answer-column"),
            "{run:?}"
        );
    }
    assert!(marked("verdict", "unique").out.contains("exact: 1 of 1"));
}

#[test]
fn totals_that_mislead_come_with_a_remark() {
    let [puzzle, solved] = SMALL;
    let answers = format!("puzzle,response\n{puzzle},{solved}\n{INKALA},{INKALA_SOLVED}\n");
    let in_order = mark(&format!("{puzzle}\n{INKALA}\n"), &answers, &["--totals"]);
    assert_eq!(in_order.err.lines().count(), 1, "{in_order:?}");
    let other = mark(&format!("{puzzle}\n{}\n", ".".repeat(81)), &answers, &["--totals"]);
    assert!(other.err.contains("answer 2 has another puzzle"), "{other:?}");
    assert!(other.err.contains("1 of the 2 puzzles have several solutions"), "{other:?}");
}
