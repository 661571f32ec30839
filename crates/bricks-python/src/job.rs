//! Questions about many games: `sweep`, `check` and `fit`.

use std::num::NonZeroUsize;

use bricks_games::game::Game;
use bricks_kernel::subtraction::Budget;
use bricks_list::{Options, Reader};
use bricks_sweep::family::Family;
use bricks_sweep::job::{Block, Goal, Job, Source, Tally, threads};
use bricks_sweep::lab::Finder;
use bricks_sweep::report::csv::{NUMBERS, Standing};
use bricks_sweep::report::{Columns, Summary};
use bricks_syntax::{Error, grouped};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList};

use crate::convert::{array, json, parse, refuse, refuse_in};
use crate::watch::{Watch, watched};

/// The games of a list that a thread takes at a time.
const BLOCK: usize = 64;
/// A DataFrame of so many takes some gigabytes.
const MOST_ROWS: u64 = 1 << 24;

#[derive(FromPyObject)]
enum Games {
    Family(String),
    List(Vec<String>),
}

/// The games, the budget of each, and how many threads to use.
#[derive(FromPyObject)]
pub struct Request(Games, Option<u64>, Option<usize>);

fn budget(max_heaps: Option<u64>) -> Budget {
    max_heaps.map_or_else(Budget::default, Budget::Heaps)
}

impl Request {
    fn job(&self, goal: Goal, claim: Option<&str>) -> PyResult<Job> {
        let Self(games, max_heaps, _) = self;
        let parsed = claim.map(parse).transpose()?;
        let source = match games {
            Games::Family(family) => Source::Family(parse(family)?),
            Games::List(_) => Source::List { carried: Vec::new() },
        };
        Job::new(source, goal, parsed, budget(*max_heaps))
            .map_err(refuse_in(claim.unwrap_or_default()))
    }

    /// Does the job, unless it turns out to have more than `most_sets`.
    fn run(&self, job: &Job, most_sets: u64, watch: &Watch) -> PyResult<Tally> {
        let Self(games, _, threads) = self;
        let (blocks, total) = match games {
            Games::Family(_) => (Vec::new(), job.family().and_then(Family::candidates)),
            Games::List(list) => (blocks(list, job.goal(), watch)?, Some(list.len() as u64)),
        };
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let on_news = |tally: &Tally| {
            watch.reach(tally.candidates, total);
            if tally.summary.sets <= most_sets {
                return Ok(());
            }
            let limit = grouped(most_sets);
            Err(Error::limit(format!(
                "Too many rows to hold: the limit is {limit}. Give summary=True, or write the rows to a file with the bricks command."
            )))
        };
        threads::run_whole(job, blocks, (threads.unwrap_or_else(cores), &watch.stop), on_news)
            .map_err(refuse)
    }
}

/// Reads all of a list before any of it is solved, so that a bad row costs no work.
fn blocks(list: &[String], goal: &Goal, watch: &Watch) -> PyResult<Vec<Block>> {
    let read = |(text, row): (&String, usize)| {
        let game = text.parse().and_then(|game: Game| goal.check_takes(&game).map(|()| game));
        game.map_err(|error| {
            refuse(Error::new(error.kind(), format!("Row {row}, counted from 0: {error}")))
        })
    };
    let pieces = list.chunks(BLOCK).zip((0..).step_by(BLOCK)).take_while(|_| !watch.is_stopped());
    let games = pieces.map(|(piece, first)| piece.iter().zip(first..).map(read).collect());
    games.map(|games: PyResult<Vec<Game>>| games.map(Block::from)).collect()
}

fn name(job: &Job) -> String {
    job.family().map_or_else(|| "list".to_owned(), Family::to_string)
}

/// The rows of a sweep. See [`Columns`].
#[derive(IntoPyObject)]
pub struct Rows {
    family: String,
    skipped: u64,
    /// The first line of the command's CSV.
    header: String,
    games: Py<PyList>,
    standings: Vec<u8>,
    statuses: [&'static str; Standing::NAMES.len()],
    /// The name of each column, its cells, and the digits of those that are too large for a cell.
    numbers: Vec<(&'static str, Py<PyByteArray>, Vec<String>)>,
    variables: Vec<(char, Py<PyByteArray>)>,
}

#[pyfunction]
pub fn rows(request: Request, progress: &Bound<PyAny>) -> PyResult<Rows> {
    let (job, tally) = watched(progress, |watch| {
        let job = request.job(Goal::Columns, None)?;
        let may_be_too_many = |family: &Family| {
            !family.filters_results() && family.candidates().is_none_or(|all| all > MOST_ROWS)
        };
        // Counting the members takes a moment and no memory, where solving too many would take both.
        if job.family().is_some_and(may_be_too_many) {
            request.run(&request.job(Goal::Count, None)?, MOST_ROWS, watch)?;
        }
        request.run(&job, MOST_ROWS, watch).map(|tally| (job, tally))
    })?;
    let (py, Summary { skipped, .. }) = (progress.py(), tally.summary);
    let Columns { games, standings, numbers, mut variables } = tally.columns;
    let header = job.csv_header();
    let numbers = NUMBERS.into_iter().zip(numbers).filter(|(name, _)| header.contains(name));
    let numbers = numbers.map(|(name, column)| {
        let large = column.large.iter().map(|count| count.0.to_string()).collect();
        Ok((name, array(py, column.cells)?, large))
    });
    let letters = job.family().map_or_else(Vec::new, Family::variables);
    variables.resize(letters.len(), Vec::new());
    let variables = letters.into_iter().zip(variables);
    let variables = variables.map(|(letter, cells)| Ok((letter, array(py, cells)?)));
    Ok(Rows {
        family: name(&job),
        skipped,
        header: header.clone(),
        games: PyList::new(py, Vec::from_iter(games.split_terminator('\n')))?.unbind(),
        standings,
        statuses: Standing::NAMES,
        numbers: numbers.collect::<PyResult<_>>()?,
        variables: variables.collect::<PyResult<_>>()?,
    })
}

/// The totals, and the family as it was read.
#[pyfunction]
pub fn summary(
    request: Request,
    outcomes: bool,
    histogram: bool,
    progress: &Bound<PyAny>,
) -> PyResult<(String, String)> {
    watched(progress, |watch| {
        let job = request.job(Goal::Summary { records: false, outcomes, histogram }, None)?;
        Ok((json(&request.run(&job, u64::MAX, watch)?.summary), name(&job)))
    })
}

/// The verdict, and the claim and the family as they were read.
#[pyfunction]
pub fn check(
    claim: &str,
    request: Request,
    listed: usize,
    progress: &Bound<PyAny>,
) -> PyResult<(String, Option<String>, String)> {
    watched(progress, |watch| {
        let job = request.job(Goal::Verdict { listed }, Some(claim))?;
        let verdict = request.run(&job, u64::MAX, watch)?.verdict;
        Ok((json(&verdict), job.claim().map(ToString::to_string), name(&job)))
    })
}

/// The guesses, and the family as it was read.
#[pyfunction]
pub fn fit(
    family: &str,
    max_heaps: Option<u64>,
    progress: &Bound<PyAny>,
) -> PyResult<(String, String)> {
    watched(progress, |watch| {
        let family: Family = parse(family)?;
        let mut finder = Finder::new(family.clone(), budget(max_heaps)).map_err(refuse)?;
        let fit = watch.finish(|fuel| finder.find(fuel))?.map_err(refuse)?;
        Ok((json(&fit), family.to_string()))
    })
}

/// The places of the columns that hold moves in the first lines of a CSV file, and any doubt of that.
#[pyfunction]
pub fn columns_of_moves(csv: &str) -> (Vec<usize>, Option<String>) {
    match Reader::new(csv.as_bytes(), &Options::default()) {
        Ok(reader) => {
            let read = reader.columns().iter().filter(|column| column.is_read);
            (read.map(|column| column.number - 1).collect(), reader.doubt().map(str::to_owned))
        }
        Err(error) => (Vec::new(), Some(error.to_string())),
    }
}
