//! The nimbers that a claim asks for, as in `g(n)`.
//!
//! A claim about single nimbers may state what the fast kernels rest on, such as Ferguson's pairing.
//! So these nimbers come from the definition alone.

use bricks_games::ruleset::{HeapGame, SetKind};
use bricks_kernel::Fuel;
use bricks_kernel::subtraction::solver::Depth;
use bricks_kernel::subtraction::solver::search::PeriodSearch;
use bricks_syntax::expression::arithmetic::{Checked, Fault};
use bricks_syntax::expression::evaluation::{MOST_STEPS, Nimbers, Steps};

/// How many sets have their nimbers kept.
const MOST_TABLES: usize = 8;
/// From this heap on, a period is cheaper than every nimber on the way.
const FAR_HEAP: u64 = 1 << 14;

pub(super) struct PlainNimbers<'a> {
    kind: &'static SetKind,
    moves: &'a [u32],
    /// The game in hand, if it is no subtraction game.
    game: Option<Box<dyn HeapGame>>,
    tables: Vec<PlainTable>,
}

struct PlainTable {
    moves: Vec<u32>,
    nimbers: Vec<u32>,
    /// For each nimber, one more than the last heap that had a move to it.
    reached: Vec<usize>,
    /// A preperiod and a period that two equal windows of `nimbers` prove.
    cycle: Option<(u64, u64)>,
    has_sought_cycle: bool,
}

impl<'a> PlainNimbers<'a> {
    pub fn new(kind: &'static SetKind, moves: &'a [u32]) -> Self {
        Self { kind, moves, game: None, tables: Vec::new() }
    }
}

impl Nimbers for PlainNimbers<'_> {
    fn own(&mut self, heap: u64, steps: &mut Steps) -> Checked<i64> {
        if self.kind.is_subtraction() {
            return self.under(self.moves, heap, steps);
        }
        let (cost, heap) = (self.moves.len() as u64, [heap.into()]);
        let game = self.game.get_or_insert_with(|| (self.kind.start)(self.moves));
        game.set_max_heaps(MOST_STEPS / cost);
        let before = game.progress().searched;
        Fuel::finish(|fuel| game.prepare(&heap, fuel));
        steps.spend((game.progress().searched - before) * cost)?;
        game.value(&heap)
            .nimber()
            .and_then(|nimber| nimber.try_into().ok())
            .ok_or(Fault::TooManySteps)
    }

    fn under(&mut self, moves: &[u32], heap: u64, steps: &mut Steps) -> Checked<i64> {
        steps.spend(moves.len() as u64 / 16)?;
        let known = self.tables.iter().position(|table| table.moves == moves);
        if known.is_none() {
            self.tables.truncate(MOST_TABLES - 1);
            self.tables.insert(0, PlainTable::new(moves));
        }
        self.tables[known.unwrap_or(0)].nimber(heap, steps).map(i64::from)
    }
}

impl PlainTable {
    fn new(moves: &[u32]) -> Self {
        let reached = vec![0; moves.len() + 1];
        let (nimbers, cycle) = (Vec::new(), None);
        Self { moves: moves.to_vec(), nimbers, reached, cycle, has_sought_cycle: false }
    }

    fn nimber(&mut self, mut heap: u64, steps: &mut Steps) -> Checked<u32> {
        if heap >= FAR_HEAP && !std::mem::replace(&mut self.has_sought_cycle, true) {
            self.cycle = self.prove_cycle(steps)?;
        }
        if let Some((preperiod, period)) = self.cycle.filter(|&(preperiod, _)| heap > preperiod) {
            heap = preperiod + (heap - preperiod) % period;
        }
        self.extend_to(heap + 1, steps)?;
        Ok(self.nimbers[heap as usize])
    }

    fn extend_to(&mut self, end: u64, steps: &mut Steps) -> Checked<()> {
        let missing = end.saturating_sub(self.nimbers.len() as u64);
        steps.spend(missing.saturating_mul(self.moves.len().div_ceil(4) as u64))?;
        for heap in self.nimbers.len()..end as usize {
            for option in self.moves.iter().filter_map(|&take| heap.checked_sub(take as usize)) {
                self.reached[self.nimbers[option] as usize] = heap + 1;
            }
            self.nimbers.push(self.reached.iter().take_while(|&&by| by > heap).count() as u32);
        }
        Ok(())
    }

    /// The kernels say where to look, and the plain nimbers decide.
    fn prove_cycle(&mut self, steps: &mut Steps) -> Checked<Option<(u64, u64)>> {
        let mut moves = self.moves.clone();
        moves.sort_unstable();
        moves.dedup();
        let affordable = MOST_STEPS / 4 / moves.len().div_ceil(4) as u64;
        let mut search = PeriodSearch::new(&moves, Depth::Nimbers);
        let found = Fuel::finish(|fuel| search.advance(affordable, fuel));
        steps.spend(search.searched() / 8)?;
        let Some(cycle) = found else { return Ok(None) };
        let window = moves[moves.len() - 1] as usize;
        self.extend_to(cycle.end() + window as u64, steps)?;
        let from = |start: u64| &self.nimbers[start as usize..][..window];
        let repeats = from(cycle.preperiod()) == from(cycle.end());
        Ok(repeats.then_some((cycle.preperiod(), cycle.period())))
    }
}
