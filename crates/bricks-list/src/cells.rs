//! What the cells of a row say.

use bricks_games::game::Game;
use bricks_syntax::text::quoted;
use bricks_syntax::{Error, Result, Set};

pub(crate) const OPENERS: [char; 3] = ['{', '[', '('];
pub(crate) const CLOSERS: [char; 3] = ['}', ']', ')'];

/// A cell without the quotation marks of a word processor or the marks of Markdown.
pub(crate) fn bare(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || "\"'“”„‘’«»`\u{feff}\u{1a}".contains(c))
}

/// Whether the cell is how R, pandas or a person pads a short row.
pub(crate) fn is_missing(cell: &str) -> bool {
    let cell = bare(cell);
    ["", "na", "n/a", "<na>", "nan", "null", "none", "-", "–", "—"]
        .iter()
        .any(|word| cell.eq_ignore_ascii_case(word))
}

/// Refuses a cell in which a decoder has put U+FFFD for bytes that it could not read.
pub(crate) fn check_is_decoded(cell: &str) -> Result<()> {
    if !cell.contains(char::REPLACEMENT_CHARACTER) {
        return Ok(());
    }
    Err(Error::syntax(format!(
        "{} has a character that cannot be decoded. Save the file as UTF-8.",
        quoted(cell)
    )))
}

/// The move in a cell that holds just a number.
pub(crate) fn move_of(cell: &str) -> Option<u32> {
    // With a comma after it, `4.0` is no octal code.
    let set = format!("{},", bare(cell)).parse::<Set>().ok().filter(|_| !cell.contains(OPENERS))?;
    (set.moves().len() == 1 && cell.contains(char::is_numeric)).then(|| set.largest())
}

/// Whether the cell is numbers and punctuation, be they good moves or not.
pub(crate) fn is_numeric(cell: &str) -> bool {
    let is_written_out = || !bare(cell).starts_with(char::is_alphabetic) && game_of(cell).is_ok();
    cell.contains(char::is_numeric) && (!cell.contains(char::is_alphabetic) || is_written_out())
}

/// Whether the text is a date with its year, or a time of day.
pub(crate) fn is_date(text: &str) -> bool {
    let lengths = || text.split(|c: char| !c.is_numeric()).map(str::len).filter(|&len| len > 0);
    let has_year = text.matches(['-', '/', '.']).count() >= 2 && lengths().any(|len| len == 4);
    let is_time =
        text.contains(':') && lengths().count() > 1 && lengths().skip(1).all(|len| len == 2);
    (has_year || is_time) && !text.contains([',', '{']) && !text.contains("..")
}

/// Whether the cell holds a whole game, or is meant to. One number alone may be a move of a larger set.
pub(crate) fn is_game(cell: &str) -> bool {
    let is_bracketed = bare(cell).starts_with(OPENERS) && cell.contains(char::is_numeric);
    is_bracketed || (game_of(cell).is_ok() && move_of(cell).is_none())
}

/// The game in one cell.
pub(crate) fn game_of(cell: &str) -> Result<Game> {
    let cell = bare(cell);
    let after_gap = cell.split_once("...").map_or("", |(_, after)| after);
    if cell.starts_with('[') && after_gap.split([',', ' ']).filter(|n| !n.is_empty()).count() > 1 {
        return Err(abbreviated());
    }
    if cell.split_once('=').is_some_and(|(_, value)| value.trim().parse::<u64>().is_ok()) {
        return Err(Error::syntax(format!(
            "Is {} a whole set, or one move of a set? Write each set on one line, as in {{2, 4, 7}}.",
            quoted(cell)
        )));
    }
    // `4.0e+00` only starts like an octal code.
    if cell.starts_with("4.") && cell.contains('e') {
        format!("{cell},").parse()
    } else {
        cell.parse()
    }
}

pub(crate) fn abbreviated() -> Error {
    Error::syntax(
        "The “...” may hide numbers that a program left out to save room. Save the table in full, or write the set in braces.",
    )
}

/// The game in these cells. One cell alone holds any game if `may_be_whole`, and otherwise moves.
pub(crate) fn game_in(mut cells: Vec<&str>, may_be_whole: bool) -> Result<Game> {
    while cells.pop_if(|cell| is_missing(cell)).is_some() {}
    let width = cells.len();
    cells.iter_mut().for_each(|cell| *cell = bare(cell).trim_end_matches([',', ';']));
    cells.retain(|cell| !cell.is_empty());
    // The common row needs no parser.
    let plain = |cell: &&str| cell.parse().ok().filter(|_| !cell.starts_with(['0', '+']));
    if let Some(moves) = cells.iter().map(plain).collect::<Option<_>>().filter(|_| width <= 64)
        && let Ok(set) = Set::new(moves)
    {
        return Ok(set.into());
    }
    cells.iter().try_for_each(|cell| check_is_decoded(cell))?;
    match cells[..] {
        [cell] if may_be_whole || cell.starts_with(OPENERS) => game_of(cell),
        _ => {
            cells.iter().try_for_each(|cell| check_is_one_move(cell))?;
            (cells.join(",") + ",").parse()
        }
    }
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

/// What may separate columns. Each can stand inside a cell of those before it.
pub(crate) const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', ' '];

/// Whether the cell is a spreadsheet's error, such as `#N/A`.
pub(crate) fn is_error(cell: &str) -> bool {
    cell.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_uppercase))
}

pub(crate) fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split(['\t', ';', '|', ',']).map(bare)
}

/// Words with at most one number, which is no cell by itself, as in `Week 3`. Any other line is a row,
/// and is reported if it holds no game.
pub(crate) fn is_title(line: &str) -> bool {
    let words = line.split([' ', '\t', ';', '|', ',']).filter(|word| !is_date(word));
    let numbers = words.flat_map(|word| word.split(|c: char| !c.is_numeric()));
    let is_value = |piece: &str| is_error(piece) || (is_numeric(piece) && !is_date(piece));
    let start = line.trim_start_matches(|c: char| c.is_whitespace() || "\",;|*".contains(c));
    start.starts_with(|c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
        && numbers.filter(|digits| !digits.is_empty()).count() <= 1
        && !pieces(line).flat_map(|piece| piece.split(": ")).any(is_value)
        && (!line.contains(['=', OPENERS[0]]) || line.starts_with("sep="))
        && game_of(start.trim_end_matches(DELIMITERS)).is_err()
}
