use std::task::Poll;

use bricks_kernel::subtraction::{Answer, Batch, BatchSolver, Budget, Game};
use bricks_kernel::{Cycle, Fuel, Periodicity};
use bricks_sweep::family::{Family, Members, Shard};
use bricks_sweep::job::{Block, Goal, Job, Source, Tally, Worker};
use bricks_sweep::report::Summary;
use bricks_syntax::Set;

#[cfg(target_arch = "wasm32")]
pub use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(not(target_arch = "wasm32"))]
pub use std::prelude::v1::test;

pub fn set(text: &str) -> Set {
    text.parse().unwrap()
}

pub fn game(text: &str) -> Game {
    Game::new(set(text))
}

pub fn explorer(text: &str) -> bricks_games::game::Explorer {
    bricks_games::game::Explorer::new(text.parse().unwrap())
}

pub fn pair(cycle: Cycle) -> (u64, u64) {
    (cycle.preperiod(), cycle.period())
}

/// The (preperiod, period) of the nimbers and of the outcomes.
pub fn cycles(text: &str) -> [(u64, u64); 2] {
    let mut game = game(text);
    match Fuel::finish(|fuel| game.periodicity(fuel)) {
        Periodicity::Periodic { nimbers, outcome, .. } => [pair(nimbers), pair(outcome)],
        other => panic!("{text}: {other:?}"),
    }
}

pub fn nimbers(game: &mut Game, first: u64, count: usize) -> Vec<u32> {
    let mut nimbers = Vec::new();
    Fuel::finish(|fuel| game.nimbers(first, count, &mut nimbers, fuel)).unwrap();
    nimbers
}

/// Runs work in slices of `units`, and also says how many it took.
pub fn in_slices<T>(units: u64, mut work: impl FnMut(&mut Fuel) -> Poll<T>) -> (T, u64) {
    (1..)
        .find_map(|slices| match work(&mut Fuel::new(units)) {
            Poll::Ready(result) => Some((result, slices)),
            Poll::Pending => None,
        })
        .unwrap()
}

pub fn solve(sets: &[Set], budget: Budget) -> Vec<Answer> {
    let mut batch = Batch::default();
    sets.iter().for_each(|set| batch.push(set));
    let (mut solver, mut answers) = (BatchSolver::new(budget, true), Vec::new());
    in_slices(5_000, |fuel| solver.solve(&batch, &mut answers, fuel));
    answers
}

pub fn each_chunk(
    family: &str,
    shard: Shard,
    mut visit: impl FnMut(&Members),
) -> bricks_syntax::Result<()> {
    let (family, mut members) = (family.parse::<Family>()?, Members::default());
    family
        .chunks(shard)
        .try_for_each(|chunk| family.members(&chunk?, &mut members).map(|()| visit(&members)))
}

/// Does one shard of a family in small slices.
pub fn tally(
    family: &str,
    goal: Goal,
    claim: Option<&str>,
    budget: Budget,
    shard: Shard,
) -> bricks_syntax::Result<Tally> {
    let (family, claim): (Family, _) = (family.parse()?, claim.map(str::parse).transpose()?);
    let mut worker = Worker::new(Job::new(Source::Family(family.clone()), goal, claim, budget)?);
    let mut tally = Tally::default();
    for chunk in family.chunks(shard) {
        worker.start(Block::Chunk(chunk?.into()))?;
        in_slices(700, |fuel| worker.advance(&mut tally, fuel)).0?;
    }
    Ok(tally)
}

pub fn summary(family: &str, shard: Shard) -> Summary {
    let goal = Goal::Summary { records: true, outcomes: true, histogram: true };
    tally(family, goal, None, Budget::default(), shard).unwrap().summary
}

/// The message of a refusal, and the text that it points at.
pub fn refusal<T: std::str::FromStr<Err = bricks_syntax::Error> + std::fmt::Debug>(
    text: &str,
) -> (String, &str) {
    let error = text.parse::<T>().expect_err(text);
    (error.to_string(), &text[error.span().expect("a span")])
}
