//! `ninefold dedup`.

use crate::job::{Inputs, Job, Result};

/// Keep the first puzzle of each isomorphism class
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(_: Args, _: &Job) -> Result {
    Err("dedup is not written yet".into())
}
