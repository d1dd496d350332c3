//! Which part of a model's reply is its answer, in a spelling that loose text may have.

use bstr::ByteSlice;
use itertools::Itertools;

use super::characters::{MIN_PUZZLE_BYTES, NARROWEST};
use super::found::Found;
use super::lists::{items, unquoted};
use super::loose;
use super::names::is_one_of;
use super::options::Options;
use crate::grid::Grid;
use crate::text::error::Fault;

/// What counts of a reply.
pub struct Decisive {
    pub text: Vec<u8>,
    /// Whether it was marked as the answer, and so may hold only one.
    is_tagged: bool,
}

impl Decisive {
    /// The last `<answer>`, or else `\boxed{}`, or else what follows "Final:", or else all of it.
    pub fn of(reply: &[u8]) -> Self {
        let reply = without_mentions(reply);
        let closed = reply.rsplit_once_str("</answer>").map_or(&*reply, |it| it.0);
        let tagged = closed.rsplit_once_str("<answer>").map(|it| it.1).or_else(|| boxed(&reply));
        let answer = tagged.or_else(|| last_word(closed)).unwrap_or(closed);
        // Errors count lines from the start of the reply.
        let before = &reply[..answer.as_ptr().addr() - reply.as_ptr().addr()];
        let mut text = b"\n".repeat(before.find_iter("\n").count());
        text.extend(without_checks(&with_rows_as_lists(&with_lists_joined(&without_bold(answer)))));
        Self { text, is_tagged: tagged.is_some() }
    }

    /// The error of an answer that hedges between these grids.
    pub fn hedge<'a>(&self, grids: impl Iterator<Item = &'a Grid>) -> Option<Fault> {
        (self.is_tagged && !grids.filter(|it| it.is_full()).all_equal())
            .then_some(Fault::TwoAnswers)
    }
}

/// The grids of a field that may be its answer.
pub fn grids(reply: &[u8], line: u64, options: &Options) -> Vec<Found> {
    // Most fields are one word, which has no part to prefer.
    if reply.iter().all(|it| it.is_ascii_alphanumeric() || *it == b'.') {
        return loose::grids(reply, line, options);
    }
    let answer = Decisive::of(reply);
    let grids = loose::grids(&answer.text, line, options);
    let hedge = answer.hedge(grids.iter().filter_map(Found::givens));
    hedge.map_or(grids, |fault| vec![Found::error(fault, line)])
}

/// Drops the empty tags in the middle of a sentence, which only speak of the form of an answer.
fn without_mentions(reply: &[u8]) -> Vec<u8> {
    let mut text = reply.replace("ANSWER>", "answer>");
    for (inside, after) in ["", "...", " "].into_iter().cartesian_product([" ", "`"]) {
        text = text.replace(format!("<answer>{inside}</answer>{after}"), after);
    }
    text
}

/// The inside of the last `\boxed{}` that is more than the digit of one cell.
fn boxed(reply: &[u8]) -> Option<&[u8]> {
    let count = reply.find_iter(r"\boxed{").count();
    let insides = reply.rsplit_str(r"\boxed{").take(count).map(|rest| {
        let mut depth = 1;
        let end = rest.iter().position(|&byte| {
            depth += i32::from(byte == b'{') - i32::from(byte == b'}');
            depth == 0
        });
        &rest[..end.unwrap_or(rest.len())]
    });
    { insides }.find(|it| it.len() >= MIN_PUZZLE_BYTES || !it.iter().any(u8::is_ascii_digit))
}

fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    line.split(|it| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty())
}

/// The rest of a reply from the last cells that it calls final. They take back any grid before
/// them, even if they are cut short.
fn last_word(reply: &[u8]) -> Option<&[u8]> {
    #[rustfmt::skip]
    const CHECKS: &[&str] = &[
        "row", "rows", "column", "columns", "box", "boxes", "check", "checks", "verification", "puzzle",
        "sum", "sums", "count", "counts", "total", "totals", "tally",
    ];
    let is_cue = |line: &[u8]| {
        let mut last = line.rsplit(|it| b".!?".contains(it)).take(1).flat_map(words);
        line.trim_end_with(|it| " *".contains(it)).ends_with(b":")
            && last.clone().any(|it| is_one_of(&["final", "corrected", "revised", "instead"], it))
            && !last.any(|it| is_one_of(CHECKS, it))
    };
    let is_cells = |line: &[u8]| {
        line.iter().filter(|it| it.is_ascii_digit()).count() >= NARROWEST
            && !line.iter().any(u8::is_ascii_alphabetic)
            // No row repeats one number throughout, as a list of its sums does.
            && (words(line).count() == 1 || !words(line).all_equal())
    };
    let lines =
        reply.lines().filter(|line| words(line).next().is_some() && !line.starts_with(b"```"));
    let (cue, _) =
        lines.tuple_windows().filter(|(cue, next)| is_cue(cue) && is_cells(next)).last()?;
    Some(&reply[cue.as_ptr().addr() + cue.len() - reply.as_ptr().addr()..])
}

/// Turns `**5**` into `5`, where it stands alone. Elsewhere a star may be a blank.
fn without_bold(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    for word in text.split_inclusive(|it| b" \t\r\n|,[]".contains(it)) {
        match word.strip_prefix(b"**").and_then(|rest| rest.split_once_str("**")) {
            Some((cell, end @ ([] | [b' ' | b'\t' | b'\r' | b'\n' | b'|' | b',' | b']'])))
                if matches!(cell.len(), 1 | 2) && cell.iter().all(u8::is_ascii_alphanumeric) =>
            {
                plain.extend([cell, end].concat())
            }
            _ => plain.extend(word),
        }
    }
    plain
}

/// Gives each innermost pair of brackets to `respell`, which may replace it.
fn respelled(
    text: &[u8],
    [open, close]: [u8; 2],
    respell: impl Fn(&[u8]) -> Option<Vec<u8>>,
) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    for part in text.chunk_by(|_, &next| next != open) {
        let end = part.find_byte(close).filter(|_| part[0] == open).map_or(0, |last| last + 1);
        plain.extend(respell(&part[..end]).unwrap_or_else(|| part[..end].into()));
        plain.extend(&part[end..]);
    }
    plain
}

/// Puts on one line each list that has a line for each cell, as indented JSON has.
fn with_lists_joined(text: &[u8]) -> Vec<u8> {
    respelled(text, *b"[]", |list| {
        let lines = list.lines().map(<[u8]>::trim_ascii).collect_vec();
        (lines.len() > NARROWEST && lines.iter().all(|it| it.len() <= "null,".len()))
            .then(|| lines.concat())
    })
}

/// Turns `{"row1": ..., "row2": ...}` into a list of those rows, if they come in their order.
fn with_rows_as_lists(text: &[u8]) -> Vec<u8> {
    respelled(text, *b"{}", |object| {
        let is_row = |(key, number): (&[u8], usize)| {
            let key = unquoted(key).to_ascii_lowercase();
            key.trim_start_with(|it| "row_ ".contains(it)) == number.to_string().as_bytes()
        };
        let rows = items(object).skip(1).step_by(2).collect_vec();
        (rows.len() >= NARROWEST && items(object).step_by(2).zip(1..).all(is_row))
            .then(|| [&b"[\n"[..], &bstr::join(",\n", rows), b"\n]"].concat())
    })
}

/// Makes prose of the lines that check a column or a box, or list the digits of row after row.
fn without_checks(text: &[u8]) -> Vec<u8> {
    let lines = text.split_str("\n").collect_vec();
    let is_about = |houses: &[&str], line: &[u8]| {
        let Some((caption, _)) = line.split_once_str(":") else { return false };
        let caption = words(caption).collect_vec();
        let starts_with_house = caption.first().is_some_and(|it| is_one_of(houses, it));
        let ends_with_house =
            matches!(caption[..], [.., house, [b'0'..=b'9', ..]] if is_one_of(houses, house));
        (starts_with_house || ends_with_house) && words(line).all(|it| it.len() < 16)
    };
    let counts_up = |at: usize| {
        let line = lines.get(at).filter(|line| is_about(&["row"], line));
        line.and_then(|line| line.split_once_str(":")).is_some_and(|(_, cells)| {
            let digits = cells.iter().copied().filter(u8::is_ascii_digit).take(9).collect_vec();
            digits.len() >= NARROWEST
                && b"123456789".starts_with(&digits)
                && !cells.trim_end_with(|it| it == '.').contains(&b'.')
        })
    };
    let is_check = |at: usize| {
        is_about(&["column", "col", "box", "block"], lines[at])
            || counts_up(at) && (counts_up(at + 1) || counts_up(at.wrapping_sub(1)))
    };
    bstr::join("\n", (0..lines.len()).map(|at| if is_check(at) { b"checked" } else { lines[at] }))
}
