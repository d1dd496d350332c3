//! `ninefold shuffle`.

use ninefold::symmetry::shuffle;
use serde_json::{Value, json};

use crate::support::{INKALA, INKALA_SOLVED, ninefold};

fn disguise(grid: &str, index: u64) -> String {
    shuffle(&grid.parse().unwrap(), 3, index).to_string()
}

#[test]
fn a_seed_gives_the_disguises_of_the_library() {
    let run = ninefold(&["shuffle", "-n", "2", "--seed", "3"], format!("{INKALA}\n").repeat(50));
    assert_eq!(run.lines(), (0..100).map(|index| disguise(INKALA, index)).collect::<Vec<_>>());
}

#[test]
fn the_solution_and_the_other_fields_come_along() {
    let input = format!("id,puzzle,solution\nx7,{INKALA},{INKALA_SOLVED}\n");
    let run = ninefold(&["shuffle", "--seed", "3", "--format", "json"], input);
    let expected =
        json!({"id": "x7", "puzzle": disguise(INKALA, 0), "solution": disguise(INKALA_SOLVED, 0)});
    assert_eq!(serde_json::from_str::<Value>(&run.out).unwrap(), expected);
}

#[test]
fn a_solution_that_has_no_column_comes_along_too() {
    let block = |line: &str| (0..9).map(|row| &line[9 * row..][..9]).collect::<Vec<_>>().join("\n");
    let lines = [":", " ", ":1:"].map(|between| format!("{INKALA}{between}{INKALA_SOLVED}\n"));
    let captioned = format!("{}\n\nSolution:\n{}\n", block(INKALA), block(INKALA_SOLVED));
    for input in lines.iter().chain([&captioned]) {
        let run = ninefold(&["shuffle", "--seed", "3", "--format", "csv"], input);
        let row = format!("{},{}", disguise(INKALA, 0), disguise(INKALA_SOLVED, 0));
        assert_eq!(run.out.replace('/', ""), format!("puzzle,solution\n{row}\n"), "{input}");
    }
}
