//! Times rules against plain mex loops that have the same rule written in Rust, with one thread.

use std::hint::black_box;
use std::time::Instant;

const PRIME_HEAPS: usize = 200_000;
const RULE_HEAPS: usize = 20_000;

/// The nimbers, where `moves` lists what may be taken from a heap.
fn plain<Moves: Iterator<Item = usize>>(heaps: usize, moves: impl Fn(usize) -> Moves) -> Vec<u32> {
    let (mut nimbers, mut reached_from) = (vec![0u32; heaps], vec![usize::MAX; heaps + 1]);
    for heap in 0..heaps {
        moves(heap).for_each(|take| reached_from[nimbers[heap - take] as usize] = heap);
        nimbers[heap] = reached_from.iter().take_while(|&&from| from == heap).count() as u32;
    }
    nimbers
}

/// The same, where each k up to the heap n is put to a condition.
fn plain_rule(is_move: impl Fn(usize, usize) -> bool + Copy) -> Vec<u32> {
    plain(black_box(RULE_HEAPS), |n| (1..n + 1).filter(move |&k| is_move(k, n)))
}

fn compare(rounds: usize, game: &str, baseline: impl Fn() -> Vec<u32>) {
    let (mut slow, mut ours, mut heaps) = (f64::MAX, f64::MAX, 0);
    for _ in 0..rounds {
        let started = Instant::now();
        let expected = baseline();
        slow = slow.min(started.elapsed().as_secs_f64());
        heaps = expected.len();
        let started = Instant::now();
        let nimbers = bricks_core::values(game, heaps).expect("a valid game");
        ours = ours.min(started.elapsed().as_secs_f64());
        assert!(nimbers == expected, "the nimbers of {game} differ");
    }
    let ratio = match ours / slow {
        ratio @ 1.0.. => format!("{ratio:.1}× its time"),
        ratio => format!("{:.1}× as fast", 1.0 / ratio),
    };
    println!("  {game:<48}{heaps:>8}{slow:>9.3} s{ours:>9.3} s   {ratio}");
}

fn main() {
    let rounds = std::env::args().nth(1).and_then(|rounds| rounds.parse().ok()).unwrap_or(3);
    let has_factor = |n: usize| (2..=n.isqrt()).any(|factor| n.is_multiple_of(factor));
    let is_prime = Vec::from_iter((0..PRIME_HEAPS).map(|n| n > 1 && !has_factor(n)));
    let primes = Vec::from_iter((0..PRIME_HEAPS).filter(|&n| is_prime[n]));
    println!(
        "  {:<48}{:>8}{:>11}{:>11}",
        "the best of each, with equal nimbers", "heaps", "plain loop", "Bricks"
    );
    compare(rounds, "primes", || {
        plain(PRIME_HEAPS, |n| primes[..primes.partition_point(|&p| p <= n)].iter().copied())
    });
    compare(rounds, "{k where k <= n/2}", || plain_rule(|k, n| 2 * k <= n));
    compare(rounds, "{k where k*k <= n}", || plain_rule(|k, n| k * k <= n));
    compare(rounds, "{k where k divides n}", || plain_rule(|k, n| n.is_multiple_of(k)));
    compare(rounds, "{k where (n + k) mod 3 != 0}", || plain_rule(|k, n| (n + k) % 3 != 0));
    compare(rounds, "{k where k = 1 or (prime(k) and k divides n)}", || {
        plain_rule(|k, n| k == 1 || (is_prime[k] && n.is_multiple_of(k)))
    });
}
