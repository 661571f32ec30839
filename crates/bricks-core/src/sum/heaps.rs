//! A heap as a part of a sum.

use std::task::Poll;

use num_bigint::BigUint;

use super::judge::{Judge, Options};
use crate::Fuel;
use crate::games::rules::{Remains, Rules, Worth};

pub(super) struct Heaps(pub Box<dyn Rules>);

impl Judge for Heaps {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        Box::new(self.0.moves(&part[0]).map(Remains::into_heaps))
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        self.0.prepare(&part[0], fuel)
    }

    fn worth(&self, heaps: &[BigUint]) -> Worth {
        heaps.iter().fold(Worth::ZERO, |sum, heap| sum.plus(&self.0.worth(heap)))
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint, _: usize) -> Options<'a> {
        Box::new(self.0.moves_to(&part[0], nimber).map(Remains::into_heaps))
    }

    fn knows_options(&self, part: &[BigUint]) -> bool {
        match self.worth(part) {
            // The outcomes alone can show that a heap is 0.
            zero if zero == Worth::ZERO => self
                .options(part)
                .next()
                .is_none_or(|option| self.worth(&option).nimber().is_some()),
            worth => worth.nimber().is_some(),
        }
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.0.set_max_heaps(max_heaps);
    }

    fn splits(&self) -> bool {
        self.0.splits()
    }
}
