//! One try at a puzzle, from its solution to its last given.

use std::borrow::Cow;

use itertools::Itertools;

use super::cages::Cages;
use super::clues::{Clue, Reader};
use super::draft::Draft;
use super::frame::{CELLS, PerCell};
use super::grids::Start;
use super::judge::Judge;
use super::lines::Drawer;
use super::plan::Plan;
use super::sketch::{Sketch, masks_of};
use super::{Variant, VariantPuzzle, givens, killer};
use crate::grid::Grid;
use crate::logic::Level;
use crate::random::Random;
use crate::rules::{Form, Rules};
use crate::watch::{Stopped, Watch};

/// A mix of up to so many variants must need each of them, for so many tries.
const STRICT_MIX: usize = 3;
const STRICT_TRIES: u64 = 12;

/// For so many tries, a puzzle keeps all its lines, signs and sums, unless it is to be extreme.
const WHOLE_TRIES: u64 = 4;

/// How often a try draws its lines, since they may leave no room for one of their kinds.
const DRAWINGS: usize = 3;

/// A solution, and all the clues but cages that it might be given with.
struct Setting<'a> {
    ground: Rules,
    solution: Grid,
    clues: Vec<Clue>,
    on_line: PerCell<bool>,
    sketch: Cow<'a, Sketch>,
}

/// The puzzle of try number `attempt`, if it meets the plan.
pub fn attempt(
    plan: &Plan,
    attempt: u64,
    random: &mut Random,
    judge: &mut Judge,
    watch: &Watch,
) -> Result<Option<VariantPuzzle>, Stopped> {
    let Some(Setting { ground, solution, clues, on_line, sketch }) = set(plan, random) else {
        return Ok(None);
    };
    let (digits, is_easy) = (masks_of(&solution), plan.ceiling() == Level::Easy);
    let mut cages = plan.caging.as_ref().map(|(frame, sets)| Cages::uncut(frame, sets, &digits));
    let mut givens = Grid::empty(plan.shape);
    let bold_sizes = bold_cage_sizes(plan);
    if let Some(cages) = &mut cages {
        let sizes = bold_sizes.unwrap_or(cage_sizes(plan));
        cages.are_kind = bold_sizes.is_none();
        let made = killer::cut(cages, sizes, random).and_then(|()| match bold_sizes {
            Some(_) => killer::make_unique(cages, &ground, sizes, random),
            None if is_easy => Some(()),
            None => killer::repair(cages, &sketch, sizes, random),
        });
        if made.is_none() {
            return Ok(None);
        }
    } else if !is_easy {
        let mut orbits = plan.orbits.iter().collect_vec();
        random.shuffle(&mut orbits);
        // A digit is harder to read on a line.
        orbits.sort_by_key(|orbit| on_line[orbit[0] as u8]);
        for &cell in givens::fewest(&sketch, &digits, &orbits).into_iter().flatten() {
            givens.values_mut()[usize::from(cell)] = solution.values()[usize::from(cell)];
        }
    }
    let rules = ground.clone();
    let mut draft = Draft { plan, ground, clues, cages, givens, rules, judge, random, watch };
    if draft.cages.is_some() || !draft.clues.is_empty() {
        draft.gather_rules();
    }
    if bold_sizes.is_some() && plan.ceiling() < Level::Extreme && !draft.is_within(plan.ceiling()) {
        return Ok(None);
    }
    // The sketch may see further along a clue than the medium level does.
    let start = plan.ceiling().min(Level::Medium);
    if is_easy || !draft.clues.is_empty() && !draft.is_within(start) {
        if plan.has(Variant::Killer) && !is_easy {
            return Ok(None);
        }
        draft.givens = solution.clone();
        draft.remove_givens(start)?;
    }
    let is_strict = !plan.is_mix() || plan.variants.len() <= STRICT_MIX && attempt < STRICT_TRIES;
    let keeps_whole = attempt < WHOLE_TRIES && plan.level != Some(Level::Extreme);
    let will_do = draft.finish(keeps_whole)? && (!is_strict || draft.needs_every_variant());
    let puzzle = will_do.then(|| draft.into_puzzle());
    Ok(puzzle.map(|puzzle| VariantPuzzle { puzzle, solution }))
}

fn set<'a>(plan: &'a Plan, random: &mut Random) -> Option<Setting<'a>> {
    let Start { rules: ground, mut solution, sketch } = plan.grids.draw(random)?;
    let mut sketch = sketch.map_or(Cow::Borrowed(&plan.grids.sketch), Cow::Owned);
    let is_line = |it: &&Variant| it.form() == Some(Form::Line);
    let kinds = plan.variants.iter().filter(is_line).copied().collect_vec();
    let (mut clues, mut on_line) = (Vec::new(), PerCell([false; CELLS]));
    if !kinds.is_empty() {
        let draw = |_| {
            let (mut with_lines, mut refilled) = (Sketch::clone(&sketch), solution.clone());
            let mut drawer = Drawer::new(&plan.frame, &ground, &mut with_lines, &mut refilled);
            Some((drawer.draw(&kinds, random)?, drawer.taken, Cow::Owned(with_lines), refilled))
        };
        (clues, on_line, sketch, solution) = (0..DRAWINGS).find_map(draw)?;
    }
    let marks =
        Reader { plan, rules: &ground, solution: &solution, on_line: &on_line }.clues(random);
    marks.iter().flat_map(|it| &it.constraints).for_each(|it| sketch.to_mut().add(&ground, it));
    clues.extend(marks);
    let is_shown = |variant: &Variant| match variant.form() {
        None | Some(Form::Grid | Form::Group) => true,
        Some(_) => clues.iter().any(|clue| clue.variant == *variant),
    };
    plan.variants.iter().all(is_shown).then_some(Setting {
        ground,
        solution,
        clues,
        on_line,
        sketch,
    })
}

/// The sizes that a killer's cages are first cut to, each as likely as the next.
fn cage_sizes(plan: &Plan) -> &'static [usize] {
    match plan.shape.side() {
        ..=5 | 13.. => &[2, 2, 2, 3],
        _ => &[2, 2, 2, 3, 3, 3, 4],
    }
}

/// The same for a killer that starts out hard. Cages that suit the medium level seldom join to one.
fn bold_cage_sizes(plan: &Plan) -> Option<&'static [usize]> {
    match (plan.level?, plan.shape.side()) {
        _ if plan.variants != [Variant::Killer] => None,
        (Level::Hard, 8 | 9) => Some(&[2, 2, 3, 3, 4]),
        (Level::Expert, 8 | 9) => Some(&[2, 2, 3, 3, 4, 4, 5]),
        (Level::Extreme, 8 | 9) => Some(&[3, 4, 4, 5, 5, 6]),
        _ => None,
    }
}
