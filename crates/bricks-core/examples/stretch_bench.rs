//! Times stretches against the word-parallel kernel on seeded triples, with one thread.

use std::time::Instant;

use bricks_kernel::Fuel;
use bricks_kernel::stretch::StretchSolver;
use bricks_kernel::subtraction::{Answer, Batch, BatchSolver, Budget};
use bricks_syntax::Set;

const TRIPLES: usize = 500;
/// A budget with which stretches alone leave no more unknown than a sweep does.
const STEPS: u64 = 1 << 16;

/// Triples with the largest move in the last hundredth below `near`, and the others anywhere below it.
fn triples(near: u64) -> Vec<[u64; 3]> {
    let mut random = fastrand::Rng::with_seed(1);
    let triple = |_| {
        let c = random.u64(near - near / 100..=near);
        [random.u64(1..c), random.u64(1..c), c]
    };
    (0..TRIPLES).map(triple).collect()
}

/// The result of `work`, and its best time of so many rounds in seconds.
fn timed<T>(rounds: usize, mut work: impl FnMut() -> T) -> (T, f64) {
    let round = |_| {
        let started = Instant::now();
        (work(), started.elapsed().as_secs_f64())
    };
    (0..rounds).map(round).min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is a round")
}

fn main() {
    let arguments: Vec<u64> = std::env::args().skip(1).filter_map(|n| n.parse().ok()).collect();
    let (rounds, near) = match arguments[..] {
        [rounds, near] => (rounds as usize, near),
        [rounds] => (rounds as usize, 1_000_000),
        _ => (3, 1_000_000),
    };
    let mut batch = Batch::default();
    for moves in triples(near) {
        batch.push(&Set::new(moves.map(|take| take as u32).into()).expect("a valid set"));
    }
    let sweep = |mut solver: BatchSolver| {
        let mut answers = Vec::new();
        Fuel::finish(|fuel| solver.solve(&batch, &mut answers, fuel));
        answers
    };
    let solver = || BatchSolver::new(Budget::default(), false);
    let (by_heaps, kernel) = timed(rounds, || sweep(solver().without_stretches()));
    let (chosen, seconds) = timed(5 * rounds, || sweep(solver()));
    assert!(by_heaps == chosen, "the solvers disagree");

    let report = |name: &str, seconds: f64, unknown: usize| {
        let (each, ratio) = (1e3 * seconds / TRIPLES as f64, kernel / seconds);
        println!("  {name:<44}{each:>8.3} ms a set{ratio:>7.1}×{unknown:>5} unknown");
    };
    let unknown = chosen.iter().filter(|answer| matches!(answer, Answer::Unknown { .. })).count();
    println!("{TRIPLES} triples; the first two rows gave equal answers");
    report(&format!("word-parallel kernel, c near {near}"), kernel, unknown);
    report("a sweep, which chooses", seconds, unknown);
    for near in [near, 10u64.pow(18)] {
        let sets = triples(near);
        let is_unknown = |moves: &&[u64; 3]| {
            let mut solver = StretchSolver::new(*moves, STEPS).expect("a valid set");
            Fuel::finish(|fuel| solver.cycle(fuel)).is_none()
        };
        let (unknown, seconds) = timed(5 * rounds, || sets.iter().filter(is_unknown).count());
        report(&format!("{STEPS} steps of stretches, c near {near:e}"), seconds, unknown);
    }
}
