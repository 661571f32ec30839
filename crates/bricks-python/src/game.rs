//! Questions about one game, its positions or one word.

use bricks_games::Outcome;
use bricks_games::count::Counter;
use bricks_games::game::Explorer;
use bricks_games::game::period::PeriodQuestion;
use bricks_games::positions::{GridExplorer, GridGame};
use bricks_games::sum::Solver;
use bricks_games::words::{FactorSearch, GameSearch, Prefix, Word};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::convert::{array, json, parse, refuse, refuse_in};
use crate::watch::watched;

#[pyfunction]
pub fn period(
    game: &str,
    max_heaps: Option<u64>,
    stretches: usize,
    expansion: bool,
    progress: &Bound<PyAny>,
) -> PyResult<String> {
    watched(progress, |watch| {
        let mut explorer = Explorer::new(parse(game)?);
        max_heaps.inspect(|&most| explorer.set_max_heaps(most));
        let mut question = PeriodQuestion::new(stretches, expansion);
        let answer = watch.finish(|fuel| {
            watch.reach(explorer.searched(), None);
            question.answer(&mut explorer, fuel)
        });
        Ok(json(&answer?.map_err(refuse)?))
    })
}

/// A game that may be worked out as far as `count` heaps.
fn explore_to(game: &str, count: u64) -> PyResult<Explorer> {
    let mut explorer = Explorer::new(parse(game)?);
    explorer.check_count(count).map_err(refuse)?;
    explorer.set_max_heaps(count);
    Ok(explorer)
}

#[pyfunction]
pub fn values(game: &str, count: u64, progress: &Bound<PyAny>) -> PyResult<Py<PyByteArray>> {
    let nimbers = watched(progress, |watch| {
        let (mut explorer, mut nimbers) = (explore_to(game, count)?, Vec::new());
        let read = watch.finish(|fuel| {
            watch.reach(explorer.searched().max(nimbers.len() as u64).min(count), Some(count));
            explorer.nimbers(0, count as usize, &mut nimbers, fuel)
        });
        read?.map(|()| nimbers).map_err(refuse)
    });
    array(progress.py(), nimbers?)
}

/// The game as it was read, and for each heap a byte that is 1 at a P-position.
#[pyfunction]
pub fn outcomes(game: &str, count: u64, progress: &Bound<PyAny>) -> PyResult<(String, Vec<u8>)> {
    watched(progress, |watch| {
        let (mut explorer, mut found) = (explore_to(game, count)?, Vec::new());
        let read = watch.finish(|fuel| {
            watch.reach(explorer.searched().max(found.len() as u64).min(count), Some(count));
            explorer.outcomes(0, count as usize, &mut found, fuel)
        });
        read?.map_err(refuse)?;
        let losses = found.into_iter().map(|outcome| u8::from(outcome == Outcome::P));
        Ok((explorer.game().to_string(), losses.collect()))
    })
}

/// The values of a rule on several numbers.
#[derive(IntoPyObject)]
pub struct GridValues {
    numbers: usize,
    nimbers: Py<PyByteArray>,
    /// As JSON, if they were asked for.
    outcomes: Option<String>,
}

/// It is `None` for a game on one heap.
#[pyfunction]
pub fn grid(
    game: &str,
    side: u64,
    wants_outcomes: bool,
    progress: &Bound<PyAny>,
) -> PyResult<Option<GridValues>> {
    let found = watched(progress, |watch| {
        let Some(read) = GridGame::read(game) else { return Ok(None) };
        let mut explorer = GridExplorer::new(read.map_err(refuse_in(game))?);
        let mut grid = explorer.start_grid(side).map_err(refuse)?;
        let filled = watch.finish(|fuel| {
            watch.reach(explorer.searched(), None);
            explorer.fill(&mut grid, fuel)
        });
        filled?.map_err(refuse)?;
        let outcomes = wants_outcomes.then(|| json(&grid.outcomes(explorer.game())));
        Ok(Some((grid, outcomes)))
    });
    let Some((grid, outcomes)) = found? else { return Ok(None) };
    let nimbers = array(progress.py(), grid.nimbers)?;
    Ok(Some(GridValues { numbers: grid.numbers, nimbers, outcomes }))
}

#[pyfunction]
pub fn count(positions: &str, max_heaps: Option<u64>, progress: &Bound<PyAny>) -> PyResult<String> {
    watched(progress, |watch| {
        let mut counter = Counter::new(parse(positions)?, max_heaps).map_err(refuse)?;
        Ok(json(&watch.finish(|fuel| counter.count(fuel))?.map_err(refuse)?))
    })
}

#[pyfunction]
pub fn solve(
    position: &str,
    max_heaps: Option<u64>,
    options: Option<usize>,
    replies: bool,
    progress: &Bound<PyAny>,
) -> PyResult<String> {
    watched(progress, |watch| {
        let mut solver = Solver::new(parse(position)?);
        if let Some(most) = max_heaps {
            solver = solver.max_heaps(most);
        }
        if let Some(most) = options {
            solver = solver.most_options(most);
        }
        if replies {
            solver = solver.with_replies();
        }
        let solution = watch.finish(|fuel| solver.solve(fuel))?;
        solver.check_rules().map(|()| json(&solution)).map_err(refuse)
    })
}

#[pyfunction]
pub fn word(
    word: &str,
    length: usize,
    factors: Option<usize>,
    within: Option<usize>,
    board: Option<u32>,
    horizon: Option<u32>,
    progress: &Bound<PyAny>,
) -> PyResult<String> {
    watched(progress, |watch| {
        let word: Word = parse(word)?;
        let mut prefix = Prefix::new(&word, length).map_err(refuse)?;
        let factors = factors.map(|length| FactorSearch::new(&word, length, within)).transpose();
        let game = board.map(|board| GameSearch::new(&word, board, horizon)).transpose();
        let (factors, game) = (factors.map_err(refuse)?, game.map_err(refuse)?);
        watch.finish(|fuel| prefix.grow(fuel))?;
        let factors =
            factors.map(|mut search| watch.finish(|fuel| search.run(fuel).map(Clone::clone)));
        let game = game.map(|mut search| watch.finish(|fuel| search.run(fuel)));
        Ok(json(&serde_json::json!({
            "word": prefix.as_str(),
            "period": word.period(),
            "factors": factors.transpose()?,
            "game": game.transpose()?,
        })))
    })
}
