//! The nimbers of all the positions of a rule up to some size.

use serde::{Serialize, Serializer};

use super::{GridGame, Spelling};
use crate::Outcome;

/// The nimbers of all positions whose numbers are below `side`. In JSON, `[y][x]` is that of (x,y).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grid {
    /// How many numbers a position has.
    pub numbers: usize,
    /// How many values each takes.
    pub side: usize,
    /// The first number counts fastest.
    pub nimbers: Vec<u32>,
}

impl Grid {
    /// The position whose nimber is at a place.
    pub fn position(&self, place: usize) -> Vec<usize> {
        (0..self.numbers as u32).map(|number| place / self.side.pow(number) % self.side).collect()
    }

    /// Who wins each position of the grid of `game`.
    #[doc(hidden)]
    pub fn outcomes(&self, game: &GridGame) -> GridOutcomes<'_> {
        let lost = (0..self.nimbers.len()).filter(|&place| self.nimbers[place] == 0);
        GridOutcomes {
            game: game.to_string(),
            outcomes: self.nested(|nimber| if nimber == 0 { Outcome::P } else { Outcome::N }),
            p_positions: lost.map(|place| self.position(place)).collect(),
            spelling: Some(self)
                .filter(|grid| grid.numbers == 2)
                .and_then(|grid| Spelling::of(&grid.nimbers)),
        }
    }

    fn nested<T>(&self, show: fn(u32) -> T) -> Nested<'_, T> {
        Nested { nimbers: &self.nimbers, side: self.side.max(1), depth: self.numbers as u32, show }
    }
}

/// What `values --outcomes` gives for a grid.
#[derive(Serialize)]
pub struct GridOutcomes<'a> {
    game: String,
    outcomes: Nested<'a, Outcome>,
    pub p_positions: Vec<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spelling: Option<Spelling>,
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.nested(|nimber| nimber).serialize(serializer)
    }
}

/// Lists within lists, with what `show` makes of each nimber.
struct Nested<'a, T> {
    nimbers: &'a [u32],
    side: usize,
    depth: u32,
    show: fn(u32) -> T,
}

impl<T: Serialize> Serialize for Nested<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(depth) = self.depth.checked_sub(1) else {
            return (self.show)(self.nimbers[0]).serialize(serializer);
        };
        serializer.collect_seq(self.nimbers.chunks(self.side.pow(depth)).map(|nimbers| Self {
            nimbers,
            depth,
            ..*self
        }))
    }
}
