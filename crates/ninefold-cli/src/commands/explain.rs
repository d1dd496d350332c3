//! `ninefold explain`.

use crate::job::{Inputs, Job, Result};

/// Show every step
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(_: Args, _: &Job) -> Result {
    Err("explain is not written yet".into())
}
