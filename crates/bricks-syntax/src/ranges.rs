//! The ranges after `for`: `b=2..511`, `c=8..` and `2 <= a < b < c <= 30`.

use crate::cursor::Cursor;
use crate::expression::Expression;
use crate::expression::parser::{self, Mentions, Sort};
use crate::expression::scope::Slot;
use crate::text::tidy;
use crate::token::Kind;
use crate::{Error, Result};

/// How many values a variable of a family takes when nothing bounds it.
pub const DEFAULT_SPAN: i64 = 64;

/// A letter that takes each whole number from `first` to `last`.
#[derive(Clone, Debug)]
pub struct Variable {
    pub slot: Slot,
    pub first: Expression,
    pub last: Expression,
}

/// Variables with their ranges, outermost first.
#[derive(Default)]
pub struct Ranges {
    pub variables: Vec<Variable>,
    /// The variables whose range was written with no end, and so was given the default.
    pub open: Vec<Slot>,
    /// Each range as notation.
    pub clauses: Vec<String>,
    /// In a rule, the letters of the position. A bound there may also use a letter that has no range.
    pub outer: Vec<Slot>,
}

/// A term of a chain of comparisons.
struct Term {
    expression: Expression,
    text: String,
}

impl Term {
    fn read(cursor: &mut Cursor) -> Result<Self> {
        let start = cursor.span().start;
        let expression = parser::read(cursor, Sort::Number, &[], &mut Mentions::new())?;
        Ok(Self { expression, text: tidy(cursor.text(cursor.span_from(start))) })
    }

    fn plus(&self, offset: i64) -> String {
        match self.expression.constant() {
            Some(value) => value.saturating_add(offset).to_string(),
            None if offset == 0 => self.text.clone(),
            None if matches!(self.expression, Expression::If(_)) => {
                format!("({}){offset:+}", self.text)
            }
            None => format!("{}{offset:+}", self.text),
        }
    }

    /// The end of a range that starts `offset` above this and has none written.
    fn default_end(&self, offset: i64) -> String {
        let is_low =
            self.expression.constant().is_some_and(|value| value <= DEFAULT_SPAN / 2 - offset);
        if is_low { DEFAULT_SPAN.to_string() } else { self.plus(offset + DEFAULT_SPAN - 1) }
    }

    /// The text of the least whole number above this, or of the greatest below it, `count` times over.
    fn beyond(&self, count: i64, is_strict: bool) -> String {
        if !is_strict || !may_be_fraction(&self.expression) {
            return self.plus(count);
        }
        let rounded = if count > 0 { "({}) div 1" } else { "-((-({})) div 1)" };
        format!("{}{count:+}", rounded.replace("{}", &self.text))
    }
}

fn may_be_fraction(term: &Expression) -> bool {
    use crate::expression::arithmetic::Operator::{Add, Multiply, Subtract};
    match term {
        _ if term.constant().is_some() => false,
        Expression::Read(_) => false,
        Expression::Binary(Add | Subtract | Multiply, sides) => sides.iter().any(may_be_fraction),
        _ => true,
    }
}

impl Ranges {
    /// Reads what follows `for`, if that comes next.
    pub fn read(cursor: &mut Cursor) -> Result<Self> {
        Self::read_within(cursor, &[])
    }

    /// The same in a rule, whose position has the `outer` letters.
    pub fn read_within(cursor: &mut Cursor, outer: &[Slot]) -> Result<Self> {
        let mut ranges = Self { outer: outer.into(), ..Self::default() };
        let mut has_more = cursor.eat("for");
        while has_more {
            let start = cursor.span().start;
            let is_chain = ["<", "<=", ">", ">="].iter().any(|sign| cursor.sees_at(1, sign))
                || matches!(cursor.peek(), Kind::Number(_))
                || cursor.sees_at(1, "+");
            if is_chain {
                ranges.chain(cursor).map_err(|error| error.at(cursor.span_from(start)))?;
            } else {
                ranges.range(cursor)?;
            }
            refuse_grouped_digits(cursor)?;
            has_more = cursor.eat(",") || cursor.eat("and");
        }
        Ok(ranges)
    }

    /// Adds a range that was worked out and not typed.
    pub fn add(&mut self, clause: &str) -> Result<()> {
        let mut cursor = Cursor::new(clause)?;
        cursor.allows_huge_numbers = true;
        self.range(&mut cursor)
    }

    pub fn slots(&self) -> Vec<Slot> {
        self.variables.iter().map(|variable| variable.slot).collect()
    }

    /// Reads `b=2..511`, or `c=100` for a single value. Bounds may use the variables before it.
    fn range(&mut self, cursor: &mut Cursor) -> Result<()> {
        let start = cursor.span().start;
        let letter =
            if let Kind::Word(word) = cursor.peek() { Slot::of_letter(word) } else { None };
        let slot = letter.ok_or_else(|| cursor.expected("a variable's range, such as a=1..40"))?;
        if self.slots().contains(&slot) || self.outer.contains(&slot) {
            let has = if self.outer.contains(&slot) { "a value" } else { "a range" };
            let message = format!("{} has {has} already.", slot.letter());
            return Err(Error::invalid(message).at(cursor.span()));
        }
        cursor.advance();
        if !["in", "∈", "from"].iter().any(|sign| cursor.eat(sign)) {
            cursor.expect("=", "“=” and a range, as in a=1..40")?;
        }
        let opened = if cursor.sees("{") || cursor.sees("[") { cursor.open() } else { None };
        let mut mentions = Mentions::new();
        let first_start = cursor.span().start;
        let first = parser::read(cursor, Sort::Number, &[], &mut mentions)?;
        let first_text = tidy(cursor.text(cursor.span_from(first_start)));
        let is_range = ["..", "...", "to"].iter().any(|dots| cursor.eat(dots))
            || (opened.is_some() && cursor.eat_words(", ... ,"));
        let is_open = is_range
            && (*cursor.peek() == Kind::End
                || [",", "and", "where", ";", "}"].iter().any(|end| cursor.sees(end)));
        let last = if is_range && !is_open {
            parser::read(cursor, Sort::Number, &[], &mut mentions)?
        } else {
            first.clone()
        };
        opened.map_or(Ok(()), |opened| cursor.close(opened))?;
        if self.outer.is_empty() {
            let complaint = "has no range yet. Give its range before this one.";
            require_ranges(&mentions, &self.slots(), complaint)?;
        }
        if is_open {
            let first = Term { expression: first, text: first_text };
            self.open.push(slot);
            let clause = format!("{}={}..{}", slot.letter(), first.text, first.default_end(0));
            return self.add(&clause).map_err(|error| error.at(cursor.span_from(start)));
        }
        self.variables.push(Variable { slot, first, last });
        self.clauses.push(tidy(cursor.text(cursor.span_from(start))));
        Ok(())
    }

    /// Reads `2 <= a < b <= 30` as `a=2..29, b=a+1..30`. A missing lower end is 1.
    fn chain(&mut self, cursor: &mut Cursor) -> Result<()> {
        let mut terms = vec![Term::read(cursor)?];
        let falls = cursor.sees(">") || cursor.sees(">=");
        let signs = if falls { [">=", ">"] } else { ["<=", "<"] };
        // The least difference between each term and the next.
        let mut gaps = Vec::new();
        while let Some(gap) = signs.iter().position(|sign| cursor.eat(sign)) {
            gaps.push(gap as i64);
            terms.push(Term::read(cursor)?);
        }
        if falls {
            terms.reverse();
            gaps.reverse();
        }
        let given = [self.slots(), self.outer.clone()].concat();
        let new_slot = |term: &Term| match term.expression {
            Expression::Read(slot) if !given.contains(&slot) => Some(slot),
            _ => None,
        };
        if new_slot(&terms[0]).is_some() {
            terms.insert(0, Term { expression: Expression::Number(1), text: "1".to_owned() });
            gaps.insert(0, 0);
        }
        let is_open = terms.last().and_then(new_slot).is_some();
        let inner = &terms[1..terms.len() - usize::from(!is_open && terms.len() > 1)];
        let slots: Option<Vec<Slot>> = inner.iter().map(new_slot).collect();
        // In `1 <= a, b <= 9` both ends are meant for both variables.
        let is_shared =
            is_open && cursor.sees(",") && (cursor.sees_at(2, "<") || cursor.sees_at(2, "<="));
        let is_shared = is_shared && matches!(cursor.peek_at(1).kind, Kind::Word(_));
        let Some(slots) = slots.filter(|slots| !slots.is_empty() && !is_shared) else {
            return Err(Error::syntax(
                "Give each variable one range, as in a=1..40 or 1 <= a < b <= 40. Other conditions go after “where”.",
            ));
        };
        let default_end = terms[0].default_end(gaps[0]);
        let end = if is_open {
            &Term::read(&mut Cursor::new(&default_end)?)?
        } else {
            &terms[terms.len() - 1]
        };
        for (place, slot) in slots.iter().enumerate() {
            let first = terms[place].beyond(gaps[place], gaps[place] == 1);
            let room: i64 = gaps[place + 1..].iter().sum();
            let last = end.beyond(-room, !is_open && gaps.last() == Some(&1));
            self.add(&format!("{}={first}..{last}", slot.letter()))?;
        }
        self.open.extend(slots.into_iter().filter(|_| is_open));
        Ok(())
    }
}

/// Refuses the `,000` of `n=1..1,000`, where a comma would start the next range.
fn refuse_grouped_digits(cursor: &Cursor) -> Result<()> {
    let is_group = matches!(&cursor.peek_at(1).kind, Kind::Number(digits) if digits.len() == 3);
    let is_chain = ["<", "<=", ">", ">="].iter().any(|sign| cursor.sees_at(2, sign));
    if cursor.sees(",") && cursor.is_joined_at(1) && is_group && !is_chain {
        return Err(Error::syntax(
            "In a range, write a number without commas, as in 1000000 or 10^6.",
        )
        .at(cursor.span()));
    }
    Ok(())
}

pub fn require_ranges(mentions: &Mentions, variables: &[Slot], complaint: &str) -> Result<()> {
    match mentions.iter().find(|(slot, _)| !variables.contains(slot)) {
        Some((slot, span)) => {
            Err(Error::invalid(format!("{} {complaint}", slot.letter())).at(span.clone()))
        }
        None => Ok(()),
    }
}
