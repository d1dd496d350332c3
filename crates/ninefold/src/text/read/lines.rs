//! Bytes, cut at LF, CRLF or CR.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use memchr::memchr2;

use super::MAX_BYTES;
use crate::text::error::Fault;

/// The buffer starts small, and grows to a size that stays in cache if the source keeps it full.
const FIRST_SIZE: usize = 1 << 11;
const USUAL_SIZE: usize = 1 << 17;

pub struct Lines<R> {
    source: R,
    buffer: Vec<u8>,
    unread: Range<usize>,
    /// The number of the next line.
    number: u64,
    /// Whether the byte before the unread ones was a CR, which an LF may complete.
    after_cr: bool,
    /// How many unread bytes are known to hold no line end.
    searched: usize,
    is_exhausted: bool,
}

/// One or more whole lines at the front of the unread bytes.
#[derive(Clone, Copy, Default)]
pub struct Span {
    /// Where the last of them starts and ends, without its line end.
    last: usize,
    end: usize,
    /// Where the line after them starts.
    next: usize,
    pub lines: u64,
}

impl Span {
    /// The first bytes of a line, whose rest is to be read as a line with the same number.
    pub fn cut_at(self, bytes: usize) -> Self {
        Self { end: bytes, next: bytes, lines: 0, ..self }
    }
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let buffer = vec![0; FIRST_SIZE];
        Self {
            source,
            buffer,
            unread: 0..0,
            number: 1,
            after_cr: false,
            searched: 0,
            is_exhausted: false,
        }
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// Whether the next line can be had without waiting for the source.
    pub fn is_ready(&self) -> bool {
        self.is_exhausted || memchr2(b'\n', b'\r', &self.unread()[self.searched..]).is_some()
    }

    /// The text of all the lines of a span.
    pub fn text(&self, span: Span) -> &[u8] {
        &self.unread()[..span.end]
    }

    pub fn last_line(&self, span: Span) -> &[u8] {
        &self.unread()[span.last..span.end]
    }

    /// The span with one more line, or `None` at the end of the source.
    pub fn extend(&mut self, span: Span) -> Result<Option<Span>, Fault> {
        let (mut last, mut searched) = (span.next, span.next.max(self.searched));
        loop {
            let unread = self.unread();
            let after_cr = if last == 0 { self.after_cr } else { unread[last - 1] == b'\r' };
            if after_cr && unread.get(last) == Some(&b'\n') {
                if last == 0 {
                    self.skip(1, 0);
                } else {
                    (last, searched) = (last + 1, last + 1);
                }
                continue;
            }
            let lines = span.lines + 1;
            if let Some(end) = memchr2(b'\n', b'\r', &unread[searched..]).map(|at| searched + at) {
                let next = end + if unread[end..].starts_with(b"\r\n") { 2 } else { 1 };
                if last == 0 {
                    self.searched = end;
                }
                return Ok(Some(Span { last, end, next, lines }));
            }
            searched = unread.len();
            if last == 0 {
                self.searched = searched;
            }
            if self.is_exhausted {
                return Ok((searched > last).then_some(Span {
                    last,
                    end: searched,
                    next: searched,
                    lines,
                }));
            }
            self.read_more()?;
        }
    }

    pub fn consume(&mut self, span: Span) {
        self.skip(span.next, span.lines);
    }

    /// Passes over bytes that make up this many whole lines.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        if bytes > 0 {
            self.after_cr = self.unread()[bytes - 1] == b'\r';
            self.unread.start += bytes;
            self.searched = self.searched.saturating_sub(bytes);
            self.number += lines;
        }
    }

    fn read_more(&mut self) -> Result<(), Fault> {
        let (kept, size) = (self.unread.len(), self.buffer.len());
        if kept > MAX_BYTES {
            return Err(Fault::TooLong);
        }
        let was_filled = self.unread.end == size;
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..kept;
        }
        if kept == size || was_filled && size < USUAL_SIZE {
            self.buffer.resize((4 * size).min(MAX_BYTES + 2), 0);
        }
        match self.source.read(&mut self.buffer[kept..]) {
            Ok(0) => self.is_exhausted = true,
            Ok(bytes) => self.unread.end += bytes,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Fault::Io(error.to_string())),
        }
        Ok(())
    }
}
