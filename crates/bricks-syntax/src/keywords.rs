//! The word `misere`, which stands before a game or a whole position, and the refusal of partizan games.

use crate::{Error, Result};

/// With no accent, with one of its own or a combining one, with the wrong one, and as in LaTeX.
const MISERE: [&str; 6] =
    ["misere", "misère", "mise\u{300}re", "misére", "mis\\`ere", "mis\\`{e}re"];

/// The length of the word, if `text` starts with it.
pub fn misere_length(text: &str) -> Option<usize> {
    text.get(..3).filter(|start| start.eq_ignore_ascii_case("mis"))?;
    let is_next = |word: &&str| {
        text.get(..word.len()).is_some_and(|start| start.to_lowercase() == *word)
            && !text[word.len()..].starts_with(char::is_alphabetic)
    };
    MISERE.into_iter().find(is_next).map(str::len)
}

pub fn misplaced_misere() -> Error {
    Error::syntax(
        "“misère” is written once, before a game or a whole sum, as in misere nim(3,5) + kayles(4). Families and lists of sets are in normal play.",
    )
}

/// `text` with spaces in place of the word, so that errors keep their places, if it starts with it.
pub fn without_misere(text: &str) -> Option<Result<String>> {
    let start = text.find(char::is_alphanumeric)?;
    text[..start].chars().all(|mark| !"{([".contains(mark)).then_some(())?;
    let end = start + misere_length(&text[start..])?;
    let end = end + usize::from(text[end..].starts_with(':'));
    let rest = [&text[..start], &" ".repeat(end - start), &text[end..]].concat();
    if let Some(second) = rest.find(char::is_alphanumeric)
        && let Some(length) = misere_length(&rest[second..])
    {
        return Some(Err(misplaced_misere().at(second..second + length)));
    }
    Some(Ok(rest))
}

pub const PARTIZAN: &str =
    "Games in which the two players have different moves (partizan games) are not offered.";
