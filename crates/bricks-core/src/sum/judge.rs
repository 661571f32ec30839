//! What the solver asks of the game of a part.

use std::task::Poll;

use num_bigint::BigUint;

use super::position::Sizes;
use crate::games::rules::Worth;
use crate::{Fuel, Outcome};

pub(super) type Options<'a> = Box<dyn Iterator<Item = Sizes> + 'a>;

pub(super) trait Judge {
    /// What each legal move leaves. It needs no preparing.
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a>;

    /// Works out what the other methods need for this part and its options.
    fn prepare(&mut self, _part: &[BigUint], _fuel: &mut Fuel) -> Poll<()> {
        Poll::Ready(())
    }

    /// The worth of the part last prepared, or of one of its options.
    fn worth(&self, part: &[BigUint]) -> Worth;

    /// The options with a nimber, mirror images once. The solver needs no more than `most`.
    fn options_to<'a>(
        &'a self,
        part: &'a [BigUint],
        nimber: &'a BigUint,
        most: usize,
    ) -> Options<'a>;

    /// Whether the nimbers of all the options are known, and not only which of them are 0.
    fn knows_options(&self, part: &[BigUint]) -> bool {
        self.worth(part).nimber().is_some()
    }

    /// The outcome of the whole sum, where this part decides it whatever the others are.
    fn decides(&self, _part: &[BigUint]) -> Option<Outcome> {
        None
    }

    /// The options that win the whole sum at once, mirror images once.
    fn finishes<'a>(&'a self, _part: &'a [BigUint]) -> Options<'a> {
        Box::new(std::iter::empty())
    }

    fn set_max_heaps(&mut self, _max_heaps: u64) {}

    /// Whether a move can leave two heaps.
    fn splits(&self) -> bool {
        false
    }
}
