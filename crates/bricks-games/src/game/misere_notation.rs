//! The word `misere` before a game.

use bricks_syntax::keywords::without_misere;
use bricks_syntax::{Error, Result};

use super::{Game, Kind};

/// Reads a game, if `text` asks for misère play.
pub(crate) fn read_game(text: &str) -> Option<Result<Game>> {
    let read = |rest: String| {
        let game = super::notation::read_notation(&rest)?;
        game.misere().ok_or_else(|| {
            let message = "In misère play a row of Treblecross cannot be treated as separate heaps, so it has no table. Solve or play a position such as misere treblecross(12).";
            Error::invalid(message).at(0..text.len())
        })
    };
    Some(without_misere(text)?.and_then(read))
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
        let is_treblecross = matches!(normal.0, Kind::Named(named) if named.name == "treblecross");
        (!is_treblecross).then(|| Self(Kind::Misere(Box::new(normal))))
    }

    /// The same moves under the other convention.
    #[doc(hidden)]
    pub fn switched(&self) -> Option<Self> {
        if self.is_misere() { Some(self.normal().clone()) } else { self.misere() }
    }
}
