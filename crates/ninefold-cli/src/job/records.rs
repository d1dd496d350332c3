//! Input that is read a record at a time, and gets no answer of its own.

use std::sync::Arc;

use ninefold::Runs;
use ninefold::text::{Chunk, Record};

use super::report::Problems;
use super::source::Source;
use super::{Inputs, Job, Result, Status, lock};

/// The records of some inputs, one at a time. A damaged one is reported, and given as `None`.
pub struct Records<'a> {
    job: &'a Job,
    source: Source,
    name: Arc<str>,
    chunk: Chunk,
    taken: usize,
}

impl Job {
    /// Reads without answering, for a second input or for output that needs every record.
    pub fn records(&self, inputs: &Inputs) -> Result<Records<'_>> {
        let source = Source::open(inputs, self)?;
        Ok(Records { job: self, source, name: "".into(), chunk: Chunk::default(), taken: 0 })
    }

    /// Whether an input has been refused as a whole.
    pub fn is_refused(&self) -> bool {
        lock(&self.report).is_refused()
    }
}

impl Records<'_> {
    /// Has the inputs that are not yet begun read at any side, as the answers to variants may be.
    pub fn take_any_side(&mut self) {
        self.source.options.rules = self.source.options.rules.for_any_side();
    }

    /// The name of the input that gave the latest record, for a `name:line: cause` message.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl Iterator for Records<'_> {
    type Item = Option<Record>;

    fn next(&mut self) -> Option<Option<Record>> {
        if self.taken == self.chunk.len() {
            self.name = match self.source.read(self.job, &mut self.chunk, Runs::LONGEST) {
                Ok(Some(name)) => name,
                ending => {
                    // The last chunk must not be given again to a caller that asks once more.
                    (self.chunk, self.taken) = Default::default();
                    if let Err(error) = ending {
                        self.job.note(Status::Unreadable, format_args!("ninefold: {error}"));
                        self.job.abandon_output();
                    }
                    return None;
                }
            };
            self.taken = 0;
            self.job.count_records(self.chunk.len());
        }
        self.taken += 1;
        let report = |error| {
            let mut problems = Problems::default();
            problems.note_damage(&self.name, &error);
            self.job.report(problems);
        };
        let record = self.chunk.record(self.taken - 1).map_err(report).ok();
        if let Some((record, caveat)) = record.as_ref().and_then(|it| Some((it, it.caveat()?))) {
            let cause = format_args!("{}:{}: {caveat}", self.name, record.line);
            self.job.note(Status::of_caveat(record), cause);
        }
        Some(record)
    }
}
