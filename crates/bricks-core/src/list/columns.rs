//! Which columns hold moves, judged by their names and by the first rows.

use super::cells::{bare, is_missing, is_numeric, is_set, move_of};
use crate::text::quoted;

/// Names of a column that holds whole sets, the surest first.
const SET_NAMES: [&str; 7] = ["set", "sets", "s", "moves", "game", "subtraction set", "move set"];
/// Words in the name of a column that holds no moves.
#[rustfmt::skip]
const OTHER_WORDS: [&str; 28] = [
    "id", "no", "nr", "index", "row", "name", "label", "note", "notes", "comment", "comments", "source",
    "status", "searched", "period", "preperiod", "outcome", "nimber", "positions", "size", "count", "unnamed",
    "periods", "year", "date", "winning", "result", "saltus",
];
#[rustfmt::skip]
const RANKS: [&str; 17] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "1st", "2nd", "3rd", "4th", "small", "smallest",
    "medium", "middle", "mid", "large", "largest",
];

/// The columns to read, by place, and how sure that is.
pub(super) struct Pick {
    pub places: Vec<usize>,
    pub doubt: Option<String>,
    /// Whether the names speak of moves, and so are surely a header.
    pub is_named: bool,
}

/// What the name of a column says. Columns of moves have names of one kind.
#[derive(Clone, Debug, PartialEq)]
enum Kind {
    /// `id`, `notes`, `period`.
    Other,
    Letter,
    /// `s1`, `move 2`, `take_b`, by the part that they share.
    Numbered(String),
    /// `first move`.
    Move,
    /// `first`, `largest`.
    Rank,
    /// `a+b`, which may be a move or a figure worked out from them.
    Formula,
    Unknown,
}

impl Kind {
    fn of(name: &str) -> Self {
        let words: Vec<&str> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let is_letter =
            |word: &str| word.chars().count() == 1 && word.contains(char::is_alphabetic);
        let is_term = |word: &&str| word.chars().filter(|c| c.is_alphabetic()).count() <= 1;
        let joined = words.concat();
        let stem = joined.trim_end_matches(|c: char| c.is_numeric());
        match words[..] {
            [] => Self::Other,
            _ if words.iter().any(|word| OTHER_WORDS.contains(word)) => Self::Other,
            // A unit follows the name.
            _ if name.ends_with(')') && name.contains(" (") => {
                Self::of(name.split(" (").next().unwrap_or_default())
            }
            _ if name.contains(['+', '-', '*', '/', '^']) && words.iter().all(is_term) => {
                Self::Formula
            }
            [word] if is_letter(word) => Self::Letter,
            _ if stem.len() < joined.len() => Self::Numbered(stem.to_owned()),
            [word] if RANKS.contains(&word) => Self::Rank,
            [word] if is_term(&word) => Self::Formula,
            [stem, last] if is_letter(last) && !name.contains('(') => {
                Self::Numbered(stem.to_owned())
            }
            _ if name.contains("move") && name != "moves" => Self::Move,
            _ => Self::Unknown,
        }
    }

    /// Whether one such name is enough to suggest a move.
    fn speaks_of_moves(&self) -> bool {
        match self {
            Self::Letter | Self::Move | Self::Formula => true,
            Self::Numbered(stem) => stem.chars().count() <= 1 || stem.contains("move"),
            Self::Other | Self::Rank | Self::Unknown => false,
        }
    }
}

pub(super) fn plain(name: &str) -> String {
    bare(name).trim_matches(['*', '$']).to_lowercase()
}

pub(super) fn may_name_a_move(name: &str) -> bool {
    Kind::of(&plain(name)).speaks_of_moves()
}

pub(super) fn holds_no_moves(name: &str) -> bool {
    Kind::of(&plain(name)) == Kind::Other
}

/// Whether the name is that of a set's column, or of one that holds no moves.
pub(super) fn is_known(name: &str) -> bool {
    let name = plain(name);
    SET_NAMES.contains(&name.as_str()) || Kind::of(&name) == Kind::Other
}

/// A column's name, and counts of its cells in the first rows.
struct Evidence {
    place: usize,
    name: String,
    kind: Kind,
    filled: usize,
    numeric: usize,
    sets: usize,
}

impl Evidence {
    fn new(place: usize, name: &str, rows: &[&[String]]) -> Self {
        let cells =
            || rows.iter().filter_map(|row| row.get(place)).filter(|cell| !is_missing(cell));
        let name = plain(name);
        Self {
            place,
            kind: Kind::of(&name),
            name,
            filled: cells().count(),
            numeric: cells().filter(|cell| is_numeric(cell) || is_set(cell)).count(),
            sets: cells().filter(|cell| is_set(cell)).count(),
        }
    }

    fn holds_numbers(&self) -> bool {
        self.numeric > 0 && 2 * self.numeric >= self.filled
    }

    fn holds_sets(&self) -> bool {
        2 * self.sets > self.filled
    }
}

fn places(columns: &[&Evidence]) -> Vec<usize> {
    columns.iter().map(|column| column.place).collect()
}

/// Chooses among the columns of a header.
pub(super) fn pick(names: &[String], rows: &[&[String]]) -> Pick {
    let all: Vec<Evidence> =
        names.iter().enumerate().map(|(place, name)| Evidence::new(place, name, rows)).collect();
    let those =
        |test: &dyn Fn(&Evidence) -> bool| all.iter().filter(|c| test(c)).collect::<Vec<_>>();
    let set_columns: Vec<&Evidence> =
        SET_NAMES.iter().flat_map(|&name| all.iter().filter(move |c| c.name == name)).collect();
    let group = move_group(&all);
    let is_grouped = |column: &Evidence| group.iter().any(|member| member.place == column.place);
    let holds_sets = |c: &&&Evidence| if is_grouped(c) { c.holds_sets() } else { c.sets > 0 };
    if let Some(column) = set_columns.iter().find(holds_sets) {
        return Pick { places: vec![column.place], doubt: None, is_named: true };
    }
    let ask =
        |column: &Evidence| format!("Does the column {} hold moves?", quoted(&names[column.place]));
    if let Some(first) = group.first() {
        let says_move = first.name.contains("move");
        let is_rival = |column: &&Evidence| {
            let is_set_column = SET_NAMES.contains(&column.name.as_str());
            let is_unplaced = matches!(column.kind, Kind::Unknown | Kind::Rank);
            !is_grouped(column)
                && column.holds_numbers()
                && (column.kind.speaks_of_moves()
                    || (is_set_column && !says_move)
                    || (is_unplaced && first.kind == Kind::Rank))
        };
        let doubt = all.iter().find(is_rival).map(ask);
        return Pick { places: places(&group), doubt, is_named: true };
    }
    let open = those(&|c| c.kind != Kind::Other && (c.holds_numbers() || c.filled == 0));
    let with_sets = those(&|c| c.kind != Kind::Other && c.holds_sets());
    let filled: Vec<&Evidence> = open.iter().copied().filter(|c| c.filled > 0).collect();
    let (chosen, doubt) = match (&with_sets[..], set_columns.first()) {
        ([column], _) => (vec![*column], None),
        ([first, second, ..], _) => (vec![*first], Some(ask(second))),
        ([], Some(&column)) => {
            let others: Vec<_> = filled.into_iter().filter(|c| c.place != column.place).collect();
            if others.len() > 1 { (others, Some(ask(column))) } else { (vec![column], None) }
        }
        ([], None) if filled.is_empty() => (
            open,
            (!rows.is_empty()).then(|| "No column is named or filled like moves.".to_owned()),
        ),
        ([], None) => {
            let letter = filled.iter().find(|c| matches!(c.name.as_str(), "p" | "n" | "g"));
            let doubt = match letter.filter(|_| filled.len() > 1) {
                Some(column) => Some(ask(column)),
                None => (!rows.iter().all(|row| increases(row, &places(&filled)))).then(|| {
                    "The header does not say which columns hold moves, and their numbers do not increase."
                        .to_owned()
                }),
            };
            (open, doubt)
        }
    };
    Pick { places: places(&chosen), doubt, is_named: false }
}

/// The best group of two or more columns that are named alike, such as `a, b, c` or `s1, s2`.
fn move_group(all: &[Evidence]) -> Vec<&Evidence> {
    let mut best: (bool, Vec<&Evidence>) = (false, Vec::new());
    for (place, Evidence { kind, .. }) in all.iter().enumerate() {
        let is_new = !all[..place].iter().any(|column| column.kind == *kind);
        if !is_new || matches!(kind, Kind::Other | Kind::Unknown | Kind::Formula) {
            continue;
        }
        let mut group: Vec<&Evidence> = all.iter().filter(|column| column.kind == *kind).collect();
        if *kind == Kind::Letter {
            let letter = |column: &Evidence| column.name.chars().next().map_or(0, u32::from);
            group.sort_by_key(|column| letter(column));
            let runs = group.chunk_by(|a, b| letter(a) + 1 == letter(b));
            group = runs.rev().max_by_key(|run| run.len()).unwrap_or_default().to_vec();
            group.sort_by_key(|column| column.place);
        }
        let is_sure = kind.speaks_of_moves();
        let is_fit =
            group.len() > 1 && (is_sure || group.iter().any(|column| column.holds_numbers()));
        if is_fit && (is_sure, group.len()) > (best.0, best.1.len()) {
            best = (is_sure, group);
        }
    }
    best.1
}

/// Whether the moves in these cells of a row increase, as most people write them.
fn increases(row: &[String], places: &[usize]) -> bool {
    let moves = places.iter().filter_map(|&place| move_of(row.get(place)?));
    moves.is_sorted_by(|a, b| a < b)
}

/// Whether the first column counts the rows, from 0 or from 1.
pub(super) fn counts_rows(rows: &[&[String]]) -> bool {
    let counts_from = |start: usize| {
        rows.iter()
            .zip(start..)
            .all(|(row, number)| row.first().is_some_and(|cell| bare(cell) == number.to_string()))
    };
    !rows.is_empty() && (counts_from(0) || counts_from(1))
}

/// With no header every cell is a move, unless the rows show that some column is something else.
pub(super) fn pick_unnamed(width: usize, rows: &[&[String]], is_any_read: bool) -> Pick {
    let every: Vec<usize> = (0..width).collect();
    let all: Vec<Evidence> = every.iter().map(|&place| Evidence::new(place, "", rows)).collect();
    let doubtful = |places, doubt: &str| Pick {
        places,
        doubt: Some(format!("The list has no header, and {doubt}")),
        is_named: false,
    };
    let all_increase = |places: &[usize]| rows.iter().all(|row| increases(row, places));
    if width > 2 && rows.len() > 2 && counts_rows(rows) && all_increase(&every[1..]) {
        let starts_at_zero = bare(&rows[0][0]) == "0";
        let is_out_of_order = |row: &&[String]| {
            row.get(1)
                .and_then(|cell| move_of(cell))
                .is_some_and(|second| Some(second) < move_of(&row[0]))
        };
        // The sets {a,b} for a=1..40 and one b also count their rows.
        let varies = rows.iter().any(|row| row.get(1..) != rows[0].get(1..));
        if starts_at_zero || (varies && rows.iter().any(is_out_of_order)) {
            return doubtful(every[1..].to_vec(), "its first column may only count the rows.");
        }
    }
    if !is_any_read && width > 1 {
        let is_whole_set =
            |c: &&Evidence| c.holds_sets() && (c.place == 0 || width == 2 || rows.len() > 1);
        if let Some(column) = all.iter().find(is_whole_set) {
            return doubtful(vec![column.place], "its rows hold a set and other cells.");
        }
        let numeric: Vec<&Evidence> = all.iter().filter(|column| column.holds_numbers()).collect();
        let has_text = all.iter().any(|column| column.filled > 1 && column.numeric == 0);
        if has_text && !numeric.is_empty() {
            return doubtful(places(&numeric), "its rows hold both text and numbers.");
        }
    }
    Pick { places: every, doubt: None, is_named: false }
}
