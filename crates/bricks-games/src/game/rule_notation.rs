//! Sets with no end: `{k where k <= n/2}`, `{2^i for i=0..}` and `all but {2,3,7}`.

use std::sync::Arc;

use bricks_syntax::cursor::Cursor;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::Fraction;
use bricks_syntax::expression::candidates::Candidates;
use bricks_syntax::expression::parser::{self, Mentions, Sort};
use bricks_syntax::expression::scope::{Scope, Slot};
use bricks_syntax::keywords::PARTIZAN;
use bricks_syntax::set::notation::moves_up_to;
use bricks_syntax::set::{HugeSet, move_too_large, too_many_moves};
use bricks_syntax::token::Kind;
use bricks_syntax::{Error, ErrorKind, Result, Set, limits};

use super::Game;
use crate::heap_games::rule::Rule;
use crate::heap_games::rule::terms::{Sequence, grows};
use crate::heap_games::{SET_KINDS, SUBTRACTION};
use crate::ruleset::SetKind;

/// Whether words such as `all but` come next.
pub(crate) fn sees_set_kind(cursor: &Cursor) -> bool {
    SET_KINDS.iter().flat_map(|kind| kind.spellings).any(|words| cursor.sees_words_at(0, words))
}

/// Takes such words, if there are any.
pub fn eat_set_kind(cursor: &mut Cursor) -> &'static SetKind {
    let is_next = |kind: &&SetKind| kind.spellings.iter().any(|words| cursor.eat_words(words));
    SET_KINDS.iter().copied().find(is_next).unwrap_or(&SUBTRACTION)
}

/// Reads a finite set that is played by itself, and so may have huge moves.
pub fn read_set_game(text: &str) -> Result<Game> {
    let moves = moves_up_to(text, limits::HUGE_MOVE)?;
    if moves.last() <= Some(&limits::MOVE.into()) {
        return Set::new(moves.into_iter().map(|take| take as u32).collect()).map(Game::from);
    }
    HugeSet::new(moves).map(Game::from).map_err(|error| error.at(0..text.len()))
}

/// Reads a set of moves with an end or without, which is all of `text`.
pub(crate) fn read_moves(text: &str) -> Result<Game> {
    let mut cursor = Cursor::new(text)?;
    let kind = eat_set_kind(&mut cursor);
    if !kind.is_subtraction() {
        return read_set_of(kind, &cursor, text).map(|set| Game::of_set(kind, set));
    }
    cursor.skip_set_name();
    if !is_rule(&cursor) {
        return read_set_game(text);
    }
    let opened = if cursor.sees("{") || cursor.sees("[") { cursor.open() } else { None };
    let game = read_rule(&mut cursor)?;
    opened.map_or(Ok(()), |opened| cursor.close(opened))?;
    refuse_union(&cursor)?;
    cursor.expect_end("the end of the rule").map(|()| game)
}

/// Refuses more moves after a rule or a name.
pub(crate) fn refuse_union(cursor: &Cursor) -> Result<()> {
    if ["∪", "union", "and", "or", "with", ","].iter().any(|sign| cursor.sees(sign)) {
        let message = "Join the moves within one rule, as in {k where k = 1 or prime(k)}.";
        return Err(Error::syntax(message).at(cursor.span()));
    }
    Ok(())
}

fn read_set_of(kind: &SetKind, cursor: &Cursor, text: &str) -> Result<Set> {
    if *cursor.peek() == Kind::End || cursor.sees("{") && cursor.sees_at(1, "}") {
        let message = match kind.has_saltus {
            true => {
                "Name the moves to leave out, as in all but {2,3}. With none, the game is “nim”."
            }
            false => &format!("Name the moves, as in {}{{2,3}}.", kind.prefix),
        };
        return Err(Error::invalid(message).at(0..text.len()));
    }
    let start = cursor.span().start;
    let end = (0..).map(|ahead| cursor.peek_at(ahead)).take_while(|token| token.kind != Kind::End);
    let end = end.last().map_or(start, |token| token.span.end);
    text[start..end].parse().map_err(|error: Error| {
        let span = error.span().unwrap_or(0..end - start);
        error.at(start + span.start..start + span.end)
    })
}

/// Whether `where` or `for` comes before any comma, and within the first braces. After those it
/// belongs to a family.
pub fn is_rule(cursor: &Cursor) -> bool {
    let mut depth = 0;
    let outside = i32::from(cursor.sees("{") || cursor.sees("["));
    for ahead in 0.. {
        match cursor.peek_at(ahead).kind {
            Kind::Symbol("{" | "(" | "[") => depth += 1,
            Kind::Symbol("}" | ")" | "]") if depth > outside => depth -= 1,
            Kind::Symbol("," | ";") if depth > outside => {}
            Kind::Symbol("}" | ")" | "]" | "," | ";") | Kind::End => break,
            _ if cursor.sees_at(ahead, "where") || cursor.sees_at(ahead, "for") => return true,
            _ => {}
        }
    }
    false
}

fn read_rule(cursor: &mut Cursor) -> Result<Game> {
    let (start, mut mentions) = (cursor.span().start, Mentions::new());
    let term = parser::read(cursor, Sort::Number, &[], &mut mentions)?;
    let term_span = cursor.span_from(start);
    let (letter, sequence, last) = match term {
        _ if cursor.eat("for") => read_range(cursor)?,
        Expression::Read(letter) => (letter, Sequence::From(1), None),
        _ => {
            let message = "Write a single letter before “where”, as in {k where prime(k)}. For a formula, give a range, as in {2^i for i=0..}.";
            return Err(Error::syntax(message).at(term_span));
        }
    };
    let heap = Slot::of_letter("n").filter(|&heap| heap != letter);
    if let Some((slot, span)) = mentions.iter().find(|(slot, _)| *slot != letter) {
        return Err(stray_letter(*slot, letter, heap).at(span.clone()));
    }
    let filter = cursor.eat("where").then(|| parser::read_rule_condition(cursor, &mut mentions));
    let filter = filter.transpose()?;
    let is_stray = |slot: Slot| slot != letter && Some(slot) != heap;
    if let Some((slot, span)) = mentions.iter().find(|(slot, _)| is_stray(*slot)) {
        return Err(stray_letter(*slot, letter, heap).at(span.clone()));
    }
    let span = cursor.span_from(start);
    let mut steps = Vec::new();
    filter.iter().chain([&term]).for_each(|part| part.count_steps(0, &mut steps));
    if steps.len() > 1 || steps[0] > limits::RULE_PARTS {
        let limit = limits::RULE_PARTS;
        let message =
            format!("The rule is too long: the limit is {limit} numbers, letters and signs.");
        return Err(Error::limit(message).at(span));
    }
    let heap = heap.filter(|&heap| filter.as_ref().is_some_and(|filter| filter.reads(heap)));
    let inner = cursor.plainly(span.clone());
    let in_words = match heap {
        Some(_) => format!("From a heap of n bricks, take {inner}."),
        None if inner.ends_with("..") => {
            let [second, third] = [1, 2].map(|later| sequence.first().saturating_add(later));
            format!("Take {}, {second}, {third}, …", inner.trim_end_matches(['.', ' ']))
        }
        None => format!("Take {inner}."),
    };
    let text = format!("{{{inner}}}");
    let has_range = filter.as_ref().is_some_and(Expression::has_loops);
    let takes_letter = matches!((&term, sequence), (Expression::Read(_), Sequence::From(1)));
    let on_heap = filter.as_ref().filter(|_| takes_letter && heap.is_some() && !has_range);
    let few_moves =
        on_heap.map(|filter| Candidates::new(filter, letter, &[])).filter(Candidates::are_few);
    let cost = steps[0];
    let rule =
        Rule { text, in_words, letter, term, sequence, filter, heap, cost, has_range, few_moves };
    let advice = match last {
        Some(last) if rule.heap.is_none() => {
            return finite_set(&rule, last).map(Game::from).map_err(|error| error.at(span));
        }
        Some(_) => {
            "A rule that uses n needs a range with no end, such as i=1.. Put the upper limit after “where”."
        }
        None if grows(&rule.term, letter, sequence.first()) => {
            return Ok(Game(super::Kind::Rule(Arc::new(rule))));
        }
        None => {
            "Bricks cannot tell whether these moves keep growing. Start the range where they do, give it an end, or write a condition, as in {k where k mod 3 = 1}."
        }
    };
    Err(Error::invalid(advice).at(term_span))
}

/// `i=0..`, `i=1..10` or `p in primes`, with the last value if there is one.
fn read_range(cursor: &mut Cursor) -> Result<(Slot, Sequence, Option<i64>)> {
    let example = "a range, such as i=0.. or p in primes";
    let letter = Slot::of_letter(cursor.text(cursor.span()));
    let letter = letter.ok_or_else(|| cursor.expected(example))?;
    cursor.advance();
    let is_lower_bound = cursor.eat(">=");
    if !is_lower_bound && !["=", "in", "∈", "from"].iter().any(|sign| cursor.eat(sign)) {
        return Err(cursor.expected(example));
    }
    if let Some((_, sequence)) = Sequence::NAMED.iter().find(|(name, _)| cursor.eat(name)) {
        return Ok((letter, *sequence, None));
    } else if matches!(cursor.peek(), Kind::Word(word) if word.len() > 1) {
        let names = Sequence::NAMED.map(|(name, _)| name).join(", ");
        return Err(cursor.expected(&format!("a first value, or one of {names}")));
    }
    let first = read_bound(cursor)?;
    if !is_lower_bound && !["..", "...", "to"].iter().any(|dots| cursor.eat(dots)) {
        return Err(cursor.expected("“..”, as in i=0.."));
    }
    let is_open = *cursor.peek() == Kind::End || cursor.sees_closer() || cursor.sees("where");
    let last = (!is_open && !is_lower_bound).then(|| read_bound(cursor)).transpose()?;
    Ok((letter, Sequence::From(first), last))
}

fn read_bound(cursor: &mut Cursor) -> Result<i64> {
    let start = cursor.span().start;
    let bound = parser::read(cursor, Sort::Number, &[], &mut Mentions::new())?;
    bound.constant().ok_or_else(|| {
        let message = "A range here takes whole numbers. For a bound by the heap, write as in {2i for i=1.. where i <= n/4}.";
        Error::invalid(message).at(cursor.span_from(start))
    })
}

fn stray_letter(stray: Slot, letter: Slot, heap: Option<Slot>) -> Error {
    let (name, letter) = (stray.letter(), letter.letter());
    Error::invalid(match heap {
        Some(heap) if heap == stray => {
            "The heap n may stand only after “where”, as in {k where k divides n}.".to_owned()
        }
        Some(_) => format!(
            "{name} has no meaning here: this rule may use {letter}, and n for the heap. {LAST_MOVE}"
        ),
        None => format!("{name} has no meaning here: this rule may use {letter}."),
    })
}

/// The terms of a range that has an end.
fn finite_set(rule: &Rule, last: i64) -> Result<Set> {
    let (mut scope, mut moves, first) = (Scope::default(), Vec::new(), rule.sequence.first());
    if last.saturating_sub(first) >= limits::MOVES_IN_SET as i64 {
        return Err(too_many_moves());
    }
    let mut spent = 0;
    for index in first..=last {
        scope[rule.letter] = index;
        let take = rule.admits_within(index, 0, &mut spent).and_then(|is_move| match is_move {
            true => rule.term.value(&scope).and_then(Fraction::whole),
            false => Ok(0),
        });
        let take = take.map_err(|fault| {
            let (cause, letter) = (fault.description(), rule.letter.letter());
            Error::new(ErrorKind::Arithmetic, format!("{cause}. It arose at {letter}={index}."))
        })?;
        if take > 0 {
            moves.push(u32::try_from(take).map_err(|_| move_too_large())?);
        }
    }
    Set::new(moves)
}

const LAST_MOVE: &str = "If the moves depend on the last move, keep that as a second number, as in {(n,m) -> (n-k,2k) where k <= m}.";
const LAST_WORD: &str = "If the moves depend on the last move, keep that as a second number, as in {(n,m) -> (n-k,2k) where k <= m}. If whoever takes the last brick loses, put “misere” before the game.";
const GRAPHS: &str =
    "Games on graphs are not offered. Bricks plays games on heaps, such as nim(3,4,5).";
const QUOTIENT: &str =
    "Bricks does not compute misère quotients. To find who wins, put “misere” before a game.";

/// Words that name a kind of game that is not offered.
const LEFT_OUT: [(&str, &str); 19] = [
    ("partizan", PARTIZAN),
    ("partisan", PARTIZAN),
    ("left =", PARTIZAN),
    ("left {", PARTIZAN),
    ("left (", PARTIZAN),
    ("left ->", PARTIZAN),
    ("graph", GRAPHS),
    ("vertex", GRAPHS),
    ("edge", GRAPHS),
    ("hackenbush", GRAPHS),
    ("node kayles", GRAPHS),
    ("geography", GRAPHS),
    ("domineering", PARTIZAN),
    ("last", LAST_WORD),
    ("last_move", LAST_MOVE),
    ("prev", LAST_MOVE),
    ("previous", LAST_MOVE),
    ("quotient", QUOTIENT),
    ("quotients", QUOTIENT),
];

/// Refuses a text that speaks of a kind of game that is not offered.
pub(crate) fn refuse_left_out(cursor: &Cursor) -> Result<()> {
    for ahead in (0..).take_while(|&ahead| cursor.peek_at(ahead).kind != Kind::End) {
        for (words, message) in LEFT_OUT {
            if cursor.sees_words_at(ahead, words) {
                let last = cursor.peek_at(ahead + words.matches(' ').count());
                let span = cursor.peek_at(ahead).span.start..last.span.end;
                return Err(Error::invalid(message).at(span));
            }
        }
    }
    Ok(())
}
