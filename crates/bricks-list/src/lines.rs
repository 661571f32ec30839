//! Text as numbered lines, with room to look ahead.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use bricks_syntax::text::quoted;
use bricks_syntax::{Error, grouped, limits};

pub(crate) const LONGEST: usize = limits::LIST_ROW_BYTES;

pub(crate) struct Line {
    pub number: u64,
    pub text: String,
    /// Whether this is a piece of an overlong line, and another piece follows.
    pub is_cut: bool,
}

/// Lines ended by LF, CRLF or CR. A failure to read ends them, and [`check`](Self::check) tells it.
pub(crate) struct Lines<R> {
    bytes: BufReader<R>,
    pub passed_over: PassedOver,
    ahead: VecDeque<Line>,
    number: u64,
    taken: usize,
    follows_return: bool,
    is_over: bool,
    failure: Option<io::Error>,
}

/// The titles, comments and repeated headers of a list. Lines with no letter or digit do not count.
#[derive(Clone, Debug, Default)]
pub struct PassedOver {
    /// How many lines there are.
    pub count: u64,
    /// The numbers of the first lines, and the start of each in quotation marks.
    pub first: Vec<(u64, String)>,
}

impl PassedOver {
    const SHOWN: usize = 10;

    pub(crate) fn add(&mut self, number: u64, text: &str) {
        if text.contains(char::is_alphanumeric) {
            self.count += 1;
            if self.first.len() < Self::SHOWN {
                self.first.push((number, quoted(text.trim())));
            }
        }
    }

    /// Counts and shows the lines, if there are any.
    pub fn sentence(&self) -> Option<String> {
        let shown = self.first.iter().map(|(number, text)| format!("line {number} {text}"));
        let shown = shown.collect::<Vec<_>>().join(", ");
        let more = if self.count > Self::SHOWN as u64 { ", and others" } else { "" };
        match self.count {
            0 => None,
            1 => Some(format!("Passed over 1 line, as a title or a comment: {shown}.")),
            count => Some(format!(
                "Passed over {} lines, as titles or comments: {shown}{more}.",
                grouped(count)
            )),
        }
    }
}

pub(crate) fn too_long() -> Error {
    Error::limit(format!("The row is too long: the limit is {} MiB.", LONGEST >> 20))
}

impl<R: Read> Lines<R> {
    pub fn new(bytes: R) -> Self {
        Self {
            bytes: BufReader::new(bytes),
            passed_over: PassedOver::default(),
            ahead: VecDeque::new(),
            number: 1,
            taken: 0,
            follows_return: false,
            is_over: false,
            failure: None,
        }
    }

    /// The line `index` places after the next, unless too much text lies before it.
    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index {
            if self.ahead.iter().map(|line| line.text.len()).sum::<usize>() > 2 * LONGEST {
                return None;
            }
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(index)
    }

    pub fn next(&mut self) -> Option<Line> {
        let line = self.ahead.pop_front().or_else(|| self.read())?;
        self.taken = self.taken.saturating_add(line.text.len());
        Some(line)
    }

    pub fn skip(&mut self, count: usize) {
        (0..count).for_each(|_| drop(self.next()));
    }

    /// Takes lines that hold no game, and counts them.
    pub fn pass_over(&mut self, count: usize) {
        for _ in 0..count {
            let Some(Line { number, text, .. }) = self.next() else { return };
            self.passed_over.add(number, &text);
        }
    }

    /// How many bytes of text have been taken.
    pub fn taken(&self) -> usize {
        self.taken
    }

    pub fn check(&mut self) -> io::Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Workbooks and archives have a zero byte near their start.
    pub fn check_is_text(&mut self) -> io::Result<()> {
        if self.peek(0).is_some_and(|line| line.text.chars().take(16).any(|c| c == '\0')) {
            let message = "it is not text. Save it as CSV in UTF-8 first.";
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        self.check()
    }

    fn read(&mut self) -> Option<Line> {
        let mut line = Vec::new();
        let is_cut = loop {
            if self.is_over {
                return None;
            }
            let buffer = match self.bytes.fill_buf() {
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => {
                    (self.failure, self.is_over) = (Some(error), true);
                    return None;
                }
            };
            let Some(&first) = buffer.first() else {
                self.is_over = true;
                if line.is_empty() {
                    return None;
                }
                break false;
            };
            if std::mem::take(&mut self.follows_return) && first == b'\n' {
                self.bytes.consume(1);
                continue;
            }
            // An overlong line is cut between characters.
            let is_full = line.len() >= LONGEST;
            let is_inner = |byte: u8| byte & 0xc0 == 0x80 && line.len() < 2 * LONGEST;
            let end = buffer
                .iter()
                .position(|&byte| byte == b'\n' || byte == b'\r' || (is_full && !is_inner(byte)));
            let (length, stop) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
            line.extend_from_slice(&buffer[..length]);
            let is_ended = matches!(stop, Some(b'\n' | b'\r'));
            self.follows_return = stop == Some(b'\r');
            self.bytes.consume(length + usize::from(is_ended));
            if stop.is_some() {
                break !is_ended;
            }
        };
        let number = self.number;
        self.number += u64::from(!is_cut);
        let text = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned();
        Some(Line { number, text, is_cut })
    }
}
