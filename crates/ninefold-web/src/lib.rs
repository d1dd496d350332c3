//! The WebAssembly module behind the npm package.
//!
//! These exports are not the package's interface: the typed functions in `api/` are. They pass
//! plain objects in, and get grids back as strings or bytes and everything else as JSON.

mod batch;
mod failure;
mod input;
mod logic;
mod making;
mod printing;
mod solving;
mod text;

use failure::Result;

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("results are lists and objects with named members")
}

/// Parses an option, if it was given.
fn parsed<T>(text: Option<String>) -> Result<Option<T>>
where
    T: std::str::FromStr,
    failure::Failure: From<T::Err>,
{
    Ok(text.map(|text| text.parse()).transpose()?)
}
