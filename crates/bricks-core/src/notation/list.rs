//! Lists of sets, one a line, as an editor or a spreadsheet saves them.

use crate::subtraction::Set;
use crate::text::quoted;
use crate::{Error, Result};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// Headers of a column that holds whole sets.
const SET_HEADERS: [&str; 7] = ["set", "sets", "s", "moves", "game", "subtraction set", "move set"];
/// Words in the header of a column that holds no moves.
#[rustfmt::skip]
const OTHER_HEADERS: [&str; 22] = [
    "id", "no", "nr", "index", "row", "name", "label", "note", "notes", "comment", "comments", "source",
    "status", "searched", "period", "preperiod", "outcome", "nimber", "positions", "size", "count", "unnamed",
];

/// Reads a list of sets a line at a time, so that a list of any length can stream.
///
/// A row is a set in the notation, perhaps quoted, or has a move in each column. Under a header,
/// the column named `set` is read if there is one, and otherwise every column that may hold a move.
///
/// ```
/// let mut reader = bricks_core::notation::ListReader::default();
/// assert!(reader.line("name;set").is_none());
/// assert_eq!(reader.line("first;\"2,4,7\"").unwrap()?.moves(), [2, 4, 7]);
/// # Ok::<(), bricks_core::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct ListReader {
    header: Option<Header>,
    has_rows: bool,
    /// Whether the last line ended inside a quoted cell, as a note of several lines does.
    is_in_note: bool,
}

#[derive(Debug)]
struct Header {
    delimiter: char,
    /// For each column, whether it holds moves.
    wanted: Vec<bool>,
}

impl ListReader {
    /// The set on the next line, or `None` for a title, a header, a comment or an empty row.
    pub fn line(&mut self, line: &str) -> Option<Result<Set>> {
        let line = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n', '\u{1a}']);
        let has_open_quote = line.matches('"').count() % 2 == 1;
        if self.is_in_note && has_open_quote {
            self.is_in_note = false;
            return None;
        }
        let content =
            line.trim_matches(|c: char| c.is_whitespace() || c == '"' || DELIMITERS.contains(&c));
        if without_comment(content).is_empty() || content.starts_with("```") {
            return None;
        }
        let row = self.row(line);
        if !self.has_rows && row.is_err() && is_heading(content) {
            self.header = Header::of(line);
            return None;
        }
        self.has_rows = true;
        self.is_in_note = has_open_quote && self.header.is_some() && row.is_ok();
        Some(row)
    }

    fn row(&self, line: &str) -> Result<Set> {
        let Some(Header { delimiter, wanted }) = &self.header else {
            return set_in(cells(without_comment(line), &DELIMITERS));
        };
        let cells = cells(line, &[*delimiter]);
        if wanted.contains(&false) && cells.iter().skip(wanted.len()).any(|cell| !cell.is_empty()) {
            return Err(Error::syntax(
                "The row has more cells than the header. Put the set in braces or quotes.",
            ));
        }
        set_in(
            cells
                .into_iter()
                .zip(wanted.iter().chain(std::iter::repeat(&true)))
                .filter(|(_, wanted)| **wanted)
                .map(|(cell, _)| cell)
                .collect(),
        )
    }
}

impl Header {
    /// A heading of one cell is a title, or names the whole line, and so makes no header.
    fn of(line: &str) -> Option<Self> {
        let delimiter =
            DELIMITERS.into_iter().max_by_key(|&delimiter| cells(line, &[delimiter]).len())?;
        let names: Vec<String> =
            cells(line, &[delimiter]).iter().map(|name| name.to_lowercase()).collect();
        if names.iter().skip(1).all(String::is_empty) {
            return None;
        }
        let set_column =
            SET_HEADERS.iter().find_map(|header| names.iter().position(|name| name == header));
        // `a`, `s1` or `move 2`. Beside such columns, one with any other name holds something else.
        let names_move = |name: &str| {
            let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_' || c == ' ');
            (stem.len() == 1 && stem != "#") || name.contains("move")
        };
        let has_named_moves = names.iter().filter(|name| names_move(name)).count() > 1;
        let may_hold_moves = |name: &str| {
            let mut words = name.split(|c: char| !c.is_alphanumeric());
            !matches!(name, "" | "#")
                && (names_move(name) || !has_named_moves)
                && !words.any(|word| OTHER_HEADERS.contains(&word))
        };
        let wanted = names.iter().enumerate().map(|(column, name)| {
            set_column.map_or_else(|| may_hold_moves(name), |set| set == column)
        });
        Some(Self { delimiter, wanted: wanted.collect() })
    }
}

/// Cuts a line at a `#`, unless that heads a column or starts a spreadsheet's error, such as `#N/A`.
fn without_comment(line: &str) -> &str {
    let is_comment = |&(place, _): &(usize, &str)| {
        let rest = &line[place + 1..];
        !rest.starts_with(DELIMITERS) && !rest.starts_with(char::is_uppercase)
    };
    line.match_indices('#').find(is_comment).map_or(line, |(place, _)| &line[..place])
}

/// Words with no cell that looks like a set, so that a mistyped first row is still reported.
fn is_heading(content: &str) -> bool {
    let looks_like_set = |cell: &&str| {
        let is_numeric = !cell.contains(char::is_alphabetic) && cell.contains(char::is_numeric);
        is_numeric || cell.contains('{')
    };
    let cells = cells(content, &DELIMITERS);
    content.starts_with(|c: char| c.is_alphabetic() || c == '#')
        && !cells.iter().any(|cell| cell.len() > 1 && cell.starts_with('#'))
        && !cells.iter().any(looks_like_set)
}

/// Splits at the delimiters outside quotes and brackets, and trims each cell and its quotes.
fn cells<'a>(line: &'a str, delimiters: &[char]) -> Vec<&'a str> {
    let (mut is_quoted, mut depth) = (false, 0u32);
    let is_boundary = |c: char| {
        match c {
            '"' => is_quoted = !is_quoted,
            '{' | '[' | '(' if !is_quoted => depth += 1,
            '}' | ']' | ')' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        !is_quoted && depth == 0 && delimiters.contains(&c)
    };
    let is_wrapping = |c: char| c.is_whitespace() || "\"'“”‘’".contains(c);
    line.split(is_boundary).map(|cell| cell.trim_matches(is_wrapping)).collect()
}

fn set_in(mut cells: Vec<&str>) -> Result<Set> {
    cells.retain(|cell| !cell.is_empty());
    if let [cell] = cells[..] {
        // `4.0` alone is a spreadsheet's way to write the move 4, since a list holds no octal codes.
        return format!("{cell},").parse().or_else(|_| cell.parse());
    }
    if cells.iter().any(|cell| cell.contains([',', ';', '{', '[', '('])) {
        let message =
            "The row holds a set and other cells. Add a header that names the set's column “set”.";
        return Err(Error::syntax(message));
    }
    let is_spaced_number = |cell: &&&str| {
        cell.contains(char::is_whitespace)
            && cell.chars().all(|c| c.is_whitespace() || c.is_numeric())
    };
    if let Some(cell) = cells.iter().find(is_spaced_number) {
        let message = format!(
            "Is {} one move or several? Write one move a column, with no space in it.",
            quoted(cell)
        );
        return Err(Error::syntax(message));
    }
    cells.join(",").parse()
}
