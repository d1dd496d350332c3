//! Small sets as the bits of a word: the digits of a cell, or the places of a digit in a house.

/// The positions of the set bits, ascending.
#[inline]
pub fn bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| first(mask))?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// The position of the lowest set bit.
#[inline]
pub fn first(mask: u32) -> usize {
    mask.trailing_zeros() as usize
}

/// Whether two or more bits are set.
#[inline]
pub fn several(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

/// Whether exactly one bit is set.
#[inline]
pub fn single(mask: u32) -> bool {
    mask ^ mask.wrapping_sub(1) > mask.wrapping_sub(1)
}

/// Whether `mask` has at most `size` bits. For small sizes this beats a count in software.
#[inline]
pub fn at_most(size: usize, mask: u32) -> bool {
    (0..size).fold(mask, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

/// The bits that are set in several of the masks.
#[inline]
pub fn repeated(masks: impl Iterator<Item = u32>) -> u32 {
    masks.fold((0, 0), |(once, twice), mask| (once | mask, twice | once & mask)).1
}

/// All bits or none, to use in place of a branch.
#[inline]
pub fn mask_if(condition: bool) -> u32 {
    u32::from(condition).wrapping_neg()
}

/// The number of set bits.
#[inline]
pub fn count(mask: u32) -> usize {
    mask.count_ones() as usize
}
