//! Which columns hold the games. There is a doubt unless every number of the first rows is accounted
//! for: it is part of a game, or its heading says that it is no move.

use bricks_syntax::sorting::SharedSort;
use bricks_syntax::text::quoted;

use crate::cells::{
    OPENERS, bare, game_in, game_of, is_date, is_game, is_missing, is_numeric, move_of,
};
use crate::headings::{Heading, move_columns, names_games, names_no_moves, plain};

/// The first rows of a list.
pub(crate) type Rows<'a> = [&'a [String]];

#[derive(Default)]
pub(crate) struct Pick {
    /// The columns to read. In doubt they are a suggestion.
    pub places: Vec<usize>,
    pub doubt: Option<String>,
    /// The columns that nothing accounts for, and that therefore must never hold a number.
    pub unexplained: Vec<usize>,
}

impl Pick {
    fn asking(places: Vec<usize>, doubt: Option<String>) -> Self {
        Self { places, doubt, unexplained: Vec::new() }
    }
}

fn cells<'a>(rows: &'a Rows, place: usize) -> impl Iterator<Item = &'a str> {
    rows.iter()
        .filter_map(move |row| Some(row.get(place)?.as_str()))
        .filter(|cell| !is_missing(cell))
}

pub(crate) fn may_be_moves(cell: &str) -> bool {
    is_numeric(cell) && !is_date(cell) && !cell.starts_with('#')
}

/// Unlike `9,5` or `0.75`, a set in brackets is a game under any heading.
fn is_bracketed_game(cell: &str) -> bool {
    cell.contains(OPENERS) && game_of(cell).is_ok()
}

fn ask_about(names: &[String], place: usize) -> String {
    match names[place].as_str() {
        "" => format!("Column {} has numbers, but no heading. Are they moves?", place + 1),
        name => format!("Does the column {} hold moves?", quoted(name)),
    }
}

/// Chooses among the columns of a header. A column past its end has an empty name.
pub(crate) fn under_header(names: &[String], rows: &Rows) -> Pick {
    let has = |place: usize, test: fn(&str) -> bool| cells(rows, place).any(test);
    let group = move_columns(names);
    // R and pandas number the rows in a first column with no heading.
    let is_index = |place: usize| place == 0 && names[0].is_empty() && !has(0, is_bracketed_game);
    let open = (0..names.len()).filter(|&place| !names_no_moves(&names[place]) && !is_index(place));
    let open: Vec<usize> = open.collect();
    let mut named: Vec<usize> =
        open.iter().copied().filter(|&place| names_games(&names[place]).is_some()).collect();
    named.order_by(|&place| names_games(&names[place]));

    // Beside `a, b, c`, a column `game` may only label the rows. In Bricks' own CSV those are variables.
    let is_own = names.iter().any(|name| name == "searched");
    let test = if group.is_empty() || is_own { is_game } else { is_bracketed_game };
    let is_whole = |&place: &usize| has(place, test);
    let bracketed = || open.iter().copied().filter(|&place| has(place, is_bracketed_game));
    let whole = named.iter().copied().find(is_whole);
    if let Some(place) = whole.or_else(|| bracketed().find(|_| group.is_empty())) {
        // A whole game has no further moves, so any heading accounts for the numbers beside it.
        let unexplained: Vec<usize> = open
            .iter()
            .copied()
            .filter(|&other| other != place && names[other].is_empty())
            .collect();
        let is_rival = |&other: &usize| {
            other != place && (whole.is_none() || names_games(&names[other]).is_some())
        };
        let stray = || unexplained.iter().copied().find(|&other| has(other, may_be_moves));
        let doubt = bracketed().find(is_rival).or_else(stray).map(|other| ask_about(names, other));
        return Pick { places: vec![place], doubt, unexplained };
    }

    let places = if group.is_empty() { named.iter().copied().take(1).collect() } else { group };
    // Beside `Move 1` and `Move 2`, a column `Set` of single numbers numbers the sets.
    let says_move = places.len() > 1 && plain(&names[places[0]]).contains("move");
    let is_explained =
        |place: &usize| places.binary_search(place).is_ok() || says_move && named.contains(place);
    let unexplained: Vec<usize> = open.into_iter().filter(|place| !is_explained(place)).collect();
    let strays: Vec<usize> =
        unexplained.iter().copied().filter(|&place| has(place, may_be_moves)).collect();
    if places.is_empty() {
        let doubt = "The header does not say which columns hold moves.".to_owned();
        return Pick::asking(strays, (!rows.is_empty()).then_some(doubt));
    }
    if let Some(&stray) = strays.first() {
        let is_likely = |&place: &usize| {
            places.len() == 1 || matches!(Heading::of(&names[place]), Heading::Move(_))
        };
        let likely = places.iter().copied().chain(strays.iter().copied().filter(is_likely));
        return Pick::asking(likely.collect(), Some(ask_about(names, stray)));
    }
    let doubt = if let [place] = places[..] { one_number_a_row(rows, place) } else { None };
    Pick { places, doubt, unexplained }
}

fn one_number_a_row(rows: &Rows, place: usize) -> Option<String> {
    let count =
        cells(rows, place).filter(|cell| !cell.contains('=') && move_of(cell).is_some()).count();
    (count > 1 && !cells(rows, place).any(is_game)).then(|| {
        "Each row has one number. Is each a set by itself? If they are the moves of one set, write them on one line."
            .to_owned()
    })
}

/// With no header every cell is a move, unless the rows show that some column is something else.
pub(crate) fn without_header(width: usize, rows: &Rows) -> Pick {
    let every: Vec<usize> = (0..width).collect();
    let doubtful = |places, doubt: &str| {
        Pick::asking(places, Some(format!("The list has no header, and {doubt}")))
    };
    if width == 1 {
        return Pick::asking(every, one_number_a_row(rows, 0));
    }
    if width > 2 && rows.len() > 2 && may_number_rows(rows) {
        return doubtful(every[1..].to_vec(), "its first column may only number the rows.");
    }
    let is_read = |row: &&[String]| game_in(row.iter().map(String::as_str).collect(), true).is_ok();
    if !rows.iter().any(is_read) {
        let is_all = |place: usize, test: fn(&str) -> bool| {
            cells(rows, place).count() == rows.len() && cells(rows, place).all(test)
        };
        let is_whole =
            |&place: &usize| is_all(place, is_game) && (place == 0 || width == 2 || rows.len() > 1);
        if let Some(place) = (0..width).find(is_whole) {
            return doubtful(vec![place], "its rows hold a game and other cells.");
        }
        let numeric: Vec<usize> =
            (0..width).filter(|&place| cells(rows, place).any(may_be_moves)).collect();
        let has_text = (0..width).any(|place| is_all(place, |cell| !may_be_moves(cell)));
        if has_text && rows.len() > 1 && !numeric.is_empty() {
            return doubtful(numeric, "its rows hold both text and numbers.");
        }
    }
    Pick::asking(every, None)
}

/// Whether the first column counts from `start`.
pub(crate) fn counts_from(start: usize, rows: &Rows) -> bool {
    let mut numbered = rows.iter().zip(start..);
    numbered.all(|(row, number)| row.first().is_some_and(|cell| bare(cell) == number.to_string()))
}

/// The sets {a,5,9} for a=1..4 also count their rows, but nobody numbers copies of one set.
fn may_number_rows(rows: &Rows) -> bool {
    let varies = rows.iter().any(|row| row.get(1..) != rows[0].get(1..));
    counts_from(0, rows) || (counts_from(1, rows) && varies)
}

/// The columns that the user asked for. A number is a place, even under a header of numbers.
pub(crate) fn chosen(names: &[String], wanted: &[String]) -> Pick {
    let place_of = |wanted: &String| {
        let wanted = wanted.trim();
        if let Ok(number) = wanted.parse::<usize>() {
            return number.checked_sub(1).filter(|&place| place < names.len()).ok_or_else(|| {
                format!("There is no column {number}: they are counted from 1 to {}.", names.len())
            });
        }
        let named = |is_same: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..names.len()).filter(|&place| !wanted.is_empty() && is_same(&names[place])).collect()
        };
        match (&named(&|name| name == wanted)[..], &named(&|name| plain(name) == plain(wanted))[..])
        {
            (&[place], _) | (_, &[place]) => Ok(place),
            (_, []) => Err(format!("There is no column named {}.", quoted(wanted))),
            _ => Err(format!("Several columns are named {}.", quoted(wanted))),
        }
    };
    let places = wanted.iter().filter_map(|wanted| place_of(wanted).ok()).collect();
    Pick::asking(places, wanted.iter().find_map(|wanted| place_of(wanted).err()))
}
