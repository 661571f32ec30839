//! Reads a word.
