//! The text of Interactive Sudoku Solver: items such as `.Cage~7~R1C1~R1C2`, run together.

use itertools::Itertools;

use super::draft::Draft;
use super::links::unescaped;
use super::{Reading, Result, decode, quoted, unknown_rule};
use crate::grid::{Cell, Shape};
use crate::rules::{Constraint, Rule};
use crate::text::Record;
use crate::text::error::Fault;

/// The items that may start a text that has no `~` at all.
const FLAGS: [&str; 6] = ["Anti", "Strict", "DisjointSets", "Windoku", "NoBoxes", "Global"];
/// The items that are not the name of one rule.
const OTHER_NAMES: [&str; 8] =
    ["Shape", "NoBoxes", "Jigsaw", "Given", "StrictKropki", "PillArrow", "X", "V"];
/// The fewest givens that make one item a whole classic puzzle.
const WHOLE_PUZZLE: usize = 17;

pub fn read(text: &str) -> Reading {
    let linked = ["?q=.", "&q=."].iter().find_map(|query| text.find(query));
    match linked {
        Some(start) => {
            text[start + 3..].split(['&', '#', ' ', '"', ')', ',']).next().map(read_items)
        }
        None => is_meant(text).then(|| read_items(text)),
    }
}

/// The record of a text that is known to be items.
pub fn read_items(text: &str) -> std::result::Result<Record, Fault> {
    decode(|| record(&unescaped(text).split_whitespace().collect::<String>()))
}

/// The items of a line that may start a puzzle.
pub fn items(line: &str) -> Option<String> {
    dotted_items(line, false)
}

/// The items of a line, without its comment. A first item that lacks its dot gets one, if it has
/// arguments or the line lies `within` a puzzle: otherwise a name may be a title.
fn dotted_items(line: &str, within: bool) -> Option<String> {
    (within || line.starts_with('.') || line.contains('~')).then_some(())?;
    let line = line.split(" #").next()?.split(" //").next()?.trim_end();
    if is_meant(line) {
        return Some(line.into());
    }
    let (name, rest) = line.split_at(line.find(['~', '.']).unwrap_or(line.len()));
    let (dotted, has_arguments) = (format!(".{line}"), rest.starts_with('~'));
    let is_known = !name.is_empty() && known_name(name).is_some();
    let has_cell = !line.contains([' ', ',', '=', ':']) && line.to_ascii_uppercase().contains("~R");
    let is_item = match has_arguments {
        true => is_known || has_cell && is_meant(&dotted),
        false => is_known && within,
    };
    is_item.then_some(dotted)
}

fn known_name(name: &str) -> Option<&'static str> {
    let mut names = Rule::ALL.iter().map(|rule| rule.definition().iss).chain(OTHER_NAMES);
    names.find(|known| known.eq_ignore_ascii_case(name))
}

fn is_meant(text: &str) -> bool {
    let Some(rest) = text.strip_prefix("..").or(text.strip_prefix('.')) else { return false };
    let after_name = rest.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    match (&rest.as_bytes()[..rest.len() - after_name.len()], after_name.as_bytes()) {
        ([], [b'~', b'R' | b'r', _, b'C' | b'c', ..]) => true,
        ([b'A'..=b'Z', ..], [b'~', b'R' | b'r', _, b'C' | b'c', ..]) => true,
        ([_, _, _, ..] | [b'A'..=b'Z', b'a'..=b'z'], [b'~', ..]) => true,
        ([b'A'..=b'Z', b'a'..=b'z', ..], [b'.', ..]) if text.contains('~') => true,
        _ => FLAGS.iter().any(|flag| rest.starts_with(flag)),
    }
}

/// What the lines so far of a puzzle say about the next. One puzzle may have a line for each item,
/// and a list has a line for each puzzle. They are told apart by the lines that have several items,
/// or all the givens of a puzzle.
#[derive(Clone, Copy, PartialEq)]
pub struct Run {
    takes_several_items: bool,
    has_all_givens: bool,
}

impl Run {
    pub fn new(first: &str) -> Self {
        let has_all_givens = is_whole(first);
        Self { takes_several_items: is_item(first) && !has_all_givens, has_all_givens }
    }

    /// Takes in a line if it goes on with the puzzle, and gives its items.
    pub fn take(&mut self, line: &str) -> Option<String> {
        let items = dotted_items(line, self.takes_several_items)?;
        let is_taken = (self.takes_several_items || is_item(&items))
            && !(self.has_all_givens && is_whole(&items));
        self.has_all_givens |= is_taken && is_whole(&items);
        is_taken.then_some(items)
    }
}

fn is_item(line: &str) -> bool {
    !line[1..].contains('.')
}

fn is_whole(line: &str) -> bool {
    line.starts_with(".~") && line.matches('~').count() >= WHOLE_PUZZLE
}

fn record(text: &str) -> Result<Record> {
    let items = text.split('.').filter(|item| !item.is_empty());
    let mut items = items.map(|item| item.split('~').collect_vec()).collect_vec();
    for item in &mut items {
        item[0] = known_name(item[0]).unwrap_or(item[0]);
    }
    let named = |name| items.iter().filter(move |item| item[0] == name).map(|item| &item[1..]);
    let size = named("Shape").dedup().at_most_one().map_err(|_| "there are two of .Shape")?;
    let mut draft = Draft::new(size.map_or(Ok(Shape::CLASSIC), shape)?);
    add_regions(&named("Jigsaw").collect_vec(), named("NoBoxes").next().is_some(), &mut draft)?;
    for item in &items {
        let described = |fault| format!("in {}: {fault}", quoted(&format!(".{}", item.join("~"))));
        if !add_item(item[0], &item[1..], &mut draft).map_err(described)? {
            return Err(unknown_rule(&quoted(&format!(".{}", item[0]))));
        }
    }
    if named("AntiConsecutive").next().is_some() {
        deny_exemptions(&mut draft);
    }
    draft.finish()
}

fn shape(arguments: &[&str]) -> Result<Shape> {
    let size = arguments.first().and_then(|size| size.split_once('x'));
    let (side, _) =
        size.filter(|(rows, columns)| rows == columns).ok_or(".Shape must be square")?;
    match &arguments[1..] {
        [] => {}
        [digits] if digits.trim_start_matches("1-") == side => {}
        _ => return Err(format!(".Shape has other digits than 1 to {side}").into()),
    }
    Ok(Shape::of_variant(number(side)?.unsigned_abs() as usize)?)
}

/// A jigsaw's regions hold beside the boxes, unless those are turned off.
fn add_regions(layouts: &[&[&str]], lacks_boxes: bool, draft: &mut Draft) -> Result<()> {
    let (area, mut has_boxes) = (draft.shape().area(), draft.shape().has_boxes() && !lacks_boxes);
    if !has_boxes && layouts.is_empty() {
        return draft.set_regions(&vec![None; area]);
    }
    for layout in layouts {
        let labels = layout.last().into_iter().flat_map(|it| it.chars());
        let labels = labels.map(|label| Some(label as usize)).collect_vec();
        if labels.len() != area {
            return Err(format!(".Jigsaw has {} cells, and needs {area}", labels.len()).into());
        }
        if std::mem::replace(&mut has_boxes, true) {
            draft.add_houses(draft.regions(&labels)?);
            draft.lacks_borders = true;
        } else {
            draft.set_regions(&labels)?;
        }
    }
    Ok(())
}

/// Says whether the item is known.
fn add_item(name: &str, arguments: &[&str], draft: &mut Draft) -> Result<bool> {
    let at = |rule, names: &[&str], draft: &Draft| {
        Result::Ok(Constraint::new(rule, cells(names, draft)?))
    };
    match (name, arguments) {
        ("Shape" | "NoBoxes" | "Jigsaw", _) => {}
        ("" | "Given", _) => arguments.iter().try_for_each(|given| add_given(given, draft))?,
        ("Diagonal", ["1"]) => draft.add(Rule::RisingDiagonal),
        ("Diagonal", ["-1"]) => draft.add(Rule::FallingDiagonal),
        ("StrictKropki", []) => {
            [Rule::Nonconsecutive, Rule::NegativeRatio].into_iter().for_each(|it| draft.add(it))
        }
        ("Cage", [sum, names @ ..]) => add_cage(cells(names, draft)?, number(sum)?, draft)?,
        ("Sum", [sum, names @ ..]) => {
            let (total, weights) = sum.split_once("_=_").unwrap_or((sum, ""));
            let weights: Vec<_> = weights.split_terminator('_').map(number).try_collect()?;
            draft
                .add(at(Rule::Sum, names, draft)?.with_value(number(total)?).with_numbers(weights));
        }
        ("PillArrow", [size, names @ ..]) => {
            let (mut cells, size) = (cells(names, draft)?, number(size)?);
            cells.get_mut(..size as usize).ok_or("the pill lacks cells")?.sort_unstable();
            draft.add(Constraint::new(Rule::Arrow, cells).with_value(size));
        }
        ("WhiteDot", _) => add_edges(Rule::Difference, None, arguments, draft)?,
        ("BlackDot", _) => add_edges(Rule::Ratio, None, arguments, draft)?,
        ("GreaterThan", _) => add_edges(Rule::GreaterThan, None, arguments, draft)?,
        ("X", _) => add_edges(Rule::Xv, Some(10), arguments, draft)?,
        ("V", _) => add_edges(Rule::Xv, Some(5), arguments, draft)?,
        ("Quad", [corner, digits @ ..]) => {
            let (corner, shape) = (cell(corner, draft)?, draft.shape());
            let cells = [[0, 0], [0, 1], [1, 0], [1, 1]].map(|step| corner.moved(step, shape));
            let cells: Option<Vec<_>> = cells.into_iter().collect();
            let digits: Vec<_> = digits.iter().map(|digit| number(digit)).try_collect()?;
            let cells = cells.ok_or("its four cells must lie on the grid")?;
            draft.add(Constraint::new(Rule::Quadruple, cells).with_numbers(digits));
        }
        ("Sandwich", [sum, line]) => add_beside(Rule::Sandwich, line, &[sum], draft)?,
        ("XSum", [line, values @ ..]) => add_beside(Rule::XSum, line, values, draft)?,
        ("Skyscraper", [line, values @ ..]) => add_beside(Rule::Skyscraper, line, values, draft)?,
        ("LittleKiller", [sum, first]) => {
            add_little_killer(number(sum)?, cell(first, draft)?, draft)
        }
        ("Indexing", ["C", names @ ..]) => draft.add(at(Rule::ColumnIndexer, names, draft)?),
        ("Indexing", ["R", names @ ..]) => draft.add(at(Rule::RowIndexer, names, draft)?),
        ("SameValues", [lists, names @ ..]) => {
            add_matching(number(lists)?, &cells(names, draft)?, draft)?
        }
        ("Whisper" | "Modular" | "Lockout", [value, names @ ..]) if number(value).is_ok() => {
            let rule = rule_named(name).expect("these three have rules");
            let usual = (rule.definition().usual_value)(draft.shape());
            draft.add(
                at(rule, names, draft)?
                    .with_value(Some(number(value)?).filter(|&it| Some(it) != usual)),
            );
        }
        // Older links give no gap.
        ("Whisper", _) => draft.add(at(Rule::Whispers, arguments, draft)?.with_value(5)),
        ("Diagonal" | "Indexing" | "Modular" | "Lockout" | "Sandwich" | "LittleKiller", _) => {
            return Err("these are not its arguments".into());
        }
        _ => match rule_named(name) {
            Some(rule) => draft.add(at(rule, arguments, draft)?),
            None => return Ok(false),
        },
    }
    Ok(true)
}

fn rule_named(name: &str) -> Option<Rule> {
    Rule::ALL.iter().copied().find(|rule| rule.definition().iss == name)
}

fn number(text: &str) -> Result<i32> {
    Ok(text.parse().map_err(|_| format!("{} is not a whole number", quoted(text)))?)
}

/// A row or a column is one character, and those from 10 on are letters.
fn coordinate(symbol: u8) -> Option<usize> {
    char::from(symbol).to_digit(36).map(|number| number as usize)
}

fn cell(name: &str, draft: &Draft) -> Result<Cell> {
    let place = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => coordinate(row).zip(coordinate(column)),
        _ => None,
    };
    let (row, column) = place.ok_or_else(|| format!("{} is not a cell", quoted(name)))?;
    draft.cell(row, column)
}

fn cells(names: &[&str], draft: &Draft) -> Result<Vec<Cell>> {
    if names.len() > Constraint::MAX_CELLS {
        return Err(format!("it has more than {} cells", Constraint::MAX_CELLS).into());
    }
    names.iter().map(|name| cell(name, draft)).collect()
}

fn add_given(given: &str, draft: &mut Draft) -> Result<()> {
    let (name, digits) = given.split_once('_').ok_or("a given needs a cell, `_` and a digit")?;
    let (cell, digits) = (cell(name, draft)?, digits.split('_').map(number));
    match *digits.collect::<Result<Vec<_>>>()? {
        [digit] => draft.give(cell, digit),
        ref digits => draft.allow(cell, digits),
    }
}

fn add_cage(cells: Vec<Cell>, sum: i32, draft: &mut Draft) -> Result<()> {
    if let Some(cell) = cells.iter().duplicates().next() {
        return Err(format!("it lists {cell} twice").into());
    }
    draft.add_cage(cells, sum);
    Ok(())
}

/// Adds a clue for each two of the cells that share an edge.
fn add_edges(rule: Rule, value: Option<i32>, names: &[&str], draft: &mut Draft) -> Result<()> {
    let (cells, shape, before) = (cells(names, draft)?, draft.shape(), draft.constraints.len());
    for (place, &first) in cells.iter().enumerate() {
        let later = cells[place + 1..].iter().unique();
        for &second in later.filter(|&&it| shape.neighbours(first).contains(&it)) {
            draft.add(Constraint::new(rule, [first, second]).with_value(value));
        }
    }
    Ok((draft.constraints.len() > before)
        .then_some(())
        .ok_or("no two of its cells share an edge")?)
}

/// The first value is seen from the top or the left, and the second from the far side.
fn add_beside(rule: Rule, line: &str, values: &[&str], draft: &mut Draft) -> Result<()> {
    let (kind, at) = match *line.as_bytes() {
        [kind, at] if values.len() <= 2 => (kind.to_ascii_uppercase(), coordinate(at).unwrap_or(0)),
        _ => Default::default(),
    };
    for (value, (end, step)) in values.iter().zip([(1, 1), (draft.shape().side(), -1)]) {
        let (first, step) = match kind {
            b'R' => (draft.cell(at, end)?, [0, step]),
            b'C' => (draft.cell(end, at)?, [step, 0]),
            _ => return Err("it needs a row or a column, such as R3, and its values".into()),
        };
        if !value.is_empty() {
            draft.add(Constraint::outside(rule, draft.shape(), first, step, number(value)?));
        }
    }
    Ok(())
}

fn add_little_killer(sum: i32, first: Cell, draft: &mut Draft) {
    let step = match (first.row, first.column) {
        (_, 0) => [1, 1],
        (0, _) => [1, -1],
        (_, column) if usize::from(column) + 1 == draft.shape().side() => [-1, -1],
        _ => [-1, 1],
    };
    draft.add(Constraint::outside(Rule::LittleKiller, draft.shape(), first, step, sum));
}

/// Each later list holds the digits of the first.
fn add_matching(lists: i32, cells: &[Cell], draft: &mut Draft) -> Result<()> {
    let lists = usize::try_from(lists).ok().filter(|&it| it > 1 && cells.len().is_multiple_of(it));
    let length = lists.map(|lists| cells.len() / lists).filter(|&length| length > 0);
    let length = length.ok_or("its cells do not make so many lists of one length")?;
    let rule = if length == 1 { Rule::Clone } else { Rule::SameDigits };
    for list in cells.chunks(length).skip(1) {
        draft.add(Constraint::new(rule, [&cells[..length], list].concat()));
    }
    Ok(())
}

/// Here a dot does not free its cells from the non-consecutive rule, so a line keeps them apart.
fn deny_exemptions(draft: &mut Draft) {
    let dots =
        draft.constraints.iter().filter(|it| matches!(it.rule(), Rule::Difference | Rule::Ratio));
    let apart =
        |dot: &Constraint| Constraint::new(Rule::Whispers, dot.cells().to_vec()).with_value(2);
    let lines = dots.map(apart).collect_vec();
    draft.constraints.extend(lines);
}
