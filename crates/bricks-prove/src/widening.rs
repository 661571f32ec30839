//! A variable with no range starts at 1, but a link may name a set at which it is lower.

use bricks_sweep::family::notation::read_typed;
use bricks_syntax::expression::scope::Slot;
use bricks_syntax::values::variable_values;

use crate::family::AffineFamily;

/// The family with ranges that start low enough for `at`, as `{1,2k+3} for k=0..` does for `k=0`.
///
/// There is none if `at` is a member already, or if that would not make it one.
pub fn family_reaching(family: &str, at: &str) -> Option<String> {
    let has_it = |text: &str| AffineFamily::read(text).is_ok_and(|read| read.member(at).is_ok());
    let typed = read_typed(family).ok().filter(|typed| typed.ranges.open.is_empty())?;
    let only = (typed.slots.len() == 1).then(|| typed.slots[0].letter());
    let (ranged, mut clauses) = (typed.ranges.slots(), typed.ranges.clauses);
    for (name, value) in variable_values(at, only).ok()? {
        if value < 1 && !ranged.contains(&Slot::of_letter(&name)?) {
            clauses.push(format!("{name}={value}.."));
        }
    }
    let wider = format!("{{{}}} for {}{}", typed.moves_text, clauses.join(", "), typed.filter_text);
    (!has_it(family) && has_it(&wider)).then_some(wider)
}
