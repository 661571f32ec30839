use std::task::Poll;

use bricks_kernel::{Cycle, Periodicity};
use bricks_syntax::Count;
use num_bigint::BigUint;
use serde::Serialize;

use super::ArithmeticPeriod;

/// What the nimbers of a game do in the long run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Behaviour {
    /// They never repeat.
    Aperiodic {
        /// The nimber g(n) of heap n, where a formula is known.
        #[serde(skip_serializing_if = "Option::is_none")]
        formula: Option<&'static str>,
        /// Why there is no period.
        reason: &'static str,
    },
    /// They are proved to repeat and rise, as in an all-but game.
    Arithmetic(ArithmeticPeriod),
    /// No period was proved for a rule, or a set of moves with no end. There may be none.
    #[serde(rename = "unknown")]
    Unproved {
        /// How many heaps were computed.
        searched: u64,
        /// A repeat that fills the later half of those. It is only seen, and may break later.
        #[serde(skip_serializing_if = "Option::is_none")]
        seems: Option<ArithmeticPeriod>,
    },
    /// A period was looked for.
    #[serde(untagged)]
    Searched(Periodicity<Count>),
}

impl<N: Clone + Into<BigUint>> From<Periodicity<N>> for Behaviour {
    fn from(periodicity: Periodicity<N>) -> Self {
        Self::Searched(periodicity.map(Count::of))
    }
}

impl Behaviour {
    /// The least preperiod and period of the nimbers, of any size, if they are proved.
    pub fn cycle(&self) -> Option<Cycle<Count>> {
        match self {
            Self::Arithmetic(rise) => Some(rise.cycle.map(Count::of)),
            Self::Searched(Periodicity::Periodic { nimbers, .. }) => Some(nimbers.clone()),
            _ => None,
        }
    }

    /// The least period, if it is proved and fits. See also [`cycle`](Self::cycle) and [`saltus`](Self::saltus).
    pub fn period(&self) -> Option<u128> {
        self.cycle()?.period.0.try_into().ok()
    }

    /// The heap from which the nimbers repeat, if it is proved and fits.
    pub fn preperiod(&self) -> Option<u128> {
        self.cycle()?.preperiod.0.try_into().ok()
    }

    /// How much the nimbers rise in each period, if that is proved. It is 0 where they only repeat.
    pub fn saltus(&self) -> Option<u64> {
        if let Self::Arithmetic(rise) = self { Some(rise.saltus) } else { self.cycle().map(|_| 0) }
    }

    /// How many heaps were computed, if the search ended without an answer.
    pub fn unknown_after(&self) -> Option<Count> {
        match self {
            Self::Unproved { searched, .. } => Some(Count::of(*searched)),
            Self::Searched(Periodicity::Unknown { searched, .. }) => Some(searched.clone()),
            _ => None,
        }
    }
}

/// The behaviour of a game whose nimbers follow a formula that grows without end.
pub(crate) fn unbounded(formula: &'static str) -> Poll<Behaviour> {
    let reason = "The nimbers grow without end, so they cannot repeat.";
    Poll::Ready(Behaviour::Aperiodic { formula: Some(formula), reason })
}
