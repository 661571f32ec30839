//! Sink subtraction (Bhagat, Larsson, Manabe and Yamashita, 2026): a move may take more than is
//! there, which leaves 0. Neither Ferguson's pairing nor the gap theorem is assumed for it.

use std::task::Poll;

use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::Count;
use num_bigint::BigUint;

use super::table::WindowTable;
use crate::ruleset::{Behaviour, HeapGame, Options, Progress, Proof, Ruleset, SetKind, Value};

pub(super) static SINK: SetKind = SetKind {
    prefix: "sink ",
    spellings: &["sink subtraction", "sink"],
    rules: "Take {} bricks from a heap. A move may take more than the heap has, which empties it.",
    has_saltus: false,
    start: |moves| {
        let table = WindowTable::new(moves.len(), moves[moves.len() - 1] as usize, false);
        Box::new(Sink { moves: moves.into(), table })
    },
};

struct Sink {
    /// In increasing order.
    moves: Vec<u32>,
    table: WindowTable,
}

impl Sink {
    fn reach(&mut self, heap: Option<&BigUint>, fuel: &mut Fuel) -> Poll<()> {
        // For each nimber, the last heap that had a move to it. Heap 0 has no move.
        let mut reached_from = vec![usize::MAX; self.moves.len() + 1];
        self.table.reach(heap, fuel, |nimbers| {
            let heap = nimbers.len();
            for &take in self.moves.iter().filter(|_| heap > 0) {
                reached_from[nimbers[heap.saturating_sub(take as usize)] as usize] = heap;
            }
            reached_from.iter().take_while(|&&from| from == heap).count() as u32
        })
    }
}

impl Ruleset for Sink {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        let heap = &part[0];
        let fitting = self.moves.partition_point(|&take| BigUint::from(take) < *heap);
        let empties = fitting < self.moves.len() && *heap != BigUint::ZERO;
        let left = self.moves[..fitting].iter().map(move |take| heap - take);
        Box::new(left.chain(empties.then_some(BigUint::ZERO)).map(|left| vec![left]))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        self.options(from).any(|option| option == to)
    }

    fn value(&self, part: &[BigUint]) -> Value {
        self.table.value(&part[0])
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        self.reach(part.first(), fuel)
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.table.set_max_heaps(max_heaps);
    }

    fn progress(&self) -> Progress<'_> {
        self.table.progress()
    }
}

impl HeapGame for Sink {
    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        self.reach(None, fuel).map(|()| self.table.behaviour())
    }

    fn proof(&self, cycle: &Cycle<Count>) -> Proof {
        let reason = "Each window is as long as the largest move, so every move from the next heap lands inside the window. Equal windows therefore lead to equal nimbers for ever.";
        Proof::from_preperiod(cycle, self.table.window as u64, Some(reason.to_owned()))
    }
}
