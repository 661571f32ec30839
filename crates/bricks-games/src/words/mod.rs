//! Infinite words: fixed points of morphisms, Sturmian words and Arnoux–Rauzy words, with their
//! factors and the games that they may stand for.

mod automaton;
mod factors;
mod game;
pub(crate) mod line;
pub(crate) mod morphism;
mod moves;
mod notation;
mod places;
mod portrait;
mod prefix;
pub(crate) mod surd;
mod surd_notation;

use std::fmt;
use std::sync::Arc;

use bricks_syntax::{Error, Result, grouped};
use line::Line;
use morphism::Morphism;

pub use factors::{Factor, FactorSearch, Factors};
pub use game::{Blocked, GameSearch, Stuck, WordGame};
#[doc(hidden)]
pub use line::slope_near;
pub use moves::WordMoves;
#[doc(hidden)]
pub use places::in_every_order;
pub(crate) use places::{ORDERS, Position};
pub use portrait::{Letter, Portrait};
pub use prefix::Prefix;

/// An infinite word over ASCII letters and digits. It is read with [`str::parse`], and prints as
/// it was written.
#[derive(Clone)]
pub struct Word {
    text: String,
    /// The letters that occur, in order.
    alphabet: Vec<u8>,
    source: Arc<Source>,
}

pub(crate) enum Source {
    Morphism(Morphism),
    Line(Line),
    /// The directive sequence of an Arnoux–Rauzy word, repeated for ever.
    Directive(Vec<u8>),
}

impl Word {
    pub(crate) fn new(text: &str, source: Source) -> Self {
        let alphabet = match &source {
            Source::Morphism(morphism) => morphism.alphabet(),
            Source::Line(_) => b"ab".to_vec(),
            Source::Directive(directive) => {
                (0..128).filter(|letter| directive.contains(letter)).collect()
            }
        };
        Self { text: text.trim().to_owned(), alphabet, source: Arc::new(source) }
    }

    /// The letters that occur, in order.
    pub fn alphabet(&self) -> &str {
        as_text(&self.alphabet)
    }

    /// For a line of rational slope, the least period of its word, in digits.
    pub fn period(&self) -> Option<&str> {
        match &*self.source {
            Source::Line(line) => line.period.as_deref(),
            _ => None,
        }
    }

    /// For each letter, its places among the first `length`, counted from 1.
    pub(crate) fn places(&self, length: usize) -> Vec<Vec<u32>> {
        let mut places = vec![Vec::new(); self.alphabet.len()];
        for (place, &letter) in (1..).zip(&Prefix::letters_of(self, length)) {
            places[self.rank(letter)].push(place);
        }
        places
    }

    fn rank(&self, letter: u8) -> usize {
        self.alphabet.partition_point(|&other| other < letter)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn as_text(letters: &[u8]) -> &str {
    str::from_utf8(letters).expect("letters are ASCII")
}

/// Refuses a size outside `least..=most`.
fn check_size(name: &str, size: usize, least: usize, most: usize) -> Result<()> {
    if size < least {
        Err(Error::invalid(format!("The {name} must be at least {}.", grouped(least as u64))))
    } else if size > most {
        Err(Error::limit(format!(
            "The {name} is too large: the limit is {}.",
            grouped(most as u64)
        )))
    } else {
        Ok(())
    }
}
