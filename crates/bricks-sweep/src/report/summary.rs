use std::cmp::Reverse;

use bricks_games::game::Game;
use bricks_games::ruleset::Behaviour;
use bricks_kernel::Cycle;
use bricks_kernel::subtraction::{Answer, Batch};
use bricks_syntax::Set;
use serde::{Deserialize, Serialize};

/// How many sets [`Summary::leaders`] holds.
const LEADERS: usize = 10;

/// The totals of a sweep. They come out the same in whatever order its parts are merged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Summary {
    /// How many sets there are, the unknown ones included.
    pub sets: u64,
    /// How many of them outlasted the budget.
    pub unknown: u64,
    /// How many of them are games of a list that are known to have no period.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub aperiodic: u64,
    /// How many candidates were not sets.
    pub skipped: u64,
    /// The proved preperiods, added up.
    pub sum_preperiod: u64,
    /// The proved periods, added up.
    pub sum_period: u64,
    /// The proved saltuses of all-but games, added up.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub sum_saltus: u64,
    /// The longest proved period.
    pub longest: Option<Holder>,
    /// The longest proved period among the games of a list that are no sets, which `longest` leaves out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub longest_game: Option<GameHolder>,
    /// The longest proved period for each largest move, if that was asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub records: Vec<Holder>,
    /// The same for the periods of the outcomes, where the answers also have details.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outcome_records: Vec<Holder>,
    /// The ten longest proved periods, if that was asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub leaders: Vec<Holder>,
    /// Each proved period with its number of sets, if that was asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub histogram: Vec<(u64, u64)>,
}

fn is_zero(sum: &u64) -> bool {
    *sum == 0
}

/// A set with a long period. Among equal periods the smallest [`Set`] holds the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Holder {
    /// The set.
    #[cfg_attr(feature = "typescript", tsify(type = "number[]"))]
    pub set: Set,
    /// Its period.
    pub period: u64,
}

/// A game with a long period. Among equal periods the first name in the alphabet holds the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GameHolder {
    /// The game, in the notation.
    pub game: String,
    /// Its period.
    pub period: u64,
}

/// The optional parts of a [`Summary`].
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub(crate) struct Extras {
    /// The record for each largest move.
    pub records: bool,
    /// The histogram of periods, and the leaders.
    pub histogram: bool,
}

impl Holder {
    /// A set and its period.
    pub fn new(set: Set, period: u64) -> Self {
        Self { set, period }
    }

    /// Sorts the better record first.
    fn rank(&self) -> (Reverse<u64>, &Set) {
        (Reverse(self.period), &self.set)
    }
}

impl Summary {
    /// Counts a game that is no set, and has no huge move.
    pub(crate) fn count_game(&mut self, game: &Game, behaviour: &Behaviour) {
        self.sets += 1;
        self.sum_saltus += behaviour.saltus().unwrap_or(0);
        match behaviour.cycle().map(|cycle| cycle.map(|heaps| heaps.saturated())) {
            None if behaviour.unknown_after().is_some() => self.unknown += 1,
            None => self.aperiodic += 1,
            Some(Cycle { preperiod, period }) => {
                self.sum_preperiod += preperiod;
                self.sum_period += period;
                self.offer_game(Some(GameHolder { game: game.to_string(), period }));
            }
        }
    }

    fn offer_game(&mut self, holder: Option<GameHolder>) {
        let holders = self.longest_game.take().into_iter().chain(holder);
        self.longest_game = holders.min_by_key(|held| (Reverse(held.period), held.game.clone()));
    }

    /// Counts the set at `index`, with `outcomes` in the records of those too.
    #[inline]
    pub(crate) fn count(
        &mut self,
        batch: &Batch,
        index: usize,
        answer: &Answer,
        extras: Extras,
        outcomes: bool,
    ) {
        self.sets += 1;
        let Answer::Solved(solution) = answer else {
            self.unknown += 1;
            return;
        };
        let period = solution.nimbers.period();
        self.sum_preperiod += solution.nimbers.preperiod();
        self.sum_period += period;
        // Writing out a set allocates, so it waits until the period is known to contend.
        let record = |period| Holder { set: batch.set(index), period };
        if self.longest.as_ref().is_none_or(|longest| period >= longest.period) {
            self.offer_longest(record(period));
        }
        if extras.records {
            let largest = batch.largest(index);
            offer_record(&mut self.records, largest, period, record);
            if let Some(detail) = solution.detail.filter(|_| outcomes) {
                offer_record(&mut self.outcome_records, largest, detail.outcome.period(), record);
            }
        }
        if extras.histogram {
            self.count_period(period, 1);
            if self.leaders.get(LEADERS - 1).is_none_or(|last| period >= last.period) {
                self.offer_leader(record(period));
            }
        }
    }

    /// Adds the totals of other sets.
    pub fn merge(&mut self, other: Self) {
        self.sets += other.sets;
        self.unknown += other.unknown;
        self.skipped += other.skipped;
        self.sum_preperiod += other.sum_preperiod;
        self.sum_period += other.sum_period;
        self.sum_saltus += other.sum_saltus;
        self.aperiodic += other.aperiodic;
        self.offer_game(other.longest_game);
        other.longest.into_iter().for_each(|record| self.offer_longest(record));
        for (own, others) in
            [(&mut self.records, other.records), (&mut self.outcome_records, other.outcome_records)]
        {
            for record in others {
                offer_record(own, record.set.largest(), record.period, |_| record);
            }
        }
        other.leaders.into_iter().for_each(|record| self.offer_leader(record));
        other.histogram.into_iter().for_each(|(period, sets)| self.count_period(period, sets));
    }

    fn offer_longest(&mut self, record: Holder) {
        if self.longest.as_ref().is_none_or(|longest| record.rank() < longest.rank()) {
            self.longest = Some(record);
        }
    }

    fn offer_leader(&mut self, record: Holder) {
        if let Err(place) =
            self.leaders.binary_search_by(|leader| leader.rank().cmp(&record.rank()))
        {
            self.leaders.insert(place, record);
            self.leaders.truncate(LEADERS);
        }
    }

    fn count_period(&mut self, period: u64, sets: u64) {
        match self.histogram.binary_search_by_key(&period, |&(period, _)| period) {
            Ok(place) => self.histogram[place].1 += sets,
            Err(place) => self.histogram.insert(place, (period, sets)),
        }
    }
}

#[inline]
fn offer_record(
    records: &mut Vec<Holder>,
    largest: u32,
    period: u64,
    record: impl FnOnce(u64) -> Holder,
) {
    match records.binary_search_by_key(&largest, |record| record.set.largest()) {
        Ok(place) if period < records[place].period => {}
        Ok(place) => {
            let record = record(period);
            if record.rank() < records[place].rank() {
                records[place] = record;
            }
        }
        Err(place) => records.insert(place, record(period)),
    }
}
