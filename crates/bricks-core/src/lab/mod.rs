//! The conjecture lab: claims checked on every set of a family, and formulas guessed from one.
//!
//! [`check`](crate::check) tests a claim in one call. This does it a chunk at a time, as threads would:
//!
//! ```
//! use bricks_core::Fuel;
//! use bricks_core::family::{Family, Members, Shard};
//! use bricks_core::lab::{Checker, Verdict};
//! use bricks_core::subtraction::Budget;
//!
//! let claim = "all(x mod 2 = 1 for x in moves) implies period = 2".parse()?;
//! let family: Family = "sets with max 2..9 where size > 1".parse()?;
//! let mut checker = Checker::new(&claim, &family, Budget::default())?;
//! let (mut members, mut verdict) = (Members::default(), Verdict::default());
//! for chunk in family.chunks(Shard::WHOLE) {
//!     family.members(&chunk?, &mut members)?;
//!     Fuel::finish(|fuel| checker.check(&members, &mut verdict, fuel))?;
//! }
//! assert_eq!(verdict.holds, Some(false));
//! assert_eq!(verdict.counterexamples[0].set.moves(), [3, 5]);
//! # Ok::<(), bricks_core::Error>(())
//! ```

mod checker;
mod claim;
mod finder;
mod formula;
mod polynomial;
mod theorem;
mod verdict;

pub use checker::Checker;
pub use claim::Claim;
pub use finder::{Finder, Fit};
pub use formula::{Formula, Piece};
#[doc(hidden)]
pub use theorem::Theorem;
pub use verdict::{Case, Verdict};
