//! The set that a condition is put to, with the nimbers that it asks for.
//!
//! A claim about single nimbers may state what the fast kernels rest on, such as Ferguson's pairing.
//! So these nimbers come from the definition alone.

use super::arithmetic::{Checked, Fault};
use crate::games::all_but::AllBut;
use crate::games::rules::Rules;
use crate::subtraction::Budget;
use crate::subtraction::solver::Depth;
use crate::subtraction::solver::search::Search;
use crate::{Fuel, limits};

/// The most steps that a condition may take for one set.
pub(crate) const MOST_STEPS: u64 = 1 << 24;
/// How many sets have their nimbers kept.
const MOST_TABLES: usize = 8;
/// From this heap on, a period is cheaper than every nimber on the way.
const FAR_HEAP: u64 = 1 << 14;

pub(crate) struct Subject<'a> {
    pub moves: &'a [u32],
    /// Whether those are the moves that its game leaves out.
    pub is_all_but: bool,
    all_but: Option<Box<AllBut>>,
    /// How many steps have been taken.
    pub steps: u64,
    /// Room for the moves of another set.
    pub other: Vec<u32>,
    tables: Vec<Table>,
}

struct Table {
    moves: Vec<u32>,
    nimbers: Vec<u32>,
    /// For each nimber, one more than the last heap that had a move to it.
    reached: Vec<usize>,
    /// A preperiod and a period that two equal windows of `nimbers` prove.
    cycle: Option<(u64, u64)>,
    has_sought_cycle: bool,
}

impl<'a> Subject<'a> {
    pub fn new(moves: &'a [u32]) -> Self {
        Self {
            moves,
            is_all_but: false,
            all_but: None,
            steps: 0,
            other: Vec::new(),
            tables: Vec::new(),
        }
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Checked<()> {
        spend(&mut self.steps, steps)
    }

    /// Adds the moves from `first` to `last` to those of another set.
    pub fn add_run(&mut self, moves: &mut Vec<u32>, first: i64, last: i64) -> Checked<()> {
        if first < 1 || last < first || last > limits::MOVE.into() {
            return Err(Fault::NotMoves);
        }
        self.spend(last.abs_diff(first))?;
        moves.extend(first as u32..=last as u32);
        Ok(())
    }

    /// The nimber of a heap in its own game.
    pub fn own_nimber(&mut self, heap: i64) -> Checked<i64> {
        if !self.is_all_but {
            return self.nimber(heap, self.moves).map(i64::from);
        }
        let heap = u64::try_from(heap).map_err(|_| Fault::NegativeHeap)?;
        let cost = self.moves.len() as u64;
        let start = || AllBut::within(self.moves, Budget::Heaps(MOST_STEPS / cost)).into();
        let game = self.all_but.get_or_insert_with(start);
        let before = game.searched();
        Fuel::finish(|fuel| game.reach(heap.try_into().unwrap_or(usize::MAX), fuel));
        spend(&mut self.steps, (game.searched() - before) * cost)?;
        game.nimber(heap).map(|nimber| nimber as i64).ok_or(Fault::TooManySteps)
    }

    /// The nimber of a heap under any moves, in any order.
    pub fn nimber(&mut self, heap: i64, moves: &[u32]) -> Checked<u32> {
        let heap = u64::try_from(heap).map_err(|_| Fault::NegativeHeap)?;
        self.spend(moves.len() as u64 / 16)?;
        let known = self.tables.iter().position(|table| table.moves == moves);
        if known.is_none() {
            self.tables.truncate(MOST_TABLES - 1);
            self.tables.insert(0, Table::new(moves));
        }
        self.tables[known.unwrap_or(0)].nimber(heap, &mut self.steps)
    }
}

#[inline]
fn spend(taken: &mut u64, steps: u64) -> Checked<()> {
    *taken = taken.saturating_add(steps);
    if *taken > MOST_STEPS { Err(Fault::TooManySteps) } else { Ok(()) }
}

impl Table {
    fn new(moves: &[u32]) -> Self {
        let reached = vec![0; moves.len() + 1];
        let (nimbers, cycle) = (Vec::new(), None);
        Self { moves: moves.to_vec(), nimbers, reached, cycle, has_sought_cycle: false }
    }

    fn nimber(&mut self, mut heap: u64, steps: &mut u64) -> Checked<u32> {
        if heap >= FAR_HEAP && !std::mem::replace(&mut self.has_sought_cycle, true) {
            self.cycle = self.prove_cycle(steps)?;
        }
        if let Some((preperiod, period)) = self.cycle.filter(|&(preperiod, _)| heap > preperiod) {
            heap = preperiod + (heap - preperiod) % period;
        }
        self.extend_to(heap + 1, steps)?;
        Ok(self.nimbers[heap as usize])
    }

    fn extend_to(&mut self, end: u64, steps: &mut u64) -> Checked<()> {
        let missing = end.saturating_sub(self.nimbers.len() as u64);
        spend(steps, missing.saturating_mul(self.moves.len().div_ceil(4) as u64))?;
        for heap in self.nimbers.len()..end as usize {
            for option in self.moves.iter().filter_map(|&take| heap.checked_sub(take as usize)) {
                self.reached[self.nimbers[option] as usize] = heap + 1;
            }
            self.nimbers.push(self.reached.iter().take_while(|&&by| by > heap).count() as u32);
        }
        Ok(())
    }

    /// The kernels say where to look, and the plain nimbers decide.
    fn prove_cycle(&mut self, steps: &mut u64) -> Checked<Option<(u64, u64)>> {
        let mut moves = self.moves.clone();
        moves.sort_unstable();
        moves.dedup();
        let affordable = MOST_STEPS / 4 / moves.len().div_ceil(4) as u64;
        let mut search = Search::new(&moves, Depth::Nimbers);
        let found = Fuel::finish(|fuel| search.advance(affordable, fuel));
        spend(steps, search.searched() / 8)?;
        let Some(cycle) = found else { return Ok(None) };
        let window = moves[moves.len() - 1] as usize;
        self.extend_to(cycle.end() + window as u64, steps)?;
        let from = |start: u64| &self.nimbers[start as usize..][..window];
        let repeats = from(cycle.preperiod()) == from(cycle.end());
        Ok(repeats.then_some((cycle.preperiod(), cycle.period())))
    }
}
