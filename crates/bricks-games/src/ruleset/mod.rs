//! What a game must supply. Tables, sums, matches and opponents are written once over it.
//!
//! Every game has a [`Ruleset`]: its moves, and what they are worth. A game on one heap is also a
//! [`HeapGame`], which has a sequence of nimbers.

mod arithmetic_period;
mod behaviour;
mod facts;
mod heap_game;
pub(crate) mod law;
pub(crate) mod naming;
mod options;
mod set_kind;
mod value;

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::task::Poll;

pub use arithmetic_period::ArithmeticPeriod;
pub use behaviour::Behaviour;
pub(crate) use behaviour::unbounded;
use bricks_kernel::Fuel;
pub use facts::{Facts, Progress, SuddenWin};
pub(crate) use heap_game::one_by_one;
pub use heap_game::{HeapGame, HeapStretch, Proof};
pub use law::Law;
use num_bigint::BigUint;
pub(crate) use options::{downwards, split, splits_of, taken, upwards};
pub use set_kind::SetKind;
pub use value::Value;

/// The numbers that describe a part of a sum: a heap, the sides of a board, or the runs between X's.
/// A move that splits a heap leaves two, the smaller first.
pub type Sizes = Vec<BigUint>;

/// What moves leave. They are listed lazily, since a heap can have 10^1000 of them.
pub type Options<'a> = Box<dyn Iterator<Item = Sizes> + 'a>;

/// How far [`Ruleset::search_options`] has come.
#[derive(Default)]
pub struct OptionSearch {
    pub found: Vec<Sizes>,
    /// How many of the game's own stages are done.
    pub stage: usize,
}

/// The moves of a game. One whose nimbers follow a formula needs only the first three methods.
pub trait Ruleset: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// What each legal move leaves, each once, with those that take least first.
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a>;

    /// Whether `to` is among the options, however many there are. Neither needs `prepare`.
    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool;

    /// The value of the part last prepared, or of one of its options.
    fn value(&self, part: &[BigUint]) -> Value;

    /// Where a part is itself a sum with one term for each of its sizes, the value of each term.
    fn terms(&self, _part: &[BigUint]) -> Vec<Value> {
        Vec::new()
    }

    fn facts(&self) -> Facts<'_> {
        Facts::PLAIN
    }

    /// Works out what `value` needs for this part and its options.
    fn prepare(&mut self, _part: &[BigUint], _fuel: &mut Fuel) -> Poll<()> {
        Poll::Ready(())
    }

    /// Comes once, before the parts of a sum are prepared, for a game that minds their order.
    fn look_ahead(&mut self, _parts: &[&[BigUint]], _fuel: &mut Fuel) -> Poll<()> {
        Poll::Ready(())
    }

    fn set_max_heaps(&mut self, _max_heaps: u64) {}

    fn progress(&self) -> Progress<'_> {
        Progress::default()
    }

    /// The options with a nimber, mirror images once. A game with too many options to try them all
    /// must know better.
    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        Box::new(self.options(part).filter(move |to| self.value(to).nimber() == Some(nimber)))
    }

    /// Finds at least `most` of those, if there are so many. A game in which they are slow to find
    /// does so in stages.
    fn search_options(
        &self,
        part: &[BigUint],
        nimber: &BigUint,
        most: usize,
        search: &mut OptionSearch,
        _fuel: &mut Fuel,
    ) -> Poll<()> {
        search.found = self.options_to(part, nimber).take(most).collect();
        Poll::Ready(())
    }

    /// Whether `options`, or `options_to` with this nimber, may end before it has given them all.
    fn may_miss_options(&self, _part: &[BigUint], _nimber: Option<&BigUint>) -> bool {
        false
    }

    /// Whether the nimbers of all the options are known, and not only which of them are 0.
    fn knows_options(&self, part: &[BigUint]) -> bool {
        self.value(part).nimber().is_some()
    }
}
