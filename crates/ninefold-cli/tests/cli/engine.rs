//! `ninefold solve --engine`.
