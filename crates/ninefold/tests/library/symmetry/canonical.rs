use fastrand::Rng;
use itertools::{Itertools, iproduct};
use ninefold::symmetry::{Class, Classes, NotClassic, canonical, canonical_batch};
use ninefold::{Batch, Grid, Shape};

use crate::reference::{full_grid, grid, isomorph, keep};

/// The full grid with the most automorphisms, 648, in its minlex form.
const MOST_SYMMETRIC: &str =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";

/// The smallest of all 3,359,232 arrangements, each relabelled in order of appearance.
fn exhaustive(grid: &Grid) -> Grid {
    let threes = || (0..3).permutations(3);
    let orders: Vec<Vec<usize>> = iproduct!(threes(), threes(), threes(), threes())
        .map(|(groups, a, b, c)| {
            (0..9).map(|i| 3 * groups[i / 3] + [&a, &b, &c][i / 3][i % 3]).collect()
        })
        .collect();
    let mut best = [10; 81];
    for ((down, across), rows, columns) in iproduct!([(9, 1), (1, 9)], &orders, &orders) {
        let (mut labels, mut used, mut smaller) = ([0; 10], 0, false);
        for index in 0..81 {
            let value =
                grid.values()[rows[index / 9] * down + columns[index % 9] * across] as usize;
            if value != 0 && labels[value] == 0 {
                used += 1;
                labels[value] = used;
            }
            if !smaller && labels[value] > best[index] {
                break;
            }
            smaller |= labels[value] < best[index];
            best[index] = labels[value];
        }
    }
    Grid::from_values(Shape::CLASSIC, &best).unwrap()
}

/// Sparse and dense grids, grids with symmetries of their own, and grids with clashes.
fn assorted(random: &mut Rng) -> Vec<Grid> {
    let mut grids = Vec::new();
    for givens in [0, 1, 2, 5, 9, 13, 17, 21, 24, 27, 36, 50, 70, 79, 81, 81, 81] {
        grids.push(keep(&full_grid(Shape::CLASSIC, random), givens, random));
    }
    let symmetric = grid(MOST_SYMMETRIC);
    for highest in [1, 3, 6, 9] {
        let values = symmetric.values().iter().map(|&v| if v <= highest { v } else { 0 });
        grids.push(Grid::from_values(Shape::CLASSIC, &values.collect_vec()).unwrap());
    }
    // No line repeats a digit here, but the boxes do.
    let latin_square = (0..81).map(|index| (index / 9 + index % 9) % 9 + 1).collect_vec();
    grids.push(Grid::from_values(Shape::CLASSIC, &latin_square).unwrap());
    for (highest, givens) in [(1, 81), (2, 12), (3, 40), (9, 8), (9, 25), (9, 81)] {
        let noise = (0..81).map(|_| random.u8(1..=highest)).collect_vec();
        grids.push(keep(&Grid::from_values(Shape::CLASSIC, &noise).unwrap(), givens, random));
    }
    grids
}

#[test]
fn the_form_is_the_smallest_of_all_arrangements() {
    for grid in assorted(&mut Rng::with_seed(1)) {
        assert_eq!(canonical(&grid).unwrap(), exhaustive(&grid), "{grid}");
    }
    assert_eq!(canonical(&grid(MOST_SYMMETRIC)).unwrap(), grid(MOST_SYMMETRIC));
}

#[test]
fn every_isomorph_has_the_same_form() {
    let random = &mut Rng::with_seed(2);
    for grid in (0..10).flat_map(|_| assorted(random)).collect_vec() {
        let isomorphs = (0..4).map(|_| isomorph(&grid, random)).collect_vec();
        let forms = canonical_batch(&Batch::from_grids(Shape::CLASSIC, &isomorphs).unwrap());
        assert_eq!(forms.unwrap().iter().collect_vec(), vec![canonical(&grid).unwrap(); 4]);
    }
}

#[test]
fn a_set_of_classes_knows_the_first_of_each() {
    let random = &mut Rng::with_seed(3);
    let full = full_grid(Shape::CLASSIC, random);
    let mut grids = (0..2000).map(|_| keep(&full, 25, random)).collect_vec();
    grids.extend(grids.clone().iter().map(|grid| isomorph(grid, random)));
    let mut classes = Classes::new();
    assert!(classes.insert(Class::of(&grids[2000]).unwrap()));
    let new = classes.insert_batch(&Batch::from_grids(Shape::CLASSIC, &grids).unwrap()).unwrap();
    assert_eq!(new.into_iter().positions(|new| new).collect_vec(), (1..2000).collect_vec());
    assert_eq!(classes.len(), 2000);
}

#[test]
fn other_sizes_are_refused() {
    let six = Shape::with_side(6).unwrap();
    assert_eq!(canonical(&Grid::empty(six)), Err(NotClassic(six)));
    assert_eq!(Classes::new().insert_batch(&Batch::new(six)), Err(NotClassic(six)));
}
