//! `ninefold solve --engine`.

use super::solve::Goal;
use crate::job::{Inputs, Job, Result};

/// The options of `solve` that choose an engine.
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {}

/// Solves with the chosen engine, or gives `None` to leave the work to the default route.
/// `solve::COLUMNS`, `solve::show` and `solve::list` write the answers.
pub fn run(_: &Args, _: Goal, _: &Inputs, _: &Job) -> Option<Result> {
    None
}
