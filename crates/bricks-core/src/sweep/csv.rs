//! A sweep as CSV, which [`list::Reader`](crate::list::Reader) reads back.
//!
//! Apart from those carried over from a list, every cell is a number, a fixed word or a set in
//! braces, so none needs escaping and none can be taken for a formula or for one number with commas.

use std::fmt::Write;

use crate::family::Members;
use crate::measure::Measure;
use crate::subtraction::{Answer, Batch, Set};

/// The names of the figures of a solved set.
pub const FIGURES: [&str; 6] = {
    let [a, b, c, d, e, f] = Measure::IN_CSV;
    [a.name(), b.name(), c.name(), d.name(), e.name(), f.name()]
};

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
            Ok(Measure::IN_CSV.map(|measure| measure.of(&Batch::default(), 0, Some(&solution))))
        }
        Answer::Unknown { searched } => Err(searched),
    }
}

/// The first line, for a family with the given variables.
pub fn header(variables: &[char]) -> String {
    header_carrying(variables, false, &[])
}

#[doc(hidden)]
pub fn header_carrying(variables: &[char], is_all_but: bool, carried: &[String]) -> String {
    let variables: String = variables.iter().flat_map(|&letter| [',', letter]).collect();
    let saltus = if is_all_but { ",saltus" } else { "" };
    let mut text = format!("set,{},status,searched{saltus}{variables}", FIGURES.join(","));
    end_line(&mut text, carried);
    text
}

/// Appends a line for each member.
pub fn write_rows(text: &mut String, members: &Members, cells: impl IntoIterator<Item = Cells>) {
    let variables = members.values.len() / members.batch.len().max(1);
    for (index, cells) in cells.into_iter().enumerate() {
        let values = &members.values[index * variables..][..variables];
        write_row(text, &members.batch.set(index), cells, None, values, &[]);
    }
}

/// Only an all-but game has a saltus, and it has no largest nimber.
pub(crate) fn write_row(
    text: &mut String,
    set: &Set,
    cells: Cells,
    saltus: Option<u64>,
    values: &[i64],
    carried: &[String],
) {
    let written = match (cells, saltus) {
        (Ok([a, b, c, d, e, f]), None) => {
            write!(text, "\"{set}\",{a},{b},{c},{d},{e},{f},periodic,")
        }
        (Err(searched), None) => write!(text, "\"{set}\",,,,,,,unknown,{searched}"),
        (Ok([a, b, c, d, _, f]), Some(saltus)) => {
            write!(text, "\"all but {set}\",{a},{b},{c},{d},,{f},arithmetic,,{saltus}")
        }
        (Err(searched), Some(_)) => write!(text, "\"all but {set}\",,,,,,,unknown,{searched},"),
    };
    written
        .and_then(|()| values.iter().try_for_each(|value| write!(text, ",{value}")))
        .expect("a string takes any text");
    end_line(text, carried);
}

fn end_line(text: &mut String, carried: &[String]) {
    for cell in carried {
        text.push(',');
        *text += &crate::list::csv_cell(cell);
    }
    text.push('\n');
}
