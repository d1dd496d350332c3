//! `ninefold generate`.

use std::fs;

use ninefold::generate::{Generator, Options};
use serde_json::Value;

use crate::support::{Run, ninefold, ninefold_in};

fn generate(options: &str) -> Run {
    ninefold(&["generate"].into_iter().chain(options.split(' ')).collect::<Vec<_>>(), "")
}

#[test]
fn a_seed_gives_the_puzzles_of_the_library_on_any_threads_and_in_shards() {
    let puzzles = Generator::new(&Options::default(), 5).unwrap().batch(0, 3000).puzzles;
    let expected: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let whole = generate("-n 3000 --seed 5 --threads 1");
    assert_eq!(whole, Run { status: 0, out: expected, err: String::new() });
    let shards = ["-n 7 --seed 5 --threads 3", "-n 2993 --start 7 --seed 5"].map(generate);
    assert_eq!(shards.map(|shard| shard.out).concat(), whole.out);
}

#[test]
fn without_a_seed_every_run_differs() {
    assert_ne!(generate("-n 1").out, generate("-n 1").out);
}

#[test]
fn json_agrees_with_solve_and_rate() {
    let run = generate("-n 20 --seed 1 --difficulty hard --symmetry rotate180 --format json");
    assert_eq!(run.lines().len(), 20);
    for line in run.lines() {
        let record: Value = serde_json::from_str(line).unwrap();
        let puzzle: ninefold::Grid = record["puzzle"].as_str().unwrap().parse().unwrap();
        assert_eq!(record["solution"], ninefold::solve(&puzzle).unwrap().to_string());
        assert_eq!(record["givens"], puzzle.given_count());
        assert_eq!(record["rating"], ninefold::logic::rate(&puzzle).unwrap().er.to_f64());
        assert_eq!(record["level"], "hard");
    }
}

#[test]
fn a_position_for_practice_reads_back_in_every_format() {
    for name in ["hidden-single", "skyscraper", "hidden-rectangle"] {
        for format in ["line", "grid", "marks", "csv", "json"] {
            let made =
                generate(&format!("-n 2 --seed 1 --needs {name} --practice --format {format}"));
            let hints = ninefold(&["hint", "--format", "json"], &made.out);
            assert_eq!(hints.lines().len(), 2, "{name} {format}");
            for line in hints.lines() {
                let step = format!(r#""steps":[{{"technique":"{name}""#);
                assert!(line.contains(&step), "{format}: {line}");
            }
        }
    }
}

#[test]
fn a_table_keeps_the_game_of_a_position_for_practice() {
    let read = |text: &str| {
        let records = ninefold::text::read(text, &Default::default());
        Vec::from_iter(records.map(|it| it.unwrap().position))
    };
    for name in ["hidden-single", "skyscraper", "avoidable-rectangle-1"] {
        let made = |format: &str| {
            generate(&format!("-n 2 --seed 1 --needs {name} --practice --format {format}")).out
        };
        let lines = read(&made("line"));
        for table in ["csv", "json"].map(|format| read(&made(format))) {
            let parts =
                |it: &ninefold::Position| (it.givens().clone(), it.digits(), it.candidates());
            assert!(
                table.len() == 2 && table.iter().map(parts).eq(lines.iter().map(parts)),
                "{name}"
            );
        }
    }
}

#[test]
fn full_grids_have_no_rating() {
    let run = generate("--full --symbols WORD --seed 1 --format csv");
    let fields: Vec<&str> = run.lines()[1].split(',').collect();
    assert_eq!(run.lines()[0], "puzzle,solution,givens,rating,level");
    assert_eq!((fields[0].matches('W').count(), &fields[1..]), (4, &[fields[0], "16", "", ""][..]));
}

#[test]
fn an_impossible_request_is_refused() {
    let cases = [
        ("--givens 16", "at least 17 givens"),
        ("--difficulty easy --needs x-wing", "x-wing is at least 3.2"),
        ("--practice", "--needs"),
        ("--needs avoidable-rectangle-1 --practice --format marks", "needs entries"),
        ("--needs avoidable-rectangle-2 --practice --size 8", "needs entries"),
        ("--needs x-wing --only pointing,claiming", "not among the known techniques"),
        ("--rating 8-7", "from low to high"),
        ("--start 18446744073709551615 -n 2", "the last index"),
    ];
    for (options, cause) in cases {
        let run = generate(options);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_rare_request_keeps_what_it_found_even_in_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let args: Vec<_> =
        "generate -n 9999 --seed 13 --givens 22 --tries 90 -o found.txt".split(' ').collect();
    let run = ninefold_in(folder.path(), &args, "");
    let found = fs::read_to_string(folder.path().join("found.txt")).unwrap();
    let count = found.lines().count();
    assert!(count > 0 && run.status == 1);
    assert!(run.err.contains(&format!("found {count} of 9999, then gave up after 90 tries")));
    assert_eq!(found, generate(&format!("-n {count} --seed 13 --givens 22")).out);
}

#[test]
fn a_variant_keeps_its_rules_in_every_format_and_is_minimized_with_them() {
    let made = |format: &str| {
        generate(&format!("--variant killer,jigsaw --size 5 -n 2 --seed 1 --format {format}")).out
    };
    let lines = made("line");
    let (solved, least) = (ninefold(&["solve"], &lines), ninefold(&["minimize"], &lines));
    for format in ["csv", "json", "fpuzzles", "link"] {
        assert_eq!(ninefold(&["solve"], made(format)), solved, "{format}");
    }
    assert!(solved.status == 0 && least.status == 0 && least.out.len() < lines.len(), "{least:?}");
    assert_eq!(ninefold(&["solve"], &least.out), solved);
}

#[test]
fn rules_that_it_cannot_honour_are_refused() {
    for (options, cause) in [
        ("--rules diagonal", "--variant"),
        ("--variant spiral", "choose from killer, jigsaw"),
        ("--variant killer --needs x-wing", "`needs` is for plain Sudoku"),
    ] {
        let run = generate(options);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}
