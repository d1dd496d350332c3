//! Which grids are puzzles, which belong to one, and which rules are refused.

use std::io::Read;

use ninefold::text::{self, Chunk, Chunks, Options, Reader};

use super::{PUZZLE, SOLUTION, read};

/// Another puzzle, which [`SOLUTION`] does not complete.
const OTHER: &str = crate::reference::INKALA;
const REGIONS: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

/// Writes out `$P`, `$S` and `$O` as lines, `$p`, `$s` and `$r` as blocks, and `$[P]` and `$[S]` as lists.
fn filled(template: &str) -> String {
    let rows = |cells: &str| (0..9).map(|row| cells[9 * row..][..9].to_owned()).collect::<Vec<_>>();
    let list = |cells: &str| {
        let digits = |row: &String| row.chars().map(|it| it.to_digit(10).unwrap_or(0)).collect();
        format!("{:?}", rows(cells).iter().map(digits).collect::<Vec<Vec<u32>>>())
    };
    let mask = PUZZLE.replace(|cell| cell != '.', "1").replace('.', "0");
    let lines = [("$P", PUZZLE), ("$S", SOLUTION), ("$O", OTHER), ("$M", &mask), ("$R", REGIONS)];
    let text = lines.iter().fold(template.to_owned(), |text, (from, to)| text.replace(from, to));
    let text = text.replace("$p", &rows(PUZZLE).join("\n")).replace("$[P]", &list(PUZZLE));
    let text = text.replace("$r", &rows(REGIONS).join("\n"));
    text.replace("$s", &rows(SOLUTION).join("\n")).replace("$[S]", &list(SOLUTION))
}

/// Checks that each text gives these records, where any other word is a part of an error.
#[track_caller]
pub fn assert_records(cases: &[(&str, &[&str])]) {
    let is_wrong = |(_, expected, records): &(_, &[&str], Vec<String>)| {
        let fits = |(record, wanted): (&String, &&str)| record.contains(&filled(wanted));
        records.len() != expected.len() || !records.iter().zip(*expected).all(fits)
    };
    let results = cases.iter().map(|&(text, expected)| (text, expected, read(&filled(text))));
    let wrong: Vec<_> = results.filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn a_full_grid_that_completes_a_puzzle_is_its_solution() {
    let texts = [
        "$P\n$S\n",
        "$p\n\n$s\n",
        "$P\n$s\n",
        "$S,$P",
        "$S $P",
        "a;b\n$S;$P",
        "[\"$P\", \"$S\"]",
        "[$[P], $[S]]",
        r#"{"grid": "$S", "start": "$P"}"#,
        r#"{"$P": "$S"}"#,
        r#"{"messages": [{"content": "Solve $P"}, {"content": "It is $[S]."}]}"#,
        r#"{"input": [{"content": "Solve $[P]"}], "ideal": "$[S]"}"#,
        "{'puzzle': $[P], 'solution': $[S]}",
        "<game><start>$P</start><end>$S</end></game>",
        "<game full='$S' start='$P'/>",
    ];
    for input in texts {
        let record = text::read_one(&filled(input), &Options::default()).expect(input);
        let grids = [Some(record.position.givens()), record.solution.as_ref()];
        assert_eq!(grids.map(|it| it.expect(input).to_string()), [PUZZLE, SOLUTION], "{input}");
    }
}

#[test]
fn solutions_and_masks_are_no_puzzles() {
    assert_records(&[
        ("$P\n$O\nSolutions\n\nNo. 1\n$s\n\nNo. 2\n$s\n", &["$P", "$O"]),
        (r#"{"solutions": ["$S", "$S"], "puzzles": ["$O", "$P"]}"#, &["$O", "$P"]),
        ("Solution:\n$s", &["headed as a solution"]),
        (r#"{"mask": "$M", "cells": "$P"}"#, &["$P"]),
        ("$P\n$M\n$O\n$O\n", &["$P", "$O", "$O"]),
        ("$M", &["mask"]),
        ("puzzle,solution,attempt\n$O,$S,$P", &["$O"]),
        ("a,b\n$S,$P\n$S,n/a\n$S,$P", &["$P", "no puzzle", "$P"]),
        ("id,puzzle,solution\n1,n/a,$S\n2,#N/A,$S", &["`n/a` stands", "`#N/A` stands"]),
        ("id,puzzle\n1,1.00404E+15\n2,\"5,3E+80\"", &["number formatting"; 2]),
    ]);
}

#[test]
fn every_other_grid_is_a_record() {
    assert_records(&[
        ("$O\n$S\n$S\n$S\n$P\n", &["$O", "$S", "$S", "$S", "$P"]),
        ("$P\n$P $O\n$P,$S,$O\n$P\n", &["$P", "$P", "$O", "$P", "$O", "$P"]),
        ("day,easy,hard\n1,$P,\n2,$P,$O\n", &["$P", "$P", "$O"]),
        ("easy,key,hard\n$P,$S,$O\n", &["$P", "$O"]),
        (r#"{"0": "$P", "1": "$O", "source": "https://example.org/all.txt"}"#, &["$P", "$O"]),
        (r#"{"today": "$P", "older": [{"id": 1, "puzzle": "$O"}]}"#, &["$P", "$O"]),
        (r#"{"prompt": "Find the solution:\n$P", "completion": "$S"}"#, &["$P"]),
        (r#"[{"$P": 1.5, "$O": {"rating": 9}}, {"$P": "$S"}]"#, &["$P", "$O", "$P"]),
        ("id,output\n1,$P\n", &["$P"]),
        ("boards = [$[P], $[P]]", &["$P", "$P"]),
        ("puzzle,solution\n$S,$S", &["$S"]),
    ]);
}

#[test]
fn rules_that_cannot_be_applied_are_named() {
    assert_records(&[
        (r#"{"puzzle": "$P", "cages": [{"sum": 3, "cells": [0, 1]}]}"#, &["cages"]),
        (r#"{"cages": [{"sum": 3, "cells": [0, 1]}]}"#, &["cages"]),
        (r#"{"puzzle": "$P", "cages": [], "diagonal": false, "ratio": 0.5}"#, &["$P"]),
        (r#"{"grid": $[P], "diagonal+": true}"#, &["diagonal+"]),
        (r#"{"puzzle": "$P", "variant": "Windoku"}"#, &["windoku"]),
        (r#"{"puzzle": "$P", "layout": "$R"}"#, &["jigsaw"]),
        ("puzzle,shapes\n$P,$R\n$P,$R\n", &["jigsaw"; 2]),
        ("puzzle,variant\n$P,classic\n$P,killer\n", &["$P", "killer"]),
        ("$P\n$P 1.5 $R\n$P\n$R\n$O\n", &["$P", "jigsaw", "jigsaw", "$O"]),
        ("<sudoku><cage sum='3'/><cage sum='4'/><givens>$P</givens></sudoku>", &["cage"]),
        ("<all><game variant='killer' data='$P'/><game data='$O'/></all>", &["killer", "$O"]),
        ("<sudoku type='diagonal'><givens>$P</givens></sudoku>", &["diagonal"]),
        (r#"{"puzzle": "$P", "rules": "Narrow it down.", "diagonal_symmetry": true}"#, &["$P"]),
        ("https://www.sudokuwiki.org/jigsaw.aspx?shape=1&bd=$P", &["jigsaw"]),
        ("3x3k:zzzc,a_b,c3\n9j:zzy1_2_3,ab_c", &["damaged"; 2]),
    ]);
}

#[test]
fn markup_that_is_not_well_formed_hides_no_puzzle() {
    assert_records(&[
        ("<b>Mine</b>\n$P\nrated a < b\n$O\n", &["$P", "$O"]),
        ("<pre>I <3 this\n$P\n</pre><p>$O</p>", &["$P", "$O"]),
        ("<pre>Q & A\n$P\n</pre><p>$O</p>", &["$P", "$O"]),
        ("<pre>Q & A\n$P\nand then; this\n$O</pre>", &["$P", "$O"]),
        ("<all>\n<game data='$P'/>\n<game data='$O", &["$P", "$O"]),
    ]);
    let latin = [b"<pre>R\xe4tsel\n", PUZZLE.as_bytes(), b"\n</pre>"].concat();
    let records = Reader::new(&latin[..], &Options::default());
    let puzzles: Vec<_> = records.map(|it| it.unwrap().position.givens().to_string()).collect();
    assert_eq!(puzzles, [PUZZLE]);
}

#[test]
fn a_state_belongs_to_a_puzzle_on_one_line() {
    let state = filled("$p").replacen('.', "4", 1);
    let input = filled(&format!("$O\n$O\n$P\n[State]\n{state}\n$O\n"));
    let records = text::read(&input, &Options::default()).map(|it| it.unwrap().position);
    let entries: Vec<_> = records.map(|it| it.entries().map(|it| it.given_count())).collect();
    assert_eq!(entries, [None, None, Some(1), None]);
}

#[test]
fn a_pause_answers_a_puzzle_and_loses_nothing_that_follows() {
    let [first, second, third] = ["$P\n", "$S\n$P\n", "[State]\n$s\n"].map(filled);
    let source = first.as_bytes().chain(second.as_bytes()).chain(third.as_bytes());
    let mut chunks = Chunks::new(source, &Options::default()).prompt();
    let (mut chunk, mut counts) = (Chunk::default(), Vec::new());
    while chunks.read(&mut chunk, 10) {
        counts.push((chunk.len(), chunk.record(0).unwrap().position.digits().given_count()));
    }
    assert_eq!((counts, chunks.solutions()), (vec![(1, 30), (1, 30), (1, 81)], 1));
}

#[test]
fn drawn_grids_that_threads_share_keep_their_order_and_their_solutions() {
    let input = filled("$p\n\n$s\n\n$s\n\n$p\n12\n").repeat(400);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let mut records = Vec::new();
    pool.install(|| {
        let mut chunks = Chunks::new(input.as_bytes(), &Options::default());
        let mut chunk = Chunk::default();
        while chunks.read(&mut chunk, 100) {
            records.extend((0..chunk.len()).map(|index| chunk.record(index)));
        }
        assert_eq!(chunks.solutions(), 800);
    });
    assert_eq!(records.len(), 800);
    assert!(text::read(&input, &Options::default()).eq(records));
}

#[test]
fn answers_are_the_last_grid_of_their_column() {
    let cases = [
        ("question,prediction\n$P,$S\n", None, "$S"),
        ("question,answer,prediction\n$O,$S,$P\n", None, "$P"),
        ("a,b,c\n$O,$S,$P\n", Some("B"), "$S"),
        ("id,reply\n1,\"Given\n$p\nI get\n<answer>\n$s\n</answer>\"\n", None, "$S"),
        (r#"{"puzzle": "$P", "mine": "From $P, \\boxed{$[S]}"}"#, Some("mine"), "$S"),
        ("question,prediction\n$P,I give up\n", None, "line 2: no answer found"),
        ("question,answer,mine\n$P,$S,$O\n", None, r#"may be in "answer" or "mine""#),
        ("question,answer,pred\n$P,$S,$O\n", None, "$O"),
        ("question,answer,model_output\n$P,$S,No.\n", None, "--answer-column"),
        ("question,completion_tokens,answer\n$P,12,$S\n", None, "$S"),
        (r#"{"reply": "\n### Final answer: **$S**."}"#, None, "$S"),
        (r#"{"reply": "Maybe $S\n<answer>no solution</answer>"}"#, None, "no answer found"),
        (r#"{"reply": "<answer>$P</answer>\nor $S"}"#, None, "$P"),
        ("question,prediction\n$P,$S\n$P,$S", Some("guess"), "no column or member called"),
        ("$S\n", Some("guess"), "no column or member called"),
    ];
    for (input, column, expected) in cases {
        let text = filled(input);
        let answers = Reader::new(text.as_bytes(), &Options::default()).answers(column);
        let shown = |record: text::Record| record.position.givens().to_string();
        let answers: Vec<_> =
            answers.map(|it| it.map_or_else(|it| it.to_string(), shown)).collect();
        assert!(
            answers.len() == 1 && answers[0].contains(&filled(expected)),
            "{input}: {answers:?}"
        );
    }
}

#[test]
fn the_column_of_the_answers_is_chosen_once() {
    let [both, truth] = [r#"{"answer": "$S", "prediction": "$O"}"#, r#"{"answer": "$S"}"#];
    let outcomes = |rows: &[&str], column| {
        let text = filled(&rows.join("\n"));
        let answers = Reader::new(text.as_bytes(), &Options::default()).answers(column);
        answers.map(|it| it.map(|_| ()).map_err(|it| it.is_fatal())).collect::<Vec<_>>()
    };
    assert_eq!(outcomes(&[both, truth, both], None), [Ok(()), Err(false), Ok(())]);
    assert_eq!(outcomes(&[truth, both, both], None), [Ok(()), Err(true)]);
    assert_eq!(outcomes(&[truth, both], Some("prediction")), [Err(false), Ok(())]);
    assert_eq!(outcomes(&[both], Some("predicton")), [Err(false), Err(true)]);
}

#[test]
fn punctuation_round_a_grid_is_not_a_cell() {
    let zeros = PUZZLE.replace('.', "0");
    assert_records(&[
        ("It is $S.\n**$S**\n_$S_\n$S.\n", &["$S"; 4]),
        ("Try this one: $P.\n**$O**.\n_$O_\nhttps://x.org/$O.html", &["$P", "$O", "$O", "$O"]),
        (&format!("Or this...{zeros}\nhttps://x.org/{zeros}.html"), &["$P"; 2]),
        ("So **1234341221434321**.", &["1234341221434321"]),
        ("$P.\neasy $P.\n$Pa", &["82 cells"; 3]),
    ]);
}

#[test]
fn grids_that_are_passed_over_are_counted() {
    let cases = [("# $O\n$P // was $O\n", 2), (r#"{"board": "$P", "more": ["$O", "$O"]}"#, 2)];
    for (text, count) in cases.map(|(text, count)| (filled(text), count)) {
        let mut chunks = Chunks::new(text.as_bytes(), &Options::default());
        let mut chunk = Chunk::default();
        chunks.read(&mut chunk, 10);
        assert_eq!((chunk.len(), chunks.passed_over()), (1, count), "{text}");
    }
}

#[test]
fn careless_input_gives_its_grids_or_the_true_cause() {
    let spaced = (0..9).map(|row| OTHER[9 * row..][..9].replace('.', " ") + "\n");
    let unclosed = super::rows("", |_, cells| format!("<tr><td>{}", cells.join("<td>")));
    let labelled = super::rows(".", |row, cells| format!("{row} {}", cells[..8].join(" ")));
    assert_records(&[
        ("#,puzzle\n#1,$P\n#2,$O\n", &["$P", "$O"]),
        ("#1 $P\n#$P\n#define HARD \"$O\"\n", &["$P", "$O"]),
        (&format!("$P\n\n{}\n$P", String::from_iter(spaced)), &["$P", "positions are lost", "$P"]),
        (&format!("<table>{unclosed}</table>The end"), &["$P"]),
        (&labelled, &["first column looks like labels"]),
        (&filled("$p").replace("53..7....", "123456789"), &["first row looks like labels"]),
        ("a=$[P]; b=$[P]", &["$P", "$P"]),
        ("3x3#12345", &["random seed"]),
        ("id,note,puzzle\n1,\"5 inch,$P\n2,ok,$O\n", &["never closed", "$O"]),
        ("puzzle,cages\n$P,8:r1c1 r1c2\n$O,\n", &["cages", "$O"]),
        ("- puzzle: $P\n- puzzle: $O\n  cages:\n   - sum: 9\n", &["$P", "cages"]),
    ]);
}

#[test]
fn a_reply_gives_the_grid_of_its_answer() {
    let array = filled("$s").replace("", " & ").replace("& \n &", "\\\\");
    let array = array.trim_matches([' ', '&']);
    let latex =
        format!("$P\n$$\\boxed{{\\begin{{array}}{{ccc|ccc|ccc}} {array} \\end{{array}}}}$$");
    let checked = "$s\n\n".to_owned() + &"Column 1: 5 6 1 8 4 7 9 2 3\n".repeat(9);
    let replies = [
        "$S",
        "### Final answer: $S",
        "\\boxed{$S}, not $O",
        &checked,
        "<think>$P</think><answer>$S</answer> for $P",
        "$p\n\n<answer>$s</answer>",
        "For $[P] I get \\boxed{$[S]}.",
        "$p\nSolution:\n\\boxed{$s}",
        &latex,
    ];
    for reply in replies {
        let grids = text::read_reply(&filled(reply), &Options::default()).into_iter();
        let grids: Vec<_> =
            grids.map(|it| it.expect(reply).position.givens().to_string()).collect();
        assert_eq!(grids, [SOLUTION], "{reply}");
    }
}

#[test]
fn what_stands_beside_a_grid_is_no_error() {
    assert_records(&[
        ("03.05.2024:\n$p\n2024-05-04 10:30\n$p\n4/5/2024\n", &["$P", "$P"]),
        ("[A1,A2,A3,A4,A5,A6,A7,A8,A9],\n[B1,B2,B3,B4,B5,B6,B7,B8,B9],\n$p", &["$P"]),
        ("$p\n\nSeconds\n0.025194950363381485\nIterations: 1234567890\n", &["$P"]),
        ("class A\n{\n  \"name\": x\n}\nstring p = \"$P\";\n{\n}\n", &["$P"]),
        ("int a;\nstring p = \"$P\";\nint b;\n", &["$P"]),
        (r#"{"0": "$P", "from": "https://norway.org/easy50.txt"}"#, &["$P"]),
        ("for n in [1, 2, 3, 4, 5, 6, 7, 8, 9]:\n    print(n)\n$p", &["$P"]),
    ]);
}

#[test]
fn a_full_grid_in_a_lone_column_of_puzzles_is_a_record() {
    let count = |template| text::read(&filled(template), &Options::default()).flatten().count();
    assert_eq!(count("puzzle\n$P\n$S\n$P\n$S\n"), 4);
    assert_eq!(count("quizzes\n$P\n$S\n"), 2);
    assert_eq!(count("Puzzle\n$P\n$S\n"), 1);
    assert_eq!(count("puzzle\n$P\nsolution\n$S\n"), 1);
    assert_eq!(count("$P\n$S\n"), 1);
}

#[test]
fn a_lone_column_of_puzzles_loses_no_row() {
    assert_records(&[
        ("puzzle\n$P\nTODO\n# later\n$O\n", &["$P", "no puzzle", "$O"]),
        ("puzzle\nTODO\n$P\n\"\"\n", &["no puzzle", "$P", "no puzzle"]),
        ("puzzle\n1..4.4..2.4....1\nTODO\n", &["1..4", "no puzzle"]),
        ("puzzle\n1..4.4..2.4....1\n1234341221434321\n", &["1..4", "1234"]),
        ("puzzle\n$p\nFrom the paper\n", &["$P"]),
    ]);
}

#[test]
fn each_reply_keeps_its_place_whatever_the_first_holds() {
    let thought = "<think>$P\nno</think><answer>$S</answer>";
    for (input, column, expected) in [
        ("id,response\n0,I cannot.\n1,$S\n".into(), None, &[false, true][..]),
        ("id,gpt-4\n0,\n1,$S\n".into(), None, &[false, true]),
        (",gpt\n0,No idea\n1,$S\n".into(), Some("gpt"), &[false, true]),
        (format!("response\n\"{thought}\"\nNo.\n\"\"\n$S\n"), None, &[true, false, false, true]),
        ("GPT\nNo.\n$S\n".into(), Some("gpt"), &[false, true]),
        ("attempt\n$s\n".into(), None, &[true]),
        (format!(r#"["No.", {thought:?}, null, "$S"]"#), None, &[false, true, false, true]),
    ] {
        let text = filled(&input);
        let answers = Reader::new(text.as_bytes(), &Options::default()).answers(column);
        let are_full = answers.map(|it| it.is_ok_and(|it| it.position.givens().is_full()));
        assert_eq!(are_full.collect::<Vec<_>>(), expected, "{input}");
    }
}

#[test]
fn a_pause_keeps_a_solution_that_starts_like_a_heading() {
    let input = "1..4\n.4..\n2.4.\n...1\n\nSolution\n1234\n3412\n2143\n4321\n";
    let record = Reader::new(input.as_bytes(), &Options::default()).prompt().next();
    assert_eq!(record.unwrap().unwrap().solution.unwrap().to_string(), "1234341221434321");
}
