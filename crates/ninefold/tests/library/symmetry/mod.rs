//! Isomorphisms, canonical forms and sets of classes.

mod canonical;
mod shuffle;
