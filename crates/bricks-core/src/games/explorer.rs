use std::ops::Range;
use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::rules::Rules;
use super::step::{WideStep, nimber_of};
use super::value::Value;
use super::{Behaviour, Game, Step, Verdict, WinningMove};
use crate::subtraction::{self, Cycle, HugeCycle, Pattern};
use crate::{Error, Fuel, Heap, Outcome, Result, Wide, grouped, limits};

/// One heap game, with all the work done on it so far.
///
/// Every question is resumable (see [`Fuel`]), and questions may be interleaved.
pub struct Explorer {
    game: Game,
    pub(super) rules: Box<dyn Rules>,
}

impl Explorer {
    /// Starts on a game with the default budget: a few seconds of work.
    pub fn new(game: Game) -> Self {
        Self { rules: game.start(), game }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The same game, where it only subtracts, for the questions that only such games have.
    /// A set with a move past [`limits::MOVE`] has none, and nor has misère play.
    pub fn subtraction(&mut self) -> Option<&mut subtraction::Game> {
        self.rules.subtraction().filter(|_| !self.game.is_misere())
    }

    /// The same in normal play, which shares its expansion with misère play.
    #[doc(hidden)]
    pub fn normal_subtraction(&mut self) -> Option<&mut subtraction::Game> {
        self.rules.subtraction()
    }

    /// The heaps that the player to move loses, in a subtraction game whose outcomes have a period.
    #[doc(hidden)]
    pub fn p_positions(&mut self, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        let Some(game) = self.rules.subtraction() else { return Poll::Ready(None) };
        let mut pattern = ready!(game.p_positions(fuel));
        if let Some(Pattern { once, recurring, .. }) = &mut pattern
            && self.game.is_misere()
        {
            // Ferguson's pairing: the heaps of nimber 1 lie the least move above those of 0.
            once.iter_mut().chain(recurring).for_each(|heap| *heap += self.rules.moves()[0]);
        }
        Poll::Ready(pattern)
    }

    /// Fills `outcomes` up to `count` entries from heap `first` on, as [`nimbers`](Self::nimbers)
    /// does. An outcome can be within reach where its nimber is not.
    pub fn outcomes(
        &mut self,
        first: u64,
        count: usize,
        outcomes: &mut Vec<Outcome>,
        fuel: &mut Fuel,
    ) -> Poll<Result<()>> {
        while outcomes.len() < count {
            let (heap, mut nimbers) = (first + outcomes.len() as u64, Vec::new());
            let read = self.rules.nimbers(heap, count - outcomes.len(), &mut nimbers, fuel);
            outcomes.extend(nimbers.iter().map(|&nimber| Value::of(Some(nimber)).outcome()));
            if !ready!(read) {
                let heap = first + outcomes.len() as u64;
                ready!(self.rules.prepare(&[heap.into()], fuel));
                match self.rules.value(&[heap.into()]).outcome() {
                    Outcome::Unknown => return Poll::Ready(Err(self.out_of_reach(heap.into()))),
                    outcome => outcomes.push(outcome),
                }
            }
        }
        Poll::Ready(Ok(()))
    }

    /// The moves, if the game only subtracts.
    #[doc(hidden)]
    pub fn moves(&self) -> &[u64] {
        self.rules.moves()
    }

    /// Whether any move leaves two heaps.
    pub fn splits(&self) -> bool {
        self.rules.splits()
    }

    /// Changes the budget. A search that had run out goes on from where it stopped.
    ///
    /// For a set with a move past [`limits::MOVE`] it counts steps, each a heap or a whole stretch of them.
    pub fn set_max_heaps(&mut self, max_heaps: u64) {
        self.rules.set_max_heaps(max_heaps);
    }

    /// Whether a larger budget would take the search further.
    #[doc(hidden)]
    pub fn can_go_further(&self) -> bool {
        self.rules.can_go_further()
    }

    /// How many heaps the search for a period has covered, or `u64::MAX` if it is more.
    pub fn searched(&self) -> u64 {
        self.rules.searched()
    }

    /// The least period and preperiod, or why there is none.
    pub fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        self.rules.behaviour(fuel)
    }

    /// Fails if a rule has divided by zero or overflowed, and names the heap and the move. From that
    /// heap on, every answer is unknown.
    pub fn check_rule(&self) -> Result<()> {
        self.rules.fault().cloned().map_or(Ok(()), Err)
    }

    /// Why the windows prove the period, for an all-but game or a rule.
    #[doc(hidden)]
    pub fn proof(&self) -> Option<String> {
        self.rules.proof()
    }

    /// The heaps whose nimbers, by coming again one period later, prove this game's cycle.
    pub fn window(&self, cycle: Cycle) -> Range<u64> {
        self.rules.window(cycle)
    }

    /// The same as [`window`](Self::window), for the cycle of any game.
    #[doc(hidden)]
    pub fn wide_window(&self, HugeCycle { preperiod, period }: HugeCycle) -> Range<u128> {
        if let Some(&largest) = self.moves().last() {
            return preperiod..preperiod + u128::from(largest);
        }
        let window = self.window(Cycle::proved(preperiod as u64, period as u64));
        window.start.into()..window.end.into()
    }

    /// Refuses a list of more values than [`limits::TABLE_HEAPS`], before any is computed.
    #[doc(hidden)]
    pub fn check_count(&self, count: u64) -> Result<()> {
        let limit = limits::TABLE_HEAPS;
        if count > limit {
            let (game, limit) = (&self.game, grouped(limit));
            return Err(Error::limit(format!("Too many heaps of {game}: the limit is {limit}.")));
        }
        Ok(())
    }

    /// Fills `nimbers` up to `count` entries with the nimbers from heap `first` on.
    ///
    /// Start with it empty, and pass it again to resume. It fails at a heap that is beyond the
    /// budget while no period is proved, and at a nimber of over 32 bits.
    pub fn nimbers(
        &mut self,
        first: u64,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<Result<()>> {
        let is_whole = ready!(self.rules.nimbers(first, count, nimbers, fuel));
        Poll::Ready(if is_whole {
            Ok(())
        } else {
            Err(self.out_of_reach(u128::from(first) + nimbers.len() as u128))
        })
    }

    /// The same as [`nimbers`](Self::nimbers), from a heap that may pass 2^64.
    #[doc(hidden)]
    pub fn wide_nimbers(
        &mut self,
        first: u128,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<Result<()>> {
        if first < 1 << 63 {
            return self.nimbers(first as u64, count, nimbers, fuel);
        }
        for heap in (first..).take(count).skip(nimbers.len()) {
            ready!(self.rules.prepare(&[heap.into()], fuel));
            ready!(fuel.spend(1_000));
            nimbers.push(nimber_of(&*self.rules, heap).ok_or_else(|| self.out_of_reach(heap))?);
        }
        Poll::Ready(Ok(()))
    }

    /// The options of a heap and their mex. It fails as [`nimbers`](Self::nimbers) does.
    pub fn step(&mut self, heap: u64, fuel: &mut Fuel) -> Poll<Result<Step>> {
        self.wide_step(heap.into(), fuel).map_ok(WideStep::narrowed)
    }

    /// The same as [`step`](Self::step), at a heap that may pass 2^64.
    #[doc(hidden)]
    pub fn wide_step(&mut self, heap: u128, fuel: &mut Fuel) -> Poll<Result<WideStep>> {
        ready!(self.rules.prepare(&[heap.into()], fuel));
        Poll::Ready(
            WideStep::new(&*self.rules, heap, self.game.is_misere())
                .ok_or_else(|| self.out_of_reach(heap)),
        )
    }

    /// Who wins a heap of any size, and by which moves.
    pub fn verdict(&mut self, heap: &Heap, fuel: &mut Fuel) -> Poll<Verdict> {
        let (part, zero) = ([heap.0.clone()], BigUint::ZERO);
        ready!(self.rules.prepare(&part, fuel));
        let value = self.rules.value(&part);
        let (outcome, nimber) = (value.outcome(), value.nimber().cloned().map(Heap));
        let mut moves = Vec::new();
        if outcome == Outcome::N {
            for leaves in self.rules.options_to(&part, &zero).take(limits::LISTED_MOVES + 1) {
                let take = Heap(&heap.0 - leaves.iter().sum::<BigUint>());
                moves.push(WinningMove { take, leaves: leaves.into_iter().map(Heap).collect() });
            }
        }
        let more = moves.len() > limits::LISTED_MOVES
            || (outcome == Outcome::N && self.rules.may_miss_options(&part, Some(&zero)));
        moves.truncate(limits::LISTED_MOVES);
        Poll::Ready(Verdict { heap: heap.clone(), outcome, nimber, moves, more })
    }

    fn out_of_reach(&self, heap: u128) -> Error {
        if let Err(fault) = self.check_rule() {
            return fault;
        }
        let cause = match self.searched() {
            _ if self.rules.value(&[heap.into()]).nimber().is_some() => {
                "its nimber is too large for a table".to_owned()
            }
            0 => "it lies beyond the budget".to_owned(),
            u64::MAX => "no period gives its nimber, and the budget ends before it".to_owned(),
            searched => format!(
                "no period gives its nimber, and the budget ends after {} heaps",
                grouped(searched)
            ),
        };
        Error::limit(format!("Heap {} is out of reach: {cause}.", Wide(heap)))
    }
}
