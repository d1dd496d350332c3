//! `ninefold completions`.

use clap_complete::Shell;

use crate::job::{Job, Result};

const EXAMPLES: &str = "\
Examples:
  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish";

/// Write a script that lets a shell complete commands and options
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will read it
    shell: Shell,
}

pub fn run(args: Args, job: &Job) -> Result {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::command(), "ninefold", &mut script);
    job.write_bytes(&script)
}
