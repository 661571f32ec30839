//! A file of sets, read in pieces.

use std::hash::Hasher;

use bricks_core::family::Members;
use bricks_core::notation::ListReader;
use fnv::FnvHasher;

use crate::failure::Failure;
use crate::input::TextFile;

/// Rows in a piece. Shard files depend on it: changing it means a new format version.
const ROWS: usize = 64;

pub struct List {
    file: TextFile,
    reader: ListReader,
    lines: u64,
    has_rows: bool,
    fingerprint: FnvHasher,
}

/// Some sets of a list, and a message for each bad row among them.
#[derive(Default)]
pub struct Piece {
    pub members: Members,
    pub bad_rows: Vec<String>,
}

impl List {
    pub fn new(file: TextFile) -> Self {
        Self {
            file,
            reader: ListReader::default(),
            lines: 0,
            has_rows: false,
            fingerprint: FnvHasher::default(),
        }
    }

    /// Names the sets read so far, so that shards of different lists are not merged.
    pub fn identity(&self) -> String {
        format!("list {:016x}", self.fingerprint.finish())
    }

    fn piece(&mut self) -> Result<Piece, Failure> {
        let mut piece = Piece::default();
        while piece.members.batch.len() + piece.bad_rows.len() < ROWS {
            let Some(line) = self.file.line()? else { break };
            self.lines += 1;
            match self.reader.line(&line) {
                Some(Ok(set)) => {
                    set.moves()
                        .iter()
                        .chain(&[0])
                        .for_each(|take| self.fingerprint.write(&take.to_le_bytes()));
                    piece.members.batch.push(&set);
                    piece.members.candidates += 1;
                }
                Some(Err(error)) => {
                    self.fingerprint.write(&[0; 4]);
                    piece
                        .bad_rows
                        .push(format!("{}, line {}: {error}", self.file.name, self.lines));
                }
                None => {}
            }
        }
        Ok(piece)
    }
}

impl Iterator for List {
    type Item = Result<Piece, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_empty = |piece: &Piece| piece.members.batch.is_empty() && piece.bad_rows.is_empty();
        let piece = Some(self.piece()).filter(|piece| !piece.as_ref().is_ok_and(is_empty));
        if !std::mem::replace(&mut self.has_rows, true) && piece.is_none() {
            return Some(Err(Failure::Input(format!("There are no sets in {}.", self.file.name))));
        }
        piece
    }
}
