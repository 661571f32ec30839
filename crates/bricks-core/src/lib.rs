//! Exact nimbers and proved periods of impartial games.
//!
//! Seven functions cover most needs. Each takes the same notation as the `bricks` command and the
//! page, works on the calling thread, and returns once it has its answer.
//!
//! | Function | Answers |
//! |---|---|
//! | [`period`] | Do the nimbers of this game repeat, and from where? |
//! | [`values`] | What are its first nimbers? |
//! | [`grid`] | What are the nimbers of this rule on two numbers or more? |
//! | [`solve`] | Who wins this sum of games, and by which moves? |
//! | [`count`] | How many of these positions are lost? |
//! | [`sweep`](fn@sweep) | What are the periods of all the sets of this family? |
//! | [`check`] | Does this claim hold for every one of them? |
//!
//! # Cookbook
//!
//! ## Find a period
//!
//! ```
//! let found = bricks_core::period("2, 4, 7")?;
//! assert_eq!((found.preperiod(), found.period()), (Some(8), Some(3)));
//! assert_eq!(bricks_core::period("nim")?.period(), None);
//! assert_eq!(bricks_core::period("2, 5, 10^18")?.period(), Some(10u128.pow(18) + 2));
//! # Ok::<(), bricks_core::Error>(())
//! ```
//!
//! ## List nimbers
//!
//! ```
//! assert_eq!(bricks_core::values("kayles", 8)?, [0, 1, 2, 3, 1, 4, 3, 2]);
//! # Ok::<(), bricks_core::Error>(())
//! ```
//!
//! ## Win a game
//!
//! ```
//! let solution = bricks_core::solve("chop(4x5) + bricks(7) + nim(4)")?;
//! assert_eq!(solution.moves[0].to, "chop(2x5) + bricks(7) + nim(4)");
//! # Ok::<(), bricks_core::Error>(())
//! ```
//!
//! ## Write a game on several numbers
//!
//! ```
//! let grid = bricks_core::grid("{(x,y) -> (x-k,y); (x,y-k); (x-k,y-k)}", 11)?;
//! assert_eq!(grid.nimbers[5 * grid.side + 10], 12);
//! assert_eq!(bricks_core::solve("fibonacci nim(11)")?.moves[0].to, "fibonacci nim(8,6)");
//! # Ok::<(), bricks_core::Error>(())
//! ```
//!
//! ## Count the lost positions
//!
//! ```
//! assert_eq!(bricks_core::count("{1,4}(n) for n=1..2024")?.p.to_string(), "809");
//! # Ok::<(), bricks_core::Error>(())
//! ```
//!
//! ## Let the last move lose
//!
//! ```
//! assert_eq!(bricks_core::solve("misere nim(1,1,3)")?.moves[0].to, "misere nim(1,1,1)");
//! # Ok::<(), bricks_core::Error>(())
//! ```
//!
//! ## Find the longest period in a family
//!
//! ```
//! let longest = bricks_core::sweep("sets with max 10")?.longest.unwrap();
//! assert_eq!((longest.set.moves(), longest.period), (&[2, 3, 6, 7, 9, 10][..], 58));
//! # Ok::<(), bricks_core::Error>(())
//! ```
//!
//! ## Look for a counterexample
//!
//! ```
//! let verdict = bricks_core::check("period = a+b", "{a,b} for b=2..40, a=1..b-1")?;
//! assert_eq!(verdict.counterexamples[0].set.moves(), [1, 3]);
//! # Ok::<(), bricks_core::Error>(())
//! ```
//!
//! ## Tell a user what is wrong
//!
//! ```
//! let error = bricks_core::period("2, 0, 7").unwrap_err();
//! assert_eq!(error.span(), Some(3..4));
//! assert_eq!(error.to_string(), "0 is not a move: a move takes at least one brick.");
//! ```
//!
//! ## Set a budget, or work in slices
//!
//! All long work can stop when its [`Fuel`] runs dry, and go on later.
//!
//! ```
//! use bricks_core::{Fuel, games::Explorer};
//!
//! let mut game = Explorer::new("3, 24, 91, 112, 115".parse()?);
//! game.set_max_heaps(1_000_000);
//! while game.behaviour(&mut Fuel::new(100_000)).is_pending() {
//!     // Draw a frame, or give up.
//! }
//! assert_eq!(game.searched(), 1_000_000);
//! # Ok::<(), bricks_core::Error>(())
//! ```
//!
//! [`sum::Solver`] does the same for [`solve`].
//!
//! ## Use every core
//!
//! The answer is the same on any number of threads.
//!
//! ```
//! let threads = std::thread::available_parallelism().map_or(1, usize::from);
//! assert_eq!(bricks_core::sweep_on_threads("sets with max 16", threads)?.sets, 1 << 15);
//! let verdict = bricks_core::check_on_threads("period <= a+b", "{a,b} for b=2..99, a=1..b-1", threads)?;
//! assert_eq!(verdict.holds, Some(true));
//! # Ok::<(), bricks_core::Error>(())
//! ```
//!
//! # What it does not do
//!
//! - It does not guess a period. One that is not proved within the budget is unknown.
//! - It has no files or clock, and starts no thread unless you ask. The `bricks` command adds those.
//! - It has no partizan games, where the players have different moves, and no misère quotients.
//! - It has no games with loops, chance or hidden information.
//!
//! This crate is the whole public interface. The `bricks-…` crates beneath it, and the items hidden from
//! these docs, serve the page and the command, and may change.

#![warn(missing_docs)]

mod questions;

pub use bricks_games::Outcome;
pub use bricks_kernel::{Cycle, Fuel};
pub use bricks_syntax::{Count, Error, ErrorKind, Heap, Result};
pub use questions::{
    check, check_on_threads, count, grid, period, solve, sweep, sweep_on_threads, values,
};

/// Any game on one heap: a [`Game`](games::Game) names it, and an [`Explorer`](games::Explorer) works
/// out its nimbers. A rule on several numbers has a [`Grid`](games::Grid) of them.
pub mod games {
    pub use bricks_games::game::{Explorer, Game};
    pub use bricks_games::positions::Grid;
    pub use bricks_games::ruleset::{ArithmeticPeriod, Behaviour};
}

/// What [`check`] finds.
pub mod lab {
    pub use bricks_sweep::report::{Case, Verdict};
}

/// Subtraction games, in which a move takes one of the numbers of a [`Set`](subtraction::Set).
pub mod subtraction {
    pub use bricks_kernel::Periodicity;
    pub use bricks_kernel::subtraction::Game;
    pub use bricks_syntax::Set;
}

/// Sums of games. A move is made in one part, and the nimber of the sum is the XOR of the parts'.
pub mod sum {
    pub use bricks_games::count::PositionCount;
    pub use bricks_games::sum::{Move, Position, Solution, Solver};
}

/// What [`sweep`](fn@sweep) finds.
pub mod sweep {
    pub use bricks_sweep::report::{Holder, Summary};
}
