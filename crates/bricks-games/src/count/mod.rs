//! Counts the P-positions among all positions in some ranges, as in `{1,4}(n) for n=1..2024`.
//!
//! Letters that have nothing to do with each other fall into groups. Each group has its nimbers counted
//! in the quickest way that suits it, and those counts are then combined.

mod chain;
mod heaps;
mod listing;
mod nimber_counts;
mod notation;

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::{Count, Error, Result};
use chain::Chain;
use heaps::HeapRange;
use listing::{Listing, Sums};
use nimber_counts::{NimberCounts, Product};
use notation::{Group, PartPattern};
use num_bigint::BigUint;
use serde::Serialize;

pub use notation::PositionRange;

use crate::ruleset::{Law, Value};
use crate::sum::position::PartGame;

/// How many positions there are, and who wins them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PositionCount {
    /// One for each choice of the letters.
    pub positions: Count,
    /// Those that the player to move loses.
    pub p: Count,
    /// Those that the player to move wins.
    pub n: Count,
}

enum Method {
    Heaps(HeapRange),
    Chain(Chain),
    Listing(Box<Listing>),
}

/// Works out one [`PositionCount`]. The work is resumable: see [`Fuel`].
pub struct Counter {
    /// The groups that are left, the next one last.
    methods: Vec<Method>,
    positions: BigUint,
    /// The nimbers of the sum of the groups that are done.
    sum: NimberCounts,
    product: Option<Product>,
    /// In misère play of tame heaps, how many sums of heaps of nimber 0 and 1 have each of those nimbers.
    endgames: Option<[BigUint; 2]>,
}

impl Counter {
    /// Chooses the methods, or refuses ranges that are past the limit of theirs. Each game has `max_heaps`
    /// as its budget, or else its default.
    pub fn new(mut range: PositionRange, max_heaps: Option<u64>) -> Result<Self> {
        if let ([_], [PartGame::Heap(game)]) =
            (&range.whole.parts[..], &mut range.position.games[..])
            && range.position.is_misere
            && let Some(misere) = game.misere()
        {
            (*game, range.position.is_misere) = (misere, false);
        }
        let (groups, position) = (range.whole.split(), &range.position);
        let law = |part: &PartPattern| position.games[part.game].start(1).facts().misere_law;
        let is_tame = || range.whole.parts.iter().all(|part| law(part) == Law::Exchange);
        let mut methods = Vec::new();
        let is_by_heaps = |group: &Group| HeapRange::heap_of(group, position).is_some();
        if position.is_misere && !(groups.iter().all(is_by_heaps) && is_tame()) {
            methods.push(Method::Listing(Listing::new(
                range.whole,
                position,
                max_heaps,
                Sums::Misere,
            )?));
        } else {
            let sums = if groups.len() == 1 { Sums::Whole } else { Sums::Part };
            for group in groups {
                methods.push(if let Some(heaps) = HeapRange::new(&group, position, max_heaps) {
                    Method::Heaps(heaps?)
                } else if let Some(chain) = Chain::new(&group, position, max_heaps) {
                    Method::Chain(chain)
                } else {
                    Method::Listing(Listing::new(group, position, max_heaps, sums)?)
                });
            }
        }
        // The group that comes last is asked only for the nimbers that the others have.
        if let Some(rising) = methods
            .iter()
            .position(|method| matches!(method, Method::Heaps(heaps) if heaps.may_rise()))
        {
            methods.swap(0, rising);
        }
        let is_by_law = position.is_misere && matches!(methods[0], Method::Heaps(_));
        let endgames = is_by_law.then(|| [1u8.into(), BigUint::ZERO]);
        Ok(Self {
            methods,
            positions: 1u8.into(),
            sum: NimberCounts::of_no_game(),
            product: None,
            endgames,
        })
    }

    /// The count. It fails at a position whose winner is out of reach.
    pub fn count(&mut self, fuel: &mut Fuel) -> Poll<Result<PositionCount>> {
        loop {
            if let Some(product) = &mut self.product {
                self.sum = ready!(product.advance(fuel));
                self.product = None;
            }
            let is_last = self.methods.len() == 1;
            let wanted_bits = is_last.then(|| self.sum.bits().max(1));
            let (size, counts) = match self.methods.last_mut() {
                Some(Method::Heaps(heaps)) => ready!(heaps.advance(wanted_bits, fuel))?,
                Some(Method::Chain(chain)) => ready!(chain.advance(fuel))?,
                Some(Method::Listing(listing)) => ready!(listing.advance(wanted_bits, fuel))?,
                None => return Poll::Ready(Ok(self.answer())),
            };
            self.methods.pop();
            self.positions *= size;
            if let Some([even, odd]) = self.endgames.take() {
                let [zeros, ones] = [0, 1].map(|nimber| counts.count_of(nimber));
                self.endgames = Some([&even * &zeros + &odd * &ones, even * ones + odd * zeros]);
            }
            self.product = Some(Product::new(std::mem::take(&mut self.sum), counts, is_last)?);
        }
    }

    fn answer(&self) -> PositionCount {
        // In the endgame of misère play, it is the nimber 1 that loses.
        let [even, odd] = self.endgames.clone().unwrap_or_default();
        let p = self.sum.count_of(0) + odd - even;
        PositionCount {
            positions: Count(self.positions.clone()),
            n: Count(&self.positions - &p),
            p: Count(p),
        }
    }
}

/// The refusal of a count that needs the nimber of a position which is out of reach.
fn out_of_reach(position: &str, value: &Value, can_go_further: bool) -> Error {
    let lacks = if *value == Value::Winning { "the nimber of" } else { "who wins" };
    let advice = if can_go_further {
        "Narrow the ranges, or raise the budget."
    } else {
        "Narrow the ranges."
    };
    Error::limit(format!(
        "Bricks cannot count these, because it does not know {lacks} {position}. {advice}"
    ))
}
