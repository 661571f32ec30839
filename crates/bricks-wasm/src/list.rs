//! Lists of games that are pasted into the page or dropped on it.

use std::io::Cursor;
use std::task::Poll;

use bricks_list::{Options, Reader};
use bricks_sweep::report::csv;
use bricks_syntax::{Error, ErrorKind};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Task;
use crate::convert::{refuse, to_js};

/// The games of a list with their line numbers, its bad rows, and how its columns were read.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct List {
    sets: Vec<String>,
    lines: Vec<u64>,
    /// The line and the cause.
    bad: Vec<(u64, String)>,
    /// Each column's name, and whether it is read as moves.
    columns: Vec<(String, bool)>,
    reading: String,
    /// Counts and shows the titles and comments.
    passed_over: Option<String>,
    /// Why there are no rows until the columns are chosen.
    doubt: Option<String>,
    carried_names: Vec<String>,
    /// The carried cells of each set, if any column is carried.
    carried: Vec<Vec<String>>,
}

fn unreadable(name: &str, error: std::io::Error) -> JsValue {
    refuse(Error::new(ErrorKind::Invalid, format!("Cannot read {name}: {error}")))
}

/// Refuses a file that is no text, such as a workbook, by its start.
#[wasm_bindgen(js_name = checkIsText)]
pub fn check_is_text(name: &str, start: &str) -> Result<bool, JsValue> {
    let reader = Reader::new(Cursor::new(start.to_owned()), &Options::default());
    reader.map(|_| true).map_err(|error| unreadable(&format!("“{name}”"), error))
}

/// Reads a list of games from the given columns or, with none, from those that its header suggests.
#[wasm_bindgen(js_name = readList)]
pub fn read_list(text: String, columns: Vec<String>, carry: bool) -> Result<Task, JsValue> {
    const ROWS_AT_A_GO: usize = 256;
    let mut options = Options::default();
    (options.columns, options.carry) = (columns, carry);
    let mut reader =
        Reader::new(Cursor::new(text), &options).map_err(|error| unreadable("the list", error))?;
    let mut list = List {
        columns: reader
            .columns()
            .iter()
            .map(|column| (column.name.clone(), column.is_read))
            .collect(),
        reading: reader.reading(),
        doubt: reader.doubt().map(str::to_owned),
        carried_names: csv::carried_names(reader.carried_names()),
        ..List::default()
    };
    let is_carrying = !list.carried_names.is_empty();
    Task::start(move |_, _| {
        for _ in 0..ROWS_AT_A_GO {
            let Some(row) = reader.next().filter(|_| list.doubt.is_none()) else {
                list.passed_over = reader.passed_over().sentence();
                return Poll::Ready(to_js(&list));
            };
            let row = row.map_err(|error| unreadable("the list", error))?;
            match row.game {
                Ok(game) => {
                    list.sets.push(game.to_string());
                    list.lines.push(row.line);
                    list.carried.extend(is_carrying.then_some(row.carried));
                }
                Err(error) => list.bad.push((row.line, error.to_string())),
            }
        }
        Poll::Pending
    })
}
