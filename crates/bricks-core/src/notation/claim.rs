//! Reads a claim.
