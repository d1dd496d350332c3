//! The techniques that look for a fixed pattern, one family to a file.
//!
//! Each search goes in the order that the scale prescribes, because the step that is taken
//! decides which steps are left.

pub mod aligned;
pub mod bug;
mod deadly;
pub mod intersections;
mod lock;
pub mod loops;
mod sets;
pub mod singles;
pub mod subsets;
pub mod wings;

pub use aligned::Aligned;
pub use deadly::{Deadly, Escape};
pub use lock::{Lock, Visit, first_lock};
pub use wings::Wing;
