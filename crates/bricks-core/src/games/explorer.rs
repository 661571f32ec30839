use std::ops::Range;
use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::rules::{Rules, Sizes};
use super::{Behaviour, Game, Split, Step, StepOption, Verdict, WinningMove};
use crate::subtraction::{self, Cycle};
use crate::{Error, Fuel, Heap, Outcome, Result, grouped, limits};

/// One heap game, with all the work done on it so far.
///
/// Every question is resumable (see [`Fuel`]), and questions may be interleaved.
pub struct Explorer {
    game: Game,
    rules: Box<dyn Rules>,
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
    pub fn subtraction(&mut self) -> Option<&mut subtraction::Game> {
        self.rules.subtraction()
    }

    /// Whether any move leaves two heaps.
    pub fn splits(&self) -> bool {
        self.rules.splits()
    }

    /// Changes the budget. A search that had run out goes on from where it stopped.
    pub fn set_max_heaps(&mut self, max_heaps: u64) {
        self.rules.set_max_heaps(max_heaps);
    }

    /// How many heaps the search for a period has covered.
    pub fn searched(&self) -> u64 {
        self.rules.searched()
    }

    /// The least period and preperiod, or why there is none.
    pub fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        self.rules.behaviour(fuel)
    }

    /// The heaps whose nimbers, by coming again one period later, prove this game's cycle.
    pub fn window(&self, cycle: Cycle) -> Range<u64> {
        self.rules.window(cycle)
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
            Err(self.out_of_reach(first + nimbers.len() as u64))
        })
    }

    /// The options of a heap and their mex. It fails as [`nimbers`](Self::nimbers) does.
    pub fn step(&mut self, heap: u64, fuel: &mut Fuel) -> Poll<Result<Step>> {
        ready!(self.rules.prepare(&[heap.into()], fuel));
        Poll::Ready(self.prepared_step(heap).ok_or_else(|| self.out_of_reach(heap)))
    }

    fn prepared_step(&mut self, heap: u64) -> Option<Step> {
        let moves = self.rules.subtraction().map_or(&[][..], |game| game.set().moves());
        let too_large = moves.iter().copied().filter(|&take| u64::from(take) > heap).collect();
        let nimber_of = |heap: u64| u32::try_from(self.rules.value(&[heap.into()]).nimber()?).ok();
        let nimber = nimber_of(heap)?;
        let option = |mut heaps: Sizes| {
            let leaves = u64::try_from(heaps.pop()?).ok()?;
            let (mut take, mut nimber, mut split) = (heap - leaves, nimber_of(leaves)?, None);
            if let Some(smaller) = heaps.pop() {
                let smaller = u64::try_from(smaller).ok()?;
                let nimbers = [nimber_of(smaller)?, nimber];
                (take, nimber, split) =
                    (take - smaller, nimbers[0] ^ nimber, Some(Split { smaller, nimbers }));
            }
            Some(StepOption { take, leaves, nimber, split })
        };
        let part = [heap.into()];
        let mut moves = self.rules.options(&part);
        let options =
            moves.by_ref().take(limits::LISTED_MOVES).map(option).collect::<Option<_>>()?;
        Some(Step { heap, nimber, options, more: moves.next().is_some(), too_large })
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
        let more = moves.len() > limits::LISTED_MOVES;
        moves.truncate(limits::LISTED_MOVES);
        Poll::Ready(Verdict { heap: heap.clone(), outcome, nimber, moves, more })
    }

    fn out_of_reach(&self, heap: u64) -> Error {
        let cause = match self.searched() {
            0 => "its nimber is too large for a table".to_owned(),
            searched => format!(
                "no period gives its nimber, and the budget ends after {} heaps",
                grouped(searched)
            ),
        };
        Error::limit(format!("Heap {} is out of reach: {cause}.", grouped(heap)))
    }
}
