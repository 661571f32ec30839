//! The moves of a family: `{a, 2a+1, 4..c}`, `{1, 3, ..., 2n+1}` and `{2,4,7} ∪ {c}`.

use bricks_syntax::cursor::Cursor;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::Operator;
use bricks_syntax::expression::parser::{self, Mentions, Sort};
use bricks_syntax::expression::scope::Scope;
use bricks_syntax::set::{ellipsis, no_moves};
use bricks_syntax::text::tidy;
use bricks_syntax::token::Kind;
use bricks_syntax::{Error, Result};

use super::template::Item;

/// The moves, and their text without brackets.
pub(crate) fn read(cursor: &mut Cursor, mentions: &mut Mentions) -> Result<(Vec<Item>, String)> {
    cursor.skip_set_name();
    let wrapper = cursor.open_wrapper();
    let (mut items, mut texts) = (Vec::new(), Vec::new());
    loop {
        let opened =
            if cursor.sees("(") && !parenthesis_holds_list(cursor) { None } else { cursor.open() };
        let is_bracketed = opened.is_some();
        let (more, text) = list(cursor, mentions)?;
        opened.map_or(Ok(()), |opened| cursor.close(opened))?;
        // Dots take their step from the moves before them, so those must stay apart in the text.
        let is_apart = !texts.is_empty() && text.contains("...");
        texts.extend((!more.is_empty()).then_some((is_apart, text)));
        items.extend(more);
        if !(is_bracketed && cursor.eat_union()) {
            break;
        }
    }
    wrapper.map_or(Ok(()), |opened| cursor.close(opened))?;
    let parts =
        texts.iter().flat_map(|(is_apart, text)| [if *is_apart { "} ∪ {" } else { "," }, text]);
    if items.is_empty() { Err(no_moves()) } else { Ok((items, parts.skip(1).collect())) }
}

fn list(cursor: &mut Cursor, mentions: &mut Mentions) -> Result<(Vec<Item>, String)> {
    let (mut items, mut texts) = (Vec::<Item>::new(), Vec::new());
    let is_over =
        |cursor: &Cursor| *cursor.peek() == Kind::End || cursor.sees_closer() || cursor.sees("for");
    while !is_over(cursor) {
        let start = cursor.span().start;
        if !items.is_empty() && (cursor.eat("...") || cursor.eat("..")) {
            cursor.eat(",");
            if is_over(cursor) {
                let message = "A set must end: give its last move, as in {1, 2, ..., k}.";
                return Err(Error::syntax(message).at(cursor.span_from(start)));
            }
            let last_start = cursor.span().start;
            let last = parser::read(cursor, Sort::Number, &[], mentions)?;
            texts.extend(["...".to_owned(), tidy(cursor.text(cursor.span_from(last_start)))]);
            extend(&mut items, last, mentions)
                .map_err(|error| error.at(cursor.span_from(start)))?;
        } else {
            let first = parser::read(cursor, Sort::Number, &[], mentions)?;
            let last = (cursor.eat("..") || cursor.eat("to"))
                .then(|| parser::read(cursor, Sort::Number, &[], mentions))
                .transpose()?;
            items.push(Item { first, last, step: None });
            texts.push(tidy(cursor.text(cursor.span_from(start))));
        }
        // In `1, 4...k` the dots could be a range or go on in threes, so they need a comma.
        let has_dots = cursor.sees("...") && (items.len() == 1 || cursor.sees_at(1, ","));
        let has_comma = cursor.eat(",") || cursor.eat(";");
        if !cursor.eat("or") && !has_comma && !has_dots {
            break;
        }
    }
    Ok((items, texts.join(",")))
}

/// Turns the moves that lead up to a `...` into one run that ends at `last`.
fn extend(items: &mut Vec<Item>, last: Expression, mentions: &Mentions) -> Result<()> {
    let unclear =
        |advice: &str| Error::syntax(format!("It is unclear what “...” stands for. {advice}"));
    let count = items.iter().rev().take_while(|item| item.last.is_none()).count();
    // The terms are judged as the numbers that they are for one member, with unrelated values.
    let mut scope = Scope::default();
    for (slot, _) in mentions {
        scope[*slot] = 101 + (slot.place() as i64 + 3).pow(2);
    }
    let value = |term: &Expression| u64::try_from(term.value(&scope).ok()?.whole().ok()?).ok();
    let terms = &items[items.len() - count..];
    let written: Option<Vec<u64>> = terms.iter().map(|item| value(&item.first)).collect();
    let Some(written) = written.filter(|written| !written.is_empty()) else {
        return Err(unclear("For every number between two moves, write a..b."));
    };
    let is_constant = |term: &Expression| term.constant().is_some();
    if has_power(&last) && !is_constant(&last) {
        return Err(unclear(
            "It counts in equal steps, not in powers. For every number, write 1..k^2.",
        ));
    }
    let is_known = is_constant(&last) && terms.iter().all(|item| is_constant(&item.first));
    let end = value(&last).filter(|_| is_known);
    let step = ellipsis::step(&written, end.as_slice()).map_err(|error| {
        if terms.iter().all(|item| is_constant(&item.first)) {
            error
        } else {
            unclear("Write three moves with equal steps before it.")
        }
    })?;
    let from = written[written.len() - 1];
    if let Some(end) =
        end.filter(|&end| step == 0 || (i128::from(end) - i128::from(from)) % step != 0)
    {
        return Err(Error::invalid(format!(
            "Counting from {from} in steps of {step} never reaches {end}."
        )));
    }
    // The run starts with the first of its terms, so that {1, 2, ..., k} is {1} at k = 1.
    let is_step = |pair: &&[u64]| i128::from(pair[1]) - i128::from(pair[0]) == step;
    let length = 1 + written.windows(2).rev().take_while(is_step).count();
    let mut run = items.split_off(items.len() - length).into_iter().map(|item| item.first);
    let first = run.next().expect("a run has a term");
    let step = run
        .next()
        .filter(|_| step != 1)
        .map(|second| Expression::Binary(Operator::Subtract, Box::new([second, first.clone()])));
    items.push(Item { first, last: Some(last), step });
    Ok(())
}

fn has_power(term: &Expression) -> bool {
    matches!(term, Expression::Binary(operator, sides)
        if *operator == Operator::Power || sides.iter().any(has_power))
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
