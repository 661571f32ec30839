//! Arithmetic and conditions, as in the moves, bounds and `where` clause of a family.

use std::ops::Range;

use super::cursor::Cursor;
use super::token::Kind;
use crate::family::expression::{Expression, Figure, Function, Operator, Slot};
use crate::text::quoted;
use crate::{Error, Result, limits};

/// What an expression stands for. Both are numbers inside: a condition is 0 or 1.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Number,
    Condition,
}

/// Operators by how tightly they bind, loosest first.
const LEVELS: [&[(&str, Operator)]; 6] = [
    &[("implies", Operator::Implies)],
    &[("or", Operator::Or)],
    &[("and", Operator::And)],
    &[
        ("=", Operator::Equal),
        ("!=", Operator::Unequal),
        ("<", Operator::Less),
        ("<=", Operator::AtMost),
        (">", Operator::Greater),
        (">=", Operator::AtLeast),
        ("divides", Operator::Divides),
    ],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[
        ("*", Operator::Multiply),
        ("/", Operator::Divide),
        ("div", Operator::Quotient),
        ("mod", Operator::Remainder),
        ("%", Operator::Remainder),
    ],
];
const COMPARISON: usize = 3;
const SUM: usize = 4;
const PRODUCT: usize = 5;

const FUNCTIONS: [(&str, Function); 4] = [
    ("gcd", Function::Gcd),
    ("lcm", Function::Lcm),
    ("min", Function::Min),
    ("max", Function::Max),
];

/// Reads an expression that may use `figures` of the set. Its variables go into `mentions`.
pub(super) fn read(
    cursor: &mut Cursor,
    sort: Sort,
    figures: &[Figure],
    mentions: &mut Vec<(Slot, Range<usize>)>,
) -> Result<Expression> {
    let mut parser = Parser { cursor, figures, mentions, depth: 0 };
    parser.operand(if sort == Sort::Number { SUM } else { 0 }, sort).map(|parsed| parsed.expression)
}

struct Parser<'p, 'a> {
    cursor: &'p mut Cursor<'a>,
    figures: &'p [Figure],
    mentions: &'p mut Vec<(Slot, Range<usize>)>,
    depth: usize,
}

#[derive(Clone)]
struct Parsed {
    expression: Expression,
    sort: Sort,
    /// Long chains such as `a+a+…` count as nesting, since they are evaluated by recursion too.
    height: usize,
}

impl Parsed {
    fn number(expression: Expression) -> Self {
        Self { expression, sort: Sort::Number, height: 0 }
    }
}

impl Parser<'_, '_> {
    /// An expression of the given sort, with no operator looser than `level`.
    fn operand(&mut self, level: usize, sort: Sort) -> Result<Parsed> {
        let start = self.cursor.span().start;
        let parsed = self.level(level)?;
        self.require(&parsed, sort, start)?;
        Ok(parsed)
    }

    fn require(&self, parsed: &Parsed, sort: Sort, start: usize) -> Result<()> {
        let span = self.cursor.span_from(start);
        let text = quoted(self.cursor.text(span.clone()));
        let message = match sort {
            _ if parsed.sort == sort => return Ok(()),
            Sort::Number => format!("{text} is a condition, and a number is needed here."),
            Sort::Condition => {
                format!("{text} is a number. Compare it with something, as in a < b.")
            }
        };
        Err(Error::syntax(message).at(span))
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Result<Parsed>) -> Result<Parsed> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(self.too_deep());
        }
        let parsed = read(self);
        self.depth -= 1;
        parsed
    }

    fn too_deep(&self) -> Error {
        Error::limit(format!(
            "The expression is nested too deeply: the limit is {}.",
            limits::NESTING
        ))
        .at(self.cursor.span())
    }

    fn join(&self, operator: Operator, left: Parsed, right: Parsed, sort: Sort) -> Result<Parsed> {
        let height = left.height.max(right.height) + 1;
        if height > 4 * limits::NESTING {
            return Err(self.too_deep());
        }
        let expression =
            Expression::Binary(operator, Box::new([left.expression, right.expression]));
        Ok(Parsed { expression, sort, height })
    }

    fn level(&mut self, level: usize) -> Result<Parsed> {
        if level > PRODUCT {
            return self.signed();
        }
        if level == COMPARISON && self.cursor.eat("not") {
            let negated = self.nested(|parser| parser.operand(COMPARISON, Sort::Condition))?;
            return self.join(
                Operator::Equal,
                negated,
                Parsed::number(Expression::Number(0)),
                Sort::Condition,
            );
        }
        let operands = if level < COMPARISON { Sort::Condition } else { Sort::Number };
        let result = if level <= COMPARISON { Sort::Condition } else { Sort::Number };
        let start = self.cursor.span().start;
        let mut left = self.level(level + 1)?;
        // `a < b < c` means `a < b and b < c`.
        let mut chained: Option<Parsed> = None;
        while let Some(&(_, operator)) =
            LEVELS[level].iter().find(|(name, _)| self.cursor.sees(name))
        {
            if chained.is_none() {
                self.require(&left, operands, start)?;
            }
            self.cursor.advance();
            let right = match operator {
                Operator::Implies => self.nested(|parser| parser.operand(level, operands))?,
                _ => self.operand(level + 1, operands)?,
            };
            let middle = if level == COMPARISON { chained.replace(right.clone()) } else { None };
            left = match middle {
                Some(middle) => self.join(
                    Operator::And,
                    left,
                    self.join(operator, middle, right, result)?,
                    result,
                )?,
                None => self.join(operator, left, right, result)?,
            };
        }
        Ok(left)
    }

    fn signed(&mut self) -> Result<Parsed> {
        if self.cursor.eat("-") {
            let negated = self.nested(|parser| parser.operand(PRODUCT + 1, Sort::Number))?;
            return self.join(
                Operator::Subtract,
                Parsed::number(Expression::Number(0)),
                negated,
                Sort::Number,
            );
        }
        let start = self.cursor.span().start;
        let mut product = self.power()?;
        // `4s` and `2(a+b)` are products.
        while self.cursor.is_joined() && (self.cursor.sees("(") || self.sees_variable()) {
            self.require(&product, Sort::Number, start)?;
            let start = self.cursor.span().start;
            let factor = self.power()?;
            self.require(&factor, Sort::Number, start)?;
            product = self.join(Operator::Multiply, product, factor, Sort::Number)?;
        }
        Ok(product)
    }

    fn sees_variable(&self) -> bool {
        matches!(self.cursor.peek(), Kind::Word(word) if word.len() == 1)
    }

    fn power(&mut self) -> Result<Parsed> {
        let start = self.cursor.span().start;
        let base = self.atom()?;
        if !self.cursor.sees("^") {
            return Ok(base);
        }
        self.require(&base, Sort::Number, start)?;
        self.cursor.advance();
        let start = self.cursor.span().start;
        let exponent = self.nested(Self::power)?;
        self.require(&exponent, Sort::Number, start)?;
        self.join(Operator::Power, base, exponent, Sort::Number)
    }

    fn atom(&mut self) -> Result<Parsed> {
        let span = self.cursor.span();
        match self.cursor.peek().clone() {
            Kind::Number(digits) => {
                self.cursor.advance();
                if self.cursor.sees(".") {
                    let message = "Only whole numbers are allowed. For a fraction, divide: 3/2.";
                    return Err(
                        Error::invalid(message).at(span.start..self.cursor.peek_at(1).span.end)
                    );
                }
                let too_large =
                    |_| Error::limit("This number is too large: the limit is 2^63 − 1.").at(span);
                Ok(Parsed::number(Expression::Number(digits.parse().map_err(too_large)?)))
            }
            Kind::Word(word) => self.name(&word),
            _ if self.cursor.sees("(") => {
                let opened = self.cursor.open().expect("a parenthesis is next");
                let inner = self.nested(|parser| parser.level(0))?;
                self.cursor.close(opened)?;
                Ok(inner)
            }
            _ => Err(self.cursor.expected("a number or a variable")),
        }
    }

    fn name(&mut self, word: &str) -> Result<Parsed> {
        let span = self.cursor.span();
        self.cursor.advance();
        if let Some(slot) = Slot::of_letter(word) {
            self.mentions.push((slot, span));
            return Ok(Parsed::number(Expression::Read(slot)));
        }
        let function = FUNCTIONS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
        let figure = self.figures.iter().find(|figure| word.eq_ignore_ascii_case(figure.name()));
        match (function, figure) {
            (Some(&(_, function)), _) if self.cursor.sees("(") => {
                self.nested(|parser| parser.call(function))
            }
            (_, Some(&figure)) => Ok(Parsed::number(Expression::Read(figure.slot()))),
            (Some((name, _)), _) => {
                Err(Error::syntax(format!("{name} needs arguments here, as in {name}(a,b)."))
                    .at(span))
            }
            _ => Err(self.unknown_name(word).at(span)),
        }
    }

    fn call(&mut self, function: Function) -> Result<Parsed> {
        let opened = self.cursor.open().expect("a parenthesis is next");
        let mut arguments = vec![self.operand(SUM, Sort::Number)?];
        while self.cursor.eat(",") {
            arguments.push(self.operand(SUM, Sort::Number)?);
        }
        self.cursor.close(opened)?;
        let height = arguments.iter().map(|argument| argument.height + 1).max().unwrap_or(0);
        let arguments = arguments.into_iter().map(|argument| argument.expression).collect();
        Ok(Parsed { expression: Expression::Call(function, arguments), sort: Sort::Number, height })
    }

    fn unknown_name(&self, word: &str) -> Error {
        let names = FUNCTIONS
            .iter()
            .map(|(name, _)| *name)
            .chain(self.figures.iter().map(|figure| figure.name()));
        let advice = match crate::text::nearest(word, names) {
            Some(name) => format!("Did you mean {name}?"),
            None => "Variables are single letters; write a*b for a product.".to_owned(),
        };
        Error::syntax(format!("{} is not a name that can stand here. {advice}", quoted(word)))
    }
}
