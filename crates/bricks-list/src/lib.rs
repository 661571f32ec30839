//! Lists of games on one heap, as editors, spreadsheets and programs save them.
//!
//! A list is a table (CSV, TSV, Markdown, columns of text), JSON, JSON Lines, a nested list, or one game
//! a line in the notation. Its first rows settle which columns hold moves, and the rest stream.
//!
//! It is read without a question only when every line and every number is accounted for: as part of a
//! game, or as something that its heading or the user has said is no move.

mod cells;
mod columns;
mod header;
mod headings;
mod layout;
mod lines;
mod nested;
mod table;

use std::collections::VecDeque;
use std::io::{self, Read};

use bricks_games::game::Game;
use bricks_syntax::{Error, Result};
use layout::Layout;
use lines::Lines;
use nested::Nested;
use table::DelimitedText;

pub use layout::Column;
pub use lines::PassedOver;

/// The most rows that are looked at to choose the columns.
const SAMPLE_ROWS: usize = 200;

/// How to read a list.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The columns that hold moves, by name or by number from 1. With none, the header decides.
    pub columns: Vec<String>,
    /// Whether each row keeps the text of its other columns.
    pub carry: bool,
}

/// A row of a list.
#[derive(Clone, Debug)]
pub struct Row {
    /// The line on which it starts, counted from 1.
    pub line: u64,
    /// Its game, or why it has none.
    pub game: Result<Game>,
    /// A cell for each of [`Reader::carried_names`].
    pub carried: Vec<String>,
}

/// A row cut into cells, before any has a meaning.
#[derive(Debug)]
struct Record {
    line: u64,
    cells: Result<Vec<String>>,
}

enum Format {
    DelimitedText(DelimitedText),
    Nested(Nested),
}

/// The rows of a list. Titles and comments are [passed over](Self::passed_over).
///
/// While there is a [`doubt`](Self::doubt), every row is an error.
pub struct Reader<R> {
    lines: Lines<R>,
    format: Format,
    /// The rows that were read ahead to choose the columns.
    sample: VecDeque<Record>,
    layout: Layout,
}

impl<R: Read> Reader<R> {
    /// Reads the first rows and chooses the columns. The text is UTF-8, and a cell that is not makes a
    /// bad row. Fails if it cannot be read or is no text at all.
    pub fn new(text: R, options: &Options) -> io::Result<Self> {
        let mut lines = Lines::new(text);
        lines.check_is_text()?;
        let mut format = match Nested::find(&mut lines) {
            Some(nested) => Format::Nested(nested),
            None => Format::DelimitedText(header::find_table(&mut lines, &options.columns)),
        };
        let mut sample = VecDeque::new();
        while sample.len() < SAMPLE_ROWS && (sample.is_empty() || lines.taken() < lines::LONGEST) {
            let Some(record) = format.next(&mut lines) else { break };
            sample.push_back(record);
        }
        lines.check()?;
        let names = match &mut format {
            Format::DelimitedText(table) => table.names.clone(),
            Format::Nested(nested) => nested.settle_names(&mut sample),
        };
        let rows: Vec<&[String]> =
            sample.iter().filter_map(|row| row.cells.as_deref().ok()).collect();
        let mut layout = Layout::new(names, &rows, options).map_err(io::Error::other)?;
        if let Format::DelimitedText(table) = &format
            && options.columns.is_empty()
        {
            layout.doubt = layout.doubt.take().or_else(|| table.doubt_about_title(&rows));
        }
        Ok(Self { lines, format, sample, layout })
    }

    /// Every column, and whether it is read as moves. In doubt, those marked are a suggestion.
    pub fn columns(&self) -> &[Column] {
        &self.layout.columns
    }

    /// Says which columns are read as moves, and which are not.
    pub fn reading(&self) -> String {
        self.layout.reading()
    }

    /// Why no row can be read until [`Options::columns`] names the columns, or names others.
    pub fn doubt(&self) -> Option<&str> {
        self.layout.doubt.as_deref()
    }

    /// The names of the columns that are carried. One that has none is called `column_3`.
    pub fn carried_names(&self) -> Vec<String> {
        let name = |&place: &usize| match &self.layout.columns[place] {
            Column { name, number, .. } if name.is_empty() => format!("column_{number}"),
            Column { name, .. } => name.clone(),
        };
        self.layout.carried.iter().map(name).collect()
    }

    /// The lines so far that were neither the header nor a row.
    pub fn passed_over(&self) -> &PassedOver {
        &self.lines.passed_over
    }

    fn game_in(&self, mut cells: Vec<String>) -> Result<Game> {
        if let Some(doubt) = self.doubt() {
            return Err(Error::syntax(doubt));
        }
        match &self.format {
            Format::Nested(nested) => nested.name_game(&mut cells),
            Format::DelimitedText(table) if self.layout.has_other_columns() => {
                table.check_is_full(&cells, self.layout.needed)?
            }
            Format::DelimitedText(_) => {}
        }
        self.layout.game_in(&cells)
    }
}

impl Format {
    fn next(&mut self, lines: &mut Lines<impl Read>) -> Option<Record> {
        match self {
            Self::DelimitedText(table) => table.next(lines),
            Self::Nested(nested) => nested.next(lines),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        let record = self.sample.pop_front().or_else(|| self.format.next(&mut self.lines));
        let Some(Record { line, cells }) = record else {
            return self.lines.check().err().map(Err);
        };
        let carried = self.layout.carried_cells(cells.as_deref().unwrap_or_default());
        Some(Ok(Row { line, game: cells.and_then(|cells| self.game_in(cells)), carried }))
    }
}
