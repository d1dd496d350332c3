//! Where a try starts: regions, and a solution that obeys them and the rules for the whole grid.

use itertools::Itertools;

use super::Variant;
use super::fill::fill;
use super::frame::Frame;
use super::regions::{Regions, regions_symmetry};
use super::sketch::Sketch;
use crate::generate::full::random_grid;
use crate::grid::{Cell, Grid, Shape};
use crate::puzzle::PuzzleRef;
use crate::random::Random;
use crate::rules::{Constraint, Form, Rule, Rules};
use crate::solve::solutions;
use crate::symmetry::Symmetry;
use crate::watch::Watch;

/// The nodes in which the solver must find that some grid obeys the rules.
const NODES_FOR_EXAMPLE: u64 = 1_000_000;
/// The dead ends of a search for a random grid: with boxes, and for each set of a jigsaw's regions.
const PATIENCE: usize = 20_000;
const PATIENCE_PER_CELL: usize = 2;
/// The regions that a try draws.
const LAYOUTS: usize = 60;

/// A full grid, its rules, and a sketch of them.
pub struct Start {
    pub rules: Rules,
    pub solution: Grid,
    /// A jigsaw has a sketch of its own.
    pub sketch: Option<Sketch>,
}

pub struct Grids {
    rules: Rules,
    /// It has the boxes, except for a jigsaw.
    pub sketch: Sketch,
    source: Source,
}

enum Source {
    Plain,
    /// A sketch that also knows the implied houses, and a grid to disguise if it finds none.
    Search(Box<Sketch>, Grid),
    Jigsaw(Box<Frame>),
}

impl Grids {
    /// Fails with the cause if no grid obeys the rules, or its regions cannot have the symmetry.
    pub fn new(shape: Shape, variants: &[Variant], symmetry: Symmetry) -> Result<Self, String> {
        let is_everywhere = |it: &&Variant| it.form() == Some(Form::Grid);
        let everywhere: Vec<_> = variants.iter().filter(is_everywhere).copied().collect();
        let all_rules = everywhere.iter().flat_map(|it| it.rules()).copied();
        let rules = Rules::of(shape).with(all_rules).map_err(|why| why.to_string())?;
        let with_implied =
            rules.clone().with(implied_windows(&rules)).map_err(|why| why.to_string())?;
        if variants.contains(&Variant::Jigsaw) {
            if !everywhere.is_empty() && !everywhere.contains(&Variant::Windoku) {
                let latin =
                    Rules::of(Shape::without_boxes(shape.side()).map_err(|why| why.to_string())?);
                example(
                    &latin.with(rules.constraints().to_vec()).map_err(|why| why.to_string())?,
                    &everywhere,
                )?;
            }
            let frame = Frame::new(shape, regions_symmetry(symmetry, shape)?);
            let sketch = Sketch::without_regions(&rules);
            return Ok(Self { rules, sketch, source: Source::Jigsaw(frame.into()) });
        }
        let boxes = Regions::boxes(&Frame::new(shape, Symmetry::None)).numbers;
        let sketch_of = |rules| Sketch::without_regions(rules).with_regions(&boxes);
        let source = match everywhere.is_empty() {
            true => Source::Plain,
            false => Source::Search(
                sketch_of(&with_implied).into(),
                example(&with_implied, &everywhere)?,
            ),
        };
        Ok(Self { sketch: sketch_of(&rules), rules, source })
    }

    pub fn draw(&self, random: &mut Random) -> Option<Start> {
        let (rules, shape) = (self.rules.clone(), self.rules.shape());
        let solution = match &self.source {
            Source::Plain => random_grid(shape, random),
            Source::Search(sketch, example) => {
                fill(sketch, PATIENCE, random).unwrap_or_else(|| self.disguise(example, random))
            }
            Source::Jigsaw(frame) => return (0..LAYOUTS).find_map(|_| self.jigsaw(frame, random)),
        };
        Some(Start { rules, solution, sketch: None })
    }

    fn jigsaw(&self, frame: &Frame, random: &mut Random) -> Option<Start> {
        let mut regions = Regions::boxes(frame);
        regions.stir(random);
        let sketch =
            regions.look_good().then(|| self.sketch.clone().with_regions(&regions.numbers))?;
        let solution = fill(&sketch, PATIENCE_PER_CELL * frame.shape.area(), random)?;
        let rules =
            self.rules.clone().with_regions(regions.lists()).expect("trades keep the sizes");
        Some(Start { rules, solution, sketch: Some(sketch) })
    }

    /// The grid reflected and relabelled at random, as far as the rules allow.
    fn disguise(&self, grid: &Grid, random: &mut Random) -> Grid {
        let (shape, mut labels) = (grid.shape(), (1..=grid.shape().side() as u8).collect_vec());
        match self.rules.constraints().contains(&Rule::Nonconsecutive.into()) {
            true if random.below(2) == 0 => labels.reverse(),
            true => {}
            false => random.shuffle(&mut labels),
        }
        let mut values = grid.values().iter().map(|&it| labels[usize::from(it) - 1]).collect_vec();
        if random.below(2) == 0 {
            values.reverse();
        }
        if random.below(2) == 0 {
            values.chunks_mut(shape.side()).for_each(<[u8]>::reverse);
        }
        Grid::from_valid(shape, &values)
    }
}

/// A grid that obeys the rules, or why there is none.
fn example(rules: &Rules, variants: &[Variant]) -> Result<Grid, String> {
    let (side, names) = (rules.shape().side(), variants.iter().join(" and "));
    let mut givens = Grid::empty(rules.shape());
    if !variants.contains(&Variant::Nonconsecutive) {
        // The other rules treat all digits alike, so any one row is as good as every one.
        givens.values_mut()[side / 2 * side..][..side]
            .iter_mut()
            .zip(1..)
            .for_each(|(it, digit)| *it = digit);
    }
    let mut search = solutions(PuzzleRef::from(&givens).under(rules));
    match search.advance(NODES_FOR_EXAMPLE, &Watch::new()) {
        Ok(true) => Ok(search.grid()),
        Ok(false) => Err(format!("no {side}x{side} grid is {names}")),
        Err(_) => Err(format!("a long search found no {side}x{side} grid that is {names}")),
    }
}

/// The houses that a windoku has between its windows. No search fills a large one without them.
fn implied_windows(rules: &Rules) -> Vec<Constraint> {
    let (shape, step) = (rules.shape(), rules.shape().box_rows() as u8 + 1);
    if !rules.constraints().contains(&Rule::Windoku.into()) {
        return Vec::new();
    }
    let band = |line: u8| if line.is_multiple_of(step) { 0 } else { 1 + line / step };
    let key = |cell: &Cell| [cell.row, cell.column].map(band);
    let between =
        shape.cells().filter(|cell| key(cell).contains(&0)).sorted_by_key(key).collect_vec();
    let house = |cells: &[Cell]| Constraint::new(Rule::ExtraRegion, cells.iter().copied());
    between.chunks(shape.side()).map(house).collect()
}
