//! Every technique has a lesson, whose example shows it, and the manual repeats them.

use itertools::Itertools;
use ninefold::logic::{Ladder, Lesson, Technique};

use super::assert_sound;

#[test]
fn every_technique_of_the_teaching_ladder_has_a_lesson() {
    let taught = Lesson::all().map(|lesson| lesson.technique());
    assert_eq!(taught.collect_vec(), Ladder::Teaching.techniques());
    assert!(Lesson::all().all(|lesson| lesson.text().ends_with('.')));
    assert_eq!(Lesson::of(Technique::Nishio), None);
}

#[test]
fn every_example_shows_its_technique() {
    for lesson in Lesson::all() {
        let (position, step) = (lesson.position(), lesson.step());
        let solution = ninefold::solve(position.puzzle()).unwrap();
        assert_eq!(ninefold::solve(&position).as_ref(), Ok(&solution), "{step}");
        assert_eq!(step.technique, lesson.technique());
        assert_sound(&step, &solution);
    }
}

/// Such an example is also the game to practise on.
#[test]
fn a_variants_example_is_finished_with_nothing_much_harder_than_its_technique() {
    for lesson in Lesson::all().filter(|it| it.technique().is_for_variants()) {
        let base = |technique: Technique| *technique.ratings().start();
        let limit = base(lesson.technique()).max(base(Technique::InnieOutieDifference));
        for step in ninefold::logic::explain(&lesson.position()).unwrap() {
            let is_fair = step.technique != Technique::Trial && base(step.technique) <= limit;
            assert!(is_fair, "{}: {step}", lesson.technique());
        }
    }
}

#[test]
fn the_manual_has_every_lesson_and_names_every_technique() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/techniques.md"));
    let manual = manual.unwrap().split_whitespace().filter(|&word| word != ">").join(" ");
    let remedy = "run `cargo run -p ninefold-print --example techniques`";
    for lesson in Lesson::all() {
        let technique = lesson.technique();
        let entry = format!("(`{technique}`, {}). {}", technique.ratings().start(), lesson.text());
        assert!(manual.contains(&entry), "{technique}: {remedy}");
        let has_picture = manual.contains(&format!("/{technique}.svg)"));
        let caption = lesson.step().text.split_whitespace().join(" ");
        assert!(!has_picture || manual.contains(&caption), "{technique}: {remedy}");
    }
    assert!(Technique::ALL.iter().all(|it| manual.contains(&format!("`{it}`"))));
}
