//! Why a command stopped, and how that is told.

use std::io::{self, Write};
use std::str::FromStr;

pub enum Failure {
    /// Bad input, with its cause.
    Input(String),
    Output(io::Error),
    /// A claim has a counterexample, which the output has told.
    Refuted,
    /// A claim has no counterexample, but some set is unknown or none was tested, as the output has told.
    Undecided,
    /// A signal stopped the work, and the output has told what was known by then.
    Interrupted,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<bricks_syntax::Error> for Failure {
    fn from(error: bricks_syntax::Error) -> Self {
        Self::Input(error.to_string())
    }
}

impl Failure {
    /// Whether the reader has all that it wants, as with `| head`.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Tells the cause, and returns the exit status.
    pub fn report(self) -> u8 {
        match self {
            _ if self.is_closed_pipe() => return 0,
            Self::Refuted => return 1,
            Self::Undecided => return 3,
            Self::Interrupted => return 130,
            Self::Output(error) => warn(&format!("Cannot write the output: {error}")),
            Self::Input(message) => warn(&message),
        }
        2
    }
}

pub fn warn(message: &str) {
    // With standard error gone there is no one left to tell.
    let _ = writeln!(io::stderr(), "bricks: {message}");
}

/// Parses notation; a failure shows the text with its fault underlined.
pub fn parse<T: FromStr<Err = bricks_syntax::Error>>(text: &str) -> Result<T, Failure> {
    text.parse().map_err(|error| underlined(text, error))
}

/// An error in `text`, with the place at fault underlined.
pub fn underlined(text: &str, error: bricks_syntax::Error) -> Failure {
    const CONTEXT: usize = 36;
    let Some(span) = error.span() else { return error.into() };
    let plain = |text: &str| {
        text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect::<Vec<char>>()
    };
    let (before, rest) = (plain(&text[..span.start]), plain(&text[span.start..]));
    let before = &before[before.len().saturating_sub(CONTEXT)..];
    let line: String = before.iter().chain(rest.iter().take(2 * CONTEXT)).collect();
    let marks = "^".repeat(text[span].chars().count().clamp(1, 2 * CONTEXT));
    Failure::Input(format!("{error}\n  {line}\n  {}{marks}", " ".repeat(before.len())))
}
