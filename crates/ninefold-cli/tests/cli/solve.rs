//! `ninefold solve` and `ninefold count`.

use crate::support::{INKALA, INKALA_SOLVED, ninefold};

#[test]
fn solves_a_puzzle_typed_in_place() {
    let run = ninefold(&["solve", INKALA], "");
    assert_eq!((run.status, run.lines(), &*run.err), (0, vec![INKALA_SOLVED], ""));
}
