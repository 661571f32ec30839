//! A sweep as CSV, which [`list::Reader`](crate::list::Reader) reads back.
//!
//! Every cell is a number, a fixed word or a set in braces, so none needs escaping and none can be
//! taken for a formula or for one number with commas.

use std::fmt::Write;

use crate::family::Members;
use crate::subtraction::Answer;

/// The names of the figures of a solved set.
pub const FIGURES: [&str; 6] =
    ["preperiod", "period", "outcome_preperiod", "outcome_period", "max_nimber", "p_positions"];

/// The [`FIGURES`] of a solved set, or how many heaps of an unknown one were searched.
pub type Cells = Result<[u64; 6], u64>;

/// The cells of an answer.
///
/// # Panics
///
/// If it comes from a solver that was not asked for details.
pub fn cells(answer: &Answer) -> Cells {
    match *answer {
        Answer::Solved(solution) => {
            let (nimbers, detail) = (solution.nimbers, solution.detail.expect("CSV needs details"));
            let outcome = detail.outcome;
            Ok([
                nimbers.preperiod(),
                nimbers.period(),
                outcome.preperiod(),
                outcome.period(),
                detail.max_nimber.into(),
                detail.p_positions,
            ])
        }
        Answer::Unknown { searched } => Err(searched),
    }
}

/// The first line, for a family with the given variables.
pub fn header(variables: &[char]) -> String {
    let variables: String = variables.iter().flat_map(|&letter| [',', letter]).collect();
    format!("set,{},status,searched{variables}\n", FIGURES.join(","))
}

/// Appends a line for each member.
pub fn write_rows(text: &mut String, members: &Members, cells: impl IntoIterator<Item = Cells>) {
    let variables = members.values.len() / members.batch.len().max(1);
    for (index, cells) in cells.into_iter().enumerate() {
        let set = members.batch.set(index);
        let written = match cells {
            Ok([a, b, c, d, e, f]) => write!(text, "\"{set}\",{a},{b},{c},{d},{e},{f},periodic,"),
            Err(searched) => write!(text, "\"{set}\",,,,,,,unknown,{searched}"),
        };
        let values = &members.values[index * variables..][..variables];
        written
            .and_then(|()| values.iter().try_for_each(|value| write!(text, ",{value}")))
            .expect("a string takes any text");
        text.push('\n');
    }
}
