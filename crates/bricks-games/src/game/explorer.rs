use std::task::{Poll, ready};

use bricks_kernel::stretch::MOST_STEPS;
use bricks_kernel::subtraction::Pattern;
use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::{Count, Error, Heap, Result, grouped, limits};
use num_bigint::BigUint;

use super::{Game, HeapVerdict, Step, WinningMove};
use crate::Outcome;
use crate::heap_games::subtracting;
use crate::ruleset::{Behaviour, HeapGame, Proof, Value};

/// One heap game, with all the work done on it so far.
///
/// Every question is resumable (see [`Fuel`]), and questions may be interleaved.
pub struct Explorer {
    game: Game,
    pub(crate) rules: Box<dyn HeapGame>,
}

impl Explorer {
    /// Starts on a game with the default budget: a few seconds of work.
    pub fn new(game: Game) -> Self {
        Self { rules: game.start(), game }
    }

    /// The same, for a game from [`Game::read_finite_set`]. A program that calls only this links no other game.
    #[doc(hidden)]
    pub fn of_finite_set(game: Game) -> Option<Self> {
        Some(Self { rules: subtracting::start(game.as_set()?.moves()), game })
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves that could be added to a subtraction game without changing a nimber, its own included.
    pub fn expansion(&mut self, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        self.rules.expansion(fuel)
    }

    /// The heaps that the player to move loses, in a subtraction game whose outcomes have a period.
    pub fn p_positions(&mut self, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        self.rules.p_positions(fuel)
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
            let read = self.rules.nimbers(&heap.into(), count - outcomes.len(), &mut nimbers, fuel);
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
        self.rules.facts().moves
    }

    /// Whether any move leaves two heaps.
    pub fn splits(&self) -> bool {
        self.rules.facts().splits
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
        self.rules.progress().can_go_further
    }

    /// A budget that would take the search for a period further, unless none would.
    #[doc(hidden)]
    pub fn further_budget(&self) -> Option<u64> {
        // A search of misère positions proves no period, however long it is.
        let can_prove = !self.game.is_misere() || self.rules.facts().misere_law.is_tame();
        let budget = match self.game.is_huge() {
            // It counts steps, of which `searched` says nothing.
            true => MOST_STEPS,
            false => self.searched().saturating_mul(4).clamp(1024, limits::SEARCHED_HEAPS),
        };
        (can_prove && self.can_go_further()).then_some(budget)
    }

    /// How many heaps the search for a period has covered, or `u64::MAX` if it is more.
    pub fn searched(&self) -> u64 {
        self.rules.progress().searched
    }

    /// The least period and preperiod, or why there is none.
    pub fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        self.rules.behaviour(fuel)
    }

    /// Fails if a rule has divided by zero or overflowed, and names the heap and the move. From that
    /// heap on, every answer is unknown.
    pub fn check_rule(&self) -> Result<()> {
        self.rules.progress().fault.cloned().map_or(Ok(()), Err)
    }

    /// What proves the `cycle` that [`behaviour`](Self::behaviour) found.
    pub fn proof(&self, cycle: &Cycle<Count>) -> Proof {
        self.rules.proof(cycle)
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
        first: impl Into<Heap>,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<Result<()>> {
        let first = first.into().0;
        let is_whole = ready!(self.rules.nimbers(&first, count, nimbers, fuel));
        Poll::Ready(if is_whole { Ok(()) } else { Err(self.out_of_reach(first + nimbers.len())) })
    }

    /// The options of a heap and their mex. It fails as [`nimbers`](Self::nimbers) does.
    pub fn step(&mut self, heap: impl Into<Heap>, fuel: &mut Fuel) -> Poll<Result<Step>> {
        let part = [heap.into().0];
        ready!(self.rules.prepare(&part, fuel));
        let step = Step::new(&*self.rules, &part[0], self.game.is_misere());
        Poll::Ready(step.ok_or_else(|| self.out_of_reach(part[0].clone())))
    }

    /// Who wins a heap of any size, and by which moves.
    pub fn verdict(&mut self, heap: &Heap, fuel: &mut Fuel) -> Poll<HeapVerdict> {
        let (part, zero) = ([heap.0.clone()], BigUint::ZERO);
        ready!(self.rules.prepare(&part, fuel));
        let value = self.rules.value(&part);
        let (outcome, nimber) = (value.outcome(), value.nimber().cloned().map(Heap));
        let mut moves = Vec::new();
        if outcome == Outcome::N {
            for leaves in self.rules.options_to(&part, &zero).take(limits::LISTED_MOVES + 1) {
                let take = Heap(super::step::taken_to_leave(&heap.0, &leaves));
                moves.push(WinningMove { take, leaves: leaves.into_iter().map(Heap).collect() });
            }
        }
        let more = moves.len() > limits::LISTED_MOVES
            || (outcome == Outcome::N && self.rules.may_miss_options(&part, Some(&zero)));
        moves.truncate(limits::LISTED_MOVES);
        Poll::Ready(HeapVerdict { heap: heap.clone(), outcome, nimber, moves, more })
    }

    fn out_of_reach(&self, heap: BigUint) -> Error {
        if let Err(fault) = self.check_rule() {
            return fault;
        }
        let cause = match self.searched() {
            _ if self.rules.value(std::slice::from_ref(&heap)).nimber().is_some() => {
                "Its nimber is too large for a table".to_owned()
            }
            0 => "Bricks has not worked out that many heaps".to_owned(),
            u64::MAX => {
                "Bricks has not worked out that many heaps, and has found no period".to_owned()
            }
            searched => format!(
                "Bricks has worked out heaps 0 to {}, and has found no period",
                grouped(searched - 1)
            ),
        };
        Error::limit(format!("Heap {} is out of reach. {cause}.", Count(heap)))
    }
}
