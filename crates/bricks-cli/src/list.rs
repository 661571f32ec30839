//! A file of games: its options, its rows, and those rows in pieces.

use std::hash::Hasher;
use std::io::{BufReader, Read};
use std::path::PathBuf;

use bricks_list::{Options, Reader, Row};
use bricks_sweep::job::{Block, Goal};
use bricks_sweep::report::csv;
use clap::Args;
use fnv::FnvHasher;

use crate::failure::{Failure, warn};
use crate::input::{TextFile, unreadable};

/// Rows in a piece. Shard files depend on it: changing it means a new format version.
const ROWS: usize = 64;

#[derive(Args)]
pub struct ListArgs {
    /// Read the games from a file of text, CSV or JSON; - is standard input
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
    pub fn open(&self, goal: &Goal) -> Result<Option<List>, Failure> {
        let Some(path) = &self.sets else { return Ok(None) };
        let TextFile { name, reader: text } = TextFile::open(path)?;
        let mut options = Options::default();
        (options.columns, options.carry) = (self.columns.clone(), self.carry);
        let mut reader = Reader::new(text, &options).map_err(|error| unreadable(&name, &error))?;
        let Some(first) = reader.next().transpose().map_err(|error| unreadable(&name, &error))?
        else {
            let passed_over = reader.passed_over().sentence().unwrap_or_default();
            let message = format!("There are no sets in {name}. {passed_over}");
            return Err(Failure::Input(message.trim_end().to_owned()));
        };
        if let Some(doubt) = reader.doubt() {
            return Err(Failure::Input(format!("{name}: {doubt} {}", advice(&reader))));
        }
        warn(&format!("{name}: {}", reader.reading()));
        let (goal, fingerprint) = (goal.clone(), FnvHasher::default());
        Ok(Some(List { name, reader, first: Some(first), goal, fingerprint }))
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
    reader: Reader<BufReader<Box<dyn Read + Send>>>,
    first: Option<Row>,
    goal: Goal,
    fingerprint: FnvHasher,
}

/// Some games of a list, and a message for each bad row among them.
pub struct Piece {
    pub block: Block,
    pub bad_rows: Vec<String>,
    /// That of the list up to the end of this piece.
    pub fingerprint: u64,
}

impl List {
    /// Names the games read so far, so that shards of different lists are not merged.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint.finish()
    }

    pub fn carried_names(&self) -> Vec<String> {
        csv::carried_names(self.reader.carried_names())
    }

    /// Counts and shows the titles and comments read so far.
    pub fn tell_passed_over(&self) {
        if let Some(sentence) = self.reader.passed_over().sentence() {
            warn(&format!("{}: {sentence}", self.name));
        }
    }

    /// The remaining rows, in the pieces that shards are made of.
    pub fn pieces(&mut self) -> impl Iterator<Item = Result<Piece, Failure>> + Send {
        std::iter::from_fn(|| self.piece().transpose())
    }

    fn piece(&mut self) -> Result<Option<Piece>, Failure> {
        let (mut games, mut carried, mut bad_rows) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..ROWS {
            let Some(row) = self.next().transpose()? else { break };
            match row.game.and_then(|game| self.goal.check_takes(&game).map(|()| game)) {
                Ok(game) => {
                    games.push(game);
                    carried.push(row.carried);
                }
                Err(error) => bad_rows.push(format!("{}, line {}: {error}", self.name, row.line)),
            }
        }
        if games.is_empty() && bad_rows.is_empty() {
            return Ok(None);
        }
        let block = Block::Games { games, carried, bad_rows: bad_rows.len() as u64 };
        Ok(Some(Piece { block, bad_rows, fingerprint: self.fingerprint() }))
    }
}

impl Iterator for List {
    type Item = Result<Row, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let row = match self.first.take().map(Ok).or_else(|| self.reader.next())? {
            Ok(row) => row,
            Err(error) => return Some(Err(unreadable(&self.name, &error))),
        };
        let mut moves = &[][..];
        if let Ok(game) = &row.game {
            match game.as_set() {
                Some(set) => moves = set.moves(),
                None => self.fingerprint.write(game.to_string().as_bytes()),
            }
        }
        moves.iter().chain(&[0]).for_each(|take| self.fingerprint.write(&take.to_le_bytes()));
        Some(Ok(row))
    }
}
