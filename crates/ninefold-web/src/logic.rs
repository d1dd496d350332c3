//! Hints, explanations and lessons.

use ninefold::generate;
use ninefold::logic::{Lesson, OptionsError, Step, Steps, Teacher, Technique};
use wasm_bindgen::prelude::*;

use crate::convert::{masks, played};
use crate::input::{Input, Source};
use crate::{Result, json, parsed};

/// `options` is JSON. It is read in two stages, so that an error names no place in that text.
fn teacher(options: &str, input: &Input) -> Result<Teacher> {
    let options = serde_json::from_value(serde_json::from_str(options)?)?;
    Ok(Teacher::new(&options)?.with_symbols(*input.symbols()))
}

fn taught(technique: Option<String>) -> Result<Option<Technique>> {
    Ok(parsed(technique)?.map(Technique::taught).transpose()?)
}

/// A step with its branches, which it does not serialize.
fn branched(step: &Step) -> impl serde::Serialize {
    (step, &step.pattern.branches)
}

/// The hint, and the branches of each of its steps.
#[wasm_bindgen]
pub fn hint(puzzle: &Source, options: &str, technique: Option<String>) -> Result<String> {
    let input = puzzle.read()?;
    let (teacher, watch) = (teacher(options, &input)?, puzzle.watch());
    let hint = match taught(technique)? {
        Some(technique) => teacher.hint_of(input.position(), technique, &watch),
        None => teacher.hint(input.position(), &watch),
    };
    let hint = hint.map_err(|why| input.unsolved(why))?;
    let branches: Vec<_> = hint.steps.iter().map(|step| &step.pattern.branches).collect();
    Ok(json(&(&hint, branches)))
}

/// Every step that applies, each with its branches.
#[wasm_bindgen]
pub fn steps(puzzle: &Source, options: &str, technique: Option<String>) -> Result<String> {
    let (input, technique) = (puzzle.read()?, taught(technique)?);
    let steps = teacher(options, &input)?.steps(input.position(), technique, &puzzle.watch());
    let steps = steps.map_err(|why| input.unsolved(why))?;
    Ok(json(&steps.iter().map(branched).collect::<Vec<_>>()))
}

#[wasm_bindgen]
pub fn lessons() -> String {
    let told = |lesson: Lesson| {
        let it = lesson.technique();
        serde_json::json!({
            "technique": it,
            "title": it.title(),
            "rating": it.ratings().start(),
            "summary": it.summary(),
            "text": lesson.text(),
        })
    };
    json(&Lesson::all().map(told).collect::<Vec<_>>())
}

/// The position of a lesson, and its step.
#[wasm_bindgen]
pub fn example(technique: &str) -> Result<String> {
    let lesson = lesson_on(technique)?;
    Ok(json(&(played(&lesson.position()), branched(&lesson.step()))))
}

#[wasm_bindgen]
pub fn exercise(technique: &str, seed: u64) -> Result<String> {
    Ok(json(&played(&generate::exercise(&lesson_on(technique)?, seed))))
}

fn lesson_on(technique: &str) -> Result<Lesson> {
    let technique = technique.parse()?;
    Ok(Lesson::of(technique).ok_or(OptionsError::NotTaught(technique))?)
}

/// A solve in progress, whose steps are told when they are asked for.
#[wasm_bindgen]
pub struct Explanation(Steps);

#[wasm_bindgen]
impl Explanation {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &Source, options: &str) -> Result<Explanation> {
        let input = puzzle.read()?;
        let steps = teacher(options, &input)?.explain(input.position(), &puzzle.watch());
        Ok(Self(steps.map_err(|why| input.unsolved(why))?))
    }

    /// The next step and its branches, if any is left.
    pub fn step(&mut self) -> Option<String> {
        self.0.next().map(|step| json(&branched(&step)))
    }

    /// The digits after the steps so far.
    pub fn digits(&self) -> Vec<u8> {
        self.0.digits().values().to_vec()
    }

    /// The candidates after the steps so far.
    pub fn candidates(&self) -> Vec<u32> {
        masks(&self.0.candidates())
    }
}
