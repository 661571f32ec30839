//! The line-at-a-time way to read a list, over [`list::Reader`](crate::list::Reader).

#![allow(deprecated)]

use crate::Result;
use crate::list::{Options, Reader};
use crate::subtraction::Set;

/// Reads a list of sets a line at a time.
#[deprecated(note = "use `list::Reader`, which also reads JSON and tells which columns it read")]
#[derive(Debug, Default)]
pub struct ListReader {
    /// The lines up to the first row, which give the later ones their meaning.
    head: String,
    has_rows: bool,
    /// The lines of the last row, while it is inside a quoted cell.
    open_row: String,
}

impl ListReader {
    /// The set on the next line, or `None` for a title, a header, a comment or an empty row.
    pub fn line(&mut self, line: &str) -> Option<Result<Set>> {
        let line = format!("{}\n", line.trim_end_matches(['\r', '\n']));
        let text = format!("{}{}{line}", self.head, self.open_row);
        let last = text.lines().count() as u64;
        let rows = Reader::new(text.as_bytes(), &Options::default()).into_iter().flatten();
        let row = rows.flatten().find(|row| row.line == last);
        let is_odd = line.matches('"').count() % 2 == 1;
        if !self.has_rows {
            self.head += &line;
            self.has_rows = row.is_some();
        } else if is_odd && self.open_row.is_empty() && row.is_some() {
            self.open_row = line;
        } else if is_odd {
            self.open_row.clear();
        }
        row.map(|row| row.set)
    }
}
