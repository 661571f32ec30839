//! The games that a worker has in hand, with all that is known of each.

use bricks_games::game::Game;
use bricks_games::ruleset::{Behaviour, SetKind};
use bricks_kernel::subtraction::{Answer, Solution};
use bricks_syntax::Error;

use crate::family::Members;
use crate::measure::Measure;

/// What a job's conditions come to for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    /// It has met every condition that was put to it.
    Holds,
    /// It is a counterexample.
    Fails,
    /// The premise is false, so the claim says nothing of it.
    Silent,
    /// Its period is unknown, so no more can be put to it.
    Unknown,
    /// It fails the family's `where`.
    Excluded,
}

/// Each list here is empty, or has an item for each game in turn.
pub(super) struct Workload {
    pub members: Members,
    /// What game each of those sets stands for.
    pub kind: &'static SetKind,
    /// The games to solve, where they are not the subtraction games of the members' sets.
    pub games: Vec<Game>,
    /// The place of each among the cells of its block.
    pub places: Vec<usize>,
    pub carried: Vec<Vec<String>>,
    pub rulings: Vec<Ruling>,
    /// These come in as the games are solved.
    pub answers: Vec<Answer>,
    /// With them, for games with a saltus.
    pub saltuses: Vec<u64>,
    /// With them, for `games`. These are exact, where an answer has room only for the figures of a set.
    pub behaviours: Vec<Behaviour>,
    /// An error, and how many games come before it. Those are still worked on, since an error among
    /// them comes first.
    pub fault: Option<(usize, Error)>,
}

impl Workload {
    pub fn new(kind: &'static SetKind) -> Self {
        let (members, games, places, carried, rulings, answers, saltuses, behaviours, fault) =
            Default::default();
        Self {
            members,
            kind,
            games,
            places,
            carried,
            rulings,
            answers,
            saltuses,
            behaviours,
            fault,
        }
    }

    pub fn len(&self) -> usize {
        self.members.batch.len().max(self.games.len())
    }

    /// How many games there are to work on.
    pub fn end(&self) -> usize {
        self.fault.as_ref().map_or(self.len(), |(before, _)| *before)
    }

    #[inline]
    pub fn solution(&self, index: usize) -> Option<&Solution> {
        match self.answers.get(index) {
            Some(Answer::Solved(solution)) => Some(solution),
            _ => None,
        }
    }

    #[inline]
    pub fn measure(&self, measure: Measure, index: usize) -> u64 {
        if self.kind.has_saltus && measure == Measure::SALTUS {
            return self.saltuses[index];
        }
        measure.of(&self.members.batch, index, self.solution(index))
    }

    /// The values of the family's variables for one game.
    #[inline]
    pub fn values(&self, index: usize, variables: usize) -> &[i64] {
        &self.members.values[index * variables..][..variables]
    }

    /// Before any game is solved, drops those that are ruled out or come after the fault, and the
    /// first `done` of the rest.
    pub fn sift(&mut self, done: usize) {
        let (len, end) = (self.len(), self.end());
        let mut kept: Vec<bool> = self.rulings.iter().map(|&is| is == Ruling::Holds).collect();
        kept[end..].fill(false);
        kept.iter_mut().filter(|is_kept| **is_kept).take(done).for_each(|is_kept| *is_kept = false);
        let variables = self.members.values.len() / len.max(1);
        self.members.batch.retain(&kept);
        retain(&mut self.members.values, &kept, variables);
        retain(&mut self.games, &kept, 1);
        retain(&mut self.places, &kept, 1);
        retain(&mut self.carried, &kept, 1);
        retain(&mut self.rulings, &kept, 1);
        if let Some((before, _)) = &mut self.fault {
            *before = self.rulings.len();
        }
    }
}

/// Keeps the `width` items of each game that is kept.
fn retain<T>(items: &mut Vec<T>, kept: &[bool], width: usize) {
    let mut flags = kept.iter().flat_map(|&is_kept| std::iter::repeat_n(is_kept, width));
    items.retain(|_| flags.next() == Some(true));
}
