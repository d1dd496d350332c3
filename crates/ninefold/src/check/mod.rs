//! Saying what is wrong with a puzzle or an attempt.
