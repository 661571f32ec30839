//! A file of sets: its options, its rows, and those rows in pieces.

use std::hash::Hasher;
use std::io::Read;
use std::path::PathBuf;

use bricks_core::family::Members;
use bricks_core::list::{Options, Reader, Row};
use clap::Args;
use fnv::FnvHasher;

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
    /// That of the list up to the end of this piece.
    pub fingerprint: u64,
}

impl List {
    /// Names the sets read so far, so that shards of different lists are not merged.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint.finish()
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
            piece.members.candidates += 1;
            match row.set {
                Ok(set) => {
                    piece.members.batch.push(&set);
                    piece.carried.push(row.carried);
                }
                Err(error) => {
                    piece.bad_rows.push(format!("{}, line {}: {error}", self.name, row.line))
                }
            }
        }
        piece.members.skipped = piece.bad_rows.len() as u64;
        piece.fingerprint = self.fingerprint();
        Ok((piece.members.candidates > 0).then_some(piece))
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
