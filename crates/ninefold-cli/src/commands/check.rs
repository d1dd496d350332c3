//! `ninefold check`.

use crate::job::{Inputs, Job, Result};

/// Say whether each puzzle is proper, and what is wrong
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(_: Args, _: &Job) -> Result {
    Err("check is not written yet".into())
}
