//! Finds the nimber of a position from those of its options, with a stack of its own and under a budget.

use std::cmp::Reverse;
use std::sync::Arc;
use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::Error;

use super::memo::{Memo, OPEN, SOLVED, UNMET};
use super::rule::{Lister, PositionRule, Run, STEPS_A_POSITION, Stop};
use super::{Numbers, padded, written};

/// The default budget is a few seconds. One that is given in positions has so many steps for each.
const AFFORDABLE_STEPS: u64 = 1 << 31;
const STEPS_A_BUDGETED_POSITION: u64 = 1 << 12;
const MOST_STEPS: u64 = 1 << 36;
/// The steps of a look at one position by itself, in the table and by its hash.
const STEPS_A_LOOK: [u64; 2] = [6, 24];
/// The steps that every try at a position takes.
const STEPS_A_TRY: u64 = 32;
/// The most numbers on the stack, which take 64 MB.
const MOST_STACKED: usize = 1 << 23;
/// The most options that are put on the stack at once. The rest are met on the next try.
const MOST_MISSING: usize = 1 << 16;

/// Why a position has no nimber.
#[derive(Clone, Copy, PartialEq)]
enum Shortage {
    Budget,
    /// Of memory, or of the steps for one position. No budget helps.
    Room,
}

pub(super) struct PositionSearch {
    pub rule: Arc<PositionRule>,
    pub fault: Option<Error>,
    /// Whether a position with no move gets 1. That gives the misère values of a rule with no splits.
    pub is_misere: bool,
    pub steps: u64,
    memo: Memo,
    lister: Lister,
    /// The numbers of the positions that wait, each for some of those after it.
    stack: Vec<i64>,
    /// Where the open ones start. Each is an option of the one before.
    path: Vec<u32>,
    /// The options of the position in hand that have no nimber yet.
    missing: Vec<Numbers>,
    /// For each nimber, the last try that reached it. Its length is a power of two, and so holds any XOR.
    marks: Vec<u32>,
    tries: u32,
    given_up: Vec<(Numbers, Shortage)>,
    max_steps: u64,
    max_positions: u64,
    sharers: usize,
}

impl PositionSearch {
    /// It takes its part of the work and the memory that so many rules of one sum share.
    pub fn new(rule: Arc<PositionRule>, sharers: usize) -> Self {
        let (fault, is_misere, steps, lister, stack, path, missing, tries, given_up) =
            Default::default();
        let (memo, marks) = (Memo::new(rule.numbers(), sharers), vec![0]);
        let (max_steps, max_positions) = (AFFORDABLE_STEPS / sharers as u64, u64::MAX);
        Self {
            rule,
            fault,
            is_misere,
            steps,
            memo,
            lister,
            stack,
            path,
            missing,
            marks,
            tries,
            given_up,
            max_steps,
            max_positions,
            sharers,
        }
    }

    /// Allows the work of so many positions, if that is more than the default.
    pub fn raise_budget(&mut self, positions: u64) {
        let steps = positions.saturating_mul(STEPS_A_BUDGETED_POSITION);
        self.max_steps = steps.clamp(AFFORDABLE_STEPS, MOST_STEPS) / self.sharers as u64;
        self.given_up.retain(|(_, shortage)| *shortage == Shortage::Room);
    }

    pub fn set_max_positions(&mut self, positions: u64) {
        self.max_positions = positions;
    }

    /// Gives a new question the whole budget.
    pub fn renew_budget(&mut self) {
        self.steps = 0;
        self.given_up.clear();
    }

    pub fn positions_met(&self) -> u64 {
        self.memo.met as u64
    }

    /// Whether a larger budget would take the search further.
    pub fn can_go_further(&self) -> bool {
        let is_capped =
            self.max_steps >= MOST_STEPS / self.sharers as u64 && self.steps >= self.max_steps;
        !is_capped && self.given_up.iter().all(|(_, shortage)| *shortage == Shortage::Budget)
    }

    /// The XOR of the nimbers of some positions, one after another, if all are solved.
    pub fn nimber(&self, positions: &[i64]) -> Option<u32> {
        let mut each = positions.chunks(self.rule.numbers());
        each.try_fold(0, |sum, position| Some(sum ^ self.memo.get(position).checked_sub(SOLVED)?))
    }

    /// Takes a nimber that was found in a quicker way.
    pub fn record(&mut self, position: &[i64], nimber: u32) {
        self.memo.set(position, nimber + SOLVED);
        if nimber as usize >= self.marks.len() {
            self.marks.resize((nimber as usize + 1).next_power_of_two(), 0);
        }
    }

    /// The nimber of a position, unless the rule has a fault or the search gives up. Work on an earlier
    /// question is finished first.
    pub fn solve(&mut self, position: &[i64], fuel: &mut Fuel) -> Poll<Option<u32>> {
        loop {
            let nimber = self.nimber(position);
            let is_given_up = || self.given_up.iter().any(|(lost, _)| lost.starts_with(position));
            if nimber.is_some() || self.fault.is_some() || is_given_up() {
                return Poll::Ready(nimber);
            }
            if self.stack.is_empty() {
                self.stack.extend(position);
            }
            while !self.stack.is_empty() {
                ready!(fuel.check());
                let steps = self.steps;
                if let Err(shortage) = self.try_top() {
                    self.give_up(shortage);
                }
                fuel.charge(3 * (self.steps - steps));
            }
        }
    }

    /// Solves the last position on the stack, or else stacks the options that it waits for.
    fn try_top(&mut self) -> Result<(), Shortage> {
        let numbers = self.rule.numbers();
        let top = self.stack.len() - numbers;
        let position = &padded(&self.stack[top..])[..numbers];
        let entry = self.memo.get(position);
        self.steps += STEPS_A_TRY;
        if entry >= SOLVED {
            self.stack.truncate(top);
            return Ok(());
        } else if self.memo.is_full() {
            return Err(Shortage::Room);
        } else if self.steps > self.max_steps
            || entry == UNMET && self.positions_met() >= self.max_positions
        {
            return Err(Shortage::Budget);
        }
        let has_move = self.mark_options(position)?;
        if self.missing.is_empty() {
            let mex = self.marks.iter().take_while(|&&mark| mark == self.tries).count() as u32;
            self.record(position, if has_move { mex } else { self.is_misere.into() });
            self.stack.truncate(top);
            self.path.truncate(self.path.len() - usize::from(entry == OPEN));
            return Ok(());
        }
        if entry == UNMET {
            self.memo.set(position, OPEN);
            self.path.push(top as u32);
        }
        if let Some(again) =
            self.missing.iter().find(|option| self.memo.get(&option[..numbers]) == OPEN)
        {
            self.fault = Some(self.circle(&again[..numbers]));
            return Err(Shortage::Room);
        } else if self.stack.len() + numbers * self.missing.len() > MOST_STACKED / self.sharers {
            return Err(Shortage::Room);
        }
        // The smallest comes last, and so is solved first. That keeps the stack low.
        self.missing.sort_unstable_by_key(|option| {
            Reverse(option.iter().copied().fold(0, i64::saturating_add))
        });
        self.stack.extend(self.missing.iter().flat_map(|option| &option[..numbers]));
        self.steps += STEPS_A_TRY * self.missing.len() as u64;
        Ok(())
    }

    /// Marks the nimbers of the options that have one, lists the others, and says whether there is any.
    fn mark_options(&mut self, position: &[i64]) -> Result<bool, Shortage> {
        self.tries = self.tries.wrapping_add(1);
        if self.tries == 0 {
            (self.tries, self.marks) = (1, vec![0; self.marks.len()]);
        }
        let Self { rule, memo, lister, missing, marks, tries, .. } = self;
        let (marks, mark, mut looks, mut has_move) = (&mut marks[..], *tries, 0, false);
        missing.clear();
        let listed = lister.list(rule, position, &mut |run: &mut Run| {
            has_move = true;
            if let Some(entries) = memo.along(run) {
                for (count, entry) in (0..).zip(entries) {
                    match marks.get_mut(entry.wrapping_sub(SOLVED) as usize) {
                        Some(place) => *place = mark,
                        None if missing.len() < MOST_MISSING => missing.push(run.at(count)),
                        None => break,
                    }
                }
                return;
            }
            run.for_each(|option| {
                if missing.len() >= MOST_MISSING {
                    return;
                }
                let mut sum = Some(0);
                for part in option.chunks(position.len()) {
                    let nimber = memo.get(part).checked_sub(SOLVED);
                    missing.extend(nimber.is_none().then(|| padded(part)));
                    sum = sum.zip(nimber).map(|(sum, nimber)| sum ^ nimber);
                    looks += 1;
                }
                sum.inspect(|&nimber| marks[nimber as usize] = mark);
            });
        });
        self.steps += self.lister.steps.min(STEPS_A_POSITION)
            + looks * STEPS_A_LOOK[usize::from(self.memo.has_hashed())];
        if let Err(Stop::Fault(fault)) = &listed {
            self.fault = Some(fault.clone());
        }
        listed.map(|()| has_move).map_err(|_| Shortage::Room)
    }

    fn open_positions(&self) -> impl Iterator<Item = &[i64]> {
        self.path.iter().map(|&start| &self.stack[start as usize..][..self.rule.numbers()])
    }

    #[cold]
    fn circle(&self, again: &[i64]) -> Error {
        const SHOWN: usize = 10;
        let circle = || self.open_positions().skip_while(|position| *position != again);
        let mut shown = Vec::from_iter(circle().take(SHOWN).map(written));
        if let hidden @ 1.. = circle().count() - shown.len() {
            shown.push(format!("… ({} more)", bricks_syntax::grouped(hidden as u64)));
        }
        let (circle, again) = (shown.join(" → "), written(again));
        Error::invalid(format!(
            "This rule can go round in a circle, so a game might never end: {circle} → {again}."
        ))
    }

    fn give_up(&mut self, shortage: Shortage) {
        let (numbers, stack) = (self.rule.numbers(), std::mem::take(&mut self.stack));
        self.given_up.push((padded(&stack[..numbers]), shortage));
        for start in std::mem::take(&mut self.path) {
            self.memo.set(&stack[start as usize..][..numbers], UNMET);
        }
    }
}
