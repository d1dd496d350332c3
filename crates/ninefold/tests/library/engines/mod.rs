//! Tests of `engines`.
