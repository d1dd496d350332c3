//! `ninefold rate`.

use crate::job::{Inputs, Job, Result};

/// Rate each puzzle
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(_: Args, _: &Job) -> Result {
    Err("rate is not written yet".into())
}
