//! The last nimbers, as queues of runs: one queue for each gap between neighbouring taps.
//!
//! The head of a queue is the chunk at its tap. What leaves one queue enters the next.

use std::ops::{Add, Sub};

use super::chunks::{Chunks, Letter};

/// Equal chunks in a row. Its length is a number, or a formula in the counters of loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Run<Length> {
    pub queue: u32,
    pub letter: Letter,
    pub length: Length,
}

/// The queue of the nearest tap comes first, and in each queue the oldest run.
pub(super) type Window<Length = i64> = Vec<Run<Length>>;

pub(super) fn first_window(chunks: &Chunks) -> Window {
    let before = [0].iter().chain(&chunks.taps);
    let gaps = chunks.taps.iter().zip(before).map(|(tap, before)| (tap - before) as i64);
    (0..).zip(gaps).map(|(queue, length)| Run { queue, letter: 0, length }).collect()
}

pub(super) fn queues<Length>(
    window: &[Run<Length>],
) -> impl DoubleEndedIterator<Item = &[Run<Length>]> {
    window.chunk_by(|a, b| a.queue == b.queue)
}

/// The place in [`Chunks::readings`] of the chunk that comes next.
pub(super) fn next_reading<Length>(window: &[Run<Length>], chunks: &mut Chunks) -> u32 {
    chunks.read(&Vec::from_iter(queues(window).map(|queue| queue[0].letter)))
}

/// Each queue with the chunk that enters it, and whether that leaves it as it is.
fn flows<Length>(
    window: &[Run<Length>],
    mut entering: Letter,
) -> impl Iterator<Item = (&[Run<Length>], Letter, bool)> {
    queues(window).map(move |queue| {
        let entered = std::mem::replace(&mut entering, queue[0].letter);
        (queue, entered, queue.len() == 1 && queue[0].letter == entered)
    })
}

/// The lengths of the heads that will run out, while chunks of `letter` are written.
pub(super) fn heads<Length: Copy>(
    window: &[Run<Length>],
    letter: Letter,
) -> impl Iterator<Item = Length> {
    flows(window, letter).filter(|&(_, _, is_steady)| !is_steady).map(|(queue, ..)| queue[0].length)
}

/// The window after `count` chunks of `letter`, which is at most the least of the [`heads`].
pub(super) fn stepped<Length>(
    window: &[Run<Length>],
    letter: Letter,
    count: Length,
) -> Window<Length>
where
    Length: Copy + PartialEq + Add<Output = Length> + Sub<Output = Length>,
{
    let mut after: Window<Length> = Vec::with_capacity(window.len() + 4);
    for (queue, letter, is_steady) in flows(window, letter) {
        let head = queue[0];
        if is_steady {
            after.push(head);
            continue;
        } else if head.length != count {
            after.push(Run { length: head.length - count, ..head });
        }
        after.extend(&queue[1..]);
        match after.last_mut() {
            Some(last) if (last.queue, last.letter) == (head.queue, letter) => {
                last.length = last.length + count;
            }
            _ => after.push(Run { queue: head.queue, letter, length: count }),
        }
    }
    after
}

/// The runs from the oldest to the newest, joined across the taps.
pub(super) fn in_order(window: &[Run<i64>]) -> Vec<(Letter, i64)> {
    joined(queues(window).rev().flatten().map(|run| (run.letter, run.length)))
}

/// Joins equal neighbours, and drops what is empty.
pub(super) fn joined<Chunk: PartialEq>(
    runs: impl Iterator<Item = (Chunk, i64)>,
) -> Vec<(Chunk, i64)> {
    let mut all: Vec<(Chunk, i64)> = Vec::new();
    for (chunk, length) in runs.filter(|(_, length)| *length > 0) {
        match all.last_mut() {
            Some((last, total)) if *last == chunk => *total += length,
            _ => all.push((chunk, length)),
        }
    }
    all
}
