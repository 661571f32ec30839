//! What to say about the budget when an answer is unknown.

use bricks_core::limits;

/// The advice, or that there is none to give.
pub fn on_budget(can_go_further: bool) -> &'static str {
    match can_go_further {
        true => "raise --max-heaps to search further",
        false => "that is as far as Bricks can search",
    }
}

/// The same for the sets of a family or a list, under the budget that was given.
pub fn on_budget_of_sets(max_heaps: Option<u64>, is_all_but: bool) -> &'static str {
    let cap = if is_all_but { limits::TABLE_HEAPS } else { limits::SEARCHED_HEAPS };
    on_budget(max_heaps.is_none_or(|heaps| heaps < cap))
}
