//! Where to guess: in a rule with few choices left and a large share in recent conflicts.

use super::board::Board;
use super::cover::{Cover, Literal, SETTLED};

/// Each conflict weighs this much more than the one before.
const GROWTH: f32 = 1.05;
const RESCALE_AT: f32 = 1e20;

#[derive(Default)]
pub(super) struct Branching {
    /// Every rule, with those that may be open first.
    rules: Vec<u16>,
    /// How many rules were open before each guess in force.
    open: Vec<usize>,
    rule_blame: Vec<f32>,
    choice_blame: Vec<f32>,
    weight: f32,
}

impl Branching {
    pub fn new(cover: &Cover) -> Self {
        Self {
            rules: (0..cover.masks.len() as u16).collect(),
            open: vec![cover.masks.len()],
            rule_blame: vec![1.0; cover.masks.len()],
            choice_blame: vec![0.0; cover.choices.len()],
            weight: 1.0,
        }
    }

    pub fn blame(&mut self, cover: &Cover, choice: usize) {
        self.choice_blame[choice] += self.weight;
        for rule in cover.choices[choice].rules {
            self.rule_blame[usize::from(rule)] += self.weight;
        }
    }

    /// Lets the blame for the conflicts so far fade.
    pub fn fade(&mut self) {
        self.weight *= GROWTH;
        if self.weight > RESCALE_AT {
            for blame in self.rule_blame.iter_mut().chain(&mut self.choice_blame) {
                *blame = (*blame / RESCALE_AT).max(1e-10);
            }
            self.weight /= RESCALE_AT;
        }
    }

    /// The next guess, or `None` if the grid is full.
    pub fn pick(&mut self, board: &Board) -> Option<Literal> {
        let Board { cover, trail, .. } = board;
        self.open.truncate(trail.level() + 1);
        let (mut open, mut best, mut best_score) = (0, None, 0.0);
        for place in 0..self.open[trail.level()] {
            let rule = usize::from(self.rules[place]);
            let mask = trail.masks[rule];
            if mask & SETTLED == 0 {
                self.rules.swap(open, place);
                open += 1;
                let size = mask.count_ones() as f32;
                let score = self.rule_blame[rule] / (size * size);
                if score > best_score {
                    (best, best_score) = (Some(rule), score);
                }
            }
        }
        self.open.push(open);
        let blame = |literal: &Literal| self.choice_blame[literal.choice()].to_bits();
        cover.members(best?, trail.masks[best?]).max_by_key(blame)
    }
}
