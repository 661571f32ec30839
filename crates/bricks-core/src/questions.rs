//! The crate's front door: each question in one call, with the default budget.

use bricks_games::count::{Counter, PositionCount};
use bricks_games::game::Explorer;
use bricks_games::positions::{Grid, GridExplorer};
use bricks_games::ruleset::Behaviour;
use bricks_games::sum::{Solution, Solver};
use bricks_kernel::Fuel;
use bricks_kernel::subtraction::Budget;
use bricks_sweep::job::{Goal, Job, Source, threads};
use bricks_sweep::report::{Summary, Verdict};
use bricks_syntax::Result;

/// The least period and preperiod of a game such as `2,4,7`, `.137` or `kayles`, if a few seconds of
/// work prove them.
pub fn period(game: &str) -> Result<Behaviour> {
    let mut explorer = Explorer::new(game.parse()?);
    let behaviour = Fuel::finish(|fuel| explorer.behaviour(fuel));
    explorer.check_rule().map(|()| behaviour)
}

/// The nimbers of a game's first `count` heaps, from heap 0.
pub fn values(game: &str, count: usize) -> Result<Vec<u32>> {
    let (mut explorer, mut nimbers) = (Explorer::new(game.parse()?), Vec::new());
    explorer.check_count(count as u64)?;
    explorer.set_max_heaps(count as u64);
    Fuel::finish(|fuel| explorer.nimbers(0, count, &mut nimbers, fuel)).map(|()| nimbers)
}

/// Who wins a position such as `nim(3,4,5) + {2,4,7}(10^100)`, and by which moves.
pub fn solve(position: &str) -> Result<Solution> {
    let mut solver = Solver::new(position.parse()?);
    let solution = Fuel::finish(|fuel| solver.solve(fuel));
    solver.check_rules().map(|()| solution)
}

/// The nimbers of a rule on two numbers or more, such as `{(x,y) -> (x-k,y); (x,y-k)}` or `fibonacci nim`,
/// for every position whose numbers are below `side`.
pub fn grid(rule: &str, side: usize) -> Result<Grid> {
    let mut explorer = GridExplorer::new(rule.parse()?);
    let mut grid = explorer.start_grid(side as u64)?;
    Fuel::finish(|fuel| explorer.fill(&mut grid, fuel)).map(|()| grid)
}

/// How many of some positions, such as `{1,4}(n) for n=1..2024`, the player to move loses and wins.
pub fn count(positions: &str) -> Result<PositionCount> {
    let mut counter = Counter::new(positions.parse()?, None)?;
    Fuel::finish(|fuel| counter.count(fuel))
}

/// The totals of a family such as `{a,b,512}` or `sets with max 20`.
pub fn sweep(family: &str) -> Result<Summary> {
    sweep_on_threads(family, 1)
}

/// The same as [`sweep`](fn@sweep), shared among so many threads as the `bricks` command shares it.
pub fn sweep_on_threads(family: &str, threads: usize) -> Result<Summary> {
    let goal = Goal::Summary { records: false, outcomes: false, histogram: false };
    let job = Job::new(Source::Family(family.parse()?), goal, None, Budget::default())?;
    Ok(threads::run_family(&job, threads)?.summary)
}

/// Puts a claim such as `period = a+b` to every set of a family.
///
/// The claim is read first, so an error's span is in the family only if that alone cannot be read.
pub fn check(claim: &str, family: &str) -> Result<Verdict> {
    check_on_threads(claim, family, 1)
}

/// The same as [`check`], shared among so many threads.
pub fn check_on_threads(claim: &str, family: &str, threads: usize) -> Result<Verdict> {
    let (claim, goal) = (claim.parse()?, Goal::Verdict { listed: Verdict::LISTED });
    let job = Job::new(Source::Family(family.parse()?), goal, Some(claim), Budget::default())?;
    Ok(threads::run_family(&job, threads)?.verdict)
}
