//! A place in a list of tokens, shared by the parsers. It is kept out of line, for a smaller download.

use std::ops::Range;

use super::token::{Kind, Token, tokenize};
use crate::text::quoted;
use crate::{Error, Result};

pub(super) struct Cursor<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    next: usize,
}

/// A bracket that is waiting for its partner.
pub(super) struct Opened {
    closer: &'static str,
    name: &'static str,
    span: Range<usize>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        Ok(Self { text, tokens: tokenize(text)?, next: 0 })
    }

    /// The token `ahead` places after the next.
    #[inline(never)]
    pub fn peek_at(&self, ahead: usize) -> &Token {
        &self.tokens[(self.next + ahead).min(self.tokens.len() - 1)]
    }

    pub fn peek(&self) -> &Kind {
        &self.peek_at(0).kind
    }

    /// The place of the next token.
    #[inline(never)]
    pub fn span(&self) -> Range<usize> {
        self.peek_at(0).span.clone()
    }

    /// From `start` to the end of the last token taken.
    #[inline(never)]
    pub fn span_from(&self, start: usize) -> Range<usize> {
        start..self.tokens[self.next.saturating_sub(1)].span.end.max(start)
    }

    pub fn text(&self, span: Range<usize>) -> &'a str {
        &self.text[span]
    }

    /// Whether the next token touches the last, with no space between.
    pub fn is_joined(&self) -> bool {
        self.next > 0 && self.tokens[self.next - 1].span.end == self.span().start
    }

    #[inline(never)]
    pub fn advance(&mut self) {
        self.next = (self.next + 1).min(self.tokens.len() - 1);
    }

    /// Whether the token `ahead` places after the next is this symbol or, in any case, this word.
    #[inline(never)]
    pub fn sees_at(&self, ahead: usize, wanted: &str) -> bool {
        match &self.peek_at(ahead).kind {
            Kind::Symbol(symbol) => *symbol == wanted,
            Kind::Word(word) => word.eq_ignore_ascii_case(wanted),
            _ => false,
        }
    }

    #[inline(never)]
    pub fn sees(&self, wanted: &str) -> bool {
        self.sees_at(0, wanted)
    }

    #[inline(never)]
    pub fn eat(&mut self, wanted: &str) -> bool {
        let seen = self.sees(wanted);
        if seen {
            self.advance();
        }
        seen
    }

    /// Takes `wanted`, or fails saying that `description` was expected.
    #[inline(never)]
    pub fn expect(&mut self, wanted: &str, description: &str) -> Result<()> {
        if self.eat(wanted) { Ok(()) } else { Err(self.expected(description)) }
    }

    #[inline(never)]
    pub fn expect_end(&self, description: &str) -> Result<()> {
        if *self.peek() == Kind::End { Ok(()) } else { Err(self.expected(description)) }
    }

    #[inline(never)]
    pub fn expected(&self, description: &str) -> Error {
        let found = match self.peek() {
            Kind::End => "the text ends".to_owned(),
            _ => format!("found {}", quoted(self.text(self.span()))),
        };
        Error::syntax(format!("Expected {description}, but {found}.")).at(self.span())
    }

    /// Takes an opening bracket of any shape.
    #[inline(never)]
    pub fn open(&mut self) -> Option<Opened> {
        let span = self.span();
        let shapes = [("{", "}", "brace"), ("(", ")", "parenthesis"), ("[", "]", "bracket")];
        let (_, closer, name) = shapes.into_iter().find(|(opener, ..)| self.eat(opener))?;
        Some(Opened { closer, name, span })
    }

    pub fn sees_closer(&self) -> bool {
        ["}", ")", "]"].iter().any(|closer| self.sees(closer))
    }

    #[inline(never)]
    pub fn close(&mut self, Opened { closer, name, span }: Opened) -> Result<()> {
        if *self.peek() == Kind::End {
            return Err(Error::syntax(format!("This {name} is unclosed: add “{closer}”.")).at(span));
        }
        self.expect(closer, &format!("“{closer}”"))
    }

    /// Skips the name in `S = {2,4,7}` or `S(2,4,7)`.
    pub fn skip_set_name(&mut self) {
        let is_letter = matches!(self.peek(), Kind::Word(word) if word.len() == 1);
        if is_letter && self.sees_at(1, "=") {
            self.advance();
            self.advance();
        } else if self.sees("s") && (self.sees_at(1, "(") || self.sees_at(1, "{")) {
            self.advance();
        }
    }
}
