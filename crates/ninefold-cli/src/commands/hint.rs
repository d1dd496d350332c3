//! `ninefold hint`.

use crate::job::{Inputs, Job, Result};

/// Show the next step
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(_: Args, _: &Job) -> Result {
    Err("hint is not written yet".into())
}
