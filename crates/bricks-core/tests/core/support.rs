use std::task::Poll;

use bricks_core::Fuel;
use bricks_core::family::{Family, Members, Shard};
use bricks_core::subtraction::{Answer, Batch, BatchSolver, Budget, Cycle, Game, Periodicity, Set};
use bricks_core::sweep::{Extras, Summary};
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

pub fn explorer(text: &str) -> bricks_core::games::Explorer {
    bricks_core::games::Explorer::new(text.parse().unwrap())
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
) -> bricks_core::Result<()> {
    let (family, mut members) = (family.parse::<Family>()?, Members::default());
    family
        .chunks(shard)
        .try_for_each(|chunk| family.members(&chunk?, &mut members).map(|()| visit(&members)))
}

pub fn summary(family: &str, shard: Shard) -> Summary {
    let (mut solver, mut summary) = (BatchSolver::new(Budget::default(), true), Summary::default());
    let mut extras = Extras::default();
    (extras.records, extras.histogram) = (true, true);
    each_chunk(family, shard, |members| {
        let mut answers = Vec::new();
        Fuel::finish(|fuel| solver.solve(&members.batch, &mut answers, fuel));
        summary.add(members, &answers, extras);
    })
    .unwrap();
    summary
}

/// The message of a refusal, and the text that it points at.
pub fn refusal<T: std::str::FromStr<Err = bricks_core::Error> + std::fmt::Debug>(
    text: &str,
) -> (String, &str) {
    let error = text.parse::<T>().expect_err(text);
    (error.to_string(), &text[error.span().expect("a span")])
}
