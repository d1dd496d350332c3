//! `ninefold dedup`.

use std::fs;

use crate::support::{INKALA, ninefold, ninefold_in};

fn puzzles(start: &str) -> String {
    ninefold(&["generate", "-n", "300", "--seed", "1", "--start", start], "").out
}

#[test]
fn the_first_of_each_class_is_kept_as_it_was() {
    let first = puzzles("0");
    let input = first.clone() + &ninefold(&["shuffle", "-n", "3"], &first).out;
    for threads in ["1", "16"] {
        let run = ninefold(&["dedup", "--threads", threads], &input);
        assert_eq!((run.status, &run.out), (0, &first));
    }
}

#[test]
fn excluded_puzzles_are_dropped_in_any_disguise() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("test.txt"), ninefold(&["shuffle"], puzzles("100")).out).unwrap();
    let all = puzzles("0");
    let run = ninefold_in(folder.path(), &["dedup", "--exclude", "test.txt"], &all);
    assert_eq!(run.lines(), all.lines().take(100).collect::<Vec<_>>());
}

#[test]
fn a_damaged_list_of_exclusions_lets_nothing_through() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("test.txt"), format!("{INKALA}\n{}\n", &INKALA[1..])).unwrap();
    let run = ninefold_in(folder.path(), &["dedup", "--exclude", "test.txt"], puzzles("0"));
    assert!(run.status == 2 && run.out.is_empty() && run.err.contains("test.txt:2:"), "{run:?}");
}

#[test]
fn csv_keeps_its_columns() {
    let run =
        ninefold(&["dedup", "--format", "csv"], format!("id,puzzle\n1,{INKALA}\n2,{INKALA}\n"));
    assert_eq!(run.out, format!("id,puzzle\n1,{INKALA}\n"));
}

#[test]
fn a_variant_or_a_large_grid_excludes_nothing() {
    let (folder, all) = (tempfile::tempdir().unwrap(), puzzles("0"));
    let (first, rest) = all.split_once('\n').unwrap();
    let list = format!("{} rules=diagonal\n{}\n{first}\n", &rest[..81], ".".repeat(256));
    fs::write(folder.path().join("test.txt"), list).unwrap();
    let run = ninefold_in(folder.path(), &["dedup", "--exclude", "test.txt"], &all);
    assert_eq!((run.status, &*run.out), (0, rest));
}
