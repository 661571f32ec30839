//! A position with letters, and their ranges: `squares(a,b,c) for 0 <= a <= b <= c <= 29`.

use std::str::FromStr;

use bricks_syntax::cursor::Cursor;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::parser::{self, Mentions, Sort};
use bricks_syntax::expression::scope::Slot;
use bricks_syntax::keywords::without_misere;
use bricks_syntax::ranges::{Ranges, Variable, require_ranges};
use bricks_syntax::{Error, Result, limits};

use crate::game::notation::skip_game_word;
use crate::game::rewording::{self, Subject};
use crate::game::rule_notation::refuse_left_out;
use crate::sum::Position;
use crate::sum::notation::{read_game, read_k};
use crate::sum::position::PartGame;

/// Many positions of one sum of games, read with [`str::parse`].
#[derive(Clone, Debug)]
pub struct PositionRange {
    /// The games and the convention. It has no parts.
    pub(super) position: Position,
    pub(super) whole: Group,
}

/// Some letters, with the parts and the conditions that read them.
#[derive(Clone, Debug, Default)]
pub(super) struct Group {
    /// The outermost first.
    pub variables: Vec<Variable>,
    pub parts: Vec<PartPattern>,
    pub conditions: Vec<Expression>,
}

#[derive(Clone, Debug)]
pub(super) struct PartPattern {
    pub game: usize,
    pub sizes: Vec<Expression>,
}

impl Group {
    /// The smallest groups that share no letter.
    pub fn split(&self) -> Vec<Self> {
        let of_range = |each: &Variable| {
            vec![Expression::Read(each.slot), each.first.clone(), each.last.clone()]
        };
        let ties = (self.variables.iter().map(of_range))
            .chain(self.parts.iter().map(|part| part.sizes.clone()))
            .chain(self.conditions.iter().map(|condition| vec![condition.clone()]));
        // Each tie is the set of variables that it reads, as bits, with one bit for all that read none.
        let as_bits = |tie: Vec<Expression>| {
            let is_read = |(_, each): &(u32, &Variable)| {
                tie.iter().any(|expression| expression.reads(each.slot))
            };
            (1..)
                .zip(&self.variables)
                .filter(is_read)
                .fold(0u64, |bits, (place, _)| bits | 1 << place)
                .max(1)
        };
        let ties = Vec::from_iter(ties.map(as_bits));
        let mut sets: Vec<u64> = Vec::new();
        for &tie in &ties {
            let joined =
                sets.extract_if(.., |set| *set & tie != 0).fold(tie, |joined, set| joined | set);
            sets.push(joined);
        }
        fn within<T: Clone>(items: &[T], ties: &[u64], set: u64) -> Vec<T> {
            items
                .iter()
                .zip(ties)
                .filter(|(_, tie)| *tie & set != 0)
                .map(|(item, _)| item.clone())
                .collect()
        }
        let (of_parts, of_conditions) = ties[self.variables.len()..].split_at(self.parts.len());
        let group = |set| Self {
            variables: within(&self.variables, &ties, set),
            parts: within(&self.parts, of_parts, set),
            conditions: within(&self.conditions, of_conditions, set),
        };
        sets.into_iter().map(group).collect()
    }
}

impl FromStr for PositionRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        rewording::read(text, Subject::Position, Self::read_notation)
    }
}

impl PositionRange {
    /// The positions of one game in some `ranges`, where an error has its place. Without its `numbers`,
    /// such as `x,y,3`, each letter is a heap.
    #[doc(hidden)]
    pub fn of_game(game: &str, numbers: Option<&str>, ranges: &str) -> Result<Self> {
        let shifted = |before: usize| {
            move |error: Error| {
                let span = error.span().unwrap_or_default();
                error.at(span.start.saturating_sub(before)..span.end.saturating_sub(before))
            }
        };
        let clause = format!("for {ranges}");
        let slots = huge_cursor(&clause)
            .and_then(|mut cursor| Ranges::read(&mut cursor))
            .map_err(shifted(4))?
            .slots();
        let letters = Vec::from_iter(slots.iter().map(|slot| slot.letter().to_string())).join(",");
        let text = format!("{game}({}) {clause}", numbers.unwrap_or(&letters));
        Self::read_notation(&text).map_err(shifted(text.len() - ranges.len()))
    }

    fn read_notation(text: &str) -> Result<Self> {
        let rest = without_misere(text).transpose()?;
        let mut cursor = huge_cursor(rest.as_deref().unwrap_or(text))?;
        refuse_left_out(&cursor)?;
        let mut position =
            Position { games: Vec::new(), parts: Vec::new(), is_misere: rest.is_some() };
        let (mut whole, mut mentions) = (Group::default(), Mentions::new());
        while whole.parts.is_empty() || cursor.eat("+") {
            let start = cursor.span().start;
            let (game, sizes) = read_term(&mut cursor, &mut mentions)?;
            let length = if matches!(game, PartGame::Heap(_) | PartGame::Treblecross) {
                1
            } else {
                sizes.len()
            };
            let game =
                position.add_game(game).map_err(|error| error.at(cursor.span_from(start)))?;
            whole.parts.extend(
                sizes.chunks(length).map(|sizes| PartPattern { game, sizes: sizes.into() }),
            );
            if whole.parts.len() > limits::GAMES_IN_POSITION {
                let message = format!(
                    "A count has too many heaps: the limit is {}.",
                    limits::GAMES_IN_POSITION
                );
                return Err(Error::limit(message).at(cursor.span_from(start)));
            }
        }
        _ = cursor.sees_at(1, "for") && cursor.eat(",");
        let start = cursor.span().start;
        let ranges = Ranges::read(&mut cursor)?;
        let is_unused = |slot: &Slot| mentions.iter().all(|(mentioned, _)| mentioned != slot);
        let complaint = match (ranges.open.first(), ranges.slots().into_iter().find(is_unused)) {
            (Some(slot), _) => {
                Some(format!("The range of {0} needs an end, as in {0}=1..2024.", slot.letter()))
            }
            (_, Some(slot)) => {
                Some(format!("{} has a range, but is not in the position.", slot.letter()))
            }
            _ => None,
        };
        complaint
            .map_or(Ok(()), |message| Err(Error::invalid(message).at(cursor.span_from(start))))?;
        if cursor.eat("where") {
            whole.conditions =
                parser::read(&mut cursor, Sort::Condition, &[], &mut mentions)?.into_conjuncts();
        }
        cursor.expect_end("“+”, “for”, “where” or the end")?;
        require_ranges(
            &mentions,
            &ranges.slots(),
            "has no range. Give each letter one, as in nim(a,b) for a=0..9, b=0..9.",
        )?;
        Ok(Self { position, whole: Group { variables: ranges.variables, ..whole } })
    }
}

fn huge_cursor(text: &str) -> Result<Cursor<'_>> {
    let mut cursor = Cursor::new(text)?;
    cursor.allows_huge_numbers = true;
    Ok(cursor)
}

/// A game, and what stands in its brackets.
fn read_term(cursor: &mut Cursor, mentions: &mut Mentions) -> Result<(PartGame, Vec<Expression>)> {
    let mut game = read_game(cursor)?;
    skip_game_word(cursor);
    let opened = cursor.open().ok_or_else(|| {
        cursor.expected("“(” and letters for the heaps, as in nim(a,b) for a=0..9, b=0..9")
    })?;
    let mut sizes = Vec::new();
    while sizes.is_empty() || cursor.eat(",") || game == PartGame::Chop && cursor.eat("x") {
        match &mut game {
            PartGame::Wythoff(game) if cursor.sees_at(1, "=") && cursor.eat("k") => {
                *game = read_k(cursor)?
            }
            _ => sizes.push(parser::read(cursor, Sort::Number, &[], mentions)?),
        }
    }
    cursor.close(opened).map(|()| (game, sizes))
}
