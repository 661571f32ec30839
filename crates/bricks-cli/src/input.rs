//! Arguments and files that several commands share.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use bricks_core::subtraction::Budget;
use bricks_core::{Heap, limits};
use clap::Args;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::Failure;

#[derive(Args)]
pub struct BudgetOption {
    /// Give up on a game after this many heaps, such as 5000000 or 2^34
    #[arg(long, value_name = "N", value_parser = heaps)]
    pub max_heaps: Option<u64>,
}

impl BudgetOption {
    pub fn for_each_set(&self) -> Budget {
        self.max_heaps.map_or_else(Budget::default, Budget::Heaps)
    }
}

#[derive(Args)]
pub struct ThreadsOption {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    threads: Option<u16>,
}

impl ThreadsOption {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
            usize::from,
        )
    }
}

/// A number of heaps, in the notation.
pub fn heaps(text: &str) -> Result<u64, String> {
    let heap: Heap = text.parse().map_err(|error: bricks_core::Error| error.to_string())?;
    let heaps = heap.small().filter(|&heaps| heaps <= limits::SEARCHED_HEAPS);
    heaps.ok_or_else(|| format!("The limit is 2^{}.", limits::SEARCHED_HEAPS.ilog2()))
}

/// A text file, or standard input for `-`. A byte-order mark may announce UTF-16.
pub struct TextFile {
    pub name: String,
    pub reader: BufReader<Box<dyn Read + Send>>,
}

impl TextFile {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "standard input".to_owned() } else { path.display().to_string() };
        let bytes: Box<dyn Read + Send> = if is_stdin {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).map_err(|error| unreadable(&name, &error))?)
        };
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(bytes);
        Ok(Self { name, reader: BufReader::new(Box::new(text)) })
    }

    /// The next line, ended by LF, CRLF or CR. Of an overlong line, only enough is kept to refuse it.
    pub fn line(&mut self) -> Result<Option<String>, Failure> {
        let mut line = Vec::new();
        let mut is_ended = false;
        loop {
            let buffer = self.reader.fill_buf().map_err(|error| unreadable(&self.name, &error))?;
            if buffer.is_empty() || is_ended {
                let is_over = buffer.is_empty() && line.is_empty() && !is_ended;
                let skipped = usize::from(buffer.first() == Some(&b'\n'));
                self.reader.consume(skipped);
                return Ok((!is_over).then(|| decode(line)));
            }
            let end = buffer.iter().position(|byte| b"\r\n".contains(byte));
            let text = &buffer[..end.unwrap_or(buffer.len())];
            line.extend(text.iter().take((2 * limits::NOTATION_BYTES).saturating_sub(line.len())));
            // A line feed stays in the buffer for the last round, which also takes the one of a CRLF.
            let taken = text.len() + usize::from(end.is_some_and(|end| buffer[end] == b'\r'));
            is_ended = end.is_some();
            self.reader.consume(taken);
        }
    }
}

/// What is not UTF-8 is read as Latin-1, in which older spreadsheets save their non-breaking spaces.
fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| error.as_bytes().iter().map(|&byte| char::from(byte)).collect())
}

pub fn unreadable(name: &str, error: &dyn std::fmt::Display) -> Failure {
    Failure::Input(format!("Cannot read {name}: {error}"))
}
