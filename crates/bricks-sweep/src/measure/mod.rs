//! The numbers that describe a game, each declared once.
//!
//! A line of [`TABLE`] gives a measure its name in claims and in `where`, its column in CSV and in
//! the page's tables, and the ways to colour a map by it.

mod pair_sum;

use bricks_kernel::Cycle;
use bricks_kernel::subtraction::{Batch, Detail, Solution};
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::scope::{Scope, Slot};
use serde::{Deserialize, Serialize};

/// One of the numbers that describe a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure(usize);

/// What a measure is worked out from.
#[derive(Clone, Copy)]
enum Formula {
    /// The set at an index of a batch, before it is solved.
    Moves(fn(&Batch, usize) -> u64),
    Nimbers(fn(Cycle) -> u64),
    /// These cost the solver extra work.
    Details(fn(Cycle, Detail) -> u64),
    MovesAndNimbers(fn(&[u32], Cycle) -> u64),
    /// A job keeps it beside the solution of an all-but game. Any other game has 0.
    Saltus,
}

/// A line of the table. The page gets those of [`Measure::of_solution`] as data.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Declaration {
    name: &'static str,
    #[serde(skip)]
    formula: Formula,
    /// Its place among the figures in CSV.
    #[serde(skip)]
    csv: Option<usize>,
    /// The size of its cell in a map, which may have four million.
    bytes: u8,
    colorings: &'static [Coloring],
}

/// A way to colour a map.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Coloring {
    /// Its name in links.
    key: &'static str,
    name: &'static str,
    /// The one that shows its structure best.
    scale: Scale,
    is_warm: bool,
    /// Whether the values are in ten-thousandths.
    is_share: bool,
    /// Whether it tells anything of games whose nimbers only repeat, and of those with a saltus.
    suits_no_saltus: bool,
    suits_saltus: bool,
    /// A name and a colour for each value; the last also serves all greater ones.
    classes: &'static [(&'static str, (u8, u8, u8))],
}

/// How values are spread over the colours.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Scale {
    /// By how many cells have a smaller value.
    Rank,
    /// By the logarithm.
    Log,
    /// By the value.
    Linear,
    /// Each value has a colour of its own.
    Classes,
}

const fn by(key: &'static str, name: &'static str, scale: Scale) -> Coloring {
    Coloring {
        key,
        name,
        scale,
        is_warm: false,
        is_share: false,
        suits_no_saltus: true,
        suits_saltus: false,
        classes: &[],
    }
}

const fn always_by(key: &'static str, name: &'static str, scale: Scale) -> Coloring {
    Coloring { suits_saltus: true, ..by(key, name, scale) }
}

const STARTS: &[(&str, (u8, u8, u8))] =
    &[("repeats from heap 0", (240, 180, 60)), ("has a preperiod", (52, 48, 110))];

/// The first [`Measure::IN_CLAIMS`] may be named in claims. The others only colour maps.
#[rustfmt::skip]
const TABLE: &[Declaration] = {
    use Formula::*;
    use Scale::*;
    const fn line(name: &'static str, formula: Formula, csv: Option<usize>, bytes: u8, colorings: &'static [Coloring]) -> Declaration {
        Declaration { name, formula, csv, bytes, colorings }
    }
    &[
        line("period", Nimbers(|cycle| cycle.period), Some(1), 4, &[always_by("period", "Period", Rank)]),
        line("preperiod", Nimbers(|cycle| cycle.preperiod), Some(0), 4, &[
            Coloring { is_warm: true, ..always_by("preperiod", "Preperiod", Log) },
            Coloring { classes: STARTS, ..always_by("immediate", "Repeats from heap 0, or later", Classes) },
        ]),
        line("saltus", Saltus, None, 4, &[Coloring { suits_no_saltus: false, ..always_by("saltus", "Saltus", Rank) }]),
        line("outcome_period", Details(|_, detail| detail.outcome.period()), Some(3), 4, &[by("outcome_period", "Win/lose period", Rank)]),
        line("outcome_preperiod", Details(|_, detail| detail.outcome.preperiod()), Some(2), 4, &[]),
        line("max_nimber", Details(|_, detail| detail.max_nimber.into()), Some(4), 2, &[by("max_nimber", "Largest nimber", Linear)]),
        line("p_positions", Details(|_, detail| detail.p_positions), Some(5), 4, &[]),
        line("min", Moves(|batch, index| batch.outline(index).0.into()), None, 4, &[]),
        line("max", Moves(|batch, index| batch.largest(index).into()), None, 4, &[]),
        line("size", Moves(|batch, index| batch.outline(index).2 as u64), None, 2, &[]),
        line("gap", Moves(|batch, index| batch.gap(index).into()), None, 4, &[]),
        line("share", Details(|cycle, detail| (10_000 * detail.p_positions + cycle.period() / 2) / cycle.period()), None, 2, &[
            Coloring { is_share: true, ..by("p_share", "Share of heaps that lose", Rank) },
        ]),
        line("sum", MovesAndNimbers(pair_sum::class), None, 1, &[
            Coloring { classes: pair_sum::CLASSES, ..by("sum", "Period as a sum of two moves", Classes) },
        ]),
    ]
};

impl Measure {
    pub const PERIOD: Self = Self::named("period");
    pub const PREPERIOD: Self = Self::named("preperiod");
    pub(crate) const SALTUS: Self = Self::named("saltus");
    pub(crate) const MAX_NIMBER: Self = Self::named("max_nimber");
    pub(crate) const P_POSITIONS: Self = Self::named("p_positions");
    pub(crate) const MIN: Self = Self::named("min");
    pub(crate) const MAX: Self = Self::named("max");
    pub(crate) const SIZE: Self = Self::named("size");

    /// Those that claims and `where` may name.
    pub(crate) const IN_CLAIMS: [Self; Self::named("share").0] = {
        let (mut all, mut place) = ([Self(0); _], 0);
        while place < all.len() {
            all[place] = Self(place);
            place += 1;
        }
        all
    };

    /// Their names, as the parser of expressions takes them.
    pub(crate) const NAMES: [&str; Self::IN_CLAIMS.len()] = {
        let (mut all, mut place) = ([""; _], 0);
        while place < all.len() {
            all[place] = TABLE[place].name;
            place += 1;
        }
        all
    };

    /// Those of a row of CSV, in its order.
    pub(crate) const IN_CSV: [Self; 6] = {
        let (mut all, mut place) = ([Self(0); _], 0);
        while place < TABLE.len() {
            if let Some(column) = TABLE[place].csv {
                all[column] = Self(place);
            }
            place += 1;
        }
        all
    };

    const fn named(name: &str) -> Self {
        let mut place = 0;
        while !TABLE[place].name.eq_ignore_ascii_case(name) {
            place += 1;
        }
        Self(place)
    }

    /// Those that are known only once the game is solved. A map has a column for each.
    pub fn of_solution() -> impl Iterator<Item = Self> + Clone {
        (0..TABLE.len()).map(Self).filter(|measure| measure.needs_solution())
    }

    /// Its name in claims, CSV and JSON.
    pub const fn name(self) -> &'static str {
        TABLE[self.0].name
    }

    /// Its line of the table.
    pub fn declaration(self) -> &'static Declaration {
        &TABLE[self.0]
    }

    /// Those that an expression reads.
    pub(crate) fn read_by(expression: &Expression) -> impl Iterator<Item = Self> {
        Self::IN_CLAIMS.into_iter().filter(|measure| expression.reads(measure.slot()))
    }

    #[inline]
    pub fn slot(self) -> Slot {
        Slot::of_measure(self.0)
    }

    pub(crate) fn needs_solution(self) -> bool {
        !matches!(TABLE[self.0].formula, Formula::Moves(_))
    }

    pub(crate) fn needs_details(self) -> bool {
        matches!(TABLE[self.0].formula, Formula::Details(_))
    }

    /// Its value for the game at `index`, but for the saltus of an all-but game.
    ///
    /// # Panics
    ///
    /// If it needs a solution, or details, that it is not given.
    #[inline]
    pub(crate) fn of(self, batch: &Batch, index: usize, solution: Option<&Solution>) -> u64 {
        let solution = || solution.expect("the measure needs a solution");
        match TABLE[self.0].formula {
            Formula::Moves(formula) => formula(batch, index),
            Formula::Nimbers(formula) => formula(solution().nimbers),
            Formula::Details(formula) => {
                formula(solution().nimbers, solution().detail.expect("the measure needs details"))
            }
            Formula::Saltus => 0,
            // Only a set has moves to add up.
            Formula::MovesAndNimbers(formula) if batch.is_empty() => {
                formula(&[], solution().nimbers)
            }
            Formula::MovesAndNimbers(formula) => {
                formula(batch.moves(index, &mut [0; 64]), solution().nimbers)
            }
        }
    }
}

/// Whether an expression can be worked out only once its game is solved.
pub(crate) fn needs_solution(expression: &Expression) -> bool {
    Measure::read_by(expression).any(Measure::needs_solution)
}

/// Gives the measures `min`, `max` and `size` their values.
#[inline]
pub(crate) fn describe_set(scope: &mut Scope, least: u32, largest: u32, size: usize) {
    scope[Measure::MIN.slot()] = least.into();
    scope[Measure::MAX.slot()] = largest.into();
    scope[Measure::SIZE.slot()] = size as i64;
}
