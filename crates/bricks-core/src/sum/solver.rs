use std::task::{Poll, ready};

use num_bigint::BigUint;

use super::judge::Judge;
use super::position::{Sizes, Written};
use super::{GameRules, Move, PartOption, Position, Solution, SolvedPart};
use crate::games::rules::Worth;
use crate::{Fuel, Heap, Outcome, limits};

/// Roughly how much text the winning moves may take, and likewise the options.
const LISTED_BYTES: usize = 2 << 20;
/// Once a part is unknown so is the sum, and games that have not yet begun get this budget.
const GLANCE: u64 = 4_096;
/// The options listed by default, and at most for a part past 64 bits, where each is slow to judge.
const FEW_OPTIONS: usize = 24;

/// Solves one [`Position`]. The work is resumable: see [`Fuel`].
pub struct Solver {
    position: Position,
    written: Written,
    judges: Vec<Box<dyn Judge>>,
    max_heaps: Option<u64>,
    most_moves: usize,
    most_options: usize,
    /// The outcome where one part decides it, and how many parts have a win at once.
    decided: Option<Outcome>,
    threats: usize,
    /// The worth of each part, as far as the first pass has come.
    worths: Vec<Worth>,
    /// The XOR of the known nimbers, and the parts whose nimber is not known.
    known: BigUint,
    unknown: Vec<usize>,
    /// The second pass lists the moves of one part after another.
    solution: Solution,
    move_bytes: usize,
    option_bytes: usize,
}

impl Solver {
    /// Starts on a position, with the default budget for each of its games.
    pub fn new(position: Position) -> Self {
        let judges: Vec<_> = position.games.iter().map(|game| game.judge()).collect();
        let count = |outcome| {
            position
                .parts
                .iter()
                .filter(|part| judges[part.game].decides(&part.sizes) == Some(outcome))
                .count()
        };
        let (is_won, threats) = (count(Outcome::P) > 0, count(Outcome::N));
        let has_move = position
            .parts
            .iter()
            .any(|part| judges[part.game].options(&part.sizes).next().is_some());
        let games = position.games.iter().zip(&judges);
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
                .map(|(game, judge)| GameRules {
                    name: game.name(),
                    rules: game.rules(),
                    splits: judge.splits(),
                })
                .collect(),
        };
        Self {
            decided: if is_won { Some(Outcome::P) } else { (threats > 0).then_some(Outcome::N) },
            threats,
            position,
            written,
            judges,
            max_heaps: None,
            most_moves: limits::LISTED_MOVES,
            most_options: FEW_OPTIONS,
            worths: Vec::new(),
            known: BigUint::ZERO,
            unknown: Vec::new(),
            solution,
            move_bytes: 0,
            option_bytes: 0,
        }
    }

    /// Sets the budget for each game.
    pub fn max_heaps(mut self, max_heaps: u64) -> Self {
        self.judges.iter_mut().for_each(|judge| judge.set_max_heaps(max_heaps));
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

    /// The outcome, the nimbers and the moves.
    pub fn solve(&mut self, fuel: &mut Fuel) -> Poll<Solution> {
        while self.worths.len() < self.position.parts.len() {
            ready!(self.weigh(self.worths.len(), fuel));
        }
        let total = self.worth_without(None);
        self.solution.outcome = self.decided.unwrap_or(total.outcome());
        self.solution.nimber = total.nimber().cloned().map(Heap);
        self.solution.deciding_bit = total.nimber().and_then(|nimber| nimber.bits().checked_sub(1));
        while let Some(part) = self.position.parts.get(self.solution.parts.len()) {
            ready!(self.judges[part.game].prepare(&part.sizes, fuel));
            ready!(fuel.spend(100_000));
            self.list_winning_moves(self.solution.parts.len());
            self.list_options(self.solution.parts.len());
        }
        Poll::Ready(self.solution.clone())
    }

    fn weigh(&mut self, index: usize, fuel: &mut Fuel) -> Poll<()> {
        let part = &self.position.parts[index];
        ready!(self.judges[part.game].prepare(&part.sizes, fuel));
        ready!(fuel.spend(1_000));
        let worth = self.judges[part.game].worth(&part.sizes);
        match worth.nimber() {
            Some(nimber) => self.known ^= nimber,
            None => self.unknown.push(index),
        }
        if worth.nimber().is_none() && self.unknown.len() == 2 {
            // Games are numbered in the order of their first parts.
            let begun = self.position.parts[..=index].iter().map(|part| part.game + 1).max();
            let glance = self.max_heaps.map_or(GLANCE, |most| most.min(GLANCE));
            self.judges[begun.unwrap_or(0)..]
                .iter_mut()
                .for_each(|judge| judge.set_max_heaps(glance));
        }
        self.worths.push(worth);
        Poll::Ready(())
    }

    /// The worth of the sum of all parts, or of all but one.
    fn worth_without(&self, part: Option<usize>) -> Worth {
        let removed = part.and_then(|part| self.worths[part].nimber());
        let known = Worth::Nimber(
            removed.map_or_else(|| self.known.clone(), |nimber| nimber ^ &self.known),
        );
        let unknown = self.unknown.iter().filter(|&&index| Some(index) != part);
        unknown.take(2).fold(known, |sum, &index| sum.plus(&self.worths[index]))
    }

    fn play(&self, part: usize, sizes: Sizes) -> Move {
        let text = self.position.games[self.position.parts[part].game].write(&sizes);
        Move {
            to: self.written.with(part, &text),
            part,
            text,
            sizes: sizes.into_iter().map(Heap).collect(),
        }
    }

    fn list_winning_moves(&mut self, index: usize) {
        let (part, rest) = (&self.position.parts[index], self.worth_without(Some(index)));
        let is_full = self.solution.more && !self.solution.unchecked;
        if self.solution.outcome != Outcome::N || is_full {
            return;
        }
        let judge = &self.judges[part.game];
        // A move that is slow to find is also long to write, so the room for text bounds both.
        let room = (self.most_moves - self.solution.moves.len())
            .min(1 + LISTED_BYTES / self.written.text.len());
        let options = match rest.nimber() {
            _ if self.decided.is_some() => judge.finishes(&part.sizes),
            Some(nimber) if *nimber == BigUint::ZERO || judge.knows_options(&part.sizes) => {
                judge.options_to(&part.sizes, nimber, room + 1)
            }
            _ => {
                self.solution.unchecked |= judge.options(&part.sizes).next().is_some();
                self.solution.more |= self.solution.unchecked;
                return;
            }
        };
        for (count, sizes) in options.enumerate() {
            if count == room || self.move_bytes > LISTED_BYTES {
                self.solution.more = true;
                break;
            }
            let play = self.play(index, sizes);
            self.move_bytes += play.to.len();
            self.solution.moves.push(play);
        }
    }

    fn list_options(&mut self, index: usize) {
        let (part, rest) = (&self.position.parts[index], self.worth_without(Some(index)));
        let judge = &self.judges[part.game];
        let is_huge = part.sizes.iter().any(|size| size.bits() > 64);
        let most = if is_huge { self.most_options.min(FEW_OPTIONS) } else { self.most_options };
        let threats_elsewhere =
            self.threats - usize::from(judge.decides(&part.sizes) == Some(Outcome::N));
        let (mut options, mut more_options) = (Vec::new(), false);
        for sizes in judge.options(&part.sizes).take_while(|_| !self.solution.over) {
            if options.len() == most || self.option_bytes > LISTED_BYTES {
                more_options = true;
                break;
            }
            let worth = judge.worth(&sizes);
            let decided = judge.decides(&sizes).or((threats_elsewhere > 0).then_some(Outcome::N));
            let outcome = decided.unwrap_or(worth.plus(&rest).outcome());
            let play = self.play(index, sizes);
            self.option_bytes += play.to.len();
            options.push(PartOption { play, nimber: worth.nimber().cloned().map(Heap), outcome });
        }
        self.solution.parts.push(SolvedPart {
            game: part.game,
            text: self.written.text[self.written.places[index].clone()].to_owned(),
            sizes: part.sizes.iter().cloned().map(Heap).collect(),
            nimber: self.worths[index].nimber().cloned().map(Heap),
            options,
            more_options,
        });
    }
}
