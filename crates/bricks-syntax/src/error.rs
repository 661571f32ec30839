use std::ops::Range;

use serde::Serialize;

/// Bad input, with its cause in words and, for notation, the place at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    span: Option<Range<usize>>,
}

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not in the notation.
    Syntax,
    /// The text can be read, but what it says is impossible.
    Invalid,
    /// The input is past one of the [`limits`](crate::limits).
    Limit,
    /// An expression overflowed or divided by zero.
    Arithmetic,
}

/// A result whose failure is bad input.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// An error with no place in the input.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), span: None }
    }

    pub fn syntax(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, message)
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub fn at(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The bytes of the input at fault; empty where something is missing.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }
}
