//! The search behind every subset and fish: some masks whose union is small.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::Shape;
use crate::logic::mask::{at_most, count, several};

/// Masks to choose from, each with a bit that stands for it.
pub struct Choices {
    items: [(u32, u32); Shape::MAX_SIDE + 1],
    len: usize,
    /// The size that a union must have.
    size: usize,
}

impl Choices {
    /// Keeps those of the numbered masks that have from 2 to `size` bits.
    #[inline]
    pub fn new(size: usize, masks: impl Iterator<Item = (usize, u32)>) -> Self {
        let mut choices = Self { items: [(0, 0); Shape::MAX_SIDE + 1], len: 0, size };
        for (number, mask) in masks {
            choices.items[choices.len] = (1 << number, mask);
            choices.len += usize::from(several(mask) & at_most(size, mask));
        }
        choices
    }

    /// Visits each way to take `take` masks whose union with `seed` has the size that was asked
    /// for. `visit` gets the numbers taken and the union; earlier masks are exhausted first.
    #[inline]
    pub fn search<T>(
        &self,
        take: usize,
        seed: u32,
        mut visit: impl FnMut(u32, u32) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if take > self.len {
            return Continue(());
        }
        self.extend(self.len, take, 0, seed, &mut visit)
    }

    fn extend<T>(
        &self,
        below: usize,
        take: usize,
        taken: u32,
        union: u32,
        visit: &mut dyn FnMut(u32, u32) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if take == 0 {
            return if count(union) == self.size { visit(taken, union) } else { Continue(()) };
        }
        for (last, &(bit, mask)) in self.items[..below].iter().enumerate().skip(take - 1) {
            if at_most(self.size, union | mask) {
                self.extend(last, take - 1, taken | bit, union | mask, visit)?;
            }
        }
        Continue(())
    }
}
