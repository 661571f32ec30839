//! A family in pieces that threads and machines can work on apart.

use std::fmt;
use std::str::FromStr;

use bricks_kernel::subtraction::Batch;
use bricks_syntax::expression::scope::Scope;
use bricks_syntax::text::quoted;
use bricks_syntax::{Error, Result};
use serde::{Deserialize, Serialize};

use super::template::Odometer;
use super::{Admission, Family, Shape};

/// One of several parts of a sweep, written `I/N` with `I` counted from 1.
///
/// The parts take chunks in turn, so they hold like shares of easy and hard sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    /// The whole sweep.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Part `index` of `count`.
    pub fn new(index: u32, count: u32) -> Result<Self> {
        if !(1..=count).contains(&index) {
            return Err(Error::invalid(format!(
                "There is no shard {index}/{count}: in I/N, I counts from 1 to N."
            )));
        }
        Ok(Self { index, count })
    }

    /// Which part this is, from 1.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many parts there are.
    pub fn count(self) -> u32 {
        self.count
    }

    /// Whether the chunk at `position` in the whole sweep falls to this part.
    pub fn takes(self, position: u64) -> bool {
        // The order shifts each round. Otherwise a part of a census would always have, or always
        // lack, one particular move.
        let (round, seat) = (position / u64::from(self.count), position % u64::from(self.count));
        let shift = round.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        (seat + shift) % u64::from(self.count) + 1 == u64::from(self.index)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text
            .split_once('/')
            .and_then(|(index, count)| index.trim().parse().ok().zip(count.trim().parse().ok()));
        let (index, count) = numbers.ok_or_else(|| {
            Error::syntax(format!("{} is not a shard. Write I/N, as in 3/8.", quoted(text)))
        })?;
        Self::new(index, count)
    }
}

impl TryFrom<String> for Shard {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

/// A few thousand consecutive candidates at most, not yet worked out.
#[derive(Clone, Debug)]
pub struct Chunk {
    position: u64,
    len: u64,
    odometer: Odometer,
}

impl Chunk {
    /// Its place among all the chunks of the family, from 0.
    pub fn position(&self) -> u64 {
        self.position
    }
}

/// The chunks of a shard, in the family's order.
pub struct Chunks {
    family: Family,
    shard: Shard,
    next: Chunk,
    /// What ended the last chunk early. It follows that chunk, which may hold an earlier error.
    fault: Option<Error>,
}

/// The sets of a chunk.
#[derive(Clone, Debug, Default)]
pub struct Members {
    /// The sets.
    pub batch: Batch,
    /// For each set in turn, the values of the family's [`variables`](Family::variables).
    pub values: Vec<i64>,
    /// How many candidates had no moves, or a move that is below 1 or not whole.
    pub skipped: u64,
    /// How many candidates were looked at.
    pub candidates: u64,
}

impl Family {
    /// How many candidates a chunk holds. Shard files and checkpoints depend on it: changing it means
    /// a new format of both.
    pub fn chunk_len(&self) -> u64 {
        let most = if matches!(&self.shape, Shape::Template(template) if template.is_bulky()) {
            64
        } else {
            4096
        };
        (self.candidates.unwrap_or(u64::MAX) / 256).clamp(1, most).next_power_of_two()
    }

    /// Cuts the family into chunks, and yields those of `shard`.
    pub fn chunks(&self, shard: Shard) -> Chunks {
        let len = self.chunk_len();
        Chunks {
            family: self.clone(),
            shard,
            next: Chunk { position: 0, len, odometer: Odometer::default() },
            fault: None,
        }
    }

    /// Replaces `members` with the sets of one of this family's chunks, before the part of the `where` that
    /// only a job can decide. After an error, `members` has those that came before it.
    pub fn members(&self, chunk: &Chunk, members: &mut Members) -> Result<()> {
        let Members { batch, values, skipped, candidates } = members;
        batch.clear();
        values.clear();
        (*skipped, *candidates) = (0, 0);
        match &self.shape {
            Shape::Census(census) => {
                let first = chunk.position * chunk.len;
                *candidates = chunk.len.min(census.len() - first);
                let mut scope = Scope::default();
                census
                    .masks_from(first)
                    .take(*candidates as usize)
                    .try_for_each(|mask| self.admit_mask(mask, &mut scope, batch).map(drop))
            }
            Shape::Template(template) => {
                let mut moves = Vec::new();
                chunk.odometer.clone().walk(template, chunk.len, |scope, slot, run| {
                    for value in run {
                        scope[slot] = value;
                        *candidates += 1;
                        match self.admit(template, scope, &mut moves, batch)? {
                            Admission::Member => {
                                values.extend(template.written.iter().map(|&slot| scope[slot]))
                            }
                            Admission::Skipped => *skipped += 1,
                            Admission::Filtered => {}
                        }
                    }
                    Ok(())
                })
            }
        }
    }
}

impl Iterator for Chunks {
    type Item = Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let is_done = match &self.family.shape {
                Shape::Census(_) => {
                    Some(self.next.position * self.next.len) >= self.family.candidates
                }
                Shape::Template(_) => {
                    self.next.odometer.is_done || self.family.candidates == Some(0)
                }
            };
            if is_done {
                return self.fault.take().map(Err);
            }
            let taken = self.shard.takes(self.next.position).then(|| self.next.clone());
            self.next.position += 1;
            if let Shape::Template(template) = &self.family.shape
                && let Err(error) =
                    self.next.odometer.walk(template, self.next.len, |_, _, _| Ok(()))
            {
                self.next.odometer.is_done = true;
                self.fault = Some(error);
            }
            if let Some(chunk) = taken {
                return Some(Ok(chunk));
            }
        }
    }
}
