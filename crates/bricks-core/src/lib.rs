//! Exact nimbers and proved periods of impartial games.
//!
//! Five functions cover most needs. Each takes the same notation as the `bricks` command and the
//! page, works on the calling thread, and returns once it has its answer.
//!
//! | Function | Answers |
//! |---|---|
//! | [`period`] | Do the nimbers of this game repeat, and from where? |
//! | [`values`] | What are its first nimbers? |
//! | [`solve`] | Who wins this sum of games, and by which moves? |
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
//! [`sum::Solver`] does the same for [`solve`], and the modules [`sweep`](mod@sweep) and [`lab`] show how to
//! share a family among threads.
//!
//! # What it does not do
//!
//! - It does not guess a period. One that is not proved within the budget is unknown.
//! - It has no threads, files or clock. The `bricks` command adds those.
//! - It has no partizan games, where the players have different moves, and no misère quotients.
//! - It has no games with loops, chance or hidden information.
//!
//! Items hidden from these docs serve the page and the command, and may change.

mod blocking;
mod error;
pub mod family;
mod fuel;
pub mod games;
mod heap;
#[doc(hidden)]
pub mod job;
pub mod lab;
pub mod limits;
pub mod list;
#[doc(hidden)]
pub mod measure;
mod mex;
mod misere;
pub mod notation;
pub mod octal;
#[doc(hidden)]
pub mod play;
mod primes;
pub mod prove;
#[doc(hidden)]
pub mod stretch;
pub mod subtraction;
pub mod sum;
pub mod sweep;
mod text;
mod wide;
pub mod words;
#[doc(hidden)]
pub mod worksheet;
pub mod wythoff;

pub use blocking::{check, period, solve, sweep, values};
pub use error::{Error, ErrorKind, Result};
pub use fuel::Fuel;
pub use heap::{Heap, Outcome};
pub use mex::mex;
#[doc(hidden)]
pub use text::grouped;
#[doc(hidden)]
pub use wide::Wide;
