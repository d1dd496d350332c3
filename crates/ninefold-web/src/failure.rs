//! The library's errors as JavaScript exceptions.

use ninefold::Improper;
use ninefold::text::Symbols;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../lib/error.js")]
extern "C" {
    type NinefoldError;

    #[wasm_bindgen(constructor)]
    fn new(code: &str, message: &str) -> NinefoldError;
}

pub type Result<T> = std::result::Result<T, Failure>;

/// What is thrown as a `NinefoldError`.
pub struct Failure {
    code: &'static str,
    message: String,
}

impl Failure {
    pub fn invalid(message: String) -> Self {
        Self { code: "invalid-input", message }
    }

    pub fn gave_up(message: String) -> Self {
        Self { code: "gave-up", message }
    }

    pub fn improper(why: Improper, symbols: &Symbols) -> Self {
        let code = if why == Improper::Multiple { "multiple-solutions" } else { "no-solution" };
        Self { code, message: symbols.improper(&why) }
    }

    /// Names the item of a list that is at fault.
    pub fn at(self, place: usize) -> Self {
        Self { message: format!("puzzle at index {place}: {}", self.message), ..self }
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::invalid(error.to_string())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        NinefoldError::new(failure.code, &failure.message).into()
    }
}
