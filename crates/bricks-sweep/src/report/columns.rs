//! The rows of a sweep as columns of numbers, for a program that has no use for their text.

use std::fmt::{Display, Write};

use bricks_syntax::Count;

use super::csv::{Cells, NUMBERS, Standing};

/// The cells of the CSV, but for those carried over from a list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    /// The games in the notation, each followed by a line break.
    pub games: String,
    /// A [`Standing`] for each game.
    pub standings: Vec<u8>,
    /// A column for each of [`NUMBERS`].
    pub numbers: [Column; NUMBERS.len()],
    /// A column for each variable of the family, once there is a row.
    pub variables: Vec<Vec<i64>>,
}

/// Natural numbers of any size, some of which may be missing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Column {
    /// Each is a number, [`MISSING`](Self::MISSING) or [`LARGE`](Self::LARGE).
    pub cells: Vec<i64>,
    /// The numbers that do not fit a cell, in order.
    pub large: Vec<Count>,
}

impl Column {
    /// An empty cell.
    pub const MISSING: i64 = -1;
    /// A cell whose number is the next of `large`.
    pub const LARGE: i64 = -2;

    #[inline]
    fn push(&mut self, number: Option<u64>) {
        match number.map_or(Ok(Self::MISSING), i64::try_from) {
            Ok(cell) => self.cells.push(cell),
            Err(_) => self.push_count(number.map(Count::of)),
        }
    }

    fn push_count(&mut self, count: Option<Count>) {
        let cell = count.as_ref().map_or(Ok(Self::MISSING), |count| i64::try_from(&count.0));
        self.cells.push(cell.unwrap_or(Self::LARGE));
        self.large.extend(count.filter(|_| cell.is_err()));
    }
}

impl Columns {
    fn name(&mut self, game: impl Display, standing: Standing) {
        writeln!(self.games, "{game}").expect("a string takes any text");
        self.standings.push(standing as u8);
    }

    /// Adds the row of a set. A game with a saltus has no largest nimber.
    pub(crate) fn push_set(
        &mut self,
        game: impl Display,
        (cells, saltus): (Cells, Option<u64>),
        values: &[i64],
    ) {
        let (standing, numbers) = match cells.map(|figures| figures.map(Some)) {
            Ok([a, b, c, d, _, f]) if saltus.is_some() => {
                (Standing::Arithmetic, [a, b, c, d, None, f, None, saltus])
            }
            Ok([a, b, c, d, e, f]) => (Standing::Periodic, [a, b, c, d, e, f, None, None]),
            Err(heaps) => {
                (Standing::Unknown, [None, None, None, None, None, None, Some(heaps), None])
            }
        };
        self.name(game, standing);
        self.numbers.iter_mut().zip(numbers).for_each(|(column, number)| column.push(number));
        self.variables.resize(values.len(), Vec::new());
        self.variables.iter_mut().zip(values).for_each(|(column, &value)| column.push(value));
    }

    /// Adds the row of any game of a list.
    pub(crate) fn push_game(
        &mut self,
        game: impl Display,
        (standing, numbers): (Standing, [Option<Count>; NUMBERS.len()]),
    ) {
        self.name(game, standing);
        self.numbers.iter_mut().zip(numbers).for_each(|(column, count)| column.push_count(count));
    }

    /// Adds the rows that come next.
    pub(crate) fn append(&mut self, next: Self) {
        if self.standings.is_empty() {
            *self = next;
            return;
        }
        self.games += &next.games;
        self.standings.extend(next.standings);
        for (column, next) in self.numbers.iter_mut().zip(next.numbers) {
            column.cells.extend(next.cells);
            column.large.extend(next.large);
        }
        for (column, next) in self.variables.iter_mut().zip(next.variables) {
            column.extend(next);
        }
    }
}
