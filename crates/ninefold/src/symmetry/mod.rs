//! Isomorphisms and the canonical form.
