//! The columns of a list, once chosen, and the set in each row.

use super::Options;
use super::cells::{bare, set_in};
use super::columns::{Pick, pick, pick_unnamed, plain};
use crate::subtraction::Set;
use crate::text::quoted;
use crate::{Error, Result};

/// A column of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

pub(super) struct Layout {
    pub columns: Vec<Column>,
    pub doubt: Option<String>,
    /// The places of the columns that go through to the output.
    pub carried: Vec<usize>,
    has_header: bool,
    is_chosen: bool,
}

impl Layout {
    /// `names` is the header, if there is one, and `rows` are the first rows under it.
    pub fn new(mut names: Vec<String>, rows: &[&[String]], options: &Options) -> Self {
        let has_header = !names.is_empty();
        let width = |cells: &[String]| {
            cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
        };
        let widest = rows.iter().map(|row| width(row)).max().unwrap_or(0);
        let length = if has_header { width(&names).max(widest.min(names.len())) } else { widest };
        names.resize(length, String::new());
        let is_chosen = !options.columns.is_empty();
        let Pick { places, doubt, .. } = if is_chosen {
            chosen(&names, &options.columns)
        } else if has_header {
            pick(&names, rows)
        } else {
            let is_read =
                |row: &&[String]| set_in(row.iter().map(String::as_str).collect()).is_ok();
            pick_unnamed(names.len(), rows, rows.iter().any(is_read))
        };
        let mut columns: Vec<Column> = (names.into_iter().zip(1..))
            .map(|(name, number)| Column { number, name, is_read: false })
            .collect();
        places.into_iter().for_each(|place| columns[place].is_read = true);
        let carried =
            (0..length).filter(|&place| options.carry && !columns[place].is_read).collect();
        Self { columns, doubt, carried, has_header, is_chosen }
    }

    pub fn reading(&self) -> String {
        const SHOWN: usize = 16;
        if !self.has_header && !self.is_chosen && self.doubt.is_none() {
            return "The list has no header, so every number in a row is read as a move."
                .to_owned();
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

    pub fn set_in(&self, cells: &[String]) -> Result<Set> {
        let (within, beyond) = cells.split_at(self.columns.len().min(cells.len()));
        // Where every column is a move, a longer row is a larger set.
        let is_open = !self.is_chosen && self.columns.iter().all(|column| column.is_read);
        if !is_open && self.has_header && beyond.iter().any(|cell| !cell.is_empty()) {
            return Err(Error::syntax(
                "The row has more cells than the header. Put the set in braces or quotes.",
            ));
        }
        let mut moves = Vec::new();
        for (cell, column) in within.iter().zip(&self.columns) {
            if column.is_read {
                moves.push(cell.as_str());
            } else if is_total(cell) {
                let message = format!("{} marks a row of totals, not a set.", quoted(cell));
                return Err(Error::syntax(message));
            }
        }
        moves.extend(beyond.iter().filter(|_| is_open).map(String::as_str));
        set_in(moves)
    }
}

fn is_total(cell: &str) -> bool {
    let word = bare(cell).trim_end_matches(':');
    ["total", "totals", "subtotal", "grand total", "average"]
        .iter()
        .any(|total| word.eq_ignore_ascii_case(total))
}

/// The columns that the user asked for. A number is a place, even under a header of numbers.
fn chosen(names: &[String], wanted: &[String]) -> Pick {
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
    Pick { places, doubt: wanted.iter().find_map(|wanted| place_of(wanted).err()), is_named: false }
}
