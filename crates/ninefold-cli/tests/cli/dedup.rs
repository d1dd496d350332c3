//! `ninefold dedup`.
