//! `ninefold compare`.

use serde_json::Value;

use crate::support::{INKALA, ninefold};

fn rows(args: &[&str], input: &str) -> Vec<Value> {
    let run = ninefold(&[&["compare", "--format", "json"], args].concat(), input);
    assert_eq!(run.status, 0, "{}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn has_a_row_for_every_engine_and_the_default_route() {
    let run = ninefold(&["compare", "--timeout", "60", "1..4.4..2.4....1"], "");
    let names: Vec<&str> = run.out.lines().filter_map(|line| line.split(' ').next()).collect();
    let expected =
        "engine naive bitmask mrv hidden-singles propagation ac3 dlx sat annealing genetic";
    assert_eq!(names.join(" "), format!("{expected} default  All"));
    assert!(run.status == 0 && run.out.ends_with("All answers agree.\n") && !run.out.contains('█'));
}

#[test]
fn engines_agree_on_improper_puzzles_too() {
    let input = "................\n11..............\n12....3...4.....\n";
    for row in rows(&["--timeout", "60", "--budget", "2000"], input) {
        let is_random = row["engine"] == "annealing" || row["engine"] == "genetic";
        assert_eq!((&row["agrees"], &row["gave_up"]), (&true.into(), &u64::from(is_random).into()));
        assert_eq!(row["finished"], 3 - u64::from(is_random));
    }
}

#[test]
fn an_engine_that_would_never_end_is_cut_off() {
    let args = ["--engine", "annealing", "--budget", "none", "--timeout", "0.05"];
    let row = &rows(&args, "12....3...4.....")[0];
    assert_eq!(
        (&row["finished"], &row["gave_up"], &row["nodes"]),
        (&0.into(), &0.into(), &Value::Null)
    );
}

#[test]
fn a_list_gets_averages_and_a_row_for_the_batch_solver() {
    let args = ["--engine", "propagation", "--timeout", "60"];
    let (one, many) = (rows(&args, INKALA), rows(&args, &format!("{INKALA}\n").repeat(100)));
    assert_eq!(one[0]["nodes"], many[0]["nodes"]);
    assert_eq!((&many[2]["engine"], &many[2]["finished"]), (&"batch".into(), &100.into()));
}

#[test]
fn refuses_an_empty_input_and_a_senseless_timeout() {
    assert_eq!(ninefold(&["compare"], "").status, 2);
    assert_eq!(ninefold(&["compare", "--timeout", "0"], INKALA).status, 2);
}
