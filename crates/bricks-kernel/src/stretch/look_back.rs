//! Brent's method sees a period some time after it has come. This settles whether it has.

use super::tape::NOTHING;
use super::{Method, StretchSolver, cycle_between};
use crate::Cycle;

impl StretchSolver {
    /// The cycle, if it has been proved by now.
    pub(crate) fn proved(&self) -> Option<Cycle<u128>> {
        self.cycle
    }

    /// Seeks the window before the last stretch among all earlier ones, and proves the cycle if it
    /// is there. It is `true` if it is not: then preperiod + period + largest move is past that stretch's start.
    ///
    /// It tells nothing where a move is near, since equal windows may then be cut differently.
    pub(crate) fn has_never_repeated(&mut self) -> bool {
        let (Method::Far(_), [below, earlier @ .., before, last]) =
            (&self.search, &self.tape.entries[..])
        else {
            return false;
        };
        // No run is longer than the window, and equal windows end in equal runs.
        let (window, length) = (-below.start, last.start - before.start);
        let pairs = earlier.iter().zip(self.tape.entries.iter().skip(2));
        let repeat = pairs
            .filter(|(run, next)| next.start - run.start == length && next.block == last.block)
            .find_map(|(_, next)| cycle_between(&self.tape, next.start, last.start, window).0);
        self.cycle = self.cycle.or(repeat.map(|repeat| self.least(repeat, NOTHING)));
        self.cycle.is_none()
    }
}
