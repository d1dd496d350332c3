//! Two inputs, read in step: the puzzles, and the answers to them.

use std::iter::Peekable;

use itertools::{PeekNth, peek_nth};
use ninefold::Grid;
use ninefold::check::{Mismatch, read_attempt};
use ninefold::text::{Fields, Record};

use crate::job::{Job, Status};

/// How many puzzles in a row may lack an answer before the lists fall out of step.
const LONGEST_GAP: usize = 64;

/// A puzzle and the attempt at it. Either is `None` if it is damaged, missing or of no use.
pub struct Pair {
    pub puzzle: Option<Record>,
    pub attempt: Option<Grid>,
}

/// The pairs of two inputs, in which a damaged record is `None`.
pub struct Pairs<Records: Iterator> {
    puzzles: PeekNth<Records>,
    answers: Peekable<std::iter::Fuse<Records>>,
    /// Whether an answer has been seen to follow a copy of its puzzle.
    repeats_puzzles: bool,
    puzzle_count: usize,
    answer_count: usize,
    /// How many puzzles had no grid in their place among the answers, and the first of them.
    unanswered: Option<(usize, usize)>,
    /// Likewise for the answers that came beside another puzzle than their own.
    strangers: Option<(usize, usize)>,
    other_shapes: usize,
    first_other_shape: String,
}

impl<Records: Iterator<Item = Option<Record>>> Pairs<Records> {
    pub fn new(puzzles: Records, answers: Records) -> Self {
        Self {
            puzzles: peek_nth(puzzles),
            answers: answers.fuse().peekable(),
            repeats_puzzles: false,
            puzzle_count: 0,
            answer_count: 0,
            unanswered: None,
            strangers: None,
            other_shapes: 0,
            first_other_shape: String::new(),
        }
    }

    /// Tells what was wrong with the pairing.
    pub fn finish(self, job: &Job) {
        match (self.other_shapes, &self.first_other_shape) {
            (0, _) => {}
            (1, first) => job.warn(Status::Unreadable, first),
            (all, first) => {
                job.warn(Status::Unreadable, format_args!("{first} ({all} answers are like that)"));
            }
        }
        if let Some((count, first)) = self.unanswered {
            let more =
                if count > 1 { format!(" ({count} puzzles are like that)") } else { "".into() };
            job.warn(Status::Unreadable, format_args!("no answer found for puzzle {first}{more}"));
        }
        if let Some((count, first)) = self.strangers {
            let why = format!(
                "answer {first} has another puzzle beside it than puzzle {first} ({count} in all)"
            );
            job.warn(
                Status::Answered,
                format_args!("{why}: the two lists must be in the same order"),
            );
        }
        if let Err(why) = Mismatch::of_lengths(self.puzzle_count, self.answer_count) {
            job.warn(Status::Unreadable, why);
        }
    }

    /// Whether the next answer of a plain list is plainly for a later puzzle, and enough lines
    /// without a grid have come before it to stand for the answers in between.
    fn is_skipped(&mut self, puzzle: &Record) -> bool {
        let Some(Some(answer)) = self.answers.peek() else { return false };
        let spare_lines = (answer.line as usize).saturating_sub(self.puzzle_count);
        if spare_lines == 0 || answer.fields != Fields::default() {
            return false;
        }
        let kept = |puzzle: &Record| share_kept(puzzle.position.givens(), answer.position.givens());
        let is_meant = |later: &Option<Record>| later.as_ref().is_some_and(|it| kept(it) > 0.9);
        puzzle.position.givens().given_count() > 0
            && kept(puzzle) <= 0.5
            && (0..spare_lines.min(LONGEST_GAP))
                .any(|at| self.puzzles.peek_nth(at).is_some_and(is_meant))
    }

    /// The last grid of a reply that began by repeating the puzzle. The reply goes on for as long
    /// as its grids are more like this puzzle than like the next.
    fn rest_of_reply(&mut self, copy: Record) -> Option<Record> {
        let puzzle = copy.position.filled();
        let next = self.puzzles.peek().map(|it| it.as_ref().map(|it| it.position.filled()));
        let is_at = |grid: Grid| {
            let rival = next.iter().flatten().map(|next| share_kept(next, &grid));
            share_kept(&puzzle, &grid) > rival.fold(0.5, f64::max)
        };
        let (mut last, mut is_answered) = (Some(copy), false);
        while let Some(answer) = self.answers.next_if(|answer| match answer {
            Some(answer) => next.is_none() || is_at(answer.position.filled()),
            None => !is_answered && (next.is_none() || self.repeats_puzzles),
        }) {
            self.repeats_puzzles = true;
            if answer.as_ref().is_none_or(|it| it.position.filled() != puzzle) {
                (last, is_answered) = (answer, true);
            }
        }
        last
    }

    fn attempt(&mut self, puzzle: &Record, answer: Record) -> Option<Grid> {
        // A record that has a solution beside its puzzle, as `solve --format csv` writes, offers that.
        let attempt = answer.solution.unwrap_or_else(|| answer.position.filled());
        let (shape, found) = (puzzle.position.shape(), attempt.shape());
        if shape == found {
            return Some(attempt);
        }
        // An answer typed without rules has the boxes of its puzzle.
        let attempt = Grid::from_values(shape, attempt.values()).ok();
        self.other_shapes += usize::from(attempt.is_none());
        if attempt.is_none() && self.other_shapes == 1 {
            let why = Mismatch::Shape { puzzle: shape, attempt: found };
            self.first_other_shape = format!("line {} of the answers: {why}", answer.line);
        }
        attempt
    }
}

impl<Records: Iterator<Item = Option<Record>>> Iterator for Pairs<Records> {
    type Item = Pair;

    fn next(&mut self) -> Option<Pair> {
        let Some(puzzle) = self.puzzles.next() else {
            self.answer_count += self.answers.by_ref().count();
            return None;
        };
        self.puzzle_count += 1;
        let answer = if puzzle.as_ref().is_some_and(|puzzle| self.is_skipped(puzzle)) {
            self.unanswered.get_or_insert((0, self.puzzle_count)).0 += 1;
            Some(None)
        } else {
            self.answers.next()
        };
        self.answer_count += usize::from(answer.is_some());
        let attempt = puzzle.as_ref().zip(answer.flatten()).and_then(|(puzzle, answer)| {
            if answer.question().is_some_and(|it| it.values() != puzzle.position.givens().values())
            {
                self.strangers.get_or_insert((0, self.puzzle_count)).0 += 1;
            }
            let is_copy = answer.solution.is_none()
                && answer.position.givens().values() == puzzle.position.givens().values()
                && answer.position.entries().is_none();
            // A row of a table holds a whole reply, which may end by repeating the puzzle.
            if let Some(reply) = answer.fields.source().filter(|_| is_copy)
                && let Ok(attempt) = read_attempt(&reply, &puzzle.position, &puzzle.symbols)
            {
                return Some(attempt);
            }
            let goes_on = is_copy && answer.fields == Fields::default();
            let answer = if goes_on { self.rest_of_reply(answer)? } else { answer };
            self.attempt(puzzle, answer)
        });
        Some(Pair { puzzle, attempt })
    }
}

/// The share of a puzzle's digits that a grid has too.
fn share_kept(puzzle: &Grid, grid: &Grid) -> f64 {
    let cells = puzzle.values().iter().zip(grid.values());
    let kept = cells.filter(|&(&given, &value)| given != 0 && given == value).count();
    kept as f64 / puzzle.given_count().max(1) as f64
}
