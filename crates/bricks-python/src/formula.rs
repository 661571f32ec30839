//! A formula of a theorem or a guess as a tree, so that Python need not parse the notation.

use bricks_syntax::Error;
use bricks_syntax::cursor::Cursor;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::parser::{self, Sort};
use pyo3::prelude::*;

use crate::convert::refuse_in;

#[derive(IntoPyObject)]
pub enum Tree {
    Number(i64),
    Variable(char),
    /// The name of an [operator](bricks_syntax::expression::arithmetic::Operator), and its two sides.
    Binary(String, Vec<Tree>),
}

fn tree(expression: &Expression) -> bricks_syntax::Result<Tree> {
    match expression {
        Expression::Number(number) => Ok(Tree::Number(*number)),
        Expression::Read(slot) => Ok(Tree::Variable(slot.letter())),
        Expression::Binary(operator, sides) => {
            Ok(Tree::Binary(format!("{operator:?}"), vec![tree(&sides[0])?, tree(&sides[1])?]))
        }
        _ => Err(Error::invalid("This is not a formula of a theorem or a guess.")),
    }
}

#[pyfunction]
pub fn formula(text: &str, is_condition: bool) -> PyResult<Tree> {
    let sort = if is_condition { Sort::Condition } else { Sort::Number };
    let read = || {
        let cursor = &mut Cursor::new(text)?;
        let expression = parser::read(cursor, sort, &[], &mut Vec::new())?;
        cursor.expect_end("the end of the formula")?;
        tree(&expression)
    };
    read().map_err(refuse_in(text))
}
