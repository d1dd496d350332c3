use std::collections::HashMap;

use fastrand::Rng;
use itertools::Itertools;
use ninefold::hunt::{
    Ended, Family, Find, Hunt, HuntError, Neighbourhood, Options, Pattern, neighbours,
};
use ninefold::symmetry::canonical;
use ninefold::{Grid, Improper, Shape, Watch, Work, logic};

use super::{IN_PATTERN, is_minimal, is_proper, less_one, on_threads};
use crate::reference::{INKALA, grid, isomorph, solves};

fn hunt(options: &[(&str, &str)], seed: u64) -> Hunt {
    Hunt::new(&Options::parse(options.iter().copied()).unwrap(), seed).unwrap()
}

fn first(count: usize, hunt: Hunt) -> Vec<Find> {
    let finds = hunt.take(count).collect_vec();
    assert_eq!(finds.len(), count);
    finds
}

fn resume(hunt: &mut Hunt, finds: &[Find]) {
    finds.iter().for_each(|it| hunt.resume_after(&it.puzzle, Some(it.family.clone())).unwrap());
}

/// Whether no two puzzles of different families differ, in any disguise, in just one given.
fn are_apart<'a>(puzzles: impl IntoIterator<Item = (&'a Grid, &'a Family)>) -> bool {
    let mut owners = HashMap::new();
    puzzles.into_iter().all(|(puzzle, family)| {
        less_one(puzzle)
            .all(|it| *owners.entry(canonical(&it).unwrap()).or_insert(family) == family)
    })
}

fn are_distinct<'a>(puzzles: impl IntoIterator<Item = &'a Grid>) -> bool {
    puzzles.into_iter().map(|puzzle| canonical(puzzle).unwrap()).all_unique()
}

fn until_the_end(hunt: &mut Hunt, watch: &Watch) -> (Vec<Find>, Ended) {
    let mut finds = Vec::new();
    loop {
        match hunt.next_finds(7, watch) {
            Ok(more) => finds.extend(more),
            Err(why) => return (finds, why),
        }
    }
}

#[test]
fn finds_meet_every_kind_of_goal() {
    let goals: [&[_]; 9] = [
        &[("givens", "18")],
        &[("givens", "29-")],
        &[("rating", "9.1")],
        &[("rating", "7.4-7.8")],
        &[("rating", "-1.2"), ("givens", "20")],
        &[("rating", "8.5"), ("givens", "-20")],
        &[("pattern", IN_PATTERN)],
        &[("pattern", IN_PATTERN), ("rating", "8.5")],
        &[("size", "6"), ("givens", "8")],
    ];
    for goal in goals {
        let (options, finds) =
            (Options::parse(goal.iter().copied()).unwrap(), first(3, hunt(goal, 1)));
        assert!(are_distinct(finds.iter().map(|find| &find.puzzle)), "{goal:?}");
        assert!(is_proper(&finds[0].puzzle), "{goal:?}");
        for Find { puzzle, solution, rating, .. } in finds {
            assert!(solves(&puzzle, &solution) && ninefold::solve(&puzzle).is_ok(), "{puzzle}");
            assert!(options.givens.iter().all(|it| it.contains(&puzzle.given_count())), "{puzzle}");
            assert_eq!(rating, options.rating.as_ref().map(|_| logic::rate(&puzzle).unwrap().er));
            assert!(options.rating.iter().zip(rating).all(|(range, it)| range.contains(&it)));
            match &options.pattern {
                Some(pattern) => assert_eq!(Pattern::of(&puzzle), *pattern),
                None => assert!(is_minimal(&puzzle), "{puzzle}"),
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_finds_on_any_threads_and_in_any_portions() {
    for (goal, count) in
        [(("givens", "19"), 30), (("pattern", IN_PATTERN), 500), (("rating", "8.8"), 3)]
    {
        let alone = on_threads(1, || first(count, hunt(&[goal], 5)));
        let shared = on_threads(3, || {
            let (mut hunt, mut finds, watch) =
                (hunt(&[goal], 0).with_seed(5), vec![], Watch::new());
            while finds.len() < count {
                finds.extend(hunt.next_finds(count - finds.len(), &watch).unwrap());
            }
            assert_eq!(watch.progress(Work::Puzzles), count as u64);
            finds
        });
        assert_eq!(alone, shared, "{goal:?}");
    }
}

#[test]
fn a_resumed_hunt_goes_on_where_it_was() {
    let (goal, random) = ([("givens", "20")], &mut Rng::with_seed(1));
    let whole = first(40, hunt(&goal, 2));
    for has_families in [true, false] {
        let mut resumed = hunt(&goal, 2);
        for find in &whole[..17] {
            let family = has_families.then(|| find.family.to_string().parse().unwrap());
            resumed.resume_after(&isomorph(&find.puzzle, random), family).unwrap();
        }
        assert_eq!(first(23, resumed), whole[17..]);
    }
}

#[test]
fn a_stop_gives_the_finds_that_were_waiting() {
    // Every walk's first step finds several.
    let goal = [("givens", "20-30"), ("family_size", "5000")];
    let (mut stopped, watch) = (hunt(&goal, 3), Watch::new());
    let mut finds = on_threads(3, || {
        std::iter::repeat_with(|| stopped.next_finds(1, &watch).unwrap()).find(|it| !it.is_empty())
    })
    .unwrap();
    watch.stop();
    let (waiting, why) = until_the_end(&mut stopped, &watch);
    assert!(why == Ended::Stopped && !waiting.is_empty());
    finds.extend(waiting);

    let mut resumed = hunt(&goal, 3);
    resume(&mut resumed, &finds);
    finds.extend(first(100, resumed));
    assert!(are_distinct(finds.iter().map(|find| &find.puzzle)));
}

#[test]
fn families_are_many_and_belong_to_one_seed() {
    let families =
        |goal: &[_], seed| first(40, hunt(goal, seed)).into_iter().map(|it| it.family).counts();
    let [one, other] = [1, 2].map(|seed| families(&[("givens", "21")], seed));
    assert!(one.len() >= 8 && one.keys().chain(other.keys()).all_unique());
    assert!(families(&[("givens", "21"), ("family_size", "2")], 1).values().all(|&size| size == 2));

    let family = one.keys().next().unwrap();
    assert_eq!(family.to_string().parse().as_ref(), Ok(family));
    for name in ["mine", "f1", "7"] {
        assert_eq!(name.parse::<Family>().unwrap().to_string(), name);
    }
}

#[test]
fn where_walks_meet_no_close_relatives_are_in_different_families() {
    let finds = first(200, hunt(&[("size", "6"), ("givens", "9")], 1));
    assert!(are_apart(finds.iter().map(|find| (&find.puzzle, &find.family))));
    assert!(are_distinct(finds.iter().map(|find| &find.puzzle)));
    // A later walk has added to an earlier family.
    assert!(!finds.iter().map(|find| &find.family).dedup().all_unique());
}

#[test]
fn a_close_relative_of_a_start_is_in_its_family() {
    let goal = [("size", "6"), ("givens", "9")];
    let starts = first(30, hunt(&[goal[0], goal[1], ("family_size", "1")], 1));
    let mut hunt = hunt(&goal, 1);
    starts.iter().for_each(|it| hunt.start_from(&it.puzzle, Some(it.family.clone())).unwrap());
    let finds = first(300, hunt);
    assert!(are_apart(starts.iter().chain(&finds).map(|it| (&it.puzzle, &it.family))));
}

#[test]
fn a_resumed_hunt_from_ones_own_puzzles_goes_on_with_the_next_families() {
    let starts = first(12, hunt(&[("givens", "23"), ("family_size", "1")], 1));
    let begun = || {
        let mut hunt = hunt(&[("givens", "23")], 2);
        starts.iter().for_each(|it| hunt.start_from(&it.puzzle, Some(it.family.clone())).unwrap());
        hunt
    };
    let (whole, mut resumed) = (first(12, begun()), begun());
    resume(&mut resumed, &whole[..8]);
    let rest = first(5, resumed);
    // The last walk is taken again, and may find something new.
    let later = rest.iter().map(|it| &it.family).skip_while(|it| **it == whole[7].family);
    assert!(later.take(4).eq(whole[8..].iter().map(|it| &it.family)));
    assert!(are_distinct(whole[..8].iter().chain(&rest).map(|it| &it.puzzle)));
}

#[test]
fn finds_from_ones_own_puzzles_keep_their_families() {
    let (start, own) = (grid(IN_PATTERN), "mine".parse::<Family>().unwrap());
    let cousin = neighbours(&start, Neighbourhood::default()).unwrap().next().unwrap();
    let cousin = isomorph(&cousin, &mut Rng::with_seed(1));
    let families = [1, 2].map(|seed| {
        let mut hunt = hunt(&[("givens", "21-24"), ("family_size", "9")], seed);
        hunt.start_from(&start, None).unwrap();
        hunt.start_from(&cousin, None).unwrap();
        hunt.start_from(&grid(INKALA), Some(own.clone())).unwrap();
        let (finds, why) = until_the_end(&mut hunt, &Watch::new());
        assert_eq!(why, Ended::FamiliesFull);
        assert!(are_distinct(finds.iter().map(|it| &it.puzzle).chain([&start, &grid(INKALA)])));
        assert_eq!(hunt.start_from(&start, None), Err(HuntError::Begun));
        finds.into_iter().map(|find| find.family).counts()
    });
    assert_eq!((families[0].len(), families[0][&own]), (2, 9));
    assert_eq!(families[0], families[1]);
}

#[test]
fn one_puzzle_is_enough_to_start_from_whatever_the_goal() {
    for goal in [("rating", "9"), ("pattern", IN_PATTERN), ("givens", "20")] {
        for seed in 0..2 {
            let mut hunt = hunt(&[goal], seed);
            hunt.start_from(&grid(IN_PATTERN), None).unwrap();
            assert!(first(3, hunt).iter().map(|find| &find.family).all_equal());
        }
    }
}

#[test]
fn a_hunt_that_runs_dry_gives_up_and_tells_its_best() {
    let mut hunt = hunt(&[("size", "4"), ("givens", "4"), ("tries", "20")], 1);
    let (finds, why) = until_the_end(&mut hunt, &Watch::new());
    // There are thirteen classes.
    assert!(finds.len() == 13 && are_distinct(finds.iter().map(|it| &it.puzzle)));
    assert_eq!(why, Ended::GaveUp { tries: 20 });

    let mut hunt = self::hunt(&[("pattern", "xxxx....x......."), ("tries", "3")], 1);
    assert_eq!(hunt.next(), None);
    assert_eq!(hunt.best().unwrap().to_string(), "6 givens, 1 outside the pattern");
}

#[test]
fn bad_options_and_puzzles_are_refused() {
    let refusal = |options: &[(&str, &str)]| {
        let hunt = Options::parse(options.iter().copied()).and_then(|it| Hunt::new(&it, 0));
        hunt.err().unwrap().to_string()
    };
    assert!(refusal(&[]).contains("needs a goal"));
    assert!(refusal(&[("givens", "16")]).contains("at least 17 givens"));
    assert!(refusal(&[("givens", "50")]).contains("minimal"));
    assert!(refusal(&[("rating", "9"), ("size", "4")]).contains("a 4x4 puzzle"));
    assert!(refusal(&[("size", "16"), ("givens", "90")]).contains("up to 9x9"));
    assert!(refusal(&[("pattern", IN_PATTERN), ("givens", "20")]).contains("24 cells"));
    assert!(refusal(&[("givens", "20"), ("family_size", "0")]).contains("from 1 up"));
    assert!(refusal(&[("colour", "red")]).contains("not an option"));

    let mut hunt = hunt(&[("givens", "20")], 0);
    assert_eq!(hunt.start_from(&Grid::empty(Shape::CLASSIC), None), Err(Improper::Multiple.into()));
    hunt.start_from(&grid(INKALA), None).unwrap();
    let small = hunt.start_from(&grid("1..4.41.2..3.32."), None).unwrap_err();
    assert_eq!(small.to_string(), "the puzzle is 4x4, where 9x9 is expected");
}
