//! `values --outcomes`: who wins each heap, and the P-positions as a list.

use std::io::{self, Write};

use bricks_games::Outcome;
use bricks_games::game::Explorer;

use crate::Output;
use crate::failure::Failure;
use crate::listing::each_heap;

/// A b-file has the P-positions alone, numbered from 1.
pub fn write(
    mut game: Explorer,
    count: u64,
    is_bfile: bool,
    Output { out, json }: Output,
) -> Result<(), Failure> {
    if is_bfile {
        return each_loss(&mut game, count, out, |out, number, heap| {
            writeln!(out, "{number} {heap}")
        });
    }
    if json {
        write!(out, r#"{{"game":{},"outcomes":["#, serde_json::json!(game.game().to_string()))?;
    }
    let (between, quote) = if json { (",", "\"") } else { (" ", "") };
    each_heap(&mut game, count, Explorer::outcomes, out, |out, heap, outcome| {
        write!(out, "{}{quote}{outcome:?}{quote}", if heap == 0 { "" } else { between })
    })?;
    write!(out, "{}", if json { r#"],"p_positions":["# } else { "\nP-positions: " })?;
    // The heaps are read again, so that no count is too large for memory.
    let between = if json { "," } else { ", " };
    each_loss(&mut game, count, out, |out, number, heap| {
        write!(out, "{}{heap}", if number == 1 { "" } else { between })
    })?;
    Ok(writeln!(out, "{}", if json { "]}" } else { "" })?)
}

/// Has `write` write each P-position among the first `count` heaps, after its number from 1.
fn each_loss(
    game: &mut Explorer,
    count: u64,
    out: &mut dyn Write,
    mut write: impl FnMut(&mut dyn Write, u64, u64) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut number = 0;
    each_heap(game, count, Explorer::outcomes, out, |out, heap, outcome| {
        if outcome != Outcome::P {
            return Ok(());
        }
        number += 1;
        write(out, number, heap)
    })
}
