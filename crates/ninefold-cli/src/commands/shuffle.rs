//! `ninefold shuffle`.

use crate::job::{Inputs, Job, Result};

/// Give random isomorphs
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(_: Args, _: &Job) -> Result {
    Err("shuffle is not written yet".into())
}
