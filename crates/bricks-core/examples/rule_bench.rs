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

/// A plain memoised search of the positions (x,y) with x below `width`.
struct Memo {
    width: usize,
    nimbers: Vec<u32>,
    reached_from: Vec<usize>,
}

impl Memo {
    fn nimber<Options: Iterator<Item = [usize; 2]>>(
        &mut self,
        [x, y]: [usize; 2],
        options: &impl Fn(usize, usize) -> Options,
    ) -> u32 {
        let cell = y * self.width + x;
        while self.nimbers[cell] == u32::MAX {
            let mut is_whole = true;
            options(x, y).for_each(|[x, y]| match self.nimbers[y * self.width + x] {
                u32::MAX => (_, is_whole) = (self.nimber([x, y], options), false),
                nimber => self.reached_from[nimber as usize] = cell,
            });
            // Solving an option uses the marks, which must then be made again.
            if is_whole {
                self.nimbers[cell] =
                    self.reached_from.iter().take_while(|&&from| from == cell).count() as u32;
            }
        }
        self.nimbers[cell]
    }
}

/// The nimbers of a square, row by row, for a rule whose second number stays below twice its side.
fn plain_grid<Options: Iterator<Item = [usize; 2]>>(
    side: usize,
    options: impl Fn(usize, usize) -> Options,
) -> Vec<u32> {
    let side = black_box(side);
    // An odd width keeps a column from falling on one set of the cache.
    let width = side | 1;
    let mut memo = Memo {
        width,
        nimbers: vec![u32::MAX; 2 * side * width],
        reached_from: vec![usize::MAX; 3 * side],
    };
    (0..side * side).map(|cell| memo.nimber([cell % side, cell / side], &options)).collect()
}

fn compare(rounds: usize, game: &str, baseline: impl Fn() -> Vec<u32>) {
    let (mut slow, mut ours, mut heaps) = (f64::MAX, f64::MAX, 0);
    for _ in 0..rounds {
        let started = Instant::now();
        let expected = baseline();
        slow = slow.min(started.elapsed().as_secs_f64());
        heaps = expected.len();
        let started = Instant::now();
        let nimbers = match game.contains("->") {
            true => bricks_core::grid(game, heaps.isqrt()).map(|grid| grid.nimbers),
            false => bricks_core::values(game, heaps),
        };
        let nimbers = nimbers.expect("a valid game");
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
        "the best of each, with equal nimbers", "values", "plain loop", "Bricks"
    );
    compare(rounds, "{(x,y) -> (x-k,y); (x,y-k); (x-k,y-k)}", || {
        plain_grid(512, |x, y| {
            let straight =
                (1..x + 1).map(move |k| [x - k, y]).chain((1..y + 1).map(move |k| [x, y - k]));
            straight.chain((1..x.min(y) + 1).map(move |k| [x - k, y - k]))
        })
    });
    compare(rounds, "{(n,m) -> (n-k,2k) where k <= m}", || {
        plain_grid(1_000, |n, m| (1..n.min(m) + 1).map(move |k| [n - k, 2 * k]))
    });
    compare(rounds, "{k where k divides n and k < n}", || {
        // The small divisors give the large ones.
        let pair = |n: usize, k: usize| [k, n / k].into_iter().filter(move |&k| k < n);
        plain(black_box(1_000_001), |n| {
            (1..n.isqrt() + 1).filter(move |&k| n.is_multiple_of(k)).flat_map(move |k| pair(n, k))
        })
    });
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
