//! The `ninefold` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ninefold_cli::run(std::env::args_os()).into()
}
