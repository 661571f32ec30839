//! What the cells of a row say.

use crate::subtraction::Set;
use crate::text::quoted;
use crate::{Error, Result};

pub(super) const OPENERS: [char; 3] = ['{', '[', '('];
pub(super) const CLOSERS: [char; 3] = ['}', ']', ')'];

/// A cell without the quotation marks of a word processor or the marks of Markdown.
pub(super) fn bare(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || "\"'“”„‘’«»`\u{feff}\u{1a}".contains(c))
}

/// Whether the cell is how R, pandas or a person pads a short row.
pub(super) fn is_missing(cell: &str) -> bool {
    ["", "na", "n/a", "<na>", "nan", "null", "none", "-", "–", "—"]
        .iter()
        .any(|word| bare(cell).eq_ignore_ascii_case(word))
}

/// The set in one cell. A list holds no octal codes, so `4.0` is a spreadsheet's way to write 4.
pub(super) fn set_of(cell: &str) -> Result<Set> {
    let cell = bare(cell);
    if cell.starts_with("4.") { format!("{cell},").parse() } else { cell.parse() }
}

/// The move in a cell that holds just a number.
pub(super) fn move_of(cell: &str) -> Option<u32> {
    let set = set_of(cell).ok().filter(|_| !cell.contains(OPENERS))?;
    (set.moves().len() == 1).then(|| set.largest())
}

/// Whether the cell is numbers and punctuation, be they good moves or not.
pub(super) fn is_numeric(cell: &str) -> bool {
    let is_written_out = || !bare(cell).starts_with(char::is_alphabetic) && set_of(cell).is_ok();
    cell.contains(char::is_numeric) && (!cell.contains(char::is_alphabetic) || is_written_out())
}

/// Whether the cell holds a whole set, or is meant to.
pub(super) fn is_set(cell: &str) -> bool {
    let is_bracketed = bare(cell).starts_with(OPENERS) && cell.contains(char::is_numeric);
    is_bracketed || (set_of(cell).is_ok() && move_of(cell).is_none())
}

/// The set of a row whose moves are in these cells.
pub(super) fn set_in(mut cells: Vec<&str>) -> Result<Set> {
    while cells.pop_if(|cell| is_missing(cell)).is_some() {}
    let width = cells.len();
    cells.iter_mut().for_each(|cell| *cell = bare(cell).trim_end_matches([',', ';']));
    cells.retain(|cell| !cell.is_empty());
    // The common row needs no parser.
    let plain = |cell: &&str| cell.parse().ok().filter(|_| !cell.starts_with(['0', '+']));
    if let Some(moves) = cells.iter().map(plain).collect::<Option<_>>().filter(|_| width <= 64) {
        return Set::new(moves);
    }
    if let [cell] = cells[..] {
        return set_of(cell);
    }
    cells.iter().try_for_each(|cell| check_is_one_move(cell))?;
    cells.join(",").parse()
}

/// Refuses a cell, among others, that holds several numbers or seems to.
fn check_is_one_move(cell: &str) -> Result<()> {
    let is_grouped = |mark: fn(char) -> bool| {
        cell.contains(mark) && cell.chars().all(|c| mark(c) || c.is_numeric())
    };
    let message = if is_grouped(|c| c == ',') && cell.matches(',').count() == 1 {
        format!(
            "Is the comma in {} a decimal mark, a thousands mark, or between two moves? Write one whole move a column, with no comma in it.",
            quoted(cell)
        )
    } else if is_grouped(char::is_whitespace) {
        format!(
            "Is {} one move or several? Write one move a column, with no space in it.",
            quoted(cell)
        )
    } else if cell.contains([',', ';']) || cell.contains(OPENERS) {
        "The row holds a set and other cells. Choose the set's column, or name it “set” in a header."
            .to_owned()
    } else if is_missing(cell) {
        format!("A move is missing: {} stands before other moves.", quoted(cell))
    } else {
        return Ok(());
    };
    Err(Error::syntax(message))
}
