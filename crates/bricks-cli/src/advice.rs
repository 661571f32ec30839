//! What to say about the budget when an answer is unknown.

use bricks_games::SUBTRACTION;
use bricks_games::ruleset::SetKind;
use bricks_syntax::limits;

/// The advice, or that there is none to give.
pub fn on_budget(can_go_further: bool) -> &'static str {
    match can_go_further {
        true => "raise --max-heaps to search further",
        false => "that is as far as Bricks can search",
    }
}

/// The same for the sets of a family, under the budget that was given.
pub fn on_budget_of_sets(max_heaps: Option<u64>, kind: &SetKind) -> &'static str {
    let cap = if kind.is_subtraction() { limits::SEARCHED_HEAPS } else { limits::TABLE_HEAPS };
    on_budget(max_heaps.is_none_or(|heaps| heaps < cap))
}

/// The same for a list, whose games need not share one cap.
pub fn on_budget_of_list(max_heaps: Option<u64>) -> &'static str {
    const LOWEST_CAP: u64 = 1 << 24;
    match max_heaps {
        Some(LOWEST_CAP..limits::SEARCHED_HEAPS) => {
            "a larger --max-heaps helps a set of moves up to 1,000,000, and other games only as far as their own limits"
        }
        _ => on_budget_of_sets(max_heaps, &SUBTRACTION),
    }
}
