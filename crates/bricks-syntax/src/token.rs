//! Cuts text into tokens, and hides the differences between keyboards, word processors and LaTeX.

use std::ops::Range;

use crate::text::quoted;
use crate::{Error, Result, keywords, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// ASCII digits.
    Number(String),
    Word(String),
    /// Punctuation, in its plain spelling.
    Symbol(&'static str),
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

/// Spellings and what they stand for; an empty meaning is ignored. Longer spellings come first.
#[rustfmt::skip]
const SPELLINGS: &[(&str, &str)] = &[
    ("\\ldots", "..."), ("\\cdots", "..."), ("\\dots", "..."), ("\\left", ""),
    ("\\rightarrow", "->"), ("\\mapsto", "->"), ("\\to", "->"), ("\\right", ""),
    ("\\{", "{"), ("\\}", "}"), ("\\,", ""), ("\\;", ""), ("\\ ", ""), ("\\(", ""), ("\\)", ""),
    ("\\times", "*"), ("\\cdot", "*"), ("\\leq", "<="), ("\\le", "<="), ("\\geq", ">="), ("\\ge", ">="),
    ("\\neq", "!="), ("\\cup", "∪"), ("∪", "∪"), ("\\in", "∈"), ("∈", "∈"), ("∉", "∉"),
    ("\\equiv", "≡"), ("≡", "≡"), ("≢", "≢"), (":=", "="), ("∗", "*"), ("'s", "'s"), ("’s", "'s"),
    ("$", ""), ("\u{feff}", ""), ("\u{200b}", ""), ("\u{200e}", ""), ("\u{2060}", ""),
    ("...", "..."), ("…", "..."), ("⋯", "..."), ("..", ".."), (".", "."),
    ("<=>", "<=>"), ("⇔", "<=>"), ("⟺", "<=>"), ("↔", "<=>"),
    ("->", "->"), ("→", "->"), ("↦", "->"), ("=>", "=>"), ("⇒", "=>"), ("√", "√"), ("φ", "φ"),
    ("<=", "<="), ("≤", "<="), (">=", ">="), ("≥", ">="), ("!=", "!="), ("≠", "!="), ("==", "="),
    ("<", "<"), (">", ">"), ("=", "="), ("**", "^"), ("^", "^"), ("+", "+"),
    ("-", "-"), ("−", "-"), ("–", "-"), ("—", "-"), ("*", "*"), ("×", "*"), ("·", "*"), ("/", "/"),
    ("%", "%"), (",", ","), ("、", ","), ("،", ","), (";", ";"),
    ("{", "{"), ("}", "}"), ("(", "("), (")", ")"), ("[", "["), ("]", "]"),
];

/// Full-width forms, as East Asian keyboards type them, stand for their ASCII twins.
fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The part of `text` inside the quotation marks, or the marks of Markdown, that were copied with it.
fn unwrapped(text: &str) -> Range<usize> {
    let marks = [("**", "**"), ("`", "`"), ("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")];
    let inner = |(open, close): (&str, &str)| {
        let inner = text.trim().strip_prefix(open)?.strip_suffix(close)?;
        let start = text.len() - text.trim_start().len() + open.len();
        Some(start..start + inner.len())
    };
    marks.into_iter().find_map(inner).unwrap_or(0..text.len())
}

/// The tokens of `text`, of which the last is [`Kind::End`].
pub fn tokenize(text: &str) -> Result<Vec<Token>> {
    if text.len() > limits::NOTATION_BYTES {
        let limit = limits::NOTATION_BYTES / 1024;
        return Err(Error::limit(format!("The text is too long: the limit is {limit} KiB."))
            .at(0..text.len()));
    }
    let mut tokens = Vec::new();
    let Range { mut start, end } = unwrapped(text);
    while let Some(first) = text[start..end].chars().next() {
        let rest = &text[start..end];
        let run = |belongs: fn(&char) -> bool| {
            let len = rest.find(|c| !belongs(&narrow(c))).unwrap_or(rest.len());
            (rest[..len].chars().map(narrow).collect(), len)
        };
        let (kind, len) = if first.is_whitespace() {
            (None, first.len_utf8())
        } else if narrow(first).is_ascii_digit() {
            let (digits, len) = run(char::is_ascii_digit);
            (Some(Kind::Number(digits)), len)
        } else if let Some(len) = keywords::misere_length(rest) {
            return Err(keywords::misplaced_misere().at(start..start + len));
        } else if narrow(first).is_ascii_alphabetic() {
            let (letters, len) = run(|&c| c.is_ascii_alphabetic() || c == '_');
            (Some(Kind::Word(letters)), len)
        } else if SUPERSCRIPTS.contains(&first) {
            let len = rest.find(|c| !SUPERSCRIPTS.contains(&c)).unwrap_or(rest.len());
            let digit = |c| SUPERSCRIPTS.iter().zip('0'..).find(|(raised, _)| **raised == c);
            tokens.push(Token { kind: Kind::Symbol("^"), span: start..start });
            let digits = rest[..len].chars().filter_map(digit).map(|(_, digit)| digit);
            (Some(Kind::Number(digits.collect())), len)
        } else if let Some((symbol, len)) = symbol_at(rest) {
            ((!symbol.is_empty()).then_some(Kind::Symbol(symbol)), len)
        } else if matches!(first, '|' | ':') && starts_rule(&tokens) {
            (Some(Kind::Word("where".to_owned())), 1)
        } else {
            let span = start..start + first.len_utf8();
            let is_between_sets = text[..start].trim_end().ends_with('}')
                || !text.contains(|c: char| c.is_alphabetic() && !"LRS".contains(c))
                || text.trim_start().to_ascii_lowercase().starts_with("left");
            let is_between_options = text[..start].trim_end().ends_with(')')
                && rest[first.len_utf8()..].trim_start().starts_with('(')
                && text.contains(['>', '→']);
            let advice = match first {
                '|' if is_between_options => {
                    &format!(" Put “;” between the options of a rule. {}", keywords::PARTIZAN)
                }
                '|' | ':' if is_between_sets && (first == '|' || text.contains('R')) => {
                    &format!(" {}", keywords::PARTIZAN)
                }
                '|' | ':' if text.starts_with('{') && !text.contains("where") => {
                    " Write a rule as in {k where k <= n/2} or {2^i for i=0..}."
                }
                '|' => " Write “divides” or “or”.",
                '&' => " Write “and”.",
                '!' if text[..start].ends_with(char::is_alphanumeric) => {
                    " For factorials, write as in {f+1 for f in factorials}."
                }
                '!' | '¬' => " Write “not”.",
                _ => "",
            };
            let message =
                format!("{} is not part of the notation.{advice}", quoted(&text[span.clone()]));
            return Err(Error::syntax(message).at(span));
        };
        tokens.extend(kind.map(|kind| Token { kind, span: start..start + len }));
        start += len;
    }
    tokens.push(Token { kind: Kind::End, span: text.len()..text.len() });
    Ok(tokens)
}

/// Whether the tokens end with the `{k` of `{k | k <= n/2}`. Capitals stand for Left and Right.
fn starts_rule(tokens: &[Token]) -> bool {
    matches!(tokens, [.., Token { kind: Kind::Symbol("{"), .. }, Token { kind: Kind::Word(letter), .. }]
        if matches!(letter.as_bytes(), [b'a'..=b'z']))
}

/// The symbol that starts `text`, and its length there.
fn symbol_at(text: &str) -> Option<(&'static str, usize)> {
    SPELLINGS.iter().find_map(|&(spelling, meaning)| {
        let mut chars = text.chars();
        let matches = spelling.chars().all(|wanted| chars.next().map(narrow) == Some(wanted));
        matches.then(|| (meaning, text.len() - chars.as_str().len()))
    })
}
