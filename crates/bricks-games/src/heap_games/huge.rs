//! Chooses how a set with a huge move is solved.

use bricks_kernel::stretch::cheapest_split;
use bricks_syntax::set::HugeSet;
use num_integer::Integer;

use super::by_law::ByLaw;
use super::looping::with_loops;
use super::scaled::Scaled;
use super::subtracting;
use crate::laws::LawSequence;
use crate::ruleset::HeapGame;

/// Within so many steps, stretches are as quick as a law, and they find the longer blocks.
const FEW_STEPS: u64 = 1 << 16;

pub(crate) fn start(set: &HugeSet) -> Box<dyn HeapGame> {
    let (moves, plain) = (set.moves(), subtracting::start_huge(set.clone()));
    let factor = moves.iter().fold(0, |factor, take| take.gcd(&factor));
    match LawSequence::of(moves) {
        Some(sequence) if cheapest_split(moves).1 > FEW_STEPS => {
            Box::new(ByLaw { plain, sequence })
        }
        None if factor > 1 => Box::new(Scaled::new(plain, factor)),
        _ => with_loops(plain),
    }
}
