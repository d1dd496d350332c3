//! Tests of `logic`.
