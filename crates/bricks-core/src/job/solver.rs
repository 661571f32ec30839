//! Solves the games of a workload, of whatever kind. The vector kernels are the fast path of sets.

use std::task::{Poll, ready};

use super::workload::Workload;
use crate::games::all_but::AllBut;
use crate::games::{Behaviour, Explorer, Game, Kind};
use crate::octal::Glance;
use crate::subtraction::{
    Answer, BatchSolver, Budget, Cycle, Detail, HugeCycle, HugePeriodicity, Solution,
};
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
            let behaviour = ready!(behaviour);
            if let Some(Search::Whole(explorer)) = &self.search
                && let Err(error) = explorer.check_rule()
            {
                let error = Error::new(error.kind(), format!("{game}: {error}"));
                load.fault = Some((load.answers.len(), error));
            } else {
                load.answers.push(rough_answer(behaviour));
                load.behaviours.push(behaviour);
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

/// What a table sorts a game by. Figures past 32 bits count as the greatest.
fn rough_answer(behaviour: Behaviour) -> Answer {
    let narrow = |figure: u128| figure.min(u32::MAX.into()) as u64;
    let narrowed = |cycle: HugeCycle| Cycle::proved(narrow(cycle.preperiod), narrow(cycle.period));
    let solved = |nimbers, outcome, max_nimber, p_positions| {
        let detail = Some(Detail { outcome, max_nimber, p_positions });
        Answer::Solved(Solution { nimbers: narrowed(nimbers), detail })
    };
    match (behaviour, behaviour.periodicity(), behaviour.cycle()) {
        (Behaviour::Searched(periodicity), ..) => periodicity.into(),
        (_, Some(HugePeriodicity::Periodic { nimbers, outcome, max_nimber, p_positions }), _) => {
            solved(nimbers, narrowed(outcome), max_nimber, narrow(p_positions))
        }
        (_, Some(HugePeriodicity::Unknown { searched, .. }), _) => {
            Answer::Unknown { searched: narrow(searched) }
        }
        (_, None, Some(rising)) => solved(rising, Cycle::proved(0, 1), u32::MAX, 0),
        (_, None, None) => Answer::Unknown { searched: 0 },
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
