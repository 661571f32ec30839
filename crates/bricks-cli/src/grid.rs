//! `values` for a rule on two numbers or more.

use std::io::{self, Write};
use std::task::Poll;

use bricks_games::positions::{Grid, GridExplorer, GridGame};
use bricks_kernel::Fuel;

use crate::Output;
use crate::failure::Failure;
use crate::progress::{Progress, SLICE};

pub fn write(
    game: GridGame,
    side: u64,
    wants_outcomes: bool,
    mut output: Output,
) -> Result<(), Failure> {
    let (letters, mut explorer) = (game.letters(), GridExplorer::new(game));
    let mut grid = explorer.start_grid(side)?;
    let progress = Progress::new("positions", None, 0, true);
    while explorer.fill(&mut grid, &mut Fuel::new(SLICE))? == Poll::Pending {
        progress.reach(explorer.searched());
    }
    drop(progress);
    if !wants_outcomes {
        return output
            .answer(&grid, |out| write_rows(out, &grid, &letters, |nimber| nimber.to_string()));
    }
    let answer = grid.outcomes(explorer.game());
    output.answer(&answer, |out| {
        write_rows(out, &grid, &letters, |nimber| if nimber == 0 { "P" } else { "N" }.to_owned())?;
        let written = |position: &Vec<usize>| {
            format!("({})", Vec::from_iter(position.iter().map(usize::to_string)).join(","))
        };
        writeln!(
            out,
            "P-positions: {}",
            Vec::from_iter(answer.p_positions.iter().map(written)).join(" ")
        )?;
        let Some(spelling) = &answer.spelling else { return Ok(()) };
        writeln!(out, "word, only seen on this grid: {}", spelling.word)?;
        let counts = Vec::from_iter(spelling.complexity[1..].iter().map(u32::to_string));
        writeln!(out, "its factors from length 1, at least: {}", counts.join(" "))
    })
}

/// A row for each value of the second number, under a heading for each value of the further ones.
fn write_rows(
    out: &mut dyn Write,
    grid: &Grid,
    letters: &[char],
    show: fn(u32) -> String,
) -> io::Result<()> {
    let width = grid.nimbers.iter().max().map_or(0, |&largest| show(largest).len());
    for (index, row) in grid.nimbers.chunks(grid.side.max(1)).enumerate() {
        if grid.numbers > 2 && index.is_multiple_of(grid.side) {
            let further = letters.iter().zip(grid.position(index * grid.side)).skip(2);
            let heading =
                Vec::from_iter(further.map(|(letter, value)| format!("{letter} = {value}")));
            writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, heading.join(", "))?;
        }
        writeln!(
            out,
            "{}",
            Vec::from_iter(row.iter().map(|&nimber| format!("{:>width$}", show(nimber)))).join(" ")
        )?;
    }
    Ok(())
}
