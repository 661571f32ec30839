//! Lists in rows and columns: CSV and its kin, Markdown, and one game a line.

use std::collections::HashMap;
use std::io::Read;

use bricks_syntax::set::spacing::refuse_mixed_spacing;
use bricks_syntax::text::quoted;
use bricks_syntax::{Error, Result};
use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

use crate::Record;
use crate::cells::{
    CLOSERS, DELIMITERS, OPENERS, bare, game_of, is_game, is_missing, is_numeric, is_title,
};
use crate::columns::Rows;
use crate::headings::{Heading, move_columns, names_games, names_no_moves};
use crate::lines::{Lines, too_long};

/// The most lines in one quoted cell.
const CELL_LINES: usize = 1_000;

pub(crate) struct DelimitedText {
    /// The header, or nothing.
    pub names: Vec<String>,
    /// The header's delimiter. With no header, each line has its own.
    pub delimiter: Option<char>,
    /// With no header, the title or comment just above the first row.
    pub title: String,
    /// Whether columns were asked for, so that a line with no other delimiter is cut at spaces.
    needs_columns: bool,
    /// A parser for each of the [`DELIMITERS`] that has been tried.
    parsers: HashMap<char, csv_core::Reader>,
}

impl DelimitedText {
    pub fn new(needs_columns: bool) -> Self {
        let (names, delimiter, title, parsers) = Default::default();
        Self { names, delimiter, title, needs_columns, parsers }
    }

    /// A title that names a column such as `period` may be a header that is not cut as its rows are.
    pub fn doubt_about_title(&self, rows: &Rows) -> Option<String> {
        let words =
            self.title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.collect();
        let is_known = |word: &&str| {
            Heading::of(word) != Heading::Unknown || names_games(word).is_some() || *word == "move"
        };
        let width = rows.first()?.len();
        let is_like_header = words.len() == width || words.iter().all(is_known);
        let names_other = words.iter().any(|word| names_no_moves(word));
        // As in `Name: Ann` and `Year 2031`.
        let is_label = self.title.contains(':')
            || matches!(words[..], [_, number] if number.starts_with(char::is_numeric));
        (width > 1 && !is_label && is_like_header && names_other).then(|| {
            format!("Is {} a header, with a column that holds no moves?", quoted(self.title.trim()))
        })
    }

    /// Refuses a row that stops short of the `needed` cells, since a later number may have shifted into
    /// the place of a move. Between spaces an empty cell leaves no trace, so there all are needed.
    pub fn check_is_full(&self, cells: &[String], needed: usize) -> Result<()> {
        if cells.len() < if self.delimiter == Some(' ') { self.names.len() } else { needed } {
            return Err(Error::syntax(
                "The row has fewer cells than the header. Write NA in each empty cell, so that no number is taken for another.",
            ));
        }
        Ok(())
    }

    pub fn next(&mut self, lines: &mut Lines<impl Read>) -> Option<Record> {
        loop {
            let first = lines.peek(0)?;
            let line = first.number;
            if first.is_cut {
                while lines.next().is_some_and(|piece| piece.is_cut) {}
                return Some(Record { line, cells: Err(too_long()) });
            }
            if is_blank(&first.text) && !self.starts_with_label(&first.text) {
                lines.pass_over(1);
                continue;
            }
            if let Err(error) = check_spacing(&first.text) {
                lines.skip(1);
                return Some(Record { line, cells: Err(error) });
            }
            let Some(delimiter) = self.delimiter else {
                let text = lines.next()?.text;
                let text = without_comment(&text);
                let cells = if self.names.is_empty() {
                    self.loose_cells(text)
                } else {
                    vec![text.to_owned()]
                };
                return Some(Record { line, cells: Ok(cells) });
            };
            let (cells, length) = self.record(lines, 0, delimiter)?;
            let mut is_row = |index| {
                lines.peek(index).is_some_and(|part| self.is_like(&part.text, &cells, delimiter))
            };
            let hides_row = length > 1 && (0..length).filter(|&index| is_row(index)).count() > 1;
            if !hides_row && (cells == self.names || is_section_title(&cells)) {
                lines.pass_over(length);
                continue;
            }
            lines.skip(length);
            if hides_row {
                let message = format!(
                    "A quoted cell runs from here to line {}, over what looks like another row. Close the quote, or take the line breaks out of the cell.",
                    line + length as u64 - 1
                );
                return Some(Record { line, cells: Err(Error::syntax(message)) });
            }
            return Some(Record { line, cells: Ok(cells) });
        }
    }

    /// Whether a line that looks like a comment is a whole row, under a name or an id such as `#1`.
    fn starts_with_label(&mut self, line: &str) -> bool {
        let is_label =
            line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
        is_label
            && self.names.first().is_some_and(|name| names_games(name).is_none())
            && !move_columns(&self.names).contains(&0)
            && self
                .delimiter
                .is_some_and(|delimiter| self.cells(line, delimiter).len() == self.names.len())
    }

    /// The cells of the row that starts `index` lines ahead, and how many lines it takes.
    pub fn record(
        &mut self,
        lines: &mut Lines<impl Read>,
        index: usize,
        delimiter: char,
    ) -> Option<(Vec<String>, usize)> {
        let first = &lines.peek(index)?.text;
        if let Some(cells) = self.cut(first, delimiter) {
            return Some((cells, 1));
        }
        let (mut text, first_length) = (first.clone(), first.len());
        for length in 2..=CELL_LINES {
            let Some(line) = lines.peek(index + length - 1).filter(|line| !line.is_cut) else {
                break;
            };
            text.push('\n');
            text += &line.text;
            let inner = line.text.replace("\"\"", "");
            let Some((_, rest)) = inner.split_once('"') else { continue };
            // A quote with more text after it opens a cell of a later row, so the first was stray.
            if !rest.starts_with(delimiter) && !rest.trim().is_empty() {
                break;
            }
            if let Some(cells) = self.cut(&text, delimiter) {
                return Some((cells, length));
            }
        }
        Some((self.cells(&text[..first_length], delimiter), 1))
    }

    /// The cells of one line, in which a quote that is never closed means nothing.
    pub fn cells(&mut self, line: &str, delimiter: char) -> Vec<String> {
        let mended = || line.rsplit_once('"').map(|(before, after)| format!("{before}{after}"));
        self.cut(line, delimiter)
            .or_else(|| self.cut(&mended()?, delimiter))
            .or_else(|| self.cut(&line.replace('"', ""), delimiter))
            .unwrap_or_default()
    }

    /// The cells of a line under no header.
    fn loose_cells(&mut self, line: &str) -> Vec<String> {
        let line = if line.contains(['“', '„', '‘', '«', '`']) { bare(line) } else { line };
        let has_words = line.contains(char::is_alphabetic) && !self.needs_columns;
        if has_words && !line.starts_with(char::is_numeric) && game_of(line).is_ok() {
            return vec![line.to_owned()];
        }
        for delimiter in DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter)) {
            let cells = self.cells(line, delimiter);
            let is_plain =
                |cell: &String| cell.parse::<f64>().is_ok() || is_missing(cell) && cell != "-";
            let is_meant = delimiter != ' ' || self.needs_columns || cells.iter().all(is_plain);
            let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
            if is_meant && filled > 1 {
                return cells;
            }
        }
        vec![line.trim_matches(|c| DELIMITERS.contains(&c)).to_owned()]
    }

    /// The cells of a row, or `None` if it ends inside quotes.
    fn cut(&mut self, row: &str, delimiter: char) -> Option<Vec<String>> {
        let mut row = row.trim_matches(' ');
        if let Some(inner) =
            row.strip_prefix('|').filter(|_| delimiter == '|' && row.ends_with('|'))
        {
            row = inner.strip_suffix('|').unwrap_or(inner);
        }
        if !row.contains([delimiter, '"']) {
            return Some(vec![row.trim().to_owned()]);
        }
        let parser = self.parsers.entry(delimiter).or_insert_with(|| {
            ReaderBuilder::new()
                .delimiter(delimiter as u8)
                .terminator(Terminator::Any(b'\n'))
                .build()
        });
        parser.reset();
        let row = format!("{row}\n");
        let (mut rest, mut buffer, mut cells) = (row.as_bytes(), vec![0; row.len()], Vec::new());
        loop {
            // People type a space after a delimiter, even before a quote.
            rest = &rest[rest.iter().take_while(|&&byte| byte == b' ').count()..];
            let (result, read, written) = parser.read_field(rest, &mut buffer);
            let ReadFieldResult::Field { record_end } = result else { return None };
            let cell = String::from_utf8_lossy(&buffer[..written]);
            cells.push((cell.trim().to_owned(), rest[0] == b'"'));
            rest = &rest[read..];
            if record_end {
                return Some(join_brackets(cells, delimiter));
            }
        }
    }

    /// Whether one line of a row of several has, alone, numbers in the same columns as the whole.
    fn is_like(&mut self, line: &str, row: &[String], delimiter: char) -> bool {
        let cells = self.cells(line, delimiter);
        let pairs = || row.iter().zip(&cells).filter(|(cell, _)| is_numeric(cell));
        cells.len() == self.names.len()
            && pairs().all(|(_, inner)| is_numeric(inner))
            && (pairs().count() > 1 || pairs().any(|(_, inner)| is_game(inner)))
    }
}

/// Puts `{2`, `4` and `7}` together again: people do not quote a set that has brackets.
fn join_brackets(cells: Vec<(String, bool)>, delimiter: char) -> Vec<String> {
    let mut joined: Vec<String> = Vec::with_capacity(cells.len());
    let mut opened = None;
    for (cell, is_quoted) in cells {
        let (opens, closes) = (cell.matches(OPENERS).count(), cell.matches(CLOSERS).count());
        // A bracket in a note, such as “(see”, opens no set.
        let inside = cell.rsplit(OPENERS).next().unwrap_or_default();
        let is_bare_set = inside.matches(char::is_alphabetic).count() <= 1;
        if is_quoted {
            opened = None;
        } else if opens > closes && (is_bare_set || cell.contains('{')) {
            opened = Some(joined.len());
        }
        joined.push(cell);
        if let Some(start) = opened.take_if(|_| closes > opens) {
            let set = joined.split_off(start).join(&delimiter.to_string());
            joined.push(set);
        }
    }
    joined
}

/// Whether the line is empty, a comment, a code fence, or the rule under a header.
pub(crate) fn is_blank(line: &str) -> bool {
    let is_filler = |c: char| c.is_whitespace() || "\",;|\u{feff}\u{1a}".contains(c);
    let content = line.trim_matches(is_filler);
    let is_rule = content.contains("--") || content.contains("==") || content.contains(":-");
    without_comment(content).is_empty()
        || content.starts_with("```")
        || content.starts_with("//")
        || (is_rule && content.chars().all(|c| is_filler(c) || "-=:+".contains(c)))
}

/// Cuts a line at a `#`, unless that heads a column or starts a spreadsheet's error, such as `#N/A`.
fn without_comment(line: &str) -> &str {
    let is_comment = |&(place, _): &(usize, &str)| {
        let rest = &line[place + 1..];
        let is_error = rest.chars().take(3).all(|c| c.is_uppercase() || c == '/') && rest.len() > 2;
        !rest.starts_with(['\t', ';', '|', ',', '"']) && !is_error
    };
    line.match_indices('#').find(is_comment).map_or(line, |(place, _)| &line[..place])
}

/// Whether the row is words alone in its first cell, as in `small sets,,,`.
fn is_section_title(cells: &[String]) -> bool {
    let [title, rest @ ..] = cells else { return false };
    rest.iter().all(String::is_empty) && is_title(title)
}

/// Cutting a row into cells loses its spaces, which tell `2, 1,234` from `2,1,234`.
fn check_spacing(line: &str) -> Result<()> {
    if !line.contains(',') || !line.contains(' ') || line.contains('"') {
        return Ok(());
    }
    let is_plain = line.chars().all(|c| c.is_ascii_digit() || c == ',' || c == ' ');
    let inside = line.split_once(OPENERS).and_then(|(_, rest)| rest.split_once(CLOSERS));
    refuse_mixed_spacing(if is_plain { line } else { inside.map_or("", |(set, _)| set) })
}
