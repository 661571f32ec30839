//! Games in which a position is a few numbers and a rule lists its options, as in
//! `{(x,y) -> (x-k,y); (x,y-k); (x-k,y-k)}`.

mod explorer;
mod game;
mod grid;
mod grid_game;
mod memo;
mod named;
mod notation;
mod rule;
mod search;
mod spelling;

use bricks_syntax::limits::POSITION_NUMBERS;

pub use explorer::{GridExplorer, GridOption, GridStep, Layer, Order};
pub(crate) use game::RuleOnPositions;
pub use grid::{Grid, GridOutcomes};
pub use grid_game::GridGame;
pub use named::named_rules;
pub(crate) use notation::read_position_rule;
pub use notation::sees_position_rule;
pub(crate) use rule::PositionRule;
pub use spelling::Spelling;

/// A position. The numbers after its own are 0.
type Numbers = [i64; POSITION_NUMBERS];

fn padded(numbers: &[i64]) -> Numbers {
    std::array::from_fn(|place| numbers.get(place).copied().unwrap_or(0))
}

/// “(3,5)”.
fn written(numbers: &[i64]) -> String {
    format!("({})", Vec::from_iter(numbers.iter().map(i64::to_string)).join(","))
}
