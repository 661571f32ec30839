//! The columns of a list, once chosen, and the game in each row.

use bricks_games::game::Game;
use bricks_syntax::text::quoted;
use bricks_syntax::{Error, Result};

use crate::Options;
use crate::cells::{abbreviated, bare, check_is_decoded, game_in, is_numeric};
use crate::columns::{Pick, Rows, chosen, may_be_moves, under_header, without_header};
use crate::headings::{is_header, plain};

/// A column of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Its place, counted from 1.
    pub number: usize,
    /// Its name in the header, or nothing.
    pub name: String,
    /// Whether it is read as moves.
    pub is_read: bool,
}

impl Column {
    fn label(&self) -> String {
        match quoted(&self.name) {
            _ if self.name.is_empty() => format!("column {}", self.number),
            _ if self.name.len() <= 24
                && self.name.chars().all(|c| c.is_alphabetic() || c == '_') =>
            {
                self.name.clone()
            }
            name => name,
        }
    }
}

pub(crate) struct Layout {
    pub columns: Vec<Column>,
    pub doubt: Option<String>,
    /// The places of the columns that go through to the output.
    pub carried: Vec<usize>,
    /// How many cells reach the last column that holds numbers but no moves, where moves have several.
    pub needed: usize,
    /// See [`Pick::unexplained`].
    unexplained: Vec<usize>,
    /// The most cells that a row may have. With none, a longer row is a larger set.
    widest: Option<usize>,
    /// Whether the cells that are read may hold a game that is no set.
    may_be_whole: bool,
    /// Whether the header is Bricks' own or speaks of games, so that `4.0` is an octal code.
    names_codes: bool,
    has_header: bool,
    is_chosen: bool,
}

/// How many cells there are, up to the last that is filled.
fn width(cells: &[String]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

impl Layout {
    /// `names` is the header, if there is one, and `rows` are the first rows under it. It fails if the
    /// name of a carried column cannot be decoded.
    pub fn new(mut names: Vec<String>, rows: &Rows, options: &Options) -> Result<Self> {
        let (has_header, is_chosen) = (!names.is_empty(), !options.columns.is_empty());
        let widths = || rows.iter().map(|row| width(row));
        let length = widths().max().unwrap_or(0).max(width(&names));
        let headed = names.len().min(length);
        names.resize(length, String::new());
        let Pick { mut places, mut doubt, unexplained } = if is_chosen {
            chosen(&names, &options.columns)
        } else if has_header {
            under_header(&names, rows)
        } else {
            without_header(length, rows)
        };
        places.sort_unstable();
        let is_other = |place: usize| places.binary_search(&place).is_err();
        if !is_chosen {
            doubt = second_header(rows).or(doubt);
        }
        let widest = if has_header {
            // A row that is longer than the others may have a comma inside a cell, which shifts the rest.
            let usual = widths().min().filter(|_| is_chosen && places.len() > 1).unwrap_or(0);
            Some(places.iter().map(|place| place + 1).fold(headed.max(usual), usize::max))
        } else {
            is_chosen.then_some(length)
        };
        let holds_other_numbers = |place: usize| {
            is_other(place)
                && rows.iter().any(|row| row.get(place).is_some_and(|cell| may_be_moves(cell)))
        };
        let last_number = (0..headed).rposition(holds_other_numbers);
        let needed =
            last_number.filter(|_| has_header && places.len() > 1).map_or(0, |last| last + 1);
        let may_be_whole = places.len() == 1 || !has_header;
        let names_codes = names.iter().any(|name| {
            ["status", "game", "code", "octal"].iter().any(|word| plain(name).starts_with(word))
        });
        let carried: Vec<usize> =
            (0..length).filter(|&place| options.carry && is_other(place)).collect();
        carried.iter().try_for_each(|&place| check_is_decoded(&names[place]))?;
        names.iter_mut().filter(|name| check_is_decoded(name).is_err()).for_each(String::clear);
        let mut columns: Vec<Column> = (names.into_iter().zip(1..))
            .map(|(name, number)| Column { number, name, is_read: false })
            .collect();
        places.into_iter().for_each(|place| columns[place].is_read = true);
        Ok(Self {
            columns,
            doubt,
            carried,
            needed,
            unexplained,
            widest,
            may_be_whole,
            names_codes,
            has_header,
            is_chosen,
        })
    }

    /// Whether there is a column that is not read.
    pub fn has_other_columns(&self) -> bool {
        self.columns.iter().any(|column| !column.is_read)
    }

    pub fn reading(&self) -> String {
        const SHOWN: usize = 16;
        if !self.has_header && !self.is_chosen && self.doubt.is_none() {
            return "The list has no header, so each row is read whole, as one game.".to_owned();
        }
        let labels = |is_read: bool| {
            let columns = self.columns.iter().filter(|column| column.is_read == is_read);
            let labels: Vec<String> = columns.map(Column::label).collect();
            match labels.len() {
                0 => "none".to_owned(),
                1..=SHOWN => labels.join(", "),
                count => format!("{} and {} more", labels[..SHOWN].join(", "), count - SHOWN),
            }
        };
        format!("Read as moves: {}. Not read: {}.", labels(true), labels(false))
    }

    pub fn carried_cells(&self, cells: &[String]) -> Vec<String> {
        self.carried.iter().map(|&place| cells.get(place).cloned().unwrap_or_default()).collect()
    }

    pub fn game_in(&self, cells: &[String]) -> Result<Game> {
        if self.widest.is_some_and(|widest| width(cells) > widest) {
            let others = if self.has_header { "the header" } else { "the first rows" };
            return Err(Error::syntax(format!(
                "The row has more cells than {others}. Put the set in braces or quotes, or give each column a heading."
            )));
        }
        for &place in &self.unexplained {
            if let Some(cell) = cells.get(place).filter(|cell| may_be_moves(cell)) {
                return Err(Error::syntax(format!(
                    "Is {} a move? The first rows have no number under {}. Choose the columns that hold moves.",
                    quoted(cell),
                    self.columns[place].label()
                )));
            }
        }
        let mut moves = Vec::new();
        for (place, cell) in cells.iter().enumerate() {
            if self.columns.get(place).map_or(self.widest.is_none(), |column| column.is_read) {
                moves.push(cell.as_str());
            } else if is_total(cell) {
                let message = format!("{} marks a row of totals, not a set.", quoted(cell));
                return Err(Error::syntax(message));
            }
        }
        if self.has_header && moves.contains(&"...") {
            return Err(abbreviated());
        }
        let mut carried = self.carried.iter().filter_map(|&place| cells.get(place));
        carried.try_for_each(|cell| check_is_decoded(cell))?;
        if self.may_be_whole && !self.names_codes && matches!(moves[..], [cell] if is_four(cell)) {
            return Err(Error::syntax(
                "Is 4.0 the move 4, or an octal code? Write {4} for the move, or “4.” for the code.",
            ));
        }
        let may_be_whole =
            self.may_be_whole && !matches!(moves[..], [cell, _, ..] if is_four(cell));
        game_in(moves, may_be_whole)
    }
}

/// Below another header, the columns may mean something else.
fn second_header(rows: &Rows) -> Option<String> {
    let is_words = |row: &[String]| width(row) > 1 && !row.iter().any(|cell| is_numeric(cell));
    let header = rows.iter().find(|row| is_words(row) && is_header(row))?;
    Some(format!(
        "{} looks like the header of a second table. Save each table as a file of its own.",
        quoted(&header.join(", "))
    ))
}

/// Programs write the move 4 as `4.0`, which is also an octal code.
fn is_four(cell: &str) -> bool {
    bare(cell).strip_prefix("4.0").is_some_and(|rest| rest.bytes().all(|digit| digit == b'0'))
}

fn is_total(cell: &str) -> bool {
    let word = bare(cell).trim_end_matches(':');
    ["total", "totals", "subtotal", "grand total", "average"]
        .iter()
        .any(|total| word.eq_ignore_ascii_case(total))
}
