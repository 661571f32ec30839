use std::task::Poll;

/// An allowance of work, in units of roughly one processor cycle.
///
/// Long work takes a `&mut Fuel` and returns [`Poll::Pending`] when it runs dry. Calling again
/// with the same arguments and new fuel resumes it. How the work is sliced never changes a result.
#[derive(Debug)]
pub struct Fuel(u64);

impl Fuel {
    /// An allowance of `units`.
    pub fn new(units: u64) -> Self {
        Self(units)
    }

    /// Runs resumable work to its end.
    pub fn finish<T>(mut work: impl FnMut(&mut Fuel) -> Poll<T>) -> T {
        loop {
            if let Poll::Ready(result) = work(&mut Fuel(u64::MAX)) {
                return result;
            }
        }
    }

    /// Ready while any fuel is left.
    #[doc(hidden)]
    #[inline]
    pub fn check(&self) -> Poll<()> {
        if self.0 == 0 { Poll::Pending } else { Poll::Ready(()) }
    }

    /// Pays for work that is already done.
    #[doc(hidden)]
    #[inline]
    pub fn charge(&mut self, units: u64) {
        self.0 = self.0.saturating_sub(units);
    }

    /// Pays for a piece of work. Any fuel at all buys it, so that every call makes progress.
    #[doc(hidden)]
    #[inline]
    pub fn spend(&mut self, units: u64) -> Poll<()> {
        self.check().map(|()| self.charge(units))
    }

    /// Pays for as many of `wanted` pieces as the fuel covers, and at least one.
    #[doc(hidden)]
    #[inline]
    pub fn spend_on(&mut self, wanted: usize, cost: u64) -> Poll<usize> {
        let all = (wanted as u64).saturating_mul(cost);
        let pieces = if all <= self.0 { wanted } else { (self.0 / cost).max(1) as usize };
        self.spend(pieces as u64 * cost).map(|()| pieces)
    }
}
