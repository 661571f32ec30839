use serde::Serialize;

/// An eventually periodic set of numbers: those in `once`, and those in `recurring` plus any
/// multiple of `every`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Pattern {
    /// The members before the set starts to repeat.
    pub once: Vec<u64>,
    /// Whether `once` was cut short.
    pub more_once: bool,
    /// The members in the first repeating block.
    pub recurring: Vec<u64>,
    /// Whether `recurring` was cut short.
    pub more_recurring: bool,
    /// The length of the block.
    pub every: u64,
}

/// Builds a [`Pattern`] by asking about one number after another, and skips the rest of a list
/// that is full.
pub(super) struct PatternBuilder {
    pattern: Pattern,
    next: u64,
    repeats_from: u64,
    most: usize,
}

impl PatternBuilder {
    pub fn new(repeats_from: u64, every: u64, most: usize) -> Self {
        Self { pattern: Pattern { every, ..Pattern::default() }, next: 0, repeats_from, most }
    }

    /// The number to ask about, until the pattern is complete.
    pub fn candidate(&self) -> Option<u64> {
        (self.next < self.repeats_from + self.pattern.every).then_some(self.next)
    }

    pub fn answer(&mut self, is_member: bool) {
        let Pattern { once, more_once, recurring, more_recurring, every } = &mut self.pattern;
        let (list, more, end) = if self.next < self.repeats_from {
            (once, more_once, self.repeats_from)
        } else {
            (recurring, more_recurring, self.repeats_from + *every)
        };
        if is_member && list.len() == self.most {
            *more = true;
            self.next = end;
            return;
        }
        list.extend(is_member.then_some(self.next));
        self.next += 1;
    }

    pub fn pattern(&self) -> Pattern {
        self.pattern.clone()
    }
}
