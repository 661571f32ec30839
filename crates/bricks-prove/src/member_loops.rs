//! One member of a case that loops prove, with each formula beside its value.

use bricks_syntax::{Count, Result};
use serde::Serialize;

use crate::loops::polynomial::{Polynomial, rational};
use crate::loops::telling::passages;
use crate::member::Slider;
use crate::theorem::{Case, Theorem};
use crate::wording::plain;

/// A number of heaps or of rounds.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LoopAmount {
    /// For the member's whole class of remainders.
    pub formula: String,
    pub value: Count,
}

/// The heaps that one outermost loop passes, or some steps between two of those.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MemberPassage {
    pub start: LoopAmount,
    pub heaps: LoopAmount,
    /// How deep its loops nest, which is 0 for steps.
    pub depth: usize,
    pub rounds: LoopAmount,
    /// The heaps of one round of an innermost loop. In rows of this width, its runs make straight lines.
    pub round_heaps: LoopAmount,
    /// Whether it comes after the first of the two equal windows.
    pub is_in_period: bool,
    pub sentence: String,
}

/// A member, its figures and the outline of its proof.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MemberLoops {
    /// The member, as in `s=20`, and its moves between braces.
    pub at: String,
    pub set: String,
    /// The place of its case in the theorem.
    pub index: usize,
    #[cfg_attr(feature = "typescript", tsify(type = "TheoremCase"))]
    pub case: Case,
    pub preperiod: LoopAmount,
    pub period: LoopAmount,
    /// The least member of its case that the loops prove. Smaller ones were computed, and have no passages.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub first_looped: Option<i64>,
    pub passages: Vec<MemberPassage>,
    /// It stays within the member's class of remainders.
    #[cfg_attr(feature = "typescript", tsify(type = "MemberSlider[]"))]
    pub sliders: Vec<Slider>,
    /// The width of a picture's rows: a round of the case's longest loop or a part of one, or else the largest move.
    pub row: LoopAmount,
}

/// A round of many equal parts, as 45c+1575 is, shows its drift in rows of one part.
fn narrowed(round: Polynomial, largest_move: &Polynomial) -> Polynomial {
    let mut parts = (8..=720).rev().map(|count| round.scaled(&rational(count).recip()));
    let is_row = |part: &Polynomial| {
        part.coefficients().iter().all(|factor| factor.is_integer())
            && part.at(1 << 40) >= largest_move.at(1 << 40)
    };
    parts.find(is_row).unwrap_or(round)
}

impl Theorem {
    /// The member `at`, as in `s=20`, if it is in one of the cases that have no stretches.
    pub fn member_loops(&self, at: &str) -> Result<Option<MemberLoops>> {
        let point = self.source.member(at)?;
        let (name, value) = (self.source.names[0], point[0]);
        let holds = |place: usize, value| {
            self.looped[place].members.iter().any(|values| values.contains(value))
        };
        let Some(place) = (0..self.looped.len()).find(|&place| holds(place, value)) else {
            return Ok(None);
        };
        let amount = |formula: &Polynomial| LoopAmount {
            formula: formula.written(name),
            value: Count(formula.at(value).to_integer().into_parts().1),
        };
        let own = self.certified.iter().find(|case| case.members.contains(value));
        let general = self
            .certified
            .iter()
            .filter(|case| case.proof.is_some() && holds(place, case.members.first));
        let like = general.min_by_key(|case| (value - case.members.first) % case.members.step != 0);
        let loops = like.into_iter().flat_map(passages).filter(|passage| passage.depth > 0);
        let longest = loops.max_by_key(|passage| passage.heaps.at(1 << 40));
        let row =
            longest.map(|passage| passage.round_heaps).filter(|row| row.at(value) > rational(1));
        let largest = self.source.moves.iter().max_by_key(|take| take.at(&point));
        let largest = largest.copied().map(Polynomial::of_form).unwrap_or_default();
        let row = row.map(|round| narrowed(round, &largest)).unwrap_or(largest);
        let class = own.filter(|case| case.proof.is_some()).map(|case| case.members);
        let class =
            class.or(self.looped[place].members.iter().copied().find(|all| all.contains(value)));
        let passages = own.into_iter().flat_map(passages).map(|passage| MemberPassage {
            start: amount(&passage.start),
            heaps: amount(&passage.heaps),
            depth: passage.depth,
            rounds: amount(&passage.rounds),
            round_heaps: amount(&passage.round_heaps),
            is_in_period: passage.is_in_period,
            sentence: plain(&passage.sentence(name)),
        });
        let firsts = self
            .certified
            .iter()
            .filter(|case| case.proof.is_some())
            .map(|case| case.members.first);
        let (index, cycle) = (self.proved.len() + place, &self.looped[place].cycle);
        Ok(Some(MemberLoops {
            at: self.source.name_of(&point),
            set: self.source.set_at(&point),
            index,
            case: self.cases[index].clone(),
            preperiod: amount(&cycle.preperiod),
            period: amount(&cycle.period),
            first_looped: firsts.filter(|&first| holds(place, first)).min(),
            passages: passages.collect(),
            sliders: class
                .map_or_else(Vec::new, |all| Slider::within(&all.region(), &point, &[name])),
            row: amount(&row),
        }))
    }
}
