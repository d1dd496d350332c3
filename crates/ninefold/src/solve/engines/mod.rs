//! The classic algorithms, behind one interface.
