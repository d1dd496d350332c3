//! Times every feature of the library on one puzzle, a usual input and ten times that.
//!
//! The benchmarks of the Python and npm packages have the same rows, on the same puzzles.

use std::fs;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ninefold::generate::{self, Generator, Options, Symmetry, VariantGenerator, VariantPuzzle};
use ninefold::logic::{self, Step};
use ninefold::solve::Verdict;
use ninefold::text::{self, Format, Record, Symbols};
use ninefold::{Batch, Count, Grid, Position, Shape, analyze, check, hunt, symmetry};
use ninefold_print::{Book, Entry, Picture};

use crate::time;

const SEED: u64 = 2027;
const MOST_PUZZLES: usize = 1_000_000;
const MOST_KILLERS: usize = 1000;
/// Calls on one puzzle are timed on no more than this many.
const MOST_SINGLES: usize = 2000;

/// What the features work on.
struct Inputs {
    puzzles: Batch,
    solutions: Batch,
    killers: Vec<VariantPuzzle>,
    picture: Vec<u8>,
}

/// The first few of each input, in the forms that the calls take.
struct Sample<'a> {
    puzzles: Batch,
    solutions: Batch,
    lines: String,
    inputs: &'a Inputs,
}

impl Sample<'_> {
    fn len(&self) -> usize {
        self.puzzles.len()
    }

    fn puzzle(&self, place: usize) -> Grid {
        self.puzzles.get(place).expect("it is in the sample")
    }

    fn solution(&self, place: usize) -> Grid {
        self.solutions.get(place).expect("it is in the sample")
    }

    fn killer(&self, place: usize) -> &VariantPuzzle {
        &self.inputs.killers[place]
    }
}

/// Each call says whether its answers were right.
struct Feature {
    name: &'static str,
    usual: usize,
    single: fn(&Sample, usize) -> bool,
    batch: Option<fn(&Sample) -> bool>,
}

impl Feature {
    fn singly(&self, sample: &Sample, places: Range<usize>) -> bool {
        places.into_iter().all(|place| (self.single)(sample, place))
    }
}

fn generator() -> Generator {
    Generator::new(&Options::default(), SEED).expect("the usual options can be met")
}

fn killer_generator() -> VariantGenerator {
    let options = Options::parse([("variant", "killer"), ("difficulty", "medium")]);
    VariantGenerator::new(&options.expect("they are options"), SEED).expect("they can be met")
}

fn are_sound(steps: impl IntoIterator<Item = Step>, solution: &Grid) -> bool {
    let holds = |it: &ninefold::grid::Candidate| solution.get(it.cell) == Some(it.digit);
    let is_sound =
        |step: Step| step.placements.iter().all(holds) && !step.removals.iter().any(holds);
    steps.into_iter().all(is_sound)
}

fn entry(puzzle: Grid) -> Entry {
    Entry::new(puzzle, Symbols::STANDARD)
}

fn record(puzzle: Grid) -> Record {
    Record::new(puzzle, Symbols::STANDARD)
}

fn lines(puzzles: &Batch) -> Vec<u8> {
    let mut lines = Vec::new();
    text::write_lines(puzzles.shape(), puzzles.values(), &Symbols::STANDARD, &mut lines);
    lines
}

/// The length of a puzzle's line, with its line break.
const LINE: usize = 82;

const FEATURES: &[Feature] = &[
    Feature {
        name: "solve",
        usual: 100_000,
        single: |it, at| ninefold::solve(&it.puzzle(at)) == Ok(it.solution(at)),
        batch: Some(|it| ninefold::solve_batch(&it.puzzles).solutions == it.solutions),
    },
    Feature {
        name: "count",
        usual: 100_000,
        single: |it, at| ninefold::count(&it.puzzle(at), 1000) == Count::Exactly(1),
        batch: Some(|it| {
            ninefold::count_batch(&it.puzzles, 1000).iter().all(|&it| it == Count::Exactly(1))
        }),
    },
    Feature {
        name: "check",
        usual: 2000,
        single: |it, at| check::check(&it.puzzle(at)).verdict() == Verdict::Unique,
        batch: Some(|it| {
            check::check_batch(&it.puzzles).iter().all(|it| it.verdict() == Verdict::Unique)
        }),
    },
    Feature {
        name: "mark",
        usual: 10_000,
        single: |it, at| {
            check::mark(&it.puzzle(at), &it.solution(at)).is_ok_and(|it| it.right == it.blanks)
        },
        batch: Some(|it| {
            let markings = check::mark_batch(&it.puzzles, &it.solutions);
            markings.is_ok_and(|all| all.iter().all(|it| it.right == it.blanks))
        }),
    },
    Feature {
        name: "candidates",
        usual: 1000,
        single: |it, at| {
            check::candidates(&it.puzzle(at)).is_ok_and(|all| all == it.solution(at).candidates())
        },
        batch: None,
    },
    Feature {
        name: "rate",
        usual: 1000,
        single: |it, at| logic::rate(&it.puzzle(at)).is_ok(),
        batch: Some(|it| logic::rate_batch(&it.puzzles).iter().all(Result::is_ok)),
    },
    Feature {
        name: "hint",
        usual: 1000,
        single: |it, at| {
            let hint = logic::hint(&Position::from(it.puzzle(at)));
            hint.is_ok_and(|hint| are_sound(hint.steps, &it.solution(at)))
        },
        batch: None,
    },
    Feature {
        name: "explain",
        usual: 200,
        single: |it, at| {
            logic::explain(&it.puzzle(at)).is_ok_and(|steps| are_sound(steps, &it.solution(at)))
        },
        batch: None,
    },
    Feature {
        name: "steps",
        usual: 10,
        single: |it, at| {
            let steps = logic::steps(&Position::from(it.puzzle(at)));
            steps.is_ok_and(|steps| are_sound(steps, &it.solution(at)))
        },
        batch: None,
    },
    Feature {
        name: "generate",
        usual: 2000,
        single: |it, at| generator().puzzle(at as u64).is_ok_and(|made| made.0 == it.puzzle(at)),
        batch: Some(|it| generator().batch(0, it.len()).puzzles == it.puzzles),
    },
    Feature {
        name: "minimize",
        usual: 2000,
        single: |it, at| generate::minimize(&it.solution(at)).is_ok_and(|it| it.given_count() < 40),
        batch: Some(|it| {
            generate::minimize_batch(&it.solutions, Symmetry::None, 0).iter().all(Result::is_ok)
        }),
    },
    Feature {
        name: "shuffle",
        usual: 10_000,
        single: |it, at| symmetry::shuffle(&it.solution(at), 1, at as u64).is_full(),
        batch: Some(|it| symmetry::shuffle_batch(&it.solutions, 1, 1, 0).len() == it.len()),
    },
    Feature {
        name: "canonical",
        usual: 10_000,
        single: |it, at| symmetry::canonical(&it.puzzle(at)).is_ok(),
        batch: Some(|it| symmetry::canonical_batch(&it.puzzles).is_ok()),
    },
    Feature {
        name: "dedup",
        usual: 10_000,
        single: |it, at| symmetry::Class::of(&it.puzzle(at)).is_ok(),
        batch: Some(|it| {
            let are_new = symmetry::Classes::new().insert_batch(&it.puzzles);
            are_new.is_ok_and(|all| !all.contains(&false))
        }),
    },
    Feature {
        name: "analyze",
        usual: 1000,
        single: |it, at| analyze::analyze(&it.puzzle(at), &Default::default()).is_ok(),
        batch: Some(|it| {
            analyze::analyze_batch(&it.puzzles, &Default::default()).iter().all(Result::is_ok)
        }),
    },
    Feature {
        name: "neighbours",
        usual: 100,
        single: |it, at| {
            let puzzle = it.puzzle(at);
            let near = hunt::neighbours(&puzzle, Default::default());
            near.is_ok_and(|mut near| near.all(|it| it != puzzle))
        },
        batch: None,
    },
    Feature {
        name: "read",
        usual: 10_000,
        single: |it, at| {
            let read = text::read_one(&it.lines[LINE * at..][..LINE - 1], &Default::default());
            read.is_ok_and(|read| *read.position.givens() == it.puzzle(at))
        },
        batch: Some(|it| text::read(&it.lines, &Default::default()).flatten().count() == it.len()),
    },
    Feature {
        name: "write",
        usual: 10_000,
        single: |it, at| {
            let line = text::write([&record(it.puzzle(at))], Format::Line);
            line.is_ok_and(|line| line == it.lines[LINE * at..][..LINE])
        },
        batch: Some(|it| lines(&it.puzzles) == it.lines.as_bytes()),
    },
    Feature {
        name: "print",
        usual: 200,
        single: |it, at| Picture::default().svg(&entry(it.puzzle(at))).is_ok(),
        batch: Some(|it| {
            let mut entries = Vec::from_iter(it.puzzles.iter().map(entry));
            entries.iter_mut().all(|entry| entry.grade().is_ok())
                && Book::default().pdf(&entries).is_ok()
        }),
    },
    Feature {
        name: "scan",
        usual: 3,
        single: |it, _| ninefold_scan::scan(&it.inputs.picture).is_ok_and(|scan| scan.is_proper()),
        batch: None,
    },
    Feature {
        name: "killer solve",
        usual: 100,
        single: |it, at| {
            ninefold::solve(&it.killer(at).puzzle).as_ref() == Ok(&it.killer(at).solution)
        },
        batch: None,
    },
    Feature {
        name: "killer explain",
        usual: 20,
        single: |it, at| {
            let VariantPuzzle { puzzle, solution, .. } = it.killer(at);
            logic::explain(puzzle).is_ok_and(|steps| are_sound(steps, solution))
        },
        batch: None,
    },
    Feature {
        name: "killer generate",
        usual: 100,
        single: |it, at| killer_generator().puzzle(at as u64).as_ref() == Ok(it.killer(at)),
        batch: Some(|it| {
            killer_generator().batch(0, it.len()).puzzles == it.inputs.killers[..it.len()]
        }),
    },
];

/// Prints a Markdown table of the features whose names contain `only`.
pub fn print_table(picture: &Path, only: &str, budget: Duration) -> Result<()> {
    let made = generator().batch(0, MOST_PUZZLES);
    let inputs = Inputs {
        puzzles: made.puzzles,
        solutions: made.solutions,
        killers: killer_generator().batch(0, MOST_KILLERS).puzzles,
        picture: fs::read(picture).with_context(|| picture.display().to_string())?,
    };
    println!("| Feature | Usual | µs for one | µs each, usual | µs each, ten times | MB added |");
    println!("|---|--:|--:|--:|--:|--:|");
    for feature in FEATURES.iter().filter(|feature| feature.name.contains(only)) {
        print_row(feature, &inputs, budget).context(feature.name)?;
    }
    Ok(())
}

fn print_row(feature: &Feature, inputs: &Inputs, budget: Duration) -> Result<()> {
    let first = |batch: &Batch, count| {
        Batch::from_values(Shape::CLASSIC, batch.values_of(0..count).into()).expect("it is a batch")
    };
    let sample = |count| {
        let (puzzles, solutions) = (first(&inputs.puzzles, count), first(&inputs.solutions, count));
        let lines = String::from_utf8(lines(&puzzles)).expect("digits and dots are text");
        Sample { puzzles, solutions, lines, inputs }
    };
    let whole = |sample: &Sample| match feature.batch {
        Some(batch) => batch(sample),
        None => feature.singly(sample, 0..sample.len()),
    };
    let (usual, large) = (sample(feature.usual), sample(10 * feature.usual));
    let singles = feature.usual.min(MOST_SINGLES);

    let (megabytes, is_right) = added_memory(|| whole(&large))?;
    let runs = [
        time(singles, budget, || feature.singly(&usual, 0..singles)),
        time(usual.len(), budget, || whole(&usual)),
        time(large.len(), budget, || whole(&large)),
    ];
    ensure!(is_right && runs.iter().all(|run| run.1), "an answer is wrong");
    let [one, usual, large] = runs.map(|run| run.0);
    let Feature { name, usual: count, .. } = feature;
    println!("| {name} | {count} | {one:.3} | {usual:.3} | {large:.3} | {megabytes:.0} |");
    Ok(())
}

/// The megabytes by which some work raises the peak of resident memory, and its result.
fn added_memory<T>(work: impl FnOnce() -> T) -> Result<(f64, T)> {
    let peak = || -> Result<f64> {
        let status = fs::read_to_string("/proc/self/status")?;
        let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        Ok(kilobytes.context("the peak of memory is not told")?.parse::<f64>()? / 1000.0)
    };
    // This resets the peak to what is in use.
    fs::write("/proc/self/clear_refs", "5")?;
    let (before, result) = (peak()?, work());
    Ok((peak()? - before, result))
}
