//! Puts a condition to many rows at once, so that walking its tree is paid for once.
//!
//! A row is a set of a family, or a candidate for a move. One letter, the heap, may be the same for
//! all rows and change between calls. What does not read it is then worked out once for each row. The
//! rest runs in whole numbers, one operator at a time. Where that gives [`GAVE_UP`], the caller asks
//! the condition itself.

use super::Expression;
use super::arithmetic::{Fraction, Function, Operator};
pub use super::quick::GAVE_UP;
use super::quick::{apply, extend};
use super::scope::{Scope, Slot};

/// How many rows to put to it in one call, so that their values stay in the cache.
pub const ROWS_AT_ONCE: usize = 1_024;

/// A condition, with the rows that it is put to.
pub struct BatchEvaluator {
    root: Node,
    columns: Vec<Column>,
}

/// A part of the condition that reads only the row, with its value in each.
struct Column {
    expression: Expression,
    values: Vec<i64>,
    /// Whether those are known never to fall.
    is_sorted: bool,
}

enum Node {
    Column(usize),
    /// The same for all rows.
    Shared(Expression),
    Binary(Operator, Box<[Node; 2]>),
    If(Box<[Node; 3]>),
    Call(Function, Vec<Node>),
}

impl BatchEvaluator {
    /// For rows that come from [`push_row`](Self::push_row) if there is a `heap`, and otherwise from
    /// [`set_rows`](Self::set_rows).
    pub fn new(condition: &Expression, heap: Option<Slot>) -> Self {
        let mut columns = Vec::new();
        Self { root: Node::new(condition, heap, &mut columns), columns }
    }

    /// Adds the row in `scope` and says so, unless it fails for every heap, as 4 does in `prime(k) and …`.
    pub fn push_row(&mut self, scope: &Scope) -> bool {
        if self.for_any_heap(&self.root, scope) == Some(0) {
            return false;
        }
        for Column { expression, values, is_sorted } in &mut self.columns {
            let value = whole(expression, scope);
            *is_sorted &= value != GAVE_UP && values.last() <= Some(&value);
            values.push(value);
        }
        true
    }

    /// Replaces all rows. `fill` appends the values of one slot.
    pub fn set_rows(&mut self, mut fill: impl FnMut(Slot, &mut Vec<i64>)) {
        for Column { expression, values, is_sorted } in &mut self.columns {
            let Expression::Read(slot) = expression else { unreachable!("there is no heap") };
            values.clear();
            *is_sorted = false;
            fill(*slot, values);
        }
    }

    /// 1, 0 or [`GAVE_UP`] for each of some increasing rows, with the heap in `scope`.
    pub fn truths(&self, rows: &[u32], scope: &Scope) -> Vec<i64> {
        self.values(&self.root, rows, scope)
    }

    /// The value for the row in `scope`, if it is settled before the heap is read.
    fn for_any_heap(&self, node: &Node, scope: &Scope) -> Option<i64> {
        match node {
            Node::Column(column) => Some(whole(&self.columns[*column].expression, scope)),
            Node::Binary(operator @ (Operator::And | Operator::Or), sides) => {
                let left = self.for_any_heap(&sides[0], scope)?;
                let is_open = left == i64::from(*operator == Operator::And);
                if is_open { self.for_any_heap(&sides[1], scope) } else { Some(left) }
            }
            _ => None,
        }
    }

    fn values(&self, node: &Node, rows: &[u32], scope: &Scope) -> Vec<i64> {
        match node {
            Node::Column(column) => {
                let values = &self.columns[*column].values;
                match *rows {
                    [first, .., last] if (last - first) as usize == rows.len() - 1 => {
                        values[first as usize..=last as usize].to_vec()
                    }
                    _ => rows.iter().map(|&at| values[at as usize]).collect(),
                }
            }
            Node::Shared(expression) => vec![whole(expression, scope); rows.len()],
            Node::Call(function, arguments) => {
                let mut values = self.values(&arguments[0], rows, scope);
                for argument in &arguments[1..] {
                    for (result, value) in values.iter_mut().zip(self.values(argument, rows, scope))
                    {
                        if *result != GAVE_UP && !function.is_settled_by(*result) {
                            *result = extend(*function, *result, value);
                        }
                    }
                }
                values
            }
            Node::If(parts) => {
                let choices = self.values(&parts[0], rows, scope);
                let mut values = choices.clone();
                self.replace(&mut values, &choices, 1, &parts[1], rows, scope);
                self.replace(&mut values, &choices, 0, &parts[2], rows, scope);
                values
            }
            Node::Binary(operator, sides) => {
                if let Some(truth) = compare_all(*operator, sides, &self.columns, rows, scope) {
                    return vec![truth; rows.len()];
                }
                let mut values = self.values(&sides[0], rows, scope);
                if let Operator::And | Operator::Or = operator {
                    let (left, open) = (values.clone(), i64::from(*operator == Operator::And));
                    self.replace(&mut values, &left, open, &sides[1], rows, scope);
                } else if let Some(modulus) = small_modulus(*operator, &sides[1], &values, scope) {
                    reduce(&mut values, modulus);
                } else {
                    combine(*operator, &mut values, &self.values(&sides[1], rows, scope));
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
        rows: &[u32],
        scope: &Scope,
    ) {
        if !choices.contains(&choice) {
            return;
        }
        // No branch here, as the choices may follow no pattern.
        let (mut places, mut count) = (vec![0; choices.len()], 0);
        for (place, &made) in choices.iter().enumerate() {
            places[count] = place as u32;
            count += usize::from(made == choice);
        }
        let chosen = Vec::from_iter(places[..count].iter().map(|&at| rows[at as usize]));
        for (&place, value) in places.iter().zip(self.values(node, &chosen, scope)) {
            values[place as usize] = value;
        }
    }
}

fn whole(expression: &Expression, scope: &Scope) -> i64 {
    expression.value(scope).and_then(Fraction::whole).unwrap_or(GAVE_UP)
}

/// What a comparison comes to for all the rows alike, if its two sides keep apart.
fn compare_all(
    operator: Operator,
    sides: &[Node; 2],
    columns: &[Column],
    rows: &[u32],
    scope: &Scope,
) -> Option<i64> {
    let ends = [*rows.first().filter(|_| operator.compares())?, *rows.last()?];
    let bounds = |side: &Node| match side {
        &Node::Column(column) if columns[column].is_sorted => {
            Some(ends.map(|end| columns[column].values[end as usize]))
        }
        Node::Shared(value) => Some([whole(value, scope); 2]).filter(|ends| ends[0] != GAVE_UP),
        _ => None,
    };
    let (left, right) = (bounds(&sides[0])?, bounds(&sides[1])?);
    (left[1] < right[0] || right[1] < left[0]).then(|| apply(operator, left[0], right[0]))
}

/// The right side of a `mod`, if it is the same for all `values` and everything fits 32 bits.
fn small_modulus(operator: Operator, right: &Node, values: &[i64], scope: &Scope) -> Option<u32> {
    let (Operator::Remainder, Node::Shared(modulus)) = (operator, right) else { return None };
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
    fn new(expression: &Expression, heap: Option<Slot>, columns: &mut Vec<Column>) -> Self {
        let reads_row = expression.reads_any(&|slot| Some(slot) != heap);
        let is_column = match (heap, expression) {
            (Some(heap), _) => !expression.reads(heap),
            (None, _) => matches!(expression, Expression::Read(_)),
        };
        if reads_row && is_column && !expression.has_loops() {
            let is_same = |column: &Column| column.expression.is_same_letter(expression);
            return Self::Column(columns.iter().position(is_same).unwrap_or_else(|| {
                let expression = expression.clone();
                columns.push(Column { expression, values: Vec::new(), is_sorted: true });
                columns.len() - 1
            }));
        }
        let mut node = |part: &Expression| Self::new(part, heap, columns);
        match expression {
            _ if !reads_row && !expression.has_loops() => Self::Shared(expression.clone()),
            Expression::Call(function, parts) => {
                Self::Call(*function, parts.iter().map(node).collect())
            }
            Expression::If(parts) => Self::If(Box::new(parts.each_ref().map(node))),
            Expression::Binary(Operator::Implies, sides) => {
                let [premise, conclusion] = sides.each_ref().map(node);
                Self::If(Box::new([premise, conclusion, Self::Shared(Expression::Number(1))]))
            }
            Expression::Binary(operator, sides) if operator.compares() => {
                // `k <= n/2` becomes `2k <= n`. A denominator that is not positive gives up.
                let [(a, b), (c, d)] = sides.each_ref().map(as_ratio);
                let guards = Vec::from_iter([&b, &d].into_iter().flatten().map(|denominator| {
                    node(&denominator.clone().with(Operator::Greater, Expression::Number(0)))
                }));
                let sides = [node(&times(a, &d)), node(&times(c, &b))];
                guards.into_iter().fold(Self::Binary(*operator, sides.into()), Self::guarded)
            }
            Expression::Binary(operator, sides) => {
                Self::Binary(*operator, Box::new(sides.each_ref().map(node)))
            }
            _ => Self::Shared(Expression::Number(GAVE_UP)),
        }
    }

    fn guarded(self, guard: Self) -> Self {
        match guard {
            Self::Shared(always) if always.constant() == Some(1) => self,
            _ => Self::If(Box::new([guard, self, Self::Shared(Expression::Number(GAVE_UP))])),
        }
    }
}

impl Expression {
    fn is_same_letter(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Read(one), Self::Read(other)) if one == other)
    }
}

fn times(value: Expression, factor: &Option<Expression>) -> Expression {
    factor.iter().fold(value, |value, factor| value.with(Operator::Multiply, factor.clone()))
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
        Multiply => (a.with(Multiply, c), b.checked_mul(d)?),
        _ => (scaled(a, d).with(*operator, scaled(c, b)), b.checked_mul(d)?),
    })
}
