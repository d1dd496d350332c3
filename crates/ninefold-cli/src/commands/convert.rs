//! `ninefold convert`.

use ninefold::Shape;
use ninefold::text::{Format, Record, Symbols};

use crate::job::{Inputs, Job, Result, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold convert forum-post.txt --format line
  ninefold convert puzzles.txt -o puzzles.csv
  ninefold convert puzzles.txt --format marks
  ninefold convert hexadoku.txt --to-symbols A-P";

/// Write each puzzle in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Write these symbols in place of the input's own
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    to_symbols: Option<Symbols>,
}

pub fn run(args: Args, job: &Job) -> Result {
    job.answer(&args.inputs, &[], |record, reply| {
        let shape = record.position.shape();
        let is_drawn = matches!(reply.format(), Format::Grid | Format::Marks);
        if !is_drawn && job.options().shape.is_none() && Shape::with_side(shape.side()) != Ok(shape)
        {
            let size = format!("{}x{}", shape.box_rows(), shape.box_columns());
            reply.warn(
                Status::Answered,
                format_args!("only a drawing shows boxes: read this with --size {size}"),
            );
        }
        match args.to_symbols {
            None => reply.puzzle(record, &[]),
            Some(symbols) => match symbols.check(record.position.shape()) {
                Ok(()) => reply.puzzle(&Record { symbols, ..record.clone() }, &[]),
                Err(misfit) => reply.refuse(misfit),
            },
        }
    })
}
