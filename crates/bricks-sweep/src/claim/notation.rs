//! Claims: `max <= 2*min implies period = min+max`.

use std::str::FromStr;

use bricks_syntax::cursor::Cursor;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::Operator;
use bricks_syntax::expression::parser::{self, Mentions, Sort};
use bricks_syntax::expression::scope::Slot;
use bricks_syntax::text::tidy;
use bricks_syntax::token::Kind;
use bricks_syntax::{Error, Result};

use super::Claim;
use crate::measure::Measure;

impl FromStr for Claim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, false)
    }
}

impl Claim {
    /// The claim as it reads for a family with these variables, of which one may be `g`.
    pub fn for_variables(self, variables: &[Slot]) -> Result<Self> {
        let has_g = variables.iter().any(|slot| slot.letter() == 'g');
        if has_g { Self::read(&self.typed, true) } else { Ok(self) }
    }

    fn read(text: &str, has_variable_g: bool) -> Result<Self> {
        let mut cursor = Cursor::new(text)?;
        cursor.has_variable_g |= has_variable_g;
        if *cursor.peek() == Kind::End {
            return Err(cursor.expected("a claim, such as period = min + max"));
        }
        let mut mentions = Mentions::new();
        let condition = parser::read(&mut cursor, Sort::Condition, &Measure::NAMES, &mut mentions)?;
        cursor.expect_end("“and”, “or”, “implies” or the end of the claim")?;
        let (premise, conclusion) = match condition {
            Expression::Binary(Operator::Implies, sides) => {
                let [premise, conclusion] = *sides;
                (Some(premise), conclusion)
            }
            condition => (None, condition),
        };
        Ok(Self { text: tidy(text), typed: text.to_owned(), premise, conclusion, mentions })
    }
}

/// Advice for a letter in a claim that is no variable, but is how papers name a measure.
pub(crate) fn measure_for_letter(letter: char) -> &'static str {
    match letter {
        'p' | 'P' | 'T' => " For the period, write “period”.",
        'q' | 'l' | 'L' => " For the preperiod, write “preperiod”.",
        'g' | 'G' => " For a nimber, write g(n).",
        _ => "",
    }
}
