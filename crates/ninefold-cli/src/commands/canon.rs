//! `ninefold canon`.

use crate::job::{Inputs, Job, Result};

/// Give the canonical form
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(_: Args, _: &Job) -> Result {
    Err("canon is not written yet".into())
}
