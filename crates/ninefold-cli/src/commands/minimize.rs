//! `ninefold minimize`.

use crate::job::{Inputs, Job, Result};

/// Remove needless givens
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(_: Args, _: &Job) -> Result {
    Err("minimize is not written yet".into())
}
