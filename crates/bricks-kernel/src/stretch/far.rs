//! The search where every move is far, so that each stretch is a run of one nimber.

use super::tape::{Entry, NOTHING, Tape};
use super::{cycle_between, mex};
use crate::Cycle;

/// Where one move looks.
#[derive(Clone, Copy, Debug)]
struct Cursor {
    take: u64,
    entry: usize,
    /// The low bits of the heap at which it leaves that entry, which is never 2^64 ahead.
    leaves_at: u64,
    seen: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Runs {
    cursors: Vec<Cursor>,
    /// Each new stretch is compared with the one that starts here, which moves up whenever the
    /// number of stretches has doubled (Brent's method).
    mark: i128,
    /// Equal windows leave the cursors equally far from their next stretches.
    mark_print: u64,
    next_mark: usize,
}

impl Runs {
    pub fn new(moves: &[u64], tape: &mut Tape) -> Self {
        tape.push(0);
        let cursor = |&take| Cursor { take, entry: 0, leaves_at: take, seen: 1 << NOTHING };
        Self { cursors: moves.iter().map(cursor).collect(), mark: 0, mark_print: 0, next_mark: 2 }
    }

    /// Adds stretches for about `steps`. Returns the steps taken, and any repeat that it proved.
    pub fn advance(&mut self, tape: &mut Tape, steps: u64) -> (u64, Option<Cycle<i128>>) {
        let cursors = &mut self.cursors[..];
        let window = i128::from(cursors[cursors.len() - 1].take);
        let (mut heap, mut nimber) = (tape.end - 1, tape.last().block);
        let mut taken = 0;
        while taken < steps {
            taken += 1;
            let now = heap as u64;
            let run = cursors
                .iter()
                .fold(u64::MAX, |run, cursor| run.min(cursor.leaves_at.wrapping_sub(now)));
            heap += i128::from(run);
            let now = heap as u64;
            let mut seen = 0;
            for cursor in cursors.iter_mut() {
                if cursor.leaves_at == now {
                    cursor.entry += 1;
                    cursor.seen = 1 << tape.entries[cursor.entry].block;
                    // A move into the last stretch sees its nimber, and so ends it here.
                    let end = tape.entries.get(cursor.entry + 1).map_or(heap, |next| next.start);
                    cursor.leaves_at = (end as u64).wrapping_add(cursor.take);
                }
                seen |= cursor.seen;
            }
            if u32::from(mex(seen)) == nimber {
                continue;
            }
            nimber = mex(seen).into();
            tape.entries.push(Entry { start: heap, block: nimber, size: 1 });
            let print = cursors.iter().fold(0u64, |print, cursor| {
                print.rotate_left(21).wrapping_add(cursor.leaves_at.wrapping_sub(now))
            });
            if print == self.mark_print {
                tape.end = heap + 1;
                let (repeat, work) = cycle_between(tape, self.mark, heap, window);
                taken += work;
                if repeat.is_some() {
                    return (taken, repeat);
                }
            }
            if tape.entries.len() >= self.next_mark {
                (self.mark, self.mark_print) = (heap, print);
                self.next_mark = 2 * tape.entries.len();
            }
        }
        tape.end = heap + 1;
        (taken, None)
    }
}
