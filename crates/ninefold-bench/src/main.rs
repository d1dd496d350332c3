//! Times the solver on shuffled puzzle lists, beside other solvers, and checks every answer.

mod answers;
mod features;
mod lists;
mod outside;
mod variants;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Parser;
use ninefold::solve::{Verdict, instruction_set};
use ninefold::{Batch, Grid};

use answers::Answers;
use lists::List;
use outside::Outside;

/// Prints microseconds per puzzle, with uniqueness proved, as a Markdown table.
/// With peers, each figure is followed by its speed as a multiple of the fastest peer's.
#[derive(Parser)]
struct Args {
    /// A folder of `.txt` lists with one 9x9 puzzle a line [default: generated lists]
    folder: Option<PathBuf>,
    /// Time these files of variants instead, in any format that Ninefold reads
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "folder")]
    variants: Vec<PathBuf>,
    /// Time every feature of the library instead, with this picture to scan. It needs Linux
    #[arg(long, value_name = "PICTURE", conflicts_with_all = ["folder", "variants"])]
    features: Option<PathBuf>,
    /// Time only the lists or features whose names contain this
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// A solver that times itself: it reads puzzles and prints microseconds per puzzle
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<Outside>,
    /// A command to time whole: it reads puzzles and prints one solution a line
    #[arg(long, value_name = "NAME=COMMAND")]
    command: Vec<Outside>,
    /// Threads for the batch calls
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Seconds to spend on each figure
    #[arg(long, default_value_t = 0.3)]
    seconds: f64,
    /// The seed of the shuffle
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The puzzles in a small batch.
const SMALL_BATCH: usize = 100;

/// The best time of three or more runs in microseconds per puzzle, and what the last run returned.
fn time<T>(puzzles: usize, budget: Duration, mut run: impl FnMut() -> T) -> (f64, T) {
    let (began, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
    loop {
        let start = Instant::now();
        let result = black_box(run());
        best = best.min(start.elapsed());
        runs += 1;
        if runs >= 3 && began.elapsed() >= budget {
            return (best.as_secs_f64() * 1e6 / puzzles as f64, result);
        }
    }
}

/// Times the whole batch, small batches and single calls.
fn time_library(puzzles: &Batch, budget: Duration) -> Result<[f64; 3]> {
    let grids: Vec<Grid> = puzzles.iter().collect();
    let small = grids.chunks(SMALL_BATCH).map(|grids| Batch::from_grids(puzzles.shape(), grids));
    let small = small.collect::<Result<Vec<_>, _>>()?;

    let (batch, solved) = time(grids.len(), budget, || ninefold::solve_batch(puzzles));
    let answers = Answers::checked(puzzles, solved)?;
    let (small, solved) =
        time(grids.len(), budget, || small.iter().map(ninefold::solve_batch).collect::<Vec<_>>());
    let found =
        solved.iter().flat_map(|run| run.verdicts.iter().copied().zip(run.solutions.iter()));
    ensure!(found.eq(answers.iter()), "small batches give other answers");
    let (single, solved) =
        time(grids.len(), budget, || grids.iter().map(ninefold::solve).collect::<Vec<_>>());
    let found = solved.into_iter().map(|answer| match answer {
        Ok(solution) => (Verdict::Unique, solution),
        Err(improper) => (improper.into(), Grid::empty(puzzles.shape())),
    });
    ensure!(found.eq(answers.iter()), "single calls give other answers");
    Ok([batch, small, single])
}

fn row(list: &List, args: &Args) -> Result<Vec<String>> {
    let budget = Duration::from_secs_f64(args.seconds);
    let puzzles = list.shuffled(args.seed, list.puzzles.len().clamp(4000, 20_000));
    let mut ours = time_library(&puzzles, budget)?.to_vec();
    if !args.command.is_empty() {
        // Enough puzzles that starting the command does not count.
        let enough = (args.seconds * 1e6 / ours[0]).min(4e6) as usize;
        let many = list.shuffled(args.seed, enough.max(puzzles.len()));
        let answers = Answers::checked(&many, ninefold::solve_batch(&many))?;
        for command in &args.command {
            ours.push(command.time_whole(&many, &answers)?);
        }
    }
    let peers = args.peer.iter().map(|peer| peer.own_figure(&puzzles));
    let peers = peers.collect::<Result<Vec<f64>>>()?;
    let fastest = peers.iter().copied().reduce(f64::min);
    let compared = ours.iter().map(|&time| match fastest {
        Some(peer) => format!("{time:.3} ({:.1}x)", peer / time),
        None => format!("{time:.3}"),
    });
    let peers = peers.iter().map(|time| format!("{time:.3}"));
    Ok([list.name.clone()].into_iter().chain(peers).chain(compared).collect())
}

fn main() -> Result<()> {
    let args = Args::parse();
    rayon::ThreadPoolBuilder::new().num_threads(args.threads).build_global()?;
    if let Some(picture) = &args.features {
        return features::print_table(picture, &args.only, Duration::from_secs_f64(args.seconds));
    }
    if !args.variants.is_empty() {
        return variants::print_table(&args.variants, Duration::from_secs_f64(args.seconds));
    }
    let lists = args.folder.as_deref().map_or_else(lists::generated, lists::read)?;

    let mut header = vec!["List"];
    header.extend(args.peer.iter().map(|peer| peer.name.as_str()));
    header.extend(["Batch", "Batches of 100", "One at a time"]);
    header.extend(args.command.iter().map(|command| command.name.as_str()));
    println!("Microseconds per puzzle; {}; threads: {}\n", instruction_set(), args.threads);
    println!("| {} |\n|{}", header.join(" | "), "---|".repeat(header.len()));
    for list in lists.iter().filter(|list| list.name.contains(&args.only)) {
        println!("| {} |", row(list, &args)?.join(" | "));
    }
    Ok(())
}
