//! One file for each command. What several of them need is in [`shared`].

mod analyze;
mod book;
mod candidates;
mod canon;
mod check;
mod compare;
mod completions;
mod convert;
mod count;
mod dedup;
mod explain;
mod generate;
mod hint;
mod hunt;
mod minimize;
mod neighbours;
mod print;
mod rate;
mod scan;
mod shared;
mod shuffle;
mod solve;
mod steps;

use crate::job::{Job, Product, Result};

/// Each command's help comes from the comment on its `Args`.
#[derive(clap::Subcommand)]
// To build the options of every command would slow the start of each.
#[command(defer = true)]
pub enum Command {
    Solve(solve::Args),
    Count(count::Args),
    Check(check::Args),
    Candidates(candidates::Args),
    Compare(compare::Args),
    Rate(rate::Args),
    #[command(alias = "analyse")]
    Analyze(analyze::Args),
    Hint(hint::Args),
    Explain(explain::Args),
    Steps(steps::Args),
    Generate(generate::Args),
    Hunt(hunt::Args),
    #[command(alias = "neighbors")]
    Neighbours(neighbours::Args),
    #[command(alias = "minimise")]
    Minimize(minimize::Args),
    Canon(canon::Args),
    Dedup(dedup::Args),
    Shuffle(shuffle::Args),
    Scan(scan::Args),
    Convert(convert::Args),
    Print(print::Args),
    Book(book::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn product(&self) -> Product {
        use Command::*;
        match self {
            Generate(_) => Product::NewPuzzles,
            Hunt(_) => Product::Finds,
            Neighbours(_) => Product::Relatives,
            Count(_) | Check(_) | Candidates(_) | Compare(_) => Product::Facts,
            Rate(_) | Analyze(_) | Hint(_) | Explain(_) | Steps(_) => Product::Facts,
            Book(args) if !args.example => Product::Book,
            Print(_) | Book(_) | Completions(_) => Product::Document,
            _ => Product::Grids,
        }
    }

    pub fn run(self, job: &Job) -> Result {
        match self {
            Self::Solve(args) => solve::run(args, job),
            Self::Count(args) => count::run(args, job),
            Self::Check(args) => check::run(args, job),
            Self::Candidates(args) => candidates::run(args, job),
            Self::Compare(args) => compare::run(args, job),
            Self::Rate(args) => rate::run(args, job),
            Self::Analyze(args) => analyze::run(args, job),
            Self::Hint(args) => hint::run(args, job),
            Self::Explain(args) => explain::run(args, job),
            Self::Steps(args) => steps::run(args, job),
            Self::Generate(args) => generate::run(args, job),
            Self::Hunt(args) => hunt::run(args, job),
            Self::Neighbours(args) => neighbours::run(args, job),
            Self::Minimize(args) => minimize::run(args, job),
            Self::Canon(args) => canon::run(args, job),
            Self::Dedup(args) => dedup::run(args, job),
            Self::Shuffle(args) => shuffle::run(args, job),
            Self::Scan(args) => scan::run(args, job),
            Self::Convert(args) => convert::run(args, job),
            Self::Print(args) => print::run(args, job),
            Self::Book(args) => book::run(args, job),
            Self::Completions(args) => completions::run(args, job),
        }
    }
}
