//! `ninefold compare`.
