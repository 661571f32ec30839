use std::fmt::{self, Write};
use std::sync::Arc;

use bricks_syntax::Heap;
use num_bigint::BigUint;

use crate::board_games::board::Board;
use crate::board_games::chop::Chop;
use crate::board_games::queens::{Queens, Tribonacci};
use crate::board_games::treblecross::Treblecross;
use crate::game::{Game, Kind};
use crate::misere;
use crate::positions::{PositionRule, RuleOnPositions};
use crate::ruleset::Ruleset;
use crate::wythoff::Wythoff;

pub(crate) use crate::ruleset::Sizes;

/// A sum of games, read with [`str::parse`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Each game once, since many heaps may share a set of 10,000 moves.
    pub(crate) games: Vec<PartGame>,
    pub(crate) parts: Vec<Part>,
    /// Whether the last move of the whole sum loses. Each of its games is as in normal play.
    pub(crate) is_misere: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    /// A place in [`Position::games`].
    pub game: usize,
    pub sizes: Sizes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PartGame {
    Heap(Game),
    Chop,
    Treblecross,
    Wythoff(Wythoff),
    Tribonacci,
    /// A rule on two numbers or more. One on a single number is a heap game.
    Rule(Arc<PositionRule>),
    /// Played by itself, and never read from the notation.
    Board(Arc<Board>),
}

impl PartGame {
    pub fn name(&self) -> String {
        match self {
            Self::Heap(game) => game.to_string(),
            Self::Chop => "chop".to_owned(),
            Self::Treblecross => "treblecross".to_owned(),
            Self::Wythoff(_) => "wythoff".to_owned(),
            Self::Tribonacci => "tribonacci".to_owned(),
            Self::Rule(rule) => rule.name().to_owned(),
            Self::Board(_) => String::new(),
        }
    }

    pub(super) fn rules(&self, is_misere: bool) -> String {
        match self {
            Self::Heap(game) => game.rules(),
            Self::Chop => "Cut the board along a grid line, and keep one piece.".to_owned(),
            Self::Treblecross if is_misere => "Mark an X in an empty cell. Three in a row loses the whole game.".to_owned(),
            Self::Treblecross => "Mark an X in an empty cell. Three in a row wins the whole game.".to_owned(),
            Self::Wythoff(game) => match game.k() {
                1 => "Take any number from one heap, or the same number from both: move the queen toward the corner.".to_owned(),
                k => format!("Take any number from one heap, or from both two numbers that differ by less than {k}."),
            },
            Self::Tribonacci => "Take any amounts from one heap or two. Or take from all three, if the largest amount is at most the other two added up. Or take equal amounts from two heaps and more than twice as much from the third, unless the largest heap then lies strictly between the smallest and the middle one.".to_owned(),
            Self::Rule(rule) => rule.in_words(),
            Self::Board(_) => String::new(),
        }
    }

    /// Whether it goes by a name, from which its rules cannot be read.
    pub fn is_named(&self) -> bool {
        match self {
            Self::Heap(game) => game.is_named(),
            Self::Rule(rule) => rule.has_name(),
            _ => true,
        }
    }

    fn position_rule(&self) -> Option<&Arc<PositionRule>> {
        match self {
            Self::Rule(rule) | Self::Heap(Game(Kind::Positions(rule))) => Some(rule),
            _ => None,
        }
    }

    /// The game on one heap that gives this one its nimbers, if there is one.
    pub fn heap_game(&self) -> Option<Game> {
        match self {
            Self::Heap(game) => Some(game.clone()),
            Self::Treblecross => Game::named("treblecross"),
            _ => None,
        }
    }

    /// The rules on positions in one sum share a budget, and there are so many `sharers`.
    pub fn start(&self, sharers: usize) -> Box<dyn Ruleset> {
        match self {
            Self::Rule(rule) | Self::Heap(Game(Kind::Positions(rule))) => {
                Box::new(RuleOnPositions::new(rule.clone(), sharers))
            }
            Self::Heap(game) => game.start(),
            Self::Chop => Box::new(Chop),
            Self::Treblecross => Box::new(Treblecross::new()),
            Self::Wythoff(game) => Box::new(Queens::new(*game)),
            Self::Tribonacci => Box::new(Tribonacci::default()),
            Self::Board(board) => Box::new(board.clone()),
        }
    }

    /// Fills in the sizes that may be left out, or says why these are no part of the game.
    pub fn complete(&self, sizes: &mut Sizes) -> Result<(), String> {
        let cells = || sizes.iter().sum::<BigUint>() + sizes.len() - 1u8;
        Err(String::from(match self {
            Self::Rule(rule) => return rule.complete(sizes),
            Self::Wythoff(_) if sizes.len() != 2 => {
                "Wythoff's game has two heaps, as in wythoff(3,5)."
            }
            Self::Tribonacci if sizes.len() != 3 => {
                "The Tribonacci game has three heaps, as in tribonacci(1,2,4)."
            }
            Self::Chop if sizes.len() != 2 => "A board has two sides, as in chop(4x5).",
            Self::Chop if sizes.contains(&BigUint::ZERO) => "A board is at least 1x1.",
            Self::Treblecross if cells() < 3u8.into() => {
                "Treblecross needs at least 3 cells, to have room for three in a row."
            }
            _ => return Ok(()),
        }))
    }

    /// What stands for a part between the brackets.
    pub fn write(&self, sizes: &[BigUint]) -> String {
        let between = match self {
            Self::Chop => "x",
            Self::Treblecross => "X",
            _ => ",",
        };
        let mut text = String::new();
        for (index, size) in sizes.iter().enumerate() {
            let starts_position = matches!(self, Self::Rule(rule) if index % rule.numbers() == 0);
            text += if index == 0 {
                ""
            } else if starts_position {
                ";"
            } else {
                between
            };
            if *self != Self::Treblecross || *size != BigUint::ZERO {
                _ = write!(text, "{size}");
            }
        }
        if let Self::Wythoff(game) = self
            && game.k() > 1
        {
            _ = write!(text, ",k={}", game.k());
        }
        text
    }
}

/// The text of a position, with the place of each part in it.
pub(crate) struct PositionText {
    pub text: String,
    pub places: Vec<std::ops::Range<usize>>,
}

impl PositionText {
    /// The position with one part replaced.
    pub fn with(&self, part: usize, replacement: &str) -> String {
        let place = &self.places[part];
        [&self.text[..place.start], replacement, &self.text[place.end..]].concat()
    }
}

impl Position {
    /// One heap of a game.
    #[doc(hidden)]
    pub fn of_heap(game: &Game, heap: Heap) -> Self {
        Self {
            games: vec![PartGame::Heap(game.normal().clone())],
            parts: vec![Part { game: 0, sizes: vec![heap.0] }],
            is_misere: game.is_misere(),
        }
    }

    /// A start on each of its games.
    pub(crate) fn start_games(&self) -> Vec<Box<dyn Ruleset>> {
        let sharers = self.games.iter().filter_map(PartGame::position_rule).count();
        self.games.iter().map(|game| game.start(sharers)).collect()
    }

    /// Makes a move, after which each heap of a split is a part.
    pub(crate) fn make_move(&mut self, rules: &[Box<dyn Ruleset>], index: usize, to: Sizes) {
        let game = self.parts[index].game;
        let parts =
            rules[game].facts().parts_of(&to).map(|sizes| Part { game, sizes: sizes.into() });
        self.parts.splice(index..=index, parts);
    }

    pub(super) fn after(&self, rules: &[Box<dyn Ruleset>], index: usize, to: Sizes) -> Self {
        let mut after = self.clone();
        after.make_move(rules, index, to);
        after
    }

    /// The same position under the other convention, in the notation.
    #[doc(hidden)]
    pub fn switched(&self) -> String {
        Self { is_misere: !self.is_misere, ..self.clone() }.to_string()
    }

    /// Whether the last move loses.
    #[doc(hidden)]
    pub fn is_misere(&self) -> bool {
        self.is_misere
    }

    /// Neighbouring heaps of one game share their brackets.
    pub(crate) fn written(&self) -> PositionText {
        let (mut text, mut places, mut open) = (String::new(), Vec::new(), None);
        text += if self.is_misere { misere::PREFIX } else { "" };
        for part in &self.parts {
            let game = &self.games[part.game];
            if open == Some(part.game) && matches!(game, PartGame::Heap(_)) {
                text.push(',');
            } else {
                _ = write!(text, "{}{}(", if open.is_some() { ") + " } else { "" }, game.name());
            }
            open = Some(part.game);
            let start = text.len();
            text += &game.write(&part.sizes);
            places.push(start..text.len());
        }
        PositionText { text: text + ")", places }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written().text)
    }
}
