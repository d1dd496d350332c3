//! Running the binary.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const INKALA_SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

/// How a run ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }
}

/// The binary, with no arguments yet.
pub fn command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ninefold"))
}

/// Runs `ninefold` with these arguments and this standard input.
pub fn ninefold(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(command().args(args), input.as_ref())
}

/// Like [`ninefold`], in a folder.
pub fn ninefold_in(folder: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(command().args(args).current_dir(folder), input.as_ref())
}

pub fn run(command: &mut Command, input: &[u8]) -> Run {
    let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = pipes.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command may rightly end without reading everything.
        scope.spawn(move || _ = stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run {
        status: output.status.code().unwrap(),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}
