//! Lists in brackets: JSON, JSON Lines, and the nested lists that Python or Mathematica print.
//!
//! The outer list is cut into its items here, so that it streams and a bad item costs one row.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;

use bricks_syntax::text::quoted;
use bricks_syntax::{Error, Result};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::Record;
use crate::cells::{CLOSERS, OPENERS, is_game, is_numeric};
use crate::columns::may_be_moves;
use crate::headings::{names_games, names_no_moves};
use crate::lines::{LONGEST, Lines, too_long};
use crate::table::is_blank;

/// The most lines looked at for the bracket that opens a list, or for what follows it.
const LOOK_AHEAD: usize = 100;
/// The most fields that are kept as columns.
const MOST_NAMES: usize = 1_000;

#[derive(Default)]
pub(crate) struct Nested {
    /// The line being read, and how much of it has been.
    text: String,
    read: usize,
    line: u64,
    is_cut: bool,
    is_in_list: bool,
    /// The items of a list that was a field of an object.
    waiting: VecDeque<Record>,
    /// The fields of the objects, in the order first seen.
    names: Vec<String>,
    is_settled: bool,
    /// Whether this is a stored sweep of all-but games, whose rows have a `set` and no `game`.
    lists_moves_left_out: bool,
}

impl Nested {
    /// A reader of `lines`, if they start with an object or with a list that is more than one set.
    pub fn find(lines: &mut Lines<impl Read>) -> Option<Self> {
        let index = (0..LOOK_AHEAD)
            .find(|&index| lines.peek(index).is_none_or(|line| !is_blank(&line.text)))?;
        let first = &lines.peek(index)?.text;
        let start = first.find(OPENERS)?;
        let (before, inside) = (first[..start].trim(), first[start + 1..].trim_start());
        // As in `sets = [` and `array([`.
        let is_named = before.is_empty() || before.ends_with('=') || before.ends_with("array");
        let is_nested =
            inside.is_empty() || inside.starts_with(OPENERS) || inside.starts_with(['"', '\'']);
        if !is_named || !is_nested {
            return None;
        }
        let read = start + usize::from(before.ends_with("array"));
        lines.pass_over(index);
        let mut nested = Self::default();
        nested.next_line(lines)?;
        nested.read = read;
        Some(nested)
    }

    /// The header: the fields of the first objects, or a first row of words, which leaves `sample`.
    pub fn settle_names(&mut self, sample: &mut VecDeque<Record>) -> Vec<String> {
        self.is_settled = true;
        let is_words =
            |cells: &Vec<String>| cells.len() > 1 && !cells.iter().any(|cell| is_numeric(cell));
        if self.names.is_empty() && sample.len() > 1 && sample[0].cells.as_ref().is_ok_and(is_words)
        {
            return sample.pop_front().and_then(|header| header.cells.ok()).unwrap_or_default();
        }
        self.names.clone()
    }

    /// Completes the name of a row's game, where only the other rows tell its kind.
    pub fn name_game(&self, cells: &mut [String]) {
        if self.lists_moves_left_out {
            let sets = cells.iter_mut().zip(&self.names).filter(|(_, name)| *name == "set");
            sets.filter(|(cell, _)| cell.starts_with('[')).for_each(|(cell, _)| {
                *cell = format!("all but {{{}}}", cell.trim_matches(['[', ']']))
            });
        }
    }

    pub fn next(&mut self, lines: &mut Lines<impl Read>) -> Option<Record> {
        while self.waiting.is_empty() {
            let Some(first) = self.text[self.read..].chars().next() else {
                if self.next_line(lines).is_none() {
                    let cells =
                        Err(Error::syntax("The list is unclosed, so its end may be missing."));
                    return std::mem::take(&mut self.is_in_list)
                        .then_some(Record { line: self.line, cells });
                }
                continue;
            };
            let rest = &self.text[self.read..];
            if first == '#' || rest.starts_with("//") || rest.starts_with("```") {
                lines.passed_over.add(self.line, rest);
                self.read = self.text.len();
            } else if first.is_whitespace() || ",;\u{1a}".contains(first) {
                self.read += first.len_utf8();
            } else if CLOSERS.contains(&first) {
                (self.is_in_list, self.read) = (false, self.read + 1);
            } else if !self.is_in_list && self.opens_list(lines) {
                (self.is_in_list, self.read) = (true, self.read + 1);
            } else {
                let line = self.line;
                match self.item(lines) {
                    Ok(item) => self.add(line, &item, true),
                    Err(error) => return Some(Record { line, cells: Err(error) }),
                }
            }
        }
        self.waiting.pop_front()
    }

    fn next_line(&mut self, lines: &mut Lines<impl Read>) -> Option<()> {
        let line = lines.next()?;
        (self.text, self.read, self.line, self.is_cut) = (line.text, 0, line.number, line.is_cut);
        Some(())
    }

    /// Whether a list of rows starts here, and not one row.
    fn opens_list(&self, lines: &mut Lines<impl Read>) -> bool {
        let Some(rest) = self.text[self.read..].strip_prefix(OPENERS) else { return false };
        let mut inside = rest.trim_start().chars().take(64).collect::<String>();
        for index in 0..LOOK_AHEAD {
            match lines.peek(index).filter(|_| is_blank(&inside)) {
                Some(line) => inside = line.text.trim_start().chars().take(64).collect(),
                None => break,
            }
        }
        // `["2,4,7", "1,3"]` is two sets, and `["2", "4"]` is one.
        let quotes_set = |text: &str| text.split(['"', '\'']).nth(1).is_some_and(is_game);
        let is_array = self.text[self.read..].starts_with('[');
        inside.starts_with(OPENERS)
            || (is_array && inside.starts_with(['"', '\'']) && quotes_set(&inside))
    }

    /// The text of the item that starts here, up to its closing bracket or the next comma.
    fn item(&mut self, lines: &mut Lines<impl Read>) -> Result<String> {
        let (mut item, mut depth) = (String::new(), 0usize);
        let (mut quote, mut is_escaped) = (None, false);
        loop {
            let rest = &self.text[self.read..];
            let end = rest.char_indices().find_map(|(place, c)| {
                match (quote, c) {
                    _ if std::mem::take(&mut is_escaped) => {}
                    (Some(_), '\\') => is_escaped = true,
                    (Some(open), _) => quote = (c != open).then_some(open),
                    (None, '"' | '\'') => quote = Some(c),
                    (None, _) if OPENERS.contains(&c) => depth += 1,
                    (None, _) if depth == 0 && (c == ',' || CLOSERS.contains(&c)) => {
                        return Some(place);
                    }
                    (None, _) if CLOSERS.contains(&c) => {
                        depth -= 1;
                        return (depth == 0).then_some(place + 1);
                    }
                    _ => {}
                }
                None
            });
            let taken = &rest[..end.unwrap_or(rest.len())];
            if item.len() <= LONGEST {
                item += taken;
            }
            self.read += taken.len();
            if end.is_some() || (depth == 0 && !self.is_cut) {
                return if item.len() > LONGEST { Err(too_long()) } else { Ok(item) };
            }
            if !self.is_cut {
                quote = None;
                item.push('\n');
            }
            // In JSON Lines, a row that was cut short ends where the next one starts.
            let was_cut = self.is_cut;
            if self.next_line(lines).is_none() || (!was_cut && self.text.starts_with("{\"")) {
                return Err(Error::syntax("A bracket or a quote in this row is unclosed."));
            }
        }
    }

    /// Queues the row that an item is or, if `may_hold_list`, the rows that it holds.
    fn add(&mut self, line: u64, item: &str, may_hold_list: bool) {
        let is_object =
            item.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '\'']));
        let cells = if is_object {
            match serde_json::from_str::<Fields>(item) {
                Ok(Fields(fields)) => match inner_list(&fields).filter(|_| may_hold_list) {
                    Some(items) => {
                        return items.iter().for_each(|item| self.add(line, item.get(), false));
                    }
                    None => self.cells_of(&fields),
                },
                Err(error) => {
                    let error = error.to_string();
                    let cause = error.split(" at line ").next().unwrap_or_default();
                    Err(Error::syntax(format!("The row is not valid JSON: {cause}.")))
                }
            }
        } else if !self.names.is_empty()
            || !(item.contains(OPENERS) || item.starts_with(['"', '\'']))
        {
            Err(Error::syntax(format!("{} is not a row like the others.", quoted(item.trim()))))
        } else {
            // A single move keeps its brackets, which show that it is a whole set.
            let is_row = |values: &Vec<&RawValue>| {
                values.len() > 1 || values.iter().any(|value| value.get().starts_with(['"', '[']))
            };
            let values = serde_json::from_str::<Vec<&RawValue>>(item).ok().filter(is_row);
            Ok(values.map_or_else(
                || vec![item.to_owned()],
                |values| values.into_iter().map(cell).collect(),
            ))
        };
        self.waiting.push_back(Record { line, cells });
    }

    fn cells_of(&mut self, fields: &[(String, &RawValue)]) -> Result<Vec<String>> {
        let mut cells = vec![String::new(); self.names.len()];
        let has = |wanted: &str| fields.iter().any(|(name, _)| name == wanted);
        let is_whole = fields.iter().any(|(name, _)| names_games(name).is_some());
        // Bricks' own rows have a `status`. Their `game`, if there is one, says more than their `set`.
        let has_own_game = has("status") && has("game");
        self.lists_moves_left_out |= !has("game")
            && fields
                .iter()
                .any(|(name, value)| name == "status" && value.get() == "\"arithmetic\"");
        for (name, value) in fields {
            let name = match name.as_str() {
                "set" if has_own_game => continue,
                "game" if has_own_game => "set",
                name => name,
            };
            if let Some(place) = self.names.iter().position(|known| known == name) {
                cells[place] = cell(value);
            } else if is_game(name) && name.contains(char::is_numeric) {
                let message = format!("{} names a field. Give the set as a value.", quoted(name));
                return Err(Error::syntax(message));
            } else if !self.is_settled && self.names.len() < MOST_NAMES {
                self.names.push(name.to_owned());
                cells.push(cell(value));
            } else if !is_whole && !names_no_moves(name) && may_be_moves(&cell(value)) {
                let message =
                    format!("Is {} a move? The first rows have no such field.", quoted(name));
                return Err(Error::syntax(message));
            }
        }
        Ok(cells)
    }
}

/// The rows in an object such as `{"sets": [[2,4,7], [1,3]]}`.
fn inner_list<'a>(fields: &[(String, &'a RawValue)]) -> Option<Vec<&'a RawValue>> {
    let is_list = |name: &str| fields.len() == 1 || ["sets", "rows", "games"].contains(&name);
    let (_, value) = fields.iter().find(|(name, _)| is_list(name))?;
    let items: Vec<&RawValue> = serde_json::from_str(value.get()).ok()?;
    let first = items.first()?.get();
    let is_row = first.starts_with(OPENERS) || first.starts_with('"') && is_game(first);
    // A second list would be lost.
    let lists = fields.iter().filter(|(_, value)| value.get().starts_with('[')).count();
    (is_row && lists == 1).then_some(items)
}

/// A value as the text of a cell. Numbers keep their digits, and so are read exactly.
fn cell(value: &RawValue) -> String {
    let text = value.get();
    match serde_json::from_str::<Vec<&RawValue>>(text) {
        Ok(items) => {
            let moves = items.iter().map(|item| item.get().trim_matches('"'));
            format!("[{}]", moves.collect::<Vec<_>>().join(", "))
        }
        Err(_) => serde_json::from_str(text).unwrap_or_else(|_| text.to_owned()),
    }
}

/// The fields of an object, in the order written.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> std::result::Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
