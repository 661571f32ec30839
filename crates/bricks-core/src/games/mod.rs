//! Every game that is played on heaps, behind one type: a [`Game`] names it, and an [`Explorer`]
//! works out its nimbers.
//!
//! ```
//! use bricks_core::games::Explorer;
//! use bricks_core::{Fuel, Heap};
//!
//! let mut kayles = Explorer::new("kayles".parse()?);
//! let heap = "10^100".parse()?;
//! let verdict = Fuel::finish(|fuel| kayles.verdict(&heap, fuel));
//! assert_eq!(verdict.nimber, Some(Heap::from(1)));
//! # Ok::<(), bricks_core::Error>(())
//! ```

pub(crate) mod all_but;
mod answers;
#[doc(hidden)]
pub mod blocks;
pub(crate) mod board;
pub(crate) mod chop;
mod explorer;
mod half;
mod lasker;
pub(crate) mod naming;
mod nim;
pub(crate) mod queens;
mod repeat;
mod rims;
pub(crate) mod rules;
mod splitting;
mod squares;
mod step;
mod subtracting;
mod threes;
pub(crate) mod treblecross;
pub(crate) mod value;
pub(crate) mod written;

use std::fmt;
use std::sync::Arc;

pub use answers::{Behaviour, Split, Step, StepOption, Verdict, WinningMove};
pub use explorer::Explorer;
pub use repeat::Repeat;
use rules::Rules;
#[doc(hidden)]
pub use step::WideStep;

use crate::misere;
use crate::octal::Code;
use crate::subtraction::Set;
use crate::subtraction::huge::HugeSet;
use crate::text::listed;

/// A game that is known by a name.
pub(crate) struct Named {
    pub name: &'static str,
    rules: &'static str,
    start: fn() -> Box<dyn Rules>,
}

/// A new heap game is a file with its [`Rules`], and a line here.
#[rustfmt::skip]
pub(crate) const NAMED: &[Named] = &[
    Named { name: "bricks", rules: "Take 1 or 2 bricks from a heap.", start: subtracting::bricks },
    Named { name: "nim", rules: "Take any number of bricks from one heap.", start: || Box::new(nim::Nim) },
    Named { name: "half", rules: "Take at least half of a heap.", start: || Box::new(half::Half) },
    Named { name: "threes", rules: "Take 3, 6, 9, … bricks, but not the whole heap. Or take the whole heap, if it is 2 more than a multiple of 3.", start: || Box::new(threes::Threes) },
    Named { name: "rims", rules: "Draw a loop through one or more dots, crossing no other loop: take at least one, and split the rest in two if you like.", start: || Box::new(rims::Rims) },
    Named { name: "squares", rules: "Take a square number of bricks: 1, 4, 9, 16, …", start: squares::start },
    Named { name: "primes", rules: "Take a prime number of bricks: 2, 3, 5, 7, 11, …", start: || written::start_from("{k where prime(k)}") },
    Named { name: "fibonacci", rules: "Take a Fibonacci number of bricks: 1, 2, 3, 5, 8, …", start: || written::start_from("{k for k in fibonacci}") },
    Named { name: "triangular", rules: "Take a triangular number of bricks: 1, 3, 6, 10, 15, …", start: || written::start_from("{k for k in triangular}") },
    Named { name: "factorials", rules: "Take a factorial number of bricks: 1, 2, 6, 24, 120, …", start: || written::start_from("{k for k in factorials}") },
    Named { name: "lasker", rules: "Take any number of bricks from a heap, or split it in two and take none.", start: || Box::new(lasker::Lasker) },
    Named { name: "grundy", rules: "Split a heap into two heaps of different sizes.", start: splitting::grundy },
    Named { name: "kayles", rules: "Knock down one pin, or two that stand side by side.", start: || splitting::octal(&[0, 7, 7]) },
    Named { name: "dawson", rules: "Knock down a pin together with those that stand beside it.", start: || splitting::octal(&[0, 1, 3, 7]) },
    Named { name: "treblecross", rules: "Mark an X in a strip, and three in a row wins. So each X spoils the two cells on either side, and a heap is a run of unspoilt cells.", start: treblecross::on_heaps },
];

/// A heap game: a set of moves, a rule such as `{k where k <= n/2}` or `all but {2,3}`, an octal code,
/// or a name such as `nim` or `kayles`.
///
/// Read from text, a set of up to 16 moves may have moves up to 10^18, as in `2, 5, 10^18 - 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(pub(crate) Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Set(Set),
    Huge(HugeSet),
    /// Every move but those of the set.
    AllBut(Set),
    Rule(Arc<written::Rule>),
    Code(Code),
    /// A place in [`NAMED`].
    Named(usize),
    /// A game in normal play, whose last move now loses.
    Misere(Box<Game>),
}

impl Game {
    /// The rules, in plain words.
    pub fn rules(&self) -> String {
        match &self.0 {
            Kind::Set(set) if set.moves() == [1] => "Take 1 brick from a heap.".to_owned(),
            Kind::Set(set) => format!("Take {} bricks from a heap.", listed(set.moves())),
            Kind::Huge(set) => format!("Take {} bricks from a heap.", listed(set.moves())),
            Kind::AllBut(set) => {
                format!("Take any number of bricks, but not {}.", listed(set.moves()))
            }
            Kind::Rule(rule) => rule.in_words.clone(),
            Kind::Code(code) => code.rules(),
            Kind::Named(index) => NAMED[*index].rules.to_owned(),
            Kind::Misere(game) => format!("{} Whoever makes the last move loses.", game.rules()),
        }
    }

    /// Whether it goes by a name, from which its rules cannot be read.
    #[doc(hidden)]
    pub fn is_named(&self) -> bool {
        matches!(self.normal().0, Kind::Named(_))
    }

    /// Whether the user wrote its moves as a rule.
    #[doc(hidden)]
    pub fn is_rule(&self) -> bool {
        matches!(self.normal().0, Kind::Rule(_))
    }

    #[doc(hidden)]
    pub fn is_all_but(&self) -> bool {
        matches!(self.normal().0, Kind::AllBut(_))
    }

    /// The all-but game that excludes these moves.
    #[doc(hidden)]
    pub fn all_but(excluded: Set) -> Self {
        Self(Kind::AllBut(excluded))
    }

    /// As people type it by itself: a set has no braces.
    #[doc(hidden)]
    pub fn bare(&self) -> String {
        match &self.0 {
            Kind::Set(_) | Kind::Huge(_) => self.to_string().replace(['{', '}'], ""),
            Kind::Misere(game) => misere::PREFIX.to_owned() + &game.bare(),
            _ => self.to_string(),
        }
    }

    /// Its moves, if it is the subtraction game of a [`Set`] in normal play.
    pub fn as_set(&self) -> Option<&Set> {
        if let Kind::Set(set) = &self.0 { Some(set) } else { None }
    }

    /// Its octal code, if it was given as one.
    #[doc(hidden)]
    pub fn code(&self) -> Option<&Code> {
        if let Kind::Code(code) = &self.0 { Some(code) } else { None }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let index = NAMED.iter().position(|named| named.name.eq_ignore_ascii_case(name))?;
        Some(Self(Kind::Named(index)))
    }

    pub(crate) fn start(&self) -> Box<dyn Rules> {
        match &self.0 {
            Kind::Set(set) => subtracting::start(set.clone()),
            Kind::Huge(set) => subtracting::start_huge(set.clone()),
            Kind::AllBut(set) => Box::new(all_but::AllBut::new(set.moves())),
            Kind::Rule(rule) => written::start(rule),
            Kind::Code(code) => splitting::octal(code.digits()),
            Kind::Named(index) => (NAMED[*index].start)(),
            Kind::Misere(game) => misere::heap::start(game.start()),
        }
    }
}

impl From<Set> for Game {
    fn from(set: Set) -> Self {
        Self(Kind::Set(set))
    }
}

impl From<HugeSet> for Game {
    fn from(set: HugeSet) -> Self {
        Self(Kind::Huge(set))
    }
}

impl From<Code> for Game {
    fn from(code: Code) -> Self {
        Self(Kind::Code(code))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Set(set) => set.fmt(f),
            Kind::Huge(set) => set.fmt(f),
            Kind::AllBut(set) => write!(f, "all but {set}"),
            Kind::Rule(rule) => f.write_str(&rule.text),
            Kind::Code(code) => code.fmt(f),
            Kind::Named(index) => f.write_str(NAMED[*index].name),
            Kind::Misere(game) => write!(f, "{}{game}", misere::PREFIX),
        }
    }
}
