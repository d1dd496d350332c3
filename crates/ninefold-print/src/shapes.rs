//! What a page is made of, whichever format it is written in.
//!
//! Lengths are in points, measured from the top left.

/// The height of digits and capitals, as a part of the font size.
pub(crate) const CAP_HEIGHT: f32 = 0.71;

/// A shade of grey, from 0 for black to 255 for white.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ink(pub u8);

impl Ink {
    pub const BLACK: Self = Self(0);
    pub const MUTED: Self = Self(90);
    pub const RULE: Self = Self(130);
    pub const TINT: Self = Self(210);
    pub const WHITE: Self = Self(255);
}

#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub size: f32,
    pub bold: bool,
    pub ink: Ink,
    pub align: Align,
    /// Text that is wider than this is set smaller.
    pub room: f32,
}

impl Style {
    pub fn new(size: f32, align: Align) -> Self {
        Self { size, bold: false, ink: Ink::BLACK, align, room: f32::INFINITY }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }
}

pub(crate) enum Shape {
    /// Straight lines whose square ends make sharp corners where they meet.
    Lines {
        ends: Vec<[Point; 2]>,
        width: f32,
        ink: Ink,
    },
    Block {
        corner: Point,
        width: f32,
        height: f32,
        ink: Ink,
    },
    Dot {
        centre: Point,
        diameter: f32,
        ink: Ink,
    },
    /// One line of text, with its baseline at `anchor`.
    Text {
        text: String,
        anchor: Point,
        style: Style,
    },
}

impl Shape {
    pub fn text(text: impl Into<String>, anchor: Point, style: Style) -> Self {
        Self::Text { text: text.into(), anchor, style }
    }
}

/// A length to the nearest hundredth of a point, which is finer than any printer and short to write.
pub(crate) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
