//! Vectors of 16-bit lanes, and the few operations on them that have a name in Sudoku.

use fearless_simd::{prelude::*, u8x16, u16x8};

/// Sixteen bytes. Shuffles are cheap only within such a block.
pub(in crate::solve) type Block = [u8; 16];

/// Builds `[f(0), f(1), f(2)]` with a constant index, so that small arrays stay in registers.
#[rustfmt::skip]
macro_rules! thrice {
    (|$i:ident| $body:expr) => {
        [{ let $i = 0usize; $body }, { let $i = 1usize; $body }, { let $i = 2usize; $body }]
    };
    (|$i:ident, $j:ident| $body:expr) => { thrice!(|$i| thrice!(|$j| $body)) };
}

/// Like `thrice`, for eight.
macro_rules! eight {
    (|$i:ident| $body:expr) => { eight!($i, $body, 0 1 2 3 4 5 6 7) };
    ($i:ident, $body:expr, $($n:literal)*) => { [$({ let $i: usize = $n; $body }),*] };
}

/// Builds an array of bytes from their index, inside a constant. The optimiser folds `from_fn` only
/// at its highest level, so WebAssembly would work such a table out at every use.
macro_rules! bytes {
    (|$i:ident| $body:expr) => {{
        let (mut bytes, mut $i) = ([0; _], 0);
        while $i < bytes.len() {
            bytes[$i] = $body as u8;
            $i += 1;
        }
        bytes
    }};
}

pub(super) use {bytes, eight, thrice};

/// A constant that the compiler cannot see, so that it leaves a loop rolled. Unrolled, the loops
/// over boxes and digits spill registers and overflow the instruction cache, and lose a quarter.
#[inline(always)]
pub(super) fn rolled(length: usize) -> usize {
    std::hint::black_box(length).min(length)
}

/// A vector with a set of digits in each lane, or with sixteen unrelated bits.
pub(in crate::solve) trait Vector<S: Simd>:
    SimdInt<S, Element = u16, Block = u16x8<S>>
{
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - 1)
    }

    /// The set where it has one digit, and nothing elsewhere.
    #[inline(always)]
    fn if_single(self) -> Self {
        // Twice the lowest bit, less the set, is positive only if there is no other bit.
        (self ^ (self - 1)).saturating_sub(self - 1)
    }

    /// Its digits that are among `preferred`, or all its digits if there are none.
    #[inline(always)]
    fn preferring(self, preferred: Self) -> Self {
        (self & preferred).simd_eq(0).select(self, self & preferred)
    }

    /// One bit for each lane whose set is empty.
    #[inline(always)]
    fn empty_lanes(self) -> u64 {
        self.simd_eq(0).to_bitmask()
    }

    #[inline(always)]
    fn block(self, block: usize) -> Block {
        self.to_bytes().as_slice().as_chunks().0[block]
    }

    #[inline(always)]
    fn from_blocks(simd: S, block: impl Fn(usize) -> Block) -> Self {
        let mut bytes = Self::splat(simd, 0).to_bytes();
        for (place, own) in bytes.as_mut_slice().as_chunks_mut().0.iter_mut().enumerate() {
            *own = block(place);
        }
        Self::from_bytes(bytes)
    }

    /// The same bytes in every block.
    #[inline(always)]
    fn table(simd: S, bytes: Block) -> Self {
        Self::block_splat(u8x16::simd_from(simd, bytes).bitcast())
    }

    /// Within each block, the bytes at these places.
    #[inline(always)]
    fn at(self, places: Self) -> Self {
        self.swizzle_dyn_within_blocks(places.to_bytes())
    }

    /// The set of the digit that is in both bytes of a lane, or nothing for 0.
    #[inline(always)]
    fn digit_as_set(self) -> Self {
        let simd = self.token();
        let bits = Self::table(simd, [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]);
        // The low byte stands for the digits up to 8, and the high byte for the others.
        let eight = Self::splat(simd, 0x0800);
        let places = Self::from_bytes(self.to_bytes().max(eight.to_bytes())) - eight;
        bits.at(places & 0x0f0f)
    }

    /// The digits of two solved cells, as the two bytes of a lane.
    #[inline(always)]
    fn digits_with(self, next: Self) -> Self {
        // Times a de Bruijn sequence, each power of two has its own top four bits.
        const DIGITS: Block = [1, 2, 3, 6, 4, 10, 7, 12, 16, 5, 9, 11, 15, 8, 14, 13];
        Self::table(self.token(), DIGITS).at((self * 0x09af) >> 12 | (next * 0x09af) >> 12 << 8)
    }

    /// Within each block, alternates runs of `RUN` bytes from one half of two vectors.
    /// The compiler folds this into one instruction.
    #[inline(always)]
    fn riffle<const RUN: usize>(self, other: Self, half: usize) -> Self {
        if Self::LEN == 8 {
            let (bytes, lanes) =
                (self.to_bytes().interleave(other.to_bytes()), self.interleave(other));
            let halves =
                if RUN == 1 { [bytes.0, bytes.1].map(Self::from_bytes) } else { lanes.into() };
            return halves[half];
        }
        let (mut places, mut second) = ([0; 16], [0; 16]);
        for i in 0..16 {
            places[i] = (8 * half + i / (2 * RUN) * RUN + i % RUN) as u8;
            second[i] = (i / RUN % 2) as u8;
        }
        let places = Self::table(self.token(), places);
        let first = Self::table(self.token(), second).to_bytes().simd_eq(0);
        Self::from_bytes(first.select(self.at(places).to_bytes(), other.at(places).to_bytes()))
    }
}

impl<S: Simd, V: SimdInt<S, Element = u16, Block = u16x8<S>>> Vector<S> for V {}

/// The bits that are in any of three.
#[inline(always)]
pub(super) fn any<S: Simd, V: Vector<S>>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The bits that are in one or in all of three.
#[inline(always)]
pub(super) fn odd<S: Simd, V: Vector<S>>([a, b, c]: [V; 3]) -> V {
    a ^ b ^ c
}

/// The bits that are in at least two of three.
#[inline(always)]
pub(super) fn repeated<S: Simd, V: Vector<S>>([a, b, c]: [V; 3]) -> V {
    (a & b) | (c & (a | b))
}

/// The bits that are in either of the other two.
#[inline(always)]
pub(super) fn rest<S: Simd, V: Vector<S>>(three: [V; 3], but: usize) -> V {
    three[(but + 1) % 3] | three[(but + 2) % 3]
}
