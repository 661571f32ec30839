//! Rules on positions: `{(n,m) -> (n-k,2k) where k <= m}`, `{(1,2),(2,1)}`, or a name such as `fibonacci nim`.

use std::sync::Arc;

use bricks_syntax::cursor::Cursor;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::parser::{self, Mentions, Sort};
use bricks_syntax::expression::scope::Slot;
use bricks_syntax::ranges::{Ranges, Variable};
use bricks_syntax::token::Kind;
use bricks_syntax::{Error, Result, grouped, limits};

use super::named::NamedRule;
use super::rule::{MoveRule, PositionRule};

/// Whether a rule on positions, or the name of one, comes next.
pub fn sees_position_rule(cursor: &Cursor) -> bool {
    NamedRule::seen(cursor).is_some() || sees_arrow(cursor) || sees_vectors(cursor)
}

/// Whether an arrow follows, within the braces if they come next, and otherwise before any.
fn sees_arrow(cursor: &Cursor) -> bool {
    let mut depth = 0;
    let is_braced = cursor.sees("{");
    let may_start = is_braced || cursor.sees("(") || cursor.sees_at(1, "->");
    for ahead in (0..).take_while(|_| may_start) {
        match cursor.peek_at(ahead).kind {
            Kind::Symbol("->") => return true,
            // Anywhere but after the letters of a position, this is “implies”.
            Kind::Symbol("=>")
                if (1..ahead).all(|before| is_in_head(&cursor.peek_at(before).kind)) =>
            {
                return true;
            }
            Kind::Symbol("{") => depth += 1,
            Kind::Symbol("}") if depth > i32::from(is_braced) => depth -= 1,
            Kind::Symbol("}") | Kind::End => break,
            _ => {}
        }
    }
    false
}

fn is_in_head(kind: &Kind) -> bool {
    matches!(kind, Kind::Symbol("(" | "," | ")"))
        || matches!(kind, Kind::Word(word) if word.len() == 1)
}

/// Whether `{(1,` comes next.
fn sees_vectors(cursor: &Cursor) -> bool {
    let sign = usize::from(cursor.sees_at(2, "-"));
    cursor.sees_words_at(0, "{ (")
        && matches!(cursor.peek_at(2 + sign).kind, Kind::Number(_))
        && cursor.sees_at(3 + sign, ",")
}

/// Reads what [`sees_position_rule`] has seen. A name stands for the rule on as many numbers as follow it.
pub(crate) fn read_position_rule(cursor: &mut Cursor) -> Result<Arc<PositionRule>> {
    let start = cursor.span().start;
    let rule = if let Some((named, length)) = NamedRule::seen(cursor) {
        cursor.skip(length);
        let rule = read_arrow(&mut Cursor::new(&named.text(numbers_ahead(cursor)))?)?;
        PositionRule { named: Some(named), ..rule }
    } else if sees_vectors(cursor) && !sees_arrow(cursor) {
        read_vectors(cursor)?
    } else {
        read_arrow(cursor).map_err(|error| {
            if error.span().is_some() { error } else { error.at(cursor.span_from(start)) }
        })?
    };
    Ok(Arc::new(rule))
}

/// How many numbers the brackets that come next hold. A bar such as `3x5` has one for each row.
fn numbers_ahead(cursor: &Cursor) -> Option<usize> {
    if let Kind::Number(rows) = &cursor.peek_at(1).kind
        && (cursor.sees_at(2, "x") || cursor.sees_at(2, "*"))
        && cursor.sees_at(4, ")")
    {
        return rows.parse().ok();
    }
    let (mut depth, mut numbers) = (0, 1);
    for ahead in 0.. {
        match cursor.peek_at(ahead).kind {
            Kind::Symbol("(" | "[" | "{") => depth += 1,
            Kind::Symbol(")" | "]" | "}") if depth > 1 => depth -= 1,
            Kind::Symbol(")" | "]" | "}") | Kind::End => break,
            _ if depth == 0 => return None,
            Kind::Symbol("," | ";") if depth == 1 => numbers += 1,
            Kind::Number(_) if matches!(cursor.peek_at(ahead - 1).kind, Kind::Number(_)) => {
                numbers += 1
            }
            _ => {}
        }
    }
    (depth > 0).then_some(numbers)
}

fn too_many_numbers() -> Error {
    Error::limit(format!(
        "A position has too many numbers: the limit is {}.",
        limits::POSITION_NUMBERS
    ))
}

/// Reads `{(1,2),(2,1)}` as the rule that subtracts one of those vectors.
fn read_vectors(cursor: &mut Cursor) -> Result<PositionRule> {
    let (start, opened) = (cursor.span().start, cursor.open().expect("a brace is next"));
    let mut vectors: Vec<Vec<i64>> = Vec::new();
    while vectors.is_empty() || cursor.eat(",") || cursor.eat(";") {
        let start = cursor.span().start;
        let vector = read_tuple(cursor, &mut Mentions::new())?;
        let vector: Option<Vec<i64>> = vector.iter().map(Expression::constant).collect();
        let error = match vector {
            None => Error::invalid(
                "A move in this list is whole numbers. For letters, write a rule, as in {(x,y) -> (x-k,y); (x,y-k)}.",
            ),
            Some(vector) if vector.len() > limits::POSITION_NUMBERS => too_many_numbers(),
            Some(vector) if vectors.first().is_none_or(|first| first.len() == vector.len()) => {
                vectors.push(vector);
                continue;
            }
            Some(_) => Error::invalid(format!(
                "Each move must have {} numbers, as the first has.",
                vectors[0].len()
            )),
        };
        return Err(error.at(cursor.span_from(start)));
    }
    cursor.close(opened)?;
    let letters = &["x", "y", "z", "u", "v", "w"][..vectors[0].len()];
    let option = |vector: &Vec<i64>| {
        let less = |(letter, taken): (&&str, &i64)| {
            if *taken == 0 { letter.to_string() } else { format!("{letter}{:+}", -taken) }
        };
        format!("({})", Vec::from_iter(letters.iter().zip(vector).map(less)).join(","))
    };
    let text = format!(
        "({}) -> {}",
        letters.join(","),
        Vec::from_iter(vectors.iter().map(option)).join("; ")
    );
    let rule = Cursor::new(&text).and_then(|mut cursor| read_arrow(&mut cursor));
    let text = format!(
        "{{{}}}",
        Vec::from_iter(vectors.iter().map(|vector| super::written(vector))).join(",")
    );
    Ok(PositionRule { text, ..rule.map_err(|error| error.at(cursor.span_from(start)))? })
}

/// Reads `{(x,y) where … -> …; …}`, whose braces may be left out.
fn read_arrow(cursor: &mut Cursor) -> Result<PositionRule> {
    let opened = if cursor.sees("{") { cursor.open() } else { None };
    let letters = read_letters(cursor)?;
    let mut text = format!(
        "{{({})",
        Vec::from_iter(letters.iter().map(|slot| slot.letter().to_string())).join(",")
    );
    let (mut mentions, start) = (Mentions::new(), cursor.span().start);
    let condition = cursor
        .eat("where")
        .then(|| parser::read_rule_condition(cursor, &mut mentions))
        .transpose()?;
    if condition.is_some() {
        text += &format!(" {}", cursor.plainly(cursor.span_from(start)));
    }
    if !cursor.eat("=>") {
        cursor.expect("->", "“->” and the options")?;
    }
    let (mut moves, mut parts) = (Vec::new(), 0);
    loop {
        let start = cursor.span().start;
        let (option, size) = read_option(cursor, &letters, condition.clone(), mentions.clone())?;
        text += if moves.is_empty() { " -> " } else { "; " };
        text += &option.text;
        moves.push(option);
        parts += size;
        if parts > limits::POSITION_RULE_PARTS {
            let limit = grouped(limits::POSITION_RULE_PARTS);
            let message =
                format!("The rule is too long: the limit is {limit} numbers, letters and signs.");
            return Err(Error::limit(message).at(cursor.span_from(start)));
        }
        let has_more = cursor.eat(";") || cursor.eat(",");
        if cursor.sees("}") || *cursor.peek() == Kind::End {
            break;
        } else if !has_more {
            return Err(
                cursor.expected("“;” and another option, “for”, “where” or the end of the rule")
            );
        }
    }
    opened.map_or(Ok(()), |opened| cursor.close(opened))?;
    Ok(PositionRule { text: text + "}", named: None, letters, moves })
}

/// `(x,y)`. One letter needs no parentheses.
fn read_letters(cursor: &mut Cursor) -> Result<Vec<Slot>> {
    let (opened, mut letters) = (cursor.open(), Vec::new());
    while letters.is_empty() || opened.is_some() && cursor.eat(",") {
        let letter =
            if let Kind::Word(word) = cursor.peek() { Slot::of_letter(word) } else { None };
        let letter = letter.filter(|letter| !letters.contains(letter));
        letters.push(letter.ok_or_else(|| {
            cursor.expected("a new letter for a number of the position, as in (x,y)")
        })?);
        if letters.len() > limits::POSITION_NUMBERS {
            return Err(too_many_numbers().at(cursor.span()));
        }
        cursor.advance();
    }
    opened.map_or(Ok(()), |opened| cursor.close(opened)).map(|()| letters)
}

fn read_tuple(cursor: &mut Cursor, mentions: &mut Mentions) -> Result<Vec<Expression>> {
    if !cursor.sees("(") {
        return Err(cursor.expected("numbers in parentheses, as in (n-k) or (x-1,y)"));
    }
    let (opened, mut numbers) = (cursor.open().expect("a parenthesis is next"), Vec::new());
    while numbers.is_empty() || cursor.eat(",") {
        numbers.push(parser::read(cursor, Sort::Number, &[], mentions)?);
    }
    cursor.close(opened).map(|()| numbers)
}

/// One option, under the `condition` on all of them. It also gives the number of its signs.
fn read_option(
    cursor: &mut Cursor,
    letters: &[Slot],
    mut condition: Option<Expression>,
    mut mentions: Mentions,
) -> Result<(MoveRule, u64)> {
    let (start, mut leaves) = (cursor.span().start, Vec::new());
    while leaves.is_empty() || cursor.eat("+") {
        let start = cursor.span().start;
        let position = read_tuple(cursor, &mut mentions)?;
        if position.len() != letters.len() {
            let (wanted, given) = (letters.len(), position.len());
            let message = format!(
                "An option must have as many numbers as a position, which has {wanted}. This has {given}."
            );
            return Err(Error::invalid(message).at(cursor.span_from(start)));
        } else if leaves.len() == letters.len() * limits::SPLIT_POSITIONS {
            let message = format!(
                "This splits into too many positions: the limit is {}.",
                limits::SPLIT_POSITIONS
            );
            return Err(Error::limit(message).at(cursor.span_from(start)));
        }
        leaves.extend(position);
    }
    if ["-", "*", "/", "^", "div", "mod"].iter().any(|sign| cursor.sees(sign)) {
        return Err(Error::syntax("Put the whole option in parentheses, as in ((n-1)/2).")
            .at(cursor.span()));
    }
    let mut variables = read_ranges(cursor, letters)?;
    if cursor.eat("where") {
        let own = parser::read_rule_condition(cursor, &mut mentions)?;
        condition = condition.into_iter().chain([own]).reduce(Expression::and);
    }
    if variables.is_empty() {
        variables = read_ranges(cursor, letters)?;
    }
    let is_read_by_range =
        |slot: Slot| variables.iter().any(|each| each.first.reads(slot) || each.last.reads(slot));
    let is_free = |&slot: &Slot| {
        let is_bound = letters.contains(&slot) || variables.iter().any(|each| each.slot == slot);
        !is_bound
            && (mentions.iter().any(|(mentioned, _)| *mentioned == slot) || is_read_by_range(slot))
    };
    let mut loops = Vec::from_iter(Slot::letters().filter(is_free).map(|slot| (slot, None)));
    let mut size: u64 = leaves.iter().chain(&condition).map(Expression::size).sum();
    for Variable { slot, first, last } in variables {
        size += first.size() + last.size();
        loops.push((slot, Some([first, last])));
    }
    let text = cursor.plainly(cursor.span_from(start));
    Ok((MoveRule::new(text, leaves, loops, condition), size))
}

fn read_ranges(cursor: &mut Cursor, letters: &[Slot]) -> Result<Vec<Variable>> {
    let start = cursor.span().start;
    if cursor.sees("for")
        && cursor.sees_at(3, "{")
        && cursor.sees_at(5, ",")
        && !cursor.sees_at(6, "...")
    {
        return Err(Error::syntax(
            "For a list of values, write “where”, as in where k in {1,3,4}.",
        )
        .at(cursor.span()));
    }
    let Ranges { variables, open, .. } = Ranges::read_within(cursor, letters)?;
    let is_early = |(place, each): (usize, &Variable)| {
        let is_read =
            |earlier: &Variable| earlier.first.reads(each.slot) || earlier.last.reads(each.slot);
        variables[..=place].iter().any(is_read).then_some(each.slot.letter())
    };
    let message = match (open.first(), variables.iter().enumerate().find_map(is_early)) {
        (Some(slot), _) => format!(
            "The range of {0} needs an end, as in {0}=0..{1}.",
            slot.letter(),
            letters[0].letter()
        ),
        (_, Some(letter)) => {
            format!("{letter} has no range yet. Give its range before the one that uses it.")
        }
        _ => return Ok(variables),
    };
    Err(Error::invalid(message).at(cursor.span_from(start)))
}
