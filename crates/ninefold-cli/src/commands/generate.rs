//! `ninefold generate`.

use ninefold::generate::{
    Generated, Generator, Options, Symmetry, TooRare, Variant, VariantGenerator, VariantPuzzle,
    VariantRun, check_run,
};
use ninefold::logic::{Level, Unrated};
use ninefold::rules::Rule;
use ninefold::text::{self, Format, Record, Symbols, Table, Value};
use ninefold::{Pace, Position, Rules, Shape, Watch, Work};

use super::shared::pattern::Drawn;
use super::shared::seed::Seed;
use crate::job::{Job, Reply, Result, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold generate
  ninefold generate -n 1000000 --seed 1 -o puzzles.csv
  ninefold generate -n 200 --difficulty hard --symmetry rotate180
  ninefold generate -n 10 --needs x-wing
  ninefold generate --needs skyscraper --practice | ninefold hint
  ninefold generate --difficulty hard --only pointing,claiming,naked-pair
  ninefold generate --pattern heart.txt --difficulty medium
  ninefold generate --size 16 --difficulty medium
  ninefold generate --variant killer --difficulty hard --format link
  ninefold generate --variant jigsaw,diagonal --size 7";

const COLUMNS: &[&str] = &["solution", "givens", "rating", "level"];
const VARIANT_COLUMNS: &[&str] = &["solution", "givens", "level"];

/// Make new puzzles, each with exactly one solution
///
/// Without options they are 9x9 and minimal: every given is needed. CSV and JSON also carry the
/// solution, the number of givens, the rating and the level.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    seed: Seed,
    /// Skip the seed's first N puzzles, to split or resume a job
    #[arg(long, value_name = "N", default_value_t = 0)]
    start: u64,
    #[arg(long, value_name = "NAME,...", help = variant_help())]
    variant: Option<Vec<String>>,
    /// The level
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = Level::ALL.map(Level::name))]
    difficulty: Option<String>,
    /// The rating, or a range such as 7.0-8.4
    #[arg(long, value_name = "A-B", allow_hyphen_values = true)]
    rating: Option<String>,
    /// The technique of the hardest step, such as x-wing
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<String>,
    /// Puzzles that singles and these techniques solve
    #[arg(long, value_name = "TECHNIQUE,...")]
    only: Option<Vec<String>>,
    /// Puzzles that can be solved without these techniques
    #[arg(long, value_name = "TECHNIQUE,...")]
    without: Option<Vec<String>>,
    /// Give the position, with entries and marks, at which --needs is the next step
    #[arg(long, requires = "needs")]
    practice: bool,
    /// The symmetry of the pattern of givens, and of a variant's cages, regions and lines [default: none]
    #[arg(long, ignore_case = true, value_parser = Symmetry::ALL.map(Symmetry::name))]
    symmetry: Option<String>,
    /// The number of givens, or a range such as 24-30
    #[arg(long, alias = "clues", value_name = "A-B", allow_hyphen_values = true)]
    givens: Option<String>,
    #[command(flatten)]
    pattern: Drawn,
    /// Make full grids, with no blank
    #[arg(long)]
    full: bool,
    /// Give up after N tries at one puzzle [default: some tens of seconds' worth]
    #[arg(long, value_name = "N")]
    tries: Option<String>,
}

fn variant_help() -> String {
    format!("A variant, or several at once: {}", Variant::ALL.map(Variant::name).join(", "))
}

impl Args {
    fn options(&self, job: &Job) -> Result<Options> {
        let mut options = Options {
            shape: job.shape(),
            full: self.full,
            practice: self.practice,
            ..Options::default()
        };
        let [variant, only, without] =
            [&self.variant, &self.only, &self.without].map(|it| Some(it.as_ref()?.join(",")));
        let named = [
            ("variant", &variant),
            ("difficulty", &self.difficulty),
            ("rating", &self.rating),
            ("needs", &self.needs),
            ("only", &only),
            ("without", &without),
            ("symmetry", &self.symmetry),
            ("givens", &self.givens),
            ("tries", &self.tries),
        ];
        for (name, text) in named {
            let Some(text) = text else { continue };
            options.set(name, text).map_err(|why| format!("--{name}: {why}"))?;
        }
        Ok(options)
    }
}

pub fn run(args: Args, job: &Job) -> Result {
    let Args { count, start, .. } = args;
    if job.watch().budget().is_some() {
        return Err(
            "--budget would change the puzzles of a seed: bound the work with --tries".into()
        );
    }
    if !job.options().rules.is_empty() {
        return Err("--rules is for puzzles that are read: make a variant with --variant".into());
    }
    check_run(start, count)?;
    job.check_room(count)?;
    // Options that are refused should not be preceded by news of a seed.
    let (options, watch) = (args.options(job)?, job.watch());
    let needs_entries = options.practice && options.needs.is_some_and(|it| it.needs_entries());
    let is_kept =
        job.format().has_fields() || is_hodoku(job.format(), &job.symbols(), options.shape);
    if needs_entries && !is_kept {
        return Err("an avoidable rectangle needs entries, which only a table or a 9x9 line of \
            digits tells from givens: use --format json or csv"
            .into());
    }
    let plain = match args.pattern.read(job)? {
        Some(pattern) => Some(pattern.generator(&options, 0)?),
        None => args.variant.is_none().then(|| Generator::new(&options, 0)).transpose()?,
    };
    if let Some(generator) = plain {
        let generator = generator.with_seed(args.seed.choose(job)?);
        let table = job.table(COLUMNS, None, None);
        let table = if options.practice { table.for_games() } else { table };
        return stream(job, &table, count, |done, wanted, reply| {
            let run = generator.batch_watched(start + done, wanted, watch)?;
            write(&run, &generator, reply).map(|()| (run.puzzles.len(), run.gave_up))
        });
    }
    let generator = VariantGenerator::new(&options, 0)?.with_seed(args.seed.choose(job)?);
    // The header comes before any puzzle, and only needs to know that there will be rules.
    let some_rules = Rules::of(options.shape).with([Rule::FallingDiagonal])?;
    let table = job.table(VARIANT_COLUMNS, None, Some(&some_rules));
    stream(job, &table, count, |done, wanted, reply| {
        let run = generator.batch_watched(start + done, wanted, watch)?;
        let outcome = (run.puzzles.len(), run.gave_up);
        write_variants(run, &generator, reply).map(|()| outcome)
    })
}

/// Calls `make` for one run after another. It is told how many puzzles are done and how many are
/// wanted, writes them, and says how many it made, and why if they are too few.
fn stream(
    job: &Job,
    table: &Table,
    count: u64,
    make: impl Fn(u64, usize, &mut Reply) -> Result<(usize, Option<TooRare>)>,
) -> Result {
    let made = Watch::new();
    let write_all = |reply: &mut Reply| {
        let (pace, mut done) = (Pace::for_generating(true), 0);
        while done < count {
            let wanted = (count - done).min(pace.length() as u64) as usize;
            let (found, gave_up) = pace.timed(wanted, || make(done, wanted, reply))?;
            done += found as u64;
            made.advance(Work::Puzzles, found as u64)?;
            if let Some(why) = gave_up {
                let found = format!("found {done} of {count}, then {why}");
                job.warn(Status::Unanswered, format_args!("{found}; --tries raises the limit"));
                if done == 0 {
                    job.abandon_output();
                }
                break;
            }
        }
        Ok(())
    };
    job.show_progress(&made, Some(count), "puzzles", || job.write_table(table, write_all))
}

fn write_variants(run: VariantRun, generator: &VariantGenerator, reply: &mut Reply) -> Result {
    let is_graded = reply.has_fields() || reply.for_people();
    let mut levels = if is_graded { generator.levels(&run) } else { Vec::new() }.into_iter();
    for VariantPuzzle { puzzle, solution, .. } in run.puzzles {
        let (givens, level) = (puzzle.givens().given_count(), levels.next().flatten());
        let values = [(&solution).into(), givens.into(), level.map(Level::name).into()];
        reply.puzzle(&Record::new(puzzle, *reply.symbols()), &values);
        if let Some(level) = level {
            reply.line(format_args!("{level}, {givens} givens\n"));
        }
    }
    reply.flush()
}

fn write(run: &Generated, generator: &Generator, reply: &mut Reply) -> Result {
    if reply.format() == Format::Line && run.positions.is_empty() {
        reply.puzzle_lines(&run.puzzles);
        return reply.flush();
    }
    let is_graded = reply.has_fields() || reply.for_people();
    let grades = if is_graded { generator.grades(run) } else { Vec::new() };
    for (place, (puzzle, solution)) in run.puzzles.iter().zip(run.solutions.iter()).enumerate() {
        let (givens, grade) =
            (puzzle.given_count(), grades.get(place).filter(|_| !puzzle.is_full()));
        let level =
            grade.and_then(|grade| grade.map_or_else(Unrated::level, |it| Some(it.level())));
        let rating = grade.and_then(|grade| grade.ok()).map(|grade| grade.er);
        let values = [
            (&solution).into(),
            givens.into(),
            rating.map(Value::number).into(),
            level.map(Level::name).into(),
        ];
        if let Some(position) = run.positions.get(place) {
            write_position(position, &values, reply);
            continue;
        }
        let record = Record::new(puzzle, *reply.symbols());
        reply.puzzle(&record, &values);
        if let Some(level) = level {
            let rating = rating.map_or(String::new(), |rating| format!(", rated {rating}"));
            reply.line(text::one_line(&record));
            reply.line(format_args!("{level}{rating}, {givens} givens\n"));
        }
    }
    reply.flush()
}

/// Whether a position is written as HoDoKu's line.
fn is_hodoku(format: Format, symbols: &Symbols, shape: Shape) -> bool {
    format == Format::Line && *symbols == Symbols::STANDARD && shape == Shape::CLASSIC
}

fn write_position(position: &Position, values: &[Value], reply: &mut Reply) {
    let is_kept = is_hodoku(reply.format(), reply.symbols(), position.shape());
    if let Some(line) = text::hodoku_line(position).filter(|_| is_kept) {
        return reply.line(line);
    }
    // Among pencil marks, a naked single would pass for a filled cell, unless `saved_game` is there.
    let (digits, marks) = (position.digits(), position.candidates());
    let has_single = marks.sets().iter().filter(|it| it.len() == 1).count() > digits.given_count();
    let shown = if has_single && !reply.has_fields() { digits.into() } else { position.clone() };
    reply.puzzle(&Record::new(shown, *reply.symbols()), values);
}
