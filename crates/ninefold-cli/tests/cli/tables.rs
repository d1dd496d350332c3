//! What is written in CSV, JSON and spreadsheets, and how unusual boxes travel.

use std::io::{Cursor, Read};

use serde_json::{Value, json};

use crate::support::{INKALA, INKALA_SOLVED, command, ninefold, ninefold_in};

#[test]
fn csv_has_plain_grids_and_keeps_every_other_field() {
    let rows = ["007,P,=1+1,\"a,\"\"b\"\"\nc\",e, sp ", "1e5,P,x,@y,+1,-2,EXTRA,,MORE", "3,P,only"];
    let input = format!("id,puzzle,note,note,,x\n{}\n", rows.join("\n")).replace('P', INKALA);
    let expected = "id,puzzle,note,note,,x,solution,verdict\n\
        007,P,=1+1,\"a,\"\"b\"\"\nc\",e, sp ,S,unique\n\
        1e5,P,x,@y,+1,-2,S,unique,EXTRA,,MORE\n\
        3,P,only,,,,S,unique\n";
    let run = ninefold(&["solve", "--format", "csv"], &input);
    assert_eq!(run.out, expected.replace('P', INKALA).replace('S', INKALA_SOLVED));

    let run = ninefold(&["convert", "--format", "json"], &input);
    let second: Value = serde_json::from_str(run.lines()[1]).unwrap();
    assert_eq!([&second["note"], &second["note_2"], &second["column7"]], ["x", "@y", "EXTRA"]);

    let table = format!("puzzle,solution\n{INKALA},{INKALA_SOLVED}\n");
    assert_eq!(ninefold(&["convert", "--format", "csv"], &table).out, table);
}

#[test]
fn text_from_json_never_becomes_a_formula() {
    let input = json!({"=name": "=1+1", "a": "@x", "b": -2, "c": "-2+3", "puzzle": INKALA});
    let run = ninefold(&["convert", "--format", "csv"], input.to_string());
    assert_eq!(run.out, format!("'=name,a,b,c,puzzle\n'=1+1,'@x,-2,'-2+3,{INKALA}\n"));
}

/// The XML of the first sheet.
fn sheet(file: &[u8]) -> String {
    let (mut archive, mut xml) = (zip::ZipArchive::new(Cursor::new(file)).unwrap(), String::new());
    archive.by_name("xl/worksheets/sheet1.xml").unwrap().read_to_string(&mut xml).unwrap();
    xml
}

#[test]
fn a_spreadsheet_has_grids_as_text_and_no_formula() {
    let folder = tempfile::tempdir().unwrap();
    let input = format!("id,puzzle,solution,note\n007,{INKALA},{INKALA_SOLVED},=1+1\n");
    std::fs::write(folder.path().join("in.csv"), input).unwrap();
    assert_eq!(ninefold_in(folder.path(), &["count", "in.csv", "-o", "out.XLSX"], "").status, 0);
    let file = std::fs::read(folder.path().join("out.XLSX")).unwrap();
    let xml = sheet(&file);
    for text in ["007", INKALA, INKALA_SOLVED, "=1+1"] {
        assert!(xml.contains(&format!("<t>{text}</t>")), "{text} in {xml}");
    }
    assert!(xml.contains("<c r=\"E2\"><v>1</v>") && !xml.contains("<f>"), "{xml}");

    let piped =
        command().args(["count", "in.csv", "--format", "xlsx"]).current_dir(&folder).output();
    assert!(piped.unwrap().stdout == file, "a file depends on its rows alone");
}

#[test]
fn what_no_sheet_can_hold_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let long = format!("puzzle,note\n{INKALA},{}\n", "x".repeat(40_000));
    for (args, input, cause) in [
        (&["generate", "-n", "1048576", "-o", "out.xlsx"][..], "", "at most 1,048,575 rows"),
        (&["convert", "-o", "out.xlsx"], &long, "row 2 has a field of more than"),
    ] {
        let run = ninefold_in(folder.path(), args, input);
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
        assert!(!folder.path().join("out.xlsx").exists());
    }
    let mut sheet = ninefold::text::Sheet::new().unwrap();
    assert!(sheet.push(&b"\n".repeat(1 << 20)).is_ok());
    assert!(sheet.push(b"1\n").is_err());
}

#[test]
fn a_list_with_some_labels_does_not_become_a_ragged_table() {
    let run = ninefold(&["convert", "--format", "csv"], format!("{INKALA}\n{INKALA}\tlabel\n"));
    assert_eq!(run.out, format!("puzzle\n{INKALA}\n{INKALA}\n"));
}

#[test]
fn every_format_carries_unusual_boxes() {
    let generate = ["generate", "--size", "3x2", "-n", "8", "--seed", "1"];
    let puzzles = ninefold(&generate, "").out;
    for line in ["generate", "convert", "shuffle --seed 1", "minimize", "canon", "dedup", "rate"] {
        let write = |format| {
            let mut args: Vec<_> = line.split(' ').chain(["--format", format]).collect();
            if line == "generate" {
                args.extend(&generate[1..]);
            }
            ninefold(&args, &puzzles).out
        };
        for format in ["line", "grid", "csv", "json"] {
            let text = write(format);
            let (told, untold) = (&["solve", "--size", "3x2"], &["solve"]);
            let run = ninefold(untold, &text);
            assert_eq!((run.status, run.lines().len()), (0, 8), "{line} as {format}: {text}");
            assert_eq!(run, ninefold(told, &text), "{line} as {format}");
        }
    }
    let solutions = ninefold(&["solve"], &puzzles).out;
    assert_eq!(ninefold(&["solve"], &solutions).out, solutions);

    let folder = tempfile::tempdir().unwrap();
    let mixed = format!("{INKALA}\n{puzzles}");
    for name in ["mixed.csv", "mixed.xlsx"] {
        ninefold_in(folder.path(), &["convert", "-o", name], &mixed);
        assert_eq!(ninefold_in(folder.path(), &["convert", name], "").out, mixed, "{name}");
    }
}

#[test]
fn merged_tables_keep_unusual_boxes() {
    let (folder, tall) = (tempfile::tempdir().unwrap(), "....14...3.5.5.....32..11......6....");
    std::fs::write(folder.path().join("a.csv"), "id,puzzle\n1,1..4.4..2.4....1\n").unwrap();
    let other = format!("id,puzzle,size\n2,{tall},3x2\n");
    let run = crate::support::ninefold_in(
        folder.path(),
        &["convert", "a.csv", "-", "--format", "csv"],
        other,
    );
    assert_eq!((run.lines()[2], &*run.err), (&*format!("2,{tall} size=3x2"), ""));
}

#[test]
fn no_file_gets_a_misleading_name_or_is_replaced_by_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| {
        crate::support::ninefold_in(folder.path(), &Vec::from_iter(line.split(' ')), "")
    };
    for name in ["x.csv.gz", "x.XLS", "x.parquet", "x.pdf"] {
        assert_eq!(run(&format!("generate -o {name}")).status, 2);
        assert!(!folder.path().join(name).exists());
    }
    std::fs::write(folder.path().join("keep.csv"), "old").unwrap();
    assert_eq!(run("generate --seed 1 --givens 18 --tries 2 -o keep.csv").status, 1);
    assert_eq!(std::fs::read(folder.path().join("keep.csv")).unwrap(), b"old");
}

fn game(entries: &str) -> String {
    format!(r#"{{"givens":[1,0,0,4,0,4,0,0,2,0,4,0,0,0,0,1],"entries":{entries}}}"#) + "\n"
}

#[test]
fn entries_are_kept_in_any_row() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.txt"), "1234341221434321\n".repeat(2)).unwrap();
    let games = game("null") + &game("[0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0]");
    let table = "givens,entries\n1..4.4..2.4....1,\n1..4.4..2.4....1,.3..............\n";
    for line in ["solve --format csv", "check --answer a.txt --format csv"] {
        for (input, kept) in [(&*games, r#""entries"":[0,2,0"#), (table, ",.3..............,")] {
            let run = ninefold_in(folder.path(), &Vec::from_iter(line.split(' ')), input);
            assert!(run.status == 0 && run.lines()[2].contains(kept), "{run:?}");
        }
    }
}

#[test]
fn a_game_is_kept_or_its_loss_is_told() {
    let game = game("[0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0]");
    let csv = ninefold(&["convert", "--format", "csv"], &game);
    assert!(csv.out.contains("saved_game") && csv.err.is_empty(), "{csv:?}");
    let line = ninefold(&["convert"], &csv.out);
    let late = ninefold(&["convert", "--format", "csv"], format!("{INKALA}\n{game}"));
    let solved = ninefold(&["solve", "--format", "csv"], format!("{INKALA}\n{game}"));
    for run in [line, late, solved] {
        assert!(run.status == 0 && run.err.contains("entries are left out"), "{run:?}");
    }
}

#[test]
fn a_field_that_is_not_what_it_seems_gets_a_remark() {
    let through = |first: &str, then: &[&str]| {
        ninefold(then, ninefold(&[first, "--format", "json", "12.4.4..2.4....1"], "").out)
    };
    let minimized = through("minimize", &["convert"]);
    assert!(minimized.status == 0 && minimized.err.contains("before minimizing"), "{minimized:?}");
    assert_eq!(through("minimize", &["convert", "--format", "csv"]).err, "");
    let shuffle = ["shuffle", "--seed", "1", "--format", "json"];
    assert!(through("explain", &shuffle).err.contains("names cells"));
    assert_eq!(through("solve", &shuffle).err, "");
}

#[test]
fn a_workbook_keeps_its_rows_and_its_texts() {
    let folder = tempfile::tempdir().unwrap();
    let rows = [
        json!({"id": "12", "note": "one\ntwo\nthree", "page": 12, "puzzle": INKALA}),
        json!({"id": "13", "note": "", "page": 13, "puzzle": "1..............."}),
    ];
    let input = rows.each_ref().map(Value::to_string).join("\n");
    assert_eq!(ninefold_in(folder.path(), &["convert", "-o", "a.xlsx"], input).status, 0);
    let back = ninefold_in(folder.path(), &["convert", "a.xlsx", "--format", "json"], "");
    assert_eq!(serde_json::from_str::<Value>(back.lines()[0]).unwrap(), rows[0]);
    let solved = ninefold_in(folder.path(), &["solve", "a.xlsx"], "");
    assert!(solved.err.starts_with("a.xlsx:3: more than one"), "{solved:?}");
}

#[test]
fn a_book_names_the_sheet_of_a_fault() {
    let folder = tempfile::tempdir().unwrap();
    let sheets = include_bytes!("../samples/packed/sheets.xlsx");
    std::fs::write(folder.path().join("a.xlsx"), sheets).unwrap();
    let description = "title = 'T'\n[[chapter]]\nheading = 'C'\nfiles = ['a.xlsx']\n";
    std::fs::write(folder.path().join("b.toml"), description).unwrap();
    let run = ninefold_in(folder.path(), &["book", "b.toml", "-o", "b.pdf"], "");
    assert!(run.status == 2 && run.err.contains("a.xlsx[list]:2: the digits"), "{run:?}");
}
