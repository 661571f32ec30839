//! What the search hands to the checker: a sequence in formulas, where it holds, and why.

use crate::linear::{AffineForm, Region};

/// A block that repeats over a length, and may end in mid-block.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Part {
    pub block: Vec<u8>,
    pub length: AffineForm,
}

impl Part {
    pub fn word(block: Vec<u8>) -> Self {
        Self { length: AffineForm::number(block.len() as i128), block }
    }

    /// Whether it is its block, once.
    pub fn is_word(&self) -> bool {
        self.length == AffineForm::number(self.block.len() as i128)
    }
}

/// The stretches from heap 0 to the end of the first period.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shape {
    pub before: Vec<Part>,
    pub repeating: Vec<Part>,
}

impl Shape {
    pub fn preperiod(&self) -> AffineForm {
        self.before.iter().map(|part| part.length).sum()
    }

    pub fn period(&self) -> AffineForm {
        self.repeating.iter().map(|part| part.length).sum()
    }

    /// The repeating part, if it is one word.
    pub fn word(&self) -> Option<&Part> {
        self.repeating.first().filter(|part| self.repeating.len() == 1 && part.is_word())
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.before.iter().chain(&self.repeating)
    }

    /// The same, with its period as one word. Its lengths must be small numbers.
    pub fn spelled_out(&self) -> Self {
        let nimbers = self.repeating.iter().flat_map(|Part { block, length }| {
            block.iter().copied().cycle().take(length.constant as usize)
        });
        Self { before: self.before.clone(), repeating: vec![Part::word(nimbers.collect())] }
    }

    pub fn with_lengths(&self, change: impl Fn(AffineForm) -> AffineForm) -> Self {
        let changed = |part: &Part| Part { block: part.block.clone(), length: change(part.length) };
        let [before, repeating] =
            [&self.before, &self.repeating].map(|parts| parts.iter().map(changed).collect());
        Self { before, repeating }
    }
}

/// The mex rule for some heaps of one stretch. They start where the step before ended, or with the stretch.
///
/// Stretches are numbered from 1, and 0 stands for the heaps below 0.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub stretch: usize,
    pub end: AffineForm,
    /// For each move, the first and last stretch in which it may land.
    pub landings: Vec<(usize, usize)>,
}

/// A word, and every heap of the first period at which it starts.
#[derive(Clone, Debug)]
pub(crate) struct Marker {
    pub word: Vec<u8>,
    pub places: Vec<AffineForm>,
}

/// Why the period is not `copies` copies of a shorter one: that would take this place of this
/// marker to the place as far on in its list, and it does not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Uneven {
    pub copies: usize,
    pub marker: usize,
    pub place: usize,
}

/// The steps go on past the first period, into copies of its stretches. A period that is one word
/// goes on as one stretch, for the length of the largest move.
#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub largest_move: usize,
    pub steps: Vec<Step>,
    pub markers: Vec<Marker>,
    pub uneven: Vec<Uneven>,
}

/// Members for which a shape is proved. Without an argument it is one member, checked heap by heap.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub region: Region,
    pub argument: Option<Argument>,
}

/// The most stretches in a polygon's theorem.
pub(crate) const MOST_RUNS: usize = 10_000;
