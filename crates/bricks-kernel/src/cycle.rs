use serde::Serialize;

/// Where a sequence starts to repeat, and how often it does. `N` is wide enough for the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cycle<N = u64> {
    /// The first heap of the repeating part, counted from 0.
    pub preperiod: N,
    /// The length of the repeating block.
    pub period: N,
}

impl<N: Clone> Cycle<N> {
    /// The cycle with this preperiod and period.
    #[inline]
    pub fn new(preperiod: N, period: N) -> Self {
        Self { preperiod, period }
    }

    /// The first heap of the repeating part, counted from 0.
    #[inline]
    pub fn preperiod(&self) -> N {
        self.preperiod.clone()
    }

    /// The length of the repeating block.
    #[inline]
    pub fn period(&self) -> N {
        self.period.clone()
    }

    /// The same cycle in another kind of number.
    #[inline]
    pub fn map<M>(self, convert: impl Fn(N) -> M) -> Cycle<M> {
        Cycle { preperiod: convert(self.preperiod), period: convert(self.period) }
    }
}

impl Cycle {
    /// The heap after the first repeating block.
    #[inline]
    pub fn end(self) -> u64 {
        self.preperiod + self.period
    }

    /// The least heap from which the sequence goes on as it does from `heap`.
    #[inline]
    pub fn reduce(self, heap: u64) -> u64 {
        match heap.checked_sub(self.preperiod) {
            Some(beyond) => self.preperiod + beyond % self.period,
            None => heap,
        }
    }

    /// The cycle after every move is multiplied by `factor`, which repeats each value that often.
    pub(crate) fn scaled(self, factor: u64) -> Self {
        self.map(|heaps| heaps * factor)
    }
}

/// What a search for a period established.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Periodicity<N = u64> {
    /// The least period is proved.
    Periodic {
        /// The cycle of the nimbers.
        #[serde(flatten)]
        nimbers: Cycle<N>,
        /// The cycle of wins and losses.
        outcome: Cycle<N>,
        /// The largest nimber of any heap.
        max_nimber: u32,
        /// How many heaps in each period are P-positions.
        p_positions: N,
    },
    /// The budget was spent first.
    Unknown {
        /// How many heaps were computed.
        searched: N,
        /// The cycle of wins and losses, where that alone is proved.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        outcome: Option<Cycle<N>>,
    },
}

impl<N: Clone> Periodicity<N> {
    /// The same in another kind of number.
    pub fn map<M>(self, convert: impl Fn(N) -> M) -> Periodicity<M> {
        match self {
            Self::Periodic { nimbers, outcome, max_nimber, p_positions } => Periodicity::Periodic {
                nimbers: nimbers.map(&convert),
                outcome: outcome.map(&convert),
                max_nimber,
                p_positions: convert(p_positions),
            },
            Self::Unknown { searched, outcome } => Periodicity::Unknown {
                searched: convert(searched),
                outcome: outcome.map(|outcome| outcome.map(&convert)),
            },
        }
    }
}
