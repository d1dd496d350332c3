//! Human techniques: steps, hints and the rating.
