use crate::subtraction::Batch;

/// Two different moves of a set, by their place in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    /// The least and the largest.
    Outer,
    /// The least and one in the middle.
    Lower,
    /// One in the middle and the largest.
    Upper,
    /// Two in the middle.
    Inner,
}

/// Which sum of two moves a period equals or divides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairSum {
    /// It equals the sum of such a pair: the first kind listed in [`Pair`] for which it does.
    Equals(Pair),
    /// It equals no sum, and divides those of this kind of pair alone.
    Divides(Pair),
    /// It equals no sum, and divides those of several kinds.
    DividesSeveral,
    /// It divides no sum of two different moves.
    Neither,
}

impl PairSum {
    /// Compares `period` with the set at `index` of a batch.
    pub fn of(batch: &Batch, index: usize, period: u64) -> Self {
        let mut buffer = [0; 64];
        let [least, middle @ .., largest] = batch.moves(index, &mut buffer) else {
            return Self::Neither;
        };
        let has = |moves: &[u32], take: Option<u32>| {
            take.is_some_and(|take| moves.binary_search(&take).is_ok())
        };
        let makes = |pair: Pair, sum: u32| match pair {
            Pair::Outer => least + largest == sum,
            Pair::Lower => has(middle, sum.checked_sub(*least)),
            Pair::Upper => has(middle, sum.checked_sub(*largest)),
            Pair::Inner => {
                (0..middle.len()).any(|low| has(&middle[low + 1..], sum.checked_sub(middle[low])))
            }
        };
        let pairs = [Pair::Outer, Pair::Lower, Pair::Upper, Pair::Inner].into_iter();
        let Some(period) = u32::try_from(period).ok().filter(|&period| period < 2 * largest) else {
            return Self::Neither;
        };
        if let Some(pair) = pairs.clone().find(|&pair| makes(pair, period)) {
            return Self::Equals(pair);
        }
        let divides = |a: &u32, b: &u32| (a + b).is_multiple_of(period);
        let mut divided = pairs.filter(|pair| match pair {
            Pair::Outer => divides(least, largest),
            Pair::Lower => middle.iter().any(|take| divides(least, take)),
            Pair::Upper => middle.iter().any(|take| divides(take, largest)),
            Pair::Inner => (0..middle.len())
                .any(|low| middle[low + 1..].iter().any(|high| divides(&middle[low], high))),
        });
        match (divided.next(), divided.next()) {
            (None, _) => Self::Neither,
            (Some(pair), None) => Self::Divides(pair),
            _ => Self::DividesSeveral,
        }
    }
}
