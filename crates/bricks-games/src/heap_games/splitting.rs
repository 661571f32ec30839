//! Octal games and Grundy's game as heap games.

use std::iter;
use std::task::{Poll, ready};

use bricks_kernel::octal::{OctalBudget, OctalTable, Splits};
use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::Count;
use bricks_syntax::code::{Code, LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use num_bigint::BigUint;

use crate::ruleset::naming::Picture;
use crate::ruleset::{
    Behaviour, Facts, HeapGame, Law, Options, Progress, Proof, Ruleset, Value, one_by_one,
    splits_of, taken,
};

struct Splitting {
    code: Code,
    splits: Splits,
    table: OctalTable,
    facts: Facts<'static>,
}

fn start(digits: &[u8], splits: Splits) -> Box<dyn HeapGame> {
    let code = Code::new(digits.to_vec()).expect("the digits are those of a code");
    let has_split = code.digits().iter().any(|digit| digit & LEAVES_TWO != 0);
    let only_subtracts = |&digit: &u8| digit == 0 || digit == LEAVES_NONE | LEAVES_ONE;
    let misere_law = match code.digits() {
        [0, 7, 7] => Law::Kayles,
        digits if digits.iter().all(only_subtracts) => Law::Exchange,
        _ => Law::Search,
    };
    let picture = match splits {
        Splits::Unequal => Picture::Row,
        Splits::Any if has_split => Picture::Pins,
        Splits::Any => Picture::Wall,
    };
    let facts = Facts { splits: has_split, picture, misere_law, ..Facts::PLAIN };
    Box::new(Splitting { table: OctalTable::new(&code, splits), code, splits, facts })
}

pub(crate) fn octal(digits: &[u8]) -> Box<dyn HeapGame> {
    start(digits, Splits::Any)
}

pub(crate) fn grundy() -> Box<dyn HeapGame> {
    start(&[LEAVES_TWO], Splits::Unequal)
}

impl Splitting {
    /// The place in the table that holds a heap's nimber. Places below it hold the heaps below,
    /// until the preperiod is met.
    fn place(&self, heap: &BigUint) -> Option<usize> {
        let direct = usize::try_from(heap).ok().filter(|&heap| heap < self.table.nimbers().len());
        direct.or_else(|| {
            let cycle = self.table.cycle()?;
            let beyond = u64::try_from((heap - cycle.preperiod()) % cycle.period()).ok()?;
            Some((cycle.preperiod() + beyond) as usize)
        })
    }

    fn may_leave(&self, heaps: &[BigUint]) -> bool {
        self.splits == Splits::Any || !matches!(heaps, [one, other] if one == other)
    }

    /// The legal moves, given the splits of a total that are of interest.
    fn moves_with<'a>(
        &'a self,
        heap: &'a BigUint,
        splits: impl Fn(BigUint) -> Options<'a> + 'a,
    ) -> Options<'a> {
        let takes =
            (0u64..).zip(self.code.digits()).take_while(|(take, _)| BigUint::from(*take) <= *heap);
        let moves = takes.flat_map(move |(take, digit)| {
            let total = heap - take;
            let whole = if total == BigUint::ZERO { LEAVES_NONE } else { LEAVES_ONE };
            let unsplit = (digit & whole != 0).then(|| vec![total.clone()]);
            unsplit
                .into_iter()
                .chain((digit & LEAVES_TWO != 0).then(|| splits(total)).into_iter().flatten())
        });
        Box::new(moves.filter(|to| self.may_leave(to)))
    }

    /// The splits of `total` that XOR to `nimber`. Those that lie within the period recur with it.
    fn splits_to(&self, total: BigUint, nimber: u16) -> Options<'_> {
        let Some(mut larger) = self.place(&total) else { return Box::new(iter::empty()) };
        let (nimbers, cycle) = (self.table.nimbers(), self.table.cycle());
        let half = u64::try_from(&total / 2u64).unwrap_or(u64::MAX);
        let (start, period) =
            cycle.map_or((0, half), |cycle| (cycle.preperiod().max(1), cycle.period()));
        let wraps = total >= BigUint::from(nimbers.len());
        let found =
            (1..=half.min(start + period - u64::from(cycle.is_some()))).filter(|&smaller| {
                // A total beyond the table is over twice the preperiod, so its larger part is periodic.
                larger =
                    if wraps && larger as u64 <= start { larger + period as usize } else { larger }
                        - 1;
                nimbers[smaller as usize] ^ nimbers[larger] == nimber
            });
        let found: Vec<u64> = found.collect();
        let recurring: Vec<u64> =
            found.iter().copied().filter(|&smaller| smaller >= start).collect();
        let later = (0..recurring.len() as u64 * u64::from(u32::MAX)).map(move |index| {
            let (round, index) = (index / recurring.len() as u64, index % recurring.len() as u64);
            recurring[index as usize] + (round + 1) * period
        });
        let smaller = found.into_iter().chain(later).take_while(move |&smaller| smaller <= half);
        Box::new(smaller.map(move |smaller| vec![smaller.into(), &total - smaller]))
    }
}

impl Ruleset for Splitting {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        self.moves_with(&part[0], |total| Box::new(splits_of(total, 1)))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        let leaves = match to {
            [heap] if *heap == BigUint::ZERO => LEAVES_NONE,
            [_] => LEAVES_ONE,
            _ => LEAVES_TWO,
        };
        let digit =
            taken(from, to).and_then(|take| self.code.digits().get(usize::try_from(take).ok()?));
        digit.is_some_and(|digit| digit & leaves != 0) && self.may_leave(to)
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        self.table.reach(u64::try_from(&part[0]).unwrap_or(u64::MAX), fuel)
    }

    fn value(&self, heaps: &[BigUint]) -> Value {
        let nimbers = self.table.nimbers();
        Value::of(
            heaps.iter().try_fold(0, |sum, heap| Some(sum ^ u32::from(nimbers[self.place(heap)?]))),
        )
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        let heap = &part[0];
        let Ok(small) = u16::try_from(nimber) else { return Box::new(iter::empty()) };
        let candidates = self.moves_with(heap, move |total| self.splits_to(total, small));
        Box::new(candidates.filter(move |to| self.value(to).nimber() == Some(nimber)))
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.table.set_budget(OctalBudget::Heaps(max_heaps));
    }

    fn progress(&self) -> Progress<'_> {
        Progress {
            searched: self.table.nimbers().len() as u64,
            can_go_further: !self.table.is_full(),
            fault: None,
        }
    }

    fn facts(&self) -> Facts<'_> {
        self.facts
    }
}

impl HeapGame for Splitting {
    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        self.table.periodicity(fuel).map(Behaviour::from)
    }

    fn nimbers(
        &mut self,
        first: &BigUint,
        count: usize,
        nimbers: &mut Vec<u32>,
        fuel: &mut Fuel,
    ) -> Poll<bool> {
        let Some(first) = u64::try_from(first).ok().filter(|&first| first < 1 << 63) else {
            return one_by_one(self, first, count, nimbers, fuel);
        };
        let end = first.saturating_add(count as u64);
        ready!(self.table.reach(end.saturating_sub(1), fuel));
        for heap in first + nimbers.len() as u64..end {
            ready!(fuel.spend(10));
            let place = self.table.cycle().map_or(heap, |cycle| cycle.reduce(heap));
            match usize::try_from(place).ok().and_then(|place| self.table.nimbers().get(place)) {
                Some(&nimber) => nimbers.push(nimber.into()),
                None => return Poll::Ready(false),
            }
        }
        Poll::Ready(true)
    }

    fn proof(&self, cycle: &Cycle<Count>) -> Proof {
        let window = self.table.window(cycle.clone().map(|heaps| heaps.saturated()));
        Proof { window: Count::of(window.start)..Count::of(window.end), reason: None }
    }
}
