//! Expressions over letters and measures, evaluated exactly.

pub mod arithmetic;
pub mod batch;
pub mod candidates;
pub mod evaluation;
mod large;
pub mod parser;
mod quick;
pub mod scope;

use arithmetic::{Checked, Fault, Fraction, Function, Operator};
use evaluation::{Evaluation, MOST_STEPS};
use quick::GAVE_UP;
use scope::{Scope, Slot};

use crate::limits;

/// A condition is 1 when it holds and 0 when it does not.
#[derive(Clone, Debug)]
pub enum Expression {
    Number(i64),
    Read(Slot),
    Binary(Operator, Box<[Expression; 2]>),
    Call(Function, Vec<Expression>),
    /// A condition, the value where it holds, and the value elsewhere.
    If(Box<[Expression; 3]>),
    /// A function of the values that an expression takes with each move in the slot.
    OverMoves(Function, Slot, Box<Expression>),
    /// The same with each whole number from the first part to the second.
    OverRange(Function, Slot, Box<[Expression; 3]>),
    /// A heap, and then the first and last of each run of moves if the set is not the one in hand.
    Nimber(Vec<Expression>),
}

impl Expression {
    /// The value of an expression without [loops](Self::has_loops).
    #[inline]
    pub fn value(&self, scope: &Scope) -> Checked<Fraction> {
        match self {
            Self::Number(number) => Ok((*number).into()),
            Self::Read(slot) => Ok(scope[*slot].into()),
            _ => self.compound_value(scope),
        }
    }

    #[inline(never)]
    fn compound_value(&self, scope: &Scope) -> Checked<Fraction> {
        match self.quick_value(scope, &[]) {
            GAVE_UP => self.exact_value(scope, &mut Evaluation::default()),
            whole => Ok(whole.into()),
        }
    }

    /// Whether a condition holds that asks for no nimber and no move.
    #[inline]
    pub fn holds(&self, scope: &Scope) -> Checked<bool> {
        self.holds_for(scope, &mut Evaluation::default())
    }

    #[inline]
    pub fn holds_for(&self, scope: &Scope, evaluation: &mut Evaluation) -> Checked<bool> {
        match self.quick_value(scope, evaluation.moves) {
            GAVE_UP => self.exact_value(scope, evaluation).map(|value| value.numerator != 0),
            truth => Ok(truth != 0),
        }
    }

    pub fn exact_value(&self, scope: &Scope, evaluation: &mut Evaluation) -> Checked<Fraction> {
        evaluation.steps.spend(1)?;
        match self {
            Self::Number(number) => Ok((*number).into()),
            Self::Read(slot) => Ok(scope[*slot].into()),
            Self::Binary(operator, sides) => {
                let left = sides[0].exact_value(scope, evaluation)?;
                match (operator, left.numerator) {
                    (Operator::And, 0) | (Operator::Or, 1) => Ok(left),
                    (Operator::Implies, 0) => Ok(1.into()),
                    _ => operator.apply(left, sides[1].exact_value(scope, evaluation)?),
                }
            }
            Self::Call(function, arguments) => function
                .of(arguments.len(), &mut |index| arguments[index].exact_value(scope, evaluation)),
            Self::If(parts) => {
                let holds = parts[0].exact_value(scope, evaluation)?.numerator != 0;
                parts[if holds { 1 } else { 2 }].exact_value(scope, evaluation)
            }
            Self::OverMoves(function, slot, body) => {
                let (mut scope, moves) = (scope.clone(), evaluation.moves);
                function.of(moves.len(), &mut |index| {
                    scope[*slot] = moves[index].into();
                    body.exact_value(&scope, evaluation)
                })
            }
            Self::OverRange(function, slot, parts) => {
                let first = parts[0].exact_value(scope, evaluation)?.ceiling();
                let last = parts[1].exact_value(scope, evaluation)?.floor();
                // The steps run out before a longer range does.
                let count = last.saturating_sub(first).clamp(-1, MOST_STEPS as i64) + 1;
                let mut scope = scope.clone();
                function.of(count as usize, &mut |index| {
                    scope[*slot] = first + index as i64;
                    parts[2].exact_value(&scope, evaluation)
                })
            }
            Self::Nimber(parts) => nimber(&parts[0], &parts[1..], scope, evaluation),
        }
    }

    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Number(_) | Self::Read(_) => &[],
            Self::Binary(_, sides) => &sides[..],
            Self::Call(_, parts) | Self::Nimber(parts) => parts,
            Self::If(parts) | Self::OverRange(_, _, parts) => &parts[..],
            Self::OverMoves(_, _, body) => std::slice::from_ref(body),
        }
    }

    /// Adds its steps to `steps`, where those at place `k` are taken once for each `k` moves.
    pub fn count_steps(&self, depth: usize, steps: &mut Vec<u64>) {
        if depth == steps.len() {
            steps.push(0);
        }
        steps[depth] += 1;
        let depth = depth + usize::from(matches!(self, Self::OverMoves(..)));
        self.parts().iter().for_each(|part| part.count_steps(depth, steps));
    }

    /// Whether this is plainly `other` with a pair of variables exchanged.
    pub fn mirrors(&self, other: &Self, pair: [Slot; 2]) -> bool {
        match (self, other) {
            (Self::Number(one), Self::Number(other)) => one == other,
            (Self::Read(one), Self::Read(other)) if pair.contains(one) => {
                pair.contains(other) && one != other
            }
            (Self::Read(one), Self::Read(other)) => one == other,
            (Self::Binary(operator, one), Self::Binary(same, other)) if operator == same => {
                let pairs_up = |crossed: usize| {
                    (0..2).all(|side| one[side].mirrors(&other[side ^ crossed], pair))
                };
                pairs_up(0)
                    || (matches!(operator, Operator::Add | Operator::Multiply) && pairs_up(1))
            }
            _ => false,
        }
    }

    pub fn reads(&self, slot: Slot) -> bool {
        self.reads_any(&|read| read == slot)
    }

    /// Whether it goes over the moves or a range, or asks for a nimber.
    pub fn has_loops(&self) -> bool {
        matches!(self, Self::OverMoves(..) | Self::OverRange(..) | Self::Nimber(_))
            || self.parts().iter().any(Self::has_loops)
    }

    /// The conditions that `and` joins, from the left.
    pub fn into_conjuncts(self) -> Vec<Self> {
        match self {
            Self::Binary(Operator::And, sides) => {
                sides.into_iter().flat_map(Self::into_conjuncts).collect()
            }
            other => vec![other],
        }
    }

    pub fn and(self, other: Self) -> Self {
        self.with(Operator::And, other)
    }

    pub fn with(self, operator: Operator, right: Self) -> Self {
        Self::Binary(operator, Box::new([self, right]))
    }

    /// How many numbers, letters and signs it has.
    pub fn size(&self) -> u64 {
        1 + self.parts().iter().map(Self::size).sum::<u64>()
    }

    /// Whether it plainly has the form a·letter + b, where a and b do not read the letter.
    pub fn is_linear_in(&self, letter: Slot) -> bool {
        match self {
            _ if !self.reads(letter) => !self.has_loops(),
            Self::Read(_) => true,
            Self::Binary(operator, sides) => {
                let [left, right] = sides.each_ref().map(|side| side.reads(letter));
                let keeps_lines = match operator {
                    Operator::Add | Operator::Subtract => true,
                    Operator::Multiply => !(left && right),
                    Operator::Divide => !right,
                    _ => false,
                };
                keeps_lines && sides.iter().all(|side| side.is_linear_in(letter))
            }
            _ => false,
        }
    }

    pub fn reads_any(&self, wanted: &dyn Fn(Slot) -> bool) -> bool {
        match self {
            Self::Read(slot) => wanted(*slot),
            _ => self.parts().iter().any(|part| part.reads_any(wanted)),
        }
    }

    /// The value, if it is a whole number that depends on nothing.
    pub fn constant(&self) -> Option<i64> {
        if self.reads_any(&|_| true) || self.has_loops() {
            None
        } else {
            self.value(&Scope::default()).and_then(Fraction::whole).ok()
        }
    }

    /// A number that `slot` cannot exceed where this condition holds, if one is plain to see.
    pub fn ceiling_on(&self, slot: Slot) -> Option<i64> {
        let Self::Binary(operator, sides) = self else { return None };
        let [left, right] = &**sides;
        let is_slot = |side: &Self| matches!(side, Self::Read(read) if *read == slot);
        match operator {
            Operator::And => left.ceiling_on(slot).into_iter().chain(right.ceiling_on(slot)).min(),
            Operator::Or => Some(left.ceiling_on(slot)?.max(right.ceiling_on(slot)?)),
            Operator::Equal | Operator::AtMost if is_slot(left) => right.constant(),
            Operator::Equal | Operator::AtLeast if is_slot(right) => left.constant(),
            Operator::Less if is_slot(left) => Some(right.constant()? - 1),
            Operator::Greater if is_slot(right) => Some(left.constant()? - 1),
            _ => None,
        }
    }
}

fn nimber(
    heap: &Expression,
    runs: &[Expression],
    scope: &Scope,
    evaluation: &mut Evaluation,
) -> Checked<Fraction> {
    let whole = |part: &Expression, evaluation: &mut Evaluation| {
        part.exact_value(scope, evaluation)?.whole()
    };
    let heap = whole(heap, evaluation)?;
    let heap = u64::try_from(heap).map_err(|_| Fault::NegativeHeap)?;
    let mut moves = Vec::new();
    for run in runs.chunks(2) {
        let (first, last) = (whole(&run[0], evaluation)?, whole(&run[1], evaluation)?);
        if first < 1 || last < first || last > limits::MOVE.into() {
            return Err(Fault::NotMoves);
        }
        evaluation.steps.spend(last.abs_diff(first))?;
        moves.extend(first as u32..=last as u32);
    }
    let Evaluation { nimbers, steps, .. } = evaluation;
    let nimbers = nimbers.as_mut().expect("only claims ask for nimbers, and they are given some");
    let nimber = match runs {
        [] => nimbers.own(heap, steps)?,
        _ => nimbers.under(&moves, heap, steps)?,
    };
    Ok(nimber.into())
}
