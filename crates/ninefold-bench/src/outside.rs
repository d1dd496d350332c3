//! Timing other programs.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Seek, Write};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::Batch;
use ninefold::solve::Verdict;

use crate::answers::Answers;

/// A named shell command that reads puzzles on its standard input.
#[derive(Clone)]
pub struct Outside {
    pub name: String,
    command: String,
}

impl FromStr for Outside {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, command) = text.split_once('=').ok_or("write it as NAME=COMMAND")?;
        Ok(Self { name: name.to_owned(), command: command.to_owned() })
    }
}

fn file_of(puzzles: &Batch) -> Result<File> {
    let mut file = BufWriter::new(tempfile::tempfile()?);
    puzzles.iter().try_for_each(|puzzle| writeln!(file, "{puzzle}"))?;
    Ok(file.into_inner()?)
}

impl Outside {
    fn reading(&self, mut input: &File) -> Result<Command> {
        input.rewind()?;
        let mut command = Command::new("sh");
        command.args(["-c", &self.command]).stdin(input.try_clone()?).stderr(Stdio::null());
        Ok(command)
    }

    /// The microseconds per puzzle that the command itself reports.
    pub fn own_figure(&self, puzzles: &Batch) -> Result<f64> {
        let output = self.reading(&file_of(puzzles)?)?.output()?;
        let figure = String::from_utf8_lossy(&output.stdout).trim().parse();
        figure.with_context(|| format!("{} did not print one number", self.name))
    }

    /// The best of three runs in microseconds per puzzle, from start to exit, reading a file and
    /// writing to the null device. One more run checks the solutions.
    pub fn time_whole(&self, puzzles: &Batch, answers: &Answers) -> Result<f64> {
        let (input, mut output) = (file_of(puzzles)?, tempfile::tempfile()?);
        self.reading(&input)?.stdout(output.try_clone()?).status()?;
        output.rewind()?;
        let mut lines = BufReader::new(output).lines();
        for (verdict, solution) in answers.iter() {
            let line =
                lines.next().with_context(|| format!("{} printed too little", self.name))??;
            let right = verdict != Verdict::Unique || line == solution.to_string();
            ensure!(right, "{} printed {line} for {solution}", self.name);
        }

        let mut best = Duration::MAX;
        for _ in 0..3 {
            let mut command = self.reading(&input)?;
            let start = Instant::now();
            command.stdout(Stdio::null()).status()?;
            best = best.min(start.elapsed());
        }
        Ok(best.as_secs_f64() * 1e6 / puzzles.len() as f64)
    }
}
