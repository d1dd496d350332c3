//! Sudoku puzzles as PDF books and SVG pictures.
