//! `ninefold compare`.

use crate::job::{Inputs, Job, Result};

/// Run every engine, and compare their effort
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(_: Args, _: &Job) -> Result {
    Err("compare is not written yet".into())
}
