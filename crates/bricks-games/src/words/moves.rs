//! The moves of the game that a word has on a board: as a list, in words, and as a rule.

use bricks_syntax::grouped;
use serde::Serialize;

use super::GameSearch;
use super::game::{largest, minus};
use super::places::Position;

/// A rule with more moves would be too long to edit, or to send in a link.
const MOST_IN_RULE: usize = 800;

/// Every move that joins no two P-positions of a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WordMoves {
    /// What each takes from each heap, with the first heap counting fastest.
    pub takes: Vec<Vec<u32>>,
    /// What holds of them on this board, in sentences.
    pub facts: Vec<String>,
    /// The smaller moves as a rule, such as `{(1,0),(0,1),(1,1)}`.
    pub rule: String,
    /// The largest heap up to which that rule has all the moves.
    pub rule_board: u32,
}

impl WordMoves {
    /// From a test that has run, and has found no position stuck.
    pub(super) fn of(search: &GameSearch) -> Self {
        let (heaps, side) = (search.heaps, search.board + 1);
        let cells = || {
            (1..side.pow(heaps as u32))
                .map(|cell| [cell % side, cell / side % side, cell / side / side])
        };
        let is_allowed = |take: &Position| search.is_move(*take, [0; 3]);
        let written = |take: &Position| {
            format!("({})", Vec::from_iter(take[..heaps].iter().map(u32::to_string)).join(","))
        };
        let allowed = Vec::from_iter(cells().filter(is_allowed));
        let forbidden = || cells().filter(|take| !is_allowed(take));

        let mut facts = vec![format!(
            "{} of the {} ways to take bricks are allowed, and the order of the heaps never matters.",
            grouped(allowed.len() as u64),
            grouped(cells().count() as u64)
        )];
        // Two simple kinds of move: from a few heaps, and of nearly equal amounts from all.
        let touched = |take: &Position| take.iter().filter(|&&amount| amount > 0).count();
        let spread = |take: &Position| largest(*take) - take[..heaps].iter().min().unwrap_or(&0);
        let few = forbidden().map(|take| touched(&take)).min().unwrap_or(heaps).min(heaps) - 1;
        let near = forbidden()
            .filter(|take| touched(take) == heaps)
            .map(|take| spread(&take))
            .min()
            .unwrap_or(side);
        let all = if heaps == 2 { "both heaps" } else { "all three heaps" };
        let kinds = [
            ["", "any number from one heap", "any numbers from one heap or two"][few].to_owned(),
            match near {
                0 => String::new(),
                1 => format!("the same number from {all}"),
                _ => format!("amounts that differ by less than {near} from {all}"),
            },
        ];
        let kinds = Vec::from_iter(kinds.into_iter().filter(|kind| !kind.is_empty())).join(", or ");
        let is_simple = |take: Position| {
            touched(&take) <= few || touched(&take) == heaps && spread(&take) < near
        };
        let is_won = |from: &Position| {
            search.p_positions().iter().any(|&to| minus(*from, to).is_some_and(is_simple))
        };
        let ordered = |position: &Position| position[..heaps].is_sorted();
        let bricks = |position: &Position| position.iter().sum::<u32>();
        if !kinds.is_empty() {
            facts.push(format!("You may always take {kinds}."));
            facts.push(match cells().filter(ordered).filter(|from| !is_won(from)).min_by_key(bricks) {
                None => "Those moves alone give the same P-positions on this board, so the others could be left out.".to_owned(),
                Some(from) => format!("Those moves are not enough: {} needs another to win.", written(&from)),
            });
        }
        let smallest = forbidden().filter(ordered).min_by_key(bricks);
        facts.extend(
            smallest.map(|take| format!("The smallest forbidden move is {}.", written(&take))),
        );

        let within = |board: u32| allowed.iter().filter(move |&&take| largest(take) <= board);
        let rule_board = (1..side)
            .take_while(|&board| within(board).count() <= MOST_IN_RULE)
            .last()
            .unwrap_or(1);
        let rule = format!("{{{}}}", Vec::from_iter(within(rule_board).map(written)).join(","));
        Self {
            takes: allowed.iter().map(|take| take[..heaps].into()).collect(),
            facts,
            rule,
            rule_board,
        }
    }
}
