//! Membership, congruence and `iff`, which are read as the comparisons that they stand for, and the
//! properties `prime` and `square`.

use super::{Parsed, Parser, Sort};
use crate::expression::Expression;
use crate::expression::arithmetic::{Function, Operator};
use crate::expression::scope::Slot;
use crate::{Error, Result};

const IFF: [&str; 3] = ["iff", "<=>", "if and only if"];

impl Parser<'_, '_> {
    pub(super) fn sees_iff(&self) -> bool {
        IFF.iter().any(|words| self.cursor.sees_words_at(0, words))
    }

    /// The rest of `left iff right`, in which each side implies the other.
    pub(super) fn equivalence(&mut self, left: Parsed) -> Result<Parsed> {
        _ = IFF.iter().any(|words| self.cursor.eat_words(words));
        let right = self.operand(1, Sort::Condition)?;
        if self.sees_iff() || self.cursor.sees("implies") || self.cursor.sees("=>") {
            let message = "After “iff”, use parentheses to show what belongs together, as in (a = 1 iff b = 2) and (b = 2 iff c = 3).";
            return Err(Error::syntax(message).at(self.cursor.span()));
        }
        let forwards = self.compare(Operator::Implies, left.clone(), right.clone())?;
        self.compare(Operator::And, forwards, self.compare(Operator::Implies, right, left)?)
    }

    /// Takes `in` or `not in`, and says which.
    pub(super) fn eat_membership(&mut self) -> Option<bool> {
        let signs = [("in", true), ("∈", true), ("not in", false), ("∉", false)];
        signs.into_iter().find(|(sign, _)| self.cursor.eat_words(sign)).map(|(_, is_in)| is_in)
    }

    /// The `{a+b, 3..5}`, `3..5` or `moves` after `in`. Other brackets could hold a set or an interval.
    pub(super) fn membership(&mut self, member: &Parsed, is_wanted: bool) -> Result<Parsed> {
        let example = "a set in braces or a range, as in period in {a+b, a+c} or c in 3..9";
        if self.cursor.sees("[") || self.cursor.sees("(") {
            return Err(self.cursor.expected(example));
        }
        if self.cursor.sees("moves") {
            self.require_moves()?;
            self.cursor.advance();
            let (function, operator) = match is_wanted {
                true => (Function::Any, Operator::Equal),
                false => (Function::All, Operator::Unequal),
            };
            let each = Parsed::number(Expression::Read(Slot::MOVE));
            let body = self.compare(operator, member.clone(), each)?;
            return self.combine(vec![body], Sort::Condition, &|mut body| {
                Expression::OverMoves(function, Slot::MOVE, Box::new(body.remove(0)))
            });
        }
        for (name, operator) in [("primes", Operator::IsPrime), ("squares", Operator::IsSquare)] {
            if self.cursor.eat(name) {
                let is_in = self.compare(operator, member.clone(), number(0))?;
                return if is_wanted {
                    Ok(is_in)
                } else {
                    self.compare(Operator::Equal, is_in, number(0))
                };
            }
        }
        let opened = self.cursor.open();
        let mut cases = Vec::new();
        while cases.is_empty() || (opened.is_some() && self.cursor.eat(",")) {
            let first = self.nested(&|parser| parser.whole(Sort::Number))?;
            cases.push(if self.cursor.eat("..") {
                let last = self.nested(&|parser| parser.whole(Sort::Number))?;
                let is_whole = self.compare(Operator::Divides, number(1), member.clone())?;
                let is_above = self.compare(Operator::AtMost, first, member.clone())?;
                let is_below = self.compare(Operator::AtMost, member.clone(), last)?;
                self.gather(Operator::And, vec![is_above, is_below, is_whole])?
            } else if opened.is_some() {
                self.compare(Operator::Equal, member.clone(), first)?
            } else {
                return Err(self.cursor.expected(example));
            });
            if cases.len() * member.parts > super::MOST_PARTS {
                return Err(self.too_deep());
            }
        }
        opened.map_or(Ok(()), |opened| self.cursor.close(opened))?;
        let is_in = self.gather(Operator::Or, cases)?;
        if is_wanted { Ok(is_in) } else { self.compare(Operator::Equal, is_in, number(0)) }
    }

    /// The rest of `prime(k)` or `square(k)`, if `word` starts one.
    pub(super) fn property(&mut self, word: &str) -> Option<Result<Parsed>> {
        let operator = match word.to_ascii_lowercase().as_str() {
            "prime" | "isprime" | "is_prime" => Operator::IsPrime,
            "square" | "issquare" | "is_square" => Operator::IsSquare,
            _ => return None,
        };
        Some(self.nested(&|parser| {
            let opened = parser.cursor.open();
            let opened =
                opened.ok_or_else(|| parser.cursor.expected(&format!("“(”, as in {word}(k)")))?;
            let tested = parser.whole(Sort::Number)?;
            parser.cursor.close(opened)?;
            parser.compare(operator, tested, number(0))
        }))
    }

    pub(super) fn sees_modulus(&self) -> bool {
        self.cursor.sees("(") && self.cursor.sees_at(1, "mod")
    }

    /// Finishes `c ≡ 1 (mod b+1)`, whose sides have been read.
    pub(super) fn congruence(
        &mut self,
        operator: Operator,
        left: Parsed,
        right: Parsed,
    ) -> Result<Parsed> {
        let (right, modulus) = match &right.expression {
            _ if self.sees_modulus() => {
                let opened = self.cursor.open().expect("a parenthesis is next");
                self.cursor.advance();
                let modulus = self.nested(&|parser| parser.whole(Sort::Number))?;
                self.cursor.close(opened).map(|()| (right, modulus))?
            }
            Expression::Binary(Operator::Remainder, sides) => {
                sides.clone().map(|expression| Parsed { expression, ..right }).into()
            }
            _ => {
                return Err(self
                    .cursor
                    .expected("a modulus in parentheses, as in c ≡ 1 (mod b+1)"));
            }
        };
        let left = self.join(Operator::Remainder, left, modulus.clone(), Sort::Number)?;
        let right = self.join(Operator::Remainder, right, modulus, Sort::Number)?;
        self.compare(operator, left, right)
    }

    fn compare(&self, operator: Operator, left: Parsed, right: Parsed) -> Result<Parsed> {
        self.join(operator, left, right, Sort::Condition)
    }

    /// Joins conditions by `and` or by `or`, in halves, so that a long set does not nest deeply.
    fn gather(&self, operator: Operator, mut conditions: Vec<Parsed>) -> Result<Parsed> {
        if conditions.len() == 1 {
            return Ok(conditions.remove(0));
        }
        let later = conditions.split_off(conditions.len() / 2);
        self.compare(operator, self.gather(operator, conditions)?, self.gather(operator, later)?)
    }
}

fn number(value: i64) -> Parsed {
    Parsed::number(Expression::Number(value))
}

/// Refuses `c = 1 mod 7`, which by the rules says c = 1 and is meant as a congruence.
pub(super) fn refuse_bare_modulus(left: &Parsed, right: &Parsed) -> Result<()> {
    let Expression::Binary(Operator::Remainder, sides) = &right.expression else { return Ok(()) };
    let is_reduced = matches!(left.expression, Expression::Binary(Operator::Remainder, _));
    let is_residue = match (sides[0].constant(), sides[1].constant()) {
        (Some(residue), Some(modulus)) => residue.abs() < modulus,
        (residue, _) => residue.is_some_and(|residue| residue.abs() <= 2),
    };
    if is_residue && !is_reduced && left.expression.constant().is_none() {
        return Err(Error::syntax(
            "Is this a congruence? Put its modulus in parentheses, as in c = 1 (mod 7), or write c mod 7 = 1.",
        ));
    }
    Ok(())
}
