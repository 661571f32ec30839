//! How a part is drawn, and what a move is called.

use bricks_syntax::grouped;
use num_bigint::BigUint;
use serde::Serialize;

/// How the page draws a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Picture {
    /// Bricks in a wall, taken from the top.
    Wall,
    /// Bricks in a row, to be cut in two.
    Row,
    /// Pins in a row, of which a run falls.
    Pins,
    /// Dots in a ring, with a loop through a run of them.
    Dots,
    /// A bar of squares.
    Bar,
    /// Cells to be marked. The sizes are the runs of empty ones.
    Strip,
    /// Two heaps as a queen on a board.
    Queen,
    /// Three heaps side by side.
    Heaps,
    /// The numbers of a position of a rule, which may stand for anything.
    Numbers,
}

/// A move in words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MoveName {
    /// Among the options of one part: “3 + 7”.
    pub label: String,
    /// Among the moves of a whole position: “11 → 3 + 7”.
    pub change: String,
    /// Before it is made: “take 1 and leave 3 + 7”.
    pub order: String,
    /// Afterwards: “took 1 and left 3 + 7”.
    #[serde(skip)]
    pub report: String,
}

impl MoveName {
    /// A move from what `from` shows to what `label` shows, with its verb in both tenses.
    pub(crate) fn new(from: &str, [verb, past]: [&str; 2], label: String) -> Self {
        let (order, report) = (format!("{verb} {label}"), format!("{past} {label}"));
        Self { change: format!("{from} → {label}"), order, report, label }
    }

    /// A move in one heap, which may leave two.
    pub(crate) fn in_heap(heap: &BigUint, left: &[BigUint]) -> Self {
        let (from, label) = (abridged(heap), joined(left, " + "));
        let taken = heap - left.iter().sum::<BigUint>();
        if taken == BigUint::ZERO {
            return Self::new(&from, ["split into", "split a heap into"], label);
        }
        let taken = u64::try_from(&taken).map_or_else(|_| abridged(&taken), grouped);
        Self::new(
            &from,
            [&format!("take {taken} and leave"), &format!("took {taken} and left")],
            label,
        )
    }

    /// A move in several heaps at once, or by a rule on positions, which may leave several of those.
    pub(crate) fn in_heaps(from: &[BigUint], to: &[BigUint]) -> Self {
        let tuple = |heaps: &[BigUint]| match heaps {
            [heap] => abridged(heap),
            _ => format!("({})", joined(heaps, ",\u{a0}")),
        };
        let left = Vec::from_iter(to.chunks(from.len()).map(tuple)).join(" + ");
        Self::new(&tuple(from), ["move to", "moved to"], left)
    }
}

pub(crate) fn joined(sizes: &[BigUint], between: &str) -> String {
    sizes.iter().map(abridged).collect::<Vec<_>>().join(between)
}

pub(crate) fn abridged(number: &BigUint) -> String {
    shortened(&number.to_string())
}

/// Text with the middle left out of each long number, and its end left off if it is still long.
pub(crate) fn shortened(text: &str) -> String {
    const MOST_DIGITS: usize = 21;
    const MOST_LETTERS: usize = 120;
    let mut short = String::new();
    for piece in text.split_inclusive(|letter: char| !letter.is_ascii_digit()) {
        let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
        if digits > MOST_DIGITS {
            let (start, end, count) =
                (&piece[..6], &piece[digits - 6..digits], grouped(digits as u64));
            short += &format!("{start}…{end} ({count} digits){}", &piece[digits..]);
        } else {
            short += piece;
        }
    }
    match short.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}…", &short[..end]),
        None => short,
    }
}
