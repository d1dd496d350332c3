//! `ninefold generate`.

use crate::job::{Inputs, Job, Result};

/// Make new puzzles
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(_: Args, _: &Job) -> Result {
    Err("generate is not written yet".into())
}
