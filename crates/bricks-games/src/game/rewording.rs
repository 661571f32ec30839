//! Reads a game or a position that is not in the notation, by putting its [`phrases`] into notation.
//!
//! The notation is always tried first, so no phrase can change what a text in the notation means.

use std::ops::Range;

use bricks_syntax::cursor::Cursor;
use bricks_syntax::keywords::{misere_length, without_misere};
use bricks_syntax::text::quoted;
use bricks_syntax::token::Kind;
use bricks_syntax::{Error, ErrorKind, Result, limits};

use super::notation::read_notation;
use super::phrases;

/// Pieces of a text, from the left, each with what replaces it.
type Edits = Vec<(Range<usize>, String)>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subject {
    Game,
    /// Terms joined by plus signs, each a game and then its heaps in parentheses.
    Position,
}

pub(crate) fn read<T>(text: &str, subject: Subject, notation: fn(&str) -> Result<T>) -> Result<T> {
    let error = match notation(text) {
        Err(error) if text.len() <= limits::NOTATION_BYTES => error,
        read => return read,
    };
    let (start, says_misere) = start_of_games(text);
    let ending = phrases::ending(text.trim_end_matches(QUOTES))
        .filter(|&(end, is_misere)| end > start && (is_misere || !says_misere));
    let end = ending.map_or(text.len(), |(end, _)| end);
    let names = match subject {
        Subject::Game => vec![trimmed(text, start..end)],
        Subject::Position => names_of_terms(text, start..end),
    };
    let mut edits = Edits::new();
    if ending.is_some_and(|(_, is_misere)| is_misere && !says_misere) {
        edits.push((start..start, "misere ".to_owned()));
    }
    for name in &names {
        let reworded = reworded(&text[name.clone()], subject);
        edits.extend(reworded.map(|notation| (name.clone(), notation)));
    }
    if let Some((end, _)) = ending {
        edits.push((end..text.trim_end_matches(QUOTES).len().max(end), String::new()));
    }
    let error = match edits.is_empty() {
        true => error,
        false => match notation(&edited(text, &edits)) {
            Err(error) => placed(error, &edits),
            read => return read,
        },
    };
    let at = error.span().unwrap_or_default().start;
    let name = names.into_iter().find(|name| name.contains(&at));
    let unread = name.filter(|name| edits.iter().all(|(edited, _)| edited != name));
    Err(unread.and_then(|name| advice(text, name, &error)).unwrap_or(error))
}

const QUOTES: [char; 6] = ['"', '“', '”', '`', ' ', '\n'];

/// Where the first game starts, and whether the word `misere` is before it.
fn start_of_games(text: &str) -> (usize, bool) {
    let rest = without_misere(text).and_then(Result::ok);
    let start = text.len() - rest.as_deref().unwrap_or(text).trim_start_matches(QUOTES).len();
    (start, rest.is_some())
}

fn trimmed(text: &str, span: Range<usize>) -> Range<usize> {
    let rest = text[span.clone()].trim_start();
    let start = span.end - rest.len();
    start..start + rest.trim_end_matches(QUOTES).len()
}

/// For each term, what stands before its last parentheses.
fn names_of_terms(text: &str, span: Range<usize>) -> Vec<Range<usize>> {
    let (mut names, mut start, mut heaps, mut depth) = (Vec::new(), span.start, None, 0usize);
    for (at, sign) in text[span.clone()].char_indices().map(|(at, c)| (span.start + at, c)) {
        match sign {
            '(' | '{' | '[' => {
                heaps = if depth == 0 { (sign == '(').then_some(at) } else { heaps };
                depth += 1;
            }
            ')' | '}' | ']' => depth = depth.saturating_sub(1),
            '+' if depth == 0 => {
                names.push(trimmed(text, start..heaps.take().unwrap_or(at)));
                start = at + 1;
            }
            _ => {}
        }
    }
    names.push(trimmed(text, start..heaps.unwrap_or(span.end)));
    names
}

/// The notation for one game, if it differs from what was typed.
fn reworded(name: &str, subject: Subject) -> Option<String> {
    // Before heaps, `take 1 to 4` needs braces. Numbers alone would be heaps with no game.
    let needs_braces = subject == Subject::Position
        && name.starts_with(char::is_alphabetic)
        && !name.contains(['{', '(', '[']);
    let braced = needs_braces.then(|| read_notation(name).ok()).flatten();
    let braced = braced.filter(|game| game.set_kind().is_some() || game.is_huge());
    let notation = braced.map(|game| game.to_string()).or_else(|| phrases::notation_for(name));
    notation.or_else(|| set_builder(name)).filter(|notation| notation != name)
}

/// `{d : d | n, d < n}` and `{2^i | i ≥ 0}`, as books write them.
fn set_builder(name: &str) -> Option<String> {
    let name = name.replace("\\mid", "|").replace('∣', "|").replace("\\,", " ");
    let (opening, inner) = name.split_once('{')?;
    let (head, conditions) =
        inner.split_once(" where ").or_else(|| inner.split_once([':', '|']))?;
    let head =
        ["∈ ℕ", "∈ℕ", " in ℕ"].iter().fold(head.trim(), |head, set| head.trim_end_matches(set));
    // `{1,2 | 3}` and `{L | R}` are games of Left and Right.
    if head.contains([',', '}']) || !head.contains(|c: char| c.is_ascii_lowercase()) {
        return None;
    }
    let needs_range = head.trim().len() > 1 && !head.contains(" for ");
    let (mut parts, mut depth) = (vec![String::new()], 0);
    for sign in conditions.chars() {
        depth += i32::from("({[".contains(sign)) - i32::from(")}]".contains(sign));
        match sign {
            ',' if depth == 0 => parts.push(String::new()),
            '|' => *parts.last_mut()? += " divides ",
            _ => parts.last_mut()?.push(sign),
        }
    }
    // In `a, b or c` a comma may stand for “or”.
    let looser = ["or", "implies", "iff", "if"];
    let has_looser =
        conditions.split(|c: char| !c.is_alphabetic()).any(|word| looser.contains(&word));
    let has_arrow = conditions.contains("=>") || conditions.contains(['⇒', '⇔', '⟺', '↔']);
    let range = if needs_range { format!(" for {}", parts.remove(0)) } else { String::new() };
    let filter = if parts.is_empty() { "" } else { " where " };
    let notation = format!("{opening}{{{}{range}{filter}{}", head.trim(), parts.join(" and "));
    let is_plain = parts.len() < 2 || !(has_looser || has_arrow);
    let is_new = conditions.contains([',', '|']) || needs_range || inner.contains('ℕ');
    (is_plain && is_new).then_some(notation)
}

fn edited(text: &str, edits: &Edits) -> String {
    let (mut result, mut end) = (String::new(), 0);
    for (span, replacement) in edits {
        result += &text[end..span.start];
        result += replacement;
        end = span.end;
    }
    result + &text[end..]
}

/// An error in the edited text, at its place in what was typed.
fn placed(error: Error, edits: &Edits) -> Error {
    let typed = |place: usize, is_end: bool| {
        let (mut old, mut new) = (0, 0);
        for (span, replacement) in edits {
            let start = new + span.start - old;
            if place <= start {
                break;
            } else if place < start + replacement.len() {
                return if is_end { span.end } else { span.start };
            }
            (old, new) = (span.end, start + replacement.len());
        }
        old + place - new
    };
    let span = error.span().unwrap_or_default();
    error.at(typed(span.start, false)..typed(span.end, true))
}

/// A better refusal of a game that is neither notation nor a phrase, if there is one.
fn advice(text: &str, span: Range<usize>, error: &Error) -> Option<Error> {
    let (name, fault) = (&text[span.clone()], error.span()?);
    if has_recurring_digit(name) {
        let message = "An octal code with a recurring digit is not offered. Write a code that ends, such as .33, or a rule, such as {k where k mod 2 = 1}.";
        return Some(Error::invalid(message).at(span));
    } else if let Some(rule) = with_range(name) {
        let message = format!(
            "Say which values the letter takes, as in {rule}. To compare one game for each value, use a heatmap or a sweep."
        );
        return Some(Error::syntax(message).at(span));
    }
    let is_word = |word: &str| word.len() > 1 && word != "where" && word != "for";
    let mut words =
        name.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1).peekable();
    let is_prose = words.peek().is_some() && words.all(is_word) && !name.contains(['{', '(', '[']);
    let (unread, message) = (&text[fault.clone()], error.to_string());
    let is_answered = message.ends_with('?') || misere_length(unread).is_some();
    let is_at_word = unread.starts_with(char::is_alphabetic) && error.kind() == ErrorKind::Syntax;
    (is_prose && is_at_word && !is_answered).then(|| {
        let examples = phrases::nearest_examples(name);
        match name.contains(' ') && read_notation(&text[span.start..fault.start]).is_err() {
            true => {
                Error::syntax(format!("Bricks cannot read {} as a game. {examples}", quoted(name)))
                    .at(span)
            }
            false => Error::syntax(format!("{message} {examples}")).at(fault),
        }
    })
}

/// `0.[3]`, `0.1(37)`, `.333...` or a digit with a dot or a bar above it.
fn has_recurring_digit(name: &str) -> bool {
    let Some(digits) = name.trim_start_matches(['0', '4']).strip_prefix(['.', '·']) else {
        return false;
    };
    let mark = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_dots = mark.len() < digits.len() && ["...", "…"].contains(&mark.trim());
    has_dots
        || mark.starts_with(['[', '(', '\u{304}', '\u{305}', '\u{307}'])
        || mark.starts_with("\\overline")
        || mark.starts_with("\\dot")
}

/// `{a^a for a=1..}` for `{a^a}`, if that is a game.
fn with_range(name: &str) -> Option<String> {
    let term = name.strip_prefix('{')?.strip_suffix('}').filter(|term| term.len() < 40)?;
    let cursor = Cursor::new(term).ok()?;
    let letter = (0..term.len()).find_map(|ahead| match &cursor.peek_at(ahead).kind {
        Kind::Word(word) if word.len() == 1 => Some(word.clone()),
        _ => None,
    })?;
    let rule = format!("{{{} for {letter}=1..}}", term.trim());
    read_notation(&rule).is_ok().then_some(rule)
}
