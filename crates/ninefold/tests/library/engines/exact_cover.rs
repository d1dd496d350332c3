//! The exact cover type, on problems with known counts.

use ninefold::solve::engines::{BadRow, ExactCover};

#[test]
fn counts_the_ways_to_place_queens() {
    let count = |n: usize| {
        let mut board = ExactCover::new(2 * n, 4 * n);
        for (rank, file) in (0..n * n).map(|square| (square / n, square % n)) {
            board.add_row(&[rank, n + file, 2 * n + rank + file, 5 * n + rank - file]).unwrap();
        }
        board.solutions().count()
    };
    assert_eq!((0..=8).map(count).collect::<Vec<_>>(), [1, 1, 0, 0, 2, 10, 4, 40, 92]);
}

#[test]
fn matches_trying_every_subset_of_rows() {
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..300 {
        let rows: Vec<u8> =
            (0..10).map(|_| random.u8(..64) & random.u8(..) | 1 << random.u8(..4)).collect();
        let mut problem = ExactCover::new(4, 2);
        for row in &rows {
            problem.add_row(&(0..6).filter(|bit| row >> bit & 1 == 1).collect::<Vec<_>>()).unwrap();
        }
        let members = |set: u32| (0..10).filter(|row| set >> row & 1 == 1).collect::<Vec<usize>>();
        let covers = |chosen: &Vec<usize>| {
            let union = chosen
                .iter()
                .try_fold(0, |all, &row| (all & rows[row] == 0).then_some(all | rows[row]));
            union.is_some_and(|union| union & 15 == 15)
        };
        let mut expected: Vec<_> = (0..1024).map(members).filter(covers).collect();
        let mut found: Vec<_> = problem.solutions().collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected);
    }
}

#[test]
fn refuses_bad_rows() {
    let mut problem = ExactCover::new(2, 1);
    assert_eq!(problem.add_row(&[0, 3]), Err(BadRow::NoSuchColumn(3)));
    assert_eq!(problem.add_row(&[1, 1]), Err(BadRow::Repeated(1)));
    assert_eq!(problem.add_row(&[2]), Err(BadRow::NothingRequired));
    assert_eq!(problem.add_row(&[0, 1]), Ok(0));
    assert_eq!(problem.solutions().collect::<Vec<_>>(), [[0]]);
}
