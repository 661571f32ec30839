//! What the heading of a column says that it holds.

use crate::cells::bare;

/// Headings of a column that holds whole games, the surest first.
#[rustfmt::skip]
const GAME_HEADINGS: [&str; 17] = [
    "set", "sets", "s", "moves", "game", "games", "subtraction set", "move set", "code", "octal", "octal code",
    "rule", "rules", "subtraction sets", "subtraction game", "octal game", "octal codes",
];
/// Words in the heading of a column that holds no moves.
#[rustfmt::skip]
const OTHER_WORDS: [&str; 29] = [
    "id", "no", "nr", "index", "row", "name", "label", "note", "notes", "comment", "comments", "source",
    "status", "searched", "period", "preperiod", "outcome", "nimber", "positions", "size", "count", "unnamed",
    "periods", "year", "date", "winning", "result", "saltus", "student",
];
#[rustfmt::skip]
const RANKS: [&str; 17] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "1st", "2nd", "3rd", "4th", "small", "smallest",
    "medium", "middle", "mid", "large", "largest",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Heading {
    /// `id`, `notes`, `period`, `#`.
    NoMoves,
    Letter(char),
    /// `s1`, `move 2`, `take_b`, `first move`, by the part that the columns of one set share.
    Move(String),
    /// Any other, or none. It does not account for a number.
    Unknown,
}

impl Heading {
    pub fn of(name: &str) -> Self {
        // A unit may follow, as in `a (bricks)`.
        let name = plain(name.split(" (").next().unwrap_or_default());
        let words: Vec<&str> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let is_letter =
            |word: &str| word.chars().count() == 1 && word.contains(char::is_alphabetic);
        let joined = words.concat();
        let stem = joined.trim_end_matches(char::is_numeric);
        let is_move = words.contains(&"move") && !words.contains(&"winning");
        match words[..] {
            _ if name == "#" || !is_move && words.iter().any(|word| OTHER_WORDS.contains(word)) => {
                Self::NoMoves
            }
            // A formula such as `a+b` may be a move, or a figure worked out from the moves.
            _ if name.contains(['+', '*', '/', '^', '(']) => Self::Unknown,
            [first, ..] if is_letter(first) && name.contains('-') => Self::Unknown,
            [word] if is_letter(word) => word.chars().next().map_or(Self::Unknown, Self::Letter),
            _ if stem.len() < joined.len() => Self::Move(stem.to_owned()),
            [rank] | [rank, "move"] if RANKS.contains(&rank) => Self::Move("rank".to_owned()),
            [stem, last] if is_letter(last) => Self::Move(stem.to_owned()),
            _ => Self::Unknown,
        }
    }
}

pub(crate) fn plain(name: &str) -> String {
    bare(name).trim_matches(['*', '$']).to_lowercase()
}

/// How sure it is that the heading is that of whole games: 0 is the surest.
pub(crate) fn names_games(name: &str) -> Option<usize> {
    let name = plain(name).replace('_', " ");
    GAME_HEADINGS.iter().position(|&heading| heading == name)
}

pub(crate) fn names_no_moves(name: &str) -> bool {
    Heading::of(name) == Heading::NoMoves
}

/// The places of the largest group of columns that are named alike, as `a, b, c` or `s1, s2` are.
/// A group has two columns or more, and they come in order.
pub(crate) fn move_columns(names: &[String]) -> Vec<usize> {
    let (mut letters, mut stems) = (Vec::new(), Vec::new());
    for (place, name) in names.iter().enumerate() {
        match Heading::of(name) {
            Heading::Letter(letter) => letters.push((u32::from(letter), place)),
            Heading::Move(stem) => stems.push((stem, place)),
            Heading::NoMoves | Heading::Unknown => {}
        }
    }
    letters.sort_unstable();
    stems.sort_unstable();
    let runs = letters.chunk_by(|a, b| a.0 + 1 == b.0).map(places);
    let alike = stems.chunk_by(|a, b| a.0 == b.0).map(places);
    let groups = runs.chain(alike).filter(|group| group.len() > 1);
    groups.rev().max_by_key(Vec::len).unwrap_or_default()
}

fn places<T>(group: &[(T, usize)]) -> Vec<usize> {
    let mut places: Vec<usize> = group.iter().map(|&(_, place)| place).collect();
    places.sort_unstable();
    places
}

/// Whether the names speak of games or of moves, and so are surely a header.
pub(crate) fn is_header(names: &[String]) -> bool {
    names.iter().any(|name| names_games(name).is_some()) || !move_columns(names).is_empty()
}
