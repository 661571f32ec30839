//! Evaluates an expression for many sets at once, so that walking its tree is paid for once.
//!
//! Both sides of every choice are worked out. A lane gives up as [`quick`](super::quick) does, but
//! only if the side that it takes does. Every lane gives up on a loop.

use super::arithmetic::Operator;
use super::expression::Expression;
use super::quick::{GAVE_UP, apply, extend};
use super::scope::Slot;

pub(crate) const LANES: usize = 64;

/// A value for each of some sets.
pub(crate) type Column = [i64; LANES];

/// A [`Scope`](super::scope::Scope) for each of some sets.
pub(crate) struct Columns(Box<[Column; Slot::COUNT]>);

impl Default for Columns {
    fn default() -> Self {
        Self(Box::new([[0; LANES]; Slot::COUNT]))
    }
}

impl std::ops::Index<Slot> for Columns {
    type Output = Column;

    #[inline]
    fn index(&self, slot: Slot) -> &Column {
        &self.0[slot.place()]
    }
}

impl std::ops::IndexMut<Slot> for Columns {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Column {
        &mut self.0[slot.place()]
    }
}

impl Expression {
    pub fn column(&self, columns: &Columns) -> Column {
        match self {
            Self::Number(number) => [*number; LANES],
            Self::Read(slot) => columns[*slot],
            Self::Binary(operator, sides) => {
                let mut result = sides[0].column(columns);
                combine(*operator, &mut result, &sides[1].column(columns));
                result
            }
            Self::If(parts) => {
                let mut result = parts[0].column(columns);
                let (chosen, other) = (parts[1].column(columns), parts[2].column(columns));
                for (result, (chosen, other)) in result.iter_mut().zip(chosen.iter().zip(&other)) {
                    let value = if *result == 1 { *chosen } else { *other };
                    *result = if *result == GAVE_UP { GAVE_UP } else { value };
                }
                result
            }
            Self::Call(function, arguments) => {
                let mut result = arguments[0].column(columns);
                for argument in &arguments[1..] {
                    for (result, &value) in result.iter_mut().zip(&argument.column(columns)) {
                        if *result != GAVE_UP && !function.is_settled_by(*result) {
                            *result = extend(*function, *result, value);
                        }
                    }
                }
                result
            }
            Self::OverMoves(..) | Self::OverRange(..) | Self::Nimber(_) => [GAVE_UP; LANES],
        }
    }
}

#[inline(never)]
fn combine(operator: Operator, left: &mut Column, right: &Column) {
    for (left, &right) in left.iter_mut().zip(right) {
        *left = match (operator, *left) {
            (_, GAVE_UP) | (Operator::And, 0) | (Operator::Or, 1) => *left,
            (Operator::Implies, 0) => 1,
            _ => apply(operator, *left, right),
        };
    }
}
