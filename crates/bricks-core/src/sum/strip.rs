//! Treblecross. A strip is the runs of empty cells between its X's. An X within two cells of
//! another hands over the game, so until one is made the runs are heaps of their safe cells.

use std::task::Poll;

use num_bigint::BigUint;

use super::judge::{Judge, Options};
use super::position::Sizes;
use crate::games::Game;
use crate::games::rules::{Remains, Rules, Worth, upwards};
use crate::{Fuel, Outcome};

pub(super) struct Strips(Box<dyn Rules>);

impl Strips {
    pub fn new() -> Self {
        Self(Game::named("treblecross").expect("it is a heap game too").start())
    }
}

/// How many cells are unsafe at the start of a run, and at its end.
fn margins(strip: &[BigUint], run: usize) -> (u64, u64) {
    (if run == 0 { 0 } else { 2 }, if run + 1 == strip.len() { 0 } else { 2 })
}

fn safe_cells(strip: &[BigUint], run: usize) -> BigUint {
    let (start, end) = margins(strip, run);
    let unsafe_cells = BigUint::from(start + end);
    if strip[run] > unsafe_cells { &strip[run] - unsafe_cells } else { BigUint::ZERO }
}

fn marked(strip: &[BigUint], run: usize, cell: BigUint) -> Sizes {
    let after = &strip[run] - &cell - 1u64;
    [&strip[..run], &[cell, after], &strip[run + 1..]].concat()
}

/// The cells in the first half of `safe` whose X leaves `larger` safe cells after it.
fn cells_leaving(safe: &BigUint, larger: BigUint) -> impl Iterator<Item = BigUint> + use<> {
    let spoilt = &larger + 3u64;
    let first = if *safe > spoilt { safe - spoilt } else { BigUint::ZERO };
    let end = if larger == BigUint::ZERO { (safe + 1u64) / 2u64 } else { &first + 1u64 };
    upwards(first, 1, end)
}

/// Whether a run lies between two X's and has this length.
fn is_gap(strip: &[BigUint], run: usize, length: u64) -> bool {
    run > 0 && run + 1 < strip.len() && strip[run] == length.into()
}

/// Marks the cells that `cells` gives for each run, except those that mirror an earlier one.
fn marking<'a>(strip: &'a [BigUint], cells: impl Fn(usize) -> Vec<BigUint> + 'a) -> Options<'a> {
    let is_symmetric = strip.iter().eq(strip.iter().rev());
    let runs = if is_symmetric { strip.len().div_ceil(2) } else { strip.len() };
    Box::new(
        (0..runs)
            .flat_map(move |run| cells(run).into_iter().map(move |cell| marked(strip, run, cell))),
    )
}

impl Judge for Strips {
    fn options<'a>(&'a self, strip: &'a [BigUint]) -> Options<'a> {
        Box::new((0..strip.len()).flat_map(move |run| {
            upwards(BigUint::ZERO, 1, strip[run].clone()).map(move |cell| marked(strip, run, cell))
        }))
    }

    fn prepare(&mut self, strip: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let longest = (0..strip.len()).map(|run| safe_cells(strip, run)).max();
        self.0.prepare(&longest.unwrap_or_default(), fuel)
    }

    fn worth(&self, strip: &[BigUint]) -> Worth {
        let start = if self.decides(strip).is_some() { Worth::Unknown } else { Worth::ZERO };
        (0..strip.len()).fold(start, |sum, run| sum.plus(&self.0.worth(&safe_cells(strip, run))))
    }

    fn options_to<'a>(
        &'a self,
        strip: &'a [BigUint],
        nimber: &'a BigUint,
        most: usize,
    ) -> Options<'a> {
        let change = self.worth(strip).plus(&Worth::Nimber(nimber.clone()));
        marking(strip, move |run| {
            let (safe, (start, end)) = (safe_cells(strip, run), margins(strip, run));
            let Worth::Nimber(wanted) = change.plus(&self.0.worth(&safe)) else {
                return Vec::new();
            };
            let mut cells = Vec::new();
            for Remains { larger, .. } in self.0.moves_to(&safe, &wanted).take(most) {
                for cell in cells_leaving(&safe, larger) {
                    let mirror = &safe - &cell - 1u64;
                    let is_new = start != end && mirror != cell;
                    cells.push(cell + start);
                    cells.extend(is_new.then(|| mirror + start));
                }
            }
            cells
        })
    }

    fn decides(&self, strip: &[BigUint]) -> Option<Outcome> {
        if (1..strip.len()).any(|run| is_gap(strip, run - 1, 0) && is_gap(strip, run, 0)) {
            return Some(Outcome::P);
        }
        (0..strip.len())
            .any(|run| is_gap(strip, run, 0) || is_gap(strip, run, 1))
            .then_some(Outcome::N)
    }

    fn finishes<'a>(&'a self, strip: &'a [BigUint]) -> Options<'a> {
        marking(strip, move |run| {
            if strip[run] == BigUint::ZERO {
                return Vec::new();
            }
            let at_start = is_gap(strip, run, 1) || (run > 0 && is_gap(strip, run - 1, 0));
            let last = &strip[run] - 1u64;

            let at_end = is_gap(strip, run + 1, 0)
                && !(at_start && (last == BigUint::ZERO || is_middle(strip, run)));
            at_start.then_some(BigUint::ZERO).into_iter().chain(at_end.then_some(last)).collect()
        })
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.0.set_max_heaps(max_heaps);
    }
}

fn is_middle(strip: &[BigUint], run: usize) -> bool {
    2 * run + 1 == strip.len() && strip.iter().eq(strip.iter().rev())
}
