//! Goes through the heaps of a game for `values`, a piece at a time and with a progress bar.

use std::io::{self, IsTerminal, Write};
use std::task::Poll;

use bricks_games::game::Explorer;
use bricks_kernel::Fuel;

use crate::failure::Failure;
use crate::progress::{Progress, SLICE};

const PIECE: u64 = 1 << 14;

/// [`Explorer::nimbers`] or [`Explorer::outcomes`].
type Read<Value> =
    fn(&mut Explorer, u64, usize, &mut Vec<Value>, &mut Fuel) -> Poll<bricks_syntax::Result<()>>;

/// Has `write` write each of the first `count` heaps with its value.
pub fn each_heap<Value>(
    game: &mut Explorer,
    count: u64,
    read: Read<Value>,
    out: &mut dyn Write,
    mut write: impl FnMut(&mut dyn Write, u64, Value) -> io::Result<()>,
) -> Result<(), Failure> {
    let shares_screen = io::stdout().is_terminal();
    let new_bar = |done| Progress::new("heaps", Some(count), done, true);
    let (mut progress, mut values) = (new_bar(0), Vec::new());
    for first in (0..count).step_by(PIECE as usize) {
        // The budget keeps pace with the output, so no search for a period runs ahead of it.
        game.set_max_heaps(first + PIECE);
        let end = count.min(first + PIECE);
        loop {
            match read(game, first, (end - first) as usize, &mut values, &mut Fuel::new(SLICE)) {
                Poll::Ready(result) => break result?,
                Poll::Pending => progress.reach(game.searched().clamp(first, end)),
            }
        }
        if shares_screen {
            // The bar leaves the screen while values are written.
            progress = new_bar(end).on_a_new_line();
        } else {
            progress.reach(end);
        }
        (first..).zip(values.drain(..)).try_for_each(|(heap, value)| write(out, heap, value))?;
        out.flush()?;
    }
    Ok(())
}
