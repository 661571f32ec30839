//! Families: `{a,b,512} for b=2..511, a=1..b-1 where …` and `sets with max 24`.

use std::str::FromStr;

use super::cursor::Cursor;
use super::expression::{self, Mentions, Sort};
use super::token::Kind;
use crate::family::census::Census;
use crate::family::expression::Expression;
use crate::family::scope::{Figure, Slot};
use crate::family::template::{Item, Template, Variable};
use crate::family::{Family, Shape};
use crate::subtraction::set::no_moves;
use crate::{Error, Result};

/// How many values a variable takes when nothing bounds it.
const DEFAULT_SPAN: i64 = 64;

impl FromStr for Family {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut cursor = Cursor::new(text)?;
        let family = if cursor.eat("sets") { census(&mut cursor) } else { template(&mut cursor) };
        family.map_err(|error| if error.span().is_none() { error.at(0..text.len()) } else { error })
    }
}

fn census(cursor: &mut Cursor) -> Result<Family> {
    cursor.expect("with", "“sets with max” and a number")?;
    cursor.expect("max", "“sets with max” and a number")?;
    cursor.eat("=");
    let start = cursor.span().start;
    let first = largest_move(cursor)?;
    let last = if cursor.eat("..") { largest_move(cursor)? } else { first };
    if first > last {
        return Err(Error::invalid(format!("The range {first}..{last} is empty."))
            .at(cursor.span_from(start)));
    }
    let (filter, clause) = filter(cursor, &[])?;
    let range = if first == last { first.to_string() } else { format!("{first}..{last}") };
    let census = Census::new(first..=last, filter.as_ref());
    Family::new(format!("sets with max {range}{clause}"), false, Shape::Census(census), filter)
}

fn largest_move(cursor: &mut Cursor) -> Result<u32> {
    let Kind::Number(digits) = cursor.peek() else {
        return Err(cursor.expected("the largest move"));
    };
    let error = match digits.parse() {
        Ok(0) => crate::subtraction::set::zero_move(),
        Ok(largest @ 1..=64) => {
            cursor.advance();
            return Ok(largest);
        }
        _ => Error::limit(
            "The limit for “sets with max” is 64. For larger moves, name them, as in {a,b,100}.",
        ),
    };
    Err(error.at(cursor.span()))
}

fn template(cursor: &mut Cursor) -> Result<Family> {
    let mut mentions = Mentions::new();
    let (items, moves_text) = moves(cursor, &mut mentions)?;
    let mut variables = Vec::new();
    let mut clauses = Vec::new();
    if cursor.eat("for") {
        loop {
            let start = cursor.span().start;
            variables.push(variable(cursor, &variables)?);
            clauses.push(tidy(cursor.text(cursor.span_from(start))));
            if !cursor.eat(",") && !cursor.eat("and") {
                break;
            }
        }
    }
    let mut written = Vec::new();
    for (slot, _) in mentions {
        if !written.contains(&slot) {
            written.push(slot);
        }
    }
    let (implied, uses_default) = implied_ranges(&items, &written, &variables);
    for clause in implied {
        variables.push(
            variable(&mut Cursor::new(&clause)?, &variables)
                .map_err(|error| error.at(cursor.span_from(0)))?,
        );
        clauses.push(clause);
    }
    let (filter, clause) = filter(cursor, &variables)?;
    let ranges =
        if clauses.is_empty() { String::new() } else { format!(" for {}", clauses.join(", ")) };
    let template = Template::new(items, variables, &written)?;
    Family::new(
        format!("{{{moves_text}}}{ranges}{clause}"),
        uses_default,
        Shape::Template(template),
        filter,
    )
}

fn moves(cursor: &mut Cursor, mentions: &mut Mentions) -> Result<(Vec<Item>, String)> {
    cursor.skip_set_name();
    let opened =
        if cursor.sees("(") && !parenthesis_holds_list(cursor) { None } else { cursor.open() };
    let (mut items, mut texts) = (Vec::new(), Vec::new());
    while *cursor.peek() != Kind::End && !cursor.sees_closer() && !cursor.sees("for") {
        let start = cursor.span().start;
        let first = expression::read(cursor, Sort::Number, &[], mentions)?;
        let last = cursor
            .eat("..")
            .then(|| expression::read(cursor, Sort::Number, &[], mentions))
            .transpose()?;
        items.push(Item { first, last });
        texts.push(tidy(cursor.text(cursor.span_from(start))));
        if !cursor.eat(",") && !cursor.eat(";") {
            break;
        }
    }
    if let Some(opened) = opened {
        cursor.close(opened)?;
    }
    if items.is_empty() { Err(no_moves()) } else { Ok((items, texts.join(","))) }
}

/// Tells `(a,b,c)` from `(a+1)*2, b`, by a comma at the top of the first parenthesis.
fn parenthesis_holds_list(cursor: &Cursor) -> bool {
    let mut depth = 0;
    for ahead in 0.. {
        match cursor.peek_at(ahead).kind {
            Kind::Symbol("(") => depth += 1,
            Kind::Symbol(")") if depth > 1 => depth -= 1,
            Kind::Symbol("," | ";" | "..") if depth == 1 => return true,
            Kind::Symbol(")") | Kind::End => break,
            _ => {}
        }
    }
    false
}

/// Reads `b=2..511`, or `c=100` for a single value. Bounds may use the variables before it.
fn variable(cursor: &mut Cursor, outer: &[Variable]) -> Result<Variable> {
    let letter = if let Kind::Word(word) = cursor.peek() { Slot::of_letter(word) } else { None };
    let slot = letter.ok_or_else(|| cursor.expected("a variable's range, such as a=1..40"))?;
    if outer.iter().any(|variable| variable.slot == slot) {
        return Err(
            Error::invalid(format!("{} has a range already.", slot.letter())).at(cursor.span())
        );
    }
    cursor.advance();
    if !cursor.eat("in") {
        cursor.expect("=", "“=” and a range, as in a=1..40")?;
    }
    let mut mentions = Mentions::new();
    let first = expression::read(cursor, Sort::Number, &[], &mut mentions)?;
    let is_range = cursor.eat("..") || cursor.eat("...");
    let last = if is_range {
        expression::read(cursor, Sort::Number, &[], &mut mentions)?
    } else {
        first.clone()
    };
    require_ranges(&mentions, outer, "has no range yet. Give its range before this one.")?;
    Ok(Variable { slot, first, last })
}

/// Reads the `where` clause, if any, to the end of the text. Also returns it as text.
fn filter(cursor: &mut Cursor, variables: &[Variable]) -> Result<(Option<Expression>, String)> {
    if !cursor.eat("where") {
        cursor.expect_end("“for”, “where” or the end of the family")?;
        return Ok((None, String::new()));
    }
    let start = cursor.span().start;
    let mut mentions = Mentions::new();
    let condition = expression::read(cursor, Sort::Condition, &Figure::OF_SET, &mut mentions)?;
    cursor.expect_end("“and”, “or” or the end of the family")?;
    require_ranges(&mentions, variables, "is not a variable of this family.")?;
    Ok((Some(condition), format!(" where {}", tidy(cursor.text(cursor.span_from(start))))))
}

fn require_ranges(mentions: &Mentions, variables: &[Variable], complaint: &str) -> Result<()> {
    match mentions.iter().find(|(slot, _)| variables.iter().all(|variable| variable.slot != *slot))
    {
        Some((slot, span)) => {
            Err(Error::invalid(format!("{} {complaint}", slot.letter())).at(span.clone()))
        }
        None => Ok(()),
    }
}

/// A term in the written order of a set's moves, as far as it bounds the variables beside it.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    Constant(i64),
    Given(Slot),
    Free(Slot),
}

impl Link {
    /// The term plus `offset`, as notation.
    fn plus(self, offset: i64) -> String {
        match self {
            Self::Constant(value) => value.saturating_add(offset).to_string(),
            Self::Given(slot) | Self::Free(slot) => format!("{}{offset:+}", slot.letter()),
        }
    }
}

/// Ranges for the variables that have none, and whether any needed the default.
///
/// They increase in the order written, between the constants and given variables around them.
fn implied_ranges(items: &[Item], written: &[Slot], given: &[Variable]) -> (Vec<String>, bool) {
    let link = |slot| {
        if given.iter().any(|variable| variable.slot == slot) {
            Link::Given(slot)
        } else {
            Link::Free(slot)
        }
    };
    let mut chain = vec![Link::Constant(0)];
    for term in items.iter().flat_map(|item| [Some(&item.first), item.last.as_ref()]).flatten() {
        let links: Vec<Link> = match (term.constant(), term) {
            (Some(value), _) => vec![Link::Constant(value)],
            (_, &Expression::Read(slot)) => vec![link(slot)],
            _ => written
                .iter()
                .filter(|&&slot| term.reads(slot))
                .map(|&slot| link(slot))
                .filter(|link| matches!(link, Link::Free(_)))
                .collect(),
        };
        for link in links {
            if matches!(link, Link::Constant(_)) || !chain.contains(&link) {
                chain.push(link);
            }
        }
    }
    let (mut clauses, mut uses_default) = (Vec::new(), false);
    for (index, &link) in chain.iter().enumerate().rev() {
        let Link::Free(slot) = link else { continue };
        let floor =
            chain[..index].iter().rposition(|link| !matches!(link, Link::Free(_))).unwrap_or(0);
        let last = chain.get(index + 1).map_or_else(
            || {
                uses_default = true;
                let is_low =
                    matches!(chain[floor], Link::Constant(value) if value < DEFAULT_SPAN / 2);
                if is_low { DEFAULT_SPAN.to_string() } else { chain[floor].plus(DEFAULT_SPAN) }
            },
            |next| next.plus(-1),
        );
        clauses.push(format!(
            "{}={}..{last}",
            slot.letter(),
            chain[floor].plus((index - floor) as i64)
        ));
    }
    (clauses, uses_default)
}

pub(super) fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
