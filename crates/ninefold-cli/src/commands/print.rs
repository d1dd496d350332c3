//! `ninefold print`.

use crate::job::{Inputs, Job, Result};

/// Write a PDF book or an SVG
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(_: Args, _: &Job) -> Result {
    Err("print is not written yet".into())
}
