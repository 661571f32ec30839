//! Arithmetic and conditions, as in a claim, or the moves, bounds and `where` clause of a family.

mod calls;
mod relations;

use std::ops::Range;

use relations::refuse_bare_modulus;

use super::Expression;
use super::arithmetic::{Function, Operator};
use super::scope::Slot;
use crate::cursor::Cursor;
use crate::text::{nearest, quoted};
use crate::token::Kind;
use crate::{Error, Result, limits};

/// What an expression stands for. Both are numbers inside: a condition is 0 or 1.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Number,
    Condition,
}

/// Operators by how tightly they bind, loosest first.
const LEVELS: [&[(&str, Operator)]; 6] = [
    &[("implies", Operator::Implies), ("=>", Operator::Implies)],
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

/// Each with the sort of its arguments and of its result.
const FUNCTIONS: [(&str, Function, Sort, Sort); 8] = [
    ("gcd", Function::Gcd, Sort::Number, Sort::Number),
    ("lcm", Function::Lcm, Sort::Number, Sort::Number),
    ("min", Function::Min, Sort::Number, Sort::Number),
    ("max", Function::Max, Sort::Number, Sort::Number),
    ("sum", Function::Sum, Sort::Number, Sort::Number),
    ("count", Function::Sum, Sort::Condition, Sort::Number),
    ("all", Function::All, Sort::Condition, Sort::Condition),
    ("any", Function::Any, Sort::Condition, Sort::Condition),
];

/// The words that may follow a complete expression.
const JOINING_WORDS: [&str; 9] =
    ["implies", "or", "and", "divides", "div", "mod", "then", "else", "for"];

/// The most numbers, names and operators in an expression. Only chained comparisons within one
/// another, which repeat their middles, get there within the limit on text.
const MOST_PARTS: usize = 2 * limits::NOTATION_BYTES;

pub type Mentions = Vec<(Slot, Range<usize>)>;

/// Reads an expression that may use the `measures` of a game, by their names. Its variables go into `mentions`.
pub fn read(
    cursor: &mut Cursor,
    sort: Sort,
    measures: &[&'static str],
    mentions: &mut Mentions,
) -> Result<Expression> {
    let has_ranges = !measures.is_empty();
    let mut parser = Parser { cursor, measures, mentions, has_ranges, depth: 0 };
    parser.whole(sort).map(|parsed| parsed.expression)
}

/// Reads the condition of a rule, which has no measures but may go over a range.
pub fn read_rule_condition(cursor: &mut Cursor, mentions: &mut Mentions) -> Result<Expression> {
    let mut parser = Parser { cursor, measures: &[], mentions, has_ranges: true, depth: 0 };
    parser.whole(Sort::Condition).map(|parsed| parsed.expression)
}

/// Refuses the next token if it looks like a misspelt `implies`, `divides` or the like.
fn refuse_misspelling(cursor: &Cursor) -> Result<()> {
    let Kind::Word(word) = cursor.peek() else { return Ok(()) };
    match nearest(word, JOINING_WORDS.to_vec()) {
        Some(name) if !cursor.sees(name) => {
            Err(unknown_name(word, &format!("Did you mean {name}?")).at(cursor.span()))
        }
        _ => Ok(()),
    }
}

fn unknown_name(word: &str, advice: &str) -> Error {
    Error::syntax(format!("{} is not a name that can stand here. {advice}", quoted(word)))
}

struct Parser<'p, 'a> {
    cursor: &'p mut Cursor<'a>,
    measures: &'p [&'static str],
    mentions: &'p mut Mentions,
    /// Whether a function may go over a range, as in `any(k = d^2 for d in 1..n)`.
    has_ranges: bool,
    depth: usize,
}

#[derive(Clone)]
struct Parsed {
    expression: Expression,
    sort: Sort,
    /// Long chains such as `a+a+…` count as nesting, since they are evaluated by recursion too.
    height: usize,
    parts: usize,
}

impl Parsed {
    fn number(expression: Expression) -> Self {
        Self { expression, sort: Sort::Number, height: 0, parts: 1 }
    }
}

impl Parser<'_, '_> {
    /// As much as can be read of an expression of the given sort.
    fn whole(&mut self, sort: Sort) -> Result<Parsed> {
        self.operand(if sort == Sort::Number { SUM } else { 0 }, sort)
    }

    /// An expression of the given sort, with no operator looser than `level`.
    fn operand(&mut self, level: usize, sort: Sort) -> Result<Parsed> {
        let start = self.cursor.span().start;
        let parsed = self.level(level)?;
        refuse_misspelling(self.cursor)?;
        self.require(&parsed, sort, start)?;
        Ok(parsed)
    }

    fn require(&self, parsed: &Parsed, sort: Sort, start: usize) -> Result<()> {
        if parsed.sort == sort {
            return Ok(());
        }
        if sort == Sort::Condition && self.cursor.sees("is") {
            return Err(self
                .cursor
                .expected("a comparison, as in 2 divides x, prime(x), or x in {a, b}"));
        }
        let span = self.cursor.span_from(start);
        let text = quoted(self.cursor.text(span.clone()));
        let message = match sort {
            Sort::Number => format!("{text} is a condition, and a number is needed here."),
            Sort::Condition => {
                format!("{text} is a number. Compare it with something, as in a < b.")
            }
        };
        Err(Error::syntax(message).at(span))
    }

    fn nested(&mut self, read: &dyn Fn(&mut Self) -> Result<Parsed>) -> Result<Parsed> {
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

    /// Makes one expression of several.
    fn combine(
        &self,
        operands: Vec<Parsed>,
        sort: Sort,
        make: &dyn Fn(Vec<Expression>) -> Expression,
    ) -> Result<Parsed> {
        let (mut height, mut parts, mut expressions) = (0, 1, Vec::new());
        for operand in operands {
            height = height.max(operand.height + 1);
            parts += operand.parts;
            if height > 4 * limits::NESTING || parts > MOST_PARTS {
                return Err(self.too_deep());
            }
            expressions.push(operand.expression);
        }
        Ok(Parsed { expression: make(expressions), sort, height, parts })
    }

    fn join(&self, operator: Operator, left: Parsed, right: Parsed, sort: Sort) -> Result<Parsed> {
        self.combine(vec![left, right], sort, &|sides| Expression::Binary(operator, boxed(sides)))
    }

    fn level(&mut self, level: usize) -> Result<Parsed> {
        if level > PRODUCT {
            return self.signed();
        }
        if level == COMPARISON && self.cursor.eat("not") {
            let negated = self.nested(&|parser| parser.operand(COMPARISON, Sort::Condition))?;
            return self.join(
                Operator::Equal,
                negated,
                Parsed::number(Expression::Number(0)),
                Sort::Condition,
            );
        }
        let start = self.cursor.span().start;
        let left = self.level(level + 1)?;
        self.operators(level, left, start)
    }

    /// The operators of `level` that follow `left`. Apart, so that nested brackets take little stack.
    fn operators(&mut self, level: usize, mut left: Parsed, start: usize) -> Result<Parsed> {
        let operands = if level < COMPARISON { Sort::Condition } else { Sort::Number };
        let result = if level <= COMPARISON { Sort::Condition } else { Sort::Number };
        if level == COMPARISON && left.sort == Sort::Number {
            if let Some(is_wanted) = self.eat_membership() {
                return self.membership(&left, is_wanted);
            } else if self.cursor.sees("≡") || self.cursor.sees("≢") {
                let operator =
                    if self.cursor.sees("≡") { Operator::Equal } else { Operator::Unequal };
                self.cursor.advance();
                let right = self.whole(Sort::Number)?;
                return self.congruence(operator, left, right);
            }
        }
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
                Operator::Implies => self.nested(&|parser| parser.operand(level, operands))?,
                _ => self.operand(level + 1, operands)?,
            };
            if matches!(operator, Operator::Equal | Operator::Unequal) && chained.is_none() {
                if self.sees_modulus() {
                    return self.congruence(operator, left, right);
                }
                refuse_bare_modulus(&left, &right)
                    .map_err(|error| error.at(self.cursor.span_from(start)))?;
            }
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
        if level == 0 && self.sees_iff() {
            self.require(&left, Sort::Condition, start)?;
            return self.equivalence(left);
        }
        Ok(left)
    }

    fn signed(&mut self) -> Result<Parsed> {
        if self.cursor.eat("-") {
            let negated = self.nested(&|parser| parser.operand(PRODUCT + 1, Sort::Number))?;
            return self.join(
                Operator::Subtract,
                Parsed::number(Expression::Number(0)),
                negated,
                Sort::Number,
            );
        }
        let start = self.cursor.span().start;
        let mut product = self.power()?;
        // `4s`, `2min` and `2(a+b)` are products.
        while self.cursor.is_joined()
            && !self.sees_modulus()
            && (self.cursor.sees("(") || self.sees_variable())
        {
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
            || self.measures.iter().any(|measure| self.cursor.sees(measure))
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
        let exponent = if self.cursor.sees("{") {
            let opened = self.cursor.open().expect("a brace is next");
            let exponent = self.nested(&|parser| parser.whole(Sort::Number))?;
            self.cursor.close(opened).map(|()| exponent)?
        } else {
            self.nested(&Self::power)?
        };
        self.require(&exponent, Sort::Number, start)?;
        self.join(Operator::Power, base, exponent, Sort::Number)
    }

    fn atom(&mut self) -> Result<Parsed> {
        let span = self.cursor.span();
        match self.cursor.peek().clone() {
            Kind::Number(mut digits) => {
                self.cursor.advance();
                // `2e3` is 2000, though `2e+3` has the variable e.
                if let Kind::Number(exponent) = &self.cursor.peek_at(1).kind
                    && self.cursor.sees("e")
                    && self.cursor.is_joined()
                    && self.cursor.is_joined_at(1)
                {
                    digits += &"0"
                        .repeat(exponent.parse().unwrap_or(usize::MAX).min(limits::HEAP_DIGITS));
                    self.cursor.skip(2);
                }
                if self.cursor.sees(".") {
                    let message = "Only whole numbers are allowed. For a fraction, divide: 3/2.";
                    return Err(
                        Error::invalid(message).at(span.start..self.cursor.peek_at(1).span.end)
                    );
                }
                self.number(&digits).map(Parsed::number).map_err(|error| error.at(span))
            }
            _ if self.cursor.eat("if") => self.nested(&Self::conditional),
            Kind::Word(word) => self.name(&word),
            _ if self.cursor.sees("(") => {
                let opened = self.cursor.open().expect("a parenthesis is next");
                let inner = self.nested(&|parser| parser.level(0))?;
                refuse_misspelling(self.cursor)?;
                self.cursor.close(opened)?;
                Ok(inner)
            }
            _ => Err(self.cursor.expected("a number or a variable")),
        }
    }

    /// A number past 64 bits becomes the arithmetic that gives it, for [`Expression::large_value`].
    fn number(&self, digits: &str) -> Result<Expression> {
        const PIECE: usize = 18;
        match digits.parse() {
            Ok(number) => Ok(Expression::Number(number)),
            Err(_) if !self.cursor.allows_huge_numbers => {
                Err(Error::limit("This number is too large: the limit is 2^63 − 1."))
            }
            Err(_) if digits.len() > limits::HEAP_DIGITS => {
                Err(Error::limit("This number is too large: the limit is 1,000 digits."))
            }
            Err(_) => {
                let (high, low) = digits.split_at(digits.len() - PIECE);
                let shift = Expression::Number(10i64.pow(PIECE as u32));
                let high = self.number(high)?.with(Operator::Multiply, shift);
                Ok(high.with(Operator::Add, self.number(low)?))
            }
        }
    }

    fn name(&mut self, word: &str) -> Result<Parsed> {
        let span = self.cursor.span();
        self.cursor.advance();
        if self.is_nimber(word) {
            return self.nested(&Self::nimber);
        } else if let Some(slot) = Slot::of_letter(word) {
            self.mentions.push((slot, span));
            return Ok(Parsed::number(Expression::Read(slot)));
        }
        if let Some(property) = self.property(word) {
            return property;
        }
        let function = FUNCTIONS.iter().find(|(name, ..)| word.eq_ignore_ascii_case(name));
        let measure = self.measures.iter().position(|measure| word.eq_ignore_ascii_case(measure));
        let error = match (function, measure) {
            (Some(&(_, function, takes, gives)), _) if self.cursor.sees("(") => {
                return self.nested(&|parser| parser.call(function, takes, gives));
            }
            (_, Some(place)) => {
                return Ok(Parsed::number(Expression::Read(Slot::of_measure(place))));
            }
            (Some((name, _, takes, _)), _) => {
                let example = if *takes == Sort::Number { "a,b" } else { "x > 2 for x in moves" };
                Error::syntax(format!("{name} needs arguments here, as in {name}({example})."))
            }
            _ => unknown_name(word, &self.advice_on(word)),
        };
        Err(error.at(span))
    }

    /// What follows `if`. With no `else`, it is an implication.
    fn conditional(&mut self) -> Result<Parsed> {
        let condition = self.whole(Sort::Condition)?;
        self.cursor.expect("then", "“then”")?;
        let chosen = self.level(0)?;
        refuse_misspelling(self.cursor)?;
        let sort = chosen.sort;
        if sort == Sort::Condition && !self.cursor.sees("else") {
            return self.join(Operator::Implies, condition, chosen, sort);
        }
        self.cursor.expect("else", "“else”")?;
        let other = self.whole(sort)?;
        self.combine(vec![condition, chosen, other], sort, &|parts| Expression::If(boxed(parts)))
    }

    fn is_claim(&self) -> bool {
        !self.measures.is_empty()
    }

    #[cold]
    fn advice_on(&self, word: &str) -> String {
        let mut names = vec!["not"];
        names.extend(self.measures);
        let measures = names[1..].join(", ");
        names.extend(FUNCTIONS.iter().map(|(name, ..)| *name).chain(["prime", "square"]));
        match nearest(word, names) {
            _ if word == "moves" => "Write gcd(moves), or all(x > 2 for x in moves).".to_owned(),
            _ if word == "nimber" => "A claim may say nimber(n), or nimber(n, {a,b}).".to_owned(),
            _ if word == "floor" => "Write a div b for a/b rounded down.".to_owned(),
            _ if word == "even" || word == "odd" => "Write k mod 2 = 0, or k mod 2 = 1.".to_owned(),
            _ if word == "sqrt" => "Square both sides, as in k^2 <= n.".to_owned(),
            _ if word == "abs" => "Write max(a-b, b-a) for a distance.".to_owned(),
            Some(name) => format!("Did you mean {name}?"),
            None if self.is_claim() && word.len() > 2 => {
                format!("A claim may use single letters and {measures}.")
            }
            None => "Variables are single letters; write a*b for a product.".to_owned(),
        }
    }
}

fn boxed<const N: usize>(parts: Vec<Expression>) -> Box<[Expression; N]> {
    parts.try_into().unwrap_or_else(|_| unreachable!("the parser counts the parts"))
}
