//! `ninefold explain`.
