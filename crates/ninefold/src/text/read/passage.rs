//! Lines that are neither a table nor a document, read by one thread or by several.

use std::thread;

use super::fields::Roles;
use super::found::{Content, Found, puzzles};
use super::line::Line;
use super::loose::Gatherer;
use super::options::Options;
use super::scope::Distance;
use super::source::lines;
use super::{rules, table};
use crate::text::error::Fault;
use crate::text::variants;

/// Fewer bytes than this are not worth a thread.
pub const SHARE: usize = 1 << 16;
/// A thread starts this many bytes before its share, which is enough for two drawn grids.
const RUN_UP: usize = SHARE / 16;

fn read_line(text: &[u8], number: u64, roles: &Roles, gatherer: &mut Gatherer) {
    gatherer.distance.add(Distance::of_line(text));
    if gatherer.continues_items(text, number) {
        return;
    }
    if let Some(line) = Line::simple(text, &roles.options) {
        return gatherer.push(number, line);
    } else if let Some(record) = table::headless_row(text, number, roles) {
        return gatherer.push_grids([record]);
    }
    let (mut line, mut comment) = Line::of(text, number, &roles.options);
    if !roles.are_answers() {
        comment.iter_mut().for_each(|grid| grid.content = Content::PassedOver);
        let rule =
            rules::in_text(text, roles.options.rules).filter(|_| !variants::is_fpuzzles(text));
        let rule = rule.map(|it| Found::rule(it, number));
        let lacks_puzzle = matches!(line, Line::Prose(None)) || text.trim_ascii() == b"\"\"";
        match &mut line {
            Line::Items(_) => {}
            _ if roles.are_only_puzzles && lacks_puzzle && rule.is_none() => {
                line = Line::Grids(vec![Found::error(Fault::Missing, number)]);
            }
            Line::Grids(grids) => {
                grids.extend(rule);
                *grids = Some(puzzles(grids)).filter(|it| !it.is_empty()).unwrap_or(grids.clone());
            }
            _ => gatherer.push_grids(rule),
        }
    }
    gatherer.push(number, line);
    gatherer.push_grids(comment);
}

/// The grids of a line that stands alone.
pub fn grids_of_line(text: &[u8], number: u64, options: Options) -> Vec<Found> {
    let mut gatherer = Gatherer::new(options);
    read_line(text, number, &Roles { options, ..Roles::default() }, &mut gatherer);
    gatherer.close();
    gatherer.found
}

/// Hands lines to the gatherer, the first of which has this number.
///
/// A gatherer soon forgets where it started. So another thread takes a run-up to its share, and its
/// work counts if it then stands just as this one does on arriving there. Otherwise it is redone.
pub fn read(text: &[u8], first: u64, roles: &Roles, gatherer: &mut Gatherer, threads: usize) {
    let threads = threads.min(text.len() / SHARE);
    if cfg!(target_family = "wasm") || threads < 2 {
        for ((line, _), number) in lines(text).zip(first..) {
            read_line(line, number, roles, gatherer);
        }
        return;
    }
    let line_start = |at: usize| memchr::memrchr(b'\n', &text[..at]).map_or(0, |end| end + 1);
    let cut = line_start(text.len() / threads * (threads / 2));
    let start = line_start(cut.saturating_sub(RUN_UP));
    let number = || first + lines(&text[..cut]).count() as u64;
    let read_rest = || {
        let (mut other, number, run_up) =
            (Gatherer::new(roles.options), number(), &text[start..cut]);
        read(run_up, number - lines(run_up).count() as u64, roles, &mut other, 1);
        other.found.clear();
        let at_cut = other.clone();
        read(&text[cut..], number, roles, &mut other, threads.div_ceil(2));
        (at_cut, other)
    };
    // The caller may hold a lock that the threads of a pool are waiting for, so this is a new one.
    let (at_cut, other) = thread::scope(|scope| {
        let rest = scope.spawn(read_rest);
        read(&text[..cut], first, roles, gatherer, threads / 2);
        rest.join().expect("reading does not panic")
    });
    if gatherer.stands_like(&at_cut) {
        gatherer.continue_as(other);
    } else {
        read(&text[cut..], number(), roles, gatherer, 1);
    }
}
