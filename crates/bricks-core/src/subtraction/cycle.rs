use serde::Serialize;

/// The least preperiod and period of a sequence. Only a solver that has proved them makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cycle {
    preperiod: u64,
    period: u64,
}

impl Cycle {
    pub(crate) fn proved(preperiod: u64, period: u64) -> Self {
        Self { preperiod, period }
    }

    /// The first heap of the repeating part, counted from 0.
    pub fn preperiod(self) -> u64 {
        self.preperiod
    }

    /// The length of the repeating block.
    pub fn period(self) -> u64 {
        self.period
    }

    /// The heap after the first repeating block.
    pub(crate) fn end(self) -> u64 {
        self.preperiod + self.period
    }

    /// The least heap from which the sequence goes on as it does from `heap`.
    pub(crate) fn reduce(self, heap: u64) -> u64 {
        match heap.checked_sub(self.preperiod) {
            Some(beyond) => self.preperiod + beyond % self.period,
            None => heap,
        }
    }

    /// The cycle after every move is multiplied by `factor`, which repeats each value that often.
    pub(super) fn scaled(self, factor: u64) -> Self {
        Self { preperiod: self.preperiod * factor, period: self.period * factor }
    }
}

/// What a search for a period established.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "status", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Periodicity {
    /// The period is proved.
    #[non_exhaustive]
    Periodic {
        /// The cycle of the nimbers.
        #[serde(flatten)]
        nimbers: Cycle,
        /// The cycle of wins and losses.
        outcome: Cycle,
        /// The largest nimber of any heap.
        max_nimber: u32,
        /// How many heaps in each period are P-positions.
        p_positions: u64,
    },
    /// The budget was spent first.
    #[non_exhaustive]
    Unknown {
        /// How many heaps were computed.
        searched: u64,
        /// The cycle of wins and losses, where that alone is proved.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        outcome: Option<Cycle>,
    },
}
