//! `ninefold canon`.

use crate::support::{INKALA, ninefold};

#[test]
fn all_disguises_have_one_form() {
    let disguises = ninefold(&["shuffle", "-n", "500", INKALA], "").out;
    let form = ninefold::symmetry::canonical(&INKALA.parse().unwrap()).unwrap();
    assert_eq!(ninefold(&["canon"], disguises).out, format!("{form}\n").repeat(500));
}

#[test]
fn other_sizes_and_bare_pencil_marks_are_refused() {
    let marks = "123456789".repeat(81);
    for (input, cause) in [("1..4.4....4.4..1", "only 9x9"), (&marks, "only pencil marks")] {
        let run = ninefold(&["canon"], input);
        assert!(run.status == 2 && run.out == "error\n" && run.err.contains(cause), "{run:?}");
    }
}
