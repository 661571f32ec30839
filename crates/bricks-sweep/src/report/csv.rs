//! A sweep as CSV.
//!
//! Apart from those carried over from a list, every cell is a number, a fixed word or a game in
//! quotes, so none needs escaping and none can be taken for a formula or for one number with commas.

use std::collections::HashSet;
use std::fmt::Write;

use bricks_games::ruleset::{Behaviour, SetKind};
use bricks_kernel::Periodicity;
use bricks_kernel::subtraction::{Answer, Batch};
use bricks_syntax::{Count, Set};

use crate::measure::Measure;

/// The names of the figures of a solved set.
pub const FIGURES: [&str; 6] = {
    let [a, b, c, d, e, f] = Measure::IN_CSV;
    [a.name(), b.name(), c.name(), d.name(), e.name(), f.name()]
};

/// The names of all the cells that hold a result as a number.
pub const NUMBERS: [&str; 8] = {
    let [a, b, c, d, e, f] = FIGURES;
    [a, b, c, d, e, f, "searched", "saltus"]
};

/// What the column `status` says of a game.
#[derive(Clone, Copy)]
pub enum Standing {
    Periodic,
    Arithmetic,
    Aperiodic,
    Unknown,
}

impl Standing {
    /// The word for each, in order.
    pub const NAMES: [&str; 4] = ["periodic", "arithmetic", "aperiodic", "unknown"];
}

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

/// The first line, for a family with the given variables or a list with the given columns.
pub fn header(variables: &[char], has_saltus: bool, carried: &[String]) -> String {
    let variables: String = variables.iter().flat_map(|&letter| [',', letter]).collect();
    let saltus = if has_saltus { ",saltus" } else { "" };
    let mut text = format!("set,{},status,searched{saltus}{variables}", FIGURES.join(","));
    end_line(&mut text, carried);
    text
}

/// The cells that follow a game of a list: the [`FIGURES`], `status`, `searched` and `saltus`.
pub type ListedCells = [String; 9];

/// Those of a set.
pub fn listed_set(cells: Cells) -> ListedCells {
    let mut listed = ListedCells::default();
    match cells {
        Ok(figures) => {
            listed.iter_mut().zip(figures).for_each(|(cell, figure)| *cell = figure.to_string());
            listed[6] = "periodic".to_owned();
        }
        Err(searched) => (listed[6], listed[7]) = ("unknown".to_owned(), searched.to_string()),
    }
    listed
}

/// Those of any game.
pub(crate) fn listed_game(behaviour: &Behaviour) -> ListedCells {
    let (standing, numbers) = numbers_of(behaviour);
    let [a, b, c, d, e, f, searched, saltus] =
        numbers.map(|number| number.map(|count| count.0.to_string()).unwrap_or_default());
    [a, b, c, d, e, f, Standing::NAMES[standing as usize].to_owned(), searched, saltus]
}

/// The status and the [`NUMBERS`] of any game.
pub(crate) fn numbers_of(behaviour: &Behaviour) -> (Standing, [Option<Count>; NUMBERS.len()]) {
    let mut numbers: [Option<Count>; NUMBERS.len()] = Default::default();
    if let Some(cycle) = behaviour.cycle() {
        (numbers[0], numbers[1]) = (Some(cycle.preperiod), Some(cycle.period));
    }
    numbers[6] = behaviour.unknown_after();
    let standing = match behaviour.clone() {
        Behaviour::Arithmetic(rise) => {
            numbers[7] = Some(Count::of(rise.saltus));
            Standing::Arithmetic
        }
        Behaviour::Searched(Periodicity::Periodic { outcome, max_nimber, p_positions, .. }) => {
            let details = [outcome.preperiod, outcome.period, Count::of(max_nimber), p_positions];
            numbers[2..6].clone_from_slice(&details.map(Some));
            Standing::Periodic
        }
        Behaviour::Aperiodic { .. } => Standing::Aperiodic,
        _ => Standing::Unknown,
    };
    (standing, numbers)
}

/// Appends the line of a game of a list.
pub fn write_listed(text: &mut String, game: &str, cells: &ListedCells, carried: &[String]) {
    *text += &format!("\"{game}\",{}", cells.join(","));
    end_line(text, carried);
}

/// Appends the line of a member of a family. A game with a saltus has no largest nimber.
pub(crate) fn write_row(
    text: &mut String,
    (kind, set): (&SetKind, &Set),
    (cells, saltus): (Cells, u64),
    values: &[i64],
) {
    text.push('"');
    text.push_str(kind.prefix);
    let written = match (cells, kind.has_saltus) {
        (Ok([a, b, c, d, e, f]), false) => {
            write!(text, "{set}\",{a},{b},{c},{d},{e},{f},periodic,")
        }
        (Err(searched), false) => write!(text, "{set}\",,,,,,,unknown,{searched}"),
        (Ok([a, b, c, d, _, f]), true) => {
            write!(text, "{set}\",{a},{b},{c},{d},,{f},arithmetic,,{saltus}")
        }
        (Err(searched), true) => write!(text, "{set}\",,,,,,,unknown,{searched},"),
    };
    written
        .and_then(|()| values.iter().try_for_each(|value| write!(text, ",{value}")))
        .expect("a string takes any text");
    text.push('\n');
}

fn end_line(text: &mut String, carried: &[String]) {
    for cell in carried {
        text.push(',');
        *text += &escaped(cell);
    }
    text.push('\n');
}

/// Writes text as a cell of CSV. An apostrophe goes before text that a spreadsheet would run as a
/// formula, and characters that a terminal would act on are replaced.
pub fn escaped(text: &str) -> String {
    let is_formula = text.starts_with(['\t', '\r'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = text.strip_prefix('-').is_some_and(|rest| {
        !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    });
    let guard = if is_formula && !is_number { "'" } else { "" };
    let text = text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}");
    // Some spreadsheets also cut at semicolons and tabs.
    if text.contains([',', ';', '"', '\n', '\t']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// The names under which a list's columns are carried. One that is taken becomes `input_period`.
pub fn carried_names(names: Vec<String>) -> Vec<String> {
    let own = ["set", "status", "searched", "saltus"].into_iter().chain(FIGURES);
    let mut taken: HashSet<String> = own.map(str::to_owned).collect();
    let unique = |(mut name, number): (String, usize)| {
        if taken.contains(&name.to_lowercase()) {
            name = format!("input_{name}");
        }
        while !taken.insert(name.to_lowercase()) {
            name = format!("{name}_{number}");
        }
        name
    };
    names.into_iter().zip(1..).map(unique).collect()
}
