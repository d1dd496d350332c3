//! Variants on one line: ISS, killers, jigsaws, Solo and SudokuWiki.

use ninefold::Shape;
use ninefold::text::{self, Options};

use super::{clues, error, record};
use crate::text::PUZZLE;

#[test]
fn iss_items_give_their_constraints() {
    for (items, expected) in [
        (".Diagonal~1.StrictKropki", "rising-diagonal; nonconsecutive; negative-ratio"),
        (".GreaterThan~R1C2~R1C1~R2C2", "greater-than r1c2 r1c1; greater-than r1c2 r2c2"),
        (".Quad~r3c3~1~1", "quadruple r3c3 r3c4 r4c3 r4c4 1 1"),
        (".Skyscraper~C2~~3", "skyscraper=3 r4c2 r3c2 r2c2 r1c2"),
        (
            ".LittleKiller~5~R2C4.LittleKiller~6~R4C3",
            "little-killer=5 r2c4 r1c3; little-killer=6 r4c3 r3c4",
        ),
        (".PillArrow~2~R1C2~R1C1~R2C1", "arrow=2 r1c1 r1c2 r2c1"),
        (".SameValues~2~R1C1~R1C2~R3C3~R4C4", "same-digits r1c1 r1c2 r3c3 r4c4"),
        (".Sum~5~R1C1~R3C3", "sum=5 r1c1 r3c3"),
    ] {
        assert_eq!(clues(&format!(".Shape~4x4{items}")), expected);
        let lines = format!(".Shape~4x4{}\n", items.replace('.', "\n."));
        assert_eq!(clues(&lines), expected);
    }
    assert_eq!(
        clues("https://example.org/?q=.Shape%7E16x16.V%7ERaCg%7ERbCg"),
        "xv=5 r10c16 r11c16"
    );
    // Only 1 and 2 could lie on this dot as consecutive digits.
    let count = |items: &str| ninefold::count(&record(items).position, 1).found();
    assert_eq!(count(".AntiConsecutive.BlackDot~R1C1~R1C2.~R1C1_1"), 0);
    assert_eq!(
        text::read(".AntiKing.~R1C1_1\n.AntiKing.~R1C1_2\n", &Options::default()).count(),
        2
    );
}

#[test]
fn items_go_on_after_a_long_first_line() {
    let input = format!(".Shape~4x4{}\n{}", ".AntiKing".repeat(500), ".~R1C1_1\n".repeat(500));
    assert_eq!(record(&input).position.givens().to_string(), "1...............");
}

#[test]
fn one_line_killers_agree() {
    // Each row of a box is a cage of 15, but for the first two.
    let sums = |cage: usize| [14, 16].get(cage).copied().unwrap_or(15);
    let long: String = (0..81).map(|at| format!("{}:", 256 * sums(at / 3) + at / 3)).collect();
    let expected = clues(&format!("3x3::k:{long}"));
    assert!(expected.starts_with("cage=14 r1c1 r1c2 r1c3; cage=16 r1c4 r1c5 r1c6; cage=15 r1c7"));
    assert_eq!(clues(&format!(">E<>>G{}", "F<<".repeat(25))), expected);
    let slanting = format!("{}{}", "9".repeat(9), format!("9{}", "`".repeat(8)).repeat(8));
    assert!(clues(&slanting.replacen('9', "j", 1)).starts_with("cage=45 r1c1 r2c2 r3c3"));
    let colours: String = (0..81).map(|at| ["1", "2"][at / 3 % 2]).collect();
    let numbers: String = (0..27).map(|cage| format!("{}0000", sums(cage))).collect();
    assert_eq!(
        clues(&format!("https://example.org/killersudoku.aspx?bd={colours},{numbers}")),
        expected
    );
    assert_eq!(clues(&format!("{colours},{numbers}")), expected);
    assert!(
        clues(&format!("3x3:d:k:{long}")).starts_with("falling-diagonal; rising-diagonal; cage")
    );
}

#[test]
fn one_line_jigsaws_and_solo_ids_agree() {
    let regions = "AAABCABBCCDBCDDD";
    let jigsaw = record(&format!("1..............2{regions}")).position;
    assert!(jigsaw.rules().is_jigsaw());
    assert_eq!(record(&format!("A..............B{regions}")).position, jigsaw);
    // Its walls are as long as a 4x4 grid.
    assert!(clues("2x2k:p,_a_a_a_ca_____b_,3_5a8a7b7_3c7b").starts_with("cage=3 r1c1"));
    for line in [format!("1..............2 {regions}"), "4j:1n2,b__b__bc___c_".into()] {
        let position = record(&line).position;
        assert!(position.givens() == jigsaw.givens());
        assert!(
            Shape::of_variant(4)
                .unwrap()
                .cells()
                .all(|cell| position.rules().peers(cell).eq(jigsaw.rules().peers(cell)))
        );
    }
    assert_eq!(
        clues("2x2xk:p,l____________,10c10c10c10c").split("; ").nth(3),
        Some("cage=10 r2c1 r2c2 r2c3 r2c4")
    );
}

#[test]
fn sudoku_wiki_links_give_their_regions_or_diagonals() {
    let digits = PUZZLE.replace('.', "0");
    let packed: String = digits.chars().flat_map(|digit| ['0', digit]).collect();
    let mut labels: Vec<_> = (0..81).map(|at| (1 + at / 27 * 3 + at % 9 / 3).to_string()).collect();
    labels.swap(2, 21);
    for (jigsaw, crossed) in
        [(digits.clone(), digits), (format!("J9B{packed}"), format!("X9B{packed}"))]
    {
        let link = format!("sudokuwiki.org/jigsaw.aspx?bd={jigsaw}&jigmap={}", labels.concat());
        let position = record(&link).position;
        assert!(position.rules().is_jigsaw());
        assert_eq!(position.givens().to_string(), PUZZLE);
        let link = format!("sudokuwiki.org/SudokuX.aspx?bd={crossed}");
        assert_eq!(clues(&link), "falling-diagonal; rising-diagonal");
    }
}

#[test]
fn a_second_killer_on_a_line_does_not_vanish() {
    let killer = format!("3x3::k:{}", "0:".repeat(81));
    assert!(error(&format!("{killer} {killer}")).contains("several killers"));
}

#[test]
fn a_puzzle_beside_a_link_does_not_vanish() {
    let iss = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Cage~3~R1C1~R1C2";
    let wiki = format!("sudokuwiki.org/SudokuX.aspx?bd={}", PUZZLE.replace('.', "0"));
    for link in [iss, &wiki] {
        for other in [iss, &wiki, PUZZLE] {
            for line in [format!("{link} {other}"), format!("{other},{link}")] {
                assert!(error(&line).contains("a line of its own"), "{line}");
            }
        }
    }
}

#[test]
fn a_puzzle_beside_an_id_or_after_rules_does_not_vanish() {
    let (puzzle, killer) = (PUZZLE, format!("3x3::k:{}", "0:".repeat(81)));
    for line in [
        format!("{killer} {puzzle}"),
        format!("{puzzle} {killer}"),
        format!("{puzzle} 4j:1n2,b__b__bc___c_"),
        format!("{puzzle} rules=diagonal\t{puzzle}"),
    ] {
        assert!(error(&line).contains("a line of its own"), "{line}");
    }
}

#[test]
fn an_iss_draft_runs_to_an_empty_line() {
    let whole = record(".Shape~4x4.~R1C1_1.Cage~7~R1C1~R1C2.AntiKing").position;
    for draft in [
        "Shape~4x4\n~R1C1_1\nCage~7~R1C1~R1C2\nAntiKing\n",
        ".Shape~4x4\n# A thermo?\n.~R1C1_1 # sure.\n//.X~R1C1~R1C2\n.Cage~7~R1C1~R1C2\n.AntiKing",
    ] {
        assert_eq!(record(draft).position, whole, "{draft}");
    }
    for clue in [".Cage~7~R5C1~R1C2", ".Regex~1~R1C1", "Regex~1~R1C1", ".Cage~7~R1C1~R1C1"] {
        let error = error(&format!(".Shape~4x4\n.~R1C1_1\n# Clues\n{clue}\n.AntiKing\n.~R2C2_2"));
        assert!(error.starts_with("line 4: "), "{error}");
    }
}

#[test]
fn a_rule_named_after_an_iss_puzzle_may_be_that_of_the_next_grid() {
    let (items, grid) = (".Shape~4x4.~R1C1_1.Cage~7~R1C1~R1C2", "1..4.4..2.4....1");
    for name in ["# anti-knight", "Windoku"] {
        let input = format!("{items}\n{name}\n{grid}\n");
        let outcomes = Vec::from_iter(text::read(&input, &Options::default()));
        assert_eq!(outcomes[0].as_ref().unwrap().position, record(items).position, "{name}");
        assert!(outcomes.len() == 2 && outcomes[1].is_err(), "{name}: {outcomes:?}");
    }
}
