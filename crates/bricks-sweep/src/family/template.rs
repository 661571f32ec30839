//! Families given as moves in terms of variables, with a range for each variable.

use std::ops::RangeInclusive;

use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::{Fault, Fraction};
use bricks_syntax::expression::scope::{Scope, Slot};
use bricks_syntax::ranges::Variable;
use bricks_syntax::set::{move_too_large, too_many_moves};
use bricks_syntax::{Error, ErrorKind, Result, limits};

/// One move, or a range of them.
#[derive(Clone, Debug)]
pub struct Item {
    pub first: Expression,
    pub last: Option<Expression>,
    /// The step of a range that does not count in ones, as in `1, 3, ..., 2n+1`.
    pub step: Option<Expression>,
}

#[derive(Clone, Debug)]
pub(crate) struct Template {
    items: Vec<Item>,
    /// Outermost first. The bounds of each read only those before it.
    pub(super) loops: Vec<Variable>,
    /// The variables in the order in which the moves mention them.
    pub(super) written: Vec<Slot>,
}

impl Template {
    pub fn new(items: Vec<Item>, loops: Vec<Variable>, written: &[Slot]) -> Result<Self> {
        let unmentioned =
            loops.iter().map(|variable| variable.slot).filter(|slot| !written.contains(slot));
        let written = written.iter().copied().chain(unmentioned).collect();
        let template = Self { items, loops, written };
        template.try_last_member()?;
        Ok(template)
    }

    /// The last member is usually the largest, and a sweep should not run for an hour to refuse it.
    fn try_last_member(&self) -> Result<()> {
        let mut scope = Scope::default();
        for (level, variable) in self.loops.iter().enumerate() {
            let range = self.range(level, &scope)?;
            if range.is_empty() {
                return Ok(());
            }
            scope[variable.slot] = *range.end();
        }
        match self.moves(&scope, &mut Vec::new()) {
            Err(error) if error.kind() == ErrorKind::Limit => Err(error),
            _ => Ok(()),
        }
    }

    /// Whether a member may have very many moves.
    pub(super) fn is_bulky(&self) -> bool {
        self.items.len() > 64 || self.items.iter().any(|item| item.last.is_some())
    }

    /// Whether it is plain to see that exchanging the values of two variables changes no member.
    pub(super) fn is_symmetric(&self, pair: [Slot; 2]) -> bool {
        let has_mirror = |item: &Item| {
            let mirrors =
                |other: &Item| other.last.is_none() && item.first.mirrors(&other.first, pair);
            let parts = [Some(&item.first), item.last.as_ref(), item.step.as_ref()];
            parts.into_iter().flatten().all(|part| part.mirrors(part, pair))
                || (item.last.is_none() && self.items.iter().any(mirrors))
        };
        let is_free = |bound: &Expression| pair.iter().all(|&slot| !bound.reads(slot));
        let range = |slot| self.loops.iter().find(|variable| variable.slot == slot);
        let (Some(one), Some(other)) = (range(pair[0]), range(pair[1])) else { return false };
        self.items.len() <= 64
            && self.items.iter().all(has_mirror)
            && self.loops.iter().all(|variable| is_free(&variable.first) && is_free(&variable.last))
            && one.first.mirrors(&other.first, pair)
            && one.last.mirrors(&other.last, pair)
    }

    /// The values of the variable at `level`, given those before it.
    #[inline]
    pub(super) fn range(&self, level: usize, scope: &Scope) -> Result<RangeInclusive<i64>> {
        let Variable { slot, first, last } = &self.loops[level];
        let bounds =
            first.value(scope).and_then(|first| Ok((first.ceiling(), last.value(scope)?.floor())));
        let (first, last) = bounds.map_err(|fault| self.fault(fault, scope, level))?;
        if first.unsigned_abs().max(last.unsigned_abs()) > limits::FAMILY_MEMBERS {
            return Err(Error::limit(format!(
                "The range of {} is too large: the limit is 2^48.",
                slot.letter()
            )));
        }
        Ok(first..=last)
    }

    /// Writes a member's moves, in order and each once. It is `false` for one that is skipped,
    /// because it has no moves, a move that is below 1 or not whole, or steps that miss their end.
    #[inline]
    pub(super) fn moves(&self, scope: &Scope, moves: &mut Vec<u32>) -> Result<bool> {
        moves.clear();
        let value = |expression: &Expression| {
            expression.value(scope).map_err(|fault| self.fault(fault, scope, self.loops.len()))
        };
        for Item { first, last, step } in &self.items {
            let (first, last, step) = match (last, step) {
                (None, _) => value(first)?.whole().map_or((0, 0, 1), |take| (take, take, 1)),
                (Some(last), None) => (value(first)?.ceiling(), value(last)?.floor(), 1),
                (Some(last), Some(step)) => {
                    stepped(value(first)?, value(last)?, value(step)?).unwrap_or((0, 0, 1))
                }
            };
            if first > last {
                continue;
            } else if first < 1 {
                return Ok(false);
            } else if last > limits::MOVE.into() {
                return Err(self.place(move_too_large(), scope, self.loops.len()));
            }
            if first == last {
                moves.push(first as u32);
            } else {
                let run = (first as u32..last as u32 + 1).step_by(step);
                moves.extend(run.take(limits::MOVES_IN_SET + 1));
            }
            if moves.len() > limits::MOVES_IN_SET && merge(moves) > limits::MOVES_IN_SET {
                return Err(self.place(too_many_moves(), scope, self.loops.len()));
            }
        }
        Ok(merge(moves) > 0)
    }

    #[cold]
    pub(super) fn fault(&self, fault: Fault, scope: &Scope, levels: usize) -> Error {
        self.place(
            Error::new(ErrorKind::Arithmetic, format!("{}.", fault.description())),
            scope,
            levels,
        )
    }

    /// Adds the values of the first `levels` variables to a message.
    #[cold]
    fn place(&self, error: Error, scope: &Scope, levels: usize) -> Error {
        let is_set =
            |slot: &&Slot| self.loops[..levels].iter().any(|variable| variable.slot == **slot);
        let values: Vec<String> = self
            .written
            .iter()
            .filter(is_set)
            .map(|&slot| format!("{}={}", slot.letter(), scope[slot]))
            .collect();
        if values.is_empty() {
            error
        } else {
            Error::new(error.kind(), format!("{error} It arose at {}.", values.join(", ")))
        }
    }
}

/// The least move, the greatest and the step of a run, if whole steps lead from `first` to `last`.
fn stepped(first: Fraction, last: Fraction, step: Fraction) -> Option<(i64, i64, usize)> {
    let (first, last, step) = (first.whole().ok()?, last.whole().ok()?, step.whole().ok()?);
    let (least, greatest) = if step > 0 { (first, last) } else { (last, first) };
    let size = usize::try_from(step.unsigned_abs()).unwrap_or(usize::MAX);
    (last.checked_sub(first)?.checked_rem(step)? == 0).then_some((least, greatest, size))
}

#[inline]
fn merge(moves: &mut Vec<u32>) -> usize {
    if !moves.is_sorted_by(|a, b| a < b) {
        moves.sort();
        moves.dedup();
    }
    moves.len()
}

/// A place in the nested ranges of a template.
#[derive(Clone, Debug, Default)]
pub(super) struct Odometer {
    scope: Scope,
    /// The last value of each variable that has been entered.
    lasts: Vec<i64>,
    pub is_done: bool,
}

impl Odometer {
    /// Moves on by `steps`, and calls `visit` with each run of values of the innermost variable.
    ///
    /// An empty range counts as a step, so that the work is bounded.
    pub fn walk(
        &mut self,
        template: &Template,
        mut steps: u64,
        mut visit: impl FnMut(&mut Scope, Slot, RangeInclusive<i64>) -> Result<()>,
    ) -> Result<()> {
        let loops = &template.loops;
        while steps > 0 && !self.is_done {
            while let Some(variable) = loops.get(self.lasts.len()) {
                let range = template.range(self.lasts.len(), &self.scope)?;
                if range.is_empty() {
                    break;
                }
                self.scope[variable.slot] = *range.start();
                self.lasts.push(*range.end());
            }
            steps -= 1;
            if self.lasts.len() == loops.len() {
                let slot = loops.last().map_or(Slot::UNUSED, |variable| variable.slot);
                let first = self.scope[slot];
                let more = self.lasts.last().map_or(0, |last| ((last - first) as u64).min(steps));
                visit(&mut self.scope, slot, first..=first + more as i64)?;
                self.scope[slot] = first + more as i64;
                steps -= more;
            }
            self.carry(loops);
        }
        Ok(())
    }

    fn carry(&mut self, loops: &[Variable]) {
        while let Some(&last) = self.lasts.last() {
            let value = &mut self.scope[loops[self.lasts.len() - 1].slot];
            if *value < last {
                *value += 1;
                return;
            }
            self.lasts.pop();
        }
        self.is_done = true;
    }
}
