//! The sizes past which input is refused.

/// The largest move of a [`Set`](crate::Set), and so in a family or a list.
pub const MOVE: u32 = 1_000_000;
/// The largest move of a game by itself.
pub const HUGE_MOVE: u64 = 10u64.pow(18);
/// The most moves in a set that has one past [`MOVE`].
pub const MOVES_IN_HUGE_SET: usize = 16;
/// The most moves in a set.
pub const MOVES_IN_SET: usize = 10_000;
/// The most digits in a heap.
pub const HEAP_DIGITS: usize = 1_000;
/// The most bytes in one piece of notation.
pub const NOTATION_BYTES: usize = 128 * 1024;
/// The most bytes in one row of a list.
pub const LIST_ROW_BYTES: usize = 4 << 20;
/// The deepest nesting of an expression.
pub const NESTING: usize = 64;
/// The most numbers, letters and signs in a rule such as `{k where k <= n/2}`.
pub const RULE_PARTS: u64 = 1_000;
/// The most members of a family.
pub const FAMILY_MEMBERS: u64 = 1 << 48;
/// The most letters of a word.
pub const WORD_LETTERS: usize = 100_000_000;
/// The most cells along either side of a map.
pub const MAP_SIDE: u32 = 2_048;
/// The most heaps listed of any game, and the most nimbers kept of one that needs them all.
pub const TABLE_HEAPS: u64 = 1 << 27;
/// The most different heap games in one position.
pub const GAMES_IN_POSITION: usize = 256;
/// The most moves in a list of winning moves or of options. A longer list is cut short.
pub const LISTED_MOVES: usize = 10_000;
/// The most counterexamples that a check lists.
pub const COUNTEREXAMPLES: usize = 10_000;
/// The most stretches listed of a preperiod, or of a repeating block.
pub const LISTED_STRETCHES: u32 = 100_000;
/// The largest budget of heaps for one game. Every count then fits a JSON number exactly.
pub const SEARCHED_HEAPS: u64 = 1 << 50;
/// The largest budget of positions for a search in misère play.
pub const MISERE_POSITIONS: u64 = 1 << 23;
/// The most numbers in a position of a rule such as `{(x,y) -> (x-k,y); (x,y-k)}`.
pub const POSITION_NUMBERS: usize = 6;
/// The most positions that one option of such a rule may leave.
pub const SPLIT_POSITIONS: usize = 8;
/// The most numbers, letters and signs in such a rule.
pub const POSITION_RULE_PARTS: u64 = 20_000;
/// The most positions in a grid of nimbers.
pub const GRID_POSITIONS: u64 = 1 << 22;
/// The most positions that a count goes through one by one.
pub const LISTED_POSITIONS: u64 = 1 << 24;
