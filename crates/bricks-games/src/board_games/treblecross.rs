//! Treblecross. A strip is the runs of empty cells between its X's. An X within two cells of
//! another hands over the game, so until one is made the runs are heaps of their safe cells.

use std::slice;
use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use num_bigint::BigUint;

use crate::Outcome;
use crate::heap_games::splitting;
use crate::ruleset::naming::{MoveName, Picture, abridged};
use crate::ruleset::{
    Facts, HeapGame, OptionSearch, Options, Progress, Ruleset, Sizes, SuddenWin, Value, upwards,
};

/// The game on a run of safe cells.
pub(crate) fn on_heaps() -> Box<dyn HeapGame> {
    splitting::octal(&[0, 1, 1, 3, 3, 7])
}

pub(crate) struct Treblecross(Box<dyn HeapGame>);

impl Treblecross {
    pub fn new() -> Self {
        Self(on_heaps())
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

/// The runs, but for those that mirror an earlier one.
fn unmirrored_runs(strip: &[BigUint]) -> usize {
    if strip.iter().eq(strip.iter().rev()) { strip.len().div_ceil(2) } else { strip.len() }
}

/// The first run that a move changes, which is the one that it marks.
fn changed_run(from: &[BigUint], to: &[BigUint]) -> Option<usize> {
    from.iter().zip(to).position(|(before, after)| before != after)
}

impl Ruleset for Treblecross {
    fn options<'a>(&'a self, strip: &'a [BigUint]) -> Options<'a> {
        Box::new((0..strip.len()).flat_map(move |run| {
            upwards(BigUint::ZERO, 1, strip[run].clone()).map(move |cell| marked(strip, run, cell))
        }))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        changed_run(from, to)
            .is_some_and(|run| to[run] < from[run] && marked(from, run, to[run].clone()) == to)
    }

    fn prepare(&mut self, strip: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let longest = (0..strip.len()).map(|run| safe_cells(strip, run)).max();
        self.0.prepare(&[longest.unwrap_or_default()], fuel)
    }

    fn value(&self, strip: &[BigUint]) -> Value {
        let start = if decides(strip).is_some() { Value::Unknown } else { Value::ZERO };
        self.terms(strip).iter().fold(start, |sum, term| sum.plus(term))
    }

    fn terms(&self, strip: &[BigUint]) -> Vec<Value> {
        (0..strip.len()).map(|run| self.0.value(&[safe_cells(strip, run)])).collect()
    }

    /// Each run is a stage.
    fn search_options(
        &self,
        strip: &[BigUint],
        nimber: &BigUint,
        most: usize,
        OptionSearch { found, stage }: &mut OptionSearch,
        fuel: &mut Fuel,
    ) -> Poll<()> {
        let change = self.value(strip).plus(&Value::Nimber(nimber.clone()));
        for run in *stage..unmirrored_runs(strip) {
            let (safe, (start, end)) = (safe_cells(strip, run), margins(strip, run));
            let scanned = u64::try_from(&safe).unwrap_or(u64::MAX).min(self.0.progress().searched);
            ready!(fuel.spend(500 + scanned));
            *stage += 1;
            let heap = slice::from_ref(&safe);
            let Value::Nimber(wanted) = change.plus(&self.0.value(heap)) else { continue };
            let larger = self.0.options_to(heap, &wanted).filter_map(|mut heaps| heaps.pop());
            let cells = larger.flat_map(|larger| cells_leaving(&safe, larger)).flat_map(|cell| {
                let mirror =
                    Some(&safe - &cell - 1u64).filter(|mirror| start != end && *mirror != cell);
                [Some(cell), mirror].into_iter().flatten()
            });
            found.extend(
                cells.take(most - found.len()).map(|cell| marked(strip, run, cell + start)),
            );
            if found.len() == most {
                break;
            }
        }
        Poll::Ready(())
    }

    fn facts(&self) -> Facts<'_> {
        let sudden_win = Some(&SuddenWin { name: "Three in a row", decides, finishes });
        Facts { picture: Picture::Strip, name_move, sudden_win, ..Facts::PLAIN }
    }

    fn progress(&self) -> Progress<'_> {
        self.0.progress()
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.0.set_max_heaps(max_heaps);
    }
}

fn is_middle(strip: &[BigUint], run: usize) -> bool {
    2 * run + 1 == strip.len() && strip.iter().eq(strip.iter().rev())
}

fn decides(strip: &[BigUint]) -> Option<Outcome> {
    if (1..strip.len()).any(|run| is_gap(strip, run - 1, 0) && is_gap(strip, run, 0)) {
        return Some(Outcome::P);
    }
    (0..strip.len()).any(|run| is_gap(strip, run, 0) || is_gap(strip, run, 1)).then_some(Outcome::N)
}

fn finishes(strip: &[BigUint]) -> Options<'_> {
    let runs = (0..unmirrored_runs(strip)).filter(|&run| strip[run] != BigUint::ZERO);
    Box::new(runs.flat_map(move |run| {
        let at_start = is_gap(strip, run, 1) || (run > 0 && is_gap(strip, run - 1, 0));
        let last = &strip[run] - 1u64;
        let at_end = is_gap(strip, run + 1, 0)
            && !(at_start && (last == BigUint::ZERO || is_middle(strip, run)));
        let cells = at_start.then_some(BigUint::ZERO).into_iter().chain(at_end.then_some(last));
        cells.map(move |cell| marked(strip, run, cell))
    }))
}

fn name_move(from: &[BigUint], to: &[BigUint]) -> MoveName {
    let runs = changed_run(from, to).map_or(0, |run| run + 1);
    let cell = abridged(&(to[..runs].iter().sum::<BigUint>() + runs));
    let name = MoveName::new("", ["mark", "marked"], format!("cell {cell}"));
    MoveName { change: name.order.clone(), ..name }
}
