//! Finds the header of a table, among the titles and comments above its first row.

use std::io::Read;
use std::ops::Range;

use crate::cells::{DELIMITERS, bare, game_of, is_error, is_game, is_numeric, is_title, pieces};
use crate::columns::counts_from;
use crate::headings::{is_header, move_columns, names_games, names_no_moves, plain};
use crate::lines::{Line, Lines};
use crate::table::{DelimitedText, is_blank};

/// The most lines above the first row.
const HEAD_LINES: usize = 1_000;
/// How many of the lines nearest the first row may be the header, and how many rows judge each.
const NEAREST: usize = 8;

struct Header {
    names: Vec<String>,
    delimiter: char,
    /// The indexes of its lines.
    lines: Range<usize>,
    /// Greater for a likelier header.
    merit: (bool, bool, usize),
}

/// The table that `lines` hold. It takes the titles and the header from their start.
pub(crate) fn find_table(lines: &mut Lines<impl Read>, columns: &[String]) -> DelimitedText {
    let mut table = DelimitedText::new(!columns.is_empty());
    take(&mut table, lines, columns);
    table
}

/// Gives `table` its header, if it has one, and takes all that is above the first row from `lines`.
fn take(table: &mut DelimitedText, lines: &mut Lines<impl Read>, wanted: &[String]) {
    // Under any other header, `0,1,2,3` is the row numbered 0.
    let (mut above, mut may_count) = (Vec::new(), DELIMITERS.to_vec());
    for index in 0..HEAD_LINES {
        let Some(line) = lines.peek(index) else { break };
        if !is_blank(&line.text) {
            let cut = |mark: char| line.text.trim_end().split(mark);
            if is_row(&line.text) && !may_count.iter().any(|&mark| is_counting(cut(mark))) {
                break;
            }
            may_count.retain(|&mark| cut(mark).skip(1).all(|cell| bare(cell).is_empty()));
        }
        if line.text.contains(char::is_alphanumeric) {
            above.push(index);
        }
    }
    // A list of single moves has no line that is surely a row, so its header is among the first.
    let last = above.len().saturating_sub(NEAREST).max(NEAREST.min(above.len()));
    let candidates = above.iter().take(NEAREST).chain(&above[last..]);
    let headers = candidates.flat_map(|&index| DELIMITERS.map(|delimiter| (index, delimiter)));
    let best = headers
        .filter_map(|(index, delimiter)| Header::at(table, lines, index, delimiter, wanted))
        .max_by_key(|header| header.merit);
    if let Some(Header { names, delimiter, lines: own, .. }) = best {
        (table.names, table.delimiter) = (names, Some(delimiter));
        lines.pass_over(own.start);
        return lines.skip(own.len());
    }
    while lines
        .peek(0)
        .is_some_and(|line| !line.is_cut && (is_blank(&line.text) || is_title(&line.text)))
    {
        let Some(Line { number, text, .. }) = lines.next() else { break };
        // A heading of one cell names the whole line.
        if matches!(wanted, [name] if plain(name) == plain(&text)) {
            table.names = vec![bare(&text).to_owned()];
        } else if names_games(text.trim_end_matches(DELIMITERS)).is_none() {
            lines.passed_over.add(number, &text);
        }
        table.title = text;
    }
}

impl Header {
    /// The header that the line `index` places ahead makes when it is cut at `delimiter`, if any.
    fn at(
        table: &mut DelimitedText,
        lines: &mut Lines<impl Read>,
        index: usize,
        delimiter: char,
        wanted: &[String],
    ) -> Option<Self> {
        let text = lines.peek(index)?.text.clone();
        let is_comment = is_blank(&text);
        let (mut names, length) = if is_comment {
            (table.cells(text.trim_start_matches(['#', '/', ' ']), delimiter), 1)
        } else {
            table.record(lines, index, delimiter)?
        };
        names.iter_mut().for_each(|name| *name = bare(name).to_owned());
        let is_numbered = is_counting(names.iter().map(String::as_str));
        let is_value = |name: &String| is_numeric(name) || has_moves(name) || is_error(name);
        if names.iter().skip(1).all(String::is_empty)
            || game_of(&text).is_ok() && !is_numbered
            || (!is_numbered && names.iter().any(is_value))
        {
            return None;
        }
        let end = index + length;
        let rows = rows_from(table, lines, end, delimiter);
        let rows: Vec<&[String]> = rows.iter().map(Vec::as_slice).collect();
        // R and pandas print the number of each row under no name.
        let is_one_wider = rows.iter().all(|row| row.len() == names.len() + 1);
        let below = lines.peek(end).map_or("", |line| &line.text);
        let indent = text.len() - text.trim_start().len();
        let is_left_of_names = below.find(' ').is_some_and(|length| 0 < length && length < indent);
        let is_index = is_left_of_names || below.starts_with('"') || counts_from(0, &rows);
        let is_over_row = is_row(below);
        if matches!(delimiter, ' ' | '\t') && is_one_wider && is_index {
            names.insert(0, String::new());
        }
        let is_asked = |name: &String| wanted.iter().any(|wanted| plain(wanted) == plain(name));
        let is_asked = !is_numbered && names.iter().any(is_asked);
        let is_named = is_header(&names);
        let has_its_width = rows.iter().any(|row| row.len() == names.len());
        let is_all_known =
            names.iter().all(|name| names_games(name).is_some() || names_no_moves(name));
        let is_header = if is_comment || is_numbered {
            (is_named || is_asked) && has_its_width
        } else if delimiter == ' ' {
            let is_cut_so = rows.iter().any(|row| row.len() > 1);
            let is_cut_otherwise = text.contains(['\t', ';', '|', ',']);
            is_cut_so
                && !is_cut_otherwise
                && (is_all_known
                    || move_columns(&names).len() == names.len()
                    || (is_asked || is_over_row || !move_columns(&names).is_empty())
                        && has_its_width)
        } else {
            // Otherwise it is a title that has a comma in it, or a bad row below a good one.
            let is_first = (0..index)
                .all(|above| lines.peek(above).is_some_and(|line| game_of(&line.text).is_err()));
            let is_sure = is_asked || !move_columns(&names).is_empty();
            is_sure || (is_named || is_first) && (has_its_width || is_all_known)
        };
        let mut distinct: Vec<&String> = names.iter().filter(|name| !name.is_empty()).collect();
        distinct.sort();
        distinct.dedup();
        let merit = (is_named || is_asked, !is_comment, distinct.len());
        is_header.then_some(Self { names, delimiter, lines: index..end, merit })
    }
}

/// The first rows that have numbers, from `index` lines ahead.
fn rows_from(
    table: &mut DelimitedText,
    lines: &mut Lines<impl Read>,
    mut index: usize,
    delimiter: char,
) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    while rows.len() < NEAREST && index < HEAD_LINES {
        let Some(is_blank) = lines.peek(index).map(|line| is_blank(&line.text)) else { break };
        let record = if is_blank { None } else { table.record(lines, index, delimiter) };
        let (cells, length) = record.unwrap_or((Vec::new(), 1));
        index += length;
        if cells.iter().any(|cell| is_numeric(cell) || is_game(cell)) {
            rows.push(cells);
        }
    }
    rows
}

/// Whether the cells are `0, 1, 2`, as pandas names columns, perhaps after one for its index.
fn is_counting<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let numbers = cells.map(bare).filter(|cell| !cell.is_empty());
    let last = numbers.zip(0..).try_fold(0, |_, (cell, place)| {
        (cell.trim_end_matches(".0") == place.to_string()).then_some(place)
    });
    last.is_some_and(|last| last > 0)
}

/// Whether the line surely holds moves: a title may have one number, but not two.
fn is_row(line: &str) -> bool {
    let numbers = pieces(line).filter(|piece| piece.parse::<f64>().is_ok_and(f64::is_finite));
    let is_spaced = !line.contains(char::is_alphabetic)
        && line.split_whitespace().filter(|word| word.parse::<f64>().is_ok()).count() > 1;
    numbers.count() > 1 || is_spaced || pieces(line).any(has_moves)
}

/// Whether the cell is a game with numbers in it. A name such as `Nim` may also be a title.
fn has_moves(cell: &str) -> bool {
    cell.contains(char::is_numeric) && is_game(cell)
}
