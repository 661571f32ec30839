//! The columns of a list that go through to the output.

use super::Column;
use crate::sweep::csv::FIGURES;

/// Writes text as a cell of CSV. An apostrophe goes before text that a spreadsheet would run as a
/// formula, and characters that a terminal would act on are replaced.
///
/// ```
/// assert_eq!(bricks_core::list::csv_cell("=SUM(1,2)"), "\"'=SUM(1,2)\"");
/// ```
pub fn csv_cell(text: &str) -> String {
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

/// A name that the output already has becomes `input_period`, and a missing one `column_3`.
pub(super) fn names<'a>(columns: impl Iterator<Item = &'a Column>) -> Vec<String> {
    let own = ["set", "status", "searched"].into_iter().chain(FIGURES);
    let mut taken: std::collections::HashSet<String> = own.map(str::to_owned).collect();
    let unique = |Column { name, number, .. }: &Column| {
        let mut name = if name.is_empty() { format!("column_{number}") } else { name.clone() };
        if taken.contains(&name.to_lowercase()) {
            name = format!("input_{name}");
        }
        while !taken.insert(name.to_lowercase()) {
            name = format!("{name}_{number}");
        }
        name
    };
    columns.map(unique).collect()
}
