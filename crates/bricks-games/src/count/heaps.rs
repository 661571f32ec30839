//! Counts the nimbers of one heap over a range, by whole periods where the game has a proved one.

use std::collections::HashMap;
use std::ops::Range;
use std::task::{Poll, ready};

use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::scope::Slot;
use bricks_syntax::{Count, Error, Result, grouped, limits};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::nimber_counts::NimberCounts;
use super::notation::Group;
use crate::game::{Explorer, Game, Kind};
use crate::ruleset::{HeapStretch, Value};
use crate::sum::Position;
use crate::sum::position::PartGame;

/// Up to here it is quicker to read every heap than to look for a period.
const FEW_HEAPS: u64 = 1 << 20;
/// How many heaps, or stretches, are read at once. A stretch counts as so many heaps more than its block has.
const HEAPS_AT_ONCE: u64 = 1 << 14;
const STRETCHES_AT_ONCE: usize = 64;
const HEAPS_A_STRETCH: u64 = 64;

/// Some heaps, each of which stands for so many.
struct Piece {
    heaps: Range<BigUint>,
    weight: BigUint,
}

pub(super) struct HeapRange {
    explorer: Explorer,
    heaps: Range<BigUint>,
    /// The common factor of the moves of a huge set, which the explorer's moves are without. Each of its
    /// heaps then stands for so many.
    factor: u64,
    /// What is left to read, once that is known.
    pieces: Option<Vec<Piece>>,
    has_period: bool,
    read: u64,
    nimbers: Vec<u32>,
    counts: NimberCounts,
}

pub(super) fn explorer(game: &Game, max_heaps: Option<u64>) -> Explorer {
    let mut explorer = Explorer::new(game.clone());
    max_heaps.inspect(|&most| explorer.set_max_heaps(most));
    explorer
}

/// Fills `nimbers` up to `count` from heap `first` on, or says why a count cannot have them.
pub(super) fn read_nimbers(
    explorer: &mut Explorer,
    first: &BigUint,
    count: usize,
    nimbers: &mut Vec<u32>,
    fuel: &mut Fuel,
) -> Poll<Result<()>> {
    if ready!(explorer.rules.nimbers(first, count, nimbers, fuel)) {
        return Poll::Ready(Ok(()));
    }
    explorer.check_rule()?;
    let heap = [first + nimbers.len()];
    let position = format!("{}({})", explorer.game(), heap[0]);
    let value =
        if explorer.rules.value(&heap) == Value::Unknown { Value::Unknown } else { Value::Winning };
    Poll::Ready(Err(super::out_of_reach(&position, &value, explorer.can_go_further())))
}

fn without_common_factor(game: &Game) -> (Game, u64) {
    let Kind::Huge(set) = &game.normal().0 else { return (game.clone(), 1) };
    let factor = set.moves().iter().fold(0, |common, take| take.gcd(&common));
    let moves =
        Vec::from_iter(set.moves().iter().map(|take| (take / factor).to_string())).join(", ");
    let smaller: Game = moves.parse().expect("it is a set");
    (smaller.misere().filter(|_| game.is_misere()).unwrap_or(smaller), factor)
}

fn too_many() -> Error {
    let limit = grouped(limits::TABLE_HEAPS);
    Error::limit(format!(
        "This count would read too many heaps one by one: the limit is {limit}. A larger range needs a proved period within that limit."
    ))
}

impl HeapRange {
    /// The game, if the group is one letter that is one heap, and that heap has a nimber wherever it has a winner.
    pub fn heap_of<'a>(group: &Group, position: &'a Position) -> Option<&'a Game> {
        let ([_], [part], []) = (&group.variables[..], &group.parts[..], &group.conditions[..])
        else {
            return None;
        };
        let (PartGame::Heap(game), [Expression::Read(_)]) =
            (&position.games[part.game], &part.sizes[..])
        else {
            return None;
        };
        (!game.is_misere() || game.start().facts().misere_law.is_tame()).then_some(game)
    }

    pub fn new(group: &Group, position: &Position, max_heaps: Option<u64>) -> Option<Result<Self>> {
        let (game, variable) = (Self::heap_of(group, position)?, &group.variables[0]);
        let bound = |bound: &Expression| {
            let value = bound.large_value(Slot::UNUSED, &BigInt::ZERO);
            let fits = |value: &num_rational::Ratio<BigInt>| {
                value.numer().bits() <= 4 * limits::HEAP_DIGITS as u64
            };
            let message = format!(
                "The range of {} has an end that is too large, or no number: the limit is 1,000 digits.",
                variable.slot.letter()
            );
            value.ok().filter(fits).ok_or_else(|| Error::limit(message))
        };
        let heaps = || {
            let (first, end) = (
                bound(&variable.first)?.ceil().to_integer(),
                bound(&variable.last)?.floor().to_integer() + 1u8,
            );
            let end = end.max(first.clone());
            let negative = |_| {
                Error::invalid(format!(
                    "The range of {} starts below 0, and no heap is so small.",
                    variable.slot.letter()
                ))
            };
            Ok(first.try_into().map_err(negative)?..end.try_into().map_err(negative)?)
        };
        let (pieces, has_period, read, nimbers, counts) = Default::default();
        let (game, factor) = without_common_factor(game);
        let explorer = explorer(&game, max_heaps);
        Some(heaps().map(|heaps| Self {
            explorer,
            heaps,
            factor,
            pieces,
            has_period,
            read,
            nimbers,
            counts,
        }))
    }

    /// Whether its nimbers may grow without end, as those of an all-but game do.
    pub fn may_rise(&self) -> bool {
        self.explorer.moves().is_empty() && !self.is_nim() && !self.explorer.splits()
    }

    fn is_nim(&self) -> bool {
        Game::named("nim").as_ref() == Some(self.explorer.game().normal())
    }

    /// The number of heaps, and the counts of their nimbers of up to `wanted_bits`.
    pub fn advance(
        &mut self,
        wanted_bits: Option<u64>,
        fuel: &mut Fuel,
    ) -> Poll<Result<(BigUint, NimberCounts)>> {
        let size = &self.heaps.end - &self.heaps.start;
        if self.is_nim() && !self.explorer.game().is_misere() {
            return Poll::Ready(Ok((
                size,
                NimberCounts::of_nim(self.heaps.start.clone(), &self.heaps.end),
            )));
        }
        if self.pieces.is_none() {
            let mut pieces = Vec::new();
            for Piece { heaps, weight } in
                self.in_smaller_game().into_iter().filter(|piece| piece.weight != BigUint::ZERO)
            {
                let cut = ready!(self.cut_up(heaps, wanted_bits, fuel)).into_iter();
                pieces.extend(cut.map(|piece| Piece { weight: piece.weight * &weight, ..piece }));
            }
            self.pieces = Some(pieces);
        }
        while let Some(Piece { heaps, weight }) =
            self.pieces.as_mut().and_then(|pieces| pieces.last_mut())
        {
            if heaps.is_empty() || *weight == BigUint::ZERO {
                self.pieces.as_mut().and_then(Vec::pop);
                continue;
            }
            ready!(fuel.check());
            let known = if self.has_period {
                ready!(self.explorer.rules.stretches(heaps, STRETCHES_AT_ONCE, fuel))
            } else {
                None
            };
            let mut stretches = known.unwrap_or_default();
            if stretches.is_empty() {
                let left = Count(&heaps.end - &heaps.start).saturated();
                if self.read.saturating_add(left) > limits::TABLE_HEAPS {
                    return Poll::Ready(Err(too_many()));
                }
                let count = left.min(HEAPS_AT_ONCE) as usize;
                ready!(read_nimbers(
                    &mut self.explorer,
                    &heaps.start,
                    count,
                    &mut self.nimbers,
                    fuel
                ))?;
                let block = std::mem::take(&mut self.nimbers);
                stretches.push(HeapStretch {
                    start: Count::default(),
                    length: Count::of(count),
                    block,
                });
            } else {
                self.read += HEAPS_A_STRETCH * stretches.len() as u64;
            }
            for HeapStretch { length: Count(length), block, .. } in stretches {
                let (copies, rest) = length.div_rem(&block.len().into());
                for (nimbers, copies) in
                    [(&block[..], copies), (&block[..Count(rest).saturated() as usize], 1u8.into())]
                {
                    let mut times: HashMap<u32, u32> = HashMap::new();
                    nimbers.iter().for_each(|&nimber| *times.entry(nimber).or_default() += 1);
                    let each = copies * &*weight;
                    times.into_iter().try_for_each(|(nimber, times)| {
                        self.counts.add(nimber.into(), &(&each * times), wanted_bits)
                    })?;
                }
                heaps.start += length;
                self.read += block.len() as u64;
                fuel.charge(2_000 + 60 * block.len() as u64);
            }
            if self.read > limits::TABLE_HEAPS {
                return Poll::Ready(Err(too_many()));
            }
        }
        Poll::Ready(Ok((size, std::mem::take(&mut self.counts))))
    }

    /// The range as heaps of the explorer's game: the part of one at each end, and the whole ones between.
    fn in_smaller_game(&self) -> [Piece; 3] {
        let (Range { start, end }, factor) = (&self.heaps, BigUint::from(self.factor));
        let first_whole = (start.div_ceil(&factor) * &factor).min(end.clone());
        let last_whole = (end - end % &factor).max(first_whole.clone());
        let part = |from: &BigUint, to: &BigUint| Piece {
            heaps: from / &factor..from / &factor + 1u8,
            weight: to - from,
        };
        let whole =
            Piece { heaps: &first_whole / &factor..&last_whole / &factor, weight: factor.clone() };
        [part(start, &first_whole), whole, part(&last_whole, end)]
    }

    /// The pieces that stand for some heaps.
    fn cut_up(
        &mut self,
        Range { start, end }: Range<BigUint>,
        wanted_bits: Option<u64>,
        fuel: &mut Fuel,
    ) -> Poll<Vec<Piece>> {
        let once = |heaps| Piece { heaps, weight: 1u8.into() };
        let behaviour =
            if end > FEW_HEAPS.into() { Some(ready!(self.explorer.behaviour(fuel))) } else { None };
        let proved = behaviour.and_then(|behaviour| behaviour.cycle().zip(behaviour.saltus()));
        // Misère Nim, which comes here, rises by 1 with each heap from heap 2.
        let nim = self.is_nim().then(|| (Cycle::new(2u8, 1u8).map(Count::of), 1));
        let Some((Cycle { preperiod: Count(preperiod), period: Count(period) }, saltus)) =
            proved.or(nim)
        else {
            return Poll::Ready(vec![once(start..end)]);
        };
        if saltus > 0 {
            // After so many periods, every nimber is too large to be wanted.
            let periods = wanted_bits.map(|bits| (BigUint::from(1u8) << bits) / saltus + 1u8);
            let last =
                periods.map_or(end.clone(), |periods| (preperiod + period * periods).min(end));
            return Poll::Ready(vec![once(start..last)]);
        }
        self.has_period = true;
        let from = (&start).max(&preperiod).min(&end);
        let (weight, rest) = (&end - from).div_rem(&period);
        let place = (from.max(&preperiod) - &preperiod) % &period;
        let within = |heaps: Range<BigUint>| &preperiod + heaps.start..&preperiod + heaps.end;
        let wrapped = (&place + &rest).max(period.clone()) - &period;
        Poll::Ready(vec![
            Piece { heaps: within(BigUint::ZERO..period.clone()), weight },
            once(within(place.clone()..place + rest - &wrapped)),
            once(within(BigUint::ZERO..wrapped)),
            once(start.clone()..from.clone()),
        ])
    }
}
