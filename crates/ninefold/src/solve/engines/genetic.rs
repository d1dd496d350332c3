//! A genetic algorithm: breed a population of faulty grids until one has no fault.
//!
//! - *Selection.* A parent is the better of two grids drawn at random.
//! - *Crossover.* The child takes each band, or each stack, whole from one parent or the other, so
//!   lines that a parent has got right survive.
//! - *Mutation.* The child tries some random swaps, and keeps those that do no harm.
//! - *Survival.* It replaces the worse of two other grids.
//!
//! A population soon grows alike, and is then stuck. When its best has not improved for long, it is
//! replaced by a new one.
//!
//! Nothing is ever ruled out, so it cannot show that a solution is the only one, or that there is
//! none. The grids and their faults are in `filling`.

use super::filling::{Filling, Space};
use super::meter::{Flow, Meter};
use super::{Ending, Start};
use crate::random::Random;

const POPULATION: usize = 32;
/// The births without a new best grid after which a population is given up.
const PATIENCE: usize = 20 * POPULATION;

pub(super) fn search(start: &Start, meter: &mut Meter, seed: u64) -> Flow {
    let (space, random) = (Space::new(start), &mut Random::new(seed, 0));
    loop {
        let mut population: Vec<_> =
            (0..POPULATION).map(|_| space.random_filling(random)).collect();
        let (mut fewest_faults, mut idle_births) = (i32::MAX, 0);
        while idle_births < PATIENCE {
            let parents = [(); 2].map(|()| &population[duel(&population, random).0]);
            let mut child = cross(&space, parents, random);
            meter.guess(None);
            mutate(&space, &mut child, random, meter)?;
            if child.faults == 0 {
                return meter.solution(&child.values).and(Err(Ending::GaveUp));
            }
            idle_births = if child.faults < fewest_faults { 0 } else { idle_births + 1 };
            fewest_faults = fewest_faults.min(child.faults);
            let (_, loser) = duel(&population, random);
            population[loser] = child;
        }
    }
}

/// The places of two grids drawn at random, the better first.
fn duel(population: &[Filling], random: &mut Random) -> (usize, usize) {
    let [one, other] = [(); 2].map(|()| random.below(population.len()));
    if population[one].faults <= population[other].faults { (one, other) } else { (other, one) }
}

fn cross(space: &Space, parents: [&Filling; 2], random: &mut Random) -> Filling {
    let shape = space.shape;
    // In reading order a band is one run of cells, and a stack is a short run in every row.
    let (run, parts) = match random.below(2) {
        0 => (shape.box_rows() * shape.side(), shape.box_columns()),
        _ => (shape.box_columns(), shape.box_rows()),
    };
    let donors = random.below(1 << parts);
    let mut values = Vec::with_capacity(shape.area());
    for (first, part) in (0..shape.area()).step_by(run).zip((0..parts).cycle()) {
        values.extend_from_slice(&parents[donors >> part & 1].values[first..first + run]);
    }
    space.score(values)
}

fn mutate(space: &Space, child: &mut Filling, random: &mut Random, meter: &mut Meter) -> Flow {
    meter.node(|| child.values.clone())?;
    for _ in 0..=space.swap_count() / 2 {
        if child.faults == 0 {
            break;
        }
        let swap = space.random_swap(random).ok_or(Ending::GaveUp)?;
        if space.swap(child, swap) > 0 {
            space.swap(child, swap);
        }
        meter.node(|| child.values.clone())?;
    }
    Ok(())
}
