//! Tame games, which are played as in normal play until an endgame in which 0 and 1 change places
//! (Ferguson, 1974). Conway calls the positions of that endgame fickle, and the others firm.

use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::queens;
use crate::Fuel;
use crate::games::naming::Picture;
use crate::games::rules::{OptionSearch, Rules, Sizes};
use crate::games::value::Value;
use crate::wythoff::Wythoff;

/// What is known of a game under misère play.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Law {
    /// Tame, and fickle just where the nimber is 0 or 1. So is every game whose moves take amounts
    /// that do not depend on the heap.
    Exchange,
    /// The same for k-Wythoff with k ≥ 2, where a formula finds those two nimbers past the table.
    WideQueens(Wythoff),
    /// Tame, and fickle only at a few positions.
    Listed(&'static Endgame),
    /// Sibert and Conway's solution, which holds where the whole sum is Kayles.
    Kayles,
    Search,
}

#[derive(PartialEq)]
pub(crate) struct Endgame {
    /// Each fickle position, and whether its nimber is 1.
    positions: &'static [(&'static [u32], bool)],
    /// What sets them apart from other positions of nimber 0 or 1.
    pub clause: &'static str,
}

pub(crate) const CHOP: Law = Law::Listed(&Endgame {
    positions: &[(&[1, 1], false), (&[1, 2], true), (&[2, 1], true), (&[2, 2], false)],
    clause: ", and no board has a side over 2",
});
pub(crate) const RIMS: Law = Law::Listed(&Endgame {
    positions: &[(&[0], false), (&[1], true), (&[1, 1], false)],
    clause: "",
});
#[rustfmt::skip]
pub(crate) const WYTHOFF: Law = Law::Listed(&Endgame {
    positions: &[(&[0, 0], false), (&[0, 1], true), (&[1, 0], true), (&[1, 2], false), (&[2, 1], false), (&[2, 2], true)],
    clause: ", and no heap of Wythoff's game is over 2",
});

impl Endgame {
    fn find(&self, part: &[BigUint]) -> Option<bool> {
        let sizes = || part.iter().map(|size| u32::try_from(size).unwrap_or(u32::MAX));
        let found = self.positions.iter().find(|(listed, _)| sizes().eq(listed.iter().copied()));
        found.map(|&(_, is_one)| is_one)
    }
}

/// What a tame part, or a sum of them, is worth.
#[derive(Clone)]
pub(super) enum Genus {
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
    pub(super) fn is_tame(self) -> bool {
        !matches!(self, Self::Kayles | Self::Search)
    }

    /// Of a part that `rules` have prepared, or of one of its options. A game that is not tame is
    /// asked only about a part that has no move.
    pub(super) fn genus(self, rules: &dyn Rules, part: &[BigUint]) -> Genus {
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
    pub(super) fn search_wins(
        self,
        rules: &dyn Rules,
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

pub(super) fn has_no_move(rules: &dyn Rules, part: &[BigUint]) -> bool {
    rules.options(part).next().is_none() && !rules.may_miss_options(part, None)
}

/// Whether an option is the mirror image of another, which stands for both.
pub(super) fn is_mirror(rules: &dyn Rules, from: &[BigUint], to: &[BigUint]) -> bool {
    if rules.picture() == Picture::Strip {
        return from.iter().eq(from.iter().rev()) && to.iter().gt(to.iter().rev());
    }
    (1..from.len()).any(|j| (0..j).any(|i| from[i] == from[j] && to[i] > to[j]))
}
