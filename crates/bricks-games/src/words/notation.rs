//! Words: a name, a morphism, `sturmian(θ, ρ)` or `arnoux-rauzy(directive)`.

use std::ops::Range;
use std::str::FromStr;

use bricks_syntax::cursor::Cursor;
use bricks_syntax::text::{nearest, quoted};
use bricks_syntax::token::Kind;
use bricks_syntax::{Error, Result};

use super::line::Line;
use super::morphism::Morphism;
use super::surd::Surd;
use super::surd_notation::read_surd;
use super::{Source, Word};

const NAMES: [&str; 5] = ["fibonacci", "tribonacci", "thue-morse", "sturmian", "arnoux-rauzy"];
/// What the first names stand for.
const RULES: [&str; 3] = ["a->ab,b->a", "a->ab,b->ac,c->a", "a->ab,b->ba"];

impl FromStr for Word {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut cursor = Cursor::new(text)?;
        let source = read_source(&mut cursor)?;
        cursor.expect_end("the end of the word")?;
        Ok(Word::new(text, source))
    }
}

fn read_source(cursor: &mut Cursor) -> Result<Source> {
    if cursor.sees_at(1, "->") {
        return read_morphism(cursor);
    }
    let is_slope = matches!(cursor.peek(), Kind::Number(_))
        || ["(", "[", ".", "√", "sqrt", "φ", "phi"].iter().any(|first| cursor.sees(first));
    if is_slope {
        return read_line(cursor);
    }
    let start = cursor.span().start;
    let mut name = String::new();
    while let Kind::Word(part) = cursor.peek() {
        name += part;
        cursor.advance();
        if !cursor.eat("-") {
            break;
        }
        name.push('-');
    }
    const EXAMPLES: &str = "a word such as fibonacci, a->ab,b->a or sturmian(sqrt(2)-1)";
    let Some(index) = NAMES.iter().position(|known| known.eq_ignore_ascii_case(&name)) else {
        if name.is_empty() {
            return Err(cursor.expected(EXAMPLES));
        }
        let remedy = nearest(&name, NAMES).unwrap_or(EXAMPLES);
        let message = format!("No word is called {}. Try {remedy}.", quoted(&name));
        return Err(Error::syntax(message).at(cursor.span_from(start)));
    };
    if let Some(rules) = RULES.get(index) {
        return read_morphism(&mut Cursor::new(rules)?);
    }
    let opened = cursor.open().ok_or_else(|| cursor.expected("“(”"))?;
    let source =
        if NAMES[index] == "sturmian" { read_line(cursor) } else { read_directive(cursor) }?;
    cursor.close(opened).map(|()| source)
}

/// Letters and digits, up to the head of the next rule.
fn read_letters(cursor: &mut Cursor) -> Vec<u8> {
    let mut letters = Vec::new();
    while let Kind::Word(run) | Kind::Number(run) = cursor.peek()
        && !cursor.sees_at(1, "->")
    {
        letters.extend_from_slice(run.as_bytes());
        cursor.advance();
    }
    letters
}

fn read_morphism(cursor: &mut Cursor) -> Result<Source> {
    let start = cursor.span().start;
    let (mut heads, mut images) = (Vec::new(), vec![Vec::new(); 128]);
    let mut spans: Vec<Range<usize>> = Vec::new();
    while *cursor.peek() != Kind::End {
        let head = match cursor.peek() {
            Kind::Word(run) | Kind::Number(run) if run.len() == 1 => run.as_bytes()[0],
            _ => return Err(cursor.expected("a rule for one letter, such as b->a")),
        };
        if heads.contains(&head) {
            return Err(Error::invalid("This letter already has a rule.").at(cursor.span()));
        }
        cursor.advance();
        cursor.expect("->", "“->”")?;
        let image = cursor.span().start;
        images[head as usize] = read_letters(cursor);
        heads.push(head);
        spans.push(cursor.span_from(image));
        _ = cursor.eat(",") || cursor.eat(";");
    }
    for (&head, span) in heads.iter().zip(spans) {
        if let Some(&letter) = images[head as usize].iter().find(|letter| !heads.contains(letter)) {
            let letter = char::from(letter);
            let message = format!("{letter} has no rule. To keep it, add {letter}->{letter}.");
            return Err(Error::invalid(message).at(span));
        }
    }
    let morphism = Morphism::new(&heads, images);
    morphism.map(Source::Morphism).map_err(|error| error.at(cursor.span_from(start)))
}

fn read_directive(cursor: &mut Cursor) -> Result<Source> {
    let start = cursor.span().start;
    let mut directive = read_letters(cursor);
    while cursor.eat(",") {
        directive.extend_from_slice(&read_letters(cursor));
    }
    if directive.iter().all(|&letter| letter == directive[0]) {
        let message =
            "An Arnoux–Rauzy word needs at least two different letters, as in arnoux-rauzy(aabc).";
        return Err(Error::invalid(message).at(cursor.span_from(start)));
    }
    Ok(Source::Directive(directive))
}

fn read_line(cursor: &mut Cursor) -> Result<Source> {
    let start = cursor.span().start;
    let slope = read_surd(cursor, 0)?;
    let span = cursor.span_from(start);
    if slope.floor() != 0 || slope.scale(-1, 0).floor() != -1 {
        let mut message =
            "The slope must be above 0 and below 1, because it is the share of the letters that are a.".to_owned();
        if slope.floor() > 0 && slope.bits() < 32 {
            let frequency = slope.divide(&slope.scale(1, 1))?;
            message += &format!(" For a line that rises this steeply, write {frequency}.");
        }
        return Err(Error::invalid(message).at(span));
    }
    let (mut intercept, mut texts) = (Surd::whole(0), [cursor.text(span), "0"]);
    if cursor.eat(",") {
        let start = cursor.span().start;
        intercept = read_surd(cursor, 0)?;
        texts[1] = cursor.text(cursor.span_from(start));
    }
    let line = Line::new(slope, intercept, texts.map(str::to_owned));
    line.map(Source::Line).map_err(|error| error.at(cursor.span_from(start)))
}
