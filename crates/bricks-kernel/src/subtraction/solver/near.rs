//! Settles one word of a plane: of the heaps that earlier words leave open, which take the nimber.

/// A loop over words, which is given the function that settles each.
pub(super) trait WordLoop {
    fn run(self, settle: impl Fn(u64) -> u64);
}

/// The moves below 64, through which heaps of one word depend on each other.
#[derive(Clone, Copy, Default)]
pub(super) enum NearMoves {
    #[default]
    None,
    One(u32),
    /// The least move, the mask of the others, and how many rounds settle a word.
    Few(u32, u64, u32),
    /// The mask of all of them.
    Many(u64),
}

impl NearMoves {
    pub fn new(moves: &[u32]) -> Self {
        let near = &moves[..moves.iter().take_while(|&&take| take < 64).count()];
        let mask = |moves: &[u32]| moves.iter().fold(0, |mask, take| mask | 1 << take);
        match *near {
            [] => Self::None,
            [least] => Self::One(least),
            [least, second, ..] if 63 / second * near.len() as u32 <= 12 => {
                Self::Few(least, mask(&near[1..]), 63 / second)
            }
            _ => Self::Many(mask(near)),
        }
    }

    /// Runs a loop that is compiled for this way of settling a word.
    #[inline(always)]
    pub fn run(self, work: impl WordLoop) {
        match self {
            Self::None => work.run(|open| open),
            Self::One(step @ 32..) => work.run(|open| open & !(open << step)),
            Self::One(step) => work.run(|open| alternate(open, step)),
            Self::Few(least, others, rounds) => {
                work.run(|open| alternate_in_rounds(open, least, others, rounds))
            }
            Self::Many(moves) => work.run(|open| sieve(open, moves)),
        }
    }
}

/// Picks from `open`, lowest first, each heap that is not `step` above a picked one.
///
/// Along a chain of open heaps `step` apart the picks alternate, so a pick carries over two steps
/// at a time, and doubling the carry's reach settles the word in a few operations.
#[inline(always)]
fn alternate(open: u64, step: u32) -> u64 {
    let mut picked = open & !(open << step);
    let mut carries = open;
    let mut reach = 2 * step;
    while reach < 64 {
        picked |= carries & (picked << reach);
        carries &= carries << reach;
        reach *= 2;
    }
    picked
}

/// [`alternate`] with further moves. Each round fixes as many more bits as the least of them.
#[inline(always)]
fn alternate_in_rounds(open: u64, least: u32, others: u64, rounds: u32) -> u64 {
    let mut picked = alternate(open, least);
    for _ in 0..rounds {
        let (mut blocked, mut moves) = (0, others);
        while moves != 0 {
            blocked |= picked << moves.trailing_zeros();
            moves &= moves - 1;
        }
        picked = alternate(open & !blocked, least);
    }
    picked
}

/// Picks the lowest open heap and strikes out those that can move to it, until none is open.
#[inline(always)]
fn sieve(mut open: u64, moves: u64) -> u64 {
    let mut picked = 0;
    while open != 0 {
        picked |= open & open.wrapping_neg();
        open &= !((moves | 1) << open.trailing_zeros());
    }
    picked
}
