//! The results of a block in columns, as a map or a list keeps them.

use bricks_games::ruleset::{Behaviour, SetKind};
use bricks_kernel::subtraction::Answer;

use super::workload::{Ruling, Workload};
use crate::family::Members;
use crate::measure::Measure;
use crate::report::csv;

/// What is known of a cell.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "typescript", wasm_bindgen::prelude::wasm_bindgen(js_name = CellStatus))]
pub enum Status {
    /// It has not been looked at.
    Pending,
    /// Its game's period is proved.
    Solved,
    /// It holds no member of the family, or a game that is known to have no period.
    Absent,
    /// Its game outlasted the budget.
    Unknown,
}

/// Its numbers have 32 bits, so a job that fills one keeps its budget below that.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ResultColumns {
    /// A [`Status`] for each cell.
    status: Vec<u32>,
    /// How many heaps of an unknown game were searched.
    searched: Vec<u32>,
    /// 0 where the claim holds, 1 where it fails and 2 elsewhere; 3 more under the gap theorem.
    ruling: Vec<u32>,
    /// A column for each of [`Measure::of_solution`]. Only all-but games fill that of the saltus.
    measures: Vec<Vec<u32>>,
    /// Where some game of a list's block is no set, the exact figures of each game in turn.
    pub listed: Vec<csv::ListedCells>,
}

impl ResultColumns {
    /// The names of the columns.
    pub fn names() -> impl Iterator<Item = &'static str> {
        ["status", "searched", "ruling"]
            .into_iter()
            .chain(Measure::of_solution().map(Measure::name))
    }

    /// The columns, in the order of their names. With no claim, that of the rulings is empty.
    pub fn columns(&self) -> impl Iterator<Item = &Vec<u32>> {
        [&self.status, &self.searched, &self.ruling].into_iter().chain(&self.measures)
    }

    /// The table that has these [`columns`](Self::columns).
    pub fn from_columns(columns: Vec<Vec<u32>>) -> Self {
        let mut columns = columns.into_iter();
        let [status, searched, ruling] =
            std::array::from_fn(|_| columns.next().unwrap_or_default());
        Self { status, searched, ruling, measures: columns.collect(), listed: Vec::new() }
    }

    pub(super) fn fill(
        &mut self,
        load: &Workload,
        games: impl Iterator<Item = usize> + Clone,
        has_claim: bool,
    ) {
        let (batch, cells) = (&load.members.batch, load.members.candidates as usize);
        let games = games.map(|index| (index, load.places.get(index).copied().unwrap_or(index)));
        self.status.resize(cells, Status::Absent as u32);
        self.searched.resize(cells, 0);
        self.ruling.resize(if has_claim { cells } else { 0 }, 0);
        if self.measures.is_empty() {
            let is_kept = |measure| load.kind.has_saltus || measure != Measure::SALTUS;
            let column = |measure| vec![0; if is_kept(measure) { cells } else { 0 }];
            self.measures.extend(Measure::of_solution().map(column));
        }
        for (index, place) in games.clone() {
            (self.status[place], self.searched[place]) = match load.answers[index] {
                Answer::Solved(_) => (Status::Solved as u32, 0),
                Answer::Unknown { searched } => (Status::Unknown as u32, searched as u32),
            };
            if let Some(behaviour) = load.behaviours.get(index) {
                self.listed.push(csv::listed_game(behaviour));
                if matches!(behaviour, Behaviour::Aperiodic { .. }) {
                    self.status[place] = Status::Absent as u32;
                }
            }
            if has_claim {
                let code = match load.rulings[index] {
                    Ruling::Holds => 0,
                    Ruling::Fails => 1,
                    _ => 2,
                };
                self.ruling[place] = code
                    + 3 * u32::from(load.kind.is_subtraction() && batch.meets_gap_theorem(index));
            }
        }
        for (measure, column) in Measure::of_solution().zip(&mut self.measures) {
            if column.is_empty() {
                continue;
            }
            for (index, place) in games.clone() {
                if load.solution(index).is_some() {
                    column[place] = load.measure(measure, index) as u32;
                }
            }
        }
    }

    fn column(&self, wanted: Measure) -> &[u32] {
        let mut columns = Measure::of_solution().zip(&self.measures);
        columns.find(|(measure, _)| *measure == wanted).expect("a table has every measure").1
    }

    /// The figures of the set at `place`.
    pub fn cells(&self, place: usize) -> csv::Cells {
        if self.status[place] == Status::Solved as u32 {
            Ok(Measure::IN_CSV.map(|measure| self.column(measure)[place].into()))
        } else {
            Err(self.searched[place].into())
        }
    }

    /// The lines of CSV for `members`, whose cells here are at `places`.
    pub fn csv(&self, members: &Members, places: &[usize], kind: &SetKind) -> String {
        let (mut text, variables) = (String::new(), members.values.len() / places.len().max(1));
        for (index, &place) in places.iter().enumerate() {
            if self.status[place] == Status::Absent as u32 {
                continue;
            }
            let values = &members.values[index * variables..][..variables];
            let saltus = self.column(Measure::SALTUS).get(place).map_or(0, |&saltus| saltus.into());
            csv::write_row(
                &mut text,
                (kind, &members.batch.set(index)),
                (self.cells(place), saltus),
                values,
            );
        }
        text
    }
}
