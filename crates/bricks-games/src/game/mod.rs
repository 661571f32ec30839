//! Every game that is played on heaps, behind one type: a [`Game`] names it, and an [`Explorer`]
//! works out its nimbers.

mod answers;
pub mod blocks;
mod explorer;
mod misere_notation;
pub(crate) mod notation;
pub mod period;
mod phrases;
pub(crate) mod rewording;
pub mod rule_notation;
mod step;

use std::fmt;
use std::sync::Arc;

use bricks_syntax::Set;
use bricks_syntax::code::Code;
use bricks_syntax::set::HugeSet;
use bricks_syntax::text::listed;

use crate::board_games::treblecross;
use crate::heap_games::looping::with_loops;
use crate::heap_games::{
    SUBTRACTION, half, huge, lasker, nim, rims, rule, splitting, squares, subtracting, threes,
};
use crate::misere;
use crate::positions::{PositionRule, RuleOnPositions};
use crate::ruleset::{HeapGame, SetKind};

pub use answers::{HeapVerdict, WinningMove};
pub use explorer::Explorer;
pub use step::{Split, Step, StepOption};

/// A game that is known by a name.
#[derive(Debug)]
pub(crate) struct Named {
    pub name: &'static str,
    rules: &'static str,
    start: fn() -> Box<dyn HeapGame>,
}

impl PartialEq for Named {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Named {}

fn start_rule(text: &str) -> Box<dyn HeapGame> {
    text.parse::<Game>().expect("it is a rule").start()
}

/// A new heap game is a file with its [`HeapGame`], and a line here.
#[rustfmt::skip]
pub(crate) static NAMED: &[Named] = &[
    Named { name: "bricks", rules: "Take 1 or 2 bricks from a heap.", start: || subtracting::start(&[1, 2]) },
    Named { name: "nim", rules: "Take any number of bricks from one heap.", start: || Box::new(nim::Nim) },
    Named { name: "half", rules: "Take at least half of a heap.", start: || Box::new(half::Half) },
    Named { name: "threes", rules: "Take 3, 6, 9, … bricks, but not the whole heap. Or take the whole heap, if it is 2 more than a multiple of 3.", start: || Box::new(threes::Threes) },
    Named { name: "rims", rules: "Draw a loop through one or more dots, crossing no other loop: take at least one, and split the rest in two if you like.", start: || Box::new(rims::Rims) },
    Named { name: "squares", rules: "Take a square number of bricks: 1, 4, 9, 16, …", start: squares::start },
    Named { name: "primes", rules: "Take a prime number of bricks: 2, 3, 5, 7, 11, …", start: || start_rule("{k where prime(k)}") },
    Named { name: "fibonacci", rules: "Take a Fibonacci number of bricks: 1, 2, 3, 5, 8, …", start: || start_rule("{k for k in fibonacci}") },
    Named { name: "triangular", rules: "Take a triangular number of bricks: 1, 3, 6, 10, 15, …", start: || start_rule("{k for k in triangular}") },
    Named { name: "factorials", rules: "Take a factorial number of bricks: 1, 2, 6, 24, 120, …", start: || start_rule("{k for k in factorials}") },
    Named { name: "lasker", rules: "Take any number of bricks from a heap, or split it in two and take none.", start: || Box::new(lasker::Lasker) },
    Named { name: "grundy", rules: "Split a heap into two heaps of different sizes.", start: splitting::grundy },
    Named { name: "kayles", rules: "Knock down one pin, or two that stand side by side.", start: || splitting::octal(&[0, 7, 7]) },
    Named { name: "dawson", rules: "Knock down a pin together with those that stand beside it.", start: || splitting::octal(&[0, 1, 3, 7]) },
    Named { name: "treblecross", rules: "Mark an X in a row of cells, and three Xs side by side win. So it is unsafe to play within two cells of an X, and each run of safe cells counts as a heap.", start: treblecross::on_heaps },
];

/// A heap game: a set of moves, a rule such as `{k where k <= n/2}` or `all but {2,3}`, an octal code,
/// or a name such as `nim` or `kayles`.
///
/// Read from text, a set of up to 16 moves may have moves up to 10^18, as in `2, 5, 10^18 - 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(pub(crate) Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Set(&'static SetKind, Set),
    Huge(HugeSet),
    Rule(Arc<rule::Rule>),
    /// A rule on positions that are single numbers.
    Positions(Arc<PositionRule>),
    Code(Code),
    Named(&'static Named),
    /// A game in normal play, whose last move now loses.
    Misere(Box<Game>),
}

impl Game {
    /// The rules, in plain words.
    pub fn rules(&self) -> String {
        match &self.0 {
            Kind::Set(kind, set) if kind.is_subtraction() && set.moves() == [1] => {
                "Take 1 brick from a heap.".to_owned()
            }
            Kind::Set(kind, set) => kind.rules.replace("{}", &listed(set.moves())),
            Kind::Huge(set) => SUBTRACTION.rules.replace("{}", &listed(set.moves())),
            Kind::Rule(rule) => rule.in_words.clone(),
            Kind::Positions(rule) => rule.in_words(),
            Kind::Code(code) => code.rules(),
            Kind::Named(named) => named.rules.to_owned(),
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

    /// Which kind of game a finite set gives it, in either convention.
    #[doc(hidden)]
    pub fn set_kind(&self) -> Option<&'static SetKind> {
        if let Kind::Set(kind, _) = self.normal().0 { Some(kind) } else { None }
    }

    /// Whether it is a set with a move past the limit of families.
    #[doc(hidden)]
    pub fn is_huge(&self) -> bool {
        matches!(self.normal().0, Kind::Huge(_))
    }

    #[doc(hidden)]
    pub fn of_set(kind: &'static SetKind, set: Set) -> Self {
        Self(Kind::Set(kind, set))
    }

    /// As people type it by itself: a set has no braces.
    #[doc(hidden)]
    pub fn bare(&self) -> String {
        match &self.0 {
            Kind::Set(kind, _) if !kind.is_subtraction() => self.to_string(),
            Kind::Set(..) | Kind::Huge(_) => self.to_string().replace(['{', '}'], ""),
            Kind::Misere(game) => misere::PREFIX.to_owned() + &game.bare(),
            _ => self.to_string(),
        }
    }

    /// Its moves, if it is the subtraction game of a [`Set`] in normal play.
    pub fn as_set(&self) -> Option<&Set> {
        match &self.0 {
            Kind::Set(kind, set) if kind.is_subtraction() => Some(set),
            _ => None,
        }
    }

    /// Its octal code, if it was given as one.
    #[doc(hidden)]
    pub fn code(&self) -> Option<&Code> {
        if let Kind::Code(code) = &self.0 { Some(code) } else { None }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        NAMED
            .iter()
            .find(|named| named.name.eq_ignore_ascii_case(name))
            .map(|named| Self(Kind::Named(named)))
    }

    pub(crate) fn start(&self) -> Box<dyn HeapGame> {
        match &self.0 {
            Kind::Set(kind, set) => with_loops((kind.start)(set.moves())),
            Kind::Huge(set) => huge::start(set),
            Kind::Rule(rule) => rule::start(rule),
            Kind::Positions(rule) => Box::new(RuleOnPositions::new(rule.clone(), 1)),
            Kind::Code(code) => splitting::octal(code.digits()),
            Kind::Named(named) => (named.start)(),
            Kind::Misere(game) => misere::heap::start(game.start()),
        }
    }
}

impl From<Set> for Game {
    fn from(set: Set) -> Self {
        Self::of_set(&SUBTRACTION, set)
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
            Kind::Set(kind, set) => write!(f, "{}{set}", kind.prefix),
            Kind::Huge(set) => set.fmt(f),
            Kind::Rule(rule) => f.write_str(&rule.text),
            Kind::Positions(rule) => f.write_str(&rule.text),
            Kind::Code(code) => code.fmt(f),
            Kind::Named(named) => f.write_str(named.name),
            Kind::Misere(game) => write!(f, "{}{game}", misere::PREFIX),
        }
    }
}
