//! `values --outcomes`: who wins each heap, and the P-positions as a list.

use bricks_core::games::Explorer;
use bricks_core::{Fuel, Outcome};

use crate::Output;
use crate::failure::Failure;

const PIECE: u64 = 1 << 14;

/// A b-file has the P-positions alone, numbered from 1.
pub fn write(
    mut game: Explorer,
    count: u64,
    is_bfile: bool,
    Output { out, json }: Output,
) -> Result<(), Failure> {
    if is_bfile {
        return each_heap(&mut game, count, true, |index, heap, _| {
            writeln!(out, "{} {heap}", index + 1)
        });
    }
    if json {
        write!(out, r#"{{"game":{},"outcomes":["#, serde_json::json!(game.game().to_string()))?;
    }
    let (between, quote) = if json { (",", "\"") } else { (" ", "") };
    each_heap(&mut game, count, false, |index, _, outcome| {
        write!(out, "{}{quote}{outcome:?}{quote}", if index == 0 { "" } else { between })
    })?;
    write!(out, "{}", if json { r#"],"p_positions":["# } else { "\nP-positions: " })?;
    // The heaps are read again, so that no count is too large for memory.
    let between = if json { "," } else { ", " };
    each_heap(&mut game, count, true, |index, heap, _| {
        write!(out, "{}{heap}", if index == 0 { "" } else { between })
    })?;
    Ok(writeln!(out, "{}", if json { "]}" } else { "" })?)
}

/// Visits the first `count` heaps, or only the losses among them, each with its place in the visit.
fn each_heap(
    game: &mut Explorer,
    count: u64,
    only_losses: bool,
    mut visit: impl FnMut(u64, u64, Outcome) -> std::io::Result<()>,
) -> Result<(), Failure> {
    let mut visited = 0;
    for first in (0..count).step_by(PIECE as usize) {
        game.set_max_heaps(first + PIECE);
        let (length, mut outcomes) = (PIECE.min(count - first) as usize, Vec::new());
        Fuel::finish(|fuel| game.outcomes(first, length, &mut outcomes, fuel))?;
        for (heap, outcome) in (first..).zip(outcomes) {
            if !only_losses || outcome == Outcome::P {
                visit(visited, heap, outcome)?;
                visited += 1;
            }
        }
    }
    Ok(())
}
