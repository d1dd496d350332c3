//! `ninefold solve --engine`.

use std::ops::ControlFlow;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::solve::Verdict;
use ninefold::solve::engines::{Ending, Engine, Solver, Unsolved};
use ninefold::text::Record;

use super::count::Limit;
use super::solve::{COLUMNS, Goal, show};
use crate::job::{Inputs, Job, Reply, Result, Status};

/// The options of `solve` that choose an engine.
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Use a classic algorithm, which answers `gave-up` when its budget ends
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = parser())]
    engine: Option<Engine>,
    /// With --engine, the most nodes for a puzzle, or `none` [default: some seconds' worth]
    #[arg(long, value_name = "N", requires = "engine")]
    budget: Option<Limit>,
    /// With --engine annealing or genetic, the seed of the random choices [default: 0]
    #[arg(long, value_name = "N", requires = "engine")]
    seed: Option<u64>,
}

/// Reads an engine's name, and lists the engines in the help.
pub fn parser() -> impl TypedValueParser<Value = Engine> {
    let value = |engine: Engine| PossibleValue::new(engine.name()).help(engine.summary());
    PossibleValuesParser::new(Engine::ALL.map(value)).try_map(|name| name.parse::<Engine>())
}

/// Solves with the chosen engine, or gives `None` to leave the work to the default route.
pub fn run(args: &Args, goal: Goal, inputs: &Inputs, job: &Job) -> Option<Result> {
    let engine = args.engine?;
    let budget = args.budget.map(|Limit(nodes)| nodes);
    let solver = Solver::new(engine).budget(budget).seed(args.seed.unwrap_or(0));
    Some(match goal {
        Goal::Unique | Goal::All(_) if !engine.is_complete() => {
            Err(format!("{}: use it with --first", Unsolved::CannotProve(engine)).into())
        }
        Goal::All(limit) => job.answer_in_order(
            inputs,
            COLUMNS,
            |_| (),
            |record, (), reply| list(engine, &solver, record, limit, reply),
        ),
        _ => job.answer(inputs, COLUMNS, |Record { position, .. }, reply| {
            match if goal == Goal::First {
                solver.solve_first(position)
            } else {
                solver.solve(position)
            } {
                Ok(solution) => show(Ok(solution), goal, reply),
                Err(Unsolved::Improper(why)) => reply.improper(why),
                Err(why) => give_up(why, reply),
            }
        }),
    })
}

fn list(engine: Engine, solver: &Solver, record: &Record, limit: u64, reply: &mut Reply) -> Result {
    let (mut listed, mut written) = (0, Ok(()));
    // One solution more than the limit shows whether the list was cut short.
    let report = solver.for_each(&record.position, limit.saturating_add(1), |solution| {
        if listed < limit {
            listed += 1;
            show(Ok(solution.clone()), Goal::All(limit), reply);
            written = reply.flush();
        }
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written?;
    match report.ending {
        Ending::Exhausted if listed == 0 => reply.verdict(Verdict::None),
        Ending::Exhausted => {}
        Ending::Enough => {
            reply.warn(
                Status::Answered,
                format_args!("only the first {limit} solutions are listed"),
            );
        }
        _ => give_up(Unsolved::GaveUp { engine, nodes: report.nodes }, reply),
    }
    Ok(())
}

fn give_up(why: Unsolved, reply: &mut Reply) {
    reply.unanswered("gave-up", format_args!("{why}; --budget allows more"));
}
