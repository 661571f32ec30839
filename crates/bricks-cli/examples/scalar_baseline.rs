//! The yardstick for `make bench`: a careful solver that works one heap at a time.
//!
//! It shares no code with `bricks-core`, so equal sums also check that. Run it as
//! `scalar_baseline slice 512` for `{a,b,512}`, or `scalar_baseline census 24` for `sets with max 24`.
//! It prints the number of sets, the sum of their preperiods and the sum of their periods.

#[derive(Default)]
struct Tally {
    /// `1 << nimber` for each heap, after a window of zeros that stands for the moves too large.
    values: Vec<u32>,
    sets: usize,
    preperiods: usize,
    periods: usize,
}

impl Tally {
    /// Doubles the sequence until its last window has been seen before. The moves increase.
    #[inline(always)]
    fn add(&mut self, moves: &[usize]) {
        let window = moves[moves.len() - 1];
        let (mut known, mut heaps) = (0, 4 * window);
        loop {
            if self.values.len() < window + heaps {
                self.values.resize(window + heaps, 0);
            }
            extend(&mut self.values[..window + heaps], window + known, moves);
            if let Some((preperiod, period)) = cycle(&self.values[window..window + heaps], window) {
                self.sets += 1;
                self.preperiods += preperiod;
                self.periods += period;
                return;
            }
            (known, heaps) = (heaps, 2 * heaps);
        }
    }
}

#[inline(always)]
#[allow(unsafe_code)]
fn extend(values: &mut [u32], from: usize, moves: &[usize]) {
    assert!(moves.iter().all(|&take| take <= from));
    for place in from..values.len() {
        // SAFETY: no move exceeds `from`, so each option lies between 0 and `place`.
        let reached = moves
            .iter()
            .fold(0, |reached, take| reached | unsafe { *values.get_unchecked(place - take) });
        values[place] = !reached & (reached + 1);
    }
}

fn cycle(values: &[u32], window: usize) -> Option<(usize, usize)> {
    let last = &values[values.len() - window..];
    let (head, tail) = (last[0], last[window - 1]);
    let is_last = |other: &[u32]| other[0] == head && other[window - 1] == tail && other == last;
    let start = values[..values.len() - 1].windows(window).rposition(is_last)?;
    let period = values.len() - window - start;
    let difference = values[..start].iter().zip(&values[period..]).rposition(|(a, b)| a != b);
    Some((difference.map_or(0, |heap| heap + 1), period))
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut tally = Tally::default();
    match (
        arguments.first().map(String::as_str),
        arguments.get(1).and_then(|text| text.parse().ok()),
    ) {
        (Some("slice"), Some(largest)) => {
            for b in 2..largest {
                (1..b).for_each(|a| tally.add(&[a, b, largest]));
            }
        }
        (Some("census"), Some(largest @ 1..=30)) => {
            let mut moves = [0; 32];
            for mut mask in 1u32 << (largest - 1)..1 << largest {
                let moves = &mut moves[..mask.count_ones() as usize];
                for take in moves.iter_mut() {
                    *take = mask.trailing_zeros() as usize + 1;
                    mask &= mask - 1;
                }
                tally.add(moves);
            }
        }
        _ => {
            eprintln!("usage: scalar_baseline slice LARGEST | census LARGEST");
            std::process::exit(2);
        }
    }
    println!("{} {} {}", tally.sets, tally.preperiods, tally.periods);
}
