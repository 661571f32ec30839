//! Misère Kayles (Sibert and Conway, 1992). Its outcome is that of normal play, except in a few
//! families of positions whose rows all have one of eight lengths.

use Count::{Even, Odd, One};
use num_bigint::BigUint;

use crate::Outcome;
use crate::ruleset::{Options, Ruleset, Value};

const LENGTHS: [u64; 8] = [1, 4, 5, 9, 12, 17, 20, 25];
/// No move in a longer row leaves only rows of those lengths.
const LONGEST_NEAR: u64 = 2 * 25 + 2;

/// A family of exceptions, as groups of lengths. It has no rows of any other length.
type Family = &'static [(Count, &'static [u64])];

#[derive(Clone, Copy)]
enum Count {
    Even,
    Odd,
    One,
}

const EXCEPTIONS: [(Outcome, Family); 9] = [
    (Outcome::N, &[(Even, &[5]), (Even, &[4, 1])]),
    (Outcome::N, &[(Even, &[17, 12, 9]), (Even, &[20, 4, 1])]),
    (Outcome::N, &[(One, &[25]), (Even, &[17, 12, 9]), (Odd, &[20, 4, 1])]),
    (Outcome::P, &[(Odd, &[5]), (Odd, &[4, 1])]),
    (Outcome::P, &[(Even, &[5]), (Odd, &[4, 1])]),
    (Outcome::P, &[(Odd, &[9]), (Even, &[4, 1])]),
    (Outcome::P, &[(One, &[12]), (Even, &[4, 1])]),
    (Outcome::P, &[(Even, &[17, 12, 9]), (Odd, &[20, 4, 1])]),
    (Outcome::P, &[(One, &[25]), (Odd, &[9]), (Odd, &[4, 1])]),
];

/// How many rows have each of [`LENGTHS`], and lastly any other length but 0.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rows([isize; LENGTHS.len() + 1]);

impl Rows {
    /// With `change` more of each of `rows`.
    pub fn with(mut self, change: isize, rows: &[BigUint]) -> Self {
        for row in rows.iter().filter(|row| **row != BigUint::ZERO) {
            let place = LENGTHS.iter().position(|&length| u64::try_from(row) == Ok(length));
            self.0[place.unwrap_or(LENGTHS.len())] += change;
        }
        self
    }

    /// The outcome, if these rows are in one of the families.
    pub fn exception(&self) -> Option<Outcome> {
        let among = |lengths: &[u64]| -> isize {
            let counts = LENGTHS.iter().zip(self.0).filter(|(length, _)| lengths.contains(length));
            counts.map(|(_, count)| count).sum()
        };
        let has_count = |&(count, lengths): &(Count, &[u64])| match count {
            Even => among(lengths) % 2 == 0,
            Odd => among(lengths) % 2 == 1,
            One => among(lengths) == 1,
        };
        let is_member = |family: Family| {
            let covered: isize = family.iter().map(|(_, lengths)| among(lengths)).sum();
            covered == self.0.iter().sum::<isize>() && family.iter().all(has_count)
        };
        EXCEPTIONS.iter().find(|(_, family)| is_member(family)).map(|&(outcome, _)| outcome)
    }

    /// The outcome of these rows, whose value in normal play is `normal`.
    pub fn outcome(&self, normal: &Value) -> Outcome {
        self.exception().unwrap_or(normal.outcome())
    }

    /// The options of a prepared row that win beside these rows, whose nimbers XOR to `nimber`.
    pub fn wins<'a>(
        self,
        rules: &'a dyn Ruleset,
        row: &'a [BigUint],
        nimber: &'a BigUint,
    ) -> Options<'a> {
        if row[0] > LONGEST_NEAR.into() {
            return rules.options_to(row, nimber);
        }
        Box::new(rules.options(row).filter(move |to| {
            let normal = rules.value(to).plus(&Value::Nimber(nimber.clone()));
            self.with(1, to).outcome(&normal) == Outcome::P
        }))
    }
}
