//! The rules of a puzzle in words, to stand beside its figure.

use std::collections::HashSet;

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::clues::{Clarity, clarities, look, needs_letters, unusual_value};
use super::{Clues, Element};
use crate::rules::look::Look;
use crate::rules::{Constraint, Form, Rule, Rules};

/// One sentence of a puzzle's rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Statement {
    /// The rule that it states. There is none for a jigsaw's regions, or for a sentence about
    /// particular cells.
    #[serde(serialize_with = "by_name")]
    pub rule: Option<Rule>,
    /// The sentence, in English.
    pub text: String,
    /// Whether the figure shows what it is about. If not, the figure alone is another puzzle.
    pub is_drawn: bool,
    /// For a line, an example that fills a strip 3 cells wide and 1 high. Otherwise nothing.
    pub sample: Vec<Element>,
    /// The clue that it spells out, for a rule that has no mark and no sentence of its own.
    #[serde(skip)]
    pub clue: Option<Constraint>,
}

impl Statement {
    /// The sentence for a jigsaw.
    pub const JIGSAW: &str = "Each region with a heavy border holds every digit once.";

    fn new(rule: Option<Rule>, text: impl Into<String>, is_drawn: bool) -> Self {
        Self { rule, text: text.into(), is_drawn, sample: Vec::new(), clue: None }
    }
}

fn by_name<S: Serializer>(rule: &Option<Rule>, serializer: S) -> Result<S::Ok, S::Error> {
    rule.map(<&str>::from).serialize(serializer)
}

/// What some rules add to those of plain Sudoku, true to their size and their values. Each rule is
/// stated once, and then come the clues that their [figure](super::Figure) cannot show.
///
/// ```
/// use ninefold::rules::{Constraint, Rule};
/// use ninefold::{Cell, Rules, Shape, figure::statements};
///
/// let dot = Constraint::new(Rule::Difference, [Cell::new(0, 0), Cell::new(0, 1)]).with_value(2);
/// let stated = statements(&Rules::of(Shape::CLASSIC).with([dot])?);
/// assert_eq!(stated[0].text, "Digits joined by a white dot marked 2 differ by 2.");
/// # Ok::<(), ninefold::rules::RulesError>(())
/// ```
pub fn statements(rules: &Rules) -> Vec<Statement> {
    let mut stated =
        Vec::from_iter(rules.is_jigsaw().then(|| Statement::new(None, Statement::JIGSAW, true)));
    if rules.constraints().is_empty() {
        return stated;
    }
    let kind = |clue: &&Constraint| {
        (clue.rule(), clue.value_in(rules.shape()).is_none(), unusual_value(clue, rules.shape()))
    };
    let mut kinds: Vec<_> = rules.constraints().iter().unique_by(kind).collect();
    // A negative rule reads better after the marks that it is about.
    kinds.sort_by_key(|clue| (look(clue) == Look::Unmarked, kind(clue)));
    let mut said = HashSet::new();
    for clue in kinds.into_iter().filter(|clue| look(clue) != Look::Written) {
        let (text, is_drawn) = (sentence(clue, rules), look(clue) != Look::Unmarked);
        if said.insert(text.clone()) {
            let sample = Clues::sample(clue, rules);
            stated.push(Statement { sample, ..Statement::new(Some(clue.rule()), text, is_drawn) });
        }
    }
    for (clue, clarity) in rules.constraints().iter().zip(clarities(rules)) {
        let is_written = look(clue) == Look::Written;
        let text = match clarity {
            _ if is_written => own_rule(clue, rules),
            Clarity::Clear => continue,
            Clarity::Doubtful => format!("The {}.", whereabouts(clue)),
            Clarity::Undrawn => format!("Not drawn: the {}.", whereabouts(clue)),
        };
        let clue = is_written.then(|| clue.clone());
        stated.push(Statement { clue, ..Statement::new(None, text, false) });
    }
    stated
}

/// The sentence for all the clues like this one.
pub(crate) fn sentence(clue: &Constraint, rules: &Rules) -> String {
    let (definition, shape) = (clue.rule().definition(), rules.shape());
    let of_look =
        |wanted: fn(Look) -> bool| rules.constraints().iter().filter(move |it| wanted(look(it)));
    let has_other_form = match definition.look {
        Look::Cage => clue.value().is_none(),
        Look::Arrow => unusual_value(clue, shape).is_some(),
        Look::Shaded => needs_letters(rules),
        // Only a dot can lift a rule for the whole grid.
        _ => of_look(|look| matches!(look, Look::Dot(_))).next().is_none(),
    };
    let other = if has_other_form { definition.other_wording } else { "" };
    let wording = [other, definition.wording].into_iter().find(|wording| !wording.is_empty());

    let (top, value) = (shape.side(), clue.value_in(shape));
    let dots = rules.constraints().iter().filter(|it| it.rule() == Rule::Ratio);
    let ratios =
        dots.filter_map(|dot| dot.value_in(shape)).filter(|&it| value.is_none_or(|own| own == it));
    let times = |ratio| if ratio == 2 { "twice".into() } else { format!("{ratio} times") };
    let times = ratios.sorted().dedup().pad_using(1, |_| 2).map(times).join(" or ");
    let outer = (top + 1) / 3;
    let thirds = [(1, outer), (outer + 1, top - outer), (top - outer + 1, top)]
        .map(|(low, high)| [low, high].iter().dedup().join("–"));
    let has_regions = rules.is_jigsaw() || shape.has_boxes();
    let blanks = [
        (
            "{marked}",
            unusual_value(clue, shape).map_or(String::new(), |it| format!(" marked {it}")),
        ),
        ("{value}", value.unwrap_or_default().to_string()),
        ("{top}", top.to_string()),
        ("{times}", times),
        ("{thirds}", thirds.join(", ")),
        ("{borders}", if has_regions { "heavy borders" } else { "lines between rows" }.into()),
    ];
    let wording = wording.unwrap_or(definition.statement).to_owned();
    blanks.iter().fold(wording, |text, (blank, filling)| text.replace(blank, filling))
}

/// Such as "cage of 12 covers r1c1, r3c3".
fn whereabouts(clue: &Constraint) -> String {
    let (noun, cells) = (clue.rule().noun(), clue.cells());
    let listed = |cells: &[_]| cells.iter().join(", ");
    let name = match (look(clue), clue.value()) {
        (Look::Arrow, Some(size @ 2..)) => {
            let (pill, shaft) = cells.split_at(size as usize);
            return format!("{noun} with the pill {} runs through {}", listed(pill), listed(shaft));
        }
        (Look::Corner, _) => format!("{noun} of {}", clue.numbers().iter().join(", ")),
        (Look::Numeral, value) => if value == Some(5) { "V" } else { "X" }.into(),
        (Look::Arrow, _) | (_, None) => noun.into(),
        (Look::Cage, Some(sum)) => format!("{noun} of {sum}"),
        (_, Some(value)) => format!("{noun} marked {value}"),
    };
    match (look(clue), clue.rule().form()) {
        (Look::Sign, _) => format!("{name} {} > {}", cells[0], cells[1]),
        (_, Form::Pair) => format!("{name} joins {} and {}", cells[0], cells[1]),
        (_, Form::Line) => format!("{name} runs through {}", listed(cells)),
        (_, Form::Cell) => format!("{name} is {}", cells[0]),
        _ => format!("{name} covers {}", listed(cells)),
    }
}

/// A rule that has no mark and no name that players know, in terms of its cells.
fn own_rule(clue: &Constraint, rules: &Rules) -> String {
    let (cells, numbers) = (clue.cells(), clue.numbers());
    let listed = |cells: &[_]| cells.iter().join(", ");
    match clue.rule() {
        Rule::Sum => {
            let weights = numbers.iter().copied().chain(std::iter::repeat(1));
            let term = |(cell, weight): (_, i32)| {
                let sign = if weight < 0 { '−' } else { '+' };
                let factor =
                    if weight.abs() == 1 { String::new() } else { format!("{}×", weight.abs()) };
                format!("{sign} {factor}{cell}")
            };
            let terms = cells.iter().zip(weights).map(term).join(" ");
            let total = clue.value().unwrap_or_default().to_string().replace('-', "−");
            format!("{} = {total}.", terms.trim_start_matches("+ "))
        }
        Rule::Tuples => {
            let between = if rules.shape().side() > 9 { "-" } else { "" };
            let mut tuples = numbers.chunks(cells.len()).map(|tuple| tuple.iter().join(between));
            format!("Read in order, {} hold one of these: {}.", listed(cells), tuples.join(", "))
        }
        _ => {
            let (first, second) = cells.split_at(cells.len() / 2);
            format!(
                "The digits of {} are those of {}, in any order.",
                listed(first),
                listed(second)
            )
        }
    }
}
