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
    let run = ninefold(&["explain", "--ladder", "explainer", MEDIUM, &".".repeat(81), EXTREME], "");
    let [medium, "multiple", extreme] = run.lines()[..] else { panic!("{run:?}") };
    assert!(medium.starts_with("1.2 hidden-single: In box 3, 2 fits only in r2c7.\t1.2 "));
    assert_eq!(medium.split('\t').count(), MEDIUM.matches('.').count());
    assert!(extreme.contains("8.6 cell-chain: Whichever digit") && run.status == 1);
}

#[test]
fn people_get_folded_singles_drawings_and_a_summary() {
    let out = ninefold(&["explain", "--ladder", "explainer", "--format", "grid", EXTREME], "").out;
    for part in
        ["1-9. Singles\nr3c5=1 r2c7=2", "10. Pointing (2.6)", "| 4569 45689 ", "   8  Pointing\n"]
    {
        assert!(out.contains(part), "{part}");
    }
    assert!(out.lines().all(|line| line.chars().count() <= 80) && !out.contains('\x1b'));
    let out = ninefold(&["explain", "--format", "grid", "--singles", EXTREME], "").out;
    assert!(out.contains("1. Hidden single (1.2)  In box 2, 1 fits only in r3c5."));
}

fn techniques(arguments: &[&str]) -> (Vec<String>, crate::support::Run) {
    let run = ninefold(&[&["explain", "--format", "json", EXTREME], arguments].concat(), "");
    let answer: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(answer["er"], 8.6);
    let steps = answer["steps"].as_array().unwrap().iter();
    let names = steps.map(|step| step["technique"].as_str().unwrap().to_owned());
    (names.filter(|it| !it.ends_with("single") && it != "last-cell").collect(), run)
}

#[test]
fn the_ladder_and_its_techniques_can_be_chosen() {
    let [usual, short, rated] =
        [&[][..], &["--shortest"], &["--ladder", "explainer"]].map(|it| techniques(it).0);
    assert!(short.len() < rated.len() && usual.len() < rated.len());
    assert!(
        usual.contains(&"aic".into())
            && !techniques(&["--without", "aic"]).0.contains(&"aic".into())
    );
    let (few, run) = techniques(&["--only", "pointing,x-wing"]);
    assert!(few.iter().all(|it| ["pointing", "x-wing", "trial"].contains(&it.as_str())));
    assert!(run.status == 1 && run.err.contains("no allowed technique"), "{}", run.err);
    let run = ninefold(&["explain", "--ladder", "explainer", "--shortest", EXTREME], "");
    assert!(run.status == 2 && run.err.contains("fixed"), "{run:?}");
}

#[test]
fn steps_lists_all_that_applies() {
    let list = |arguments: &[&str]| {
        let run = ninefold(&[&["steps", "--format", "json", EXTREME], arguments].concat(), "");
        serde_json::from_str::<Value>(&run.out).unwrap()["steps"].as_array().unwrap().clone()
    };
    let (all, pointing) = (list(&[]), list(&["--technique", "pointing"]));
    assert_eq!(all[0]["technique"], "hidden-single");
    assert!(
        !pointing.is_empty()
            && pointing.iter().eq(all.iter().filter(|it| it["technique"] == "pointing"))
    );
    assert!(all.iter().any(|step| step["eureka"].is_string()));
    let solution = ninefold(&["solve", EXTREME], "").out;
    assert_eq!(list(&["--entries", solution.trim_end()]), [] as [Value; 0]);
    assert_eq!(ninefold(&["steps", "--technique", "nishio", EXTREME], "").status, 2);
}

#[test]
fn steps_blame_a_wrong_entry_and_not_the_puzzle() {
    let run = ninefold(&["steps", "1..4.41.2..3.32.", "--entries", "1.24.41.2..3.32."], "");
    assert_eq!((run.status, &run.out[..]), (1, "none\n"));
    assert!(run.err.contains("Erase the 2 in r1c3"), "{}", run.err);
}

#[test]
fn the_hardest_technique_of_a_variant_is_one_that_was_shown() {
    let killer = ninefold(&["generate", "--variant=killer", "--size=6", "--seed=1"], "").out;
    let run = ninefold(&["explain", "--only", "pointing", "--format", "grid"], killer);
    assert!(run.out.contains("Hardest technique: Trial and error."), "{run:?}");
}
