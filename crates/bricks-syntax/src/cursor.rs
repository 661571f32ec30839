//! A place in a list of tokens, shared by the parsers.

use std::ops::Range;

use crate::text::quoted;
use crate::token::{Kind, Token, tokenize};
use crate::{Error, Result};

/// Words that may stand before a set, the longer first.
#[rustfmt::skip]
const SET_WORDS: [&str; 9] = [
    "subtraction game", "subtraction set", "subtraction", "subtract", "sub", "take away", "take", "remove",
    "moves =",
];

pub struct Cursor<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    next: usize,
    /// Whether `g(n)` is a product and not a nimber: it is if `g` also stands alone.
    pub has_variable_g: bool,
    /// Whether an expression may spell out a number as large as a heap, as the end of a count may.
    pub allows_huge_numbers: bool,
}

/// A bracket that is waiting for its partner.
pub struct Opened {
    closer: &'static str,
    name: &'static str,
    span: Range<usize>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let tokens = tokenize(text)?;
        let mut cursor =
            Self { text, tokens, next: 0, has_variable_g: false, allows_huge_numbers: false };
        let is_lone_g = |at| {
            cursor.text(cursor.peek_at(at).span.clone()) == "g" && !cursor.sees_at(at + 1, "(")
        };
        cursor.has_variable_g = (0..cursor.tokens.len()).any(is_lone_g);
        Ok(cursor)
    }

    /// The token `ahead` places after the next.
    pub fn peek_at(&self, ahead: usize) -> &Token {
        &self.tokens[(self.next + ahead).min(self.tokens.len() - 1)]
    }

    pub fn peek(&self) -> &Kind {
        &self.peek_at(0).kind
    }

    /// The place of the next token.
    pub fn span(&self) -> Range<usize> {
        self.peek_at(0).span.clone()
    }

    /// From `start` to the end of the last token taken.
    pub fn span_from(&self, start: usize) -> Range<usize> {
        start..self.tokens[self.next.saturating_sub(1)].span.end.max(start)
    }

    pub fn text(&self, span: Range<usize>) -> &'a str {
        &self.text[span]
    }

    /// The tokens within `span` in their plain spelling, with a space wherever there was room.
    pub fn plainly(&self, span: Range<usize>) -> String {
        let (mut text, mut end) = (String::new(), span.start);
        for token in self.tokens.iter().filter(|token| span.contains(&token.span.start)) {
            let is_sign_for_where = matches!(self.text(token.span.clone()), "|" | ":");
            text += if token.span.start > end || is_sign_for_where { " " } else { "" };
            text += match &token.kind {
                Kind::Number(spelling) | Kind::Word(spelling) => spelling,
                Kind::Symbol(symbol) => symbol,
                Kind::End => "",
            };
            end = if is_sign_for_where { 0 } else { token.span.end };
        }
        text
    }

    /// Whether the token `ahead` places after the next touches the one before it.
    pub fn is_joined_at(&self, ahead: usize) -> bool {
        ahead.checked_sub(1).map_or_else(
            || self.is_joined(),
            |before| self.peek_at(before).span.end == self.peek_at(ahead).span.start,
        )
    }

    /// Whether the next token touches the last, with no space between.
    pub fn is_joined(&self) -> bool {
        self.next > 0 && self.tokens[self.next - 1].span.end == self.span().start
    }

    pub fn advance(&mut self) {
        self.next = (self.next + 1).min(self.tokens.len() - 1);
    }

    pub fn skip(&mut self, count: usize) {
        (0..count).for_each(|_| self.advance());
    }

    /// Whether the token `ahead` places after the next is this symbol or, in any case, this word.
    pub fn sees_at(&self, ahead: usize, wanted: &str) -> bool {
        match &self.peek_at(ahead).kind {
            Kind::Symbol(symbol) => *symbol == wanted,
            Kind::Word(word) => word.eq_ignore_ascii_case(wanted),
            _ => false,
        }
    }

    pub fn sees(&self, wanted: &str) -> bool {
        self.sees_at(0, wanted)
    }

    pub fn eat(&mut self, wanted: &str) -> bool {
        let seen = self.sees(wanted);
        if seen {
            self.advance();
        }
        seen
    }

    /// Whether the tokens that spaces separate in `wanted` start `ahead` places after the next.
    pub fn sees_words_at(&self, ahead: usize, wanted: &str) -> bool {
        (ahead..).zip(wanted.split(' ')).all(|(ahead, word)| self.sees_at(ahead, word))
    }

    /// Takes those tokens, if all of them come next.
    pub fn eat_words(&mut self, wanted: &str) -> bool {
        let seen = self.sees_words_at(0, wanted);
        if seen {
            self.skip(wanted.split(' ').count());
        }
        seen
    }

    /// Takes `wanted`, or fails saying that `description` was expected.
    pub fn expect(&mut self, wanted: &str, description: &str) -> Result<()> {
        if self.eat(wanted) { Ok(()) } else { Err(self.expected(description)) }
    }

    pub fn expect_end(&self, description: &str) -> Result<()> {
        if *self.peek() == Kind::End { Ok(()) } else { Err(self.expected(description)) }
    }

    pub fn expected(&self, description: &str) -> Error {
        let found = match self.peek() {
            Kind::End => "the text ends".to_owned(),
            _ => format!("found {}", quoted(self.text(self.span()))),
        };
        Error::syntax(format!("Expected {description}, but {found}.")).at(self.span())
    }

    /// Takes an opening bracket of any shape.
    pub fn open(&mut self) -> Option<Opened> {
        let span = self.span();
        let shapes = [("{", "}", "brace"), ("(", ")", "parenthesis"), ("[", "]", "bracket")];
        let (_, closer, name) = shapes.into_iter().find(|(opener, ..)| self.eat(opener))?;
        Some(Opened { closer, name, span })
    }

    pub fn sees_closer(&self) -> bool {
        ["}", ")", "]"].iter().any(|closer| self.sees(closer))
    }

    pub fn close(&mut self, Opened { closer, name, span }: Opened) -> Result<()> {
        if *self.peek() == Kind::End {
            return Err(Error::syntax(format!("This {name} is unclosed: add “{closer}”.")).at(span));
        }
        self.expect(closer, &format!("“{closer}”"))
    }

    /// Skips what introduces a set, as in `S_1 = {2,4,7}`, `Subtraction(2,4,7)` or `take 1 or 2`,
    /// and says whether there was any.
    pub fn skip_set_name(&mut self) -> bool {
        let start = self.next;
        _ = SET_WORDS.iter().any(|words| self.eat_words(words));
        let Kind::Word(word) = self.peek() else { return self.next > start };
        let is_name = word.split('_').next().is_some_and(|letter| letter.len() == 1);
        let index = match self.peek_at(1).kind {
            Kind::Number(_) if self.is_joined_at(1) => 1,
            Kind::Symbol("{") if word.ends_with('_') && self.sees_at(3, "}") => 3,
            _ => 0,
        };
        if is_name && self.sees_at(index + 1, "=") {
            self.skip(index + 2);
        } else if self.sees("s") && (self.sees_at(1, "(") || self.sees_at(1, "{")) {
            self.advance();
        }
        self.next > start
    }

    /// Takes the outer bracket of `S({1,3})`.
    pub fn open_wrapper(&mut self) -> Option<Opened> {
        let is_wrapper = self.sees("(") && (self.sees_at(1, "{") || self.sees_at(1, "["));
        if is_wrapper { self.open() } else { None }
    }

    /// Takes a sign of union, if a set in braces follows it.
    pub fn eat_union(&mut self) -> bool {
        self.sees_at(1, "{") && ["∪", "union", "u"].iter().any(|sign| self.eat(sign))
    }
}
