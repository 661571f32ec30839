//! Families: `{a,b,512} for b=2..511, a=1..b-1 where …` and `sets with max 24`.

use std::str::FromStr;

use bricks_games::game::rule_notation::{eat_set_kind, is_rule};
use bricks_games::positions::sees_position_rule;
use bricks_syntax::cursor::Cursor;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::parser::{self, Mentions, Sort};
use bricks_syntax::expression::scope::Slot;
use bricks_syntax::ranges::{Ranges, require_ranges};
use bricks_syntax::text::tidy;
use bricks_syntax::token::Kind;
use bricks_syntax::{Error, Result, limits};

use super::census::Census;
use super::template::{Item, Template};
use super::{Family, Shape, implied, moves};
use crate::measure::Measure;

impl FromStr for Family {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut cursor = Cursor::new(text)?;
        let kind = eat_set_kind(&mut cursor);
        refuse_rule(&cursor)?;
        let family = if cursor.eat("sets") { census(&mut cursor) } else { template(&mut cursor) };
        let family = family.and_then(|family| family.of_kind(kind));
        family.map_err(|error| if error.span().is_none() { error.at(0..text.len()) } else { error })
    }
}

/// Refuses `{k where …}`, whose `where` or `for` is inside the braces.
fn refuse_rule(cursor: &Cursor) -> Result<()> {
    if cursor.sees("{") && is_rule(cursor) || sees_position_rule(cursor) {
        let message = "This is the rule of one game, for “period” or the MEX table. In a family, “for” and “where” follow the braces, as in {1,b} for b=2..40.";
        return Err(Error::invalid(message).at(cursor.span()));
    }
    Ok(())
}

fn census(cursor: &mut Cursor) -> Result<Family> {
    cursor.expect("with", "“sets with max” and a number")?;
    cursor.expect("max", "“sets with max” and a number")?;
    cursor.eat("=");
    let start = cursor.span().start;
    let first = largest_move(cursor)?;
    let last = if cursor.eat("..") || cursor.eat("to") { largest_move(cursor)? } else { first };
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
        Ok(0) => bricks_syntax::set::zero_move(),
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

/// A family as it was typed, before any variable is given a range and any limit is checked.
pub struct TypedFamily {
    pub items: Vec<Item>,
    /// The moves as notation, without braces.
    pub moves_text: String,
    /// The variables, in the order in which the moves mention them.
    pub slots: Vec<Slot>,
    pub ranges: Ranges,
    pub filter: Option<Expression>,
    /// The `where` clause as notation, with a space before it, or nothing.
    pub filter_text: String,
}

impl TypedFamily {
    /// What binds the variables that have no range.
    pub fn order(&self) -> Result<implied::Order> {
        implied::order(&self.items, &self.slots, &self.ranges.slots())
    }
}

/// Reads a family that is given by its moves, and leaves its variables as unbounded as they were typed.
pub fn read_typed(text: &str) -> Result<TypedFamily> {
    let mut cursor = Cursor::new(text)?;
    let kind = eat_set_kind(&mut cursor);
    if !kind.is_subtraction() {
        let message = format!(
            "Bricks proves theorems about subtraction games, and not about “{}” games. Sweep them, check a claim or fit a formula.",
            kind.prefix.trim_end()
        );
        return Err(Error::invalid(message).at(cursor.span_from(0)));
    }
    refuse_rule(&cursor)?;
    typed_family(&mut cursor)
}

fn typed_family(cursor: &mut Cursor) -> Result<TypedFamily> {
    let mut mentions = Mentions::new();
    let (items, moves_text) = moves::read(cursor, &mut mentions)?;
    _ = cursor.sees_at(1, "for") && cursor.eat(",");
    let ranges = Ranges::read(cursor)?;
    let mut slots = Vec::new();
    for (slot, _) in mentions {
        if !slots.contains(&slot) {
            slots.push(slot);
        }
    }
    let (filter, filter_text) = filter(cursor, &[&slots[..], &ranges.slots()].concat())?;
    Ok(TypedFamily { items, moves_text, slots, ranges, filter, filter_text })
}

fn template(cursor: &mut Cursor) -> Result<Family> {
    let written = typed_family(cursor)?;
    let (implied, uses_default) = implied::ranges(written.order()?)?;
    let TypedFamily { items, moves_text, slots, mut ranges, filter, filter_text } = written;
    for clause in implied {
        ranges.add(&clause).map_err(|error| error.at(cursor.span_from(0)))?;
    }
    let Ranges { variables, open, clauses, .. } = ranges;
    let ranges =
        if clauses.is_empty() { String::new() } else { format!(" for {}", clauses.join(", ")) };
    Family::new(
        format!("{{{moves_text}}}{ranges}{filter_text}"),
        uses_default || !open.is_empty(),
        Shape::Template(Template::new(items, variables, &slots)?),
        filter,
    )
}

/// Reads the `where` clause, if any, to the end of the text. Also returns it as text.
///
/// As in papers, a comma may stand for `where` and for `and`: `{a,4a,c}, a ≥ 2, c > 4a`.
fn filter(cursor: &mut Cursor, variables: &[Slot]) -> Result<(Option<Expression>, String)> {
    let has_comma = cursor.eat(",");
    let has_where = cursor.eat("where");
    if !has_where && !cursor.eat("with") && !cursor.eat_words("such that") && !has_comma {
        cursor.expect_end("“for”, “where” or the end of the family")?;
        return Ok((None, String::new()));
    }
    let (mut mentions, mut conditions, mut spans) = (Mentions::new(), Vec::new(), Vec::new());
    cursor.has_variable_g |= variables.iter().any(|slot| slot.letter() == 'g');
    while spans.is_empty() || (spans.len() < limits::NESTING && cursor.eat(",")) {
        _ = !spans.is_empty() && cursor.eat("and");
        let start = cursor.span().start;
        conditions.push(parser::read(cursor, Sort::Condition, &Measure::NAMES, &mut mentions)?);
        spans.push(cursor.span_from(start));
    }
    if cursor.sees("..") {
        let message = "A range follows “for”, as in {1,b} for b=2..40.";
        return Err(Error::syntax(message).at(cursor.span()));
    }
    cursor.expect_end("“and”, “or” or the end of the family")?;
    require_ranges(&mentions, variables, "is not a variable of this family.")?;
    let texts = Vec::from_iter(spans.iter().map(|span| cursor.plainly(span.clone())));
    let is_loose = |text: &String| {
        let mut words = text.split(|c: char| !c.is_alphabetic()).map(str::to_ascii_lowercase);
        text.contains("=>") || words.any(|word| ["or", "implies", "if", "iff"].contains(&&*word))
    };
    let text = match (&spans[..], texts.iter().position(is_loose)) {
        ([span], _) if has_where => tidy(cursor.text(span.clone())),
        ([_, _, ..], Some(loose)) => {
            let message = "Beside “or”, “if” or “implies”, a comma could mean two things. Write “and” or “or” in its place, with parentheses.";
            return Err(Error::syntax(message).at(spans[loose].clone()));
        }
        _ => texts.join(" and "),
    };
    Ok((conditions.into_iter().reduce(Expression::and), format!(" where {text}")))
}
