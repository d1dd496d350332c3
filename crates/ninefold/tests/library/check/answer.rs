//! Marking attempts.

use fastrand::Rng;
use ninefold::check::{self, Mismatch, Outcome, Tally};
use ninefold::text::Reader;
use ninefold::{Batch, Cell, Digit, Grid, Position, Shape, Watch};

use crate::reference::{self, INKALA, grid};

#[test]
fn finds_the_fewest_wrong_entries_alone_and_in_a_batch() {
    let (shape, mut random) = (Shape::new(2, 3).unwrap(), Rng::with_seed(10));
    let (mut puzzles, mut attempts, mut markings) = (Batch::new(shape), Batch::new(shape), vec![]);
    for _ in 0..400 {
        let puzzle = reference::keep(&reference::full_grid(shape, &mut random), 14, &mut random);
        let all = reference::solutions(&puzzle, usize::MAX);
        let kept = if random.bool() { 36 } else { random.usize(..36) };
        let mut attempt = reference::keep(random.choice(&all).unwrap(), kept, &mut random);
        for _ in 0..random.usize(..3) {
            attempt.set(shape.cell(random.usize(..36)), Digit::new(random.u8(1..=6)));
        }
        let slips = |solution: &Grid| {
            attempt.givens().filter(|entry| solution.get(entry.cell) != Some(entry.digit)).count()
        };
        let is_filled = |cell| puzzle.get(cell).or(attempt.get(cell)).is_some();
        let marking = check::mark(&puzzle, &attempt).unwrap();
        assert_eq!(Some(marking.wrong.len()), all.iter().map(slips).min());
        let expected = match (marking.wrong.len(), shape.cells().all(is_filled)) {
            (0, true) => Outcome::Correct,
            (0, false) => Outcome::Incomplete,
            _ => Outcome::Wrong,
        };
        assert_eq!(marking.outcome, expected);
        let in_blanks = marking.wrong.iter().filter(|wrong| !wrong.is_given).count();
        assert_eq!(marking.right + marking.unfilled + in_blanks, 22);
        puzzles.push(&puzzle).unwrap();
        attempts.push(&attempt).unwrap();
        let mut tallied = marking;
        tallied.is_ambiguous = all.len() > 1;
        assert_eq!(check::mark_to_tally(&puzzle, &attempt, &Watch::new()).as_ref(), Ok(&tallied));
        markings.push(tallied);
    }
    assert_eq!(check::mark_batch(&puzzles, &attempts), Ok(markings));
}

#[test]
fn finds_one_slip_among_countless_solutions() {
    let mut random = Rng::with_seed(11);
    for shape in [9, 16, 25].map(|side| Shape::with_side(side).unwrap()) {
        let (empty, mut attempt) = (Grid::empty(shape), reference::full_grid(shape, &mut random));
        assert_eq!(check::mark(&empty, &attempt).unwrap().outcome, Outcome::Correct);
        attempt.set(Cell::new(0, 0), attempt.get(Cell::new(0, 7)));
        let wrong = check::mark(&empty, &attempt).unwrap().wrong;
        assert_eq!(
            wrong.iter().map(|wrong| wrong.entry.cell).collect::<Vec<_>>(),
            [Cell::new(0, 0)]
        );
    }
}

#[test]
fn totals_count_puzzles_blanks_and_cells() {
    let (puzzle, clashing) = (grid(INKALA), grid(&format!("88{}", ".".repeat(79))));
    let solution = reference::solutions(&puzzle, 1).remove(0);
    let mut slipped = solution.clone();
    slipped.set(Cell::new(0, 0), Digit::new(1));
    slipped.set(Cell::new(0, 1), Digit::new(8));
    let pairs = [(&puzzle, &solution), (&puzzle, &slipped), (&clashing, &solution)];
    let markings = pairs.map(|(puzzle, attempt)| check::mark(puzzle, attempt).unwrap());
    assert_eq!(markings[2].outcome, Outcome::Unsolvable);
    assert_eq!(
        Tally::from_iter(&markings).to_string(),
        "exact: 1 of 3 (33.33%); blanks right: 119 of 199 (59.80%); \
         all cells right: 160 of 243 (65.84%)"
    );
}

#[test]
fn refuses_what_does_not_pair_up() {
    let puzzle = grid(INKALA);
    assert!(matches!(check::mark(&puzzle, &grid("1..4.4....4.4..1")), Err(Mismatch::Shape { .. })));
    let one = Batch::from_grids(Shape::CLASSIC, [&puzzle]).unwrap();
    let marked = check::mark_batch(&one, &Batch::new(Shape::CLASSIC));
    assert_eq!(marked, Err(Mismatch::Length { puzzles: 1, attempts: 0 }));
}

#[test]
fn the_attempt_in_a_reply_is_its_last_grid_other_than_the_puzzle() {
    let (puzzle, right, slip) = ("1..4.4..2.4....1", "1234341221434321", "1234341221434312");
    let read = |reply: &str| check::read_attempt(reply, &grid(puzzle), &Default::default());
    for reply in [
        format!("{puzzle}\n{right}"),
        format!("{puzzle}\n{slip}\n{right}\n{puzzle}"),
        format!("{puzzle}\n<answer>{right}</answer>\n{slip}"),
    ] {
        assert_eq!(read(&reply), Ok(grid(right)), "{reply}");
    }
    assert_eq!(read(puzzle), Ok(grid(puzzle)));
    assert!(read(&format!("{puzzle}\n{}", &right[1..])).is_err() && read("I give up.").is_err());
}

#[test]
fn marks_a_wrong_entry_of_a_position_as_the_players() {
    let (puzzle, cell) = (grid(INKALA), Cell::new(0, 1));
    let (blank, mut entries) = (Grid::empty(Shape::CLASSIC), Grid::empty(Shape::CLASSIC));
    entries.set(cell, Digit::new(2));
    let position = Position::from(puzzle.clone()).with_entries(entries.clone()).unwrap();
    let marking = check::mark(&position, &blank).unwrap();
    assert_eq!((marking.outcome, marking.wrong[0].entry.cell), (Outcome::Wrong, cell));
    assert_eq!(marking, check::mark(&puzzle, &entries).unwrap());
}

#[test]
fn a_reply_gives_the_same_attempt_alone_and_in_a_table() {
    let puzzle = grid(INKALA);
    let solution = reference::solutions(&puzzle, 1).remove(0);
    let (right, wrong) = (solution.to_string(), solution.to_string().replacen("812", "821", 1));
    let numbers = Vec::from_iter(solution.values().chunks(9));
    let rows = |row: &dyn Fn(usize, Vec<String>) -> String| {
        let cells = |digits: &[u8]| digits.iter().map(u8::to_string).collect();
        String::from_iter(numbers.iter().zip(1..).map(|(digits, at)| row(at, cells(digits))))
    };
    let (block, indented) =
        (rows(&|_, it| it.join(" ") + "\n"), serde_json::to_string_pretty(&numbers).unwrap());
    let header = "| |C1|C2|C3|C4|C5|C6|C7|C8|C9|\n".to_owned() + &"|---".repeat(10) + "|\n";
    let members = rows(&|at, it| format!(r#""row{at}": "{}", "#, it.concat()));
    let read = [
        indented.clone(),
        format!("```json\n{{\n\"answer\": {indented}\n}}\n```"),
        format!("<answer>{indented}</answer>"),
        header.clone() + &rows(&|at, it| format!("|R{at}|{}|\n", it.join("|"))),
        header + &rows(&|at, it| format!("| **R{at}** | **{}** |\n", it.join("** | **"))),
        block.replace('5', "**5**"),
        format!("{block}\n{}", rows(&|at, _| format!("Row {at}: 1,2,3,4,5,6,7,8,9 ✓\n"))),
        format!("{{{}}}", members.trim_end_matches([',', ' '])),
        format!("So r1c3 = \\boxed{{2}}. Final:\n{block}"),
        format!("<answer>{right}</answer>\nI put it in `<answer></answer>` tags."),
        format!("<ANSWER>{right}</ANSWER>, and not {wrong}"),
        format!("<answer>{right}, that is\n{block}</answer>"),
        format!("{block}To verify, box 1: 1 2 3 4 5 6 7 8 9."),
        format!("{block}\nFinal sums:\n45 45 45 45 45 45 45 45 45"),
        format!("{block}\nFinal figures:\n45 45 45 45 45 45 45 45 45"),
        format!("{block}\nThe final row is:\n7 9 6 3 1 8 4 5 2"),
    ];
    let refused = [
        format!("<answer>{wrong} or {right}</answer>"),
        format!("{block}\nNo. Final:\n{}", &block[..120]),
        format!("{block}\n**Final answer:**\n```\n8 2 1 7"),
        format!("{block}\n<answer></answer>"),
    ];
    for reply in read.iter().chain(&refused) {
        let expected = read.contains(reply).then(|| solution.clone());
        assert_eq!(
            check::read_attempt(reply, &puzzle, &Default::default()).ok(),
            expected,
            "{reply}"
        );
        let row = serde_json::json!({ "response": reply }).to_string();
        let answer = Reader::new(row.as_bytes(), &Default::default()).answers(None).next().unwrap();
        assert_eq!(answer.ok().map(|it| it.position.filled()), expected, "{reply}");
    }
}
