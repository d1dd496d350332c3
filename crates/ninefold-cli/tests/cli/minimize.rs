//! `ninefold minimize`.
