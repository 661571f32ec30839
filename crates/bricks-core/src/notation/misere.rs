//! The word `misere`, which stands before a game or a whole position.

use crate::games::{Game, Kind};
use crate::sum::Position;
use crate::{Error, Result};

/// With no accent, with one of its own or a combining one, with the wrong one, and as in LaTeX.
const SPELLINGS: [&str; 6] =
    ["misere", "misère", "mise\u{300}re", "misére", "mis\\`ere", "mis\\`{e}re"];

/// The length of the word, if `text` starts with it.
pub(super) fn length_at(text: &str) -> Option<usize> {
    text.get(..3).filter(|start| start.eq_ignore_ascii_case("mis"))?;
    let is_next = |word: &&str| {
        text.get(..word.len()).is_some_and(|start| start.to_lowercase() == *word)
            && !text[word.len()..].starts_with(char::is_alphabetic)
    };
    SPELLINGS.into_iter().find(is_next).map(str::len)
}

pub(super) fn misplaced() -> Error {
    Error::syntax(
        "“misère” is written once, before a game or a whole sum, as in misere nim(3,5) + kayles(4). Families and lists of sets are in normal play.",
    )
}

/// `text` with spaces in place of the word, so that errors keep their places, if it starts with it.
fn without_word(text: &str) -> Option<Result<String>> {
    let start = text.find(char::is_alphanumeric)?;
    text[..start].chars().all(|mark| !"{([".contains(mark)).then_some(())?;
    let end = start + length_at(&text[start..])?;
    let end = end + usize::from(text[end..].starts_with(':'));
    let rest = [&text[..start], &" ".repeat(end - start), &text[end..]].concat();
    if let Some(second) = rest.find(char::is_alphanumeric)
        && let Some(length) = length_at(&rest[second..])
    {
        return Some(Err(misplaced().at(second..second + length)));
    }
    Some(Ok(rest))
}

/// Reads a game, if `text` asks for misère play.
pub(super) fn read_game(text: &str) -> Option<Result<Game>> {
    let read = |rest: String| {
        let game: Game = rest.parse()?;
        game.misere().ok_or_else(|| {
            let message = "In misère play a Treblecross strip does not fall into heaps, so it has no table. Solve or play a position such as misere treblecross(12).";
            Error::invalid(message).at(0..text.len())
        })
    };
    Some(without_word(text)?.and_then(read))
}

/// Reads a position, if `text` asks for misère play.
pub(super) fn read_position(text: &str) -> Option<Result<Position>> {
    let read = |rest: String| Ok(Position { is_misere: true, ..rest.parse()? });
    Some(without_word(text)?.and_then(read))
}

impl Game {
    /// Whether the player who cannot move wins. Its "nimbers" are then misère values.
    pub fn is_misere(&self) -> bool {
        matches!(self.0, Kind::Misere(_))
    }

    /// The same moves in normal play.
    pub(crate) fn normal(&self) -> &Self {
        if let Kind::Misere(normal) = &self.0 { normal } else { self }
    }

    /// The same moves in misère play, if its heaps still stand for its positions.
    pub(crate) fn misere(&self) -> Option<Self> {
        let normal = self.normal().clone();
        (Self::named("treblecross").as_ref() != Some(&normal))
            .then(|| Self(Kind::Misere(Box::new(normal))))
    }

    /// The same moves under the other convention.
    #[doc(hidden)]
    pub fn switched(&self) -> Option<Self> {
        if self.is_misere() { Some(self.normal().clone()) } else { self.misere() }
    }
}
