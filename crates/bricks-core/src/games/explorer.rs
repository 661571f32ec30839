use std::ops::Range;
use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::rules::{Remains, Rules};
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
        ready!(self.rules.prepare(&heap.into(), fuel));
        Poll::Ready(self.prepared_step(heap).ok_or_else(|| self.out_of_reach(heap)))
    }

    fn prepared_step(&mut self, heap: u64) -> Option<Step> {
        let moves = self.rules.subtraction().map_or(&[][..], |game| game.set().moves());
        let too_large = moves.iter().copied().filter(|&take| u64::from(take) > heap).collect();
        let size = BigUint::from(heap);
        let nimber_of = |heap: &BigUint| u32::try_from(self.rules.worth(heap).nimber()?).ok();
        let nimber = nimber_of(&size)?;
        let option = |remains: Remains| {
            let (smaller, leaves) =
                (u64::try_from(&remains.smaller).ok()?, u64::try_from(&remains.larger).ok()?);
            let first = if remains.is_split() { nimber_of(&remains.smaller)? } else { 0 };
            let nimbers = [first, nimber_of(&remains.larger)?];
            let split = remains.is_split().then_some(Split { smaller, nimbers });
            Some(StepOption {
                take: heap - smaller - leaves,
                leaves,
                nimber: first ^ nimbers[1],
                split,
            })
        };
        let mut moves = self.rules.moves(&size);
        let options =
            moves.by_ref().take(limits::LISTED_MOVES).map(option).collect::<Option<_>>()?;
        Some(Step { heap, nimber, options, more: moves.next().is_some(), too_large })
    }

    /// Who wins a heap of any size, and by which moves.
    pub fn verdict(&mut self, heap: &Heap, fuel: &mut Fuel) -> Poll<Verdict> {
        ready!(self.rules.prepare(&heap.0, fuel));
        let (worth, zero) = (self.rules.worth(&heap.0), BigUint::ZERO);
        let (outcome, nimber) = (worth.outcome(), worth.nimber().cloned().map(Heap));
        let mut moves = Vec::new();
        if outcome == Outcome::N {
            for remains in self.rules.moves_to(&heap.0, &zero).take(limits::LISTED_MOVES + 1) {
                let take = Heap(remains.taken_from(&heap.0));
                moves.push(WinningMove {
                    take,
                    leaves: remains.into_heaps().into_iter().map(Heap).collect(),
                });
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
