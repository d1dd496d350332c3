//! A puzzle is never solved as a classic one when the text around it says that it is not.

use ninefold::rules::{Form, Rule};
use ninefold::text::{self, Options};

use super::PUZZLE;
use super::roles::assert_records;

#[test]
fn a_map_of_regions_binds_its_puzzle_on_either_side() {
    assert_records(&[
        ("$R\n$P\n", &["jigsaw"]),
        ("$R\n$P\n$R\n$O\n", &["jigsaw"; 2]),
        ("$P\n\n$R\n\n$O\n\n$R\n", &["jigsaw"; 2]),
        ("$O\n\n$R\n$P\n\n$O\n", &["$O", "jigsaw", "$O"]),
        ("Regions:\n$r\n\nGivens:\n$p\n", &["jigsaw"]),
        ("$R $P\n$O", &["jigsaw", "$O"]),
        ("<game><shapes>$R</shapes><start>$P</start></game>", &["jigsaw"]),
        ("[\"$R\", \"$P\"]", &["jigsaw"]),
        ("$R\n", &["jigsaw"]),
    ]);
}

#[test]
fn a_field_binds_the_puzzles_of_its_own_item() {
    assert_records(&[
        ("variant: killer\npuzzle: $P\n", &["killer"]),
        ("cages:\n  - sum: 3\n    cells: [0, 1]\npuzzle: $P\n", &["cages"]),
        ("- puzzle: $O\n- diagonal: true\n  puzzle: $P\n- puzzle: $O", &["$O", "diagonal", "$O"]),
        ("- puzzle: $P\n  tags:\n    - new\n  type: arrow\n- puzzle: $O\n", &["arrow", "$O"]),
        ("a:\n  grid: $P\n  thermos:\n    - r1c1\nb:\n  grid: $O\n", &["thermos", "$O"]),
        ("type: windoku\nlist:\n- id: 1\n  grid: $P\n", &["windoku"]),
        ("cages: []\nantiknight: false\nsymmetry: diagonal\npuzzle: $P\n", &["$P"]),
        ("<sudoku><type>killer</type><grid>$P</grid></sudoku>", &["killer"]),
        ("<all><a><d>$P</d><type>arrow</type></a><a><d>$O</d></a></all>", &["arrow", "$O"]),
        ("<all><g><d>$O</d></g><g><type>arrow</type><d>$P</d></g></all>", &["$O", "arrow"]),
        ("<all><type>killer</type><g><d>$P</d></g><g><d>$O</d></g></all>", &["killer"; 2]),
        ("<g><diagonal>false</diagonal><symmetry>diagonal</symmetry><d>$P</d></g>", &["$P"]),
        (r#"{"puzzle": "$P", "minimum": true, "maximum": 30, "even": false}"#, &["$P"]),
        (r#"{"puzzle": "$P", "minimum": [{"cell": "R1C1"}]}"#, &["minimum"]),
    ]);
}

#[test]
fn prose_binds_the_grids_beside_it() {
    assert_records(&[
        ("Stuck on this Killer Sudoku:\n\n$p\n", &["killer sudoku"]),
        ("$p\n\nBoth diagonals hold 1 to 9 as well.\n", &["both diagonals"]),
        ("$O\nNow an anti-knight one:\n$P\n\n$O\n", &["$O", "antiknight", "$O"]),
        ("# Sudoku X\n$P\n$O\n$P\n$O\nNormal ones\n$O", &["sudoku x", "x", "x", "x", "$O"]),
        ("$P\nThis is a killer.\n\n$O\n", &["killer", "$O"]),
        ("$O 1\n$O 2\n$P jigsaw\n$O 4\n$O 5", &["$O", "$O", "jigsaw", "$O", "$O"]),
        ("puzzle,note\n$O,a\n$O,b\n$P,an arrow sudoku\n$O,c", &["$O", "$O", "arrow", "$O"]),
        (r#"{"prompt": "Solve this diagonal Sudoku: $P"}"#, &["diagonal"]),
        ("<h1>Killer Sudoku</h1><pre>$p</pre>", &["killer"]),
        ("<a href='killer.html'>Killer Sudoku</a><pre>$p</pre>", &["$P"]),
        ("Not a killer sudoku, but it needs a Sudoku X-Wing:\n$p", &["$P"]),
        ("$P Killer Application\n$O diagonal\nThe arrow marks r1c3.", &["$P", "$O"]),
        ("Skyscraper\n$P\nFill the main diagonal boxes first", &["$P"]),
        (r#"{"max_sudoku": "$P", "reply": "Is it a jigsaw sudoku?"}"#, &["$P"]),
        ("Symmetric about the main diagonal\n$P", &["$P"]),
        (&format!("To do: jigsaw\n{}$P", "\nMore words\n".repeat(5)), &["$P"]),
    ]);
}

/// How many constraints each record has under these added rules, unless it is refused.
fn constraints(input: &str, rules: &str) -> Vec<Option<usize>> {
    let options = Options { rules: rules.parse().unwrap(), ..Options::default() };
    let input = input.replace("$P", PUZZLE);
    let records = text::read(&input, &options);
    records.map(|it| Some(it.ok()?.position.rules().constraints().len())).collect()
}

#[test]
fn a_rule_that_is_applied_hides_no_other() {
    for (input, rules) in [
        ("Diagonal sudoku with cages\n$P\n", "diagonal"),
        ("puzzle,variant\n$P,diagonal thermo\n", "diagonal"),
        ("<g diagonal='true' cages='a b'>$P</g>", "diagonal"),
        ("puzzle,rules,cages\n$P,diagonal,AAB:12\n", ""),
        ("puzzle,rules,variant\n$P,diagonal,killer\n", ""),
        ("puzzle,rules,variant\n$P,classic,killer\n", ""),
        (r#"{"rules": "no-boxes", "puzzles": [{"puzzle": "$P"}]}"#, ""),
    ] {
        assert_eq!(constraints(input, rules), [None], "{input}");
    }
    let described = "Anti-knight: cells a knight's move apart differ\n$P\n";
    assert_eq!(constraints(described, "antiknight"), [Some(1)]);
    assert_eq!(constraints("puzzle,rules,type,diagonal\n$P,diagonal,diagonal,1", ""), [Some(2)]);
}

#[test]
fn rules_after_the_cells_hold_among_other_fields() {
    for input in [
        "7\t$P rules=negative-xv",
        "7,\"$P rules=negative-xv\",easy",
        "$P rules=negative-xv\t-\t-\t-\teasy",
        "solve('$P', rules='negative-xv')",
    ] {
        assert_eq!(constraints(input, ""), [Some(1)], "{input}");
    }
}

/// Searching each level twice would take 2^30 steps.
#[test]
fn nested_rules_are_searched_once() {
    let input = format!("{}[1]{}", r#"{"size":"2x2","cages":"#.repeat(30), "}".repeat(30));
    for shape in [None, "2x2".parse().ok()] {
        let error = text::read_one(&input, &Options { shape, ..Options::default() }).unwrap_err();
        assert!(error.to_string().contains("cages"), "{error}");
    }
}

#[test]
fn rules_that_are_applied_are_not_refused() {
    assert_eq!(constraints("Sudoku X\n$P\n$P\n$P\n", "diagonal"), [Some(2); 3]);
    assert_eq!(constraints("Killer sudoku\n$P\n", "diagonal"), [None]);
    assert_eq!(constraints("$P\n$P\n$P rules=antiking\n$P\n", ""), [0, 0, 1, 0].map(Some));
    let table = "puzzle,rules,title\n$P,,a\n$P,,b\n$P,diagonal,A diagonal sudoku\n$P,,c\n";
    assert_eq!(constraints(table, ""), [0, 0, 2, 0].map(Some));
    assert_eq!(constraints(r#"{"puzzle":"$P","rules":"diagonal","cages":[[0,1]]}"#, ""), [None]);
    let items = ".Cage~3~R1C1~R1C2\n.AntiKnight\n\n.Cage~4~R1C1~R1C2\n$P\n";
    assert_eq!(constraints(items, ""), [2, 1, 0].map(Some));
    assert_eq!(
        constraints(r#"{"a":"$P","from":"https://sudokupad.app/abcdefghij"}"#, ""),
        [Some(0)]
    );
}

#[test]
fn only_a_name_for_classic_leaves_a_puzzle_classic() {
    for name in ["hyper", "x", "consecutive", "Fortress sudoku", "classic", "Standard 9x9"] {
        let is_classic = name == "classic" || name.starts_with("Standard");
        for field in ["variant", "rules", "ruleset"] {
            for input in [
                format!("puzzle,{field}\n$P,{name}"),
                format!(r#"{{"puzzle": "$P", "{field}": "{name}"}}"#),
                format!("{field}: {name}\npuzzle: $P"),
                format!("<game {field}='{name}' data='$P'/>"),
            ] {
                assert_eq!(constraints(&input, ""), [is_classic.then_some(0)], "{input}");
            }
        }
    }
    assert_eq!(constraints("puzzle,type\n$P,easy\n$P,hyper", ""), [Some(0), None]);
    assert_eq!(constraints("puzzle,variant\n$P,x\n$P,Sudoku X", "diagonal"), [Some(2); 2]);
}

#[test]
fn rules_follow_the_cells_after_any_delimiter() {
    for delimiter in [" ", "\t", ",", ";", "|", ", "] {
        let line = format!("{PUZZLE}{delimiter}rules=no-boxes\n");
        let input = format!("{PUZZLE}\n{PUZZLE}\n{line}{line}");
        let records = text::read(&input, &Options::default());
        let boxes: Vec<_> = records.map(|it| it.unwrap().position.rules().has_boxes()).collect();
        assert_eq!(boxes, [true, true, false, false], "{line}");
    }
}

#[test]
fn a_further_rule_beside_a_variant_does_not_vanish() {
    let json = r#"{"puzzle": "$P", "rules": [{"rule": "antiknight"}], "#;
    assert_eq!(constraints(&format!(r#"{json}"cages": "AAB:12"}}"#), ""), [None]);
    for (input, remark) in [
        ("Thermo sudoku\n$P rules=diagonal", Some("thermo")),
        ("Diagonal sudoku with cages\n$P rules=diagonal", Some("cages")),
        ("Killer sudoku with a thermo\n.Cage~3~R1C1~R1C2", Some("thermo")),
        (&format!(r#"{json}"variant": "hyper"}}"#), Some("hyper")),
        ("puzzle,rules\n$P,Digits in grey cells are odd", Some("a rules text")),
        (&format!(r#"{json}"variant": "Anti-knight"}}"#), None),
        ("Sudoku X, on both diagonals\n$P rules=diagonal", None),
        ("Modular lines\n.Modular~3~R1C1~R1C2", None),
        ("A killer sudoku\n.Cage~3~R1C1~R1C2", None),
        ("$P rules=antiknight,nonconsecutive,windoku", None),
    ] {
        let record = text::read_one(&input.replace("$P", PUZZLE), &Options::default());
        match (record.expect(input).caveat(), remark) {
            (Some(caveat), Some(remark)) => assert!(caveat.contains(remark), "{caveat}"),
            (caveat, remark) => assert_eq!(caveat.as_deref(), remark, "{input}"),
        }
    }
}

#[test]
fn a_bare_name_of_a_rule_in_a_row_is_not_passed_over() {
    for rule in Rule::ALL
        .iter()
        .filter(|it| it.form() == Form::Grid)
        .map(|&it| it.into())
        .chain(["diagonal", "no-boxes"])
    {
        let input = format!("$P\n$P\n$P,19,hard,{rule}\n$P,{rule},hard\n");
        assert_eq!(constraints(&input, ""), [Some(0), Some(0), None, None], "{rule}");
    }
    assert_eq!(constraints("$P,hard,diagonal", "diagonal"), [Some(2)]);
    assert_eq!(constraints("puzzle,symmetry\n$P,diagonal\n$P,diagonal", ""), [Some(0); 2]);
    assert_eq!(constraints("puzzle,rule\n$P,\n$P,diagonal", ""), [Some(0), None]);
    assert_eq!(constraints(r#"{"puzzle": "$P", "rule": "diagonal"}"#, ""), [None]);
}

#[test]
fn our_own_rules_hold_under_any_name() {
    let cage = r#"{"rule":"cage","cells":["r1c1","r1c2"],"value":8}"#;
    let quoted = format!(r#"{{"size":9,"constraints":[{cage}]}}"#).replace('"', "\"\"");
    for (input, expected) in [
        (format!(r#"{{"puzzle":"$P","clues":[{cage}]}}"#), &[1][..]),
        (format!(r#"{{"board":"$P","rules":"diagonal","clues":[{cage}]}}"#), &[3]),
        (r#"{"puzzle":"$P","clues":["antiknight"]}"#.into(), &[1]),
        (r#"{"puzzle":"$P","clues":30}"#.into(), &[0]),
        (r#"{"puzzle":"$P","geo":{"regions":["EU","US"]}}"#.into(), &[0]),
        (r#"{"puzzle":"$P","info":{"constraints":["time<5s"]}}"#.into(), &[0]),
        (format!("puzzle,Règles\n$P,\"{quoted}\"\n$P,\n"), &[1, 0]),
        (format!("puzzle,level\n$P,a\n$P,b\n$P,\"{quoted}\"\n$P,c\n$P,d\n"), &[0, 0, 1, 0, 0]),
        (format!(r#"{{"size":9,"constraints":[{cage}]}}"#), &[1]),
        (format!(r#"[{{"rules":{{"constraints":[{cage}]}}}}, {{"clues":[{cage}]}}]"#), &[1, 1]),
    ] {
        let expected = Vec::from_iter(expected.iter().copied().map(Some));
        assert_eq!(constraints(&input, ""), expected, "{input}");
        let input = input.replace("$P", PUZZLE);
        let records = Vec::from_iter(text::read(&input, &Options::default()).flatten());
        for format in [text::Format::Csv, text::Format::Json] {
            assert_eq!(
                constraints(&text::write(&records, format).unwrap(), ""),
                expected,
                "{input}"
            );
        }
    }
    assert_eq!(constraints(r#"{"puzzle":"$P","clues":[{"type":"cage"}]}"#, ""), [None]);
    assert_eq!(constraints(r#"{"puzzle":"1.2","rules":"diagonal"}"#, ""), [None]);
    let draft = r#"{"rules":{"size":4,"constraints":["diagonal"]}}"#;
    let draft = text::read_one(draft, &Options::default()).unwrap();
    assert_eq!(ninefold::count(&draft.position, 100).found(), 48);
}

#[test]
fn a_note_that_names_a_rule_stops_only_a_puzzle_that_may_need_it() {
    let (note, blank) = ("swap with a jigsaw next month", ".".repeat(81));
    let read = |input: String| text::read_one(&input, &Options::default());
    let caveat = read(format!("puzzle,note\n{PUZZLE},{note}")).unwrap().caveat();
    assert!(caveat.unwrap().contains("a mention of jigsaw"));
    let error = read(format!("puzzle,note\n{blank},{note}")).unwrap_err().to_string();
    assert!(error.contains(&format!("the field \"note\" says \"{note}\"")), "{error}");
    assert_records(&[
        (&format!("puzzle,note,map\n$P,{note},$R"), &["jigsaw regions"]),
        (&format!("puzzle,Règles\n{blank},antiknight\n{blank},diagonal"), &["Règles"; 2]),
        ("day,puzzle\n1,$P\nWeek 2,\n2,$O\nTotal,31", &["$P", "a heading", "$O", "a total"]),
        ("day,puzzle\n1,$P\n# Week 2,\n2,$O\n\"# Total, 31\",\n3,$P", &["$P", "$O", "$P"]),
    ]);
}

#[test]
fn a_bare_name_is_noticed_in_any_row() {
    let rules = ninefold::rules::Rule::ALL.iter().map(|&rule| <&str>::from(rule));
    let names = rules.chain(["diagonal", "No_Boxes", "ANTIKNIGHT"]);
    for name in names.filter(|it| it.parse::<text::GridRules>().is_ok()) {
        for place in 0..5 {
            let names = (0..5).map(|at| if at == place { name } else { "" });
            let solved = ninefold::solve(&PUZZLE.parse::<ninefold::Grid>().unwrap()).unwrap();
            let before = String::from_iter(names.clone().map(|it| format!("{it},{PUZZLE}\n")));
            let csv = String::from_iter(names.clone().map(|it| format!("{PUZZLE},,{it}\n")));
            let object = |it| format!("{{\"puzzle\":\"{PUZZLE}\",\"Règles\":\"{it}\"}}\n");
            for input in [
                format!(
                    "puzzle,solution,Règles\n{}",
                    csv.replacen(",,", &format!(",{solved},"), 1)
                ),
                format!("Règles,puzzle\n{before}"),
                names.map(object).collect(),
            ] {
                let records = text::read(&input, &Options::default());
                let noticed = records.map(|it| !it.is_ok_and(|it| it.caveat().is_none()));
                assert!(noticed.eq((0..5).map(|at| at == place)), "{input}");
            }
        }
    }
}
