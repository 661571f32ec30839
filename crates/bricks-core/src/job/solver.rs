//! Solves the games of a workload, of whatever kind. The vector kernels are the fast path of sets.

use std::task::{Poll, ready};

use super::workload::Workload;
use crate::games::all_but::AllBut;
use crate::games::{Behaviour, Explorer, Game, Kind};
use crate::octal::Glance;
use crate::subtraction::{Answer, BatchSolver, Budget};
use crate::{Error, Fuel};

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub budget: Budget,
    pub is_detailed: bool,
    /// A claim may state the very laws that shortcuts rest on.
    pub takes_shortcuts: bool,
    pub is_quick: bool,
}

pub(super) struct Solver {
    pub settings: Settings,
    sets: BatchSolver,
    /// The search that is under way on any other game.
    search: Option<Search>,
    all_but: Option<AllBut>,
}

enum Search {
    Whole(Explorer),
    Quick(Box<Glance>),
}

impl Solver {
    pub fn new(settings: Settings) -> Self {
        let sets = BatchSolver::new(settings.budget, settings.is_detailed);
        let sets = if settings.takes_shortcuts { sets } else { sets.without_shortcuts() };
        Self { settings, sets, search: None, all_but: None }
    }

    /// Adds answers to the workload until it has them all, or a fault.
    pub fn solve(&mut self, load: &mut Workload, fuel: &mut Fuel) -> Poll<()> {
        if load.is_all_but {
            return self.solve_all_but(load, fuel);
        } else if load.games.is_empty() {
            return self.sets.solve(&load.members.batch, &mut load.answers, fuel);
        }
        while load.answers.len() < load.end() {
            ready!(fuel.spend(10_000));
            let game = &load.games[load.answers.len()];
            let behaviour = match self.search.get_or_insert_with(|| self.settings.search(game)) {
                Search::Whole(explorer) => explorer.behaviour(fuel),
                Search::Quick(glance) => glance.periodicity(fuel).map(Behaviour::Searched),
            };
            match ready!(behaviour) {
                Behaviour::Searched(periodicity) => load.answers.push(Answer::from(periodicity)),
                _ => {
                    let error = Error::invalid(format!("{game} has no period to measure."));
                    load.fault = Some((load.answers.len(), error));
                }
            }
            self.search = None;
        }
        Poll::Ready(())
    }

    fn solve_all_but(&mut self, load: &mut Workload, fuel: &mut Fuel) -> Poll<()> {
        while load.answers.len() < load.end() {
            ready!(fuel.spend(1_000));
            let game = self.all_but.get_or_insert_with(|| {
                let mut buffer = [0; 64];
                AllBut::within(
                    load.members.batch.moves(load.answers.len(), &mut buffer),
                    self.settings.budget,
                )
            });
            let (answer, saltus) = ready!(game.answer(fuel));
            load.answers.push(answer);
            load.saltuses.push(saltus);
            self.all_but = None;
        }
        Poll::Ready(())
    }
}

impl Settings {
    fn search(self, game: &Game) -> Search {
        if let (Kind::Code(code), Budget::Heaps(heaps), true) =
            (&game.0, self.budget, self.is_quick)
        {
            return Search::Quick(Box::new(Glance::new(code, heaps)));
        }
        let mut explorer = Explorer::new(game.clone());
        if let Budget::Heaps(heaps) = self.budget {
            explorer.set_max_heaps(heaps);
        }
        Search::Whole(explorer)
    }
}
