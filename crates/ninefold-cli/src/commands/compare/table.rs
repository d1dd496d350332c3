//! The table that `ninefold compare` writes.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::HumanCount;
use ninefold::solve::engines::{Ending, Report};
use ninefold::text::Format;
use serde::Serialize;

use crate::job::{Job, Reply, Result};

/// The length of the longest bar.
const BAR: f64 = 20.0;

/// One engine's totals.
#[derive(Default)]
pub struct Row {
    name: &'static str,
    pub finished: u64,
    gave_up: u64,
    /// The totals over the finished puzzles.
    nodes: u64,
    guesses: u64,
    pub time: Duration,
    /// All the time that it has had.
    pub spent: Duration,
    pub agrees: bool,
}

/// A row as programs get it. The averages are missing where nothing was finished or counted.
#[derive(Serialize)]
struct Averages {
    engine: &'static str,
    puzzles: u64,
    finished: u64,
    gave_up: u64,
    nodes: Option<f64>,
    guesses: Option<f64>,
    seconds: Option<f64>,
    agrees: bool,
}

impl Row {
    pub fn new(name: &'static str) -> Self {
        Self { name, agrees: true, ..Self::default() }
    }

    /// Counts a search, and hands its report on.
    pub fn add(&mut self, (report, time): (Report, Duration)) -> Report {
        self.gave_up += u64::from(report.ending == Ending::GaveUp);
        if report.count().is_some() {
            self.finished += 1;
            self.nodes += report.nodes;
            self.guesses += report.guesses;
            self.time += time;
        }
        report
    }

    fn averages(&self, puzzles: u64) -> Averages {
        let Self { name: engine, finished, gave_up, agrees, .. } = *self;
        let mean = |total: f64| (finished > 0).then(|| total / finished as f64);
        let [nodes, guesses] = [self.nodes, self.guesses].map(|total| mean(total as f64));
        let is_counted = engine != "batch";
        let (nodes, guesses) = (nodes.filter(|_| is_counted), guesses.filter(|_| is_counted));
        let seconds = mean(self.time.as_secs_f64());
        Averages { engine, puzzles, finished, gave_up, nodes, guesses, seconds, agrees }
    }
}

pub fn write(rows: &[Row], puzzles: u64, job: &Job) -> Result {
    let rows: Vec<Averages> = rows.iter().map(|row| row.averages(puzzles)).collect();
    let mut text = String::new();
    match job.format() {
        Format::Json => {
            for row in &rows {
                text += &(serde_json::to_string(row)? + "\n");
            }
        }
        Format::Csv => {
            text += "engine,puzzles,finished,gave_up,nodes,guesses,seconds,agrees\n";
            for Averages { engine, finished, gave_up, nodes, guesses, seconds, agrees, .. } in rows
            {
                let means = [nodes, guesses, seconds].map(|mean| mean.map(|mean| mean.to_string()));
                let means = means.map(Option::unwrap_or_default).join(",");
                text += &format!("{engine},{puzzles},{finished},{gave_up},{means},{agrees}\n");
            }
        }
        _ => {
            return job.write(&[], |reply| {
                draw(&rows, reply);
                Ok(())
            });
        }
    }
    job.write_bytes(text.as_bytes())
}

fn draw(rows: &[Averages], reply: &mut Reply) {
    let line = |[engine, finished, nodes, guesses, time]: [&str; 5], rest: &str| {
        let line = format!("{engine:14} {finished:>9} {nodes:>12} {guesses:>12} {time:>9}  {rest}");
        line.trim_end().to_owned()
    };
    let scale = if reply.for_people() { "log scale" } else { "" };
    let heading = line(["engine", "finished", "nodes", "guesses", "time"], scale);
    reply.line(reply.paint(Style::new().bold(), heading));

    let times = || rows.iter().filter_map(|row| row.seconds).map(|seconds| seconds.max(1e-9).ln());
    let (fastest, slowest) = (times().fold(f64::MAX, f64::min), times().fold(f64::MIN, f64::max));
    for row in rows {
        let bar = row.seconds.filter(|_| reply.for_people()).map(|seconds| {
            let share = (seconds.max(1e-9).ln() - fastest) / (slowest - fastest).max(1.0);
            let bar = "█".repeat(1 + (share * (BAR - 1.0)).round() as usize);
            reply.paint(AnsiColor::Cyan.on_default(), bar)
        });
        let notes = [
            bar,
            (row.gave_up > 0).then(|| format!("gave up on {}", row.gave_up)),
            (row.finished + row.gave_up < row.puzzles).then(|| "cut off".to_owned()),
            (!row.agrees).then(|| reply.paint(AnsiColor::Red.on_default(), "disagrees")),
        ];
        let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let [nodes, guesses] = [row.nodes, row.guesses].map(|mean| number(mean, row.puzzles));
        let time = row.seconds.map_or("-".to_owned(), time);
        let finished = HumanCount(row.finished).to_string();
        reply.line(line([row.engine, &finished, &nodes, &guesses, &time], &notes));
    }
    let agreement = if rows.iter().all(|row| row.agrees) {
        "All answers agree."
    } else {
        "The answers differ."
    };
    match rows[0].puzzles {
        1 => reply.line(format_args!("\n{agreement}")),
        all => reply.line(format_args!(
            "\n{agreement} Figures are per finished puzzle, of {}.",
            HumanCount(all)
        )),
    }
}

fn number(mean: Option<f64>, puzzles: u64) -> String {
    match mean {
        None => "-".to_owned(),
        Some(mean) if puzzles > 1 && mean < 100.0 => format!("{mean:.1}"),
        Some(mean) => HumanCount(mean.round() as u64).to_string(),
    }
}

/// Three significant digits, in the unit that suits them.
fn time(seconds: f64) -> String {
    let (value, unit) = match seconds {
        1.0.. => (seconds, "s"),
        1e-3.. => (seconds * 1e3, "ms"),
        _ => (seconds * 1e6, "µs"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}
