//! Evaluates an expression in whole numbers alone, which is all that most sets need.
//!
//! On a fraction, a range, a nimber or a fault it gives up, and its exact twin starts again.

use num_integer::Integer;

use super::Expression;
use super::arithmetic::{Fraction, Function, Operator};
use super::scope::{Scope, Slot};

/// No expression has this value.
pub const GAVE_UP: i64 = i64::MIN;

impl Expression {
    #[inline(always)]
    pub(crate) fn quick_value(&self, scope: &Scope, moves: &[u32]) -> i64 {
        if let Self::Read(slot) = self {
            scope[*slot]
        } else if let Self::Number(number) = self {
            *number
        } else if let Self::Binary(operator, sides) = self {
            binary(*operator, sides, scope, moves)
        } else {
            self.quick_compound(scope, moves)
        }
    }

    #[inline(never)]
    fn quick_compound(&self, scope: &Scope, moves: &[u32]) -> i64 {
        match self {
            Self::If(parts) => match parts[0].quick_value(scope, moves) {
                GAVE_UP => GAVE_UP,
                holds => parts[if holds == 1 { 1 } else { 2 }].quick_value(scope, moves),
            },
            Self::Call(function, arguments) => {
                fold(*function, arguments.iter().map(|argument| argument.quick_value(scope, moves)))
            }
            Self::OverMoves(function, slot, body) => {
                over_moves(*function, *slot, body, scope, moves)
            }
            _ => GAVE_UP,
        }
    }
}

#[inline(never)]
fn binary(operator: Operator, sides: &[Expression; 2], scope: &Scope, moves: &[u32]) -> i64 {
    let left = sides[0].quick_value(scope, moves);
    match (operator, left) {
        (_, GAVE_UP) | (Operator::And, 0) | (Operator::Or, 1) => return left,
        (Operator::Implies, 0) => return 1,
        _ => {}
    }
    apply(operator, left, sides[1].quick_value(scope, moves))
}

/// The left side is a whole number that did not settle the result.
#[inline(always)]
pub(crate) fn apply(operator: Operator, left: i64, right: i64) -> i64 {
    let value = match operator {
        _ if right == GAVE_UP => None,
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => product(left, right),
        Operator::Remainder if right > 0 => Some(left.rem_euclid(right)),
        Operator::Equal => Some((left == right).into()),
        Operator::Unequal => Some((left != right).into()),
        Operator::Less => Some((left < right).into()),
        Operator::AtMost => Some((left <= right).into()),
        Operator::Greater => Some((left > right).into()),
        Operator::AtLeast => Some((left >= right).into()),
        Operator::Divides => right.checked_rem(left).map(|rest| (rest == 0).into()),
        Operator::And | Operator::Or | Operator::Implies => Some(right),
        Operator::Quotient if right > 0 => Some(left.div_euclid(right)),
        Operator::IsPrime => Some((left > 0 && crate::primes::is_prime(left as u64)).into()),
        _ => operator.apply(left.into(), right.into()).and_then(Fraction::whole).ok(),
    };
    value.unwrap_or(GAVE_UP)
}

/// Wasm has no instruction that detects the overflow of a product.
#[inline]
fn product(left: i64, right: i64) -> Option<i64> {
    if (left | right) >> 31 == 0 { Some(left * right) } else { left.checked_mul(right) }
}

/// Apart, so that only this pays for a copy of the scope on the stack.
#[inline(never)]
fn over_moves(
    function: Function,
    slot: Slot,
    body: &Expression,
    scope: &Scope,
    moves: &[u32],
) -> i64 {
    let mut scope = scope.clone();
    let values = moves.iter().map(|&take| {
        scope[slot] = take.into();
        body.quick_value(&scope, moves)
    });
    fold(function, values)
}

#[inline(always)]
fn fold(function: Function, values: impl Iterator<Item = i64>) -> i64 {
    let mut result = GAVE_UP;
    for value in values {
        result = if result == GAVE_UP { value } else { extend(function, result, value) };
        if result == GAVE_UP || function.is_settled_by(result) {
            break;
        }
    }
    result
}

/// The result so far is a whole number that did not settle the result.
#[inline(always)]
pub(crate) fn extend(function: Function, result: i64, value: i64) -> i64 {
    match function {
        _ if value == GAVE_UP => GAVE_UP,
        Function::All | Function::Any => value,
        Function::Gcd if result == 0 || value == 0 => (result | value).abs(),
        Function::Gcd => result.gcd(&value),
        _ => {
            function.apply(result.into(), value.into()).and_then(Fraction::whole).unwrap_or(GAVE_UP)
        }
    }
}

#[cfg(test)]
mod tests {
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;
    use crate::expression::arithmetic::Fault;
    use crate::expression::batch::BatchEvaluator;
    use crate::expression::evaluation::Evaluation;

    fn random_expression(random: &mut fastrand::Rng, depth: u32, is_condition: bool) -> Expression {
        use Operator::*;
        let kind = random.u32(0..6);
        let mut choices = random.fork();
        let mut part =
            |is_condition| random_expression(random, depth.saturating_sub(1), is_condition);
        let functions: &[Function] = if is_condition {
            &[Function::All, Function::Any]
        } else {
            &[Function::Gcd, Function::Lcm, Function::Min, Function::Max, Function::Sum]
        };
        let function = *choices.choice(functions).unwrap();
        let mut binary = |operators: &[Operator], sides| {
            Expression::Binary(*choices.choice(operators).unwrap(), Box::new(sides))
        };
        match (kind, is_condition) {
            (0, false) if depth == 0 => Expression::Read(Slot::MOVE),
            (_, false) if depth == 0 => Expression::Number(
                choices.choice([0, 1, -1, 2, 3, -6, 12, 1 << 31, -(1 << 62), i64::MAX]).unwrap(),
            ),
            (0, _) if depth > 0 => {
                Expression::If(Box::new([part(true), part(is_condition), part(is_condition)]))
            }
            (1, _) if depth > 0 => {
                Expression::Call(function, vec![part(is_condition), part(is_condition)])
            }
            (2, _) if depth > 0 => {
                Expression::OverMoves(function, Slot::MOVE, Box::new(part(is_condition)))
            }
            (3, true) if depth > 0 => binary(&[And, Or, Implies], [part(true), part(true)]),
            (_, true) => binary(
                &[Equal, Unequal, Less, AtMost, Greater, AtLeast, Divides],
                [part(false), part(false)],
            ),
            (_, false) => binary(
                &[Add, Subtract, Multiply, Divide, Quotient, Remainder, Power],
                [part(false), part(false)],
            ),
        }
    }

    #[test]
    fn it_and_the_batch_evaluator_agree_with_their_exact_twin_or_give_up() {
        let (mut random, mut answered) = (fastrand::Rng::with_seed(7), [0, 0]);
        let mut scope = Scope::default();
        scope[Slot::MOVE] = 3;
        for round in 0..40_000 {
            let expression = random_expression(&mut random, 1 + round % 3, round % 2 == 0);
            let mut batch = BatchEvaluator::new(&expression, None);
            batch.set_rows(|_, values| values.extend([0, -7, 3]));
            let values =
                [expression.quick_value(&scope, &[2, 4, 7]), batch.truths(&[0, 2], &scope)[1]];
            for (value, answered) in values.into_iter().zip(&mut answered) {
                if value != GAVE_UP {
                    let mut evaluation = Evaluation { moves: &[2, 4, 7], ..Evaluation::default() };
                    let exact = expression.exact_value(&scope, &mut evaluation);
                    // Cross-multiplying and the exact twin overflow at different places.
                    assert!(
                        exact == Ok(value.into()) || exact == Err(Fault::Overflow),
                        "{expression:?}"
                    );
                    *answered += usize::from(exact.is_ok());
                }
            }
        }
        assert!(answered.iter().all(|&count| count > 10_000), "{answered:?}");
    }
}
