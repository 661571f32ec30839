//! Families of games, and the one job that solves them for a sweep, a check, a map or a fit.

pub mod claim;
pub mod family;
pub mod job;
pub mod lab;
pub mod measure;
pub mod report;
