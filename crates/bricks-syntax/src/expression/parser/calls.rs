//! Functions: of their arguments, over the moves or a range, and the nimber of a heap.

use super::{Mentions, Parsed, Parser, Sort, boxed};
use crate::expression::Expression;
use crate::expression::arithmetic::Function;
use crate::expression::scope::Slot;
use crate::{Error, Result};

/// What a letter goes over.
struct Clause {
    slot: Slot,
    /// The first and the last number, or none for the moves.
    range: Option<[Parsed; 2]>,
    /// The variables of the range.
    mentions: Mentions,
}

impl Parser<'_, '_> {
    /// `(a, b)`, `(moves)`, `(x+y for x, y in moves)` or `(g(n) for n in 0..c)`.
    pub(super) fn call(&mut self, function: Function, takes: Sort, gives: Sort) -> Result<Parsed> {
        let opened = self.cursor.open().expect("a parenthesis is next");
        let first_mention = self.mentions.len();
        let (mut arguments, mut clauses) = (Vec::new(), Vec::new());
        if takes == Sort::Number && self.cursor.sees("moves") {
            self.require_moves()?;
            self.cursor.advance();
            arguments.push(Parsed::number(Expression::Read(Slot::MOVE)));
            clauses.push(Clause { slot: Slot::MOVE, range: None, mentions: Mentions::new() });
        } else {
            while arguments.is_empty() || self.cursor.eat(",") {
                arguments.push(self.whole(takes)?);
            }
            while arguments.len() == 1 && (self.cursor.eat("for") || self.cursor.eat(",")) {
                self.clause(&mut clauses)?;
            }
        }
        self.cursor.close(opened)?;
        if clauses.is_empty() {
            return self.combine(arguments, gives, &|all| Expression::Call(function, all));
        }
        let (mut result, mut free) = (arguments.remove(0), self.mentions.split_off(first_mention));
        for Clause { slot, range, mentions } in clauses.into_iter().rev() {
            free.retain(|(mentioned, _)| *mentioned != slot);
            free.extend(mentions);
            result = match range {
                None => self.combine(vec![result], gives, &|mut body| {
                    Expression::OverMoves(function, slot, Box::new(body.remove(0)))
                })?,
                Some([first, last]) => {
                    self.combine(vec![first, last, result], gives, &|parts| {
                        Expression::OverRange(function, slot, boxed(parts))
                    })?
                }
            };
        }
        self.mentions.extend(free);
        Ok(result)
    }

    /// `x, y in moves` or `n in 0..2c`. As in a family, `=` may stand for `in`.
    fn clause(&mut self, clauses: &mut Vec<Clause>) -> Result<()> {
        let mut slots = Vec::new();
        while slots.is_empty() || self.cursor.eat(",") {
            let is_new = |slot: &Slot| {
                !slots.contains(slot) && clauses.iter().all(|clause| clause.slot != *slot)
            };
            let slot = Slot::of_letter(self.cursor.text(self.cursor.span())).filter(is_new);
            slots.push(slot.ok_or_else(|| self.cursor.expected("a new letter for a move"))?);
            self.cursor.advance();
        }
        let example = "“moves”, or a range such as 0..2c";
        if !self.cursor.eat("=") && !self.cursor.eat("∈") {
            self.cursor.expect("in", "“in moves” or “in 0..2c”")?;
        }
        let first_mention = self.mentions.len();
        if self.cursor.sees("moves") {
            self.require_moves()?;
        } else if !self.has_ranges {
            let message = "Only a claim, or a condition after “where”, can go over a range.";
            return Err(Error::invalid(message).at(self.cursor.span()));
        }
        let range = if self.cursor.eat("moves") {
            None
        } else {
            let expected = self.cursor.expected(example);
            let first = self.whole(Sort::Number).map_err(|_| expected.clone())?;
            if !self.cursor.eat("..") {
                return Err(expected);
            }
            Some([first, self.whole(Sort::Number)?])
        };
        let mentions = self.mentions.split_off(first_mention);
        for slot in slots {
            clauses.push(Clause { slot, range: range.clone(), mentions: mentions.clone() });
        }
        Ok(())
    }

    /// Whether the word just read starts a nimber. Where `g` is a variable, `g(n)` is a product.
    pub(super) fn is_nimber(&self, word: &str) -> bool {
        let is_g = word == "g" && !self.cursor.has_variable_g;
        (is_g || word.eq_ignore_ascii_case("nimber")) && self.is_claim() && self.cursor.sees("(")
    }

    /// `(n)` or `(n, {a, b..c})`.
    pub(super) fn nimber(&mut self) -> Result<Parsed> {
        let opened = self.cursor.open().expect("a parenthesis is next");
        let mut parts = vec![self.whole(Sort::Number)?];
        if self.cursor.eat(",") {
            if !self.cursor.sees("{") {
                return Err(self.cursor.expected("a set in braces, as in g(n, {a,b})"));
            }
            let braces = self.cursor.open().expect("a brace is next");
            while parts.len() == 1 || self.cursor.eat(",") {
                let first = self.whole(Sort::Number)?;
                let last =
                    if self.cursor.eat("..") { self.whole(Sort::Number)? } else { first.clone() };
                parts.extend([first, last]);
            }
            self.cursor.close(braces)?;
        }
        self.cursor.close(opened)?;
        self.combine(parts, Sort::Number, &Expression::Nimber)
    }

    pub(super) fn require_moves(&self) -> Result<()> {
        if self.is_claim() {
            return Ok(());
        }
        let message = "Only a claim, or the “where” of a family, can go over the moves.";
        Err(Error::invalid(message).at(self.cursor.span()))
    }
}
