use std::mem;
use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::{Heap, limits};
use num_bigint::BigUint;

use super::misere_revision::Revision;
use super::position::{Position, PositionText};
use super::replies::Replies;
use super::solution::{GameRules, LISTED_BYTES, Move, PartOption, Solution, SolvedPart};
use crate::Outcome;
use crate::ruleset::{OptionSearch, Ruleset, Sizes, Value};

/// Once a part is unknown so is the sum, and games that have not yet begun get this budget.
const GLANCE: u64 = 4_096;
/// The options listed by default, and at most for a part past 64 bits, where each is slow to value.
const FEW_OPTIONS: usize = 24;

/// Solves one [`Position`]. The work is resumable: see [`Fuel`].
pub struct Solver {
    pub(crate) position: Position,
    pub(crate) written: PositionText,
    /// One for each of the position's games.
    pub(crate) rules: Vec<Box<dyn Ruleset>>,
    pub(crate) max_heaps: Option<u64>,
    most_moves: usize,
    most_options: usize,
    /// The outcome where one part decides it, and how many parts have a win at once.
    decided: Option<Outcome>,
    threats: usize,
    /// The value of each part, as far as the first pass has come.
    values: Vec<Value>,
    /// How many games that pass has met. They are numbered in the order of their first parts.
    begun: usize,
    /// The XOR of the known nimbers, and the parts whose nimber is not known.
    known: BigUint,
    unknown: Vec<usize>,
    /// The second pass lists the moves of one part after another.
    solution: Solution,
    listing: Listing,
    move_bytes: usize,
    option_bytes: usize,
    /// Misère play revises the solution of normal play. The second is that of an earlier position.
    revision: Option<Box<Revision>>,
    earlier_revision: Option<Box<Revision>>,
    wants_replies: bool,
    replies: Option<Box<Replies>>,
}

/// How far the second pass has come with one part.
enum Listing {
    WinningMoves(OptionSearch),
    /// The part with its options, and how many of those have their value.
    Options(SolvedPart, usize),
}

/// Roughly the work of finding a value, once a part is prepared.
fn cost(sizes: &[BigUint]) -> u64 {
    1_000 + sizes.iter().map(|size| 100 * (size.bits() + 1)).sum::<u64>()
}

impl Solver {
    /// Starts on a position, with the default budget for each of its games.
    pub fn new(position: Position) -> Self {
        let rules = position.start_games();
        Self::with_rules(position, rules)
    }

    /// Starts on one winning move of another position of the same games, with the work done so far.
    pub(crate) fn hand_over(&mut self, position: Position) -> Self {
        let unused = self.position.start_games();
        Self {
            max_heaps: self.max_heaps,
            earlier_revision: self.revision.take(),
            ..Self::with_rules(position, mem::replace(&mut self.rules, unused))
        }
        .most_moves(1)
        .most_options(0)
    }

    fn with_rules(position: Position, rules: Vec<Box<dyn Ruleset>>) -> Self {
        let count = |outcome| {
            position
                .parts
                .iter()
                .filter(|part| rules[part.game].facts().decides(&part.sizes) == Some(outcome))
                .count()
        };
        let (is_won, threats) = (count(Outcome::P) > 0, count(Outcome::N));
        let has_move = position.parts.iter().any(|part| {
            let rules = &rules[part.game];
            rules.options(&part.sizes).next().is_some() || rules.may_miss_options(&part.sizes, None)
        });
        let games = position.games.iter().zip(&rules);
        let written = position.written();
        let solution = Solution {
            outcome: Outcome::Unknown,
            nimber: None,
            moves: Vec::new(),
            more: false,
            unchecked: false,
            over: is_won || !has_move,
            deciding_bit: None,
            position: written.text.clone(),
            parts: Vec::new(),
            games: games
                .map(|(game, rules)| GameRules {
                    name: game.name(),
                    rules: game.rules(position.is_misere),
                    splits: rules.facts().splits,
                    is_named: game.is_named(),
                    table_limit: rules.facts().table_limit,
                })
                .collect(),
            misere: None,
            replies: Vec::new(),
        };
        Self {
            decided: if is_won { Some(Outcome::P) } else { (threats > 0).then_some(Outcome::N) },
            threats,
            position,
            written,
            rules,
            max_heaps: None,
            most_moves: limits::LISTED_MOVES,
            most_options: FEW_OPTIONS,
            values: Vec::new(),
            begun: 0,
            known: BigUint::ZERO,
            unknown: Vec::new(),
            solution,
            listing: Listing::WinningMoves(OptionSearch::default()),
            move_bytes: 0,
            option_bytes: 0,
            revision: None,
            earlier_revision: None,
            wants_replies: false,
            replies: None,
        }
    }

    /// Sets the budget for each game, and in positions for a search in misère play.
    pub fn max_heaps(mut self, max_heaps: u64) -> Self {
        self.rules.iter_mut().for_each(|rules| rules.set_max_heaps(max_heaps));
        Self { max_heaps: Some(max_heaps), ..self }
    }

    /// Sets how many winning moves are listed at most, from 1 to [`limits::LISTED_MOVES`].
    pub fn most_moves(self, most: usize) -> Self {
        Self { most_moves: most.clamp(1, limits::LISTED_MOVES), ..self }
    }

    /// Sets how many options of each part are listed at most, up to [`limits::LISTED_MOVES`].
    pub fn most_options(self, most: usize) -> Self {
        Self { most_options: most.min(limits::LISTED_MOVES), ..self }
    }

    /// Asks, if the position is P, for a winning reply to each option that is listed.
    pub fn with_replies(self) -> Self {
        Self { wants_replies: true, ..self }
    }

    /// The outcome, the nimbers and the moves.
    pub fn solve(&mut self, fuel: &mut Fuel) -> Poll<Solution> {
        let mut replies = match self.replies.take() {
            Some(replies) => replies,
            None if self.wants_replies => Box::new(Replies::new(ready!(self.solve_as_asked(fuel)))),
            None => return self.solve_as_asked(fuel),
        };
        let solution = replies.advance(self, fuel);
        self.replies = Some(replies);
        solution
    }

    fn solve_as_asked(&mut self, fuel: &mut Fuel) -> Poll<Solution> {
        let mut revision = match self.revision.take() {
            Some(revision) => revision,
            None if self.position.is_misere => {
                let normal = ready!(self.solve_normal(fuel));
                if self.check_rules().is_err() {
                    return Poll::Ready(Solution {
                        outcome: Outcome::Unknown,
                        moves: Vec::new(),
                        ..normal
                    });
                }
                let earlier = self.earlier_revision.take();
                Box::new(Revision::new(self, normal, earlier.map(|earlier| *earlier)))
            }
            None => return self.solve_normal(fuel),
        };
        let solution = revision.advance(self, fuel);
        self.revision = Some(revision);
        solution
    }

    fn solve_normal(&mut self, fuel: &mut Fuel) -> Poll<Solution> {
        while self.values.len() < self.position.parts.len() {
            ready!(self.find_value(self.values.len(), fuel));
        }
        let total = self.value_without(None);
        self.solution.outcome = self.decided.unwrap_or(total.outcome());
        self.solution.nimber = total.nimber().cloned().map(Heap);
        self.solution.deciding_bit = total.nimber().and_then(|nimber| nimber.bits().checked_sub(1));
        while let Some(part) = self.position.parts.get(self.solution.parts.len()) {
            ready!(self.rules[part.game].prepare(&part.sizes, fuel));
            ready!(fuel.check());
            ready!(self.list_winning_moves(self.solution.parts.len(), fuel));
            ready!(self.value_options(self.solution.parts.len(), fuel));
        }
        Poll::Ready(self.solution.clone())
    }

    /// Once it is solved, fails if a rule divided by zero, overflowed or went round in a circle, and says where.
    pub fn check_rules(&self) -> bricks_syntax::Result<()> {
        self.rules.iter().find_map(|rules| rules.progress().fault).cloned().map_or(Ok(()), Err)
    }

    /// Once it is solved, whether a larger budget would search further for every nimber that it lacks.
    #[doc(hidden)]
    pub fn can_go_further(&self) -> bool {
        self.unknown
            .iter()
            .all(|&part| self.rules[self.position.parts[part].game].progress().can_go_further)
    }

    fn find_value(&mut self, index: usize, fuel: &mut Fuel) -> Poll<()> {
        let part = &self.position.parts[index];
        if part.game == self.begun {
            let of_game =
                self.position.parts[index..].iter().filter(|other| other.game == part.game);
            let parts: Vec<_> = of_game.map(|part| &part.sizes[..]).collect();
            ready!(self.rules[part.game].look_ahead(&parts, fuel));
            self.begun += 1;
        }
        ready!(self.rules[part.game].prepare(&part.sizes, fuel));
        ready!(fuel.spend(cost(&part.sizes)));
        let value = self.rules[part.game].value(&part.sizes);
        match value.nimber() {
            Some(nimber) => self.known ^= nimber,
            None => self.unknown.push(index),
        }
        if value.nimber().is_none() && self.unknown.len() == 2 {
            let glance = self.max_heaps.map_or(GLANCE, |most| most.min(GLANCE));
            self.rules[self.begun..].iter_mut().for_each(|rules| rules.set_max_heaps(glance));
        }
        self.values.push(value);
        Poll::Ready(())
    }

    /// The value of the sum of all parts, or of all but one.
    fn value_without(&self, part: Option<usize>) -> Value {
        let removed = part.and_then(|part| self.values[part].nimber());
        let known = Value::Nimber(
            removed.map_or_else(|| self.known.clone(), |nimber| nimber ^ &self.known),
        );
        let unknown = self.unknown.iter().filter(|&&index| Some(index) != part);
        unknown.take(2).fold(known, |sum, &index| sum.plus(&self.values[index]))
    }

    /// How many more winning moves may be listed. A move that is slow to find is also long to write,
    /// so the room for text bounds both.
    pub(crate) fn room_for_moves(&self, solution: &Solution) -> usize {
        (self.most_moves - solution.moves.len()).min(1 + LISTED_BYTES / self.written.text.len())
    }

    pub(crate) fn play(&self, part: usize, sizes: Sizes) -> Move {
        Move::new(&self.position, &self.written, part, sizes)
    }

    /// Lists the winning moves in a part, and then its options, as yet with no values.
    fn list_winning_moves(&mut self, index: usize, fuel: &mut Fuel) -> Poll<()> {
        let (part, rest) = (&self.position.parts[index], self.value_without(Some(index)));
        let room = self.room_for_moves(&self.solution);
        let Listing::WinningMoves(search) = &mut self.listing else { return Poll::Ready(()) };
        let rules = &self.rules[part.game];
        let is_full = self.solution.more && !self.solution.unchecked;
        match rest.nimber() {
            _ if self.solution.outcome != Outcome::N || is_full => {}
            _ if self.decided.is_some() => {
                let finishes = rules.facts().sudden_win.map(|win| (win.finishes)(&part.sizes));
                search.found = finishes.into_iter().flatten().take(room + 1).collect();
            }
            Some(nimber) if *nimber == BigUint::ZERO || rules.knows_options(&part.sizes) => {
                ready!(rules.search_options(&part.sizes, nimber, room + 1, search, fuel));
                self.solution.more |= rules.may_miss_options(&part.sizes, Some(nimber));
            }
            _ => {
                self.solution.unchecked |= rules.options(&part.sizes).next().is_some();
                self.solution.more |= self.solution.unchecked;
            }
        }
        let play = |sizes| Move::new(&self.position, &self.written, index, sizes);
        self.solution.add_moves(mem::take(&mut search.found), room, &mut self.move_bytes, play);
        self.listing = Listing::Options(self.with_options(index), 0);
        fuel.charge(100_000);
        Poll::Ready(())
    }

    fn with_options(&mut self, index: usize) -> SolvedPart {
        let part = &self.position.parts[index];
        let is_huge = part.sizes.iter().any(|size| size.bits() > 64);
        let most = if is_huge { self.most_options.min(FEW_OPTIONS) } else { self.most_options };
        let (mut options, mut more_options) = (Vec::new(), false);
        for sizes in self.rules[part.game].options(&part.sizes).take_while(|_| !self.solution.over)
        {
            if options.len() == most || self.option_bytes > LISTED_BYTES {
                more_options = true;
                break;
            }
            let play = self.play(index, sizes);
            self.option_bytes += play.to.len();
            options.push(PartOption { play, nimber: None, outcome: Outcome::Unknown });
        }
        more_options = more_options || self.rules[part.game].may_miss_options(&part.sizes, None);
        SolvedPart {
            game: part.game,
            text: self.written.text[self.written.places[index].clone()].to_owned(),
            sizes: part.sizes.iter().cloned().map(Heap).collect(),
            nimber: self.values[index].nimber().cloned().map(Heap),
            options,
            more_options,
        }
    }

    /// Values the options one at a time, and adds the finished part to the solution.
    fn value_options(&mut self, index: usize, fuel: &mut Fuel) -> Poll<()> {
        let (part, rest) = (&self.position.parts[index], self.value_without(Some(index)));
        let rules = &self.rules[part.game];
        let threats_elsewhere =
            self.threats - usize::from(rules.facts().decides(&part.sizes) == Some(Outcome::N));
        if let Listing::Options(solved, done) = &mut self.listing {
            for option in &mut solved.options[*done..] {
                let sizes: Sizes = option.play.sizes.iter().map(|size| size.0.clone()).collect();
                ready!(fuel.spend(cost(&sizes)));
                let value = rules.value(&sizes);
                let decided =
                    rules.facts().decides(&sizes).or((threats_elsewhere > 0).then_some(Outcome::N));
                option.outcome = decided.unwrap_or(value.plus(&rest).outcome());
                option.nimber = value.nimber().cloned().map(Heap);
                *done += 1;
            }
        }
        let next = Listing::WinningMoves(OptionSearch::default());
        if let Listing::Options(solved, _) = mem::replace(&mut self.listing, next) {
            self.solution.parts.push(solved);
        }
        Poll::Ready(())
    }
}
