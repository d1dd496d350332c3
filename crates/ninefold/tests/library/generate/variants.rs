use std::collections::BTreeSet;

use itertools::Itertools;
use ninefold::generate::{
    Generator, Symmetry, Variant, VariantGenerator, VariantPuzzle, minimize_puzzle,
};
use ninefold::grid::HouseKind;
use ninefold::logic;
use ninefold::rules::{Constraint, Form, Rule};
use ninefold::{Cell, Count, Grid, Puzzle, Rules, Watch, count, solve};

use super::options;

/// Some puzzles, once each is known to be proper and of its level.
fn make(words: &str, count: usize) -> Vec<Puzzle> {
    let options = options(words);
    let generator = VariantGenerator::new(&options, 1).unwrap();
    let run = generator.batch(0, count);
    assert_eq!((run.gave_up, run.puzzles.len()), (None, count), "{words}");
    for (VariantPuzzle { puzzle, solution, .. }, level) in
        run.puzzles.iter().zip(generator.levels(&run))
    {
        assert_eq!(solve(puzzle).as_ref(), Ok(solution), "{words}");
        assert_eq!(logic::level(puzzle), Ok(options.difficulty.or(level).unwrap()), "{words}");
    }
    run.puzzles.into_iter().map(|made| made.puzzle).collect()
}

fn is_connected(cells: &[Cell]) -> bool {
    let touch = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1;
    let spread = |reached: Vec<Cell>, _| {
        cells.iter().filter(|a| reached.iter().any(|b| *a == b || touch(a, b))).copied().collect()
    };
    cells.iter().fold(vec![cells[0]], spread).len() == cells.len()
}

fn regions(rules: &Rules) -> Vec<Vec<Cell>> {
    let regions = rules.houses().filter(|house| house.kind == HouseKind::Region);
    regions.map(|house| rules.cells_of(house).collect()).collect()
}

fn clue_cells(rules: &Rules) -> Vec<Vec<Cell>> {
    rules.constraints().iter().map(|clue| clue.cells().to_vec()).collect()
}

#[test]
fn every_variant_is_proper_has_its_level_and_needs_its_rules() {
    for (variant, level) in Variant::ALL.into_iter().cartesian_product(["easy", "medium", "hard"]) {
        for puzzle in make(&format!("{variant} difficulty={level}"), 1) {
            assert!(!puzzle.rules().is_plain());
            if variant != Variant::Jigsaw {
                assert_eq!(count(puzzle.givens(), 2), Count::AtLeast(2), "{variant} {level}");
            }
        }
    }
}

/// The generator does not ask the grader about these, so nothing else holds the two together.
#[test]
fn the_quickest_requests_agree_with_the_grader() {
    for variant in [
        "killer",
        "jigsaw",
        "diagonal",
        "windoku",
        "antiknight",
        "nonconsecutive size=6",
        "killer,diagonal size=6",
    ] {
        make(&format!("{variant} difficulty=medium"), 25);
    }
}

#[test]
fn other_sizes_mixes_and_the_top_levels_are_made() {
    let small =
        ["killer size=4", "jigsaw size=5", "jigsaw,killer size=7", "arrow,kropki,xv size=6"];
    let large = ["killer size=12 difficulty=medium", "windoku size=16 difficulty=medium"];
    let hard = ["jigsaw difficulty=expert", "diagonal difficulty=extreme"];
    for words in [&small[..], &large, &hard].concat() {
        make(words, 1);
    }
    let rules = make("thermo,odd-even,antiking,sandwich difficulty=medium", 1)[0].rules().clone();
    for rule in [Rule::Thermometer, Rule::Antiking, Rule::Sandwich] {
        assert!(rules.constraints().iter().any(|clue| clue.rule() == rule), "{rule}");
    }
}

#[test]
fn cages_tile_a_grid_with_no_givens_and_regions_are_connected() {
    for puzzle in make("killer,jigsaw difficulty=medium", 3).into_iter().chain(make("killer", 3)) {
        let cages = clue_cells(puzzle.rules());
        assert_eq!(puzzle.givens().given_count(), 0);
        assert!(cages.iter().flatten().copied().sorted().eq(puzzle.shape().cells()));
        assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 2);
        assert!(cages.iter().chain(&regions(puzzle.rules())).all(|cells| is_connected(cells)));
    }
}

#[test]
fn lines_neither_meet_nor_cross() {
    for puzzle in make("thermo,whispers,renban,arrow difficulty=medium", 4) {
        let lines = clue_cells(puzzle.rules());
        assert!(lines.iter().flatten().all_unique());
        let steps = lines.iter().flat_map(|line| line.iter().tuple_windows());
        assert!(
            steps.clone().all(|(a, b)| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) == 1)
        );
        assert!(steps.map(|(a, b)| (a.row + b.row, a.column + b.column)).all_unique());
    }
}

#[test]
fn cages_regions_lines_and_marks_share_the_symmetry_of_the_givens() {
    type Turn = fn(&Cell) -> Cell;
    let turns: [(Symmetry, Turn); 3] = [
        (Symmetry::Rotate180, |it| Cell::new(8 - it.row, 8 - it.column)),
        (Symmetry::Rotate90, |it| Cell::new(it.column, 8 - it.row)),
        (Symmetry::Mirror, |it| Cell::new(it.row, 8 - it.column)),
    ];
    for (variant, (symmetry, turn)) in
        ["killer", "jigsaw", "thermo", "odd-even"].iter().cartesian_product(turns)
    {
        let puzzle = &make(&format!("{variant} symmetry={symmetry} difficulty=medium"), 1)[0];
        let shapes = [clue_cells(puzzle.rules()), regions(puzzle.rules())].concat();
        let image = |turn: Turn| -> BTreeSet<BTreeSet<_>> {
            shapes.iter().map(|cells| cells.iter().map(turn).collect()).collect()
        };
        assert_eq!(image(turn), image(|it| *it), "{variant} {symmetry}");
        assert!(symmetry.holds_in(puzzle.givens()));
    }
}

#[test]
fn a_symmetry_that_has_no_room_is_not_dropped() {
    for words in ["jigsaw size=4 symmetry=rotate90", "thermo size=4 symmetry=dihedral"] {
        let generator = VariantGenerator::new(&options(&format!("{words} tries=20")), 1).unwrap();
        assert!(generator.puzzle(0).is_err(), "{words}");
    }
}

#[test]
fn a_puzzle_depends_on_its_seed_and_index_alone() {
    let generator = VariantGenerator::new(&options("kropki,killer size=6"), 5).unwrap();
    let same = VariantGenerator::new(&options("killer,kropki,killer size=6"), 5).unwrap();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let run = pool.install(|| generator.batch(2, 6)).puzzles;
    assert!(run.iter().cloned().eq((2..8).map(|index| same.puzzle(index).unwrap())));
    assert_ne!(generator.with_seed(6).puzzle(2).unwrap(), run[0]);
}

#[test]
fn impossible_requests_are_refused_with_the_cause() {
    for (words, cause) in [
        ("antiking size=4", "no 4x4 grid is antiking"),
        ("antiknight,antiking size=6", "no 6x6 grid is antiknight and antiking"),
        ("windoku size=6", "at 4x4, 9x9 and 16x16"),
        ("killer size=7", "needs the regions of a jigsaw"),
        ("jigsaw size=6 symmetry=rotate90", "rotate180, mirror or flip, and not with rotate90"),
        ("jigsaw size=7 symmetry=mirror", "rotate180, and not with mirror"),
        ("thermo size=25", "up to 16x16"),
        ("killer givens=20", "`givens` is for plain Sudoku"),
        ("size=9", "name one"),
    ] {
        let message = VariantGenerator::new(&options(words), 0).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(Generator::new(&options("killer"), 0).is_err());
    let hopeless = VariantGenerator::new(&options("diagonal size=4 difficulty=hard tries=20"), 0);
    let run = hopeless.unwrap().batch(3, 100);
    assert_eq!((run.puzzles.len(), run.gave_up.map(|it| (it.index, it.tries))), (0, Some((3, 20))));
}

fn minimized(puzzle: &Puzzle) -> Puzzle {
    minimize_puzzle(puzzle, None, Symmetry::None, 0, &Watch::new()).unwrap().puzzle
}

#[test]
fn a_minimized_variant_needs_every_given_and_clue() {
    for puzzle in make("killer,kropki,diagonal size=6 difficulty=easy", 2)
        .into_iter()
        .chain(make("thermo size=6 difficulty=easy", 2))
    {
        let least = minimized(&puzzle);
        assert_eq!(solve(&least), solve(&puzzle));
        let clues =
            least.rules().constraints().iter().positions(|it| it.rule().form() != Form::Grid);
        for place in clues {
            let fewer = least.clone().with_rules(least.rules().keeping(|it| it != place)).unwrap();
            assert_eq!(count(&fewer, 2), Count::AtLeast(2));
        }
        for given in least.givens().givens() {
            let mut fewer = least.givens().clone();
            fewer.set(given.cell, None);
            assert_eq!(count(&least.clone().with_givens(fewer).unwrap(), 2), Count::AtLeast(2));
        }
    }
}

#[test]
fn minimizing_keeps_a_symmetry_and_the_dots_that_excuse_their_cells() {
    let puzzle = &make("killer size=6 symmetry=rotate180 difficulty=easy", 1)[0];
    let least = minimize_puzzle(puzzle, None, Symmetry::Rotate180, 0, &Watch::new()).unwrap();
    let caged: BTreeSet<_> = clue_cells(least.puzzle.rules()).concat().into_iter().collect();
    assert!(least.is_proved && caged.len() < 36);
    assert!(caged.iter().all(|it| caged.contains(&Cell::new(5 - it.row, 5 - it.column))));

    let full: Grid = "1234341221434321".parse().unwrap();
    let shape = full.shape();
    let digit = |cell| full.get(cell).unwrap().get();
    let edges = shape.cells().flat_map(|a| shape.neighbours(a).map(move |b| [a, b]));
    let dots = edges
        .filter(|&[a, b]| digit(a) + 1 == digit(b))
        .map(|it| Constraint::new(Rule::Difference, it));
    let rules = Rules::of(shape).with(dots.chain([Rule::Nonconsecutive.into()])).unwrap();
    let least = minimized(&Puzzle::from(full.clone()).with_rules(rules.clone()).unwrap());
    assert_eq!((least.rules(), solve(&least)), (&rules, Ok(full)));
}
