//! Tame games, which are played as in normal play until an endgame in which 0 and 1 change places
//! (Ferguson, 1974). Conway calls the positions of that endgame fickle, and the others firm.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use num_bigint::BigUint;

use super::queens;
use crate::ruleset::law::{Endgame, Law};
use crate::ruleset::naming::Picture;
use crate::ruleset::{OptionSearch, Ruleset, Sizes, Value};

impl Endgame {
    fn find(&self, part: &[BigUint]) -> Option<bool> {
        let sizes = || part.iter().map(|size| u32::try_from(size).unwrap_or(u32::MAX));
        let found = self.positions.iter().find(|(listed, _)| sizes().eq(listed.iter().copied()));
        found.map(|&(_, is_one)| is_one)
    }
}

/// What a tame part, or a sum of them, is worth.
#[derive(Clone)]
pub(crate) enum Genus {
    /// With whether the nimber is 1.
    Fickle(bool),
    Firm(Value),
    /// Firm, with a nimber that is only known to be over 1.
    OverOne,
}

impl Genus {
    pub const ZERO: Self = Self::Fickle(false);

    fn normal_value(&self) -> Value {
        match self {
            Self::Fickle(is_one) => Value::of(Some((*is_one).into())),
            Self::Firm(value) => value.clone(),
            Self::OverOne => Value::Winning,
        }
    }

    pub fn misere_value(&self) -> Value {
        match self {
            Self::Fickle(is_one) => Value::of(Some((!is_one).into())),
            firm => firm.normal_value(),
        }
    }

    pub fn plus(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Fickle(a), Self::Fickle(b)) => Self::Fickle(a ^ b),
            (Self::OverOne, small) | (small, Self::OverOne)
                if small.normal_value().nimber().is_some_and(|nimber| nimber.bits() <= 1) =>
            {
                Self::OverOne
            }
            _ => Self::Firm(self.normal_value().plus(&other.normal_value())),
        }
    }
}

impl Law {
    pub(crate) fn is_tame(self) -> bool {
        !matches!(self, Self::Kayles | Self::Search)
    }

    /// Of a part that `rules` have prepared, or of one of its options. A game that is not tame is
    /// asked only about a part that has no move.
    pub(crate) fn genus(self, rules: &dyn Ruleset, part: &[BigUint]) -> Genus {
        match (self, rules.value(part)) {
            (Self::Kayles | Self::Search, _) => Genus::ZERO,
            (Self::Listed(endgame), value) => {
                endgame.find(part).map_or(Genus::Firm(value), Genus::Fickle)
            }
            (_, Value::Nimber(nimber)) if nimber.bits() <= 1 => Genus::Fickle(nimber.bit(0)),
            (_, value @ Value::Nimber(_)) => Genus::Firm(value),
            (Self::WideQueens(game), _) if queens::has_nimber_one(game, part) => {
                Genus::Fickle(true)
            }
            (Self::WideQueens(_), _) => Genus::OverOne,
            _ => Genus::Firm(Value::Unknown),
        }
    }

    /// Finds at least `most` of the options of a prepared part that win beside `rest`, if there are
    /// so many, and says whether every option could be judged.
    pub(crate) fn search_wins(
        self,
        rules: &dyn Ruleset,
        part: &[BigUint],
        rest: &Genus,
        most: usize,
        search: &mut OptionSearch,
        fuel: &mut Fuel,
    ) -> Poll<bool> {
        let (nimber, endgame) = match (self, rest) {
            (Self::Listed(endgame), &Genus::Fickle(is_one)) => (is_one.into(), Some(endgame)),
            (_, Genus::Fickle(is_one)) => ((!is_one).into(), None),
            (_, Genus::Firm(Value::Nimber(nimber))) => (nimber.clone(), None),
            _ => return Poll::Ready(has_no_move(rules, part)),
        };
        let mut is_whole = true;
        match self {
            _ if nimber == BigUint::ZERO || rules.knows_options(part) => {
                let spare = endgame.map_or(0, |endgame| endgame.positions.len());
                ready!(rules.search_options(part, &nimber, most + spare, search, fuel));
                is_whole = !rules.may_miss_options(part, Some(&nimber));
            }
            Self::WideQueens(game) if nimber.bits() == 1 => {
                search.found = queens::options_to_one(game, rules, part);
            }
            _ => is_whole = has_no_move(rules, part),
        }
        if let Some(endgame) = endgame {
            search.found.retain(|to| endgame.find(to).is_none());
            for (to, _) in endgame.positions.iter().filter(|(_, is_one)| *is_one != nimber.bit(0)) {
                let to: Sizes = to.iter().map(|&size| size.into()).collect();
                if rules.allows(part, &to) && !is_mirror(rules, part, &to) {
                    search.found.insert(0, to);
                }
            }
        }
        Poll::Ready(is_whole)
    }
}

pub(crate) fn has_no_move(rules: &dyn Ruleset, part: &[BigUint]) -> bool {
    rules.options(part).next().is_none() && !rules.may_miss_options(part, None)
}

/// Whether an option is the mirror image of another, which stands for both.
pub(crate) fn is_mirror(rules: &dyn Ruleset, from: &[BigUint], to: &[BigUint]) -> bool {
    match rules.facts().picture {
        Picture::Strip => from.iter().eq(from.iter().rev()) && to.iter().gt(to.iter().rev()),
        // A rule need not treat its numbers alike.
        Picture::Numbers => false,
        _ => (1..from.len()).any(|j| (0..j).any(|i| from[i] == from[j] && to[i] > to[j])),
    }
}
