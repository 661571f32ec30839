//! A rule on several numbers as a game by itself, whose nimbers make a grid.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use bricks_syntax::cursor::Cursor;
use bricks_syntax::keywords::without_misere;
use bricks_syntax::{Error, Result};

use super::notation::{read_position_rule, sees_position_rule};
use super::rule::PositionRule;
use crate::wythoff::Wythoff;

/// A rule on positions of two to six numbers, in normal or in misère play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridGame {
    pub(super) rule: Arc<PositionRule>,
    is_misere: bool,
    /// The built-in game that the rule was written out from, whose own table is quicker.
    pub(super) wythoff: Option<Wythoff>,
}

impl GridGame {
    /// Reads `text`, unless it is no rule on several numbers, and so may be a game on one heap.
    pub fn read(text: &str) -> Option<Result<Self>> {
        let rest = without_misere(text).transpose().ok()?;
        let mut cursor = Cursor::new(rest.as_deref().unwrap_or(text)).ok()?;
        let game = if cursor.eat("wythoff") {
            _ = cursor.eat("'s") | cursor.eat("game") | cursor.eat("nim");
            Wythoff::new(1).map(Self::of_wythoff)
        } else {
            let rule = sees_position_rule(&cursor).then(|| read_position_rule(&mut cursor))?;
            rule.map(|rule| Self { rule, is_misere: false, wythoff: None })
        };
        if game.as_ref().is_ok_and(|game| game.numbers() == 1) {
            return None;
        }
        Some(game.and_then(|game| {
            cursor.expect_end("the end of the rule")?;
            if rest.is_some() { game.misere() } else { Ok(game) }
        }))
    }

    /// Wythoff's game as a rule.
    pub fn of_wythoff(game: Wythoff) -> Self {
        let both = match game.k() {
            1 => "(x-k,y-k)".to_owned(),
            k => format!("(x-i,y-j) where i-{k} < j < i+{k}"),
        };
        let text = format!("{{(x,y) -> (x-k,y); (x,y-k); {both}}}");
        let rule = Cursor::new(&text).and_then(|mut cursor| read_position_rule(&mut cursor));
        Self { rule: rule.expect("it is a rule"), is_misere: false, wythoff: Some(game) }
    }

    /// The same moves in misère play.
    pub fn misere(self) -> Result<Self> {
        if self.splits() {
            let message = "In misère play the positions that a split leaves cannot be valued one by one, so this rule has no grid. Solve or play one position.";
            return Err(Error::invalid(message));
        }
        Ok(Self { is_misere: true, ..self })
    }

    pub fn is_misere(&self) -> bool {
        self.is_misere
    }

    /// How many numbers a position has.
    pub fn numbers(&self) -> usize {
        self.rule.numbers()
    }

    /// What those are called.
    pub fn letters(&self) -> Vec<char> {
        self.rule.letters().collect()
    }

    /// Whether a move can leave several positions.
    pub fn splits(&self) -> bool {
        self.rule.splits()
    }

    /// The rule in the notation, written out even if it has a name.
    pub fn rule(&self) -> &str {
        &self.rule.text
    }

    /// The rules, in plain words.
    pub fn rules(&self) -> String {
        self.rule.in_words()
    }

    /// What each move from a position leaves, with those that take least first.
    pub fn options(&self, position: &[i64]) -> Vec<Vec<i64>> {
        super::game::list_options(
            &self.rule,
            position,
            bricks_syntax::limits::LISTED_MOVES,
            &|_| true,
        )
        .0
    }

    /// Whether it was read from a name.
    pub fn is_named(&self) -> bool {
        self.rule.has_name()
    }
}

impl FromStr for GridGame {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Cursor::new(without_misere(text).transpose()?.as_deref().unwrap_or(text))?;
        Self::read(text).unwrap_or_else(|| {
            let message = "A grid needs a rule on two numbers or more, such as {(x,y) -> (x-k,y); (x,y-k)}, or a name such as Fibonacci Nim. A game on one heap has a MEX table.";
            Err(Error::invalid(message).at(0..text.len()))
        })
    }
}

impl fmt::Display for GridGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_misere { "misere " } else { "" }, self.rule.text)
    }
}
