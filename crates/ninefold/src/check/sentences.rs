//! Diagnoses and markings in words.

use itertools::Itertools;

use super::{
    Ambiguous, Content, DeadEnd, Diagnosis, Finding, Fix, Impossible, Marking, Outcome, Proper,
    Repair, Suggestion, Surplus, Suspect, SuspectClue, Typos, WrongEntry,
};
use crate::grid::{Candidate, HouseKind};
use crate::prose::{self, capital};
use crate::solve::Count;
use crate::text::Symbols;

/// The most items that a sentence names. The values hold them all.
const MAX_LISTED: usize = 12;
/// The most repairs that it names where a missing given is the likelier fault.
const FEW: usize = 3;
const GUESS: &str = "A repair is a guess, so compare these with your source.";

impl Diagnosis {
    /// The verdict, and then the details, with digits written in `symbols`.
    pub fn sentences(&self, symbols: &Symbols) -> Vec<String> {
        match &self.finding {
            Finding::Unique(Proper { surplus: Some(surplus), .. }) => surplus.sentences(symbols),
            Finding::Unique(proper) => vec![proper.sentence(self.givens, symbols)],
            Finding::Multiple(ambiguous) => ambiguous.sentences(symbols),
            Finding::None(impossible) => impossible.sentences(symbols),
        }
    }
}

impl Proper {
    fn sentence(&self, givens: usize, symbols: &Symbols) -> String {
        match (self.minimal, self.needless) {
            (_, Some(given)) => {
                let given = placed(given, symbols);
                format!("There is one solution, and of the {givens} givens, {given} is not needed.")
            }
            (Some(_), None) => {
                format!("There is one solution, and all {givens} givens are needed.")
            }
            (None, None) => "There is one solution.".to_owned(),
        }
    }
}

impl Surplus {
    fn sentences(&self, symbols: &Symbols) -> Vec<String> {
        let givens = self.needless_givens.iter().map(|&it| format!("the {}", placed(it, symbols)));
        let all = self.needless_clues.iter().map(|it| it.name.clone()).chain(givens).collect_vec();
        let needless = capital(list(all.iter(), "and"));
        let mut sentences = vec!["There is one solution.".to_owned()];
        match all.len() {
            0 if self.all_tried => sentences.push("Every given and clue is needed.".to_owned()),
            0 => {}
            1 => sentences.push(format!("{needless} is not needed.")),
            _ => sentences.push(format!("{needless} are not needed, each taken alone.")),
        }
        if !self.all_tried {
            sentences.push("Some givens or clues were too hard to test.".to_owned());
        }
        sentences
    }
}

impl Ambiguous {
    fn sentences(&self, symbols: &Symbols) -> Vec<String> {
        let which = if self.count == Count::Exactly(2) { "They" } else { "Two of them" };
        let Suggestion { given, leaves } = self.suggestion;
        let effect = match leaves {
            Count::Exactly(1) => "make the solution unique".to_owned(),
            Count::Exactly(left) => format!("leave {left}"),
            Count::AtLeast(_) => "rule some out, but more are needed".to_owned(),
        };
        let count = match self.count {
            Count::Exactly(count) => count.to_string(),
            Count::AtLeast(count) => format!("at least {count}"),
        };
        let mut sentences = vec![
            format!("There are {count} solutions."),
            format!("{which} differ in {}.", list(self.differences.iter(), "and")),
            format!("A given {} would {effect}.", placed(given, symbols)),
        ];
        sentences.extend(self.typos.sentences("If no given is missing, ", FEW, symbols));
        sentences
    }
}

impl Impossible {
    fn sentences(&self, symbols: &Symbols) -> Vec<String> {
        let cause = match self.dead_end {
            Some(DeadEnd::Cell(cell)) => format!(": no digit fits {cell}"),
            Some(DeadEnd::Digit { digit, house }) => {
                format!(": {} has no place in {house}", symbols.symbol(digit))
            }
            None if self.clashes.is_empty() && self.breaches.is_empty() => String::new(),
            None => {
                // A breach names the diagonal or the window, which a clash only numbers.
                let clashes = self.clashes.iter();
                let clashes = clashes
                    .filter(|it| it.house.kind != HouseKind::Extra || self.breaches.is_empty());
                let breaches = self.breaches.iter().map(ToString::to_string);
                format!(": {}", clauses(clashes.map(|it| symbols.clash(it)).chain(breaches)))
            }
        };
        let mut sentences = vec![format!("There is no solution{cause}.")];
        if self.marks_at_fault {
            sentences.push("The pencil marks are the cause: without them there is one.".to_owned());
        }
        let clues = self.suspect_clues.iter().map(|it| &it.clue);
        for clue in clues.filter(|it| it.is_scattered()).take(FEW) {
            let name = &clue.name;
            sentences.push(format!("The cells of {name} do not all touch: one may be mistyped."));
        }
        let Typos { repairs, removals, all_tried } = &self.typos;
        sentences.extend(self.typos.sentences("", MAX_LISTED, symbols));
        if repairs.is_empty() && !removals.is_empty() {
            let suspects = list(removals.iter().map(|suspect| suspect.words(symbols)), "or");
            sentences.push(format!("Taking away {suspects} allows a solution."));
        }
        sentences.extend(SuspectClue::sentences(&self.suspect_clues));
        if self.suspect_clues.iter().any(|it| !it.should_be.is_empty()) {
            sentences.retain(|it| it != GUESS);
            sentences.push(GUESS.to_owned());
        }
        if !all_tried {
            sentences.push("Some repairs were too hard to try.".to_owned());
        } else if repairs.is_empty() && removals.is_empty() && self.suspect_clues.is_empty() {
            sentences.push("No single removal helps, so at least two things are wrong.".to_owned());
        }
        sentences
    }
}

impl SuspectClue {
    fn sentences(all: &[Self]) -> impl Iterator<Item = String> {
        let (changed, removed): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| !it.should_be.is_empty());
        let change = |it: &&Self| {
            format!("changing {} to {}", it.clue.name, list_up_to(FEW, it.should_be.iter(), "or"))
        };
        let changes = capital(list(changed.iter().map(change), "or"));
        let removals = list(removed.iter().map(|it| &it.clue.name), "or");
        let sentences = [
            (!changed.is_empty()).then(|| format!("{changes} leaves exactly one solution.")),
            (!removed.is_empty()).then(|| format!("Taking away {removals} allows a solution.")),
        ];
        sentences.into_iter().flatten()
    }
}

impl Typos {
    fn sentences(&self, opening: &str, most: usize, symbols: &Symbols) -> Vec<String> {
        if self.repairs.is_empty() {
            return Vec::new();
        }
        let repairs = list_up_to(most, self.repairs.iter().map(|it| it.words(symbols)), "or");
        let mut sentences =
            vec![capital(format!("{opening}{repairs} leaves exactly one solution."))];
        if self.repairs.iter().any(|it| !matches!(it.suspect.content, Content::Entry(_))) {
            sentences.push(GUESS.to_owned());
        }
        sentences
    }
}

impl Repair {
    fn words(&self, symbols: &Symbols) -> String {
        let suspect = self.suspect.words(symbols);
        match (self.fix, self.suspect.content) {
            (Fix::ShouldBe(digit), Content::Marks) => {
                format!("adding {} to {suspect}", symbols.symbol(digit))
            }
            (Fix::ShouldBe(digit), _) => format!("changing {suspect} to {}", symbols.symbol(digit)),
            (Fix::BelongsIn(cell), _) => format!("moving {suspect} to {cell}"),
        }
    }
}

impl Suspect {
    fn words(&self, symbols: &Symbols) -> String {
        let cell = self.cell;
        match self.content {
            Content::Given(digit) => format!("the {} in {cell}", symbols.symbol(digit)),
            Content::Entry(digit) => format!("the entered {} in {cell}", symbols.symbol(digit)),
            Content::Marks => format!("the marks of {cell}"),
        }
    }
}

impl Outcome {
    /// The outcome as a word, such as `correct`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Marking {
    /// The result, naming the wrong entries without giving the right digits away.
    pub fn sentence(&self, symbols: &Symbols) -> String {
        let to_do = match self.unfilled {
            0 => String::new(),
            1 => " 1 cell is still blank.".to_owned(),
            blank => format!(" {blank} cells are still blank."),
        };
        let words = |wrong: &WrongEntry| {
            let entry = placed(wrong.entry, symbols);
            if wrong.is_given { format!("{entry} (over a given)") } else { entry }
        };
        let wrong = || list(self.wrong.iter().map(words), "and");
        let broken = match self.breaches.is_empty() {
            true => String::new(),
            false => {
                format!(" {}.", capital(clauses(self.breaches.iter().map(ToString::to_string))))
            }
        };
        match (self.outcome, self.wrong.len()) {
            (Outcome::Correct, _) => "The answer is correct.".to_owned(),
            (Outcome::Incomplete, _) => format!("Nothing is wrong so far.{to_do}"),
            (Outcome::Unsolvable, _) => format!("The puzzle has no solution.{broken}"),
            (Outcome::Wrong, 1) => format!("1 entry is wrong: {}.{broken}{to_do}", wrong()),
            (Outcome::Wrong, count) => {
                format!("{count} entries are wrong: {}.{broken}{to_do}", wrong())
            }
        }
    }
}

fn placed(candidate: Candidate, symbols: &Symbols) -> String {
    format!("{} in {}", symbols.symbol(candidate.digit), candidate.cell)
}

/// As in "a; b; c", or "a; b; and 7 more".
fn clauses(mut items: impl Iterator<Item = String>) -> String {
    let shown = items.by_ref().take(MAX_LISTED).join("; ");
    match items.count() {
        0 => shown,
        hidden => format!("{shown}; and {hidden} more"),
    }
}

/// As in "a, b and c", or "a, b and 7 more".
fn list(items: impl ExactSizeIterator<Item = impl ToString>, conjunction: &str) -> String {
    list_up_to(MAX_LISTED, items, conjunction)
}

fn list_up_to(
    most: usize,
    items: impl ExactSizeIterator<Item = impl ToString>,
    conjunction: &str,
) -> String {
    let hidden = items.len().saturating_sub(most);
    let rest = (hidden > 0).then(|| format!("{hidden} more"));
    prose::list(items.take(most).map(|item| item.to_string()).chain(rest), conjunction)
}
