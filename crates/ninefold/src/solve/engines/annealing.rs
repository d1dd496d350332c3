//! Simulated annealing: fill the grid at random, then shake the faults out.
//!
//! Try a random swap. Keep it if it does no harm, and otherwise with a chance that falls with the
//! harm and rises with the *temperature*. A hot grid wanders freely and a cold one only improves, so
//! cooling slowly lets it settle deep without sticking in the first hollow. If it freezes with
//! faults left, heat it again, and cool it more slowly.
//!
//! Nothing is ever ruled out, so it cannot show that a solution is the only one, or that there is
//! none. The grid and its faults are in `filling`.

use super::filling::Space;
use super::meter::{Flow, Meter};
use super::{Ending, Start};
use crate::random::Random;

/// Chances are whole numbers out of this, so that every machine takes the same path.
const CERTAIN: usize = 1 << 15;
/// The chance of keeping a swap that adds one fault, which is e^(-1/temperature).
const HOT: usize = CERTAIN / 6;
const COLD: usize = CERTAIN / 60;
/// The most times that each possible swap is tried, on average, at one temperature.
const MAX_SWEEPS: usize = 200;

pub(super) fn search(start: &Start, meter: &mut Meter, seed: u64) -> Flow {
    let (space, random) = (Space::new(start), &mut Random::new(seed, 0));
    let mut filling = space.random_filling(random);
    meter.node(|| filling.values.clone())?;
    let (mut chance, mut sweeps) = (HOT, 1);
    loop {
        for _ in 0..=sweeps * space.swap_count() {
            if filling.faults == 0 {
                return meter.solution(&filling.values).and(Err(Ending::GaveUp));
            }
            let swap = space.random_swap(random).ok_or(Ending::GaveUp)?;
            let harm = space.swap(&mut filling, swap);
            if !(0..harm).all(|_| random.below(CERTAIN) < chance) {
                space.swap(&mut filling, swap);
            } else if harm > 0 {
                meter.guess(None);
            }
            meter.node(|| filling.values.clone())?;
        }
        chance -= chance / 16;
        if chance < COLD {
            (chance, sweeps) = (HOT, MAX_SWEEPS.min(2 * sweeps));
        }
    }
}
