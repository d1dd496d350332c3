//! Tests of `symmetry`.
