//! What `check`, `mark` and `candidates` say of variants, against the plain search.

use ninefold::check::{self, Finding, Fix, Outcome};
use ninefold::rules::{Constraint, Rule};
use ninefold::text::Symbols;
use ninefold::{Candidates, Cell, Digit, Grid, Improper, Puzzle, Rules, Shape, Unsolved, Watch};

use super::exhaustive::Case;
use super::setter::{Regions, Setter};
use super::{grounds, seeds};

impl Case {
    /// Its first two solutions.
    fn two(&self) -> Vec<Grid> {
        self.search(2, u64::MAX).0
    }

    fn with_given(&self, cell: Cell, digit: Option<Digit>) -> Self {
        let mut changed = self.clone();
        changed.givens.set(cell, digit);
        changed.marks.iter_mut().for_each(|marks| marks.set(cell, marks.shape().digits()));
        changed
    }

    fn without_clue(&self, place: usize) -> Self {
        let mut changed = self.clone();
        changed.board.clues.remove(place);
        changed
    }
}

fn text_of(puzzle: &Puzzle) -> String {
    check::check(puzzle).sentences(&Symbols::STANDARD).join(" ")
}

fn puzzle(givens: &str, clues: impl IntoIterator<Item = Constraint>) -> Puzzle {
    let givens: Grid = givens.parse().unwrap();
    let rules = Rules::of(givens.shape()).with(clues).unwrap();
    Puzzle::from(givens).with_rules(rules).unwrap()
}

fn clue<const N: usize>(rule: Rule, cells: [u8; N]) -> Constraint {
    Constraint::new(rule, cells.map(|it| Cell::new(it / 10 - 1, it % 10 - 1)))
}

#[test]
fn candidates_are_the_digits_of_all_solutions() {
    let mut most = 0;
    for (seed, ground) in seeds(48).zip(grounds().into_iter().cycle()) {
        let mut setter = ground.mix(2, seed);
        setter.board.clues.truncate(seed as usize % 5);
        let (case, solutions) = setter.solved_case(ground.blanks + 8, 15_000);
        let digits = |cell| solutions.iter().filter_map(|it| it.get(cell)).collect();
        let expected = (!solutions.is_empty()).then(|| Candidates::from_fn(ground.shape, digits));
        assert_eq!(check::candidates(&case.puzzle()).ok(), expected, "{case:?}");
        most = most.max(solutions.len());
    }
    assert!(most > 500, "{most}");
}

#[test]
fn candidates_of_open_grids_keep_to_a_budget() {
    for side in [9, 16] {
        let mut grid = Grid::empty(Shape::with_side(side).unwrap());
        grid.set(Cell::new(0, 0), Digit::new(1));
        assert_eq!(check::candidates(&grid), Ok(grid.candidates()));
        let (short, stopped) = (Watch::with_budget(500), Watch::new());
        stopped.stop();
        assert_eq!(check::candidates_watched(&grid, &short), Err(short.gave_up().into()));
        assert_eq!(check::candidates_watched(&grid, &stopped), Err(Unsolved::Stopped));
    }
}

#[test]
fn a_full_grid_breaks_the_clues_that_it_does_not_keep() {
    let mut broken = 0;
    for (seed, ground) in seeds(120).zip(grounds().into_iter().cycle()) {
        // Exchanging two digits everywhere makes no clash.
        let mut setter = ground.mix(6, seed);
        let swapped = setter.full.values().iter().map(|&it| if it < 3 { 3 - it } else { it });
        setter.full = Grid::from_values(ground.shape, &swapped.collect::<Vec<_>>()).unwrap();
        let (rules, board, full) = (setter.board.rules(), &setter.board, &setter.full);
        if !rules.clashes(full).is_empty() {
            continue;
        }
        let found = check::breaches(&rules, full);
        for (place, clue) in board.clues.iter().enumerate() {
            let is_named = found.iter().any(|breach| breach.constraint == place);
            assert_eq!(is_named, !board.keeps(clue, full), "{clue} on {full} in {board:?}");
        }
        let blank = Puzzle::from(Grid::empty(ground.shape)).with_rules(rules.clone()).unwrap();
        if ground.shape.side() == 4 {
            let marking = check::mark(&blank, full).unwrap();
            assert_eq!(marking.outcome == Outcome::Correct, found.is_empty());
            assert_eq!(marking.breaches, found);
        }
        let verdict = ninefold::solve(&blank.with_givens(full.clone()).unwrap());
        assert_eq!(verdict.err(), found.first().copied().map(Improper::Breach));
        broken += found.len();

        let (case, solutions) = setter.solved_case(ground.blanks / 2, 2000);
        assert!(solutions.is_empty() || check::breaches(&rules, &case.givens).is_empty());
    }
    assert!(broken > 100, "{broken}");
}

#[test]
fn needless_clues_and_repairs_are_those_of_the_plain_search() {
    let (mut needless, mut repairs, mut suspects) = (0, 0, 0);
    for (seed, ground) in seeds(42).zip(grounds()[..7].iter().cycle()) {
        let mut setter = ground.mix(4, seed);
        let mut case = Case { marks: None, ..setter.case(ground.blanks * 3 / 4) };
        if seed % 2 == 0 {
            let slip = Digit::new(setter.random.u8(1..=4));
            case.givens.set(setter.any_cell(), slip);
        }
        let (givens, clues) = (Vec::from_iter(case.givens.givens()), 0..case.board.clues.len());
        let (diagnosis, solutions) = (check::check(&case.puzzle()), case.two());
        match &diagnosis.finding {
            Finding::Unique(check::Proper { surplus: Some(surplus), .. }) => {
                let spare =
                    givens.iter().filter(|it| case.with_given(it.cell, None).two() == solutions);
                assert!(spare.eq(&surplus.needless_givens) && surplus.all_tried, "{case:?}");
                let spare = clues.filter(|&place| case.without_clue(place).two() == solutions);
                assert!(
                    spare.eq(surplus.needless_clues.iter().map(|it| it.constraint)),
                    "{case:?}"
                );
                needless += surplus.needless_clues.len();
            }
            Finding::None(impossible) => {
                let wrong = clues.filter(|&place| !case.without_clue(place).two().is_empty());
                let mut found =
                    Vec::from_iter(impossible.suspect_clues.iter().map(|it| it.clue.constraint));
                found.sort();
                assert!(wrong.eq(found), "{case:?}");
                suspects += impossible.suspect_clues.len();
            }
            _ => assert!(solutions.len() == 2 || case.board.clues.is_empty(), "{case:?}"),
        }
        let Some(typos) = diagnosis.typos() else { continue };
        let changes =
            givens.iter().flat_map(|it| ground.shape.digits().iter().map(|to| (it.cell, to)));
        let expected =
            changes.filter(|&(cell, to)| case.with_given(cell, Some(to)).two().len() == 1);
        let change = |repair: &check::Repair| match repair.fix {
            Fix::ShouldBe(digit) => Some((repair.suspect.cell, digit)),
            _ => None,
        };
        let mut found: Vec<_> = typos.repairs.iter().filter_map(change).collect();
        found.sort();
        assert_eq!(found, expected.collect::<Vec<_>>(), "{case:?}");
        repairs += found.len();
    }
    assert!(needless > 10 && repairs > 5 && suspects > 0, "{needless} {repairs} {suspects}");
}

#[test]
fn a_clue_that_excuses_its_cells_is_needed() {
    // The givens are enough, but without its neighbour's mark the 2 would have to be below the 1.
    let minima = [clue(Rule::Minimum, [11]), clue(Rule::Minimum, [12])];
    let Finding::Unique(proper) = check::check(&puzzle("1234341221434321", minima)).finding else {
        panic!("the grid keeps both marks");
    };
    let needless = proper.surplus.unwrap().needless_clues;
    assert_eq!(needless.iter().map(|it| &it.name).collect::<Vec<_>>(), ["the minimum at r1c2"]);

    let mut setter = Setter::new(Shape::CLASSIC, Regions::Regular, &[Rule::NegativeXv], 1);
    let Finding::Unique(proper) = check::check(&setter.case(0).puzzle()).finding else {
        panic!("every X and V is given");
    };
    let needless = proper.surplus.unwrap().needless_clues;
    assert_eq!(needless.iter().map(|it| it.rule).collect::<Vec<_>>(), [Rule::NegativeXv]);
}

#[test]
fn a_mistyped_sum_is_put_right() {
    let mut setter = Setter::new(Shape::CLASSIC, Regions::Regular, &[], 3);
    setter.add_killer_cages(3);
    let mut cases = (0..75).rev().map(|blanks| Case { marks: None, ..setter.case(blanks) });
    let mut case = cases.find(|case| ninefold::solve(&case.puzzle()).is_ok()).unwrap();
    let sum = case.board.clues[5].value().unwrap();
    case.board.clues[5] = case.board.clues[5].clone().with_value(sum + 1);
    let Finding::None(impossible) = check::check(&case.puzzle()).finding else {
        panic!("{case:?}")
    };
    let suspect = impossible.suspect_clues.iter().find(|it| it.clue.constraint == 5).unwrap();
    assert_eq!(suspect.should_be, [sum]);
}

#[test]
fn every_suspect_is_named_and_a_line_with_a_gap_comes_first() {
    let cage = clue(Rule::Cage, [11, 12]).with_value(7);
    let text = |line| text_of(&puzzle("................", [cage.clone(), line]));
    assert_eq!(
        text(clue(Rule::Thermometer, [11, 21, 22])),
        "There is no solution. Taking away the cage of 7 at r1c1 or the thermometer from r1c1 to \
         r2c2 allows a solution."
    );
    assert_eq!(
        text(clue(Rule::Thermometer, [11, 44, 22])),
        "There is no solution. The cells of the thermometer from r1c1 to r2c2 do not all touch: \
         one may be mistyped. Taking away the thermometer from r1c1 to r2c2 or the cage of 7 at \
         r1c1 allows a solution."
    );
    assert_eq!(
        text_of(&puzzle("........1.42...3", [clue(Rule::Thermometer, [12, 22]), cage])),
        "There is no solution. Changing the cage of 7 at r1c1 to 3 leaves exactly one solution. \
         Taking away the thermometer from r1c2 to r2c2 allows a solution. A repair is a guess, so \
         compare these with your source."
    );
}

#[test]
fn sentences_name_the_rule_and_its_cells() {
    let cage = |sum| clue(Rule::Cage, [11, 12]).with_value(sum);
    assert_eq!(
        text_of(&puzzle("12.4.4..2.4....1", [cage(4)])),
        "There is no solution: the cage of 4 at r1c1 is broken by r1c1 and r1c2. Changing the cage of 4 at r1c1 to 3 leaves exactly one solution. A repair is a guess, so compare these with your source."
    );
    let why = |givens, clue| ninefold::solve(&puzzle(givens, [clue])).unwrap_err().to_string();
    assert_eq!(
        why("................", cage(9)),
        "no solution: no digits can keep to the cage of 9 at r1c1"
    );
    assert_eq!(
        why("1.........1.....", Rule::FallingDiagonal.into()),
        "no solution: the falling diagonal is broken by r1c1 and r3c3"
    );
    let line = puzzle("1..4.4..2.4....1", [clue(Rule::Thermometer, [11, 12, 13])]);
    assert_eq!(
        check::mark(&line, &".32.............".parse().unwrap())
            .unwrap()
            .sentence(&Symbols::STANDARD),
        "2 entries are wrong: 3 in r1c2 and 2 in r1c3. The thermometer from r1c1 to r1c3 is broken \
         by r1c2 and r1c3. 8 cells are still blank."
    );
}
