//! Revises the solution of a sum in normal play to that of misère play.

use std::mem;
use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use num_bigint::BigUint;

use super::misere_account::{Grounds, Misere};
use super::position::Part;
use super::{Solution, Solver};
use crate::Outcome;
use crate::misere::kayles::Rows;
use crate::misere::law::{Genus, has_no_move, is_mirror};
use crate::misere::search::{GameTree, MisereSearch, tidy};
use crate::ruleset::{Law, OptionSearch, Ruleset, Sizes, Value};

/// What a sum is judged by, with what that needs of each part so far.
enum Judge {
    /// The genus of each part, and then of the sum of all the others.
    Tame {
        parts: Vec<Genus>,
        rests: Vec<Genus>,
    },
    Kayles(Rows),
    /// The form of each part, or none once one is out of reach.
    Search(Option<Vec<GameTree>>),
}

/// How far the revision has come with the moves of one part.
#[derive(Default)]
struct Progress {
    wins: OptionSearch,
    /// The options that a search has yet to judge, the next one last.
    untried: Option<Vec<Sizes>>,
    has_listed_wins: bool,
    judged_options: usize,
}

pub(crate) struct Revision {
    normal: Solution,
    solution: Solution,
    judge: Judge,
    search: MisereSearch,
    /// How many parts have their moves revised.
    done: usize,
    progress: Progress,
    move_bytes: usize,
}

fn outcome_of(value: Option<u32>) -> Outcome {
    Value::of(value).outcome()
}

impl Revision {
    /// The search of an `earlier` revision, over the same games, is carried on.
    pub fn new(solver: &Solver, normal: Solution, earlier: Option<Self>) -> Self {
        let Solver { position, rules, .. } = solver;
        let law_of = |part: &Part| rules[part.game].facts().misere_law;
        let all_follow = |follows: fn(Law) -> bool| {
            let is_spent = |part: &Part| has_no_move(&*rules[part.game], &part.sizes);
            position.parts.iter().all(|part| follows(law_of(part)) || is_spent(part))
        };
        let judge = if all_follow(Law::is_tame) {
            Judge::Tame { parts: Vec::new(), rests: Vec::new() }
        } else if all_follow(|law| law == Law::Kayles) {
            let rows = position.parts.iter().filter(|part| law_of(part) == Law::Kayles);
            Judge::Kayles(rows.fold(Rows::default(), |rows, part| rows.with(1, &part.sizes)))
        } else {
            Judge::Search(Some(Vec::new()))
        };
        let mut search = earlier.map_or_else(|| MisereSearch::new(false), |earlier| earlier.search);
        solver.max_heaps.inspect(|&most| search.set_budget(most));
        let solution = Solution {
            nimber: None,
            deciding_bit: None,
            moves: Vec::new(),
            more: false,
            unchecked: false,
            ..normal.clone()
        };
        let progress = Progress::default();
        Self { normal, solution, judge, search, done: 0, progress, move_bytes: 0 }
    }

    pub fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Poll<Solution> {
        let (value, grounds) = ready!(self.judge_whole(solver, fuel));
        self.solution.outcome = value.outcome();
        while let Some(part) = solver.position.parts.get(self.done).filter(|_| !self.normal.over) {
            if !matches!(self.judge, Judge::Search(_)) {
                ready!(solver.rules[part.game].prepare(&part.sizes, fuel));
            }
            ready!(fuel.check());
            if !self.progress.has_listed_wins {
                ready!(self.list_wins(solver, fuel));
                self.progress.has_listed_wins = true;
            }
            ready!(self.judge_options(solver, fuel));
            (self.done, self.progress) = (self.done + 1, Progress::default());
        }
        let misere = Misere::new(solver, &self.normal, &self.solution, &value, grounds);
        Poll::Ready(Solution { misere: Some(misere), ..self.solution.clone() })
    }

    fn judge_whole(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Poll<(Value, Grounds)> {
        if self.normal.over {
            return Poll::Ready((Value::of(Some(1)), Grounds::Over));
        }
        let Solver { position, rules, .. } = solver;
        Poll::Ready(match &mut self.judge {
            Judge::Tame { parts, rests } => {
                for Part { game, sizes } in &position.parts[parts.len()..] {
                    ready!(rules[*game].prepare(sizes, fuel));
                    ready!(fuel.spend(10_000));
                    parts.push(rules[*game].facts().misere_law.genus(&*rules[*game], sizes));
                }
                if rests.is_empty() {
                    *rests = sums_of_others(parts);
                }
                let whole = parts[0].plus(&rests[0]);
                let is_endgame = matches!(whole, Genus::Fickle(_));
                (whole.misere_value(), Grounds::Tame { is_endgame })
            }
            Judge::Kayles(rows) => {
                let value = match rows.exception().unwrap_or(self.normal.outcome) {
                    Outcome::Unknown => Value::Unknown,
                    outcome => Value::of_outcome(outcome == Outcome::P),
                };
                (value, Grounds::Kayles)
            }
            Judge::Search(forms) => {
                while let Some(known) = forms
                    && let Some(Part { game, sizes }) = position.parts.get(known.len())
                {
                    match ready!(self.search.form(&*rules[*game], *game, sizes, fuel)) {
                        Some(form) => known.push(form),
                        None => *forms = None,
                    }
                }
                let mut value = Value::Unknown;
                if let Some(mut whole) = forms.clone() {
                    tidy(&mut whole);
                    let found = ready!(self.search.value(&whole, fuel));
                    value = found.map_or(value, |found| Value::of_outcome(found == 0));
                }
                (value, Grounds::Search { can_go_further: self.search.can_go_further() })
            }
        })
    }

    /// The nimber of all parts but the one in hand, in a sum of Kayles.
    fn nimber_of_rest(&self) -> Option<BigUint> {
        Some(&self.normal.nimber.as_ref()?.0 ^ &self.normal.parts[self.done].nimber.as_ref()?.0)
    }

    /// The outcome after a move in the part in hand.
    fn outcome_after(&mut self, solver: &Solver, to: &[BigUint], fuel: &mut Fuel) -> Poll<Outcome> {
        let Part { game, sizes } = &solver.position.parts[self.done];
        let rules: &dyn Ruleset = &*solver.rules[*game];
        Poll::Ready(match &self.judge {
            Judge::Tame { rests, .. } => {
                ready!(fuel.spend(2_000 + 500 * to[0].bits()));
                let genus = rules.facts().misere_law.genus(rules, to);
                genus.plus(&rests[self.done]).misere_value().outcome()
            }
            Judge::Kayles(rows) => {
                ready!(fuel.spend(2_000 + 100 * sizes[0].bits()));
                let rest = self.nimber_of_rest().map_or(Value::Unknown, Value::Nimber);
                rows.with(-1, sizes).with(1, to).outcome(&rules.value(to).plus(&rest))
            }
            Judge::Search(forms) => {
                let (Some(forms), Ok(left)) = (forms, self.search.left(rules, *game, to)) else {
                    return Poll::Ready(Outcome::Unknown);
                };
                let mut after = [&forms[..self.done], &left, &forms[self.done + 1..]].concat();
                tidy(&mut after);
                let outcome = outcome_of(ready!(self.search.value(&after, fuel)));
                fuel.charge(1_000 + 20 * forms.len() as u64);
                outcome
            }
        })
    }

    fn list_wins(&mut self, solver: &Solver, fuel: &mut Fuel) -> Poll<()> {
        let Part { game, sizes } = &solver.position.parts[self.done];
        let rules: &dyn Ruleset = &*solver.rules[*game];
        let is_full = self.solution.more && !self.solution.unchecked;
        let is_spent = self.normal.parts[self.done].options.is_empty()
            && !self.normal.parts[self.done].more_options;
        if self.solution.outcome != Outcome::N || is_full || is_spent {
            return Poll::Ready(());
        }
        let (room, mut is_whole) = (solver.room_for_moves(&self.solution), true);
        match &self.judge {
            Judge::Tame { rests, .. } => {
                let (law, rest, wins) =
                    (rules.facts().misere_law, &rests[self.done], &mut self.progress.wins);
                is_whole = ready!(law.search_wins(rules, sizes, rest, room + 1, wins, fuel));
            }
            Judge::Kayles(rows) => match self.nimber_of_rest() {
                Some(nimber) => {
                    let wins = rows.with(-1, sizes).wins(rules, sizes, &nimber);
                    self.progress.wins.found = wins.take(room + 1).collect();
                }
                None => is_whole = false,
            },
            Judge::Search(_) => ready!(self.search_wins(solver, room + 1, fuel)),
        }
        self.solution.unchecked |= !is_whole;
        self.solution.more |= self.solution.unchecked;
        let wins = mem::take(&mut self.progress.wins.found);
        self.solution.add_moves(wins, room, &mut self.move_bytes, |to| solver.play(self.done, to));
        fuel.charge(100_000);
        Poll::Ready(())
    }

    fn search_wins(&mut self, solver: &Solver, most: usize, fuel: &mut Fuel) -> Poll<()> {
        let Part { game, sizes } = &solver.position.parts[self.done];
        let rules: &dyn Ruleset = &*solver.rules[*game];
        let listed = || {
            let options = rules.options(sizes).filter(|to| !is_mirror(rules, sizes, to));
            Vec::from_iter(options).into_iter().rev().collect()
        };
        while let Some(to) = self.progress.untried.get_or_insert_with(listed).last().cloned()
            && self.progress.wins.found.len() < most
        {
            ready!(fuel.check());
            match ready!(self.outcome_after(solver, &to, fuel)) {
                Outcome::P => self.progress.wins.found.push(to),
                Outcome::N => {}
                Outcome::Unknown => self.solution.unchecked = true,
            }
            self.progress.untried.as_mut().and_then(Vec::pop);
        }
        Poll::Ready(())
    }

    fn judge_options(&mut self, solver: &Solver, fuel: &mut Fuel) -> Poll<()> {
        for index in self.progress.judged_options..self.normal.parts[self.done].options.len() {
            ready!(fuel.check());
            let sizes = &self.normal.parts[self.done].options[index].play.sizes;
            let to: Sizes = sizes.iter().map(|size| size.0.clone()).collect();
            let outcome = ready!(self.outcome_after(solver, &to, fuel));
            self.solution.parts[self.done].options[index].outcome = outcome;
            self.progress.judged_options += 1;
        }
        Poll::Ready(())
    }
}

/// For each part, the sum of those before it and those after it.
fn sums_of_others(parts: &[Genus]) -> Vec<Genus> {
    let (mut rests, mut before, mut after) = (Vec::new(), Genus::ZERO, Genus::ZERO);
    for part in parts {
        rests.push(before.clone());
        before = before.plus(part);
    }
    for (rest, part) in rests.iter_mut().zip(parts).rev() {
        *rest = rest.plus(&after);
        after = after.plus(part);
    }
    rests
}
