//! A rule on positions, and the options that it gives a position.

use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::{Checked, Fault, Operator};
use bricks_syntax::expression::candidates::{Candidates, Spans};
use bricks_syntax::expression::evaluation::Evaluation;
use bricks_syntax::expression::scope::{Scope, Slot};
use bricks_syntax::{Error, ErrorKind};

use super::named::NamedRule;
use super::{Numbers, padded, written};

/// The most work for the options of one position, which is done in one go. A step is a look at a nimber.
pub(super) const STEPS_A_POSITION: u64 = 1 << 24;
/// The steps that one sign of an expression takes: in whole numbers, and within a range.
const STEPS_A_SIGN: u64 = 3;
const STEPS_IN_RANGE: u64 = 16;

#[derive(Debug)]
pub(crate) struct PositionRule {
    /// In the notation.
    pub text: String,
    /// The game whose name stood for it.
    pub(super) named: Option<&'static NamedRule>,
    /// What the numbers of a position are called.
    pub(super) letters: Vec<Slot>,
    pub(super) moves: Vec<MoveRule>,
}

/// One of the options that a rule lists, such as `(x-k,y) where k <= 3`.
#[derive(Debug)]
pub(super) struct MoveRule {
    pub text: String,
    /// The numbers of each position that it leaves, one position after another.
    pub leaves: Vec<Expression>,
    /// Its own letters, the outermost first.
    loops: Vec<Loop>,
    condition: Option<Expression>,
    /// Whether what it leaves changes in equal steps with the innermost letter.
    is_linear: bool,
    /// The steps that it takes to try one value of its letters.
    cost: u64,
}

#[derive(Debug)]
struct Loop {
    letter: Slot,
    /// Without one, it goes from 1 to the largest number of the position.
    range: Option<[Expression; 2]>,
    candidates: Candidates,
}

/// Options that lie on a line: `first`, and so many in all in steps of `step`.
#[derive(Default)]
pub(super) struct Run {
    pub first: Vec<i64>,
    pub step: Vec<i64>,
    pub count: u64,
}

impl Run {
    /// The position so many steps along, in a run of single positions.
    pub fn at(&self, count: i64) -> Numbers {
        let mut position = padded(&self.first);
        position.iter_mut().zip(&self.step).for_each(|(number, step)| *number += step * count);
        position
    }

    /// Visits the numbers of each option, and so uses up the run.
    #[inline]
    pub fn for_each(&mut self, mut visit: impl FnMut(&[i64])) {
        for _ in 0..self.count {
            visit(&self.first);
            let numbers = self.first.iter_mut().zip(&self.step);
            numbers.for_each(|(number, step)| *number = number.wrapping_add(*step));
        }
    }
}

/// Why not all the options of a position were listed.
pub(super) enum Stop {
    TooMany,
    Fault(Error),
}

impl PartialEq for PositionRule {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.name() == other.name()
    }
}

impl Eq for PositionRule {}

impl PositionRule {
    /// How many numbers a position has.
    pub fn numbers(&self) -> usize {
        self.letters.len()
    }

    pub fn splits(&self) -> bool {
        self.moves.iter().any(|option| option.leaves.len() > self.numbers())
    }

    pub fn has_name(&self) -> bool {
        self.named.is_some()
    }

    /// What stands before a position in the notation.
    pub fn name(&self) -> &str {
        self.named.map_or(&self.text, |named| named.name)
    }

    pub fn in_words(&self) -> String {
        if let Some(named) = NamedRule::with_text(&self.text, self.numbers()) {
            return named.rules.to_owned();
        }
        let mut options = Vec::from_iter(self.moves.iter().take(8).map(|option| &*option.text));
        options.extend((self.moves.len() > options.len()).then_some("…"));
        let (head, _) = self.text.split_once(" ->").unwrap_or_default();
        let from = match head.strip_prefix('{') {
            Some(head) => head.to_owned(),
            None => format!("({})", Vec::from_iter(self.letters().map(String::from)).join(",")),
        };
        format!("From {from}, move to {}. No number may go below 0.", options.join("; or "))
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.letters.iter().map(|slot| slot.letter())
    }
}

impl MoveRule {
    pub fn new(
        text: String,
        leaves: Vec<Expression>,
        ranges: Vec<(Slot, Option<[Expression; 2]>)>,
        condition: Option<Expression>,
    ) -> Self {
        let letters = Vec::from_iter(ranges.iter().map(|(letter, _)| *letter));
        let is_kept =
            |number: &Expression| number.clone().with(Operator::AtLeast, Expression::Number(0));
        let is_move =
            condition.iter().cloned().chain(leaves.iter().map(is_kept)).reduce(Expression::and);
        let is_move = is_move.expect("a position has a number");
        let loops = ranges.into_iter().enumerate().map(|(level, (letter, range))| Loop {
            letter,
            range,
            candidates: Candidates::new(&is_move, letter, &letters[level + 1..]),
        });
        let is_linear = |&letter: &Slot| leaves.iter().all(|number| number.is_linear_in(letter));
        Self {
            text,
            is_linear: letters.last().is_some_and(is_linear),
            cost: STEPS_A_SIGN * is_move.size(),
            loops: loops.collect(),
            leaves,
            condition,
        }
    }
}

/// Lists options. It keeps its buffers from one position to the next.
#[derive(Default)]
pub(super) struct Lister {
    /// The work on the last position.
    pub steps: u64,
    scope: Scope,
    largest: i64,
    spare_spans: Vec<Spans>,
    run: Run,
}

type Visit<'a> = &'a mut dyn FnMut(&mut Run);

impl Lister {
    /// Visits the options of a position, some perhaps more than once.
    pub fn list(
        &mut self,
        rule: &PositionRule,
        position: &[i64],
        visit: Visit,
    ) -> Result<(), Stop> {
        for (&letter, &number) in rule.letters.iter().zip(position) {
            self.scope[letter] = number;
        }
        (self.steps, self.largest) = (0, position.iter().copied().max().unwrap_or(0));
        for option in &rule.moves {
            self.choose(option, 0, visit).map_err(|fault| match fault {
                Fault::TooManySteps => Stop::TooMany,
                _ => Stop::Fault(self.failure(fault, option, position)),
            })?;
        }
        Ok(())
    }

    #[cold]
    fn failure(&self, fault: Fault, option: &MoveRule, position: &[i64]) -> Error {
        let value =
            |each: &Loop| format!(", with {} = {}", each.letter.letter(), self.scope[each.letter]);
        let values: String = option.loops.iter().map(value).collect();
        let (cause, position) = (fault.description(), written(position));
        let message =
            format!("{cause} at the position {position}, in the option {}{values}.", option.text);
        Error::new(ErrorKind::Arithmetic, message)
    }

    fn spend(&mut self, steps: u64) -> Checked<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > STEPS_A_POSITION { Err(Fault::TooManySteps) } else { Ok(()) }
    }

    /// Gives the letters from `level` on each of their values.
    fn choose(&mut self, option: &MoveRule, level: usize, visit: Visit) -> Checked<()> {
        self.spend(option.cost)?;
        let Some(Loop { letter, range, candidates }) = option.loops.get(level) else {
            return self.try_option(option, visit);
        };
        let span = match range {
            Some([first, last]) => {
                [first.value(&self.scope)?.ceiling(), last.value(&self.scope)?.floor()]
            }
            None => [1, self.largest],
        };
        let mut spans = self.spare_spans.pop().unwrap_or_default();
        spans.extend((span[0] <= span[1]).then_some(span));
        let is_exact = candidates.narrow(&mut self.scope, &mut spans, &mut self.steps);
        let is_line = is_exact && option.is_linear && level + 1 == option.loops.len();
        for [first, last] in spans.drain(..) {
            if is_line && self.set_run(option, *letter, first, last) {
                // The list of a position with too many options still has the first of them.
                let count = self.run.count;
                self.run.count = count.min(STEPS_A_POSITION);
                visit(&mut self.run);
                self.spend(count)?;
                continue;
            }
            for value in first..=last {
                self.scope[*letter] = value;
                self.choose(option, level + 1, visit)?;
            }
        }
        self.spare_spans.push(spans);
        Ok(())
    }

    /// Makes a run of the options with the letter from `first` to `last`, if all are whole and fit.
    fn set_run(&mut self, option: &MoveRule, letter: Slot, first: i64, last: i64) -> bool {
        let Self { scope, run, .. } = self;
        run.first.clear();
        run.step.clear();
        run.count = last.abs_diff(first).saturating_add(1);
        option.leaves.iter().all(|number| {
            let [Some(start), Some(next)] = [first, first + i64::from(first < last)].map(|value| {
                scope[letter] = value;
                number.value(scope).ok()?.whole().ok()
            }) else {
                return false;
            };
            run.first.push(start);
            run.step.push(next - start);
            next <= start
                || (run.count - 1)
                    .checked_mul((next - start) as u64)
                    .is_some_and(|rise| start.checked_add_unsigned(rise).is_some())
        })
    }

    fn try_option(&mut self, option: &MoveRule, visit: Visit) -> Checked<()> {
        if let Some(condition) = &option.condition {
            let mut evaluation = Evaluation::default();
            let holds = condition.holds_for(&self.scope, &mut evaluation)?;
            self.spend(STEPS_IN_RANGE * evaluation.steps.0)?;
            if !holds {
                return Ok(());
            }
        }
        self.run.first.clear();
        for number in &option.leaves {
            let Ok(number @ 0..) = number.value(&self.scope)?.whole() else { return Ok(()) };
            self.run.first.push(number);
        }
        self.run.step.clear();
        self.run.count = 1;
        visit(&mut self.run);
        Ok(())
    }
}
