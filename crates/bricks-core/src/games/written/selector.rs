//! Puts a condition on the heap to many candidate moves at once.
//!
//! What depends on the move alone is worked out once for each move, and what depends on the heap
//! alone once for each heap. The rest runs in whole numbers, one operator at a time. Where that gives
//! up, as [`quick`](crate::family::quick) does, the caller asks the condition itself.

use crate::family::arithmetic::{Fraction, Operator};
use crate::family::expression::Expression;
use crate::family::quick::{GAVE_UP, apply};
use crate::family::scope::{Scope, Slot};

pub(super) struct Selector {
    root: Node,
    letter: Slot,
    /// The value of the letter for each candidate.
    pub indices: Vec<i64>,
}

enum Node {
    /// With its value for each candidate, and whether those never fall.
    OfMove(Expression, Vec<i64>, bool),
    OfHeap(Expression),
    Binary(Operator, Box<[Node; 2]>),
    If(Box<[Node; 3]>),
    /// Anything else, which is worked out for one candidate at a time.
    Alone(Expression),
}

impl Selector {
    pub fn new(condition: &Expression, letter: Slot, heap: Slot) -> Self {
        Self { root: Node::new(condition, letter, heap), letter, indices: Vec::new() }
    }

    /// Takes a candidate and says so, unless it is a move from no heap, as 4 is in `prime(k) and …`.
    pub fn add_candidate(&mut self, index: i64) -> bool {
        let mut scope = Scope::default();
        scope[self.letter] = index;
        if self.root.for_any_heap(&scope) == Some(0) {
            return false;
        }
        self.indices.push(index);
        self.root.add_candidate(&scope);
        true
    }

    /// 1, 0 or [`GAVE_UP`] for each of some increasing candidates, from the heap in `scope`.
    pub fn truths(&self, candidates: &[u32], scope: &mut Scope) -> Vec<i64> {
        self.values(&self.root, candidates, scope)
    }

    fn values(&self, node: &Node, candidates: &[u32], scope: &mut Scope) -> Vec<i64> {
        match node {
            Node::OfMove(_, values, _) => match *candidates {
                [first, .., last] if (last - first) as usize == candidates.len() - 1 => {
                    values[first as usize..=last as usize].to_vec()
                }
                _ => candidates.iter().map(|&at| values[at as usize]).collect(),
            },
            Node::OfHeap(expression) => vec![whole(expression, scope); candidates.len()],
            Node::Alone(expression) => Vec::from_iter(candidates.iter().map(|&at| {
                scope[self.letter] = self.indices[at as usize];
                whole(expression, scope)
            })),
            Node::If(parts) => {
                let choices = self.values(&parts[0], candidates, scope);
                let mut values = choices.clone();
                self.replace(&mut values, &choices, 1, &parts[1], candidates, scope);
                self.replace(&mut values, &choices, 0, &parts[2], candidates, scope);
                values
            }
            Node::Binary(operator, sides) => {
                if let Some(truth) = compare_all(*operator, sides, candidates, scope) {
                    return vec![truth; candidates.len()];
                }
                let mut values = self.values(&sides[0], candidates, scope);
                if let Operator::And | Operator::Or = operator {
                    let (left, open) = (values.clone(), i64::from(*operator == Operator::And));
                    self.replace(&mut values, &left, open, &sides[1], candidates, scope);
                } else if let Some(modulus) = small_modulus(*operator, &sides[1], &values, scope) {
                    reduce(&mut values, modulus);
                } else {
                    combine(*operator, &mut values, &self.values(&sides[1], candidates, scope));
                }
                values
            }
        }
    }

    /// Puts the value of `node` into the places where `choices` has `choice`.
    fn replace(
        &self,
        values: &mut [i64],
        choices: &[i64],
        choice: i64,
        node: &Node,
        candidates: &[u32],
        scope: &mut Scope,
    ) {
        // No branch here, as the choices may follow no pattern.
        let (mut places, mut count) = (vec![0; choices.len()], 0);
        for (place, &made) in choices.iter().enumerate() {
            places[count] = place as u32;
            count += usize::from(made == choice);
        }
        let chosen = Vec::from_iter(places[..count].iter().map(|&at| candidates[at as usize]));
        for (&place, value) in places.iter().zip(self.values(node, &chosen, scope)) {
            values[place as usize] = value;
        }
    }
}

fn whole(expression: &Expression, scope: &Scope) -> i64 {
    expression.value(scope).and_then(Fraction::whole).unwrap_or(GAVE_UP)
}

/// What a comparison comes to for all the candidates alike, if its two sides keep apart.
fn compare_all(
    operator: Operator,
    sides: &[Node; 2],
    candidates: &[u32],
    scope: &Scope,
) -> Option<i64> {
    let ends = [*candidates.first().filter(|_| operator.compares())?, *candidates.last()?];
    let bounds = |side: &Node| match side {
        Node::OfMove(_, values, true) => Some(ends.map(|end| values[end as usize])),
        Node::OfHeap(value) => Some([whole(value, scope); 2]).filter(|ends| ends[0] != GAVE_UP),
        _ => None,
    };
    let (left, right) = (bounds(&sides[0])?, bounds(&sides[1])?);
    (left[1] < right[0] || right[1] < left[0]).then(|| apply(operator, left[0], right[0]))
}

/// The right side of a `mod`, if it is the same for all `values` and everything fits 32 bits.
fn small_modulus(operator: Operator, right: &Node, values: &[i64], scope: &Scope) -> Option<u32> {
    let (Operator::Remainder, Node::OfHeap(modulus)) = (operator, right) else { return None };
    u32::try_from(values.iter().fold(0, |bits, value| bits | value)).ok()?;
    u32::try_from(whole(modulus, scope)).ok().filter(|&modulus| modulus > 0)
}

/// Barrett's reduction, which spares a division for each value. Its quotient is at most 1 short.
fn reduce(values: &mut [i64], modulus: u32) {
    let inverse = u64::from(u32::MAX / modulus);
    for value in values {
        let rest = *value as u32 - ((u64::from(*value as u32) * inverse) >> 32) as u32 * modulus;
        *value = rest.min(rest.wrapping_sub(modulus)).into();
    }
}

/// Each common operator has a loop of its own, in which nothing is left to decide.
fn combine(operator: Operator, left: &mut [i64], right: &[i64]) {
    macro_rules! each {
        ($($name:ident)*) => {
            match operator {
                $(Operator::$name => each!(@with Operator::$name),)*
                _ => each!(@with operator),
            }
        };
        (@with $operator:expr) => {
            for (left, &right) in left.iter_mut().zip(right) {
                *left = if *left == GAVE_UP { GAVE_UP } else { apply($operator, *left, right) };
            }
        };
    }
    each!(Add Subtract Multiply Remainder Equal Unequal Less AtMost Greater AtLeast Divides);
}

impl Node {
    fn new(expression: &Expression, letter: Slot, heap: Slot) -> Self {
        let node = |part: &Expression| Self::new(part, letter, heap);
        match expression {
            _ if !expression.reads(letter) => Self::OfHeap(expression.clone()),
            _ if !expression.reads(heap) => Self::OfMove(expression.clone(), Vec::new(), true),
            Expression::If(parts) => Self::If(Box::new(parts.each_ref().map(node))),
            Expression::Binary(Operator::Implies, sides) => {
                let [premise, conclusion] = sides.each_ref().map(node);
                Self::If(Box::new([premise, conclusion, Self::OfHeap(Expression::Number(1))]))
            }
            Expression::Binary(operator, sides) if operator.compares() => {
                // `k <= n/2` becomes `2k <= n`. A denominator that is not positive gives up.
                let [(a, b), (c, d)] = sides.each_ref().map(as_ratio);
                let guards = Vec::from_iter([&b, &d].into_iter().flatten().map(|denominator| {
                    node(&binary(Operator::Greater, denominator.clone(), Expression::Number(0)))
                }));
                let sides = [node(&times(a, &d)), node(&times(c, &b))];
                guards.into_iter().fold(Self::Binary(*operator, sides.into()), Self::guarded)
            }
            Expression::Binary(operator, sides) => {
                Self::Binary(*operator, Box::new(sides.each_ref().map(node)))
            }
            _ => Self::Alone(expression.clone()),
        }
    }

    fn guarded(self, guard: Self) -> Self {
        match guard {
            Self::OfHeap(always) if always.constant() == Some(1) => self,
            _ => Self::If(Box::new([guard, self, Self::OfHeap(Expression::Number(GAVE_UP))])),
        }
    }

    /// The value for the move in `scope`, if it is settled before the heap is read.
    fn for_any_heap(&self, scope: &Scope) -> Option<i64> {
        match self {
            Self::OfMove(expression, ..) => Some(whole(expression, scope)),
            Self::Binary(operator @ (Operator::And | Operator::Or), sides) => {
                let left = sides[0].for_any_heap(scope)?;
                let is_open = left == i64::from(*operator == Operator::And);
                if is_open { sides[1].for_any_heap(scope) } else { Some(left) }
            }
            _ => None,
        }
    }

    fn add_candidate(&mut self, scope: &Scope) {
        match self {
            Self::OfMove(expression, values, is_sorted) => {
                let value = whole(expression, scope);
                *is_sorted &= value != GAVE_UP && values.last() <= Some(&value);
                values.push(value);
            }
            Self::Binary(_, sides) => sides.iter_mut().for_each(|side| side.add_candidate(scope)),
            Self::If(parts) => parts.iter_mut().for_each(|part| part.add_candidate(scope)),
            Self::OfHeap(_) | Self::Alone(_) => {}
        }
    }
}

fn binary(operator: Operator, left: Expression, right: Expression) -> Expression {
    Expression::Binary(operator, Box::new([left, right]))
}

fn times(value: Expression, factor: &Option<Expression>) -> Expression {
    factor.iter().fold(value, |value, factor| binary(Operator::Multiply, value, factor.clone()))
}

/// A numerator and a denominator, if there is one. Only constant denominators are gathered from
/// within, so that the result is no larger than twice the expression.
fn as_ratio(expression: &Expression) -> (Expression, Option<Expression>) {
    match expression {
        Expression::Binary(Operator::Divide, sides) if sides[1].constant().is_none() => {
            (sides[0].clone(), Some(sides[1].clone()))
        }
        _ => match over_constant(expression) {
            Some((top, bottom @ 2..)) => (top, Some(Expression::Number(bottom))),
            _ => (expression.clone(), None),
        },
    }
}

fn over_constant(expression: &Expression) -> Option<(Expression, i64)> {
    use Operator::{Add, Divide, Multiply, Subtract};
    let Expression::Binary(operator @ (Add | Subtract | Multiply | Divide), sides) = expression
    else {
        return Some((expression.clone(), 1));
    };
    let ((a, b), (c, d)) = (over_constant(&sides[0])?, over_constant(&sides[1])?);
    let scaled = |value, factor| times(value, &(factor > 1).then_some(Expression::Number(factor)));
    Some(match operator {
        Divide => (a, b.checked_mul(sides[1].constant().filter(|&divisor| divisor > 0)?)?),
        Multiply => (binary(Multiply, a, c), b.checked_mul(d)?),
        _ => (binary(*operator, scaled(a, d), scaled(c, b)), b.checked_mul(d)?),
    })
}
