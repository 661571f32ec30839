//! A file of sets: its options, its rows, and those rows in pieces.

use std::hash::Hasher;
use std::io::Read;
use std::path::PathBuf;

use bricks_core::family::Members;
use bricks_core::list::{Options, Reader, Row, csv_cell};
use clap::Args;
use fnv::FnvHasher;
use serde_json::json;

use crate::failure::{Failure, warn};
use crate::input::{open, unreadable};

/// Rows in a piece. Shard files depend on it: changing it means a new format version.
const ROWS: usize = 64;

#[derive(Args)]
pub struct ListArgs {
    /// Read the sets from a file of text, CSV or JSON; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "family")]
    pub sets: Option<PathBuf>,
    /// The columns of the file that hold moves, by name or by number from 1
    #[arg(
        long,
        value_name = "A,B,C",
        value_delimiter = ',',
        requires = "sets",
        conflicts_with = "family"
    )]
    columns: Vec<String>,
    /// Copy the file's other columns, such as a name or an id, to the output
    #[arg(long, requires = "sets", conflicts_with = "family")]
    carry: bool,
}

impl ListArgs {
    /// Opens the list, if one was given, and says which columns are read. In doubt it asks instead.
    pub fn open(&self) -> Result<Option<List>, Failure> {
        let Some(path) = &self.sets else { return Ok(None) };
        let (name, bytes) = open(path)?;
        let mut options = Options::default();
        (options.columns, options.carry) = (self.columns.clone(), self.carry);
        let mut reader = Reader::new(bytes, &options).map_err(|error| unreadable(&name, &error))?;
        let Some(first) = reader.next().transpose().map_err(|error| unreadable(&name, &error))?
        else {
            return Err(Failure::Input(format!("There are no sets in {name}.")));
        };
        if let Some(doubt) = reader.doubt() {
            return Err(Failure::Input(format!("{name}: {doubt} {}", advice(&reader))));
        }
        warn(&format!("{name}: {}", reader.reading()));
        Ok(Some(List { name, reader, first: Some(first), fingerprint: FnvHasher::default() }))
    }
}

/// How to settle a doubt about the columns.
fn advice(reader: &Reader<impl Read>) -> String {
    const SHOWN: usize = 24;
    let columns = reader.columns();
    let numbered =
        columns.iter().take(SHOWN).filter(|column| !column.name.is_empty()).map(|column| {
            let name: String =
                column.name.chars().filter(|c| !c.is_control()).take(SHOWN).collect();
            format!("\n  {}  {name}", column.number)
        });
    let likely: Vec<String> = columns
        .iter()
        .filter(|column| column.is_read)
        .map(|column| column.number.to_string())
        .collect();
    format!(
        "Nothing was solved. Give the columns that hold moves by name or by number, as in --columns {}{}",
        if likely.is_empty() { "1".to_owned() } else { likely.join(",") },
        numbered.collect::<String>()
    )
}

/// The rows of a list, of which there is at least one.
pub struct List {
    name: String,
    reader: Reader<Box<dyn Read + Send>>,
    first: Option<Row>,
    fingerprint: FnvHasher,
}

/// Some sets of a list, and a message for each bad row among them.
#[derive(Default)]
pub struct Piece {
    pub members: Members,
    /// For each member, a cell for each of [`List::carried_names`].
    pub carried: Vec<Vec<String>>,
    pub bad_rows: Vec<String>,
}

impl List {
    /// Names the sets read so far, so that shards of different lists are not merged.
    pub fn identity(&self) -> String {
        format!("list {:016x}", self.fingerprint.finish())
    }

    pub fn carried_names(&self) -> Vec<String> {
        self.reader.carried_names()
    }

    /// The remaining rows, in the pieces that shards are made of.
    pub fn pieces(&mut self) -> impl Iterator<Item = Result<Piece, Failure>> + Send {
        std::iter::from_fn(|| self.piece().transpose())
    }

    fn piece(&mut self) -> Result<Option<Piece>, Failure> {
        let mut piece = Piece::default();
        for _ in 0..ROWS {
            let Some(row) = self.next().transpose()? else { break };
            match row.set {
                Ok(set) => {
                    piece.members.batch.push(&set);
                    piece.members.candidates += 1;
                    piece.carried.push(row.carried);
                }
                Err(error) => {
                    piece.bad_rows.push(format!("{}, line {}: {error}", self.name, row.line))
                }
            }
        }
        Ok((!piece.members.batch.is_empty() || !piece.bad_rows.is_empty()).then_some(piece))
    }
}

impl Iterator for List {
    type Item = Result<Row, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let row = match self.first.take().map(Ok).or_else(|| self.reader.next())? {
            Ok(row) => row,
            Err(error) => return Some(Err(unreadable(&self.name, &error))),
        };
        let moves = row.set.as_ref().map_or(&[][..], |set| set.moves());
        moves.iter().chain(&[0]).for_each(|take| self.fingerprint.write(&take.to_le_bytes()));
        Some(Ok(row))
    }
}

/// Adds to each line of a sweep its carried cells: more columns of CSV, or a `carried` field of JSON.
pub fn with_carried(rows: String, names: &[String], cells: &[Vec<String>], json: bool) -> String {
    if names.is_empty() {
        return rows;
    }
    let line = |(row, cells): (&str, &Vec<String>)| {
        if json {
            let field = |(name, cell)| format!("{}:{}", json!(name), json!(cell));
            let fields: Vec<String> = names.iter().zip(cells).map(field).collect();
            format!("{},\"carried\":{{{}}}}}\n", &row[..row.len() - 1], fields.join(","))
        } else {
            let cells: Vec<String> = cells.iter().map(|cell| csv_cell(cell)).collect();
            format!("{row},{}\n", cells.join(","))
        }
    };
    rows.lines().zip(cells).map(line).collect()
}
