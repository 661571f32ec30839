//! What a page needs to know of how a family is written, so that it never reads notation itself.

use bricks_syntax::token::{Kind, tokenize};

fn kinds(text: &str) -> Vec<Kind> {
    tokenize(text).unwrap_or_default().into_iter().map(|token| token.kind).collect()
}

fn starts_clause(kind: &Kind) -> bool {
    matches!(kind, Kind::Word(word) if word == "for" || word == "where")
}

/// Whether two texts differ only in spacing and in how their symbols are spelt.
pub fn reads_alike(one: &str, other: &str) -> bool {
    kinds(one) == kinds(other)
}

/// Whether two families have the same moves, whatever their ranges and conditions.
pub fn same_shape(one: &str, other: &str) -> bool {
    let shape = |text| {
        let kinds = kinds(text);
        let is_census = kinds.first() == Some(&Kind::Word("sets".into()));
        let moves = kinds.into_iter().take_while(|kind| !starts_clause(kind) && *kind != Kind::End);
        moves.take(if is_census { 1 } else { usize::MAX }).collect::<Vec<_>>()
    };
    shape(one) == shape(other)
}

/// The numbers written in a family, but for any of more than 32 bits.
pub fn numbers_in(family: &str) -> Vec<u32> {
    let number = |kind| if let Kind::Number(digits) = kind { digits.parse().ok() } else { None };
    kinds(family).into_iter().filter_map(number).collect()
}

/// Whether pasted text is a list of games, and not one family on several lines.
pub fn is_list(text: &str) -> bool {
    let lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
    let has_variables = |family: super::Family| !family.variables().is_empty();
    let is_family = || match &kinds(text)[..] {
        [Kind::Symbol("{"), ..] if text.parse().is_ok_and(has_variables) => true,
        kinds => kinds.iter().any(starts_clause),
    };
    // A rule has a `where` too.
    let is_game = |line: &str| line.parse::<bricks_games::game::Game>().is_ok();
    lines.clone().count() > 1 && (!is_family() || lines.clone().all(is_game))
}
