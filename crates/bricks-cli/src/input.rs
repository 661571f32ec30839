//! Arguments and files that several commands share.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use bricks_kernel::subtraction::Budget;
use bricks_syntax::{Heap, limits};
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
    let heap: Heap = text.parse().map_err(|error: bricks_syntax::Error| error.to_string())?;
    let heaps = heap.small().filter(|&heaps| heaps <= limits::SEARCHED_HEAPS);
    heaps.ok_or_else(|| format!("The limit is 2^{}.", limits::SEARCHED_HEAPS.ilog2()))
}

/// A text file, or standard input for `-`. It is UTF-8, unless a byte-order mark announces UTF-16.
pub struct TextFile {
    pub name: String,
    pub reader: BufReader<Box<dyn Read + Send>>,
}

impl TextFile {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let (name, bytes): (_, Box<dyn Read + Send>) = if path == Path::new("-") {
            ("standard input".to_owned(), Box::new(io::stdin()))
        } else {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
            (name, Box::new(file))
        };
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
        Ok(Self { name, reader: BufReader::new(Box::new(text)) })
    }
}

pub fn unreadable(name: &str, error: &dyn std::fmt::Display) -> Failure {
    Failure::Input(format!("Cannot read {name}: {error}"))
}
